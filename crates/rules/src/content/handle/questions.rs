//! How an effect asks its questions, and goes on later.

use super::Handle;
use crate::flow::{Sending, Step};
use crate::model::{
    Action, Alien, CardId, CardSet, Cause, Choice, Cue, Curse, Expansion, Goal, Moment, Prize,
    Question, Seat, SeatSet, Side, Use, Zone, ZoneSet,
};

/// Declares a way to ask for one kind of answer.
macro_rules! picker {
    ($name:ident, $variant:ident, $ty:ty) => {
        pub fn $name(
            &mut self,
            usage: Use,
            question: Question,
            options: impl IntoIterator<Item = $ty>,
        ) -> Option<$ty> {
            let read =
                |action| if let Action::$variant(value) = action { Some(value) } else { None };
            self.pick(usage, usage.seat, question, read, options.into_iter().map(Action::$variant))
        }
    };
}

impl Handle<'_> {
    /// The answer that `read` recognises, if it was given. Otherwise asks `seat` and returns
    /// nothing: the effect then returns, and is run again once the answer is in. `Done`, or a lack
    /// of options, ends the effect.
    fn pick<T>(
        &mut self,
        usage: Use,
        seat: Seat,
        question: Question,
        read: impl Fn(Action) -> Option<T>,
        options: impl IntoIterator<Item = Action>,
    ) -> Option<T> {
        let answer = usage.answers.into_iter().flatten().find_map(read);
        if answer.is_none() && !usage.answered(Action::Done) {
            self.ask_for(usage, seat, question, options);
        }
        answer
    }

    /// Asks `seat`, and runs the effect again with the answer.
    pub fn ask_for(
        &mut self,
        usage: Use,
        seat: Seat,
        question: Question,
        options: impl IntoIterator<Item = Action>,
    ) {
        if self.game.ask(Step::Resume(usage), seat, question, |_, actions| actions.extend(options))
        {
            self.game.prompt.source = Some(usage.source);
        }
    }

    picker!(pick_seat, Seat, Seat);
    picker!(pick_zone, Zone, Zone);
    picker!(pick_side, Side, Side);
    picker!(pick_alien, Alien, Alien);
    picker!(pick_choice, Choice, Choice);
    picker!(pick_expansion, Expansion, Expansion);
    picker!(pick_goal, Goal, Goal);
    picker!(pick_curse, Curse, Curse);
    picker!(pick_prize, Prize, Prize);

    /// One of `cards`, chosen by `seat`.
    pub fn pick_card(
        &mut self,
        usage: Use,
        seat: Seat,
        question: Question,
        cards: CardSet,
    ) -> Option<CardId> {
        let card = self.pick(usage, seat, question, Action::card, self.one_of_each(cards))?;
        self.find(cards, card)
    }

    /// One of `cards`, or none once the first round is over.
    pub fn pick_another_card(
        &mut self,
        usage: Use,
        question: Question,
        cards: CardSet,
    ) -> Option<CardId> {
        let enough = (!usage.is_first_stage() && cards.any()).then_some(Action::Done);
        let options = self.one_of_each(cards).into_iter().chain(enough);
        let card = self.pick(usage, usage.seat, question, Action::card, options)?;
        self.find(cards, card)
    }

    fn one_of_each(&self, cards: CardSet) -> Vec<Action> {
        let mut actions = Vec::new();
        self.game.list_cards(cards, Action::Card, &mut actions);
        actions
    }

    pub fn pick_yes(&mut self, usage: Use, seat: Seat, question: Question) -> Option<bool> {
        let read =
            |action| matches!(action, Action::Yes | Action::Done).then_some(action == Action::Yes);
        self.pick(usage, seat, question, read, [Action::Yes, Action::Done])
    }

    /// One of `seats`, or nobody more once the first round is over.
    pub fn pick_another(&mut self, usage: Use, question: Question, seats: SeatSet) -> Option<Seat> {
        let read = |action| if let Action::Seat(seat) = action { Some(seat) } else { None };
        let enough = (!usage.is_first_stage() && seats.any()).then_some(Action::Done);
        self.pick(usage, usage.seat, question, read, seats.iter().map(Action::Seat).chain(enough))
    }

    /// The user's answer, which is one of `options`.
    pub fn pick_one_of(
        &mut self,
        usage: Use,
        question: Question,
        options: &[Action],
    ) -> Option<Action> {
        self.have_one_picked(usage, usage.seat, question, options)
    }

    /// `seat`'s answer, which is one of `options`.
    pub fn have_one_picked(
        &mut self,
        usage: Use,
        seat: Seat,
        question: Question,
        options: &[Action],
    ) -> Option<Action> {
        let read = |action| options.contains(&action).then_some(action);
        self.pick(usage, seat, question, read, options.iter().copied())
    }

    /// One of `cards`, or none, as `seat` likes.
    pub fn pick_card_or_none(
        &mut self,
        usage: Use,
        seat: Seat,
        question: Question,
        cards: CardSet,
    ) -> Option<Option<CardId>> {
        let options = [self.one_of_each(cards), vec![Action::Done]].concat();
        let answer = self.have_one_picked(usage, seat, question, &options)?;
        Some(answer.card().and_then(|card| self.find(cards, card)))
    }

    /// Whether `payer` has paid the user. One that can't is not asked. The effect must then go on with
    /// a new round, or it would be paid again.
    pub fn collect_payment(&mut self, usage: Use, payer: Seat, price: u8) -> Option<bool> {
        let question = Question::Pay { to: usage.seat, price };
        let pays = self.lucre(payer) >= price && self.pick_yes(usage, payer, question)?;
        self.pass_lucre(payer, usage.seat, if pays { price } else { 0 });
        Some(pays)
    }

    /// The user picks one of `zones` and brings one to `max` tokens there.
    pub fn set_up_base(&mut self, usage: Use, zones: ZoneSet, max: u8) {
        let has_tokens_elsewhere = |zone| self.free_bases(usage.seat).without(zone).any();
        let zones = zones.filter(has_tokens_elsewhere);
        let Some(zone) = self.pick_zone(usage, Question::NewBase, zones) else { return };
        if let Zone::Moon(moon) = zone {
            self.game.schedule([Step::ReadMoon(usage.seat, moon)]);
        }
        self.game.schedule([Step::Send(Sending::new(usage.seat, zone, max, Cause::Effect))]);
    }

    /// Runs the effect again, after whatever is scheduled next.
    pub fn continue_next(&mut self, usage: Use) {
        self.game.schedule([Step::Resume(usage)]);
    }

    /// Runs the effect's next stage when `moment` comes in this challenge. That is no new use.
    pub fn continue_at(&mut self, moment: Moment, usage: Use) {
        self.game
            .challenge
            .deferred
            .push(Use { cue: Cue { moment, ..usage.cue }, ..usage.next_stage() });
    }

    /// As `continue_at`, before anything else that waits for that moment.
    pub fn continue_first_at(&mut self, moment: Moment, usage: Use) {
        self.continue_at(moment, usage);
        self.game.challenge.deferred.rotate_right(1);
    }
}
