//! The log, and the figures for the end screen.

use warpfall_rules::{
    Card, Cause, Event, Frame, Outcome, Reckoning, Save, Seat, SeatSet, Side, ZoneSet,
};

use crate::words::{self, Names};

pub struct Line {
    pub seat: Option<Seat>,
    pub heading: bool,
    /// What everyone may read.
    pub text: String,
    /// What these seats read in its place.
    pub secret: Option<(SeatSet, String)>,
}

#[derive(Default)]
pub struct Story {
    pub lines: Vec<Line>,
    /// After each challenge, every seat's foreign bases and lost tokens.
    pub standings: Vec<[(u8, u8); 6]>,
    /// The arithmetic as it stood when this challenge was decided.
    pub verdict: Option<(Reckoning, [Card; 2])>,
    /// The size of each dump and slide, the winning totals, and so on.
    pub feats: Vec<Feat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    Dump(usize),
    Slide(usize),
    Total(i32, Seat),
    Deal,
    Nova,
}

pub(super) struct Length(usize, usize);

impl Story {
    /// A corrected rule may stop an old game's replay; its log then ends early.
    pub(super) fn of(save: &Save) -> Self {
        let (mut story, mut game) = (Self::default(), save.start.clone());
        for frame in save.actions.iter().map_while(|&action| game.film(action).ok()).flatten() {
            story.record(&frame, None, Names(&save.players));
        }
        story
    }

    pub(super) fn length(&self) -> Length {
        Length(self.lines.len(), self.feats.len())
    }

    pub(super) fn truncate(&mut self, length: Length) {
        self.lines.truncate(length.0);
        self.feats.truncate(length.1);
    }

    pub(super) fn record(
        &mut self,
        Frame { event, game }: &Frame,
        remark: Option<&str>,
        names: Names,
    ) {
        let view = game.public_view();
        match *event {
            Event::ChallengeEnded => {
                self.standings.push(Seat::ALL.map(|seat| {
                    (view.foreign_bases(seat) as u8, view.count_in(seat, ZoneSet::LOST))
                }));
                self.verdict = None;
            }
            Event::Decided { outcome, totals } => {
                if let (None, [Some(offense), Some(defense)]) =
                    (&self.verdict, Side::ALL.map(|side| view.card(side).card()))
                {
                    self.verdict = Some((view.reckoning(), [offense, defense]));
                }
                match (outcome, totals) {
                    (Outcome::Won(side), Some(totals)) => self
                        .feats
                        .extend(view.main(side).map(|seat| Feat::Total(totals[side], seat))),
                    (Outcome::Dealt, _) => self.feats.push(Feat::Deal),
                    _ => {}
                }
            }
            Event::TokensMoved { cause: Cause::Dump, ref moves } => {
                self.feats.push(Feat::Dump(moves.len()))
            }
            Event::TokensMoved { cause: Cause::Slide, ref moves } => {
                self.feats.push(Feat::Slide(moves.len()))
            }
            Event::NovaRevealed { .. } => self.feats.push(Feat::Nova),
            _ => {}
        }
        let public = event.seen_by(None);
        let witnesses = view.seats().filter(|seat| {
            public.as_ref() != Some(event) && event.seen_by(Some(seat)).as_ref() == Some(event)
        });
        let (seat, mut text) =
            public.and_then(|event| words::told(&event, view, names)).unwrap_or_default();
        let secret = words::told(event, view, names)
            .filter(|told| witnesses.any() && told.1 != text)
            .map(|told| (witnesses, told.1));
        text.extend(remark.map(|remark| format!(" “{remark}”")));
        if !text.is_empty() || secret.is_some() {
            self.lines.push(Line {
                seat,
                heading: matches!(event, Event::ChallengeStarted { .. }),
                text,
                secret,
            });
        }
    }
}
