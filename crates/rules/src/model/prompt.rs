//! Who must decide, about what, and what is legal.

use serde::{Deserialize, Serialize};

use crate::model::{Action, Card, Cause, Choice, Cue, Edict, Prize, Seat, Side, Source, Vow, Zone};

/// A decision that the game waits for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    /// Who must decide.
    pub seat: Seat,
    /// What it is about.
    pub question: Question,
    /// The power or card that asks, if it is not the course of the challenge.
    pub source: Option<Source>,
    /// The legal answers; never none.
    pub actions: Vec<Action>,
}

/// What a decision is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The first prompt of every game, so that set-up has events like any other step.
    Begin,
    /// Which alien to play.
    KeepAlien,
    /// The base on which to hide a Nova.
    PlaceNova,
    /// Whether to use something at this moment.
    Window(Cue),
    /// The move at the start of a challenge.
    Retrieve,
    /// Where the retrieved token goes.
    RetrieveTo,
    /// The colour that destiny is to show.
    NameDefense,
    /// The offense flipped its own colour.
    OwnColor,
    /// Where the cone aims.
    Aim,
    /// Tokens from bases to `to`.
    Send {
        /// Where they go.
        to: Zone,
        /// How many are there already.
        sent: u8,
        /// The most that may go.
        max: u8,
        /// Why they go.
        cause: Cause,
    },
    /// Whom this side invites.
    Invite(Side),
    /// Which side to join, if any.
    Join,
    /// Which challenge card to play.
    Play,
    /// What to offer, or whether to accept.
    Deal,
    /// Tokens from `from` back to bases.
    Return {
        /// Where they are.
        from: Zone,
        /// How many must still go.
        left: u8,
        /// Why they go.
        cause: Cause,
    },
    /// Which token is lost.
    Lose {
        /// Whose it is.
        victim: Seat,
        /// How many must still be chosen.
        left: u8,
    },
    /// Reda's Fan: which lost token to spare.
    Spare,
    /// A card, or a token to free.
    Reward {
        /// How many rewards are still due.
        left: u8,
    },
    /// Which token to free.
    Free {
        /// How many can still be freed.
        left: u8,
    },
    /// A second challenge?
    Again,
    /// A player whom the effect harms or spies on.
    Victim,
    /// A player whom the effect helps.
    Friend,
    /// A player to swap with or copy from.
    Partner,
    /// The player to challenge.
    Opponent,
    /// The player whose win one hopes to share. Secret.
    Champion,
    /// A planet or moon on which to gain a base.
    NewBase,
    /// A planet to clear of others' tokens.
    Clear,
    /// A card to give away.
    GiveCard,
    /// A card to discard.
    Discard,
    /// A card to take, or to keep safe.
    KeepCard,
    /// An Attack to add to one's total.
    AddCard,
    /// A card to look for.
    NameCard,
    /// What one's hidden card is said to be.
    Claim,
    /// Call the claim?
    Call,
    /// Swap the face-down cards?
    SwapCards,
    /// The deck, or a player's hand.
    DrawFrom,
    /// The side that will win.
    Prophecy,
    /// The side that this player must join.
    Force(Seat),
    /// One of a few words.
    Choose,
    /// A power to use.
    Power,
    /// An expansion to switch on.
    Invoke,
    /// How many tokens this ally must commit.
    Commit(Seat),
    /// Give the challenge up?
    GiveIn,
    /// The side whose total grows.
    Reinforce,
    /// Who is to defend.
    Vote,
    /// Pay another player?
    Pay {
        /// Whom.
        to: Seat,
        /// How much Lucre.
        price: u8,
    },
    /// Pay one Lucre to this player for a token that it holds?
    Ransom(Seat),
    /// Take insurance?
    Insure {
        /// With whom.
        with: Seat,
        /// What it costs if no token is lost.
        price: u8,
    },
    /// What each buyer must pay.
    Price,
    /// Which change to a power to buy for so much Lucre, if any.
    Buy(u8),
    /// The base that this player's next token leaves.
    Muster(Seat),
    /// What this party gets by a deal among three.
    Clause(Seat),
    /// Agree to the deal among three?
    Ratify,
    /// Give the win to the opponent, whose Attack has lost?
    Concede,
    /// Add so much to one's total, or subtract it.
    Bank(u8),
    /// The ally who becomes a main player.
    Promote,
    /// The player whose cards one borrows.
    Lender,
    /// An extra prize.
    Prize,
    /// Who gets it.
    PrizeWinner(Prize),
    /// What to ask a main player.
    Inquiry,
    /// Will one's card be of this kind? Which answers are open is a secret.
    Swear(Vow),
    /// What to complain of.
    Complaint,
    /// Let this player catch up in this respect?
    Indulge(Seat, Choice),
    /// A foreign base to give up.
    Abandon,
    /// A curse to cast.
    Curse,
    /// The way to win. Secret.
    Goal,
    /// A planet on which to hide a bomb. Secret.
    HideBomb {
        /// How many are still to be hidden.
        left: u8,
    },
    /// The power to have with so many foreign bases.
    Form(u8),
    /// A card for one's first hand. Secret.
    FirstHand {
        /// How many are still to be picked.
        left: u8,
    },
    /// The alien whose Flare one takes.
    TakeFlare,
    /// A card to lay face down beside the challenge cards. Secret.
    LayBeside,
    /// The Attack with which to raid. Secret.
    Raid,
    /// The Attack with which to fight a raid off, if any. Secret.
    Repel,
    /// The Edict that is played as this one. Secret.
    Disguise(Edict),
}

