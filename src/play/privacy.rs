//! Secrets on one screen. The screen is public or one seat's. It becomes a seat's only by a press,
//! and is public again as soon as that seat's business is done.

use bevy::prelude::*;
use warpfall_rules::{
    Action, MoonTiming, NovaUse, Pick, Prompt, Question, Seat, Source, Term, View,
};

use super::current::Moved;
use super::prompting::Prompting;
use super::rounds::{Round, RoundStep};
use super::{Intent, Match, ReplayCommand, exists_at_table};

pub fn plugin(app: &mut App) {
    exists_at_table::<Privacy>(app);
    app.add_systems(Round, pass_screen.in_set(RoundStep::Follow));
}

#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub(super) enum Privacy {
    Public,
    /// One of several people has taken the screen, and the table waits.
    Taken(Seat),
    /// The same, for as long as a control is held.
    Peeking(Seat),
    /// Nobody at the screen has to look away: one person plays, hands are open, or it is a replay.
    Open(Seat),
}

impl FromWorld for Privacy {
    fn from_world(world: &mut World) -> Self {
        let current = world.resource::<Match>();
        current
            .people()
            .first()
            .filter(|_| !current.keeps_secrets())
            .or(current.held_for())
            .map_or(Self::Public, Self::Open)
    }
}

impl Privacy {
    /// The seat whose secrets may be drawn.
    pub fn viewer(self) -> Option<Seat> {
        match self {
            Self::Public => None,
            Self::Taken(seat) | Self::Peeking(seat) | Self::Open(seat) => Some(seat),
        }
    }

    pub fn holds_table(self) -> bool {
        matches!(self, Self::Taken(_) | Self::Peeking(_))
    }
}

/// Whether it is a secret that a seat could use this.
fn is_secret_source(source: Source) -> bool {
    match source {
        Source::Moon(kind) => kind.timing() == MoonTiming::Secret,
        Source::Nova(usage) => usage == NovaUse::Reveal,
        _ => source.card().is_some(),
    }
}

/// Whether it is a secret that this answer is legal.
pub(super) fn is_secret_answer(action: Action, view: View) -> bool {
    match action {
        Action::TurnUp(_) => true,
        Action::Use(source) => is_secret_source(source),
        Action::Token(_, pick) => pick == Pick::Nova,
        Action::Term(term) => matches!(term, Term::GiveCard(_) | Term::AskCard(_)),
        // J5: whether a token can be stashed tells whether it is a Nova.
        Action::Stash => view.setup().novas > 0,
        _ => false,
    }
}

/// Whether a question other than a window is answered behind the curtain.
pub(super) fn is_secret_question(prompt: &Prompt) -> bool {
    matches!(prompt.question, Question::Claim | Question::SwapCards) || !prompt.question.is_spoken()
}

fn pass_screen(
    mut privacy: ResMut<Privacy>,
    mut intents: MessageReader<Intent>,
    mut moves: MessageReader<Moved>,
    current: Res<Match>,
    prompting: Res<Prompting>,
    mut last_asked: Local<Option<Seat>>,
) {
    let mut next = *privacy;
    let keeps_secrets = current.keeps_secrets();
    for intent in intents.read() {
        next = match (intent, next) {
            (&Intent::Replay(ReplayCommand::Watch(seat)), _) if next.viewer() == Some(seat) => {
                Privacy::Public
            }
            (&Intent::Replay(ReplayCommand::Watch(seat)), _) => Privacy::Open(seat),
            (&Intent::TakeScreen(seat), _) if current.people().contains(seat) => {
                if keeps_secrets {
                    Privacy::Taken(seat)
                } else {
                    Privacy::Open(seat)
                }
            }
            (Intent::GiveScreenBack | Intent::CarryOn, Privacy::Taken(_) | Privacy::Peeking(_)) => {
                Privacy::Public
            }
            (Intent::Peek(true), Privacy::Public) => {
                prompting.waiting_for().map_or(next, Privacy::Peeking)
            }
            (Intent::Peek(false), Privacy::Peeking(_)) => Privacy::Public,
            _ => next,
        };
    }
    for moved in moves.read().filter(|moved| moved.is_by_person()) {
        // Whatever others must see happen, or must answer, ends a seat's business.
        let goes_on =
            moved.goes_on && moved.prompt.question != Question::Play && moved.snapshots.len() <= 1;
        if next.holds_table() && !goes_on {
            next = Privacy::Public;
        }
    }
    // With open hands the screen follows the question.
    let asked = prompting.waiting_for();
    let is_newly_asked = std::mem::replace(&mut *last_asked, asked) != asked;
    if let Some(seat) = asked.filter(|_| is_newly_asked && !keeps_secrets) {
        next = Privacy::Open(seat);
    }
    privacy.set_if_neq(next);
}
