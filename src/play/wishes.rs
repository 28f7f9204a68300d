//! What a person has asked to be stopped for, from the press until the window that grants it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use warpfall_rules::{Action, Card, Event, Game, NovaUse, Seat, Source, View};

use super::current::{Moved, is_window};
use super::playback::{Playback, Reached};
use super::prompting::{Aside, Prompting};
use super::rounds::{Round, RoundStep};
use super::seats::{Person, Seated, source_of};
use super::{Intent, Match};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Round,
        (
            make_wishes.in_set(RoundStep::Decide),
            spend_wishes.in_set(RoundStep::Follow),
            begin_window.in_set(RoundStep::Record),
        ),
    );
}

/// What a person wants to be asked about at the next chance.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// A break-in, which is the only wish that others see.
    Anything,
    Card(Card),
    Nova,
    /// What a Nova that was just revealed can do.
    RevealedNova,
    FaceDownAlien,
}

impl Wish {
    /// Whether the window at which `game` stands offers it.
    pub(super) fn is_granted_in(self, game: &Game) -> bool {
        let Some(prompt) = game.pending() else { return false };
        prompt.actions.iter().any(|&action| self.is_for(action, game.view(prompt.seat)))
    }

    fn is_for(self, action: Action, view: View) -> bool {
        let Some(source) = source_of(action) else { return false };
        match self {
            Wish::Anything => true,
            Wish::Card(card) => source.card() == Some(card),
            Wish::Nova => matches!(source, Source::Nova(_)),
            Wish::RevealedNova => matches!(source, Source::Nova(usage) if usage != NovaUse::Reveal),
            Wish::FaceDownAlien => is_an_aliens_moment(action, view),
        }
    }
}

/// Whether this answer turns up an alien that would act at once. One can be turned up in any window.
pub(super) fn is_an_aliens_moment(action: Action, view: View) -> bool {
    let Action::TurnUp(alien) = action else { return false };
    view.prospect(alien).is_some_and(|prospect| prospect.acts_now)
}

/// Whether the table has gone past this seat's place in the window that it showed last.
fn is_too_late(seat: Seat, current: &Match, playback: &Playback, prompting: &Prompting) -> bool {
    let is_passed_by = |acting: Seat| {
        let mut order = playback.shown().public_view().acting_order();
        order.find(|&next| next == seat || next == acting) == Some(seat)
    };
    if let Some((breaking_in, Aside::BreakIn)) = prompting.aside() {
        return is_passed_by(breaking_in);
    }
    let is_at_the_prompt = prompting.asked().is_some() || playback.has_caught_up();
    match current.pending().filter(|_| is_at_the_prompt) {
        Some(prompt) if !current.keeps_secrets() => {
            is_window(prompt) && prompting.asked() == Some(seat)
        }
        Some(prompt) => !is_window(prompt) || is_passed_by(prompt.seat),
        None => false,
    }
}

/// It runs before the match changes, so that it finds the table as the player saw it.
fn make_wishes(
    mut intents: MessageReader<Intent>,
    mut people: Query<(&Seated, &mut Person)>,
    (current, playback, prompting): (Res<Match>, Res<Playback>, Res<Prompting>),
) {
    for intent in intents.read() {
        for (&Seated(seat), mut person) in &mut people {
            let has_had_its_stop = prompting.aside() == Some((seat, &Aside::BreakIn))
                && person.wish_for_now() == Some(Wish::Anything);
            match *intent {
                Intent::Wish(by, wish) if by == seat => {
                    person.wish = Some(wish).filter(|_| person.wish != Some(wish));
                    person.wish_is_late = person.wish == Some(Wish::Anything)
                        && is_too_late(seat, &current, &playback, &prompting);
                }
                Intent::CarryOn if has_had_its_stop => person.wish = None,
                _ => {}
            }
        }
    }
}

fn spend_wishes(
    mut moves: MessageReader<Moved>,
    mut people: Query<(&Seated, &mut Person)>,
    current: Res<Match>,
) {
    for moved in moves.read() {
        for (&Seated(seat), mut person) in &mut people {
            let has_answered_window =
                moved.is_by_person() && moved.prompt.seat == seat && is_window(&moved.prompt);
            let was_granted = |wish: Wish| wish.is_granted_in(&moved.before);
            if has_answered_window && person.wish_for_now().is_some_and(was_granted) {
                // The Nova's power may be wanted in this very window.
                let has_revealed = moved.action == Action::Use(Source::Nova(NovaUse::Reveal));
                person.wish = has_revealed.then_some(Wish::RevealedNova);
            }
            let is_another_challenge = moved.before.challenges() != current.game().challenges();
            if is_another_challenge && person.wish == Some(Wish::RevealedNova) {
                person.wish = None;
            }
        }
    }
}

fn begin_window(mut reached: MessageReader<Reached>, mut people: Query<&mut Person>) {
    let is_opening =
        |reached: &&Reached| matches!(reached.snapshot.event, Event::WindowOpened { .. });
    if reached.read().filter(is_opening).count() > 0 {
        for mut person in people.iter_mut().filter(|person| person.wish_is_late) {
            person.wish_is_late = false;
        }
    }
}
