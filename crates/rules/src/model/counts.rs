//! How often things happen, counted without keeping the events.

use crate::model::{Alien, Event, Source};

/// How often each event happened, and each power and Flare was used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Counts {
    events: [u64; Event::KINDS.len()],
    powers: [u64; Alien::ALL.len()],
    flares: [u64; Alien::ALL.len()],
}

impl Default for Counts {
    fn default() -> Self {
        Self { events: [0; _], powers: [0; _], flares: [0; _] }
    }
}

impl Counts {
    #[inline(always)]
    pub(crate) fn note(&mut self, event: &Event) {
        self.events[event.kind()] += 1;
        match *event {
            Event::Used { source: Source::Power(alien), .. } => self.powers[alien.index()] += 1,
            Event::Used { source: Source::Wild(alien) | Source::Super(alien), .. } => {
                self.flares[alien.index()] += 1
            }
            _ => {}
        }
    }

    /// Adds another game's counts to these.
    pub fn add(&mut self, other: &Counts) {
        let mine = self.events.iter_mut().chain(&mut self.powers).chain(&mut self.flares);
        mine.zip(other.events.iter().chain(&other.powers).chain(&other.flares))
            .for_each(|(sum, count)| *sum += count);
    }

    /// In the order of [`Event::KINDS`].
    pub fn events(&self) -> &[u64] {
        &self.events
    }

    /// In the order of [`Alien::ALL`].
    pub fn powers(&self) -> &[u64] {
        &self.powers
    }

    /// In the order of [`Alien::ALL`].
    pub fn flares(&self) -> &[u64] {
        &self.flares
    }
}
