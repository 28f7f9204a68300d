//! The Parasite allies without an invitation.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(invite_itself).at(&[Invited]).when(lacks_an_invitation);

const WILD: Ability = may(invite_itself_with_one_token).at(&[Invited]).when(lacks_an_invitation);

const SUPER: Ability = may(send_any_number).at(&[Moment::Sending]).when(is_sending_as_an_ally);

fn lacks_an_invitation(game: Position, usage: Use) -> bool {
    let seat = usage.seat;
    let is_missing = |side: Side| {
        game.is_open_to(side, seat) && !game.challenge().sides[side].may_join.contains(seat)
    };
    game.free_to_ally().contains(seat) && Side::ALL.into_iter().any(is_missing)
}

fn invite_itself(game: &mut Handle, usage: Use) {
    for side in &mut game.challenge_mut().sides {
        side.may_join |= SeatSet::of(usage.seat);
    }
}

fn invite_itself_with_one_token(game: &mut Handle, usage: Use) {
    invite_itself(game, usage);
    game.limit_sending(usage.seat, 1);
}

fn is_sending_as_an_ally(game: Position, usage: Use) -> bool {
    usage.is_subject() && game.is_ally(usage.seat)
}

fn send_any_number(game: &mut Handle, usage: Use) {
    game.challenge_mut().seats[usage.seat].limit = ANY_NUMBER_OF_TOKENS;
}

#[cfg(test)]
cases! {
    power: "yellow is parasite; yellow: use parasite; yellow: join offense; yellow: send 4
        expect totals 13 12",
    wild_flare: "yellow holds flare:parasite; yellow: use wild parasite; yellow: join offense
        yellow: token yellow:0; expect yellow cannot token yellow:0 now",
    super_flare: "yellow is parasite; yellow holds flare:parasite; yellow: use parasite
        yellow: join offense; yellow: use super parasite; yellow: send 9; expect totals 18 12",
    zapped: "purple holds cosmic-zap; yellow is parasite; yellow: use parasite
        purple: use cosmic-zap; expect yellow cannot join offense",
}