impl Prompt {
    /// The answer that does least: pass if that is legal, play the highest Attack, or else take the
    /// first option.
    pub fn default_action(&self) -> Action {
        let plain =
            [Action::Done, Action::Spread].into_iter().find(|action| self.actions.contains(action));
        let attack =
            self.actions.iter().rfind(|action| matches!(action, Action::Card(Card::Attack(_))));
        plain.or(attack.or(self.actions.first()).copied()).unwrap_or(Action::Done)
    }
}

impl Question {
    /// Its name in lower case with hyphens, or for a window its moment's.
    pub fn name(self) -> String {
        if let Question::Window(cue) = self {
            return cue.moment.to_string();
        }
        let value = serde_json::to_value(self).unwrap_or_default();
        let name = value.as_str().or_else(|| value.as_object()?.keys().next().map(String::as_str));
        name.unwrap_or_default().replace('_', "-")
    }
    /// Whether everyone may hear the answer.
    pub fn is_spoken(self) -> bool {
        use Question::*;
        !matches!(
            self,
            KeepAlien
                | PlaceNova
                | Play
                | Champion
                | GiveCard
                | Discard
                | KeepCard
                | AddCard
                | Swear(_)
                | Goal
                | HideBomb { .. }
                | FirstHand { .. }
                | LayBeside
                | Raid
                | Repel
                | Disguise(_)
        )
    }

    /// Whether another player has asked for something, so that a no is as much news as a yes.
    pub(crate) fn is_a_request(self) -> bool {
        use Question::*;
        matches!(
            self,
            GiveIn | Pay { .. } | Insure { .. } | Ransom(_) | Ratify | Concede | Indulge(..)
        )
    }

    /// Whether a lone option is taken without asking. It isn't where the lack of a pause would give
    /// away a hand or a Nova, nor where a player confirms a choice made in steps.
    pub(crate) fn answers_itself(self, novas: bool) -> bool {
        use Question::*;
        match self {
            Begin | Send { .. } | Invite(_) | Deal | Window(_) => false,
            Retrieve | Return { .. } | Lose { .. } | Spare | Reward { .. } | Free { .. } => !novas,
            _ => self.is_spoken(),
        }
    }
}
