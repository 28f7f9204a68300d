//! The questions that only one power asks.

use warpfall_rules::{Action, Alien, Card, Choice, Curse, Question, Seat, Source};

use super::coins::COIN_TO_A_RIVAL;
use super::{Trait, Usage, tactics_of};
use crate::heuristic::{Judge, wanted};

impl Judge<'_> {
    /// Nothing if the question is a common one. `Done` is worth 0 unless it is an answer like any other.
    pub fn merit_by_tactics(&self, question: Question, action: Action) -> Option<f32> {
        use Question as Q;
        Some(match (question, action) {
            (Q::Swear(vow), _) => self.swearing(vow, action == Action::Yes),
            (_, Action::Done) => return None,
            (Q::Pay { price, .. }, _) => {
                self.gain_from_paying() - COIN_TO_A_RIVAL * f32::from(price)
            }
            (Q::Insure { price, .. }, _) => {
                self.tokens_at_risk() - self.odds() * COIN_TO_A_RIVAL * f32::from(price)
            }
            (Q::Ransom(_), _) => self.token_worth() - COIN_TO_A_RIVAL,
            (Q::Price, Action::Choice(price)) => -f32::from(price.number()?),
            (Q::Buy(price), Action::Choice(change)) => {
                self.gain_from_changing(change) - COIN_TO_A_RIVAL * f32::from(price)
            }
            (Q::Raid, Action::Card(card)) => self.gain_from_raiding_with(card),
            (Q::Repel, Action::Card(card)) => self.gain_from_repelling_with(card),
            (Q::Choose, Action::Choice(Choice::TheLaunch)) => {
                wanted(self.has_a_lone_foreign_base(self.view.offense()))
            }
            (Q::Muster(seat), Action::Zone(base)) => self.cost(seat, base),
            (Q::Commit(seat), Action::Choice(word)) if seat == self.me => {
                -f32::from(word.number()?.abs_diff(self.view.committed(seat)))
            }
            (Q::LayBeside, Action::Card(card)) => self.gain_from_laying(card),
            (Q::Promote, Action::Seat(ally)) => self.gain_from_promoting(ally),
            (Q::Lender, Action::Seat(seat)) => self.as_lender(seat),
            (Q::Concede, _) => self.gain_from_conceding(),
            (Q::Bank(_), Action::Choice(way)) => {
                wanted((way == Choice::Add) == self.wants_a_high_total())
            }
            (Q::Prize, Action::Prize(prize)) => {
                self.gain_from_setting(prize, true).max(self.gain_from_setting(prize, false))
            }
            (Q::PrizeWinner(prize), Action::Choice(taker)) => {
                self.gain_from_setting(prize, taker == Choice::TheWinner)
            }
            (Q::Inquiry, Action::Choice(inquiry)) => self.gain_from_asking(inquiry),
            (Q::Complaint, Action::Choice(complaint)) => worth_of_complaint(complaint),
            // To be brought down is worse than to let the last catch up.
            (Q::Indulge(..), _) => 1.0,
            (Q::Abandon, Action::Zone(base)) => -f32::from(self.view.count(self.me, base)),
            (Q::Curse, Action::Curse(curse)) => worth_of_curse(curse),
            (Q::Goal, Action::Goal(goal)) => self.liking_for(goal),
            (Q::HideBomb { .. }, Action::Zone(planet)) => self.as_a_place_for_a_bomb(planet),
            // The last bases are the hardest to gain.
            (Q::Form(_), Action::Alien(form)) => -self.strength(form),
            (Q::TakeFlare, Action::Alien(alien)) => self.worth_of_a_flare(alien),
            _ => return None,
        })
    }

    /// Nothing unless `source` has a taste of its own in victims.
    pub fn as_victim_of(&self, source: Source, seat: Seat) -> Option<f32> {
        let (Source::Power(alien) | Source::Wild(alien)) = source else { return None };
        if Trait::Raids.belongs_to(alien) {
            Some(f32::from(self.view.lucre(seat)))
        } else {
            let is_offense = seat == self.view.offense();
            Trait::HampersOneChallenge
                .belongs_to(alien)
                .then(|| self.standing(seat) + 2.0 * f32::from(is_offense))
        }
    }

    pub(super) fn has_a_lone_foreign_base(&self, seat: Seat) -> bool {
        let mut bases = (self.view.bases(seat) & self.view.free_bases(seat)).iter();
        bases.any(|base| base.system() != Some(seat) && self.view.count(seat, base) == 1)
    }

    fn as_lender(&self, seat: Seat) -> f32 {
        let best_known = self.view.known_cards(seat).filter_map(Card::attack).max().unwrap_or(0);
        let guessed = 8.0 + self.hand_size(seat).min(8) as f32;
        let spite = 3.0 * f32::from(self.opponent() == Some(seat))
            - 9.0 * f32::from(self.own_team().contains(seat));
        guessed.max(best_known.into()) + spite
    }

    /// The Attack that it can count on without holding one.
    pub fn attack_to_be_borrowed(&self) -> u8 {
        const USUAL_BEST_ATTACK: u8 = 15;
        if self.has(Trait::BorrowsItsCards) && self.my_card().is_none() {
            USUAL_BEST_ATTACK
        } else {
            0
        }
    }

    /// Its own is Super, and one that is always welcome will not lie idle.
    fn worth_of_a_flare(&self, alien: Alien) -> f32 {
        let is_super = self.view.powers(self.me).contains(alien);
        let is_welcome = matches!(tactics_of(alien).wild_flare, Usage::Always);
        f32::from(is_super) + 0.5 * f32::from(is_welcome) + 0.1 * self.strength(alien)
    }
}

fn worth_of_complaint(complaint: Choice) -> f32 {
    match complaint {
        Choice::Bases => 1.0,
        Choice::Cards => 0.2,
        _ => 0.1,
    }
}

fn worth_of_curse(curse: Curse) -> f32 {
    match curse {
        Curse::Amnesia => 0.5,
        Curse::Solitude => 0.4,
        Curse::Frailty => 0.3,
        Curse::Hush => 0.2,
        Curse::Fetters => 0.1,
    }
}
