//! What the updates of each viewer add up to.

use bevy::prelude::*;
use warpfall_host::{ReplayGap, Told, Update, Viewer, WholeTable};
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
    pub table: WholeTable,
    /// An entry for each event, so that the host can say how many still stand.
    pub log: Vec<Vec<LogLine>>,
    /// What has come in this frame, and is still to be shown.
    pub news: Vec<Told>,
    pub gaps: Vec<ReplayGap>,
}

pub struct LogLine {
    /// Whom it is about.
    pub seat: Option<Seat>,
    /// It begins a challenge.
    pub is_heading: bool,
    /// To whom the promise was made, if it tells of a broken one.
    pub betrayed: Option<Seat>,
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
    pub fn new(viewer: Viewer, table: WholeTable) -> Self {
        let log = log_of(&table.story, Names(&table.company.players));
        Self { viewer, table, log, news: Vec::new(), gaps: Vec::new() }
    }

    pub fn take_in(&mut self, update: Update) {
        match &update {
            Update::Table(table) => self.log = log_of(&table.story, Names(&table.company.players)),
            Update::Event(told) => {
                self.log.extend(log_of(std::slice::from_ref(told), self.names()));
                self.news.push(told.clone());
            }
            Update::Story { kept, added } => {
                self.log.truncate(*kept);
                self.log.extend(log_of(added, self.names()));
            }
            Update::Gap(gap) => self.gaps.push(*gap),
            Update::Scene(_) | Update::Status(_) | Update::Pause(_) => {}
        }
        self.table.take_in(update);
    }

    pub fn names(&self) -> Names<'_> {
        Names(&self.table.company.players)
    }
}

fn log_of(story: &[Told], names: Names) -> Vec<Vec<LogLine>> {
    let lines = |told: &Told| {
        let is_heading = matches!(told.event, Event::ChallengeStarted { .. });
        let betrayed = told.betrayed();
        let lines =
            text::log_line(told, names).into_iter().chain(text::lines_that_follow(told, names));
        lines.map(|(seat, text)| LogLine { seat, is_heading, betrayed, text }).collect()
    };
    story.iter().map(lines).collect()
}
