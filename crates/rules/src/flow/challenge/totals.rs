//! Gathers the terms of the two totals from the tokens, powers, moons and coins.

use crate::model::{
    LucreUse, Modifiers, Outcome, Reckoning, SeatSet, Side, Source, Sum, TableRules, Use,
};
use crate::state::Game;

impl Game {
    /// Rests on public facts alone, so any view may ask.
    pub(crate) fn reckon(&self) -> Reckoning {
        let mut modifiers = self.challenge.modifiers.clone();
        for seat in self.mains() | self.allies() {
            let moons = self.moon_sources(seat).filter(|source| source.is_mandatory());
            for source in self.powers(seat).iter().map(Source::Power).chain(moons) {
                if let Some(rule) = source.ability().totals_rule {
                    rule(self.position(), seat, &mut modifiers);
                }
            }
            if self.active.lucre && self.is_main(seat) {
                modifiers.add(self.side(seat), Source::Lucre(LucreUse::Total), self.lucre[seat]);
            }
        }
        let rules = self.table_rules();
        let sums = Side::ALL.map(|side| self.sum(side, &modifiers, rules));
        // The stacks are in the sums now, and a reckoning that is sent must arrive the same.
        Reckoning { sums, modifiers: Modifiers { whole_stacks: SeatSet::EMPTY, ..modifiers } }
    }

    fn sum(&self, side: Side, modifiers: &Modifiers, rules: TableRules) -> Sum {
        let bonuses = modifiers
            .bonuses
            .iter()
            .filter(|bonus| bonus.side == side)
            .map(|bonus| i32::from(bonus.amount));
        let token_count = self.main(side).map_or(0, |seat| self.committed(seat));
        let bonuses = bonuses.sum();
        let mut sum = Sum {
            attack: 0,
            kicker: None,
            factor: None,
            tokens: 0,
            token_count,
            allies: 0,
            bonuses,
        };
        for seat in self.team(side) {
            let mut pieces = self.committed(seat);
            if modifiers.whole_stacks.contains(seat) {
                pieces += self.stuck_in_the_challenge(seat);
            }
            let worth = i32::from(pieces) * i32::from(modifiers.value[seat]);
            let signed = if modifiers.negative.contains(seat) { -worth } else { worth };
            if modifiers.multiply.contains(seat) {
                *sum.factor.get_or_insert(0) += worth;
            } else if self.main(side) == Some(seat) {
                sum.tokens = signed;
            } else {
                sum.allies += signed;
            }
        }
        Sum { allies: rules.worth_of_allies(sum.allies), ..sum }
    }

    /// The side that is losing, and by how much, once two Attacks are revealed.
    pub(crate) fn margin(&self) -> Option<(Side, u32)> {
        self.reckon().margin(self.open_cards()?)
    }

    /// The side that is being routed, once two Attacks are revealed.
    pub(crate) fn routed(&self) -> Option<Side> {
        self.reckon().routed(self.open_cards()?)
    }

    /// How the challenge would come out if nothing more changed, once the cards are revealed.
    pub(crate) fn likely_outcome(&self) -> Option<Outcome> {
        Some(self.reckon().outcome(self.open_cards()?))
    }

    /// Adds to the total of the user's side.
    pub(crate) fn add_bonus(&mut self, usage: Use, amount: u8) {
        let side = self.side(usage.seat);
        self.challenge.modifiers.add(side, usage.source, amount);
    }
}
