//! The seats, as entities: who plays each, and what it wants to be asked about.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use warpfall_rules::{Action, Prompt, Seat, Source};

use super::ai::Ai;
use super::current::Moved;
use super::rounds::{Round, RoundStep};
use super::states::OpenMatch;
use super::{Intent, Match, Screen, Wish};
use crate::base::SettingsChange;
use crate::base::settings::Ask;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_seats.after(OpenMatch));
    app.add_systems(Round, note_refusals.in_set(RoundStep::Follow));
}

#[derive(Component, Clone, Copy)]
pub(super) struct Seated(pub Seat);

/// A seat that a person plays.
#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Person {
    pub wish: Option<Wish>,
    /// The seat's place in the last window had gone by when it broke in.
    pub wish_is_late: bool,
    /// What could be used at any time, and was turned down in this challenge.
    pub declined: Vec<Source>,
    /// What this person is not to be asked about in this game.
    pub silenced: Vec<Source>,
}

pub(super) type People<'w, 's> = Query<'w, 's, (&'static Seated, &'static Person)>;

pub(super) fn person<'a>(people: &'a People, seat: Seat) -> Option<&'a Person> {
    people.iter().find(|(seated, _)| seated.0 == seat).map(|(_, person)| person)
}

/// What an answer in a window makes use of. Turning an alien up counts as its power.
pub(super) fn source_of(action: Action) -> Option<Source> {
    match action {
        Action::Use(source) => Some(source),
        Action::TurnUp(alien) => Some(Source::Power(alien)),
        _ => None,
    }
}

/// What a window offers.
pub(super) fn sources(prompt: &Prompt) -> impl Iterator<Item = Source> + '_ {
    prompt.actions.iter().copied().filter_map(source_of)
}

fn spawn_seats(mut commands: Commands, current: Res<Match>) {
    for (seat, player) in current.game().setup().seats().iter().zip(&current.save().players) {
        let mut entity = commands.spawn((Seated(seat), DespawnOnExit(Screen::Table)));
        match player.ai {
            _ if current.is_replay() => {}
            Some(level) => _ = entity.insert(Ai::new(level)),
            None => _ = entity.insert(current.notes().person(seat)),
        }
    }
}

impl Person {
    /// Its wish, unless that waits for the next window.
    pub fn wish_for_now(&self) -> Option<Wish> {
        self.wish.filter(|_| !self.wish_is_late)
    }
}

/// Notes what people have turned down, for this challenge or for good.
fn note_refusals(
    mut intents: MessageReader<Intent>,
    mut moves: MessageReader<Moved>,
    mut people: Query<(&Seated, &mut Person)>,
    current: Res<Match>,
    mut settings: MessageWriter<SettingsChange>,
) {
    for intent in intents.read() {
        let Intent::Silence(by, source) = *intent else { continue };
        for (_, mut person) in people.iter_mut().filter(|(seated, _)| seated.0 == by) {
            if current.people().len() > 1 {
                person.silenced.push(source);
            } else {
                settings.write(SettingsChange::Ask(source, Ask::Never));
            }
        }
    }
    for moved in moves.read() {
        for (&Seated(seat), mut person) in &mut people {
            if moved.is_by_person() && moved.prompt.seat == seat && moved.is_pass() {
                person.declined.extend(sources(&moved.prompt));
            }
            if moved.before.challenges() != current.game().challenges() {
                person.declined.clear();
            }
        }
    }
}
