//! All that the table and the HUD can know of a match: the stream of whoever has the screen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::NaiveDate;
use warpfall_campaign::{Mission, Tally};
use warpfall_host::{
    Aside, Company, Hint, Lapse, Lesson, LessonTip, Pause, Questioning, Recap, ReplayStatus, Scene,
    Shortcut, Standing, Status, Summary, Told, Verdict, Waiting, Wish,
};
use warpfall_protocol::{Lobby, Phase};
use warpfall_rules::{Action, Event, Player, Prompt, Remark, Seat, SeatSet, Side};

use super::curtain::Curtain;
use super::stream::{LogLine, Stream, Streams};
use crate::play::joining::Visit;
use crate::text::coach::Voice;
use crate::text::{self, Names};

/// A system that takes this must run only at the table.
#[derive(SystemParam)]
pub struct Sight<'w> {
    streams: Res<'w, Streams>,
    curtain: Res<'w, Curtain>,
    visit: Option<Res<'w, Visit>>,
}

/// The table.
impl Sight<'_> {
    fn stream(&self) -> &Stream {
        self.streams.of(self.viewer())
    }

    fn company(&self) -> &Company {
        &self.stream().table.company
    }

    fn status(&self) -> &Status {
        &self.stream().table.status
    }

    pub fn scene(&self) -> &Scene {
        &self.stream().table.scene
    }

    /// Any seat's own scene, once nothing is secret: in a replay, or when the game has ended.
    pub fn laid_open(&self, seat: Seat) -> Option<&Scene> {
        let in_replay = self.replay().map(|_| &self.streams.of(Some(seat)).table.scene);
        in_replay.or_else(|| self.summary()?.laid_open.get(seat.index()))
    }

    /// Whether anything may have changed since the asking system last ran.
    pub fn has_changed(&self) -> bool {
        self.streams.is_changed() || self.curtain.is_changed()
    }

    pub fn has_caught_up(&self) -> bool {
        self.status().has_caught_up
    }

    pub fn log(&self) -> impl DoubleEndedIterator<Item = &LogLine> {
        self.stream().log.iter().flatten()
    }

    fn latest(&self, is_wanted: impl Fn(&Event) -> bool) -> Option<&Told> {
        self.stream().table.story.iter().rfind(|told| is_wanted(&told.event))
    }

    /// The event that gave this challenge its outcome, if it has one.
    pub fn decision(&self) -> Option<&Told> {
        self.scene()
            .outcome()
            .and_then(|_| self.latest(|event| matches!(event, Event::Decided { .. })))
    }

    /// That of the last challenge, until the next is aimed.
    pub fn recap(&self) -> Option<&Recap> {
        self.latest(|event| matches!(event, Event::ChallengeEnded | Event::Aimed { .. }))?.recap()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.status().verdict.as_ref()
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.status().summary.as_ref()
    }

    /// How every seat stood after each challenge, once the match is over.
    pub fn standings(&self) -> impl Iterator<Item = &[Standing; Seat::ALL.len()]> {
        self.summary().into_iter().flat_map(|summary| &summary.standings)
    }

    pub fn is_over(&self) -> bool {
        self.summary().is_some()
    }
}

/// The players.
impl Sight<'_> {
    pub fn names(&self) -> Names<'_> {
        self.stream().names()
    }

    /// The seats that people play at this screen. A replay has none.
    pub fn people(&self) -> SeatSet {
        self.company().people
    }

    /// How the computer plays this seat, if it does.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.names().0.get(seat.index())
    }

    /// What the people could say now: answers first, for each seat.
    pub fn sayable(&self) -> &[Remark] {
        &self.status().sayable
    }

    /// Whether people at this screen keep secrets from each other.
    pub fn keeps_secrets(&self) -> bool {
        self.company().keeps_secrets
    }

    /// The seat whose secrets are drawn.
    pub fn viewer(&self) -> Option<Seat> {
        self.curtain.viewer(&self.streams)
    }

    /// Whether the others must look away.
    pub fn is_private(&self) -> bool {
        self.status().looking.is_some()
    }

    /// A hold is public. Any other wish is seen by its own seat alone.
    pub fn wish(&self, seat: Seat) -> Option<Wish> {
        let hold = self.status().holds.contains(seat).then_some(Wish::Anything);
        hold.or(self.status().wish.filter(|_| self.viewer() == Some(seat)))
    }
}

