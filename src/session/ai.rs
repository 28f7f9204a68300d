//! The computer's seats, and hints. A search gets a slice of each frame, so it needs no thread.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use warpfall_ai::{Advice, Search};
use warpfall_rules::{Dice, Level, Question, View};

use super::{Mode, Session};
use crate::cli::Cli;
use crate::settings::Pace;
use crate::{Step, words};

const SLICE: Duration = Duration::from_micros(700);
/// Without animation, a frame is there only to show progress.
const HURRIED_SLICE: Duration = Duration::from_millis(25);
/// An AI thinks while the table plays, but stays close to it.
const AHEAD: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (play_seats, find_hint).in_set(Step::Ai).run_if(resource_exists::<Session>),
    );
}

pub enum Hint {
    Unasked,
    Thinking(Box<Search>),
    Ready(Advice),
}

fn think(search: &mut Search, view: View, until: Instant) -> Option<Advice> {
    loop {
        let advice = search.work(view, 1);
        if advice.is_some() || Instant::now() > until {
            return advice;
        }
    }
}

impl Session {
    /// Dice that depend only on the game so far, so that a seed repeats however the frames fall.
    fn dice(&self) -> Dice {
        Dice::new(
            Dice::new(!self.game().setup().seed)
                .seed()
                .wrapping_add(self.save.actions.len() as u64),
        )
    }

    pub(crate) fn ask_for_hint(&mut self) {
        if let Some(prompt) = self.asked() {
            self.hint = Hint::Thinking(Box::new(Search::new(
                self.game().view(prompt.seat),
                self.dice().seed(),
            )));
        }
    }
}

fn play_seats(mut session: ResMut<Session>, pace: Res<Pace>, cli: Res<Cli>) {
    let hurried = pace.speed == 0.0;
    let until = Instant::now() + if hurried { HURRIED_SLICE } else { SLICE };
    let session = &mut *session;
    while !session.paused
        && !matches!(session.mode, Mode::Replay(_))
        && session.queue.len() < if hurried { 60 } else { AHEAD }
    {
        let Some(prompt) = session.save.state.pending() else { return };
        // Nobody is there to set up a game that is only to be photographed.
        let stand_in =
            (cli.screenshot.is_some() && session.game().challenges() == 0).then_some(Level::Normal);
        let Some(level) = session.player(prompt.seat).and_then(|player| player.ai).or(stand_in)
        else {
            return;
        };
        let (view, mut dice) = (session.save.state.view(prompt.seat), session.dice());
        let action = if level == Level::Hard {
            let search = session.thought.get_or_insert_with(|| Search::new(view, dice.seed()));
            let Some(advice) = think(search, view, until) else { return };
            advice.action
        } else {
            warpfall_ai::decide(view, level, &mut dice)
        };
        let speaks = prompt.question == Question::Join && level != Level::Random;
        let remark = speaks.then(|| {
            words::remark(prompt.seat, warpfall_ai::explain(view, action), session.names())
        });
        session.act(action, remark);
        if Instant::now() > until {
            return;
        }
    }
}

fn find_hint(mut session: ResMut<Session>) {
    let session = &mut *session;
    if let (Hint::Thinking(search), Some(prompt)) =
        (&mut session.hint, session.save.state.pending())
        && let Some(advice) =
            think(search, session.save.state.view(prompt.seat), Instant::now() + 2 * SLICE)
    {
        session.hint = Hint::Ready(advice);
    }
}
