//! The log, and the figures for the end screen.

use bevy::prelude::*;
use warpfall_rules::{
    Card, Cause, Event, Outcome, Reckoning, Seat, SeatSet, Side, Snapshot, View, ZoneSet,
};

use super::current::Jumped;
use super::playback::{Reached, all_snapshots};
use super::rounds::{Round, RoundStep};
use super::{Match, exists_at_table};
use crate::text::{self, Names};

pub fn plugin(app: &mut App) {
    exists_at_table::<Story>(app);
    app.add_systems(Round, write_story.in_set(RoundStep::Record));
}

/// Things in the order in which they happened, each with the decision that led to it, so that an
/// undo leaves none behind.
pub(super) struct Chronicle<T>(Vec<(usize, T)>);

impl<T> Default for Chronicle<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Chronicle<T> {
    fn add(&mut self, decision: usize, entries: impl IntoIterator<Item = T>) {
        self.0.extend(entries.into_iter().map(|entry| (decision, entry)));
    }

    fn go_back_to(&mut self, decisions: usize) {
        self.0.retain(|(decision, _)| *decision < decisions);
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.0.iter().map(|(_, entry)| entry)
    }
}

pub(super) struct Line {
    seat: Option<Seat>,
    is_heading: bool,
    /// What everyone may read.
    public: String,
    /// What these seats read in its place.
    secret: Option<(SeatSet, String)>,
}

/// A line of the log, as one reader has it.
#[derive(Clone, Copy)]
pub struct LogLine<'a> {
    /// Whom it is about.
    pub seat: Option<Seat>,
    /// It begins a challenge.
    pub is_heading: bool,
    pub text: &'a str,
}

impl Line {
    pub fn read_by(&self, viewer: Option<Seat>) -> Option<LogLine<'_>> {
        let secret = self
            .secret
            .as_ref()
            .filter(|(readers, _)| viewer.is_some_and(|seat| readers.contains(seat)));
        let text = secret.map_or(&self.public, |(_, text)| text);
        (!text.is_empty()).then_some(LogLine { seat: self.seat, is_heading: self.is_heading, text })
    }
}

/// How one seat stood after a challenge.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub foreign_bases: u8,
    pub lost_tokens: u8,
}

/// The arithmetic as it stood when a challenge was decided. Once the losers have left, the sums
/// would no longer add up.
#[derive(Clone)]
pub struct Verdict {
    pub reckoning: Reckoning,
    pub cards: [Card; 2],
}

/// Something for the end screen to tell of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    /// With the number of tokens.
    Dump(usize),
    Slide(usize),
    WinningTotal(i32, Seat),
    Deal,
    Nova,
}

#[derive(Resource)]
pub(super) struct Story {
    pub lines: Chronicle<Line>,
    pub standings: Chronicle<[Standing; Seat::ALL.len()]>,
    pub feats: Chronicle<Feat>,
    /// Each verdict, and `None` where it ceased to hold.
    verdicts: Chronicle<Option<Verdict>>,
}

impl FromWorld for Story {
    fn from_world(world: &mut World) -> Self {
        Self::of(world.resource::<Match>())
    }
}

impl Story {
    fn of(current: &Match) -> Self {
        let mut story =
            Self { lines: default(), standings: default(), feats: default(), verdicts: default() };
        let end = current.bookmark();
        for reached in
            all_snapshots(current).take_while(|reached| end.is_none_or(|end| reached.at < end))
        {
            story.record(&reached, Names(&current.save().players));
        }
        story
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdicts.iter().next_back()?.as_ref()
    }

    fn record(&mut self, reached: &Reached, names: Names) {
        let (Snapshot { event, game }, decision) = (&reached.snapshot, reached.at.decision);
        let view = game.public_view();
        self.lines.add(decision, line(event, reached.comment.as_deref(), view, names));
        self.feats.add(decision, feat(event, view));
        match event {
            Event::Decided { .. } if self.verdict().is_none() => {
                self.verdicts.add(decision, [verdict(view)])
            }
            Event::CardsRevealed { .. } | Event::ChallengeStarted { .. } => {
                self.verdicts.add(decision, [None])
            }
            Event::ChallengeEnded => {
                let standing = |seat| Standing {
                    foreign_bases: view.foreign_bases(seat) as u8,
                    lost_tokens: view.count_in(seat, ZoneSet::LOST),
                };
                self.standings.add(decision, [Seat::ALL.map(standing)]);
                self.verdicts.add(decision, [None]);
            }
            _ => {}
        }
    }
}

fn verdict(view: View) -> Option<Verdict> {
    let [offense, defense] = Side::ALL.map(|side| view.card(side).card());
    Some(Verdict { reckoning: view.reckoning(), cards: [offense?, defense?] })
}

fn feat(event: &Event, view: View) -> Option<Feat> {
    Some(match *event {
        Event::Decided { outcome: Outcome::Won(side), totals } => {
            Feat::WinningTotal(totals?[side], view.main(side)?)
        }
        Event::Decided { outcome: Outcome::Dealt, .. } => Feat::Deal,
        Event::TokensMoved { cause: Cause::Dump, ref moves } => Feat::Dump(moves.len()),
        Event::TokensMoved { cause: Cause::Slide, ref moves } => Feat::Slide(moves.len()),
        Event::NovaRevealed { .. } => Feat::Nova,
        _ => return None,
    })
}

fn line(event: &Event, comment: Option<&str>, view: View, names: Names) -> Option<Line> {
    let redacted = event.seen_by(None);
    let sees_more = |seat| {
        redacted.as_ref() != Some(event) && event.seen_by(Some(seat)).as_ref() == Some(event)
    };
    let witnesses = view.seats().filter(sees_more);
    let (seat, mut public) =
        redacted.as_ref().and_then(|event| text::told(event, view, names)).unwrap_or_default();
    let whole = witnesses.any().then(|| text::told(event, view, names)).flatten();
    let secret = whole.filter(|(_, whole)| *whole != public).map(|(_, whole)| (witnesses, whole));
    public.extend(comment.map(|comment| format!(" “{comment}”")));
    let is_heading = matches!(event, Event::ChallengeStarted { .. });
    (!public.is_empty() || secret.is_some()).then_some(Line { seat, is_heading, public, secret })
}

fn write_story(
    mut story: ResMut<Story>,
    mut jumps: MessageReader<Jumped>,
    mut reached: MessageReader<Reached>,
    current: Res<Match>,
) {
    match jumps.read().last() {
        Some(Jumped::InReplay) => *story = Story::of(&current),
        Some(Jumped::Back { .. }) => {
            story.lines.go_back_to(current.decisions());
            story.standings.go_back_to(current.decisions());
            story.feats.go_back_to(current.decisions());
            story.verdicts.go_back_to(current.decisions());
        }
        None => {}
    }
    for reached in reached.read() {
        story.record(reached, Names(&current.save().players));
    }
}

/// Every line of the log, with its secret reading in brackets. For tests.
pub fn whole_log(world: &World) -> Vec<String> {
    let written = |line: &Line| match &line.secret {
        Some((_, secret)) => format!("{} [{secret}]", line.public),
        None => line.public.clone(),
    };
    world.resource::<Story>().lines.iter().map(written).collect()
}
