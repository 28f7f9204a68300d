//! Haggling. A seat has a price, which follows from who needs the deal more. It comes down only in
//! answer to an offer that comes near, so that refusing earns nothing.

use warpfall_rules::{
    Action, OFFERS_EACH, Offer, Promise, Seat, SeatSet, Stipulation, Temperament, ZoneSet,
};

use super::bargain::Bargain;
use super::judge::{Judge, RANDOM_CARD, TOKEN, race_position};

/// In bases: how much more the other must need the deal for the price to rise by a card.
const NEED_PER_CARD: f32 = 0.25;
/// What a deal is worth to an offense that may then challenge again.
const SECOND_CHALLENGE: f32 = 0.2;
/// How much more a base is worth for each that its player has.
const NEED_PER_BASE: f32 = 0.12;
/// With fewer on the board, each token that a failed deal costs hurts twice as much.
const FEW_TOKENS: u8 = 12;
const HIGHEST_PRICE: i8 = 2;

// How far an offer falls short of the price, in cards.
/// What a seat accepts when it holds firm, and when it does not.
const CLOSE_ENOUGH_IF_FIRM: f32 = 0.5;
const CLOSE_ENOUGH: f32 = 1.25;
/// An offer beyond this is not worth meeting halfway, nor taking for fear of no deal.
const OUTRAGEOUS: f32 = 2.5;

enum Reply {
    Accept,
    Offer(Bargain),
    WalkAway,
}

