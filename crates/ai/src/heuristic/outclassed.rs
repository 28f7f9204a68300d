//! Answers that can gain nothing which another would not, and may lose more. The gap can be smaller
//! than a search's noise, so no level weighs them, in play or in a playout.

use warpfall_rules::{Action, Question, SeatSet, Side};

use super::judge::Judge;

impl Judge<'_> {
    pub(super) fn is_outclassed(&self, action: Action) -> bool {
        match (self.prompt.question, action) {
            // It risks as much as an attack on a new planet, and wins less.
            (Question::Aim, Action::Zone(zone)) => {
                self.passes_up_a_base_for(zone) && self.rival_shut_out_at(zone).is_none()
            }
            // With that guest, to win the challenge is to lose the game.
            (Question::Invite(side), Action::Seat(guest)) => {
                self.winners(side, SeatSet::of(guest)).any()
                    && self.only_rivals_win_by(side, self.view.team(side).with(guest))
            }
            // To win the challenge is to lose the game, and to lose it costs the tokens.
            (Question::Join, Action::Side(side)) if self.would_only_help_a_winner(side) => true,
            // The tokens are lost only if the game is.
            (Question::Join, _) => {
                let stands_aside =
                    |side| action != Action::Side(side) && self.must_stand_with(side);
                Side::ALL.into_iter().any(stands_aside) && !self.would_win_by_joining(action)
            }
            (Question::Ratify, Action::Done) => self.would_draft_this_treaty_next(),
            _ => false,
        }
    }

    fn would_only_help_a_winner(&self, side: Side) -> bool {
        self.prompt.actions.contains(&Action::Done)
            && self.only_rivals_win_by(side, self.view.team(side).with(self.me))
            && !self.ends_the_game(side.other())
            && self.tokens_help()
    }

    fn tokens_help(&self) -> bool {
        self.reckoning().lower_wins() == self.reckoning().is_upset()
    }

    fn must_stand_with(&self, side: Side) -> bool {
        let keeps_its_foreign_bases =
            || self.spare_tokens() > 0 || self.view.home_bases(self.me) > 0;
        self.prompt.actions.contains(&Action::Side(side))
            && self.ends_the_game(side.other())
            && !self.ends_the_game(side)
            && self.tokens_help()
            && keeps_its_foreign_bases()
    }

    fn would_win_by_joining(&self, action: Action) -> bool {
        matches!(action, Action::Side(side) if self.winners(side, SeatSet::of(self.me)).any())
    }

    /// Whether the game is lost if this side wins as it stands.
    fn ends_the_game(&self, side: Side) -> bool {
        self.only_rivals_win_by(side, self.view.team(side))
    }

    fn only_rivals_win_by(&self, side: Side, team: SeatSet) -> bool {
        let winners = self.winners(side, team);
        winners.any() && (winners & self.own_team()).is_empty()
    }
}
