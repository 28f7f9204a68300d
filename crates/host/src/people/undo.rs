//! The way back: a person's own steps, as long as they have revealed nothing.

use warpfall_rules::{Action, Event, Game, Prompt, Stipulation};

use super::shortcuts::PlannedAnswer;
use crate::record::{Decider, Match, Move, is_same_question};

/// A decision that can be taken back.
pub struct UndoStep {
    pub before: Box<Game>,
    pub decision: usize,
    pub was_secret: bool,
    prompt: Prompt,
    action: Action,
    /// One press gave this answer and the one before it.
    joins_previous: bool,
}

#[derive(Default)]
pub struct UndoHistory(Vec<UndoStep>);

impl UndoHistory {
    /// The place of the step that Undo goes back to.
    pub fn last_press(&self, asked: &Prompt) -> Option<usize> {
        let place = self.0.iter().rposition(|step| !step.joins_previous)?;
        self.0[place..].iter().all(|step| step.prompt.seat == asked.seat).then_some(place)
    }

    /// The answers to the question that is still open, each with its place, the latest first.
    pub fn answers(&self, asked: &Prompt) -> impl Iterator<Item = (usize, Action)> {
        let steps = self.0.iter().enumerate().rev();
        let open = steps.take_while(|(_, step)| is_same_question(&step.prompt, asked));
        open.map(|(place, step)| (place, step.action))
    }

    /// Takes out the step at this place, and the answers that came after it.
    pub fn take_from(&mut self, place: usize) -> Option<(UndoStep, Vec<PlannedAnswer>)> {
        let mut steps = self.0.drain(place..);
        let first = steps.next()?;
        Some((first, steps.map(|step| PlannedAnswer::to(&step.prompt, step.action)).collect()))
    }

    pub fn follow(&mut self, played: &Move, was_secret: bool, current: &Match) {
        // A break-in that came to nothing leaves no trace, like one in which nothing was possible.
        let is_secret_pass = played.is_pass() && was_secret && current.keeps_secrets();
        if played.is_by_person() && !is_secret_pass {
            self.0.push(UndoStep {
                before: Box::new(played.before.clone()),
                decision: played.decision,
                was_secret,
                prompt: played.prompt.clone(),
                action: played.action,
                joins_previous: played.by == Decider::SamePress,
            });
        }
        let is_by_another = !played.is_by_person() && !played.is_pass();
        let has_revealed = !current.game().same_luck_as(&played.before)
            || played.snapshots.iter().any(|snapshot| reveals(&snapshot.event));
        if is_by_another || has_revealed {
            self.0.clear();
        }
    }
}

/// Whether anyone learns from this event something that was hidden, or that a rival has let pass.
fn reveals(event: &Event) -> bool {
    use Event::*;
    match event {
        Stipulated { stipulation } => matches!(stipulation, Stipulation::Sworn { .. }),
        Used { source, .. } => !source.is_mandatory(),
        DestinyDrawn { .. }
        | CardPlayed { .. }
        | CardTurnedUp { .. }
        | KindSeen { .. }
        | CardsRevealed { .. }
        | CardsMoved { .. }
        | HandShown { .. }
        | MoonRead { .. }
        | NovaSeen { .. }
        | NovaRevealed { .. }
        | AlienGained { .. }
        | Offered { .. }
        | OmenDrawn { .. }
        | CardLaidBeside { .. }
        | EdictDisguised { .. }
        | GoalRuledOut { .. }
        | GoalShown { .. }
        | TreatyProposed { .. }
        | Overruled { .. }
        | ChallengeEnded => true,
        GameStarted { .. }
        | PowerLost { .. }
        | PowerRegained { .. }
        | TurnStarted { .. }
        | ChallengeStarted { .. }
        | DestinyFlipped { .. }
        | Aimed { .. }
        | Invited { .. }
        | Joined { .. }
        | Declined { .. }
        | Decided { .. }
        | CalledOff { .. }
        | OfferPassed { .. }
        | TokensMoved { .. }
        | Zapped { .. }
        | Chose { .. }
        | ConeFlipped { .. }
        | MarkerMoved { .. }
        | ExpansionSwitched { .. }
        | LucreChanged { .. }
        | WindowOpened { .. }
        | GameEnded { .. }
        | Said { .. }
        | PromiseSettled { .. }
        | PowerBorrowed { .. }
        | PowerStopped { .. }
        | CardsSwapped { .. }
        | MainPlayerReplaced { .. }
        | Stacked { .. }
        | Voted { .. }
        | Replied { .. } => false,
    }
}
