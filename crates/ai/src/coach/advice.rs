//! What the coach has to say.

use serde::{Deserialize, Serialize};

use super::Answer;

/// An answer, and how it compares with one other.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub answer: Answer,
    pub other: Option<Answer>,
    /// What most sets it above the other.
    pub edge: Option<Edge>,
    /// Nothing where there is no challenge to play out.
    pub odds: Option<Odds>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// The chance of meeting the objective, or else the share of the game's win to expect.
    pub goal: f32,
    /// The same with the other answer, if that is lower by more than the deals' noise.
    pub goal_otherwise: Option<f32>,
    /// The chance that the seat's side wins this challenge, if it has one and that is still open.
    pub challenge: Option<f32>,
    /// That the challenge ends in a deal, and that the other side plays a Compromise.
    pub deal: f32,
    pub compromise: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Edge {
    pub fact: Fact,
    /// On average: with the answer, and with the other.
    pub figures: [f32; 2],
}

/// Something that can be counted when this challenge is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    // Chances.
    WinsTheGame,
    LosesTheGame,
    WinsTheChallenge,
    GainsABase,
    RivalGainsABase,
    /// Of the games that the alien had in training, the share that it won.
    RecordOfTheAlien,

    // Amounts.
    /// In the Warp, the Praw or the Fan.
    TokensOut,
    /// Those of them that are not in the Warp.
    TokensStuck,
    RivalsTokensOut,
    RivalsTokensStuck,
    HomeBases,
    Cards,
    HighestAttack,
    Lucre,
}

impl Fact {
    /// Those that a playout tells, each with what one of it is roughly worth, in foreign bases.
    pub(super) const WORTHS: [(Fact, f32); 13] = [
        (Fact::WinsTheGame, 6.0),
        (Fact::LosesTheGame, -6.0),
        (Fact::WinsTheChallenge, 1.0),
        (Fact::GainsABase, 0.8),
        (Fact::RivalGainsABase, -0.3),
        (Fact::TokensOut, -0.07),
        (Fact::TokensStuck, -0.05),
        (Fact::RivalsTokensOut, 0.025),
        (Fact::RivalsTokensStuck, 0.02),
        (Fact::HomeBases, 0.2),
        (Fact::Cards, 0.04),
        (Fact::HighestAttack, 0.015),
        (Fact::Lucre, 0.05),
    ];

    /// Otherwise it is an amount.
    pub fn is_a_chance(self) -> bool {
        use Fact::*;
        matches!(
            self,
            WinsTheGame
                | LosesTheGame
                | WinsTheChallenge
                | GainsABase
                | RivalGainsABase
                | RecordOfTheAlien
        )
    }
}

impl Advice {
    /// With nothing to say for it.
    pub(super) fn plain(answer: Answer) -> Self {
        Self { answer, other: None, edge: None, odds: None }
    }

    /// How much of the goal's chance the other answer loses, if that is clear.
    pub fn cost_of_the_other(&self) -> Option<f32> {
        self.odds.and_then(|odds| Some(odds.goal - odds.goal_otherwise?))
    }
}
