//! What a person is waited for.

use warpfall_rules::{Alien, Game, Prompt, Seat};

use crate::messages::{Aside, Hint, QuestionNumber};
use crate::people::Plan;

/// A person's turn to act.
pub struct Turn {
    pub seat: Seat,
    pub number: QuestionNumber,
    pub(super) business: Business,
}

pub(super) enum Business {
    Question(Box<Asked>),
    Aside(Aside),
}

/// A prompt that is put to a person.
pub struct Asked {
    pub prompt: Prompt,
    pub secrecy: Secrecy,
    /// The game that will ask it, if the engine's is not that far.
    pub ahead: Option<Game>,
    pub plans: Vec<Plan>,
    /// The powers that would help a Nova that is picking one, the best first.
    pub helpful_picks: Vec<Alien>,
    pub hint: Option<Hint>,
    pub(super) preparation: Preparation,
}

/// What the others may not know of a question.
#[derive(Clone, Copy, PartialEq)]
pub enum Secrecy {
    Nothing,
    /// What it is about.
    Subject,
    /// Also whose it is: only a seat that has something to use is stopped by its wish.
    Seat,
}

/// Most questions of a shortcut are answered at once, so what goes with one is worked out last.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Preparation {
    Due,
    /// After an undo, a refused offer must not come back by itself.
    DueAgain,
    Done,
}

impl Asked {
    pub(super) fn new(prompt: Prompt, secrecy: Secrecy, preparation: Preparation) -> Self {
        Self {
            prompt,
            secrecy,
            ahead: None,
            plans: Vec::new(),
            helpful_picks: Vec::new(),
            hint: None,
            preparation,
        }
    }

    /// The question at which `ahead` stands.
    pub(super) fn in_advance(ahead: Game) -> Option<Self> {
        let asked = Self::new(ahead.pending()?.clone(), Secrecy::Subject, Preparation::Done);
        Some(Self { ahead: Some(ahead), ..asked })
    }
}

impl Turn {
    pub fn asked(&self) -> Option<&Asked> {
        if let Business::Question(asked) = &self.business { Some(asked) } else { None }
    }

    pub(super) fn asked_mut(&mut self) -> Option<&mut Asked> {
        if let Business::Question(asked) = &mut self.business { Some(asked) } else { None }
    }

    pub fn aside(&self) -> Option<&Aside> {
        if let Business::Aside(aside) = &self.business { Some(aside) } else { None }
    }

    /// Whether the others must not see what it is about.
    pub fn is_secret(&self) -> bool {
        self.asked().is_none_or(|asked| asked.secrecy != Secrecy::Nothing)
    }

    /// Whether the others may be told that the table waits for this seat.
    pub fn may_be_named(&self) -> bool {
        self.asked().is_none_or(|asked| asked.secrecy != Secrecy::Seat)
    }
}
