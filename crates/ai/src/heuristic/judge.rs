//! The heuristic player: it gives every legal action a score, roughly in foreign bases, and takes
//! the best.

use std::cell::{OnceCell, RefCell};

use arrayvec::ArrayVec;

use warpfall_rules::{
    Action, AlienSet, BASES_TO_WIN, Card, Choice, Dice, Pile, Promise, Prompt, Question, Reckoning,
    Roster, Seat, SeatSet, Side, Source, Temperament, View,
};

use super::cards::Forecast;
use super::knobs::{Knobs, TUNED};
use super::shortlist::LONGEST_SHORTLIST;
use crate::tactics::{Trait, champion};
use crate::talk::is_open_to_talk;

/// What a token is worth.
pub(crate) const TOKEN: f32 = 0.07;
/// What one Lucre is worth, and a card that is not known.
pub(crate) const COIN: f32 = 0.05;
pub(crate) const RANDOM_CARD: f32 = 0.08;
/// What the game is worth.
pub(crate) const GAME: f32 = 6.0;
/// The share of a win that the unit of all these, a foreign base, stands for.
pub(crate) const BASE_IN_WINS: f32 = 0.06;

pub(crate) struct Judge<'a> {
    pub view: View<'a>,
    pub prompt: &'a Prompt,
    pub me: Seat,
    pub knobs: &'a Knobs,
    pub temperament: Temperament,
    /// A promise that these seats have not given yet, for a speaker who thinks ahead.
    pub supposed_promise: Option<(SeatSet, Promise)>,
    // Worked out once, for all the actions that are scored.
    pub own_powers: AlienSet,

    reckoning: OnceCell<Reckoning>,
    pub forecast: OnceCell<Forecast>,
    pub result_worths: [OnceCell<f32>; 2],
    pub odds: OnceCell<f32>,
    pub odds_by_card: RefCell<ArrayVec<(Card, f32), LONGEST_SHORTLIST>>,
    pub spare_tokens: OnceCell<u8>,
    pub tokens_wanted: OnceCell<u8>,
    pub champion: OnceCell<Option<Seat>>,
    pub must_refuse_every_deal: OnceCell<bool>,
    pub step_in_the_haggle: OnceCell<Action>,
    pub swap: OnceCell<Option<(Side, Reckoning)>>,
}

/// A seat's foreign bases, counted as if five won and none had yet.
pub(crate) fn race_position(view: View, seat: Seat) -> usize {
    BASES_TO_WIN - view.bases_missing(seat).max(1)
}

/// 1 if so, and -1 if not.
pub(crate) fn wanted(so: bool) -> f32 {
    if so { 1.0 } else { -1.0 }
}

impl<'a> Judge<'a> {
    pub fn new(view: View<'a>, prompt: &'a Prompt) -> Self {
        Self::with(&TUNED, view, prompt)
    }

    pub fn with(knobs: &'a Knobs, view: View<'a>, prompt: &'a Prompt) -> Self {
        Self {
            view,
            prompt,
            knobs,
            me: prompt.seat,
            temperament: Temperament::usual_at(prompt.seat),
            supposed_promise: None,
            own_powers: view.powers(prompt.seat),

            reckoning: OnceCell::new(),
            forecast: OnceCell::new(),
            result_worths: Default::default(),
            odds: OnceCell::new(),
            odds_by_card: RefCell::default(),
            spare_tokens: OnceCell::new(),
            tokens_wanted: OnceCell::new(),
            champion: OnceCell::new(),
            must_refuse_every_deal: OnceCell::new(),
            step_in_the_haggle: OnceCell::new(),
            swap: OnceCell::new(),
        }
    }

    pub fn in_character(self, temperament: Temperament) -> Self {
        Self { temperament, ..self }
    }

    pub fn best(&self) -> Action {
        self.best_by(|action| self.score(action))
    }

    /// The answers that it would think of giving: none that another outclasses, and none that go
    /// back on its word while it has others.
    pub fn answers(&self) -> impl DoubleEndedIterator<Item = Action> {
        let actions = self.prompt.actions.iter().copied();
        let is_bound = self.has_given_its_word()
            && actions.clone().any(|action| !self.is_forbidden_by_its_word(action));
        actions.filter(move |&action| {
            let is_forbidden = is_bound && self.is_forbidden_by_its_word(action);
            !is_forbidden && !self.is_outclassed(action)
        })
    }

