//! One Edict that is played as another. That is a use of the power which allows it.

use crate::flow::{Step, Window};
use crate::model::{
    Action, Alien, AlienSet, Card, CardSet, Edict, Event, Pile, Question, Seat, Source, Use,
};
use crate::state::Game;

impl Game {
    pub(crate) fn disguising_power(&self, seat: Seat) -> Option<Alien> {
        let powers = self.powers_around() & AlienSet::DISGUISING;
        powers
            .iter()
            .find(|&power| self.powers(seat).contains(power) && !self.challenge.is_silenced(seat))
    }

    /// The cards of `seat`'s that it could play as any Edict.
    pub(super) fn edicts_to_disguise(&self, seat: Seat) -> CardSet {
        match self.disguising_power(seat) {
            Some(_) => self.unplayed(seat) & self.hand(seat) & CardSet::EDICTS,
            None => CardSet::EMPTY,
        }
    }

    pub(crate) fn edicts_in_the_game(&self) -> impl Iterator<Item = Edict> + use<> {
        let absent = self.piles[Pile::Box];
        Edict::ALL.into_iter().filter(move |&edict| (CardSet::copies_of(edict) - absent).any())
    }

    pub(super) fn needs_a_disguise(&self, usage: Use) -> bool {
        matches!(usage.source, Source::Edict(edict) if self.find(self.unplayed(usage.seat), Card::Edict(edict)).is_none())
    }

    pub(crate) fn disguise(&mut self, window: Window, usage: Use, answer: Option<Action>) {
        let (seat, cards) = (usage.seat, self.edicts_to_disguise(usage.seat));
        let (Source::Edict(edict), Some(power)) = (usage.source, self.disguising_power(seat))
        else {
            return self.schedule([Step::Window(window)]);
        };
        let Some(id) = answer.and_then(Action::card).and_then(|card| self.find(cards, card)) else {
            self.ask(
                Step::Disguise(window, usage),
                seat,
                Question::Disguise(edict),
                |game, actions| game.list_cards(cards, Action::Card, actions),
            );
            return;
        };
        self.emit(Event::EdictDisguised { seat, card: self.face(id) });
        self.start_use(window, Use { card: Some(id), ..usage });
        self.announce_power_behind(seat, power, Some(id));
    }
}
