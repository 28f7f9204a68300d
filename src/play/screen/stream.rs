//! What the updates of each viewer add up to.

use bevy::prelude::*;
use warpfall_host::{Company, Pause, ReplayGap, Scene, Status, Told, Update, Viewer, WholeTable};
use warpfall_rules::{Event, Seat};

use crate::text::{self, Names};

/// A shared screen has the public's and its people's, and shows one at a time.
#[derive(Resource)]
pub struct Streams {
    /// The public's, or on a seat's own screen that seat's.
    pub first: Stream,
    pub others: Vec<Stream>,
}

pub struct Stream {
    pub viewer: Viewer,
    pub company: Company,
    pub scene: Scene,
    pub status: Status,
    pub pause: Option<Pause>,
    /// An entry for each event, so that the host can say how many still stand.
    pub log: Vec<Option<LogLine>>,
    /// What has come in this frame, and is still to be shown.
    pub news: Vec<Told>,
    pub gaps: Vec<ReplayGap>,
}

pub struct LogLine {
    /// Whom it is about.
    pub seat: Option<Seat>,
    /// It begins a challenge.
    pub is_heading: bool,
    pub text: String,
}

impl Streams {
    pub fn of(&self, seat: Option<Seat>) -> &Stream {
        self.others.iter().find(|stream| stream.viewer == seat.into()).unwrap_or(&self.first)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Stream> {
        std::iter::once(&mut self.first).chain(&mut self.others)
    }
}

impl Stream {
    pub fn new(
        viewer: Viewer,
        WholeTable { company, story, scene, status, pause }: WholeTable,
    ) -> Self {
        let mut stream = Self {
            viewer,
            company,
            scene,
            status,
            pause,
            log: Vec::new(),
            news: Vec::new(),
            gaps: Vec::new(),
        };
        stream.write_down(&story);
        stream
    }

    pub fn take_in(&mut self, update: Update) {
        match update {
            Update::Table(table) => *self = Self::new(self.viewer, *table),
            Update::Event(told) => {
                self.write_down(std::slice::from_ref(&told));
                self.news.push(told);
            }
            Update::Story { kept, added } => {
                self.log.truncate(kept);
                self.write_down(&added);
            }
            Update::Scene(scene) => self.scene = *scene,
            Update::Status(status) => self.status = *status,
            Update::Pause(pause) => self.pause = pause,
            Update::Gap(gap) => self.gaps.push(gap),
        }
    }

    pub fn names(&self) -> Names<'_> {
        Names(&self.company.players)
    }

    fn write_down(&mut self, story: &[Told]) {
        for told in story {
            let is_heading = matches!(told.event, Event::ChallengeStarted { .. });
            let line = text::log_line(told, self.names());
            self.log.push(line.map(|(seat, text)| LogLine { seat, is_heading, text }));
        }
    }
}
