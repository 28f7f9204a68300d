//! Secrets on one screen: who may see a hand, and when the curtain falls.

use warpfall_rules::{
    Action, MoonTiming, NovaUse, Pick, Prompt, Question, Seat, Source, Term, Warp,
};

use super::{Mode, Session};

/// Whether it is a secret that a seat could use this.
pub(super) fn is_secret(source: Source) -> bool {
    match source {
        Source::Moon(kind) => kind.timing() == MoonTiming::Secret,
        Source::Nova(usage) => usage == NovaUse::Reveal,
        _ => source.card().is_some(),
    }
}

impl Session {
    /// Whether several people play at this screen.
    pub fn is_shared(&self) -> bool {
        self.people().len() > 1 && !matches!(self.mode, Mode::Replay(_))
    }

    /// The seat whose secrets may be drawn.
    pub fn viewer(&self) -> Option<Seat> {
        match &self.mode {
            Mode::Replay(tape) => tape.watching,
            _ if self.is_shared() => {
                self.holder.or(self.asked().map(|prompt| prompt.seat).filter(|_| self.peeking))
            }
            _ => self.people().first(),
        }
    }

    pub(super) fn needs_privacy(&self, prompt: &Prompt) -> bool {
        let setup = self.game().setup();
        match prompt.question {
            Question::Claim | Question::SwapCards => true,
            // J5: whether a token can be stashed tells whether it is a Nova.
            Question::Retrieve => setup.novas > 0 && setup.warp == Warp::RedaFan,
            question => !question.is_spoken(),
        }
    }

    /// The seat that must take the screen before play can go on.
    pub fn curtain(&self) -> Option<Seat> {
        self.asked()
            .map(|prompt| prompt.seat)
            .filter(|&seat| self.secret && self.viewer() != Some(seat))
    }

    /// The answers that may be shown.
    pub fn offered(&self) -> Vec<Action> {
        let Some(prompt) = self.asked().filter(|_| self.curtain().is_none()) else {
            return Vec::new();
        };
        let hidden = |action: &Action| match *action {
            Action::Use(source) => is_secret(source),
            Action::Token(_, pick) => pick == Pick::Nova,
            Action::Term(term) => matches!(term, Term::GiveCard(_)),
            _ => false,
        };
        let private = self.viewer() == Some(prompt.seat);
        let actions =
            prompt.actions.iter().copied().filter(|action| private || !hidden(action)).collect();
        if let Mode::Lesson(coach) = &self.mode { coach.narrow(actions) } else { actions }
    }

    /// The curtain falls again once a secret choice is made, unless its player goes straight on.
    pub(super) fn hand_back(&mut self, prompt: &Prompt, action: Action) {
        let goes_on = self.game().pending().is_some_and(|next| {
            next.seat == prompt.seat && !matches!(next.question, Question::Window(_))
        });
        if prompt.question == Question::Play
            || (self.secret && !goes_on && !matches!(action, Action::Use(_)))
        {
            self.holder = None;
        }
    }
}
