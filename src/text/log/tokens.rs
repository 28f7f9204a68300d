//! Tokens that move.

use warpfall_rules::{Cause, Move, Seat, SeatSet, Zone};

use super::{Line, Narrator};
use crate::text::{count, is_on_shield};

impl Narrator<'_> {
    pub fn stack(self, seat: Seat, captives: &[Seat]) -> Line {
        self.by(seat, format!("sticks {} under its stack.", self.names.tokens(captives)))
    }

    pub fn tokens_moved(self, cause: Cause, moves: &[Move]) -> Option<Line> {
        let (first, names) = (moves.first()?, self.names);
        let owners: SeatSet = moves.iter().map(|step| step.owner).collect();
        let lone = owners.first().filter(|_| owners.len() == 1);
        let (tokens, whose) = (count(moves.len(), "token"), self.whose(moves, lone));
        let (from, to) = (names.zone(first.from), self.destination(first, moves));
        let verb = |one: &'static str, many| if moves.len() == 1 { one } else { many };
        let are = verb("is", "are");
        let sentence = match cause {
            Cause::Setup if lone.is_none() => "The tokens are laid out.".into(),
            Cause::Launch | Cause::Alliance => match lone {
                Some(_) if let Some(captor) = first.captor => {
                    format!("{} sends {whose} to {to}.", names.of(captor))
                }
                Some(owner) => format!("{} sends {tokens} to {to}.", names.of(owner)),
                None => format!("A stack of {whose} goes to {to}."),
            },
            Cause::Return => format!("{whose} {} back to {to}.", verb("goes", "go")),
            Cause::Dump => format!("Critical mass! The Praw swallows {tokens}."),
            Cause::Slide => format!("The Fan tips {tokens} into the Warp."),
            Cause::Retrieval => {
                format!("{} moves a token from {from} to {to}.", names.of(first.holder()))
            }
            Cause::Loss => format!("{whose} {} to {to}.", verb("falls", "fall")),
            Cause::Landing => format!("{whose} {} on {to}.", verb("lands", "land")),
            Cause::Void => format!("{whose} {are} gone for good."),
            Cause::Captured => format!("{whose} {are} captured."),
            Cause::Spared => format!("{whose} {are} spared."),
            Cause::Evicted => format!("{whose} {are} driven off {from}."),
            Cause::Setup
            | Cause::Mobius
            | Cause::WarpBreak
            | Cause::Reward
            | Cause::Deal
            | Cause::Purchase
            | Cause::Effect => match first.from {
                Zone::Warp => format!("{whose} {are} freed from the Warp."),
                _ => format!("{whose} {} to {to}.", verb("moves", "move")),
            },
        };
        Some((lone, sentence))
    }

    fn whose(self, moves: &[Move], lone_owner: Option<Seat>) -> String {
        match lone_owner {
            Some(owner) => format!("{} of {}'s tokens", moves.len(), self.names.of(owner)),
            None => self.names.tokens(&moves.iter().map(|step| step.owner).collect::<Vec<_>>()),
        }
    }

    fn destination(self, first: &Move, moves: &[Move]) -> String {
        match moves.iter().all(|step| step.to == first.to) {
            true if is_on_shield(self.sides, first.holder(), first.to) => "the shield".into(),
            true => self.names.zone(first.to),
            false => "bases".into(),
        }
    }
}
