//! One seat's aliens, and what its powers keep.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::model::{Alien, AlienSet, Lasting};

const MOST_ALIENS: usize = 2;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Holdings", into = "Holdings")]
pub(crate) struct HeldAliens {
    holdings: Holdings,
    /// Follows from the holdings. Every window asks for it.
    with_forms: AlienSet,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Holdings {
    aliens: ArrayVec<Alien, MOST_ALIENS>,
    /// An alien's own goes along when it changes hands. What a Nova's pick built up stays (N11).
    lasting: BTreeMap<Alien, Lasting>,
}

impl From<Holdings> for HeldAliens {
    fn from(holdings: Holdings) -> Self {
        let mut held = Self { holdings, with_forms: AlienSet::EMPTY };
        held.review();
        held
    }
}

impl From<HeldAliens> for Holdings {
    fn from(held: HeldAliens) -> Self {
        held.holdings
    }
}

impl HeldAliens {
    fn review(&mut self) {
        let forms = self.dealt().iter().filter_map(|alien| self.form_of(alien));
        self.with_forms = self.dealt() | forms.collect();
    }

    pub fn first(&self) -> Option<Alien> {
        self.holdings.aliens.first().copied()
    }

    /// Without any form that one has taken on.
    pub fn dealt(&self) -> AlienSet {
        self.holdings.aliens.iter().copied().collect()
    }

    pub fn aliens(&self) -> AlienSet {
        self.with_forms
    }

    /// The power that one of these aliens has taken on.
    pub fn form_of(&self, alien: Alien) -> Option<Alien> {
        self.lasting(alien)?.form().filter(|_| self.holdings.aliens.contains(&alien))
    }

    /// The powers that these aliens have set aside for themselves.
    pub fn reserved_forms(&self) -> AlienSet {
        let forms = |(_, lasting)| {
            if let Lasting::Forms { order, .. } = lasting { Some(order) } else { None }
        };
        self.all_lasting().filter_map(forms).flatten().collect()
    }

    /// What a power has built up, whether it is the seat's own or a Nova's pick.
    pub fn lasting(&self, power: Alien) -> Option<Lasting> {
        self.holdings.lasting.get(&power).copied()
    }

    pub fn all_lasting(&self) -> impl Iterator<Item = (Alien, Lasting)> {
        self.holdings.lasting.iter().map(|(&power, &lasting)| (power, lasting))
    }

    pub fn remember(&mut self, power: Alien, lasting: Lasting) {
        self.holdings.lasting.insert(power, lasting);
        self.review();
    }

    /// Adds a first alien, or a second.
    pub fn take(&mut self, alien: Alien) {
        // Only a file that was tampered with offers a third.
        _ = self.holdings.aliens.try_push(alien);
        self.review();
    }

    /// The first alien leaves, with what it has built up.
    pub fn replace_first(&mut self, alien: Alien) {
        if let Some(first) = self.holdings.aliens.first_mut() {
            self.holdings.lasting.remove(&std::mem::replace(first, alien));
            self.review();
        }
    }

    /// Takes the aliens out, with what they have built up.
    pub fn give_up(&mut self) -> HeldAliens {
        let aliens = self.holdings.aliens.take();
        let lasting = self.holdings.lasting.extract_if(.., |power, _| aliens.contains(power));
        let given = Holdings { lasting: lasting.collect(), aliens };
        self.review();
        given.into()
    }

    /// In place of those that were given up.
    pub fn receive(&mut self, given: HeldAliens) {
        self.holdings.lasting.retain(|power, _| !given.holdings.aliens.contains(power));
        self.holdings.aliens = given.holdings.aliens;
        self.holdings.lasting.extend(given.holdings.lasting);
        self.review();
    }
}
