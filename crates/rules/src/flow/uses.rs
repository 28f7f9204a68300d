//! The life of a use: it is announced, can be answered or zapped, takes effect, and its card is put
//! away.

use crate::flow::{Step, UsedInWindow, Window};
use crate::model::{
    Action, Alien, AlienSet, Card, CardId, CardSet, Cue, Event, Moment, Pile, Seat, SeatSet,
    Source, Transfer, Use,
};
use crate::state::Game;

impl Game {
    pub(super) fn start_use(&mut self, window: Window, mut usage: Use) {
        let Use { seat, source, .. } = usage;
        if matches!(source, Source::Power(_) | Source::Moon(_)) {
            self.spent.push(UsedInWindow { depth: self.stack.len() as u16, seat, source });
        }
        self.schedule([Step::Window(Window { passed: SeatSet::EMPTY, ..window })]);
        usage.card = usage.card.or_else(|| self.copy_to_play(seat, source.card()?));
        if let Some(id) = usage.card {
            self.lay_down(seat, id);
            self.schedule([Step::PutAway(usage)]);
        }
        if let Source::Moon(kind) = source {
            self.expose_moon(seat, kind);
        }
        self.announce_use(usage);
        if usage.card.is_some_and(|id| self.challenge.from_hoards.contains(id)) {
            self.announce_play_from_hoard(seat, usage.card);
        }
    }

    /// One from the hand before one from the hoard.
    fn copy_to_play(&self, seat: Seat, card: Card) -> Option<CardId> {
        let cards = self.unplayed(seat);
        self.find(cards & self.hand(seat), card).or_else(|| self.find(cards, card))
    }

    fn announce_use(&mut self, usage: Use) {
        let Use { seat, source, .. } = usage;
        self.emit(Event::Used { seat, source });
        self.schedule([Step::Resolve(usage)]);
        let can_be_answered = usage.card.is_some() || matches!(source, Source::Power(_));
        if can_be_answered && !usage.at(Moment::Setup) {
            self.open_window_for(Cue::about(Moment::Using, seat));
        }
    }

    /// `card` is the Edict or Flare that was played; a challenge card is still a secret.
    pub(crate) fn announce_play_from_hoard(&mut self, seat: Seat, card: Option<CardId>) {
        if let Some(power) = self.hoard_power(seat) {
            self.announce_power_behind(seat, power, card);
        }
    }

    /// The power without which `card` could not have been played. If that is zapped, it never was.
    pub(super) fn announce_power_behind(&mut self, seat: Seat, power: Alien, card: Option<CardId>) {
        let usage = Use::new(seat, Source::Power(power), Cue::about(Moment::Using, seat));
        self.announce_use(Use { card, ..usage });
    }

    fn lay_down(&mut self, seat: Seat, id: CardId) {
        let (card, from) = (CardSet::of(id), self.pile_with(seat, id));
        self.note_origin(id, from == Pile::Hoard(seat));
        self.witness(card, from, SeatSet::EVERYONE);
        self.piles.move_unseen(card, from, Pile::Table);
        let barred = if CardSet::FLARES.contains(id) { self.seats() } else { SeatSet::of(seat) };
        barred.iter().for_each(|seat| self.challenge.seats[seat].played |= card);
    }

    pub(crate) fn resolve(&mut self, usage: Use) {
        if usage.cancelled {
            return;
        }
        if self.power_has_lapsed(usage) {
            return self.cancel_card_of(usage);
        }
        self.challenge.used.push((usage.seat, usage.source));
        self.run_effect(usage);
    }

    /// Runs an effect again, with the answer to its question if it has asked one.
    pub(crate) fn resume(&mut self, mut usage: Use, answer: Option<Action>) {
        if let Some(choice) = answer {
            usage.answers[usize::from(usage.answers[0].is_some())] = answer;
            let question = self.prompt.question;
            if question.is_a_request() {
                self.emit(Event::Replied {
                    seat: self.prompt.seat,
                    question,
                    agrees: choice == Action::Yes,
                });
            } else if question.is_spoken() && choice != Action::Done {
                self.emit(Event::Chose { seat: self.prompt.seat, source: usage.source, choice });
            }
        }
        self.run_effect(usage);
    }

