//! The way back: a person's own steps, as long as they have revealed nothing.

use bevy::prelude::*;
use warpfall_rules::{Action, Event, Game, Prompt};

use super::answers::PlannedAnswer;
use super::current::{Change, Decider, Jumped, Moved, is_same_question};
use super::prompting::Prompting;
use super::rounds::{Round, RoundStep};
use super::{Intent, Match, exists_at_table};

pub fn plugin(app: &mut App) {
    exists_at_table::<UndoHistory>(app);
    app.add_message::<Retracted>();
    app.add_systems(
        Round,
        (take_back.in_set(RoundStep::Decide), remember_steps.in_set(RoundStep::Follow)),
    );
}

/// A decision that can be taken back.
struct UndoStep {
    before: Game,
    decision: usize,
    prompt: Prompt,
    action: Action,
    was_secret: bool,
    /// One press gave this answer and the one before it.
    joins_previous: bool,
}

#[derive(Resource, Default)]
pub(super) struct UndoHistory(Vec<UndoStep>);

/// An answer was taken back, and these later ones are to be given again.
#[derive(Message)]
pub(super) struct Retracted {
    pub kept: Vec<PlannedAnswer>,
}

impl UndoHistory {
    /// The place of the step that Undo goes back to.
    pub fn last_press(&self, asked: &Prompt) -> Option<usize> {
        let index = self.0.iter().rposition(|step| !step.joins_previous)?;
        self.0[index..].iter().all(|step| step.prompt.seat == asked.seat).then_some(index)
    }

    /// The place of an answer to the question that is still open.
    pub fn answer(&self, asked: &Prompt, action: Action) -> Option<usize> {
        let mut open = self
            .0
            .iter()
            .enumerate()
            .rev()
            .take_while(|(_, step)| is_same_question(&step.prompt, asked));
        open.find(|(_, step)| step.action == action).map(|(index, _)| index)
    }
}

/// Whether anyone learns from this event something that was hidden, or that a rival has let pass.
fn reveals(event: &Event) -> bool {
    use Event::*;
    match event {
        Used { source, .. } => !source.is_mandatory(),
        DestinyDrawn { .. }
        | CardPlayed { .. }
        | KindSeen { .. }
        | CardsRevealed { .. }
        | CardsMoved { .. }
        | HandShown { .. }
        | MoonRead { .. }
        | NovaSeen { .. }
        | NovaRevealed { .. }
        | AlienGained { .. }
        | Offered { .. }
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
        | CalledOff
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
        | Stacked { .. } => false,
    }
}

fn remember_steps(
    mut history: ResMut<UndoHistory>,
    mut moves: MessageReader<Moved>,
    mut jumps: MessageReader<Jumped>,
    current: Res<Match>,
    prompting: Res<Prompting>,
) {
    if jumps.read().count() > 0 {
        history.0.retain(|step| step.decision < current.decisions());
    }
    for moved in moves.read() {
        // A break-in that came to nothing leaves no trace, like one in which nothing was possible.
        let is_secret_pass = moved.is_pass() && prompting.is_secret() && current.keeps_secrets();
        if moved.is_by_person() && !is_secret_pass {
            history.0.push(UndoStep {
                before: (*moved.before).clone(),
                decision: moved.decision,
                prompt: moved.prompt.clone(),
                action: moved.action,
                was_secret: prompting.is_secret(),
                joins_previous: moved.by == Decider::SamePress,
            });
        }
        let is_by_another = !moved.is_by_person() && !moved.is_pass();
        let has_revealed = !current.game().same_luck_as(&moved.before)
            || moved.snapshots.iter().any(|snapshot| reveals(&snapshot.event));
        if is_by_another || has_revealed {
            history.0.clear();
        }
    }
}

pub(super) fn take_back(
    mut intents: MessageReader<Intent>,
    history: Res<UndoHistory>,
    current: Res<Match>,
    prompting: Res<Prompting>,
    mut changes: MessageWriter<Change>,
    mut retracted: MessageWriter<Retracted>,
) {
    let Some(asked) = prompting.prompt(&current) else { return intents.clear() };
    for intent in intents.read() {
        let index = match *intent {
            Intent::Undo => history.last_press(asked),
            Intent::Retract(action) => history.answer(asked, action),
            _ => None,
        };
        let Some([step, later @ ..]) = index.map(|index| &history.0[index..]) else { continue };
        changes.write(Change::Undo {
            game: Box::new(step.before.clone()),
            decisions: step.decision,
            was_secret: step.was_secret,
        });
        if *intent != Intent::Undo {
            retracted.write(Retracted {
                kept: later
                    .iter()
                    .map(|step| PlannedAnswer::to(&step.prompt, step.action))
                    .collect(),
            });
        }
    }
}
