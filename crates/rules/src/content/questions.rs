//! How an effect asks its questions, and goes on later.

use crate::flow::{Sending, Step};
use crate::model::{
    Action, Alien, CardId, CardSet, Cause, Choice, Cue, Event, Expansion, Moment, Question, Seat,
    SeatSet, Side, Use, Zone, ZoneSet,
};
use crate::state::Game;

/// Declares a way to ask for one kind of answer.
macro_rules! picker {
    ($name:ident, $variant:ident, $ty:ty) => {
        pub(crate) fn $name(
            &mut self,
            usage: Use,
            question: Question,
            options: impl IntoIterator<Item = $ty>,
        ) -> Option<$ty> {
            let read =
                |action| if let Action::$variant(value) = action { Some(value) } else { None };
            self.pick(usage, usage.seat, question, read, |_, actions| {
                actions.extend(options.into_iter().map(Action::$variant))
            })
        }
    };
}

impl Game {
    /// The answer that `read` recognises, if it was given. Otherwise asks `seat` and returns
    /// nothing: the effect then returns, and is run again once the answer is in. `Done`, or a lack
    /// of options, ends the effect.
    pub(crate) fn pick<T>(
        &mut self,
        usage: Use,
        seat: Seat,
        question: Question,
        read: impl Fn(Action) -> Option<T>,
        list: impl FnOnce(&Game, &mut Vec<Action>),
    ) -> Option<T> {
        let answer = usage.answers.into_iter().flatten().find_map(read);
        if answer.is_none() && !usage.answered(Action::Done) {
            self.ask_for(usage, seat, question, list);
        }
        answer
    }

    /// Asks `seat`, and runs the effect again with the answer.
    pub(crate) fn ask_for(
        &mut self,
        usage: Use,
        seat: Seat,
        question: Question,
        list: impl FnOnce(&Game, &mut Vec<Action>),
    ) {
        if self.ask(Step::Resume(usage), seat, question, list) {
            self.prompt.source = Some(usage.source);
        }
    }

    picker!(pick_seat, Seat, Seat);
    picker!(pick_zone, Zone, Zone);
    picker!(pick_side, Side, Side);
    picker!(pick_alien, Alien, Alien);
    picker!(pick_choice, Choice, Choice);
    picker!(pick_expansion, Expansion, Expansion);

    /// One of `cards`, chosen by `seat`.
    pub(crate) fn pick_card(
        &mut self,
        usage: Use,
        seat: Seat,
        question: Question,
        cards: CardSet,
    ) -> Option<CardId> {
        let card = self.pick(usage, seat, question, Action::card, |game, actions| {
            game.list_cards(cards, Action::Card, actions);
        })?;
        self.find(cards, card)
    }

    /// One of `cards`, or none once the first round is over.
    pub(crate) fn pick_another_card(
        &mut self,
        usage: Use,
        question: Question,
        cards: CardSet,
    ) -> Option<CardId> {
        let card = self.pick(usage, usage.seat, question, Action::card, |game, actions| {
            game.list_cards(cards, Action::Card, actions);
            actions.extend((!usage.is_first_stage() && cards.any()).then_some(Action::Done));
        })?;
        self.find(cards, card)
    }

    pub(crate) fn pick_yes(&mut self, usage: Use, seat: Seat, question: Question) -> Option<bool> {
        let read =
            |action| matches!(action, Action::Yes | Action::Done).then_some(action == Action::Yes);
        self.pick(usage, seat, question, read, |_, actions| {
            actions.extend([Action::Yes, Action::Done])
        })
    }

    /// One of `seats`, or nobody more once the first round is over.
    pub(crate) fn pick_another(
        &mut self,
        usage: Use,
        question: Question,
        seats: SeatSet,
    ) -> Option<Seat> {
        let read = |action| if let Action::Seat(seat) = action { Some(seat) } else { None };
        self.pick(usage, usage.seat, question, read, |_, actions| {
            actions.extend(seats.iter().map(Action::Seat));
            actions.extend((!usage.is_first_stage() && seats.any()).then_some(Action::Done));
        })
    }

    /// The user picks one of `zones` and brings one to `max` tokens there.
    pub(crate) fn set_up_base(&mut self, usage: Use, zones: ZoneSet, max: u8) {
        let Some(zone) = self.pick_zone(usage, Question::NewBase, zones) else { return };
        if let Zone::Moon(moon) = zone {
            self.schedule([Step::ReadMoon(usage.seat, moon)]);
        }
        self.schedule([Step::Send(Sending::new(usage.seat, zone, max, Cause::Effect))]);
    }

    /// Runs the effect again, after whatever is scheduled next.
    pub(crate) fn continue_next(&mut self, usage: Use) {
        self.schedule([Step::Resume(usage)]);
    }

    /// Runs the effect's next stage when `moment` comes in this challenge. That is no new use.
    pub(crate) fn continue_at(&mut self, moment: Moment, usage: Use) {
        self.challenge
            .deferred
            .push(Use { cue: Cue { moment, ..usage.cue }, ..usage.next_stage() });
    }

    /// As `continue_at`, before anything else that waits for that moment.
    pub(crate) fn continue_first_at(&mut self, moment: Moment, usage: Use) {
        self.continue_at(moment, usage);
        self.challenge.deferred.rotate_right(1);
    }

    pub(crate) fn resume(&mut self, mut usage: Use, answer: Option<Action>) {
        if let Some(choice) = answer {
            usage.answers[usize::from(usage.answers[0].is_some())] = answer;
            if self.prompt.question.is_spoken() && choice != Action::Done {
                self.emit(Event::Chose { seat: self.prompt.seat, source: usage.source, choice });
            }
        }
        (usage.source.ability().effect)(self, usage);
    }
}
