//! Deals: three offers each, every offer drafted term by term.

use crate::flow::{Sending, Step, TokensToLose};
use crate::model::{
    Action, CardSet, Cause, Cue, Event, MOST_TOKENS_SENT, Moment, Offer, Outcome, Pile, Question,
    Seat, Side, Stipulation, Term, Terms, Transfer, Zone,
};
use crate::state::{Game, Goods, Negotiation, OFFERS_IN_ALL, Phase};

impl Game {
    pub(crate) fn describe_offer(&self, both_goods: [Goods; 2]) -> Offer {
        both_goods.map(|goods| Terms {
            cards: self.faces(goods.cards).collect(),
            best_attack: goods.best_attack,
            compromise: goods.compromise,
            random_cards: goods.random_cards,
            base: goods.base,
            lucre: goods.lucre,
        })
    }

    pub(super) fn open_bargaining(&mut self) {
        self.schedule([if self.challenge.summit.is_some() { Step::Clause(0) } else { Step::Deal }]);
        self.open_window(Moment::Dealing);
    }

    /// No cards are played. The main players bargain, and `seat` loses unless they deal.
    pub(crate) fn bargain_or_forfeit(&mut self, seat: Seat) {
        self.challenge.outcome = Some(Outcome::Bargaining);
        self.stipulate(Stipulation::Forfeit(seat));
        self.jump(Phase::Bargain);
    }

    /// The cards that the drafting side can still name from `giver`'s hand.
    fn nameable(&self, giver: Seat) -> CardSet {
        let negotiation = &self.challenge.negotiation;
        let side = self.side(giver);
        let cards = self.hand(giver) - negotiation.draft[side].cards;
        match self.main(negotiation.speaker()).filter(|&speaker| speaker != giver) {
            Some(asker) => cards & (negotiation.named | self.known_to(asker)),
            None => cards,
        }
    }

    fn list_terms(&self, giver: Seat, taker: Seat, actions: &mut Vec<Action>) {
        let negotiation = &self.challenge.negotiation;
        let goods = negotiation.draft[self.side(giver)];
        let own = self.side(giver) == negotiation.speaker();
        let term = |give, ask| Action::Term(if own { give } else { ask });
        if self.hand(giver).len() > goods.card_count() {
            self.list_cards(
                self.nameable(giver),
                |card| term(Term::GiveCard(card), Term::AskCard(card)),
                actions,
            );
            actions.push(term(Term::GiveRandom, Term::AskRandom));
            actions
                .extend((!own && !goods.best_attack).then_some(Action::Term(Term::AskBestAttack)));
            actions
                .extend((!own && !goods.compromise).then_some(Action::Term(Term::AskCompromise)));
        }
        let has_tokens = self.free_bases(taker).any() || self.count(taker, Zone::Cone) > 0;
        if goods.base.is_none() && !negotiation.no_bases && has_tokens {
            let planets = self.bases(giver) - self.bases(taker);
            actions
                .extend(planets.iter().map(|zone| term(Term::GiveBase(zone), Term::AskBase(zone))));
        }
        if self.active.lucre && goods.lucre < self.lucre[giver] {
            actions.push(term(Term::GiveLucre, Term::AskLucre));
        }
    }

    fn add_term(&mut self, term: Term, speaker: Seat, listener: Seat) {
        use Term::*;
        let giver = if matches!(term, GiveCard(_) | GiveRandom | GiveBase(_) | GiveLucre) {
            speaker
        } else {
            listener
        };
        let mut goods = self.challenge.negotiation.draft[self.side(giver)];
        match term {
            GiveCard(card) | AskCard(card) => {
                // A copy that was named before comes first, or the offer would tell of a second
                // one.
                let cards = self.nameable(giver);
                let id = self
                    .find(cards & self.challenge.negotiation.named, card)
                    .or(self.find(cards, card));
                goods.cards |= id.into_iter().collect();
            }
            GiveRandom | AskRandom => goods.random_cards = goods.random_cards.saturating_add(1),
            AskBestAttack => goods.best_attack = true,
            AskCompromise => goods.compromise = true,
            GiveBase(zone) | AskBase(zone) => goods.base = Some(zone),
            GiveLucre | AskLucre => goods.lucre = goods.lucre.saturating_add(1),
        }
        let side = self.side(giver);
        self.challenge.negotiation.draft[side] = goods;
    }

    /// The cards that a giver hands over unnamed: those of the kinds asked for, then random ones.
    fn draw_unnamed(&mut self, giver: Seat, goods: Goods) -> CardSet {
        let cards = self.hand(giver) - goods.cards;
        let best = (cards & CardSet::ATTACKS).iter().last().filter(|_| goods.best_attack);
        let compromise = (cards & CardSet::COMPROMISES).first().filter(|_| goods.compromise);
        let by_kind: CardSet = best.into_iter().chain(compromise).collect();
        let missing = goods.card_count() - goods.cards.len() - by_kind.len();
        by_kind | (cards - by_kind).sample(missing, &mut self.dice)
    }