/// The question.
impl Sight<'_> {
    pub(super) fn waiting(&self) -> Option<Waiting> {
        self.status().waiting.filter(|_| !self.is_watching())
    }

    /// The person at this screen whom the table waits for.
    pub fn waiting_for(&self) -> Option<Seat> {
        Some(self.waiting()?.seat)
    }

    /// Everyone whom it is known to wait for, here or at another device.
    pub fn awaited(&self) -> SeatSet {
        self.status().awaited
    }

    /// The seat that must take the screen before play can go on.
    pub fn curtain(&self) -> Option<Seat> {
        Some(self.waiting().filter(|waiting| waiting.is_secret && self.viewer().is_none())?.seat)
    }

    /// The time in which anyone may break in.
    pub fn pause(&self) -> Option<Pause> {
        self.stream().table.pause
    }

    pub fn questioning(&self) -> Option<&Questioning> {
        self.status().questioning.as_ref().filter(|_| !self.is_watching())
    }

    /// The question, with only the answers that may be shown.
    pub fn prompt(&self) -> Option<Prompt> {
        Some(self.questioning()?.prompt.clone())
    }

    pub fn aside(&self) -> Option<&Aside> {
        self.status().aside.as_ref()
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.questioning()?.hint.as_ref()
    }

    pub fn coach_voice<'a>(&'a self, prompt: &'a Prompt, scene: &'a Scene) -> Voice<'a> {
        Voice { prompt, scene, names: self.names(), is_a_mission: self.mission().is_some() }
    }

    pub fn shortcuts(&self) -> &[Shortcut] {
        self.questioning().map_or(&[], |asked| &asked.shortcuts)
    }

    pub fn can_undo(&self) -> bool {
        self.questioning().is_some_and(|asked| asked.can_undo)
    }

    pub fn can_retract(&self, action: Action) -> bool {
        self.questioning().is_some_and(|asked| asked.retractable.contains(&action))
    }

    /// A side's guests, with those that its host is picking now.
    pub fn invited(&self, side: Side) -> SeatSet {
        self.questioning().map_or(self.scene().invited(side), |asked| asked.invited[side])
    }

    /// Whether the others must not learn that this answer can be given.
    pub fn is_secret(&self, action: Action) -> bool {
        self.is_private()
            && self.questioning().is_some_and(|asked| asked.secret_answers.contains(&action))
    }
}

/// A table on a server.
impl Sight<'_> {
    /// It goes on while this device looks at its own copy of the last game.
    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_deref()
    }

    /// Whether the match is the server's, and each person has a device.
    pub fn is_apart(&self) -> bool {
        self.company().is_apart
    }

    /// Whether this device has no seat in it.
    pub fn is_watching(&self) -> bool {
        self.is_apart() && self.people().is_empty()
    }

    /// Who sits where, while that is true of the match on the screen.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.visit()?.lobby().filter(|lobby| self.is_apart() && lobby.phase == Phase::Playing)
    }

    /// For a watcher: the question that a person is answering for all to see.
    pub fn overheard(&self) -> Option<&Questioning> {
        self.status().questioning.as_ref().filter(|_| self.is_watching())
    }

    /// What this device's seat could use, if it broke into the pause.
    pub fn usable(&self) -> &[Action] {
        if self.is_apart() { &self.status().usable } else { &[] }
    }

    /// Whether its seat has chosen, and others are still choosing.
    pub fn has_answered_ahead(&self) -> bool {
        !self.status().answers_ahead.is_empty()
    }
}

/// Lessons, replays, missions and the daily game.
impl Sight<'_> {
    pub fn lesson(&self) -> Option<&'static Lesson> {
        text::library().lesson(self.company().lesson.as_deref())
    }

    pub fn tip(&self) -> Option<&'static LessonTip> {
        self.lesson()?.tips.get(self.status().tips.showing?)
    }

    /// Whether the table stands still until the tip is read.
    pub fn tip_is_waiting(&self) -> bool {
        self.status().tips.is_waiting
    }

    /// The occasions of the lesson's tips that have not come up.
    pub fn unseen_tips(&self) -> Vec<&'static str> {
        let occasion = |&place: &usize| Some(self.lesson()?.tips.get(place)?.on.as_str());
        self.status().tips.unseen.iter().filter_map(occasion).collect()
    }

    pub fn replay(&self) -> Option<ReplayStatus> {
        self.status().replay
    }

    pub fn mission(&self) -> Option<&'static Mission> {
        text::library().mission(self.company().mission.as_deref())
    }

    /// What the mission's goal and feats count, as far as the table has shown.
    pub fn tally(&self) -> Option<&Tally> {
        self.status().tally.as_ref()
    }

    /// The costly decision at which this replay was opened, or from which this match is another try.
    pub fn lapse(&self) -> Option<&Lapse> {
        self.status().lapse.as_deref()
    }

    /// The day whose daily game this is.
    pub fn daily(&self) -> Option<NaiveDate> {
        self.company().daily
    }
}