impl Judge<'_> {
    pub(super) fn step_in_the_haggle(&self) -> Action {
        *self.step_in_the_haggle.get_or_init(|| self.whole_reply()[0])
    }

    /// Its own reply, and then the others that are worth a search.
    pub fn possible_replies(&self) -> Vec<Vec<Action>> {
        let ends = [Action::Accept, Action::Done].map(|end| vec![end]);
        let own = self.own_bargain();
        let other_shape = own
            .map(|own| Bargain { swaps_bases: !own.swaps_bases, ..own })
            .filter(|other| {
                if other.swaps_bases {
                    self.may_swap_bases()
                } else {
                    self.is_behind_its_opponent()
                }
            })
            .filter(|_| !self.was_refused_outright());
        let offers = [own, other_shape].into_iter().flatten().filter_map(|it| self.drafting_of(it));
        let mut replies = vec![self.whole_reply()];
        // Once it has begun to draft, it has made up its mind.
        if !self.is_drafting() && !self.has_promised_a_swap() {
            for reply in offers.chain(ends) {
                if self.prompt.actions.contains(&reply[0]) && !replies.contains(&reply) {
                    replies.push(reply);
                }
            }
        }
        replies
    }

    fn is_behind_its_opponent(&self) -> bool {
        let missing = |seat| self.view.bases_missing(seat);
        self.opponent().is_some_and(|other| missing(other) < missing(self.me))
    }

    /// Its offer got no counter-offer, and so gives it nothing to move towards.
    fn was_refused_outright(&self) -> bool {
        self.view.offer().is_none() && self.view.offers_left() < OFFERS_EACH
    }

    fn is_drafting(&self) -> bool {
        self.prompt.actions.contains(&Action::Propose)
    }

    fn whole_reply(&self) -> Vec<Action> {
        if let [only] = self.prompt.actions[..] {
            return vec![only];
        }
        if self.is_drafting() {
            return self.rest_of_the_draft();
        }
        match self.reply() {
            Reply::Accept => vec![Action::Accept],
            Reply::Offer(bargain) => self.drafting_of(bargain).unwrap_or(vec![Action::Done]),
            Reply::WalkAway => vec![Action::Done],
        }
    }

    /// The draft may be of another shape than its own bargain, or a person's for whom it stands in.
    fn rest_of_the_draft(&self) -> Vec<Action> {
        let draft = self.view.draft();
        let swaps_bases = draft.iter().any(|terms| terms.base.is_some());
        let completion =
            self.own_bargain().and_then(|own| self.drafting_of(Bargain { swaps_bases, ..own }));
        let end = if self.offer_worth(&draft) > 0.0 { Action::Propose } else { Action::Done };
        completion.filter(|_| !swaps_bases || self.may_swap_bases()).unwrap_or(vec![end])
    }

    fn reply(&self) -> Reply {
        let counter = self.own_bargain().map_or(Reply::WalkAway, Reply::Offer);
        let Some(offer) = self.view.offer() else { return counter };
        let is_worth_having = self.offer_worth(&offer) > 0.0;
        let shortfall = self.shortfall_of(&offer);
        let is_an_insult = shortfall > OUTRAGEOUS && self.can_afford_no_deal();
        let is_one_sided = Some(self.gainers_by(&offer)) == self.opponent().map(SeatSet::of);
        let would_rather_lose_tokens = is_an_insult && (is_one_sided || self.holds_firm());
        let close_enough = if self.holds_firm() { CLOSE_ENOUGH_IF_FIRM } else { CLOSE_ENOUGH };
        let will_do = match counter {
            _ if self.would_win_by(&offer) || self.is_under_duress() => true,
            Reply::Offer(_) => shortfall <= close_enough,
            Reply::Accept | Reply::WalkAway => !would_rather_lose_tokens,
        };
        match counter {
            _ if is_worth_having && will_do => Reply::Accept,
            _ if would_rather_lose_tokens && self.holds_firm() && self.view.offers_left() == 1 => {
                Reply::WalkAway
            }
            counter => counter,
        }
    }

    /// What it offers if it does not accept. Nothing if it can't, or wants no deal.
    fn own_bargain(&self) -> Option<Bargain> {
        let can_offer = self.is_drafting()
            || self.prompt.actions.iter().any(|action| matches!(action, Action::Term(_)));
        let is_worth_meeting = |offer: Offer| {
            let shortfall = f32::from(self.asking_price()) - self.price_paid_by(&offer);
            shortfall > CLOSE_ENOUGH && shortfall <= OUTRAGEOUS
        };
        let concedes = !self.holds_firm() && self.view.offer().is_some_and(is_worth_meeting);
        (can_offer && !self.must_refuse_every_deal()).then(|| Bargain {
            swaps_bases: self.wants_to_swap_bases(),
            price: self.asking_price() - i8::from(concedes),
        })
    }

    fn may_swap_bases(&self) -> bool {
        let winners = self.winners_among(self.view.mains());
        winners.is_empty() || winners.contains(self.me)
    }

    fn wants_to_swap_bases(&self) -> bool {
        let Some(other) = self.opponent() else { return false };
        let offers_left = self.view.offers_left();
        // A rival that would lose by it is asked only once.
        let is_hopeless =
            self.is_near(self.me) && !self.is_near(other) && offers_left < OFFERS_EACH;
        let leaves_out_bases = |offer: Offer| offer.iter().all(|terms| terms.base.is_none());
        let was_turned_down = offers_left <= 1 && self.view.offer().is_some_and(leaves_out_bases);
        self.can_ask_for_a_base() && self.may_swap_bases() && !is_hopeless && !was_turned_down
    }

    fn would_win_by(&self, offer: &Offer) -> bool {
        self.winners_among(self.gainers_by(offer)).contains(self.me)
    }

    /// In cards, beside its price and the bases that it would like.
    fn shortfall_of(&self, offer: &Offer) -> f32 {
        let gainers = self.gainers_by(offer);
        let fair_gainers = match self.wants_to_swap_bases() {
            true => self.view.mains(),
            false if gainers.contains(self.me) => gainers,
            false => SeatSet::EMPTY,
        };
        let is_one_sided = gainers.any() && !gainers.contains(self.me);
        let for_bases = (self.bases_for(fair_gainers) - self.bases_for(gainers)) / RANDOM_CARD;
        // A base for less than a base sets a price that nobody should get used to.
        let for_bases = if is_one_sided { for_bases.max(2.0 * OUTRAGEOUS) } else { for_bases };
        f32::from(self.asking_price()) - self.price_paid_by(offer) + for_bases
    }

    /// In cards. It rests on public facts, so that it can be talked about.
    pub fn asking_price(&self) -> i8 {
        let greed = match self.temperament {
            Temperament::Grasping => 0.9,
            Temperament::Bold => 0.3,
            Temperament::Wary => 0.0,
            Temperament::Loyal => -0.5,
        };
        let grudge = self.opponent().map_or(0.0, |other| self.distrust(other));
        let price = (greed + (self.leverage() + grudge) / NEED_PER_CARD).round() as i8;
        if self.has_promised_a_swap() { 0 } else { price.clamp(0, HIGHEST_PRICE) }
    }

    /// It does not come down from its price.
    pub fn holds_firm(&self) -> bool {
        let is_inclined = match self.temperament {
            Temperament::Grasping => self.leverage() > -NEED_PER_CARD,
            Temperament::Bold | Temperament::Wary => self.leverage() > 0.0,
            Temperament::Loyal => false,
        };
        self.has_promised_a_swap() || (is_inclined && self.can_afford_no_deal())
    }

    fn has_promised_a_swap(&self) -> bool {
        self.has_promised(Promise::SwapBases)
    }

    /// How much more the other needs the deal.
    fn leverage(&self) -> f32 {
        self.opponent().map_or(0.0, |other| self.need_of(other) - self.need_of(self.me))
    }

    fn need_of(&self, seat: Seat) -> f32 {
        let view = self.view;
        let scarcity = if view.count_in(seat, ZoneSet::SITES) < FEW_TOKENS { 2.0 } else { 1.0 };
        let may_go_on = view.offense() == seat && view.challenge_number() == Some(1);
        let would_forfeit = Stipulation::forfeiter_by(view.stipulations()) == Some(seat);
        f32::from(view.penalty(seat)) * TOKEN * scarcity
            + SECOND_CHALLENGE * f32::from(may_go_on)
            + NEED_PER_BASE * race_position(view, seat) as f32
            + f32::from(would_forfeit)
    }

    fn can_afford_no_deal(&self) -> bool {
        i16::from(self.spare_tokens()) > self.view.penalty(self.me) && !self.is_under_duress()
    }

    /// One of the two forfeits unless they deal, and the other pays for each offer that it refuses.
    fn is_under_duress(&self) -> bool {
        Stipulation::forfeiter_by(self.view.stipulations()).is_some()
    }
}