    pub(crate) fn bargain(&mut self, answer: Option<Action>) {
        let side = self.challenge.negotiation.speaker();
        let (Some(seat), Some(other)) = (self.main(side), self.main(side.other())) else { return };
        let Negotiation { round, passed, standing, draft, .. } = self.challenge.negotiation;
        match answer {
            Some(Action::Term(term)) => self.add_term(term, seat, other),

            Some(Action::Accept) => {
                self.note_acceptance(side);
                return self.carry_out_deal(standing.unwrap_or_default());
            }
            Some(action) => {
                let refuses = standing.is_some();
                let standing = (action == Action::Propose).then_some(draft);
                self.note_offer(side, standing);
                let negotiation = &mut self.challenge.negotiation;
                (negotiation.standing, negotiation.draft) = (standing, Default::default());
                (negotiation.round, negotiation.passed) =
                    (round.saturating_add(1), standing.is_none());
                if standing.is_some() {
                    negotiation.named |= draft[side].cards | draft[side.other()].cards;
                    self.disclose(seat, draft[side].cards);
                    self.disclose(other, draft[side.other()].cards);
                    self.emit(Event::Offered { seat, offer: self.describe_offer(draft) });
                } else {
                    self.emit(Event::OfferPassed { seat, refuses });
                }
                let is_over =
                    standing.is_none() && (passed || round.saturating_add(1) >= OFFERS_IN_ALL);
                if !is_over {
                    self.schedule([Step::Deal]);
                }
                if refuses {
                    self.open_window_if_awaited(Cue::about(Moment::Refused, seat));
                }
                return;
            }
            None => {}
        }
        self.ask(Step::Deal, seat, Question::Deal, |game, actions| {
            let drafting = game.challenge.negotiation.draft != [Goods::default(); 2];
            actions.extend((standing.is_some() && !drafting).then_some(Action::Accept));
            if round < OFFERS_IN_ALL && !game.challenge.is_silenced(seat) {
                game.list_terms(seat, other, actions);
                game.list_terms(other, seat, actions);
            }
            actions.extend(drafting.then_some(Action::Propose));
            actions.push(Action::Done);
        });
    }

    fn carry_out_deal(&mut self, both_goods: [Goods; 2]) {
        self.conclude(Outcome::Dealt, None);
        let (offense, Some(defense)) = (self.challenge.offense, self.challenge.defense) else {
            return;
        };
        let pairs = [
            (defense, offense, both_goods[Side::Defense]),
            (offense, defense, both_goods[Side::Offense]),
        ];
        let blind = pairs.map(|(giver, _, goods)| self.draw_unnamed(giver, goods));
        for ((giver, taker, goods), blind) in pairs.into_iter().zip(blind) {
            self.transfer_openly(goods.cards, Pile::Hand(giver), Pile::Hand(taker), Transfer::Deal);
            self.transfer(blind, Pile::Hand(giver), Pile::Hand(taker), Transfer::Deal);
            self.change_lucre(giver, -i16::from(goods.lucre));
            self.change_lucre(taker, goods.lucre.into());
        }
        for (_, taker, goods) in pairs.into_iter().rev() {
            self.stack.extend(
                goods.base.map(|zone| {
                    Step::Send(Sending::new(taker, zone, MOST_TOKENS_SENT, Cause::Deal))
                }),
            );
        }
        // Only where no cards were played are they still there.
        self.dismiss_all_allies();
    }

    /// Runs twice after a failure: for the window in which the penalty can change, then for the
    /// penalty.
    pub(super) fn close_bargaining(&mut self) {
        if self.challenge.outcome == Some(Outcome::Bargaining) {
            if let Some(loser) = Stipulation::forfeiter_by(&self.challenge.stipulations) {
                self.conclude(Outcome::Won(self.side(loser).other()), None);
                return self.doom_the_losers();
            }
            self.conclude(Outcome::NoDeal, None);
            self.challenge.phase = Phase::DealOver;
            return self.open_window(Moment::DealFailed);
        }
        self.challenge.phase = Phase::After;
        self.schedule([Step::CheckWin]);
        self.open_window(Moment::Landed);
        self.send_home(self.challenge.offense, Zone::Cone, Cause::Return);
        if self.challenge.outcome == Some(Outcome::NoDeal) {
            self.pay_for_no_deal();
        }
    }

    /// The tokens that `seat` loses if there is no deal. Below 0 it frees as many.
    pub(crate) fn penalty(&self, seat: Seat) -> i16 {
        match self.challenge.summit {
            _ if self.is_main(seat) => {
                self.kicked(self.side(seat).other(), self.own_side(seat).penalty)
            }
            Some(summit) if summit.treaty.parties.contains(&seat) => summit.penalty.into(),
            _ => 0,
        }
    }

    fn pay_for_no_deal(&mut self) {
        let mains = Side::ALL.into_iter().filter_map(|side| self.main(side));
        let dealers = mains.chain(self.dealers() - self.mains());
        let penalties: Vec<_> = dealers.map(|seat| (seat, self.penalty(seat))).collect();
        let tokens = |count: i16| count.clamp(0, u8::MAX.into()) as u8;
        for &(seat, penalty) in penalties.iter().filter(|(_, penalty)| *penalty < 0) {
            self.free_tokens(seat, tokens(-penalty));
        }
        self.cause_losses(
            penalties.into_iter().map(|(seat, penalty)| TokensToLose::of(seat, tokens(penalty))),
        );
    }
}
