//! Whom the table is waiting for.

use bevy::prelude::*;
use warpfall_ai::Importance;
use warpfall_rules::{Action, Event, Prompt, Question, Seat};

use super::coach::Coach;
use super::current::{Change, Decider, Jumped, Moved, is_window};
use super::playback::{Playback, Reached, breaking_in};
use super::privacy::is_secret_question;
use super::rounds::{AnotherRound, Round, RoundStep};
use super::seats::{People, person};
use super::weighing::WindowWeighing;
use super::windows::{OpenWindow, Stop};
use super::{Intent, Match, exists_at_table};
use crate::base::Settings;

pub fn plugin(app: &mut App) {
    exists_at_table::<Prompting>(app);
    app.add_systems(Round, ask_people.in_set(RoundStep::Ask));
}

#[derive(Resource, Debug, Default, PartialEq)]
pub(super) enum Prompting {
    #[default]
    Nobody,
    /// The engine's prompt is put to a person.
    Question { seat: Seat, is_secret: bool },
    /// A person gets the screen, though the engine asks nothing.
    Aside(Seat, Aside),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Aside {
    /// The seat broke in, and has nothing to use here. To the others it looks like any break-in.
    BreakIn,
    /// The seat is shown something that the others are not.
    Secret(Event),
}

impl Prompting {
    pub fn asked(&self) -> Option<Seat> {
        if let Self::Question { seat, .. } = *self { Some(seat) } else { None }
    }

    pub fn prompt<'a>(&self, current: &'a Match) -> Option<&'a Prompt> {
        self.asked().and(current.game().pending())
    }

    pub fn aside(&self) -> Option<(Seat, &Aside)> {
        if let Self::Aside(seat, aside) = self { Some((*seat, aside)) } else { None }
    }

    pub fn waiting_for(&self) -> Option<Seat> {
        self.asked().or(self.aside().map(|(seat, _)| seat))
    }

    /// Whether the seat must take the screen before play can go on.
    pub fn is_secret(&self) -> bool {
        matches!(self, Self::Question { is_secret: true, .. } | Self::Aside(..))
    }
}

/// The person who is known to be looking at something hidden, as with the Mind.
fn private_look(event: &Event, current: &Match) -> Option<Prompting> {
    let (Event::HandShown { seen_by, .. } | Event::MoonRead { seen_by, .. }) = *event else {
        return None;
    };
    let is_hidden = current.keeps_secrets() && seen_by != warpfall_rules::SeatSet::EVERYONE;
    let owner = if let Event::HandShown { owner, .. } = *event { Some(owner) } else { None };
    let seat =
        (seen_by & current.people()).iter().find(|&seat| is_hidden && Some(seat) != owner)?;
    Some(Prompting::Aside(seat, Aside::Secret(event.clone())))
}

/// A break-in stops the table at the seat's own place in the window, whether or not it can act.
fn break_in(current: &Match, playback: &Playback, people: &People) -> Option<Prompting> {
    playback.window()?;
    let view = playback.shown().public_view();
    let breaking = breaking_in(current, people);
    let seat = view.acting_order().find(|&seat| breaking.contains(seat))?;
    let open_window =
        current.game().pending().filter(|prompt| playback.backlog() == 0 && is_window(prompt));
    let acts_first = |other: Seat| {
        view.acting_order().find(|&next| next == seat || next == other) == Some(other)
    };
    match open_window {
        Some(prompt) if prompt.seat == seat => Some(Prompting::Question { seat, is_secret: true }),
        Some(prompt) if acts_first(prompt.seat) => None,
        _ => Some(Prompting::Aside(seat, Aside::BreakIn)),
    }
}

pub(super) fn ask_people(
    mut prompting: ResMut<Prompting>,
    (mut moves, mut jumps): (MessageReader<Moved>, MessageReader<Jumped>),
    (mut intents, mut reached): (MessageReader<Intent>, MessageReader<Reached>),
    (current, playback, coach, settings): (Res<Match>, Res<Playback>, Res<Coach>, Res<Settings>),
    (people, window_weighing): (People, Res<WindowWeighing>),
    (mut changes, mut another_round): (MessageWriter<Change>, MessageWriter<AnotherRound>),
) {
    let carries_on = intents.read().filter(|intent| **intent == Intent::CarryOn).count() > 0;
    if moves.read().count() > 0 || (carries_on && prompting.aside().is_some()) {
        *prompting = Prompting::Nobody;
        another_round.write(AnotherRound);
    }
    if let (Some(&Jumped::Back { was_secret }), Some(prompt)) =
        (jumps.read().last(), current.game().pending())
    {
        *prompting = Prompting::Question { seat: prompt.seat, is_secret: was_secret };
    }
    let look =
        reached.read().last().and_then(|reached| private_look(&reached.snapshot.event, &current));
    if *prompting != Prompting::Nobody || coach.holds_table() {
        return;
    }
    if let Some(stop) = look.or_else(|| break_in(&current, &playback, &people)) {
        another_round.write(AnotherRound);
        return *prompting = stop;
    }
    let Some(prompt) = current.pending().filter(|_| playback.has_caught_up()) else {
        return;
    };
    let Some(person) = person(&people, prompt.seat) else { return };
    let stop = match prompt.question {
        Question::Begin => Stop::No,
        Question::Window(cue) => OpenWindow {
            prompt,
            cue,
            person,
            current: &current,
            coach: &coach,
            settings: &settings,
        }
        .stop(),
        _ if is_secret_question(prompt) => Stop::InSecret,
        _ => Stop::InPublic,
    };
    let stops = match stop {
        Stop::IfOneMatters(_) => window_weighing.verdict.map(Importance::calls_for_a_stop),
        _ => Some(stop != Stop::No),
    };
    match stops {
        None => return,
        Some(false) => _ = changes.write(Change::Play(Action::Done, Decider::Nobody)),
        Some(true) => {
            *prompting =
                Prompting::Question { seat: prompt.seat, is_secret: stop == Stop::InSecret }
        }
    }
    another_round.write(AnotherRound);
}
