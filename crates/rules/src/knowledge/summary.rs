//! A whole view in one value.

use serde_json::json;

use crate::knowledge::View;
use crate::model::{Alien, Expansion, Goal, Moon, Pile, Seat, SeatSet, Side, Zone, ZoneSet};

impl View<'_> {
    /// Everything that a view tells, in one value, to compare two views.
    pub fn summary(&self) -> serde_json::Value {
        let seats: Vec<_> = (self.seats().iter())
            .map(|seat| {
                let zones: Vec<_> = self
                    .occupied(seat)
                    .iter()
                    .map(|zone| (zone, self.count(seat, zone), self.doomed(seat, zone)))
                    .collect();
                let sizes =
                    [Pile::Hand, Pile::Hoard, Pile::Aside].map(|pile| self.size(pile(seat)));
                let known: Vec<_> = self.known_cards(seat).collect();
                let alien =
                    (self.alien(seat), self.powers(seat), self.lasting(seat).collect::<Vec<_>>());
                let favours = Seat::ALL.map(|guest| self.favour(seat, guest));
                let memory =
                    (self.recollection(seat), self.tells(seat), self.habits(seat), favours);
                json!([zones, sizes, known, alien, self.lucre(seat), self.spoils(seat), memory])
            })
            .collect();
        let sides = Side::ALL.map(|side| {
            json!([self.team(side), self.invited(side), self.card(side), self.true_card(side)])
        });
        json!({
            "seats": seats,
            "house": (self.house_rules(), self.face_down(), self.all_cards().collect::<Vec<_>>()),
            "talk": self.remarks(),
            "terms": (self.comet(), self.stipulations().collect::<Vec<_>>(), self.omens_left().collect::<Vec<_>>(), self.has_a_secret_goal()),
            "summit": (self.treaty(), self.treaties_left(), self.besieged()),
            "prospects": Alien::ALL.map(|alien| self.prospect(alien).map(|prospect| prospect.acts_now)).to_vec(),
            "sides": sides,
            "unseen": self.unseen().collect::<Vec<_>>(),
            "prompt": self.prompt(),
            "own": (self.hand().collect::<Vec<_>>(), self.hoard().collect::<Vec<_>>()),
            "piles": (self.size(Pile::Deck), self.discards().collect::<Vec<_>>(), self.top_discard(), self.flares()),
            "destiny": (self.destiny(), self.is_reverse(), Seat::ALL.map(|seat| self.destiny_left(Some(seat)))),
            "warp": (self.warp(), self.loss_destination(), Expansion::ALL.map(|one| self.has(one))),
            "novas": (self.novas().collect::<Vec<_>>(), Alien::ALL.map(|alien| self.barred(alien)).to_vec()),
            "moons": (0..Moon::COUNT as u8).map(|moon| self.moon(Moon(moon))).collect::<Vec<_>>(),
            "challenge": (self.challenges(), self.challenge_number(), self.target(), self.outcome(), self.reckoning()),
            "deal": (self.offer(), self.draft(), self.offers_left(), self.answering()),
            "causes": (self.last_effect(), self.cause_of_loss()),
            "table": (self.seat(), self.setup(), self.critical_mass(), self.skips_warp(), self.total(Zone::Warp)),
            "roles": (self.offense(), self.mains(), Side::ALL.map(|side| self.main(side)), self.alliances_are_made()),
            "standing": self.acting_order().map(|seat| self.standing(seat)).collect::<Vec<_>>(),
        })
    }

    fn standing(&self, seat: Seat) -> serde_json::Value {
        let bases = (self.bases(seat), self.foreign_bases(seat), self.home_bases(seat));
        let lost = (self.count_in(seat, ZoneSet::LOST), self.doomed_total(seat));
        let house = (
            self.partner(seat),
            self.bases_missing(seat),
            self.winners_after_gains(SeatSet::of(seat)),
            self.is_yet_to_invite(seat),
            self.aliens(seat),
            self.face_down_count(seat),
            self.can_pick_a_power(seat),
        );
        let fellow_winners = self.seats().filter(|guest| self.would_win_together(seat, guest));
        let talk = (
            self.sayable(seat),
            self.promises(seat).collect::<Vec<_>>(),
            self.word(seat),
            fellow_winners,
        );
        let captives: Vec<_> =
            self.occupied(seat).iter().flat_map(|zone| self.captives(seat, zone)).collect();
        json!([
            seat,
            bases,
            lost,
            house,
            talk,
            captives,
            self.side_of(seat),
            self.opponent(seat),
            self.committed(seat),
            (self.card_beside(seat), self.penalty(seat), self.free_bases(seat)),
            Goal::ALL.map(|goal| self.meets(seat, goal))
        ])
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_summary_leaves_out_nothing_that_a_view_tells() {
        let summary: String = include_str!("summary.rs").split_whitespace().collect();
        let declarations = include_str!("view.rs")
            .split("impl<'a> View<'a>")
            .nth(1)
            .unwrap()
            .split("pub fn ")
            .skip(1);
        let methods: Vec<_> = declarations.filter_map(|rest| rest.split('(').next()).collect();
        assert!(methods.len() > 50);
        for method in methods {
            assert!(
                summary.contains(&format!("self.{method}(")),
                "`{method}` is not in the summary"
            );
        }
    }
}
