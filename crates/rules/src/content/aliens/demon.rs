//! The Demon takes the place of an offense that does not invite it.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(possess_the_offense)
    .at(&[Invited])
    .when(|game, usage| can_possess(game, usage) && !is_invited_by_the_offense(game, usage));

const WILD: Ability = may(haunt_the_offense).at(&[Invited]).when(|game, usage| {
    is_snubbed(game, usage) && game.hand(game.challenge().offense).has_at_least(2)
});

const SUPER: Ability = may(possess_the_offense)
    .at(&[Invited])
    .when(|game, usage| can_possess(game, usage) && is_invited_by_the_offense(game, usage));

fn is_invited_by_the_offense(game: Position, usage: Use) -> bool {
    game.challenge().sides[Side::Offense].invited.contains(usage.seat)
}

fn is_snubbed(game: Position, usage: Use) -> bool {
    game.non_main_players().contains(usage.seat) && !is_invited_by_the_offense(game, usage)
}

fn can_possess(game: Position, usage: Use) -> bool {
    let defense = game.challenge().defense;
    game.free_to_ally().contains(usage.seat)
        && defense.is_some_and(|defense| game.rivals(defense).contains(usage.seat))
        // Or two of them would take turns for ever.
        && !game.has_used(usage.seat, usage.source)
}

fn possess_the_offense(game: &mut Handle, usage: Use) {
    game.replace_offense(usage.seat);
}

fn haunt_the_offense(game: &mut Handle, usage: Use) {
    game.steal(usage.seat, game.challenge().offense, 1, Transfer::Take);
}

#[cfg(test)]
cases! {
    given "roster second; yellow holds a40 a6";
    power: "warp every; yellow is demon; red: send 3; yellow: use demon; yellow: send 2
        expect totals 42 12; expect yellow has 2 on blue:0; expect red has 0 on blue:0
        expect red cards 1",
    an_invitation_keeps_it_out: "yellow is demon; red: invite yellow
        expect yellow cannot use demon",
    the_other_invitations_stand: "yellow is demon; red: invite purple; blue: invite yellow
        yellow: use demon; purple: join offense; expect purple has 1 on blue:0
        expect yellow cannot join defense",
    nobody_gets_a_second_challenge: "yellow is demon; blue holds a8 a8; yellow: use demon; next
        expect red cannot yes; expect yellow cannot yes; expect events turn_started 1",
    wild_flare: "red holds a8 a8; purple holds flare:demon; purple: use wild demon
        expect purple holds a8",
    super_flare: "yellow is demon; yellow holds flare:demon; red: invite yellow
        yellow: use super demon; expect totals 41 12",
    zapped: "purple holds cosmic-zap; yellow is demon; yellow: use demon; purple: use cosmic-zap
        expect totals 9 12",
    picked_after_the_invitations: "novas 1; yellow has 2 in warp; yellow nova in warp; yellow: use nova reveal
        until yellow invited; yellow: use nova power; yellow: choose demon
        yellow: use demon; expect totals 41 12",
    in_a_boomerangs_challenge: "yellow is demon; blue is boomerang; red holds a8 a8
        blue: use boomerang; yellow: use demon; expect yellow has 1 on red:0
        expect events challenge_ended 2",
    a_moon_has_no_invitations: "option moons; moon blue:0 is cache; blue has 2 on moon:blue:0
        yellow is demon; red: aim moon:blue:0; expect yellow cannot use demon",
    not_against_its_partner: "option teams; purple is demon; expect purple cannot use demon",
    as_the_macron_too_it_sends_one: "option double; yellow is demon; yellow is macron
        yellow: use demon; expect totals 44 12",
    turned_up_after_the_invitations: "option hidden; yellow hides demon; until yellow invited
        yellow: turn up demon; yellow: use demon; expect totals 41 12",
    the_magnet_can_bar_it: "purple is demon; yellow is magnet; yellow: use magnet
        yellow: choose purple; yellow: choose stay-out; expect purple cannot use demon",
    the_old_offense_is_not_grudged: "yellow is demon; red is grudge; red: invite purple
        yellow: use demon; expect purple has 0 in warp",
    without_a_challenge_card_it_draws_a_hand: "purple is demon; purple holds nothing; purple: use demon
        until purple play; expect purple cards 7 now",
    the_machine_does_not_go_on: "yellow is demon; red is machine; red holds a8 a8; blue holds a8 a8
        yellow: use demon; next; expect events turn_started 1",
}
