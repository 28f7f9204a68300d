//! The Force sells a main player one change to a power.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER).needing(Expansion::Lucre);

const POWER: Ability = may(sell_a_change)
    .at(&[Allied])
    .when(|game, usage| is_no_main_player(game, usage) && buyers(game).any());
const WILD: Ability = may(|game, usage| make_the_change(game, usage.seat, Choice::Copy))
    .at(&[Allied])
    .when(|game, usage| changes_for(game, usage.seat).any(|change| change == Choice::Copy));
const SUPER: Ability = may(help_itself)
    .at(&[Allied])
    .when(|game, usage| changes_for(game, usage.seat).next().is_some());

const PRICE: u8 = 2;

fn changes_for(game: Position, buyer: Seat) -> impl Iterator<Item = Choice> + use<> {
    let changes = game.opponent(buyer).map(|opponent| {
        [
            (Choice::Stop, game.own_powers(opponent)),
            (Choice::Copy, game.copyable(buyer, opponent)),
            (Choice::Revive, game.lost_powers(buyer)),
        ]
    });
    changes.into_iter().flatten().filter(|(_, powers)| powers.any()).map(|(change, _)| change)
}

fn buyers(game: Position) -> SeatSet {
    game.mains()
        .filter(|seat| game.lucre(seat) >= PRICE && changes_for(game, seat).next().is_some())
}

fn sell_a_change(game: &mut Handle, usage: Use) {
    let Some(buyer) = game.pick_seat(usage, Question::Friend, buyers(game.position())) else {
        return;
    };
    let options: Vec<_> =
        changes_for(game.position(), buyer).map(Action::Choice).chain([Action::Done]).collect();
    if let Some(Action::Choice(change)) =
        game.have_one_picked(usage, buyer, Question::Buy(PRICE), &options)
    {
        game.pass_lucre(buyer, usage.seat, PRICE);
        make_the_change(game, buyer, change);
    }
}

fn help_itself(game: &mut Handle, usage: Use) {
    if let Some(change) =
        game.pick_choice(usage, Question::Buy(0), changes_for(game.position(), usage.seat))
    {
        make_the_change(game, usage.seat, change);
    }
}

fn make_the_change(game: &mut Handle, buyer: Seat, change: Choice) {
    let Some(opponent) = game.opponent(buyer) else { return };
    match change {
        Choice::Stop => game.stop_powers(opponent),
        Choice::Copy => game.grant_powers(buyer, game.copyable(buyer, opponent)),
        _ => game.grant_powers(buyer, game.lost_powers(buyer)),
    }
}

#[cfg(test)]
cases! {
    given "roster second; option lucre";
    it_stops_a_power: "warp every; yellow is force; blue is virus; yellow: use force
        yellow: choose red; red: choose stop; expect totals 12 16; expect yellow lucre 6",
    it_copies_one: "yellow is force; blue is virus; red: send 2; yellow: use force
        yellow: choose red; red: choose copy; expect totals 19 36",
    it_revives_one: "yellow is force; red is virus; red has 12 in warp; red: send 2
        yellow: use force; yellow: choose red; red: choose revive; expect totals 19 16",
    the_buyer_may_decline: "yellow is force; blue is virus; yellow: use force; expect totals 14 36
        expect yellow lucre 4",
    a_buyer_needs_the_price: "yellow is force; red is virus; blue lucre 1
        expect yellow cannot use force",
    wild_flare: "red holds a8 flare:force; blue is virus; red: send 2; red: use wild force
        expect totals 21 36",
    super_flare: "red is force; red holds a8 flare:force; blue is virus; red: use super force
        red: choose stop; expect totals 14 16",
    zapped: "purple holds cosmic-zap; yellow is force; blue is virus; yellow: use force
        purple: use cosmic-zap; expect red cannot choose stop",
    picked_once_the_allies_are_in: "blue is virus; novas 1; yellow has 2 in warp
        yellow nova in warp; yellow: use nova reveal; until yellow allied; yellow: use nova power
        yellow: choose force; yellow: use force; red: choose stop; expect totals 12 16",
    a_sale_ends_with_a_boomerangs_challenge: "yellow is force; red is virus; red holds a8 a8
        blue is boomerang; blue holds a8 a8; blue: use boomerang; yellow: use force
        yellow: choose blue; blue: choose stop; red: send 2; expect totals 21 13",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; yellow is force
        blue is virus; red: aim moon:blue:0; yellow: use force; red: choose stop
        expect totals 12 14",
    it_sells_to_its_partner: "option teams; yellow is force; blue is virus; yellow: use force
        red: choose stop; expect yellow lucre 6",
    both_of_a_pair_stop: "option double; yellow is force; blue is virus; blue is macron
        yellow: use force; red: choose stop; expect totals 12 16",
    a_face_down_alien_is_not_for_sale: "option hidden; yellow is force; blue hides virus
        expect yellow cannot use force",
    the_miser_cannot_be_copied: "yellow is force; blue is miser; yellow: use force; until red buy
        expect red cannot choose copy now",
    a_novas_pick_is_not_stopped: "novas 1; yellow is force; blue is mind; blue has 1 in warp
        blue nova in warp; blue: use nova reveal; blue: use nova power; blue: choose virus
        yellow: use force; yellow: choose red; red: choose stop; expect totals 12 36",
}
