//! A person who plays by rote from what a device is told, to put a server to the test.

use warpfall_host::{Command, Questioning, Scene, WholeTable};
use warpfall_rules::{Action, Dice, Question, Seat};
use warpfall_saves::{Document, Played, Replayed, SaveError};

use crate::reply::Replay;

pub struct ScriptedPerson {
    dice: Dice,
    /// Its answers that the server has said are done.
    acknowledged: Vec<Action>,
}

impl ScriptedPerson {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), acknowledged: Vec::new() }
    }

    /// Nothing unless the table waits for its seat.
    pub fn answer(&mut self, WholeTable { scene, status, .. }: &WholeTable) -> Option<Command> {
        let waiting = status.waiting.filter(|waiting| Some(waiting.seat) == scene.seat())?;
        let Some(asked) = &status.questioning else {
            return Some(Command::CarryOn(waiting.number));
        };
        let is_bargaining = asked.prompt.question == Question::Deal;
        Some(match asked.shortcuts.last().filter(|_| !is_bargaining) {
            Some(shortcut) => Command::Shortcut(waiting.number, shortcut.kind),
            None => Command::Answer(waiting.number, self.choose(asked, scene)),
        })
    }

    fn choose(&mut self, Questioning { prompt, .. }: &Questioning, scene: &Scene) -> Action {
        let is_bold = self.dice.below(3) == 0;
        let is_wanted = |action: &Action| match (prompt.question, *action) {
            (Question::Aim, Action::Zone(zone)) => scene.count(prompt.seat, zone) == 0,
            (Question::Again | Question::Deal, action) => {
                matches!(action, Action::Yes | Action::Accept)
            }
            (Question::KeepAlien | Question::PlaceNova, _) => true,
            (Question::Invite(_) | Question::Join | Question::Window(_), _) => is_bold,
            _ => false,
        };
        let wanted: Vec<_> = prompt.actions.iter().copied().filter(is_wanted).collect();
        self.dice.pick(&wanted).unwrap_or(prompt.default_action())
    }

    pub fn note_done(&mut self, command: &Command) {
        // The host passes for a seat too, so a pass in the history would prove nothing.
        if let Command::Answer(_, action) = *command
            && action != Action::Done
        {
            self.acknowledged.push(action);
        }
    }

    pub fn moves_acknowledged(&self) -> usize {
        self.acknowledged.len()
    }

    /// How many of its acknowledged answers the finished game does not have, in their order.
    pub fn moves_missing_from(&self, replay: &Replay) -> Result<usize, SaveError> {
        let played = actions_of(replay.seat, &Document::from_json(&replay.save)?);
        let mut rest = &played[..];
        let is_missing = |given: &&Action| {
            let place = rest.iter().position(|action| action == *given);
            rest = &rest[place.map_or(0, |place| place + 1)..];
            place.is_none()
        };
        Ok(self.acknowledged.iter().filter(is_missing).count())
    }
}

fn actions_of(seat: Seat, Document { save, .. }: &Document) -> Vec<Action> {
    let is_its_own =
        |played: &Played| played.before.pending().is_some_and(|prompt| prompt.seat == seat);
    let played = save.replay().filter_map(Replayed::played);
    played.filter(is_its_own).map(|played| played.action).collect()
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{Game, Player, Setup};
    use warpfall_saves::Save;

    use super::*;

    #[test]
    fn an_answer_that_had_to_be_given_twice_counts_as_lost() {
        let game = Game::new(Setup::default()).unwrap();
        let player = |seat: Seat| Player::at(seat, seat.to_string(), None);
        let mut save = Save::new(game.clone(), game.setup().seats().iter().map(player).collect());
        save.play(Action::Done).unwrap();
        let alien = save.state().pending().unwrap().default_action();
        save.play(alien).unwrap();
        let replay = Replay { seat: Seat::Red, save: Document::from(save).to_json() };

        let mut person = ScriptedPerson::new(1);
        person.note_done(&Command::Answer(1, alien));
        assert_eq!(person.moves_missing_from(&replay), Ok(0));
        assert_eq!(
            person.moves_missing_from(&Replay { seat: Seat::Blue, ..replay.clone() }),
            Ok(1)
        );
        person.note_done(&Command::Answer(2, alien));
        assert_eq!(person.moves_missing_from(&replay), Ok(1));
    }
}