    /// The first of the best.
    fn best_by(&self, mut score: impl FnMut(Action) -> f32) -> Action {
        if let [only] = self.prompt.actions[..] {
            return only;
        }
        let scored = self.answers().rev().map(|action| (score(action), action));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Action::Done, |best| best.1)
    }

    /// A beginner spends its best card at once, trusts everyone, aims carelessly and overlooks what
    /// its cards can do. It still keeps its bases, and sees a win or a loss that is one step away.
    pub fn as_beginner(&self, dice: &mut Dice) -> Action {
        self.best_by(|action| {
            let score = self.score(action);
            match (self.prompt.question, action) {
                _ if score.abs() > GAME / 3.0 && self.prompt.question != Question::Play => score,
                (Question::Play, Action::Card(Card::Kicker(factor))) => {
                    if factor > 1 {
                        f32::MAX
                    } else {
                        -1.0
                    }
                }
                (Question::Play, Action::Card(card) | Action::Hoard(card)) => {
                    f32::from(card.attack().unwrap_or(5)) + 6.0 * dice.unit()
                }
                (Question::Window(_), Action::Use(source)) if source.card().is_some() => {
                    score - 3.0 * dice.unit()
                }
                (Question::Invite(_), Action::Seat(_)) => dice.unit() - 0.3,
                (Question::Join | Question::Aim, _) => score + 0.8 * dice.unit(),
                _ => score,
            }
        })
    }

    pub fn score(&self, action: Action) -> f32 {
        let merit = self.merit(action);
        if is_open_to_talk(self.prompt.question) { merit + self.sway(action) } else { merit }
    }

    /// Apart from anything that was said.
    fn merit(&self, action: Action) -> f32 {
        use Question as Q;
        match (self.prompt.question, action) {
            (Q::Deal, _) => wanted(action == self.step_in_the_haggle()),
            (Q::OwnColor, Action::Done) => self.knobs.flip_again,
            (question, _) if let Some(merit) = self.merit_by_tactics(question, action) => merit,
            (_, Action::Done) => 0.0,
            (Q::Window(cue), Action::Use(source)) => self.use_worth(source, cue),
            (Q::Window(cue), Action::TurnUp(alien)) => self.turning_up(alien, cue),
            (Q::KeepAlien, Action::Alien(alien)) => self.strength(alien),
            (Q::Power, Action::Alien(alien)) => match self.prompt.source {
                Some(Source::Nova(_)) => self.suitability(alien) + 0.01 * self.strength(alien),
                _ => self.strength(alien),
            },
            (Q::Invoke, Action::Expansion(expansion)) => self.invocation(expansion),
            (Q::Clause(party), _) => self.drafting(party, action),
            (Q::Ratify, _) => self.ratifying(),
            (Q::NameDefense | Q::Opponent | Q::Vote, Action::Seat(seat)) => self.as_defense(seat),
            (Q::Aim, Action::Zone(zone)) if self.view.target().is_some() => {
                self.worth_of_settling_at(zone)
            }
            (Q::Aim | Q::OwnColor, Action::Zone(zone)) => self.as_target(zone),
            (Q::Invite(side), Action::Seat(guest)) => self.invitation(side, guest),
            (Q::Join, Action::Side(side)) => self.joining(side),
            (Q::Force(seat), _) => self.forcing(seat, action),
            (Q::Prophecy, Action::Side(side)) => self.team_odds(side, 0),
            (Q::Victim, Action::Seat(seat)) => self.as_victim(seat),
            (Q::Friend, Action::Seat(seat)) => self.as_friend(seat),
            (Q::Partner, Action::Seat(seat)) => self.as_partner(seat),
            (Q::Champion, Action::Seat(seat)) => self.standing(seat),
            (Q::DrawFrom, Action::Seat(seat)) => {
                0.1 * self.standing(seat) + f32::from(self.opponent() == Some(seat)) - 0.25
            }
            (Q::Choose, Action::Choice(choice)) => self.choosing(choice),
            (Q::Again, _) => self.another_challenge(),
            (Q::Reinforce, Action::Side(side)) => self.reinforcing_side(side),
            (Q::GiveIn, _) => self.giving_in(),
            (Q::Commit(ally), Action::Choice(choice)) => {
                self.ordering(ally, choice.number().unwrap_or(0))
            }
            (Q::Call, _) => self.calling(),
            (Q::SwapCards, _) => self.swapping(),
            (question, Action::Card(card) | Action::Hoard(card)) => {
                self.card_choice(question, card)
            }
            (question, _) => self.token_choice(question, action),
        }
    }

    fn choosing(&self, choice: Choice) -> f32 {
        match choice {
            Choice::Add => wanted(
                self.my_card().is_none_or(|card| card.attack().is_some()) && self.odds() > 0.12,
            ),
            Choice::Even | Choice::AnAttack => 1.0,
            Choice::Clockwise => self.rotation(true),
            Choice::Counterclockwise => self.rotation(false),
            _ => 0.0,
        }
    }

    /// Whether the power that asks is of an alien with this trait.
    pub fn is_asked_by(&self, wanted: Trait) -> bool {
        matches!(self.prompt.source, Some(Source::Power(alien)) if wanted.belongs_to(alien))
    }

    pub fn reckoning(&self) -> &Reckoning {
        self.reckoning.get_or_init(|| {
            self.with_what_is_to_come(self.with_cards_beside(self.view.reckoning()))
        })
    }

    /// The same judge, if the totals were these.
    pub fn supposing(&self, reckoning: Reckoning) -> Self {
        Self {
            reckoning: reckoning.into(),
            ..Self::with(self.knobs, self.view, self.prompt).in_character(self.temperament)
        }
    }

    pub fn side(&self) -> Option<Side> {
        self.view.side_of(self.me)
    }

    pub fn opponent(&self) -> Option<Seat> {
        self.view.opponent(self.me)
    }

    pub fn rivals(&self) -> SeatSet {
        self.view.seats() - self.own_team()
    }

    /// This seat, and its partner if it has one.
    pub fn own_team(&self) -> SeatSet {
        self.view.partner(self.me).into_iter().chain([self.me]).collect()
    }

    pub fn bases_for_power(&self) -> usize {
        self.view.house_rules().bases_for_power()
    }

    pub fn hand_size(&self, seat: Seat) -> usize {
        self.view.size(Pile::Hand(seat))
    }

    /// Of the seat's alien, if that is known.
    pub fn strength_of(&self, seat: Seat) -> f32 {
        self.view.alien(seat).map_or(0.0, |alien| self.strength(alien))
    }

    /// Whether one more base wins.
    pub fn is_near(&self, seat: Seat) -> bool {
        self.view.bases_missing(seat) <= 1
    }

    /// How well a seat is doing, in bases.
    pub fn standing(&self, seat: Seat) -> f32 {
        self.view.foreign_bases(seat) as f32 + 0.03 * self.hand_size(seat) as f32
    }

    /// What one more base for `seat` is worth to this seat.
    pub fn base_for(&self, seat: Seat) -> f32 {
        const OWN: [f32; 5] = [0.8, 0.9, 1.0, 1.3, GAME];
        const RIVAL: [f32; 4] = [0.1, 0.15, 0.25, 0.5];
        /// Only the better placed of two partners wins the game for both.
        const PARTNER: f32 = 0.7;
        let bases = race_position(self.view, seat);
        let envy = if self.temperament == Temperament::Grasping { 1.15 } else { 1.0 };
        match seat {
            _ if seat == self.me => OWN[bases],
            _ if self.view.partner(self.me) == Some(seat) => PARTNER * OWN[bases],
            _ if *self.champion.get_or_init(|| champion(self.view)) == Some(seat) => {
                OWN[bases] / 2.0
            }
            _ if self.is_near(seat) => -GAME * envy,
            _ => -RIVAL[bases] * envy * self.knobs.envy * self.menace(seat),
        }
    }

    /// How much more a base counts in the hands of a strong alien. Missions and daily games of the first
    /// roster rest on rivals that don't ask.
    fn menace(&self, seat: Seat) -> f32 {
        const WEIGHT: f32 = 3.0;
        let is_heeded = self.view.setup().roster > Roster::First && self.view.powers(seat).any();
        if is_heeded { 1.0 + WEIGHT * self.strength_of(seat).max(0.0) } else { 1.0 }
    }

    /// Those of these seats who win the game if they all gain a base at once.
    pub fn winners_among(&self, seats: SeatSet) -> SeatSet {
        let near = seats.filter(|seat| self.is_near(seat));
        if near.len() > 1 { near & self.view.winners_after_gains(seats) } else { near }
    }

    /// What it is worth that all these seats gain a base at once.
    pub fn bases_for(&self, seats: SeatSet) -> f32 {
        let winners = self.winners_among(seats);
        match winners.first() {
            Some(_) if winners.contains(self.me) => GAME / (0.5 + 0.5 * winners.len() as f32),
            Some(_) if (winners & self.own_team()).any() => GAME,
            Some(winner) if winners.len() == 1 => self.base_for(winner),
            Some(_) => -GAME,
            None => seats.iter().map(|seat| self.base_for(seat)).sum(),
        }
    }
}
