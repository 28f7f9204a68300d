//! One answer, played out on one deal.

use warpfall_rules::{
    Action, Card, Dice, Event, Game, Level, Outcome, Pile, Prompt, Question, Seat, SeatSet,
    Temperament, View, Zone, ZoneSet,
};

use super::{Answer, Fact, Objective};
use crate::decide_in_character;
use crate::heuristic::Judge;
use crate::learned::{Beliefs, Brain, Company, MOST_DECISIONS};

/// No puzzle takes more.
const MOST_CHALLENGES: usize = 4;

/// All that a playout needs of the coach.
pub(super) struct Setting<'a, 'goal> {
    pub view: View<'a>,
    pub beliefs: &'a mut Beliefs,
    pub objective: Option<&'a (dyn Objective + 'goal)>,
    pub dice: &'a mut Dice,
}

pub(super) struct Playout {
    /// The chance of the goal, from where it stopped.
    pub value: f32,
    /// In the order of [`Fact::WORTHS`].
    pub facts: [f32; Fact::WORTHS.len()],
    /// If the seat had a side, and saw the challenge decided.
    pub fight: Option<Fight>,
}

#[derive(Clone, Copy)]
pub(super) struct Fight {
    pub is_won: bool,
    pub is_dealt: bool,
    pub met_a_compromise: bool,
}

/// A playout that is under way.
struct Run<'a> {
    game: Game,
    objective: Option<Box<dyn Objective + 'a>>,
    beliefs: &'a Beliefs,
    /// The question that the answer is to, and the steps that are still to be given.
    asked: &'a Prompt,
    steps: &'a [Action],
    dice: Dice,
}

impl Setting<'_, '_> {
    pub fn play_out(&self, deal: &Game, answer: &Answer) -> Option<Playout> {
        let asked = deal.pending()?;
        let mut run = Run {
            game: deal.clone(),
            objective: self.objective.map(Objective::branch),
            beliefs: self.beliefs,
            asked,
            steps: &answer.steps,
            // A copy, so that every answer meets the same whims.
            dice: self.dice.clone(),
        };
        let fight = run.finish_the_challenge();
        let facts =
            Fact::WORTHS.map(|(fact, _)| count(fact, asked.seat, self.view, &run.game, fight));
        if self.objective.is_some_and(Objective::is_decided_soon) {
            (0..MOST_CHALLENGES * MOST_DECISIONS).find(|_| run.step().is_none());
        }
        let value = value(&run.game, asked.seat, &self.beliefs.company, run.objective.as_deref());
        Some(Playout { value, facts, fight })
    }
}

