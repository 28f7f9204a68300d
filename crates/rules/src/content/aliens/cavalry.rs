//! The Cavalry plays a card of its own as an ally.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(ride_in).at(&[FaceDown]).when(|game, usage| {
    is_ally(game, usage)
        && holds_another_card(game, usage)
        && game.card_beside(usage.seat).is_none()
});
const WILD: Ability = may(|game, usage| game.add_bonus(usage, WILD_BONUS))
    .at(&[Revealed])
    .when(is_ally_with_two_attacks);
const SUPER: Ability = may(call_on_an_ally)
    .at(&[FaceDown])
    .when(|game, usage| is_main_player(game, usage) && riders(game, usage).any());

const WILD_BONUS: u8 = 4;

fn ride_in(game: &mut Handle, usage: Use) {
    let seat = usage.seat;
    let Some(id) = game.card_beside(seat) else { return lay_a_card(game, usage) };
    if !game.is_ally(seat) || game.power_has_lapsed(usage) {
        return;
    }
    match (usage.cue.moment, game.face(id).attack()) {
        (Revealed, Some(value)) => game.add_bonus(usage, value),
        (Won, None) => console_it(game, seat),

        _ => {}
    }
}

fn lay_a_card(game: &mut Handle, usage: Use) {
    let cards = game.hand(usage.seat) & CardSet::CHALLENGE;
    if !usage.at(FaceDown) {
        return;
    }
    let Some(Some(id)) = game.pick_card_or_none(usage, usage.seat, Question::LayBeside, cards)
    else {
        return;
    };
    game.lay_beside(usage.seat, id);
    game.continue_at(Revealed, usage.next_round(0));
    // Its tokens are counted before anything saves them.
    game.continue_first_at(Won, usage.next_round(0));
}

fn console_it(game: &mut Handle, seat: Seat) {
    if game.winner() == Some(game.side(seat).other()) {
        game.console(seat, game.committed(seat).into());
    }
}

fn riders(game: Position, usage: Use) -> SeatSet {
    (game.own_side(usage.seat).allies & game.card_holders(usage.seat))
        .filter(|ally| game.card_beside(ally).is_none())
}

/// From the second stage on, it is the ally's use.
fn call_on_an_ally(game: &mut Handle, usage: Use) {
    if !usage.is_first_stage() {
        return ride_in(game, usage);
    }
    if let Some(ally) = game.pick_seat(usage, Question::Friend, riders(game.position(), usage)) {
        game.continue_next(Use { seat: ally, ..usage.next_round(0) });
    }
}

#[cfg(test)]
cases! {
    given "roster second; yellow holds a6 c";
    power: "warp every; yellow is cavalry; red: invite yellow; yellow: join offense
        yellow: use cavalry; yellow: play a6; expect totals 16 12; expect yellow cards 1",
    a_compromise_brings_consolation: "yellow is cavalry; blue holds a20 a7 a7 a7
        red: invite yellow; yellow: join offense; yellow: send 2; yellow: use cavalry
        yellow: play c; expect totals 11 24; expect yellow cards 3",
    but_not_for_a_win: "yellow is cavalry; red holds a40; blue holds a8 a7; red: invite yellow
        yellow: join offense; yellow: use cavalry; yellow: play c; expect yellow cards 1",
    its_card_does_not_save_a_compromise: "yellow is cavalry; red holds c; red: invite yellow
        yellow: join offense; yellow: use cavalry; yellow: play a6; expect outcome defense",
    wild_flare: "purple holds flare:cavalry; red: invite purple; purple: join offense
        purple: use wild cavalry; expect totals 14 12",
    super_flare: "red is cavalry; red holds a8 flare:cavalry; red: invite yellow
        yellow: join offense; red: use super cavalry; yellow: play a6; expect totals 16 12",
    zapped: "purple holds cosmic-zap; yellow is cavalry; red: invite yellow; yellow: join offense
        yellow: use cavalry; purple: use cosmic-zap; expect totals 10 12; expect yellow cards 2",
    picked_with_the_cards_down: "red: invite yellow; yellow: join offense; novas 1
        yellow has 2 in warp; yellow nova in warp; yellow: use nova reveal; until yellow face-down
        yellow: use nova power; yellow: choose cavalry; yellow: use cavalry; yellow: play a6
        expect totals 16 12",
    in_a_boomerangs_challenge: "yellow is cavalry; blue is boomerang; red holds a8 a8
        blue: use boomerang; blue: invite yellow; yellow: join offense; yellow: use cavalry
        yellow: play a6; expect yellow has 1 on red:0",
    the_rally_moon_doubles_only_its_tokens: "option moons; moon red:0 is rally
        purple has 1 on moon:red:0; yellow is cavalry; red: invite yellow; yellow: join offense
        yellow: use cavalry; yellow: play a6; expect totals 17 12",
    for_its_partner: "option teams; yellow is cavalry; yellow: join offense; yellow: use cavalry
        yellow: play a6; expect totals 16 12",
    as_the_parasite_too_it_needs_no_call: "option double; yellow is cavalry; yellow is parasite
        yellow: use parasite; yellow: join defense; yellow: use cavalry; yellow: play a6
        expect totals 9 19",
    turned_up_with_the_cards_down: "option hidden; yellow hides cavalry; red: invite yellow
        yellow: join offense; until yellow face-down; yellow: turn up cavalry; yellow: use cavalry
        yellow: play a6; expect totals 16 12",
    a_replay_gives_its_card_back: "yellow is cavalry; blue is chronos; red holds a8 a8
        red: invite yellow; yellow: join offense; yellow: use cavalry; yellow: play a6
        blue: use chronos; expect totals 10 12; expect yellow cards 2",
    the_virus_does_not_multiply_it: "yellow is cavalry; red is virus; red: send 2
        red: invite yellow; yellow: join offense; yellow: use cavalry; yellow: play a6
        expect totals 23 12",
    the_mercy_comet_doubles_its_consolation: "destiny mercy; destiny blue; yellow is cavalry
        blue holds a20 a7 a7 a7; red: invite yellow; yellow: join offense; yellow: use cavalry
        yellow: play c; expect yellow cards 3",
}
