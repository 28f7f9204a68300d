//! All that the table has shown.

use warpfall_rules::{Cause, Event, Outcome, Seat, Side, View, ZoneSet};

use super::steps::Step;
use crate::messages::{Feat, Sides, Standing, Told, Verdict};

#[derive(PartialEq)]
struct Entry {
    /// The decision that led to it, so that an undo leaves nothing behind.
    decision: usize,
    /// With its secrets.
    told: Told,
    note: Option<Note>,
}

/// What only the position at an event could tell.
#[derive(PartialEq)]
enum Note {
    Verdict(Box<Verdict>),
    Standings([Standing; Seat::ALL.len()]),
}

#[derive(Default)]
pub struct Story {
    entries: Vec<Entry>,
    /// For each time that it was rewritten, how many entries were left standing.
    cuts: Vec<usize>,
}

impl Story {
    pub fn record(&mut self, step: &Step) {
        self.entries.extend(Entry::of(step));
    }

    pub fn go_back_to(&mut self, decisions: usize) {
        self.cut(self.entries.partition_point(|entry| entry.decision < decisions));
    }

    pub fn rewrite(&mut self, steps: impl Iterator<Item = Step>) {
        let mut entries: Vec<_> = steps.filter_map(|step| Entry::of(&step)).collect();
        let kept = self.entries.iter().zip(&entries).take_while(|(old, new)| old == new).count();
        self.cut(kept);
        self.entries.extend(entries.drain(kept..));
    }

    fn cut(&mut self, kept: usize) {
        self.entries.truncate(kept);
        self.cuts.push(kept);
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

impl Entry {
    /// A window is no part of the story.
    fn of(step: &Step) -> Option<Self> {
        let (event, view) = (&step.snapshot.event, step.snapshot.game.public_view());
        step.window().is_none().then(|| Self {
            decision: step.at.decision,
            told: Told { event: event.clone(), sides: Sides::of(view), comment: step.comment },
            note: note(event, view),
        })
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
