//! What the engine knows of an alien: three abilities, and a few facts.

use crate::content::{Ability, Effect, Handle, Position};
use crate::model::{Alien, AlienSet, Dice, Expansion, Lasting, Seat};

/// Moves an alien's pieces from its old holder to its new one.
type HandOver = fn(&mut Handle, Seat, Seat);
/// Clears away the pieces of an alien that this seat loses for good.
type ClearUp = fn(&mut Handle, Seat);

/// Who sees what an alien remembers.
#[derive(Clone, Copy)]
pub(crate) enum Shown {
    ToEveryone,
    ToItsPlayer {
        /// What another player, or an onlooker, knows of it.
        glimpse: fn(Lasting, Option<Seat>) -> Option<Lasting>,
        /// What it might be, for all that such a viewer knows.
        guess: fn(Position, Hearsay, &mut Dice) -> Lasting,
    },
}

/// All that a guess at an alien's secret may rest on.
#[derive(Clone, Copy)]
pub(crate) struct Hearsay {
    pub owner: Seat,
    pub viewer: Option<Seat>,
    pub glimpse: Option<Lasting>,
}

pub(crate) struct Definition {
    pub power: Ability,
    pub wild_flare: Ability,
    pub super_flare: Ability,
    conflicts: &'static [Alien],
    idle_beside: &'static [Alien],
    has_pieces: bool,
    needs: Option<Expansion>,
    pub lasting: Option<Shown>,
    pub changes_hands: bool,
    pub picks_its_first_hand: bool,
    pub hand_over: Option<HandOver>,
    pub when_replaced: Option<ClearUp>,
    /// What takes the place of its set-up when a Nova picks it.
    pub when_picked: Option<Effect>,
}

impl Definition {
    pub const fn new(power: Ability, wild_flare: Ability, super_flare: Ability) -> Self {
        Self {
            power,
            wild_flare,
            super_flare,
            conflicts: &[],
            idle_beside: &[],
            has_pieces: false,
            needs: None,
            lasting: None,
            changes_hands: true,
            picks_its_first_hand: false,
            hand_over: None,
            when_replaced: None,
            when_picked: None,
        }
    }

    /// One player can't have both. One alien of a pair names the other.
    pub const fn conflicting(self, conflicts: &'static [Alien]) -> Self {
        Self { conflicts, ..self }
    }

    /// Its power could never act beside one of these, so they are not dealt as a pair.
    pub const fn idle_beside(self, idle_beside: &'static [Alien]) -> Self {
        Self { idle_beside, ..self }
    }

    /// It is dealt, and picked by a Nova, only in a game that begins with this expansion.
    pub const fn needing(self, expansion: Expansion) -> Self {
        Self { needs: Some(expansion), ..self }
    }

    /// It has tokens or cards on the table that only its power explains.
    pub const fn with_pieces_of_its_own(self) -> Self {
        Self { has_pieces: true, ..self }
    }

    /// It keeps a [`Lasting`] from one challenge to the next.
    pub const fn remembering(self, shown: Shown) -> Self {
        Self { lasting: Some(shown), ..self }
    }

    /// Before any hand is dealt, its power is run at the moment of a new hand.
    pub const fn picking_its_first_hand(self) -> Self {
        Self { picks_its_first_hand: true, has_pieces: true, ..self }
    }

    pub const fn never_changing_hands(self) -> Self {
        Self { changes_hands: false, ..self }
    }

    pub const fn handing_over(self, hand_over: HandOver) -> Self {
        Self { hand_over: Some(hand_over), ..self }
    }

    pub const fn when_replaced(self, clear_up: ClearUp) -> Self {
        Self { when_replaced: Some(clear_up), ..self }
    }

    pub const fn when_picked_by_a_nova(self, effect: Effect) -> Self {
        Self { when_picked: Some(effect), ..self }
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

/// The aliens whose definitions pass a test, as a constant.
macro_rules! aliens_where {
    ($definition:ident => $test:expr) => {{
        let (mut found, mut aliens) = (AlienSet::EMPTY, Alien::ALL.as_slice());
        while let [alien, rest @ ..] = aliens {
            let $definition = alien.definition();
            found = found.union(AlienSet::of_if(*alien, $test));
            aliens = rest;
        }
        found
    }};
}

impl AlienSet {
    /// Those that need an expansion.
    pub(crate) const WITH_NEEDS: Self = aliens_where!(alien => alien.needs.is_some());
    pub(crate) const MANDATORY: Self = aliens_where!(alien => alien.power.mandatory);
    pub(crate) const PINNING: Self = aliens_where!(alien => alien.power.pin_rule.is_some());
    pub(crate) const DISGUISING: Self = aliens_where!(alien => alien.power.disguises_edicts);
    pub(crate) const NEEDING_NO_HAND: Self = aliens_where!(alien => alien.power.needs_no_hand);

    /// The powers that conflict with any of these.
    pub(crate) fn conflicts(self) -> AlienSet {
        self.iter().map(Alien::conflicts).fold(AlienSet::EMPTY, AlienSet::union)
    }
}

impl Alien {
    /// The expansion without which it is not in a game.
    pub const fn needs(self) -> Option<Expansion> {
        self.definition().needs
    }

    /// Whether it needs game set-up or lasting state, so that other aliens can't copy or become it.
    pub fn needs_setup(self) -> bool {
        self.definition().has_pieces || self.definition().lasting.is_some()
    }

    /// Whether one of the two could never act if a player had both.
    pub(crate) fn makes_an_idle_pair_with(self, other: Alien) -> bool {
        let is_idle = |one: Alien, beside| one.definition().idle_beside.contains(&beside);
        is_idle(self, other) || is_idle(other, self)
    }

    /// The powers that one player can't have beside this one.
    pub fn conflicts(self) -> AlienSet {
        CONFLICTS[self.index()]
    }
}
