//! From the box to the first turn.

use crate::flow::Step;
use crate::model::{
    Action, Alien, AlienSet, Cause, Cue, Dealing, Event, FLARES, HAND_SIZE, HouseRule, Moment,
    Pile, Question, Seat, Source, TOKENS_PER_PLANET, TokenId, TokenState, Use,
};
use crate::state::Game;

impl Game {
    pub(crate) fn open(&mut self) {
        self.announce_start();
        for seat in self.seats() {
            self.populate(seat, TokenId::of(seat));
        }
        self.announce(Cause::Setup);
        self.deal_aliens();
        self.schedule([Step::ShowAliens]);
        if self.has_rule(HouseRule::Double) {
            self.stack.extend(self.clockwise(Seat::Red).rev().map(Step::KeepSecondAlien));
        }
        self.stack.extend(self.clockwise(Seat::Red).rev().map(Step::KeepAlien));
    }

    fn announce_start(&mut self) {
        self.emit(Event::GameStarted {
            seats: self.seats(),
            first: self.turn.offense,
            warp: self.setup.warp,
        });
    }

    /// Puts four of these tokens on each of `seat`'s planets.
    pub(crate) fn populate(&mut self, seat: Seat, tokens: impl Iterator<Item = TokenId>) {
        let planets = self.planets_of(seat).iter().flat_map(|zone| [zone; TOKENS_PER_PLANET]);
        for (id, zone) in tokens.zip(planets) {
            self.put(id, TokenState { owner: seat, holder: seat, zone, under: None });
        }
    }

    fn undrafted(&self) -> AlienSet {
        let assigned = self.seats().iter().filter_map(|seat| self.setup.assigned[seat]).collect();
        self.setup.aliens - self.setup.undealt() - self.aliens_in_game() - assigned
    }

    fn aliens_each(&self) -> usize {
        1 + usize::from(self.has_rule(HouseRule::Double))
    }

    fn deal_aliens(&mut self) {
        let open = self.seats().filter(|seat| self.setup.assigned[seat].is_none());
        let mut stock = self.undrafted();
        let wanted = match self.setup.dealing {
            Dealing::Draft => 2 * self.aliens_each() + usize::from(self.setup.nova_pool),
            Dealing::Random => 1,
            Dealing::Pick => return,
        };
        let each = wanted.min(stock.len() / open.len().max(1)).max(1);
        for seat in open {
            self.drafts[seat] = stock.sample(each, &mut self.dice);
            stock -= self.drafts[seat];
        }
    }

    pub(crate) fn keep_alien(&mut self, seat: Seat, answer: Option<Action>) {
        let options = match (answer, self.setup.assigned[seat]) {
            (Some(Action::Alien(alien)), _) | (_, Some(alien)) => AlienSet::of(alien),
            _ if self.setup.dealing == Dealing::Pick => self.undrafted(),
            _ => self.drafts[seat],
        };
        if options.len() > 1 {
            self.ask(Step::KeepAlien(seat), seat, Question::KeepAlien, |_, actions| {
                actions.extend(options.iter().map(Action::Alien));
            });
        } else if let Some(alien) = options.first() {
            self.held_aliens[seat].take(alien);
        }
    }

    /// A seat that has none left to choose from is dealt one, from the box if need be.
    pub(crate) fn keep_second_alien(&mut self, seat: Seat, answer: Option<Action>) {
        let unfit = self.aliens_in_game() | self.held_aliens[seat].aliens().conflicts();
        let first = self.held_aliens[seat].first();
        let can_act = |second| !first.is_some_and(|first| first.makes_an_idle_pair_with(second));
        let options = match answer {
            Some(Action::Alien(alien)) => AlienSet::of(alien),
            _ if self.setup.dealing == Dealing::Pick => (self.undrafted() - unfit).filter(can_act),
            _ => (self.drafts[seat] - unfit).filter(can_act),
        };
        if options.len() > 1 {
            self.ask(Step::KeepSecondAlien(seat), seat, Question::KeepAlien, |_, actions| {
                actions.extend(options.iter().map(Action::Alien));
            });
            return;
        }
        let drafted = self.drafts.into_iter().fold(AlienSet::EMPTY, AlienSet::union);
        let spare = self.aliens_in_the_box() - unfit - drafted;
        let stocks = [options, spare & self.setup.aliens, spare];
        let Some(stock) = stocks.into_iter().find(|stock| stock.iter().any(can_act)) else {
            return;
        };
        // Drawing again, and not from fewer aliens at once, lets every other seed keep its deal.
        let drawn = stock.random(&mut self.dice).filter(|&alien| can_act(alien));
        if let Some(alien) = drawn.or_else(|| stock.filter(can_act).random(&mut self.dice)) {
            self.held_aliens[seat].take(alien);
        }
    }

    pub(crate) fn show_aliens(&mut self) {
        self.gather_pool();
        // Before the Flares are chosen, which would give the aliens away.
        self.turn_aliens_down();
        self.choose_flares(AlienSet::EMPTY);
        self.shuffle_in(self.cards_of_the_deck(), Pile::Box);
        self.reveal_aliens();
        self.schedule([Step::DealHands]);
        for seat in self.seats() {
            for alien in self.powers(seat).filter(|alien| alien.definition().picks_its_first_hand) {
                self.schedule([Step::Resume(Use::new(
                    seat,
                    Source::Power(alien),
                    Cue::about(Moment::NewHand, seat),
                ))]);
            }
        }
    }

    pub(crate) fn deal_hands(&mut self) {
        for seat in self.seats().filter(|seat| self.hand(seat).is_empty()) {
            self.draw_into(Pile::Hand(seat), HAND_SIZE);
        }
        self.schedule([Step::Turn(self.turn.offense)]);
        for seat in self.clockwise(Seat::Red).rev() {
            (0..self.setup.novas).for_each(|_| self.schedule([Step::PlaceNova(seat)]));
        }
        self.open_window(Moment::Setup);
        // The Fan is stocked first, while every token is a regular one (J5).
        self.warp().set_up(self);
    }

    pub(crate) fn open_position(&mut self) {
        self.announce_start();
        self.reveal_aliens();
        self.schedule([Step::Turn(self.turn.offense)]);
        self.open_window(Moment::Setup);
    }

    fn reveal_aliens(&mut self) {
        (self.opened, self.aliens_seen) = (true, self.aliens_in_game());
        for seat in self.seats() {
            for alien in self.held_aliens[seat].dealt() {
                self.announce_alien(seat, alien);
            }
        }
    }

    /// N18. Where aliens were not drafted, each player adds one from the box.
    pub(crate) fn gather_pool(&mut self) {
        let drafts = std::mem::take(&mut self.drafts);
        if self.setup.nova_pool {
            let spare = self.aliens_in_the_box() - self.aliens_in_game() - self.face_down_aliens();
            self.pool = drafts.into_iter().fold(AlienSet::EMPTY, |all, draft| all | draft) & spare;
            let missing = self.seats().len().saturating_sub(self.pool.len());
            self.pool |= (spare - self.pool).sample(missing, &mut self.dice);
        }
    }

    /// The Flares `wanted`, those of the aliens in play, and random others.
    pub(crate) fn choose_flares(&mut self, wanted: AlienSet) {
        let mut flares = wanted;
        for stock in [self.aliens_in_game(), self.aliens_in_the_box()] {
            flares |= (stock - flares).sample(FLARES.saturating_sub(flares.len()), &mut self.dice);
        }
        let mut aliens = flares.iter();
        self.piles.flares = std::array::from_fn(|slot| aliens.next().unwrap_or(Alien::ALL[slot]));
    }
}
