//! What the engine knows of an alien: three abilities, and a few facts.

use crate::content::{Ability, Effect};
use crate::model::{Alien, AlienSet, Seat};
use crate::state::Game;

/// Moves what an alien has built up from its old holder to its new one.
type HandOver = fn(&mut Game, Seat, Seat);

pub(crate) struct Definition {
    pub power: Ability,
    pub wild_flare: Ability,
    pub super_flare: Ability,
    has_lasting_state: bool,
    pub changes_hands: bool,
    /// It sees every hand and every Nova.
    pub sees_all: bool,
    /// It can play cards from a second hand.
    pub keeps_hoard: bool,
    /// A defense that needs a new hand draws it before this power is offered.
    pub waits_for_new_hands: bool,
    conflicts: &'static [Alien],
    pub hand_over: Option<HandOver>,
    /// What takes the place of its set-up when a Nova picks it.
    pub when_picked: Option<Effect>,
}

impl Definition {
    pub const fn new(power: Ability, wild_flare: Ability, super_flare: Ability) -> Self {
        Self {
            power,
            wild_flare,
            super_flare,
            has_lasting_state: false,
            changes_hands: true,
            sees_all: false,
            conflicts: &[],
            keeps_hoard: false,
            waits_for_new_hands: false,
            hand_over: None,
            when_picked: None,
        }
    }

    /// It needs set-up or builds something up, so that other aliens can't copy it.
    pub const fn with_lasting_state(self) -> Self {
        Self { has_lasting_state: true, ..self }
    }

    pub const fn never_changing_hands(self) -> Self {
        Self { changes_hands: false, ..self }
    }

    pub const fn seeing_all(self) -> Self {
        Self { sees_all: true, ..self }
    }

    pub const fn keeping_a_hoard(self) -> Self {
        Self { keeps_hoard: true, ..self }
    }

    pub const fn waiting_for_new_hands(self) -> Self {
        Self { waits_for_new_hands: true, ..self }
    }

    pub const fn when_picked_by_a_nova(self, effect: Effect) -> Self {
        Self { when_picked: Some(effect), ..self }
    }

    /// One player can't have both. One alien of a pair names the other.
    pub const fn conflicting(self, conflicts: &'static [Alien]) -> Self {
        Self { conflicts, ..self }
    }

    pub const fn handing_over(self, hand_over: HandOver) -> Self {
        Self { hand_over: Some(hand_over), ..self }
    }
}

static CONFLICTS: [AlienSet; Alien::ALL.len()] = {
    let (mut table, mut row) = ([AlienSet::EMPTY; Alien::ALL.len()], 0);
    while row < table.len() {
        let mut others = Alien::ALL[row].definition().conflicts;
        while let [other, rest @ ..] = others {
            table[row] = table[row].with(*other);
            table[other.index()] = table[other.index()].with(Alien::ALL[row]);
            others = rest;
        }
        row += 1;
    }
    table
};

impl AlienSet {
    /// The powers that conflict with any of these.
    pub(crate) fn conflicts(self) -> AlienSet {
        self.iter().map(Alien::conflicts).fold(AlienSet::EMPTY, AlienSet::union)
    }
}

impl Alien {
    /// Whether it needs game set-up or lasting state, so that other aliens can't copy or become it.
    pub fn needs_setup(self) -> bool {
        self.definition().has_lasting_state
    }

    /// The powers that one player can't have beside this one.
    pub fn conflicts(self) -> AlienSet {
        CONFLICTS[self.index()]
    }
}
