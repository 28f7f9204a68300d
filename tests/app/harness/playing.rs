//! Plays a person's seat.

use warpfall_rules::{Action, Dice, Level, Pick};

use super::Harness;

impl Harness {
    /// Gives the answer of an AI at `level` if the screen offers it, and otherwise the first that
    /// it does.
    pub fn step(&mut self, level: Level) {
        self.step_with_seed(level, 0);
    }

    pub fn step_with_seed(&mut self, level: Level, seed: u64) {
        if let Some(spot) =
            ["Next", "Lift the curtain", "Carry on"].into_iter().find(|spot| self.has(spot))
        {
            return self.choose(spot);
        }
        let Some(prompt) = self.seen().prompt.clone() else { return self.frames(1) };
        let mut dice = Dice::new(self.host().save().decisions() as u64 + (seed << 32));
        let wanted = warpfall_ai::decide(self.game().view(prompt.seat), level, &mut dice);
        self.questions.push(format!("{} is asked: {}", prompt.seat, prompt.question.name()));
        self.answer(if prompt.actions.contains(&wanted) { wanted } else { prompt.actions[0] });
    }

    /// The name of the spot for this answer. Drawers are opened, and switches set, until there is one.
    #[track_caller]
    pub fn find(&mut self, action: Action) -> String {
        let switch = match action {
            Action::Token(_, Pick::Nova) => "With the Nova",
            Action::Token(_, Pick::Stack) => "The stack",
            _ => "An extra token",
        };
        for _ in 0..5 {
            match self.spots().iter().rfind(|spot| spot.action == Some(action)) {
                Some(spot) => return spot.name.clone(),
                None if self.has(switch) => self.choose(switch),
                None if self.has("Offer drawer") && !self.has("Deal") => {
                    self.choose("Offer drawer")
                }
                None if self.has("Show the hand") && !self.has("Hand drawer") => {
                    self.choose("Show the hand")
                }
                None => self.frames(1),
            }
        }
        panic!("'{action}' has no place on the screen, at {:?}", self.seen().prompt);
    }

    /// Finds the answer on the screen, and gives it.
    #[track_caller]
    pub fn answer(&mut self, action: Action) {
        let before = self.host().save().decisions();
        for _ in 0..5 {
            let spot = self.find(action);
            self.choose(&spot);
            if self.host().save().decisions() != before {
                return;
            }
        }
        panic!("'{action}' is not taken, at {:?}", self.seen().prompt);
    }

    /// Lets the table play until it waits for a person.
    #[track_caller]
    pub fn wait(&mut self) {
        for _ in 0..2000 {
            if self.seen().waiting_for.is_some() || self.seen().is_over || self.has("Next") {
                return self.frames(1);
            }
            self.frames(1);
        }
        panic!("nobody is asked");
    }

    /// Plays to the end, with a look at the screen after each step.
    pub fn finish(&mut self, level: Level, mut look: impl FnMut(&mut Self)) {
        for _ in 0..30_000 {
            if self.seen().is_over {
                return self.frames(2);
            }
            self.step(level);
            look(self);
        }
        panic!("the game is stuck at {:?}", self.game().pending());
    }

    /// What people were asked, every action, and the log.
    pub fn transcript(&self) -> Vec<String> {
        let actions = self.host().save().actions().map(|action| action.to_string()).collect();
        [self.questions.clone(), actions, self.log()].concat()
    }

    pub fn log(&self) -> Vec<String> {
        warpfall::probe::whole_log(self.host())
    }

    pub fn logs(&self, words: &str) -> bool {
        self.log().iter().any(|line| line.contains(words))
    }
}
