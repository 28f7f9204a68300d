//! One try at a mission: how it stands, and when it is over.

use serde::{Deserialize, Serialize};
use warpfall_rules::{Event, Game, Seat, SeatSet, Snapshot};
use warpfall_saves::{Replayed, Save};

use crate::{Aim, Mission, PLAYER, Shortfall, Tally};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ending {
    pub is_won: bool,
    /// A feat counts only beside the goal.
    pub feats: [bool; 2],
}

impl Ending {
    /// All that either has earned.
    #[must_use]
    pub fn with(self, other: Ending) -> Self {
        let feats = std::array::from_fn(|feat| self.feats[feat] || other.feats[feat]);
        Self { is_won: self.is_won || other.is_won, feats }
    }

    /// One for the goal, and one for each feat.
    pub fn stars(self) -> usize {
        usize::from(self.is_won) + self.feats.iter().filter(|&&is_done| is_done).count()
    }
}

/// Why a try was lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    /// These players won the game.
    GameLost(SeatSet),
    /// The game or the mission's challenges ended without this.
    GoalNotMet(Shortfall),
    /// Nothing that is still to come can make up for this.
    GoalOutOfReach(Shortfall),
}

#[derive(Debug, Clone)]
pub struct Attempt<'a> {
    mission: &'a Mission,
    tally: Tally,
    /// With the feats that were done, if it is won.
    result: Option<Result<[bool; 2], Defeat>>,
    last_position: Option<Box<Game>>,
}

impl<'a> Attempt<'a> {
    pub fn new(mission: &'a Mission, player: Seat) -> Self {
        Self { mission, tally: Tally::new(player), result: None, last_position: None }
    }

    /// The same player's try, at its start.
    #[must_use]
    pub fn anew(&self) -> Self {
        Self::new(self.mission, self.tally.player())
    }

    /// The try that a save holds.
    pub fn of(mission: &'a Mission, save: &Save) -> Self {
        let person =
            Seat::ALL.into_iter().zip(&save.players).find(|(_, player)| player.ai.is_none());
        let mut attempt = Self::new(mission, person.map_or(PLAYER, |(seat, _)| seat));
        for mut played in save.replay().filter_map(Replayed::played) {
            attempt.follow(&mut played.snapshots);
        }
        attempt
    }

    pub fn mission(&self) -> &'a Mission {
        self.mission
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Nothing while the try goes on.
    pub fn ending(&self) -> Option<Ending> {
        let won = |feats| Ending { is_won: true, feats };
        self.result.map(|result| result.map(won).unwrap_or_default())
    }

    pub fn defeat(&self) -> Option<Defeat> {
        self.result?.err()
    }

    /// The try's `game`, unless the rules have run on past the try's end: then as it stood there.
    pub fn position<'game>(&'game self, game: &'game Game) -> &'game Game {
        let has_run_on = game.pending().is_some();
        self.last_position.as_deref().filter(|_| has_run_on).unwrap_or(game)
    }

    /// Takes note of what an action led to, and drops the snapshots that come after the try's end.
    pub fn follow(&mut self, snapshots: &mut Vec<Snapshot>) {
        snapshots.retain(|snapshot| {
            let goes_on = self.result.is_none();
            if goes_on {
                self.tally.note(&snapshot.event, snapshot.game.public_view());
                let is_done = |feat| {
                    self.mission
                        .feats
                        .get(feat)
                        .is_some_and(|feat: &Aim| feat.is_met_by(&self.tally))
                };
                let feats = || std::array::from_fn(is_done);
                self.result = self.verdict_at(snapshot).map(|verdict| verdict.map(|()| feats()));
                self.last_position = self.result.map(|_| Box::new(snapshot.game.clone()));
            }
            goes_on
        });
    }

    /// Nothing while the try goes on.
    fn verdict_at(&self, Snapshot { event, game }: &Snapshot) -> Option<Result<(), Defeat>> {
        let (view, shortfalls) = (game.public_view(), || self.mission.goal.shortfalls(&self.tally));
        let by_the_goal = shortfalls().next().map(Defeat::GoalNotMet).map_or(Ok(()), Err);
        match *event {
            Event::GameEnded { winners } if winners.contains(self.tally.player()) => {
                Some(by_the_goal)
            }
            Event::GameEnded { winners } => Some(Err(Defeat::GameLost(winners))),
            // The game is about to end, and who wins it counts too.
            _ if view.seats().iter().any(|seat| view.bases_missing(seat) == 0) => None,
            Event::ChallengeEnded if by_the_goal.is_ok() || self.is_in_last_challenge(game) => {
                Some(by_the_goal)
            }
            _ => shortfalls()
                .find(|&shortfall| self.is_for_good(shortfall, game))
                .map(|shortfall| Err(Defeat::GoalOutOfReach(shortfall))),
        }
    }

    fn is_in_last_challenge(&self, game: &Game) -> bool {
        self.mission.challenges.is_some_and(|last| game.challenges() >= last)
    }

    fn is_for_good(&self, shortfall: Shortfall, game: &Game) -> bool {
        if shortfall.is_too_much() {
            return shortfall.measure.never_falls();
        }
        let view = game.public_view();
        let has_passed_its_start = view.challenge_number().is_some() && view.destiny().is_some();
        self.is_in_last_challenge(game)
            && has_passed_its_start
            && shortfall.measure.grows_only_before_destiny(view.setup().nova_effect)
    }
}
