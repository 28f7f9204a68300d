//! All that the table has shown.

use warpfall_campaign::Tally;
use warpfall_rules::{Cause, Event, Outcome, Seat, Side, View, ZoneSet};

use super::bases::Bases;
use super::steps::Step;
use super::voices::Voices;
use crate::messages::{Feat, Sides, Standing, Told, Verdict};
use crate::record::Match;

#[derive(PartialEq)]
struct Entry {
    /// The decision that led to it, so that an undo leaves nothing behind.
    decision: usize,
    /// With its secrets.
    told: Told,
    note: Option<Note>,
    /// As they stand after it.
    bases: Bases,
    tally: Option<Box<Tally>>,
}

/// What only the position at an event could tell.
#[derive(PartialEq)]
enum Note {
    Verdict(Box<Verdict>),
    Standings([Standing; Seat::ALL.len()]),
}

pub struct Story {
    voices: Voices,
    first_bases: Bases,
    /// In a mission.
    first_tally: Option<Tally>,
    entries: Vec<Entry>,
    /// For each time that it was rewritten, how many entries were left standing.
    cuts: Vec<usize>,
}

impl Story {
    pub fn at_the_start_of(current: &Match) -> Self {
        let first_bases = Bases::of(current.save().start().public_view());
        let first_tally = current.attempt().map(|attempt| *attempt.anew().tally());
        Self {
            voices: Voices::of(current),
            first_bases,
            first_tally,
            entries: Vec::new(),
            cuts: Vec::new(),
        }
    }

    /// Returns what was told. A window is no part of the story.
    pub fn record(&mut self, step: &Step) -> Option<&Told> {
        if step.window().is_some() {
            return None;
        }
        let (event, view) = (&step.snapshot.event, step.snapshot.game.public_view());
        let mut bases = self.entries.last().map_or(self.first_bases, |last| last.bases);
        let mut told = Told {
            event: event.clone(),
            sides: Sides::of(view),
            comment: None,
            bases: bases.follow(event, view, self.entries.iter().rev().map(|entry| &entry.told)),
        };
        let earlier = self.entries.iter().map(|entry| &entry.told);
        told.comment = self.voices.comment_on(&told, step.reason, view, earlier);
        let mut tally = self.tally();
        tally.iter_mut().for_each(|tally| tally.note(event, view));
        self.entries.push(Entry {
            tally: tally.map(Box::new),
            decision: step.at.decision,
            told,
            note: note(event, view),
            bases,
        });
        self.entries.last().map(|entry| &entry.told)
    }

    pub fn go_back_to(&mut self, decisions: usize) {
        let kept = self.entries.partition_point(|entry| entry.decision < decisions);
        self.entries.truncate(kept);
        self.cuts.push(kept);
    }

    pub fn rewrite(&mut self, steps: impl Iterator<Item = Step>) {
        let old = std::mem::take(&mut self.entries);
        steps.for_each(|step| _ = self.record(&step));
        self.cuts.push(old.iter().zip(&self.entries).take_while(|(old, new)| old == new).count());
    }

    pub fn tally(&self) -> Option<Tally> {
        self.entries.last().map_or(self.first_tally, |last| last.tally.as_deref().copied())
    }

    pub fn cuts(&self) -> &[usize] {
        &self.cuts
    }

    pub fn told(&self) -> impl ExactSizeIterator<Item = &Told> {
        self.entries.iter().map(|entry| &entry.told)
    }

    /// The first since the cards last changed, until the challenge ends.
    pub fn verdict(&self) -> Option<&Verdict> {
        let still_holds = |entry: &&Entry| {
            use Event::*;
            !matches!(
                entry.told.event,
                CardsRevealed { .. } | ChallengeStarted { .. } | ChallengeEnded
            )
        };
        let notes = self
            .entries
            .iter()
            .rev()
            .take_while(still_holds)
            .filter_map(|entry| entry.note.as_ref());
        notes
            .filter_map(
                |note| if let Note::Verdict(verdict) = note { Some(&**verdict) } else { None },
            )
            .last()
    }

    pub fn standings(&self) -> impl Iterator<Item = [Standing; Seat::ALL.len()]> {
        let notes = self.entries.iter().filter_map(|entry| entry.note.as_ref());
        notes.filter_map(|note| {
            if let Note::Standings(standings) = note { Some(*standings) } else { None }
        })
    }

    pub fn feats(&self) -> impl Iterator<Item = Feat> {
        self.told().filter_map(feat)
    }
}

fn note(event: &Event, view: View) -> Option<Note> {
    let standing = |seat| Standing {
        foreign_bases: view.foreign_bases(seat) as u8,
        lost_tokens: view.count_in(seat, ZoneSet::LOST),
    };
    match event {
        Event::Decided { .. } => {
            let [offense, defense] = Side::ALL.map(|side| view.card(side).card());
            let cards = [offense?, defense?];
            Some(Note::Verdict(Box::new(Verdict { reckoning: view.reckoning(), cards })))
        }
        Event::ChallengeEnded => Some(Note::Standings(Seat::ALL.map(standing))),
        _ => None,
    }
}

fn feat(told: &Told) -> Option<Feat> {
    Some(match told.event {
        Event::Decided { outcome: Outcome::Won(side), totals } => {
            Feat::WinningTotal(totals?[side], told.sides.main(side)?)
        }
        Event::Decided { outcome: Outcome::Dealt, .. } => Feat::Deal,
        Event::TokensMoved { cause: Cause::Dump, ref moves } => Feat::Dump(moves.len()),
        Event::TokensMoved { cause: Cause::Slide, ref moves } => Feat::Slide(moves.len()),
        Event::NovaRevealed { .. } => Feat::Nova,
        _ => return None,
    })
}
