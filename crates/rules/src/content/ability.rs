//! The shape that powers, Flares, Edicts, moons, Novas and Lucre share: an effect, its moments and
//! a condition.
//!
//! An ability reads like its card: `may(swap_hands).at(&[Planning]).when(is_main_player)`.

use crate::content::{Handle, Position};
use crate::model::{Modifiers, Moment, MomentSet, Seat, SeatSet, Source, TableRules, Use, ZoneSet};

pub(crate) type Condition = fn(Position, Use) -> bool;
pub(crate) type Effect = fn(&mut Handle, Use);
/// Changes the totals of a challenge for as long as its ability works for that seat.
pub(crate) type TotalsRule = fn(Position, Seat, &mut Modifiers);

/// Changes a rule for everyone, for as long as its moon is occupied.
pub(crate) type TableRule = fn(Position, &mut TableRules);

/// The players whose hands and Novas a seat sees for as long as its ability works.
pub(crate) type SightRule = fn(Position, Seat) -> SeatSet;

/// The planets on which a seat holds its rivals' tokens fast for as long as its ability works.
pub(crate) type PinRule = fn(Position, Seat) -> ZoneSet;

pub(crate) struct Ability {
    pub moments: MomentSet,
    pub mandatory: bool,
    /// For a mandatory ability it must rest on public facts, since its use is announced.
    pub condition: Condition,
    /// Runs again from the top with each answer: see `handle/questions.rs`.
    pub effect: Effect,
    pub totals_rule: Option<TotalsRule>,
    pub table_rule: Option<TableRule>,
    pub sight_rule: Option<SightRule>,
    pub pin_rule: Option<PinRule>,
    pub claim: Claim,
    pub opens_the_hoard: bool,
    pub waits_for_new_hands: bool,
    pub serves_allies: bool,
    pub disguises_edicts: bool,
    pub needs_no_hand: bool,
    pub reads_the_hand: bool,
}

/// What an ability wants of a played card. Those who may keep one decide before those who may take
/// it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Claim {
    Nothing,
    Keeps,
    Takes,
}

/// An ability that its holder chooses to use.
pub(crate) const fn may(effect: Effect) -> Ability {
    Ability {
        moments: MomentSet::EMPTY,
        mandatory: false,
        condition: |_, _| true,
        effect,
        totals_rule: None,
        table_rule: None,
        sight_rule: None,
        pin_rule: None,
        claim: Claim::Nothing,
        opens_the_hoard: false,
        waits_for_new_hands: false,
        serves_allies: false,
        disguises_edicts: false,
        needs_no_hand: false,
        reads_the_hand: false,
    }
}

/// An ability that happens by itself.
pub(crate) const fn must(effect: Effect) -> Ability {
    Ability { mandatory: true, ..may(effect) }
}

/// A power that only changes the totals. It is announced at the reveal, so that it can be zapped.
pub(crate) const fn changes_totals(rule: TotalsRule) -> Ability {
    must(only_announce).at(&[Moment::Revealed]).and_changes_totals(rule)
}

/// The effect of a use that matters only by having been made.
pub(crate) fn only_announce(_: &mut Handle, _: Use) {}

impl Ability {
    pub const fn at(mut self, mut moments: &[Moment]) -> Self {
        while let [moment, rest @ ..] = moments {
            self.moments = self.moments.with(*moment);
            moments = rest;
        }
        self
    }

    pub const fn at_any_time(self) -> Self {
        Self { moments: MomentSet::DURING_PLAY, ..self }
    }

    pub const fn when(self, condition: Condition) -> Self {
        Self { condition, ..self }
    }

    pub const fn and_changes_totals(self, rule: TotalsRule) -> Self {
        Self { totals_rule: Some(rule), ..self }
    }

    pub const fn and_sees(self, rule: SightRule) -> Self {
        Self { sight_rule: Some(rule), ..self }
    }

    pub const fn and_pins(self, rule: PinRule) -> Self {
        Self { pin_rule: Some(rule), ..self }
    }

    /// Its player can play any Edict as any other, and each such play is a use of it.
    pub const fn and_disguises_edicts(self) -> Self {
        Self { disguises_edicts: true, ..self }
    }

    /// Its player needs no challenge card. With none, it plays the deck's next.
    pub const fn and_needs_no_hand(self) -> Self {
        Self { needs_no_hand: true, ..self }
    }

    /// For a power whose condition rests on its player's cards, so that it is a secret whether it can be used.
    pub const fn reading_the_hand(self) -> Self {
        Self { reads_the_hand: true, ..self }
    }

    /// Its player can play from a second hand, and each such play is a use of it.
    pub const fn and_opens_the_hoard(self) -> Self {
        Self { opens_the_hoard: true, ..self }
    }

    /// A defense that needs a new hand draws it before this is offered.
    pub const fn once_hands_are_drawn(self) -> Self {
        Self { waits_for_new_hands: true, ..self }
    }

    /// The wait for a new hand is for an ally with this power too.
    pub const fn for_allies_too(self) -> Self {
        Self { serves_allies: true, ..self }
    }

    pub const fn claiming(self, claim: Claim) -> Self {
        Self { claim, ..self }
    }

    pub const fn acts_at(&self, moment: Moment) -> bool {
        self.moments.contains(moment)
    }
}

impl Source {
    pub(crate) fn ability(self) -> &'static Ability {
        match self {
            Source::Power(alien) => &alien.definition().power,
            Source::Wild(alien) => &alien.definition().wild_flare,
            Source::Super(alien) => &alien.definition().super_flare,
            Source::Edict(edict) => edict.ability(),
            Source::Reinforcement(_) => &super::REINFORCEMENT,
            Source::Moon(kind) => kind.ability(),
            Source::Nova(usage) => usage.ability(),
            Source::Lucre(usage) => usage.ability(),
        }
    }

    /// Whether it can be used in any window, and so has no moment worth stopping for.
    pub fn is_anytime(self) -> bool {
        self.ability().moments == MomentSet::DURING_PLAY
    }

    /// The moments at which it can be used, in the order of a challenge.
    pub fn moments(self) -> impl Iterator<Item = Moment> {
        self.ability().moments.iter()
    }

    /// Whether a power can be used or not according to what its player holds.
    pub fn reads_the_hand(self) -> bool {
        self.ability().reads_the_hand
    }

    /// Whether it happens without being chosen.
    pub fn is_mandatory(self) -> bool {
        self.ability().mandatory
    }
}
