//! Dialogs are a state. They stack, and while one is open a table in this process pauses.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use warpfall_protocol::Key;
use warpfall_rules::Seat;

use super::Layer;
use crate::base::Notice;
use crate::base::settings::Preset;
use crate::base::store::Slot;
use crate::play::{Go, Intent, Screen};

pub fn plugin(app: &mut App) {
    app.init_state::<Dialog>().add_message::<Navigate>().add_systems(PreUpdate, navigate);
}

/// The dialog on top.
#[derive(States, Debug, Clone, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Options,
    AlienFor(Seat),
    RivalFor(Seat),
    AliensInPlay,
    Lessons,
    Library,
    Manual,
    Settings,
    Keys,
    Pause,
    SaveAs,
    Seat(Seat),
    BreakIn,
    Review,
    Talk,
    Cards(CardPage),
    StarMap,
    /// Each by its place in the campaign.
    Chapter(usize),
    Brief(usize),
    MissedWins,
    Daily,
    Record,
    Code,
    /// The way to a table on a server.
    Friends,
    /// Who sits where, once a game has begun.
    Lobby,
    MoveSeat,
    /// With the text that the clipboard refused.
    NotCopied(String),
    Confirm(Doubt),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum CardPage {
    #[default]
    Discards,
    Unseen,
    Hands,
    Flares,
    Destiny,
}

/// What is asked about before it is done.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Doubt {
    /// With what the shelf calls it.
    DeleteGame(Slot, String),
    /// By its name.
    DeletePreset(String),
    ResetKeys,
    TakeOver(Slot),
    ForgetTable(Key),
    /// With the person's name.
    Remove(Seat, String),
    GiveUpSeat,
}

impl Doubt {
    pub fn about_deleting(preset: &Preset) -> Self {
        Self::DeletePreset(preset.name.clone())
    }
}

#[derive(Message, Debug, Clone)]
pub enum Navigate {
    Open(Dialog),
    Close,
}

/// Draws with `system` while `is_open` holds for the dialog on top.
pub fn add_dialog<M>(
    app: &mut App,
    is_open: fn(&Dialog) -> bool,
    system: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    let system = system
        .in_set(Layer::Dialog)
        .run_if(move |dialog: Res<State<Dialog>>| is_open(dialog.get()));
    app.add_systems(EguiPrimaryContextPass, system);
}

fn navigate(
    (mut steps, mut departures, mut notices): (
        MessageReader<Navigate>,
        MessageReader<Go>,
        MessageReader<Notice>,
    ),
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    mut next: ResMut<NextState<Dialog>>,
    mut intents: MessageWriter<Intent>,
    mut stack: Local<Vec<Dialog>>,
) {
    if departures.read().count() > 0 {
        stack.clear();
    }
    for step in steps.read() {
        match step {
            Navigate::Open(dialog) => stack.push(dialog.clone()),
            Navigate::Close => _ = stack.pop(),
        }
    }
    for notice in notices.read() {
        let wanted = match notice {
            Notice::PadLost(_) if stack.is_empty() && *screen == Screen::Table => Dialog::Pause,
            Notice::OpenElsewhere(slot) => Dialog::Confirm(Doubt::TakeOver(slot.clone())),
            _ => continue,
        };
        if !stack.contains(&wanted) {
            stack.push(wanted);
        }
    }
    let top = stack.last().cloned().unwrap_or_default();
    if *dialog != top {
        intents.write(Intent::Pause(top != Dialog::None));
        next.set(top);
    }
}
