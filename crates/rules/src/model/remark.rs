//! What players can say to each other. Nothing that is said is binding.

use serde::{Deserialize, Serialize};

use crate::model::Seat;

/// The lowest Attack that bears out [`Topic::Strong`].
pub const STRONG_ATTACK: u8 = 12;

named! {
    /// What a remark is about.
    pub enum Topic as "remark" {
        /// A main player proposes that both play Compromise.
        BothCompromise = "both-compromise",
        /// A player asks to be invited.
        InviteMe = "invite-me",
        /// A main player asks for allies, and says that its card will be strong.
        Strong = "strong",
        /// A main player asks for allies, since its opponent is in the lead.
        StopTheLeader = "stop-the-leader",
        /// A player asks not to be named as the defense, nor to be allied against.
        LeaveMeAlone = "leave-me-alone",
    }
}

named! {
    /// Whether a remark is a request, or an answer to one.
    pub enum Stance as "stance" {
        /// The speaker asks.
        Ask = "ask",
        /// The speaker says that it will do as asked.
        Agree = "agree",
        /// The speaker says that it won't.
        Refuse = "refuse",
    }
}

/// Something said for all to hear. [`View::sayable`](crate::View::sayable) lists those that fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// The speaker.
    pub seat: Seat,
    /// What it is about.
    pub topic: Topic,
    /// Whether it asks or answers.
    pub stance: Stance,
    /// For an answer, the player who asked.
    pub to: Option<Seat>,
}

/// What a player has said that it will do in this challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Promise {
    /// To play Compromise.
    Compromise,
    /// To play an Attack of at least [`STRONG_ATTACK`].
    StrongAttack,
    /// To invite this player.
    Invite(Seat),
    /// To join a host that has agreed to invite it.
    Ally,
    /// To join this player, if invited.
    Join(Seat),
    /// Not to name this player as the defense, nor to join an attack on it.
    Spare(Seat),
}

/// How good a player's word has been in this game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    /// Promises kept.
    pub kept: u8,
    /// Promises broken.
    pub broken: u8,
}
