//! What players can say to each other. Nothing that is said is binding.

use serde::{Deserialize, Serialize};

use crate::model::Seat;

/// The lowest Attack that bears out [`Topic::Strong`].
pub const STRONG_ATTACK: u8 = 12;
/// The tokens that an ally sends for [`Topic::JoinWithFour`].
pub const FULL_PARTY: u8 = 4;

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
        /// A main player proposes that both play Compromise, and then swap bases.
        BaseForBase = "base-for-base",
        /// A main player asks for allies with four tokens each, and will invite them next time.
        JoinWithFour = "join-with-four",
        /// A player who is one base short proposes a shared win to others who are.
        WinTogether = "win-together",
        /// A main player warns that whoever joins its opponent is its next target.
        StayOut = "stay-out",
    }
}

impl Topic {
    /// Whether it asks the others to join the speaker.
    pub fn is_a_call_for_allies(self) -> bool {
        matches!(self, Topic::Strong | Topic::StopTheLeader | Topic::JoinWithFour)
    }

    /// Whether it asks the opponent to play Compromise.
    pub fn is_a_truce(self) -> bool {
        matches!(self, Topic::BothCompromise | Topic::BaseForBase)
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

/// What a player has said that it will do.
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
    /// To offer or accept a base for a base, and to ask for nothing beside it.
    SwapBases,
    /// To join this player with [`FULL_PARTY`] tokens, if invited.
    JoinWithFour(Seat),
    /// Not to join this player's opponent.
    StayOut(Seat),
    /// To invite this player at the first chance in a later challenge.
    InviteNextTime(Seat),
    /// To invite or join this player at the first chance that would win the game for both.
    WinTogether(Seat),
    /// To name this player as the defense, or to ally against it, at the first chance.
    Punish(Seat),
}

impl Promise {
    /// The player who counts on it, if it names one. Nobody counts on a threat.
    pub fn owed_to(self) -> Option<Seat> {
        use Promise::*;
        match self {
            Invite(seat) | Join(seat) | Spare(seat) | JoinWithFour(seat) | StayOut(seat)
            | InviteNextTime(seat) | WinTogether(seat) => Some(seat),
            Compromise | StrongAttack | Ally | SwapBases | Punish(_) => None,
        }
    }

    /// Whether it waits for its chance, and does not lapse with the challenge.
    pub fn outlasts_the_challenge(self) -> bool {
        matches!(self, Promise::InviteNextTime(_) | Promise::WinTogether(_) | Promise::Punish(_))
    }
}

/// How good a player's word has been in this game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    /// Promises kept.
    pub kept: u8,
    /// Promises broken.
    pub broken: u8,
}
