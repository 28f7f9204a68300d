//! The rules that a moon can change for everyone.

use crate::model::MOST_TOKENS_SENT;

const CHALLENGES_IN_A_TURN: u8 = 2;

/// Changes add up, so their order does not matter, and opposite ones cancel out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct TableRules {
    /// Below 0 allies are halved.
    pub ally_doublings: i8,
    pub more_challenges: i8,
    pub usual_tokens_sent: u8,
    pub more_tokens_sent: i8,
}

impl TableRules {
    pub const USUAL: Self = Self {
        ally_doublings: 0,
        more_challenges: 0,
        usual_tokens_sent: MOST_TOKENS_SENT,
        more_tokens_sent: 0,
    };

    /// What a side's allies add, if they would usually add `worth`.
    pub fn worth_of_allies(self, worth: i32) -> i32 {
        match self.ally_doublings {
            ..0 => worth / 2,
            0 => worth,
            1.. => worth * 2,
        }
    }

    /// For an offense that keeps succeeding.
    pub fn challenges_in_a_turn(self) -> u8 {
        CHALLENGES_IN_A_TURN.saturating_add_signed(self.more_challenges)
    }

    pub fn most_tokens_sent(self) -> u8 {
        self.usual_tokens_sent.saturating_add_signed(self.more_tokens_sent).max(1)
    }
}