    fn run_effect(&mut self, usage: Use) {
        let effect = usage.source.ability().effect;
        self.challenge.last_effect = Some((usage.seat, usage.source));
        let (doomed, depth) = (self.loss.doomed, self.stack.len());
        self.noting_hindrances(usage.seat, |game| effect(&mut game.handle(), usage));
        let mut scheduled = self.stack.iter().skip(depth);
        if (self.loss.doomed - doomed).any()
            || scheduled.any(|step| matches!(step, Step::ChooseLosses(_)))
        {
            self.loss.caused_by = Some((usage.seat, usage.source));
        }
    }

    pub(crate) fn put_away(&mut self, usage: Use) {
        let Some(id) = usage.card.filter(|&id| self.piles[Pile::Table].contains(id)) else {
            return;
        };
        if CardSet::FLARES.contains(id) && self.setup.kept_flares && !usage.cancelled {
            return self.give_back(usage.seat, CardSet::of(id), Pile::Table, Transfer::Return);
        }
        self.schedule([Step::Discard(usage)]);
        if CardSet::EDICTS.contains(id) {
            self.open_window_for(Cue { card: usage.card, ..Cue::about(Moment::Spent, usage.seat) });
        }
    }

    pub(crate) fn discard_used(&mut self, usage: Use) {
        self.discard(usage.seat, usage.card.into_iter().collect(), Pile::Table);
    }

    /// The use that a response would answer.
    pub(crate) fn answered(&self) -> Option<Use> {
        self.uses_under_way()[0]
    }

    /// The use that a response would answer, and the one which that answers.
    pub(crate) fn uses_under_way(&self) -> [Option<Use>; 2] {
        let mut uses =
            self.stack.iter().rev().filter_map(|step| {
                if let Step::Resolve(usage) = step { Some(*usage) } else { None }
            });
        [uses.next(), uses.next()].map(|usage| usage.filter(|usage| !usage.cancelled))
    }

    pub(crate) fn answered_mut(&mut self) -> Option<&mut Use> {
        self.stack
            .iter_mut()
            .rev()
            .find_map(|step| if let Step::Resolve(usage) = step { Some(usage) } else { None })
    }

    /// The use of its own power that a Super Flare would strengthen.
    pub(crate) fn own_power_answered_by(&self, flare: Use) -> Option<Use> {
        let Source::Super(alien) = flare.source else { return None };
        self.answered()
            .filter(|usage| usage.seat == flare.seat && usage.source == Source::Power(alien))
    }

    /// Makes the answered use fail. A zapped power stays off for the rest of the challenge.
    pub(crate) fn zap(&mut self) {
        let Some(answered) = self.answered_mut().filter(|usage| !usage.cancelled) else { return };
        answered.cancelled = true;
        let usage = *answered;
        let mut forms = AlienSet::EMPTY;
        if let Source::Power(alien) = usage.source {
            forms = self.switch_off(usage.seat, alien).without(alien);
        }
        self.emit(Event::Zapped { seat: usage.seat, source: usage.source });
        self.announce_stopped(usage.seat, forms);
        self.cancel_card_of(usage);
    }

    /// The card of a failed use does nothing. If it was the power that failed, the card was never
    /// played.
    fn cancel_card_of(&mut self, failed: Use) {
        let Some(id) = failed.card else { return };
        for step in &mut self.stack {
            if let Step::Resolve(usage) | Step::PutAway(usage) = step
                && usage.card == Some(id)
            {
                usage.cancelled = true;
            }
        }
        if matches!(failed.source, Source::Power(_)) {
            self.give_back(failed.seat, CardSet::of(id), Pile::Table, Transfer::Return);
        }
    }

    pub(crate) fn has_used(&self, seat: Seat, source: Source) -> bool {
        self.challenge.used.contains(&(seat, source))
    }

    /// Whether anyone has used `source` with effect in this challenge.
    pub(crate) fn was_used(&self, source: Source) -> bool {
        self.challenge.used.iter().any(|used| used.1 == source)
    }
}
