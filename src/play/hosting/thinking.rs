//! The AIs' thoughts. A search goes to another thread, or in a browser gets a slice of each frame.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use warpfall_host::{Conclusion, Effort, Host, Thought, Ticket};

use super::current::Match;
use crate::base::{Pace, platform};
use crate::play::states::exists_at_table;

/// In a browser, while the table moves.
const SLICE: Duration = Duration::from_millis(2);
/// Half a frame at 60 a second, once the table has nothing left to show.
const AWAITED_SLICE: Duration = Duration::from_millis(8);
/// Without animation, a frame is there only to show progress.
const HURRIED_SLICE: Duration = Duration::from_millis(25);
/// Of a brief thought. A count, so that a frame does the same on any machine.
const STEPS_IN_A_FRAME: usize = 32;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, warpfall_ai::warm_up);
    exists_at_table::<Thoughts>(app);
}

#[derive(Resource, Default)]
pub struct Thoughts {
    here: Vec<Thought>,
    on_threads: Vec<(Ticket, Task<Conclusion>)>,
}

/// What is left of this frame for thinking.
struct Allowance {
    /// None where searches have threads of their own.
    search_deadline: Option<Instant>,
    brief_steps: usize,
}

impl Allowance {
    fn for_frame(host: &Host, pace: &Pace) -> Self {
        let (slice, brief_steps) = match (pace.is_instant(), platform::IS_WEB) {
            (true, _) => (Some(HURRIED_SLICE), usize::MAX),
            (false, true) if host.has_caught_up() => (Some(AWAITED_SLICE), STEPS_IN_A_FRAME),
            (false, true) => (Some(SLICE), STEPS_IN_A_FRAME),
            (false, false) => (None, STEPS_IN_A_FRAME),
        };
        Self { search_deadline: slice.map(|slice| Instant::now() + slice), brief_steps }
    }

    fn is_spent(&self) -> bool {
        self.search_deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    fn spend_on(&mut self, thought: &mut Thought) -> Option<Conclusion> {
        loop {
            match thought.effort() {
                Effort::Brief => self.brief_steps = self.brief_steps.checked_sub(1)?,
                Effort::Long if self.search_deadline.is_none() => return None,
                Effort::Long | Effort::Instant => {}
            }
            let conclusion = thought.step();
            if conclusion.is_some() || (thought.effort() == Effort::Long && self.is_spent()) {
                return conclusion;
            }
        }
    }
}

impl Thoughts {
    fn next_conclusion(
        &mut self,
        host: &mut Host,
        allowance: &mut Allowance,
    ) -> Option<Conclusion> {
        self.here.retain(|thought| host.awaits(thought.ticket()));
        self.on_threads.retain(|(ticket, _)| host.awaits(*ticket));
        self.here.extend(std::iter::from_fn(|| host.next_thought()));
        let from_thread = self.on_threads.iter_mut().find_map(|(_, task)| check_ready(task));
        from_thread.or_else(|| self.here.iter_mut().find_map(|thought| allowance.spend_on(thought)))
    }

    fn send_searches_to_threads(&mut self) {
        for thought in self.here.extract_if(.., |thought| thought.effort() == Effort::Long) {
            let ticket = thought.ticket();
            self.on_threads
                .push((ticket, AsyncComputeTaskPool::get().spawn(async { thought.finish() })));
        }
    }
}

pub fn think(mut thoughts: ResMut<Thoughts>, mut current: ResMut<Match>, pace: Res<Pace>) {
    let host = &mut current.host;
    let mut allowance = Allowance::for_frame(host, &pace);
    while let Some(conclusion) = thoughts.next_conclusion(host, &mut allowance) {
        let ticket = conclusion.ticket();
        thoughts.here.retain(|thought| thought.ticket() != ticket);
        thoughts.on_threads.retain(|(other, _)| *other != ticket);
        host.conclude(conclusion);
        // Between people who keep secrets, the frame in which an AI acts must not depend on the clock.
        if pace.is_instant() && !host.keeps_secrets() && allowance.is_spent() {
            return;
        }
    }
    if allowance.search_deadline.is_none() {
        thoughts.send_searches_to_threads();
    }
}
