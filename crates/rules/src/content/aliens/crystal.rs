//! The Crystal says how many tokens the allies commit.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(order_every_ally)
    .at(&[Allied])
    .when(|game, usage| is_in_the_challenge(game, usage) && can_give_an_order(game, usage));

const WILD: Ability =
    may(regroup).at(&[Start]).when(|game, usage| game.bases(usage.seat).has_at_least(2));

const SUPER: Ability = may(order_every_ally)
    .at(&[Allied])
    .when(|game, usage| !is_in_the_challenge(game, usage) && can_give_an_order(game, usage));

fn allies_with_a_choice(game: Position, usage: Use) -> SeatSet {
    game.allies().without(usage.seat).filter(|ally| game.possible_commitments(ally).count() > 1)
}

fn can_give_an_order(game: Position, usage: Use) -> bool {
    allies_with_a_choice(game, usage).any()
}

/// Each round is about one seat.
fn order_every_ally(game: &mut Handle, usage: Use) {
    let Some(&ally) = Seat::ALL.get(usize::from(usage.stage)) else { return };
    if !allies_with_a_choice(game.position(), usage).contains(ally) {
        return order_every_ally(game, usage.next_round(0));
    }
    let numbers = game.possible_commitments(ally);
    let order = game.pick_choice(usage, Question::Commit(ally), numbers);
    let Some(wanted) = order.and_then(Choice::number) else { return };
    game.continue_next(usage.next_round(0));
    game.recommit(ally, wanted);
}

fn regroup(game: &mut Handle, usage: Use) {
    game.set_up_base(usage, game.bases(usage.seat), ANY_NUMBER_OF_TOKENS);
}

#[cfg(test)]
cases! {
    given "roster second";
    power: "warp every; red is crystal; red: invite yellow; yellow: join offense; red: use crystal
        red: choose four; expect totals 13 12",
    it_orders_both_sides: "red is crystal; red: invite yellow; blue: invite purple
        yellow: join offense; purple: join defense; purple: send 4; red: use crystal
        red: choose three; red: choose one; expect totals 12 13; expect purple has 0 in warp",
    wild_flare: "yellow holds flare:crystal; yellow: use wild crystal; yellow: aim yellow:4
        yellow: send 6; expect yellow has 10 on yellow:4",
    super_flare: "purple is crystal; purple holds flare:crystal
        red: invite yellow; yellow: join offense; purple: use super crystal; purple: choose two
        expect totals 11 12",
    zapped: "purple holds cosmic-zap; red is crystal; red: invite yellow; yellow: join offense
        red: use crystal; purple: use cosmic-zap; expect totals 10 12",
    picked_once_the_allies_are_in: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        red: invite yellow; yellow: join offense; until red allied
        red: use nova power; red: choose crystal; red: use crystal
        red: choose four; expect totals 13 12",
    in_a_boomerangs_challenge: "red is crystal; red holds a8 a8; blue is boomerang
        blue: use boomerang; blue: invite yellow; yellow: join offense; red: use crystal
        red: choose four; until red aim; expect yellow has 4 on red:0 now",
    the_strait_moon_limits_it: "option moons; moon red:0 is strait; purple has 1 on moon:red:0
        red is crystal; red: invite yellow; yellow: join offense; red: use crystal
        expect red cannot choose four now; expect red can choose three now",
    it_orders_its_partner: "option teams; red is crystal; yellow: join offense; red: use crystal
        red: choose four; expect totals 13 12",
    as_the_magnet_too_it_drafts_an_army: "option double; red is crystal; red is magnet
        red: use magnet; red: choose yellow; red: choose offense; red: use crystal
        red: choose four; expect totals 13 12",
    turned_up_once_the_allies_are_in: "option hidden; red hides crystal
        red: invite yellow; yellow: join offense; until red allied; red: turn up crystal
        red: use crystal; red: choose two; expect totals 11 12",
    the_macron_has_no_choice_to_make: "red is crystal; yellow is macron
        red: invite yellow; yellow: join offense; expect red cannot use crystal",
    nor_has_an_ally_with_one_token_left: "red is crystal; yellow has 19 in warp
        red: invite yellow; yellow: join offense; expect red cannot use crystal",
    the_parasite_is_ordered_too: "red is crystal; yellow is parasite; yellow: use parasite
        yellow: join defense; yellow: send 4; red: use crystal; red: choose one
        expect totals 9 13",
    an_ally_with_no_base_left_stays_whole: "red is crystal; yellow has 18 in warp
        red: invite yellow; yellow: join offense; yellow: send 2; red: use crystal; red: choose one
        expect totals 11 12",
}