impl Run<'_> {
    /// Between two challenges, that is the next.
    fn finish_the_challenge(&mut self) -> Option<Fight> {
        let is_between_challenges = self.game.public_view().challenge_number().is_none();
        let challenge = self.game.challenges() + u32::from(is_between_challenges);
        let (mut side, mut outcome, mut cards) = (None, None, None);
        for _ in 0..MOST_DECISIONS {
            if self.game.challenges() == challenge {
                side = side.or(self.game.public_view().side_of(self.asked.seat));
            }
            let goes_on = self.game.challenges() <= challenge;
            let Some(events) = goes_on.then(|| self.step()).flatten() else { break };
            for event in events {
                match event {
                    Event::Decided { outcome: decided, .. } => outcome = Some(decided),
                    Event::CardsRevealed { offense, defense, .. } => {
                        cards = Some([offense, defense])
                    }
                    _ => {}
                }
            }
        }
        side.zip(outcome).map(|(side, outcome)| Fight {
            is_won: outcome == Outcome::Won(side),
            is_dealt: outcome == Outcome::Dealt,
            met_a_compromise: cards.is_some_and(|cards| cards[side.other()] == Card::Compromise),
        })
    }

    /// Nothing once the game or the try is over.
    fn step(&mut self) -> Option<Vec<Event>> {
        if self.objective.as_ref().is_some_and(|objective| objective.is_met().is_some()) {
            return None;
        }
        let action = self.next_step_of_the_answer().or_else(|| self.usual_answer())?;
        let Some(objective) = &mut self.objective else { return self.game.apply(action).ok() };
        let snapshots = self.game.apply_with_snapshots(action).ok()?;
        let events = snapshots.iter().map(|snapshot| snapshot.event.clone()).collect();
        objective.observe(snapshots);
        Some(events)
    }

    /// Only a window may come between two steps.
    fn next_step_of_the_answer(&mut self) -> Option<Action> {
        let (prompt, (&step, rest)) = self.game.pending().zip(self.steps.split_first())?;
        let fits = Answer::is_continued_by(self.asked, prompt) && prompt.actions.contains(&step);
        if fits || !matches!(prompt.question, Question::Window(_)) {
            self.steps = if fits { rest } else { &[] };
        }
        fits.then_some(step)
    }

    fn usual_answer(&mut self) -> Option<Action> {
        let prompt = self.game.pending()?;
        let view = self.game.view(prompt.seat);
        let Some(puzzle) = self.objective.as_ref().filter(|objective| objective.is_decided_soon())
        else {
            let Beliefs { company, whims, .. } = self.beliefs;
            return Some(Brain::trained().answer(&Judge::new(view, prompt), company, whims));
        };
        let (level, temperament) = match puzzle.manner_of(prompt.seat) {
            Some((Level::Hard, temperament)) => (Level::Normal, temperament),
            Some(manner) => manner,
            None => (Level::Normal, Temperament::usual_at(prompt.seat)),
        };
        Some(decide_in_character(view, level, temperament, &mut self.dice))
    }
}

pub(super) fn value(
    game: &Game,
    seat: Seat,
    company: &Company,
    objective: Option<&dyn Objective>,
) -> f32 {
    match objective.and_then(Objective::is_met) {
        Some(is_met) => is_met.into(),
        None => {
            let part = objective.map_or(1.0, Objective::part_of_wins_that_count);
            part * Brain::trained().value(game, seat, company)
        }
    }
}

fn count(fact: Fact, seat: Seat, before: View, game: &Game, fight: Option<Fight>) -> f32 {
    let after = game.view(seat);
    let rivals = after.seats().filter(|other| other != seat && Some(other) != after.partner(seat));
    let has_gained = |seat| after.foreign_bases(seat) > before.foreign_bases(seat);
    let tokens = |seats: SeatSet, zones| -> f32 {
        seats.iter().map(|seat| f32::from(after.count_in(seat, zones))).sum()
    };
    let beyond_the_warp = ZoneSet::LOST.without(Zone::Warp);
    match fact {
        Fact::WinsTheGame => game.winners().contains(seat).into(),
        Fact::LosesTheGame => (game.winners().any() && !game.winners().contains(seat)).into(),
        Fact::WinsTheChallenge => fight.is_some_and(|fight| fight.is_won).into(),
        Fact::GainsABase => has_gained(seat).into(),
        Fact::RivalGainsABase => rivals.iter().any(has_gained).into(),
        Fact::TokensOut => tokens(SeatSet::of(seat), ZoneSet::LOST),
        Fact::TokensStuck => tokens(SeatSet::of(seat), beyond_the_warp),
        Fact::RivalsTokensOut => tokens(rivals, ZoneSet::LOST),
        Fact::RivalsTokensStuck => tokens(rivals, beyond_the_warp),
        Fact::HomeBases => after.home_bases(seat) as f32,
        Fact::Cards => after.size(Pile::Hand(seat)) as f32,
        Fact::HighestAttack => {
            after.hand().filter_map(|card| card.attack()).max().unwrap_or(0).into()
        }
        Fact::Lucre => after.lucre(seat).into(),
        Fact::RecordOfTheAlien => 0.0,
    }
}
