//! The Sting has another player lose tokens in its place, and pays in cards.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).idle_beside(&[Alien::Zombie]);

const POWER: Ability = may(pass_the_loss_on).at(&[Losing]).when(can_pass_the_loss_on);

const WILD: Ability = may(pass_the_consolation_on)
    .at(&[Spoils])
    .when(|game, usage| owes_consolation(game, usage) && onlookers_with_cards(game, usage).any());

const SUPER: Ability = STRENGTHEN_THE_POWER;

fn tokens_to_spare(game: Position, seat: Seat) -> u8 {
    let on_bases = game.bases_and_moons(seat).iter().map(|zone| game.tokens_at(seat, zone));
    on_bases.map(|tokens| (tokens & game.safe_tokens()).count()).sum()
}

fn scapegoats(game: Position, usage: Use) -> SeatSet {
    game.rivals(usage.seat).filter(|rival| tokens_to_spare(game, rival) > 0)
}

fn can_pass_the_loss_on(game: Position, usage: Use) -> bool {
    can_rescue_own_tokens(game, usage) && scapegoats(game, usage).any()
}

fn pass_the_loss_on(game: &mut Handle, usage: Use) {
    let rivals = scapegoats(game.position(), usage);
    let Some(scapegoat) = game.pick_seat(usage, Question::Victim, rivals) else { return };

    let most = tokens_to_spare(game.position(), scapegoat);
    let count = game.rescue(usage.seat, most, Rescue::InPlace);
    game.cause_losses([TokensToLose::of(scapegoat, count)]);
    if !usage.boosted {
        game.steal(scapegoat, usage.seat, count, Transfer::Take);
    }
}

fn onlookers_with_cards(game: Position, usage: Use) -> SeatSet {
    game.card_holders(usage.seat) - game.mains()
}

fn pass_the_consolation_on(game: &mut Handle, usage: Use) {
    let givers = onlookers_with_cards(game.position(), usage);
    let (Some(giver), Some(taker)) =
        (game.pick_seat(usage, Question::Victim, givers), game.opponent(usage.seat))
    else {
        return;
    };
    let due = std::mem::take(&mut game.challenge_mut().seats[taker].consolation);
    game.take_consolation(taker, giver, due);
}

#[cfg(test)]
cases! {
    given "roster second; red holds a8 a6 a6 a6";
    power: "warp every; red is sting; red: send 2; red: use sting; red: choose yellow
        expect moves spared 2; expect moves loss 2; expect yellow cards 3; expect red cards 1",
    as_the_defense_it_still_loses_the_planet: "blue is sting; red holds a40; blue: use sting
        blue: choose yellow; expect blue has 0 on blue:0; expect yellow has 4 in warp
        expect blue has 0 in warp",
    no_more_than_the_other_has: "red is sting; yellow has 19 in warp; red: send 3; red: use sting
        red: choose yellow; expect yellow has 20 in warp; expect red has 2 in warp",
    wild_flare: "red holds c; blue holds a8 a7 flare:sting; red: play c; blue: use wild sting
        blue: choose yellow; expect yellow cards 0; expect blue holds a7",
    super_flare: "red is sting; red holds flare:sting; red: use sting; red: use super sting
        red: choose yellow; expect yellow has 1 in warp; expect red cards 3",
    zapped: "purple holds cosmic-zap; red is sting; red: use sting; purple: use cosmic-zap
        expect red has 1 in warp",
    picked_as_the_tokens_fall: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red losing; red: use nova power; red: choose sting; red: use sting
        red: choose yellow; expect yellow has 1 in warp",
    in_a_boomerangs_challenge: "red is sting; blue is boomerang; blue holds a40 a8
        blue: use boomerang; red: use sting; red: choose yellow; expect yellow has 4 in warp",
    a_moons_toll_is_passed_on: "option moons; moon blue:0 is undertow; red is sting
        red: aim moon:blue:0; red: use sting; red: choose yellow; expect yellow has 2 in warp",
    not_to_its_partner: "option teams; red is sting; red: use sting
        expect red cannot choose yellow now",
    as_the_grief_too_it_mourns_nothing: "option double; red is sting; red is grief; red: use sting
        red: choose yellow; expect red cards 2",
    turned_up_as_the_tokens_fall: "option hidden; red hides sting; until red losing
        red: turn up sting; red: use sting; red: choose yellow; expect yellow has 1 in warp",
    the_zombie_keeps_its_tokens_and_the_cards: "red is sting; yellow is zombie; red: use sting
        red: choose yellow; expect moves loss 0; expect yellow cards 2",
    the_void_leaves_nothing_to_pass_on: "red is sting; blue is void; expect red cannot use sting",
    the_vacuum_answers_it: "red is sting; yellow is vacuum; red: use sting; red: choose yellow
        yellow: choose purple; expect purple has 1 in warp",
}
