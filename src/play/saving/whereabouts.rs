//! Where the player is, as the page remembers it, so that a reload comes back there.

use bevy::prelude::*;

use super::autosave::{Autosave, KeepGame};
use crate::base::store::{GameId, Slot};
use crate::base::{Stage, platform};
use crate::play::go::Go;
use crate::text::TEXT;

// A game goes by its id alone, and no id has a slash in it.
const MENU: &str = "/menu";
const LESSON: &str = "/lesson";
const NEW_LESSON: &str = "/new-lesson/";
const LINKED_GAME: &str = "/linked-game/";
const REPLAY: &str = "/replay/";

pub fn plugin(app: &mut App) {
    app.init_resource::<Whereabouts>().add_message::<Opened>();
    app.add_systems(Update, follow_player.in_set(Stage::Save).after(KeepGame));
}

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub enum Whereabouts {
    /// Nothing has been stored yet, so a reload does what the address asks for.
    #[default]
    Unknown,
    /// In the game that the address asks for, whose first save may or may not have arrived.
    InLinkedGame(Slot),
    /// A game has been left.
    AtMenu,
    /// At its table, or at its end screen.
    InGame(Slot),
    InReplay(Slot),
    /// With the title of a lesson in which nothing has been decided yet.
    InNewLesson(String),
}

/// The shelf has sent the player here.
#[derive(Message)]
pub(super) struct Opened(pub Whereabouts);

impl Whereabouts {
    pub fn remembered() -> Self {
        let place = platform::remembered_place().and_then(|name| Self::named(&name));
        // Whoever follows the same link again wants its game again.
        place.filter(|place| *place != Self::AtMenu || platform::was_reloaded()).unwrap_or_default()
    }

    fn name(&self) -> Option<String> {
        match self {
            Self::Unknown => None,
            Self::InLinkedGame(slot) => Some(format!("{LINKED_GAME}{}", slot.game_id()?.as_str())),
            Self::AtMenu => Some(MENU.into()),
            Self::InGame(Slot::Lesson) => Some(LESSON.into()),
            Self::InGame(slot) => Some(slot.game_id()?.as_str().into()),
            Self::InReplay(slot) => Some(format!("{REPLAY}{}", slot.game_id()?.as_str())),
            Self::InNewLesson(title) => Some(format!("{NEW_LESSON}{title}")),
        }
    }

    fn named(name: &str) -> Option<Self> {
        let game = |id: &str| GameId::try_from(id.to_string()).ok().map(Slot::Game);
        match name {
            MENU => Some(Self::AtMenu),
            LESSON => Some(Self::InGame(Slot::Lesson)),
            _ if let Some(id) = name.strip_prefix(REPLAY) => game(id).map(Self::InReplay),
            _ if let Some(id) = name.strip_prefix(LINKED_GAME) => game(id).map(Self::InLinkedGame),
            _ if let Some(title) = name.strip_prefix(NEW_LESSON) => {
                let is_known = TEXT.lessons.iter().any(|lesson| lesson.title == title);
                is_known.then(|| Self::InNewLesson(title.into()))
            }
            _ => game(name).map(Self::InGame),
        }
    }

    fn after(self, destination: &Go) -> Self {
        match (destination, self) {
            (Go::ToMenu | Go::ToSetUp, Self::Unknown) => Self::Unknown,
            (Go::ToMenu | Go::ToSetUp, _) => Self::AtMenu,
            // The page's address leads back to a table.
            (Go::OpenTable(..) | Go::Join(_) | Go::Watch(_), _) => Self::Unknown,
            (Go::Lesson(lesson), _) => Self::InNewLesson(lesson.title.clone()),
            (Go::ReplayThis | Go::ReplayThisFrom(_), Self::InGame(slot)) => Self::InReplay(slot),
            (Go::ToResult, Self::InReplay(slot)) => Self::InGame(slot),
            // A new game is known by its first save.
            (_, here) => here,
        }
    }
}

fn follow_player(
    mut whereabouts: ResMut<Whereabouts>,
    (mut departures, mut openings): (MessageReader<Go>, MessageReader<Opened>),
    autosave: Res<Autosave>,
    mut saved_in: Local<Option<Slot>>,
) {
    let mut here = departures.read().fold(whereabouts.clone(), Whereabouts::after);
    here = openings.read().last().map_or(here, |opened| opened.0.clone());
    // A reload can come between a save and the news of it, and must not deal the game again.
    if let Some(id) = autosave.first_id()
        && matches!(here, Whereabouts::Unknown | Whereabouts::InLinkedGame(_))
    {
        here = Whereabouts::InLinkedGame(Slot::Game(id.clone()));
    }
    let slot = autosave.slot().cloned();
    if std::mem::replace(&mut *saved_in, slot.clone()) != slot {
        here = slot.map_or(here, Whereabouts::InGame);
    }
    if whereabouts.set_if_neq(here) {
        platform::remember_place(whereabouts.name().as_deref());
    }
}
