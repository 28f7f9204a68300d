//! Who must decide, about what, and what is legal.

use serde::{Deserialize, Serialize};

use crate::{Action, Cause, Cue, Seat, Side, Source, Zone};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub seat: Seat,
    pub question: Question,
    /// The power or card that asks, if it is not the course of the challenge.
    pub source: Option<Source>,
    pub actions: Vec<Action>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The first prompt of every game, so that set-up has events like any other step.
    Begin,
    KeepAlien,
    PlaceNova,
    Window(Cue),
    Retrieve,
    /// Where the retrieved token goes.
    RetrieveTo,
    NameDefense,
    /// The offense flipped its own colour.
    OwnColor,
    Aim,
    /// Tokens from bases to `to`.
    Send {
        to: Zone,
        sent: u8,
        max: u8,
        cause: Cause,
    },
    Invite(Side),
    Join,
    Play,
    Deal,
    /// Tokens from `from` back to bases.
    Return {
        from: Zone,
        left: u8,
        cause: Cause,
    },
    Lose {
        victim: Seat,
        left: u8,
    },
    /// Reda's Fan: which lost token to spare.
    Spare,
    Reward {
        left: u8,
    },
    Free {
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
    GiveCard,
    Discard,
    /// A card to take, or to keep safe.
    KeepCard,
    /// An Attack to add to one's total.
    AddCard,
    NameCard,
    /// What one's hidden card is said to be.
    Claim,
    /// Call the claim?
    Call,
    /// Swap the face-down cards?
    SwapCards,
    /// The deck, or a player's hand.
    DrawFrom,
    Prophecy,
    /// The side that this player must join.
    Force(Seat),
    Choose,
    /// A power to use.
    Power,
    Invoke,
}

impl Prompt {
    /// The answer that does least: pass if that is legal, play the highest Attack, or else take the first option.
    pub fn default_action(&self) -> Action {
        let plain = [Action::Done, Action::Spread].into_iter().find(|action| self.actions.contains(action));
        let attack = self.actions.iter().rfind(|action| matches!(action, Action::Card(crate::Card::Attack(_))));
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
        !matches!(self, KeepAlien | PlaceNova | Play | Champion | GiveCard | Discard | KeepCard | AddCard)
    }

    /// Whether a lone option is taken without asking. It isn't where the lack of a pause would give away a hand
    /// or a Nova, nor where a player confirms a choice made in steps.
    pub(crate) fn answers_itself(self, novas: bool) -> bool {
        use Question::*;
        match self {
            Begin | Send { .. } | Invite(_) | Deal | Window(_) => false,
            Retrieve | Return { .. } | Lose { .. } | Spare | Reward { .. } | Free { .. } => !novas,
            _ => self.is_spoken(),
        }
    }
}
