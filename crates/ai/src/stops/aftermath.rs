//! How one deal ends for a player who makes one use, or none, and passes every other window.

use warpfall_rules::{
    Action, AlienSet, Card, Event, Expansion, Game, Lasting, Moment, NovaEffect, Outcome, Pile,
    Question, Seat, Snapshot, View, Zone, ZoneSet,
};

use crate::heuristic::Judge;
use crate::learned::MOST_DECISIONS;

// What is at stake, where winning the challenge counts 1.
const GAME: f32 = 3.0;
const BASE: f32 = 1.0;
const OWN_POWER: f32 = 0.5;
const TOKEN: f32 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Timing {
    Now,
    /// At the next window that offers it.
    Later,
}

/// Where the game stands for the player, worst first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    Lost,
    #[default]
    Open,
    Won,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Aftermath {
    pub stake: f32,
    pub fate: Fate,
    pub outcome: Option<Outcome>,
    pub hand: Vec<Card>,
    table: Option<Table>,
}

/// All else that a use could change, as its player sees it when the next challenge begins.
#[derive(Debug, Clone, PartialEq)]
struct Table {
    offense: Seat,
    tokens: Vec<(Seat, Zone, u8)>,
    lucre: [u8; 6],
    others: Vec<Holdings>,
    hoard: usize,
    /// What its powers keep, and the terms that were laid down on the way.
    lasting: Vec<Lasting>,
    stipulations: usize,
    novas_at_work: usize,
    expansions: [bool; Expansion::ALL.len()],
}

#[derive(Debug, Clone, PartialEq)]
struct Holdings {
    aliens: AlienSet,
    cards: usize,
    known_cards: usize,
}

impl Table {
    fn of(view: View, me: Seat, stipulations: usize) -> Self {
        let tokens_of =
            |seat| view.occupied(seat).iter().map(move |zone| (seat, zone, view.count(seat, zone)));
        let holdings = |seat| Holdings {
            aliens: view.aliens(seat),
            cards: view.size(Pile::Hand(seat)),
            known_cards: view.known_cards(seat).count(),
        };
        // A Nova that lends powers does nothing by being revealed.
        let works_by_itself = view.setup().nova_effect != NovaEffect::Power;
        Self {
            offense: view.offense(),
            tokens: view.seats().iter().flat_map(tokens_of).collect(),
            lucre: Seat::ALL.map(|seat| view.lucre(seat)),
            others: view.seats().without(me).iter().map(holdings).collect(),
            hoard: view.size(Pile::Hoard(me)),
            lasting: view.lasting(me).map(|(_, lasting)| lasting).collect(),
            stipulations,
            novas_at_work: view.novas().filter(|nova| nova.revealed && works_by_itself).count(),
            expansions: Expansion::ALL.map(|expansion| view.has(expansion)),
        }
    }
}

impl Aftermath {
    /// `deal` waits for the player in a window. Everyone plays on by rule of thumb.
    pub fn of(deal: &Game, mut plan: &[Action], timing: Timing) -> Self {
        let Some(first) = deal.pending() else { return Self::default() };
        // A response can't be put off: the next one would answer something else.
        let is_response = matches!(first.question, Question::Window(cue) if cue.moment == Moment::Using)
            && matches!(plan, [Action::Use(source)] if !source.is_anytime());
        if timing == Timing::Later && is_response {
            plan = &[];
        }
        let (me, mut game) = (first.seat, deal.clone());
        let mut watcher = Watcher::new(deal.view(me), me);
        for decision in 0..MOST_DECISIONS {
            let Some(prompt) = game.pending() else { break };
            let is_put_off = decision == 0 && timing == Timing::Later;
            let action = match plan {
                [next, rest @ ..]
                    if prompt.seat == me && !is_put_off && prompt.actions.contains(next) =>
                {
                    plan = rest;
                    *next
                }
                _ if prompt.seat == me && matches!(prompt.question, Question::Window(_)) => {
                    Action::Done
                }
                _ => Judge::new(game.view(prompt.seat), prompt).best(),
            };
            if game
                .apply_with_snapshots(action)
                .unwrap_or_default()
                .iter()
                .any(|snapshot| watcher.sees_the_end(snapshot))
            {
                break;
            }
        }
        watcher.aftermath
    }

    /// Apart from the card that was spent.
    pub fn differs_from(&self, unused: &Aftermath, spent: Option<Card>) -> bool {
        let rest = |hand: &[Card]| {
            hand.iter().copied().filter(|&card| Some(card) != spent).collect::<Vec<_>>()
        };
        (self.stake, self.outcome, &self.table) != (unused.stake, unused.outcome, &unused.table)
            || rest(&self.hand) != rest(&unused.hand)
    }
}

/// Follows the snapshots up to the start of the next challenge.
struct Watcher {
    me: Seat,
    open_challenges: u8,
    /// Between two challenges only the game is at stake: any further challenge might win a base.
    is_in_challenge: bool,
    own_powers: AlienSet,
    has_lost_a_power: bool,
    has_won: bool,
    stipulations: usize,
    aftermath: Aftermath,
}

impl Watcher {
    fn new(view: View, me: Seat) -> Self {
        let is_in_challenge = view.challenge_number().is_some();
        let own_powers = view.powers(me) & view.aliens(me);
        Self {
            me,
            open_challenges: 1,
            is_in_challenge,
            own_powers,
            has_lost_a_power: false,
            has_won: false,
            stipulations: 0,
            aftermath: Aftermath::default(),
        }
    }

    fn sees_the_end(&mut self, Snapshot { event, game }: &Snapshot) -> bool {
        let view = game.view(self.me);
        self.has_lost_a_power |= (self.own_powers - view.powers(self.me)).any();
        match *event {
            Event::Decided { outcome, .. } if self.is_in_challenge => {
                self.aftermath.outcome = Some(outcome);
                self.has_won = view.side_of(self.me).map(Outcome::Won) == Some(outcome);
            }
            Event::Stipulated { .. } => self.stipulations += 1,
            Event::ChallengeEnded => self.open_challenges = self.open_challenges.saturating_sub(1),
            Event::ChallengeStarted { .. } if self.open_challenges > 0 => {
                self.open_challenges += u8::from(self.is_in_challenge)
            }
            Event::ChallengeStarted { .. } | Event::GameEnded { .. } => self.sum_up(game),
            _ => {}
        }
        self.aftermath.table.is_some()
    }

    fn sum_up(&mut self, game: &Game) {
        let (me, view, winners) = (self.me, game.view(self.me), game.winners());
        let tokens_in_play = view.count_in(me, ZoneSet::SITES.with(Zone::Cone));
        let in_challenge = f32::from(self.has_won)
            + BASE * view.foreign_bases(me) as f32
            + TOKEN * f32::from(tokens_in_play)
            - OWN_POWER * f32::from(self.has_lost_a_power);
        let (fate, in_game) = match (winners.contains(me), winners.any()) {
            (true, _) => (Fate::Won, GAME),
            (false, true) => (Fate::Lost, -GAME),
            (false, false) => (Fate::Open, 0.0),
        };
        self.aftermath.fate = fate;
        self.aftermath.stake = in_game + if self.is_in_challenge { in_challenge } else { 0.0 };
        self.aftermath.hand = view.hand().collect();
        self.aftermath.table = Some(Table::of(view, me, self.stipulations));
    }
}
