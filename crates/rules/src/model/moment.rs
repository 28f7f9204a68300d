//! The moments at which players can act.

use serde::{Deserialize, Serialize};

use crate::model::{CardId, Seat};

named! {
    /// When a window opens.
    pub enum Moment as "moment" {
        /// Before the first turn; only mandatory powers act.
        Setup = "setup",
        /// No challenge is under way.
        Between = "between",
        /// A challenge has begun; the retrieval is next.
        Start = "start",
        /// The destiny card is up and can still be changed.
        Drawn = "drawn",
        /// The destiny card stands.
        Flipped = "flipped",
        /// The defense is known.
        Named = "named",
        /// The offense is about to aim.
        BeforeLaunch = "before-launch",
        /// The subject is about to put tokens on the cone.
        Sending = "sending",
        /// The offense has launched.
        BeforeAlliances = "before-alliances",
        /// Both sides have invited, and nobody has answered.
        Invited = "invited",
        /// The allies have joined.
        Allied = "allied",
        /// Before cards are chosen.
        Planning = "planning",
        /// One card lies face up and the other is not chosen.
        FirstCard = "first-card",
        /// Both cards are played.
        FaceDown = "face-down",
        /// The cards are face up, and nothing is decided.
        Revealed = "revealed",
        /// The main players are about to bargain.
        Dealing = "dealing",
        /// They have made no deal; the penalty is next.
        DealFailed = "deal-failed",
        /// The losers are doomed; the winners may take them first.
        Won = "won",
        /// Doomed tokens can still be saved.
        Losing = "losing",
        /// The subject has lost `amount` tokens.
        Lost = "lost",
        /// The outcome is applied; a win is checked next.
        Landed = "landed",
        /// Consolation and rewards are due.
        Spoils = "spoils",
        /// Everything is collected.
        After = "after",
        /// The played cards are about to be discarded.
        Cleanup = "cleanup",
        /// No window: for effects that must be undone however the challenge ends.
        Over = "over",
        /// The subject must draw a new hand.
        NewHand = "new-hand",
        /// The subject is using a power or a card.
        Using = "using",
        /// The subject has used an Edict.
        Spent = "spent",
        /// The subject has discarded an Edict.
        Discarded = "discarded",
        /// Someone has won; the game ends next.
        Victory = "victory",
        // These open only for a power that waits for them, and nothing else can be used in them.
        /// The subject has aimed the cone.
        Aimed = "aimed",
        /// The subject has joined a side, or stayed out.
        Answered = "answered",
        /// The most that the subject may send is settled, and its tokens are next.
        Mustering = "mustering",
        /// The subject has put its tokens on the cone.
        Committed = "committed",
        /// The subject has played its challenge card.
        Played = "played",
        /// Nothing more changes the cards or the totals.
        Deciding = "deciding",
        /// The subject has turned an offer down.
        Refused = "refused",
        /// The subject is about to get `amount` cards at once.
        Gaining = "gaining",
        /// The subject has spent `amount` Lucre.
        Paid = "paid",
    }
}

/// A moment and what it is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    /// The moment.
    pub moment: Moment,
    /// The offense, unless the moment says otherwise.
    pub subject: Seat,
    /// How many tokens, where the moment is about some.
    pub amount: u8,
    pub(crate) card: Option<CardId>,
}

impl Cue {
    pub(crate) fn about(moment: Moment, subject: Seat) -> Self {
        Self { moment, subject, amount: 0, card: None }
    }
}

bit_set! {
    pub(crate) struct MomentSet(u64) of Moment::ALL.len(), Moment, |index| Moment::ALL[index]
}

impl MomentSet {
    /// Every moment after set-up whose window is open to all.
    pub const DURING_PLAY: Self =
        Self::first_few(Moment::Victory.index() + 1).without(Moment::Setup);
}
