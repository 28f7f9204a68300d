//! The steps that the table has yet to show, and how long it must still wait.

use std::collections::VecDeque;

use warpfall_rules::{Action, Event, Game, Moment, Seat, SeatSet};

use super::steps::Step;
use super::timing;
use crate::messages::{Pause, Recap};
use crate::record::Bookmark;

/// What the company at the table makes of its pace.
#[derive(Clone, Copy)]
pub struct Tempo {
    /// The people, if they keep secrets from each other.
    pub friends: SeatSet,
    /// The real seconds of a pause.
    pub reaction_time: f32,
}

pub struct Playback {
    shown: Game,
    queue: VecDeque<Step>,
    /// Seconds of animation for which the last step stays up. Below 0, the next one is overdue.
    wait: f32,
    /// For the window that the last step opened, or else for the next one. It stays when its time is
    /// up, so that the window is not paused for twice.
    pause: Option<Pause>,
    pauses_begun: u32,
    /// What each seat could use in the window of that pause.
    usable: [Vec<Action>; Seat::ALL.len()],
    /// The window that the last step opened.
    window: Option<Moment>,
    is_hurrying: bool,
}

impl Playback {
    pub fn at(game: &Game) -> Self {
        Self {
            shown: game.clone(),
            queue: VecDeque::new(),
            wait: 0.0,
            pause: None,
            pauses_begun: 0,
            usable: Default::default(),
            window: None,
            is_hurrying: false,
        }
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn window(&self) -> Option<Moment> {
        self.window
    }

    pub fn pause(&self) -> Option<Pause> {
        self.pause.filter(|pause| pause.seconds_left > 0.0)
    }

    pub fn pauses_begun(&self) -> u32 {
        self.pauses_begun
    }

    /// What `seat` could use, if it held the pause that is running.
    pub fn usable_by(&self, seat: Seat) -> &[Action] {
        self.pause().map_or(&[], |_| &self.usable[seat])
    }

    /// Until the animation or the pause ends, whichever does first.
    pub fn seconds_until_due(&self, speed: f32) -> Option<f32> {
        let animation = (self.wait > 0.0 && speed > 0.0).then(|| self.wait / speed);
        animation.into_iter().chain(self.pause().map(|pause| pause.seconds_left)).reduce(f32::min)
    }

    /// How many steps are still to be shown.
    pub fn backlog(&self) -> usize {
        self.queue.len()
    }

    pub fn next_place(&self) -> Option<Bookmark> {
        self.queue.front().map(|step| step.at)
    }

    fn is_ready_for_more(&self) -> bool {
        self.wait <= 0.0 && self.window.and(self.pause()).is_none()
    }

    pub fn has_caught_up(&self) -> bool {
        self.queue.is_empty() && self.is_ready_for_more()
    }

    pub fn is_hurrying(&self) -> bool {
        self.is_hurrying
    }

    /// Until the challenge ends, or the table waits for a person.
    pub fn hurry(&mut self, is_hurrying: bool) {
        self.is_hurrying = is_hurrying;
    }

    pub fn enqueue(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.queue.extend(steps);
    }

    pub fn let_time_pass(&mut self, real_seconds: f32, seconds_of_animation: f32) {
        self.wait = self.wait.max(0.0) - seconds_of_animation;
        if let Some(pause) = &mut self.pause {
            pause.seconds_left -= real_seconds;
        }
    }

    pub fn linger_on(&mut self, recap: &Recap, friends: SeatSet) {
        self.wait += timing::dwell_on_recap(recap, friends);
    }

    pub fn end_animation(&mut self) {
        self.wait = 0.0;
    }

    pub fn stop_waiting(&mut self) {
        self.end_animation();
        if let Some(pause) = &mut self.pause {
            pause.seconds_left = 0.0;
        }
    }

    /// Takes a step as shown, without its time.
    pub fn jump_to(&mut self, step: &Step) {
        self.shown.clone_from(&step.snapshot.game);
        self.window = step.window().map(|cue| cue.moment);
    }

    /// Begins the next step, once the last has had its time.
    pub fn show_next(&mut self, tempo: Tempo) -> Option<Step> {
        let step = self.is_ready_for_more().then(|| self.queue.pop_front())??;
        if self.window.is_some() {
            self.pause = None;
        }
        self.jump_to(&step);
        self.wait += timing::dwell(&step.snapshot.event, tempo.friends);
        if self.pause.is_none() {
            self.begin_pause_with(&step, tempo);
        }
        self.is_hurrying &= step.snapshot.event != Event::ChallengeEnded;
        Some(step)
    }

    /// A pause begins with the animation that leads to its window, and runs beside it. The engine
    /// stops for a secret only once a window has opened, so the next window is in every twin's queue.
    fn begin_pause_with(&mut self, step: &Step, Tempo { friends, reaction_time }: Tempo) {
        let takes_no_time = |step: &&Step| timing::dwell(&step.snapshot.event, friends) == 0.0;
        let mut ahead = std::iter::once(step).chain(self.queue.iter().take_while(takes_no_time));
        let opening = ahead.find_map(|step| step.window().map(|cue| (cue, &step.snapshot.game)));
        if let Some((cue, game)) = opening
            && timing::is_worth_a_pause(cue, game, friends)
        {
            let uses = |seat| friends.contains(seat).then(|| game.uses_at(seat, cue));
            self.usable = Seat::ALL.map(|seat| uses(seat).unwrap_or_default());
            let (seconds, seconds_left) = (reaction_time, reaction_time);
            self.pause = Some(Pause { moment: cue.moment, seconds, seconds_left });
            self.pauses_begun += 1;
        }
    }
}
