//! Watching a game again.

use warpfall_rules::{Action, Event, Save, SaveError, Seat};

use super::{Mode, Session};

pub struct Tape {
    pub whole: Save,
    pub playing: bool,
    pub watching: Option<Seat>,
}

impl Session {
    pub(crate) fn replay(whole: Save) -> Result<Self, SaveError> {
        whole.replay()?;
        let mut session =
            Self::new(Save { actions: Vec::new(), state: whole.start.clone(), ..whole.clone() });
        session.mode = Mode::Replay(Box::new(Tape { whole, playing: true, watching: None }));
        Ok(session)
    }

    fn next_on_tape(&self) -> Option<Action> {
        let Mode::Replay(tape) = &self.mode else { return None };
        tape.whole.actions.get(self.save.actions.len()).copied()
    }

    pub(super) fn roll_tape(&mut self) {
        if self.has_caught_up() && matches!(&self.mode, Mode::Replay(tape) if tape.playing) {
            self.step_forward();
        }
    }

    /// Plays on to the next action that shows on the table.
    pub(crate) fn step_forward(&mut self) {
        let queued = self.queue.len();
        while let Some(action) = self.next_on_tape() {
            let played = self.save.actions.len();
            self.act(action, None);
            let visible = self
                .queue
                .iter()
                .skip(queued)
                .any(|(frame, _)| !matches!(frame.event, Event::WindowOpened { .. }));
            if visible || self.save.actions.len() == played {
                return;
            }
        }
    }

    pub(crate) fn step_back(&mut self) {
        let (mut game, mut last) = (self.save.start.clone(), 0);
        for (index, &action) in self.save.actions.iter().enumerate() {
            if game.apply(action).is_ok_and(|events| !events.is_empty()) {
                last = index;
            }
        }
        self.seek(last);
    }

    /// Shows the game as it stood after this many actions.
    pub(crate) fn seek(&mut self, actions: usize) {
        let Mode::Replay(tape) = &mut self.mode else { return };
        tape.playing = false;
        let mut save = Save { state: tape.whole.start.clone(), ..tape.whole.clone() };
        save.actions.truncate(actions);
        save.actions.retain(|&action| save.state.apply_quietly(action).is_ok());
        *self = Self { mode: std::mem::replace(&mut self.mode, Mode::Live), ..Self::new(save) };
    }

    pub(crate) fn play_on(&mut self) {
        *self = Self::new(self.save.clone());
    }
}
