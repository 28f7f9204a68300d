//! Takes the table through the game's steps, each in its time.

use warpfall_rules::{Event, SeatSet};

use super::{Host, Tick};
use crate::messages::{Aside, Told, Wish};
use crate::pacing::{Step, Tempo};
use crate::record::Bookmark;

impl Host {
    pub(super) fn let_time_pass(&mut self, Tick { seconds, speed }: Tick) {
        self.has_animation = speed > 0.0;
        let had_caught_up = self.playback.has_caught_up();
        if !self.stands_still() && self.turn.is_none() {
            self.playback.let_time_pass(seconds, seconds * speed);
            self.cut_waiting_short();
        }
        self.revision += u64::from(self.playback.has_caught_up() != had_caught_up);
        // Only with time, so that a replay without animation still shows each step.
        if let Some(replayer) = &mut self.replayer
            && self.playback.has_caught_up()
        {
            replayer.go_on_unless_paused();
        }
    }

    /// How much time must pass for the table to go on. Nothing if it waits for a person or a thought.
    pub fn seconds_until_due(&self, speed: f32) -> Option<f32> {
        let is_running = !self.stands_still() && self.turn.is_none();
        self.playback.seconds_until_due(speed).filter(|_| is_running)
    }

    fn stands_still(&self) -> bool {
        self.is_halted
            || self.tutor.holds_table()
            || self.turn.as_ref().is_some_and(|turn| turn.aside().is_some())
            || (self.looking.is_some() && !self.playback.is_hurrying())
    }

    /// The people whose hold stops the table at the next window, whether or not they can act in it.
    pub(super) fn breaking_in(&self) -> SeatSet {
        let holding =
            self.people.iter().filter(|(_, person)| person.wish_for_now() == Some(Wish::Anything));
        holding.map(|(&seat, _)| seat).collect::<SeatSet>() & self.friends()
    }

    /// The people, if they keep secrets from each other.
    fn friends(&self) -> SeatSet {
        self.people_at_play().filter(|_| self.keeps_secrets())
    }

    pub(super) fn is_broken_into(&self) -> bool {
        self.playback.window().is_some() && self.breaking_in().any()
    }

    fn cut_waiting_short(&mut self) {
        if self.playback.is_hurrying() || self.is_broken_into() {
            self.playback.stop_waiting();
        } else if !self.has_animation {
            self.playback.end_animation();
        }
    }

    pub(super) fn show_next_step(&mut self) -> bool {
        if self.turn.is_some() {
            self.rest();
        }
        // Also while it stands still, or a hold would wait longer for seats that have something.
        self.cut_waiting_short();
        if self.stands_still() {
            return false;
        }
        let at_play = self.people.iter().filter(|(seat, _)| !self.stand_ins.contains(**seat));
        let times = at_play.map(|(_, person)| person.preferences.reaction_time);
        let tempo = Tempo { friends: self.friends(), reaction_time: times.fold(0.0, f32::max) };
        let step = (!self.is_broken_into()).then(|| self.playback.show_next(tempo)).flatten();
        step.inspect(|step| self.see(step)).is_some()
    }

    fn see(&mut self, step: &Step) {
        let friends = self.friends();
        if let Some(recap) = self.story.record(step).and_then(Told::recap) {
            self.playback.linger_on(recap, friends);
        }
        let was_finished = self.tutor.is_finished();
        self.tutor.see_step(step);
        self.edition += u64::from(self.tutor.is_finished() != was_finished);
        if step.window().is_some() {
            self.people.values_mut().for_each(|person| person.notebook.wish_is_late = false);
        }
        if step.snapshot.event == Event::ChallengeEnded {
            self.waving = SeatSet::EMPTY;
        }
        self.stop_for_private_look(&step.snapshot.event);
    }

    /// Everyone knows that a person is looking at something hidden, as with the Mind.
    fn stop_for_private_look(&mut self, event: &Event) {
        let lookers = match *event {
            Event::HandShown { seen_by, .. } | Event::MoonRead { seen_by, .. }
                if seen_by == SeatSet::EVERYONE =>
            {
                return;
            }
            Event::HandShown { owner, seen_by, .. } => seen_by.without(owner),
            Event::MoonRead { seen_by, .. } => seen_by,
            _ => return,
        };
        if let Some(seat) = (lookers & self.friends()).first().filter(|_| self.turn.is_none()) {
            self.take_aside(seat, Aside::Secret(event.clone()));
        }
    }

    /// The table waits for a person.
    fn rest(&mut self) {
        self.playback.hurry(false);
        self.playback.stop_waiting();
        self.waving = SeatSet::EMPTY;
        let end = Bookmark { decision: self.current.decisions(), snapshot: 0 };
        let place = Some(self.playback.next_place().unwrap_or(end));
        if self.current.reopens_where_it_waited() && self.bookmark != place {
            // A match that has only been opened has nothing new to save. One that has gone on from its
            // bookmark has, whether or not a window was passed on the way: that is a secret.
            let has_gone_on = std::mem::replace(&mut self.bookmark, place).is_some();
            self.edition += u64::from(self.edition > 0 || has_gone_on);
        }
    }
}
