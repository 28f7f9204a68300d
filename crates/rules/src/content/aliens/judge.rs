//! The Judge sets an extra prize for the winner of its challenge, or for the loser.

use crate::content::kit::*;
use crate::model::Prize;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(set_a_prize).at(&[Planning]).when(is_main_player);
const WILD: Ability = may(make_both_compromise).at(&[Revealed]).when(|game, usage| {
    is_main_player(game, usage) && game.margin().is_some_and(|(_, margin)| margin < CLOSE)
});
const SUPER: Ability = STRENGTHEN_THE_POWER;

const CLOSE: u32 = 5;

const TOKENS: u8 = 4;

fn set_a_prize(game: &mut Handle, usage: Use) {
    if usage.at(Landed) {
        return award_the_prize(game, usage);
    }
    let has_lucre = game.has_lucre();
    let prizes = Prize::ALL.into_iter().filter(|&prize| prize != Prize::Lucre || has_lucre);
    let Some(prize) = game.pick_prize(usage, Question::Prize, prizes) else { return };
    let has_a_prize = |for_one: bool| {
        game.challenge().stipulations.last().is_some_and(|term| matches!(*term, Stipulation::Prize { for_the_winner, .. } if for_the_winner == for_one))
    };
    let takers = [Choice::TheWinner, Choice::TheLoser].into_iter();
    let takers: Vec<_> = takers
        .filter(|&taker| usage.is_first_stage() || !has_a_prize(taker == Choice::TheWinner))
        .collect();
    let Some(taker) = game.pick_choice(usage, Question::PrizeWinner(prize), takers) else { return };
    game.stipulate(Stipulation::Prize { prize, for_the_winner: taker == Choice::TheWinner });
    // Its stage says which ruling it is, as there can be several.
    let ruling = game.challenge().stipulations.len() as u8 - 1;
    game.continue_at(Landed, Use { stage: ruling, ..usage.next_round(0) });
    if usage.boosted && usage.is_first_stage() {
        game.continue_next(usage.next_round(0));
    }
}

fn award_the_prize(game: &mut Handle, usage: Use) {
    let ruling =
        game.challenge().stipulations.get(usize::from(usage.stage).wrapping_sub(1)).copied();
    let (Some(Stipulation::Prize { prize, for_the_winner }), Some(winner)) =
        (ruling, game.winner())
    else {
        return;
    };
    let side = if for_the_winner { winner } else { winner.other() };
    let (Some(taker), Some(giver)) = (game.main(side), game.main(side.other())) else { return };
    let cards_were_revealed = game.likely_outcome().is_some();
    if !cards_were_revealed || !prize.is_due(for_the_winner, winner) {
        return;
    }
    match prize {
        Prize::Base => game.set_up_base(
            Use { seat: taker, ..usage },
            game.bases(giver) - game.bases(taker),
            TOKENS,
        ),
        Prize::Cards => game.steal(taker, giver, Prize::AMOUNT, Transfer::Take),
        Prize::Lucre => game.pass_lucre(giver, taker, Prize::AMOUNT),
    }
}

#[cfg(test)]
cases! {
    given "roster second";
    a_base_for_the_winner: "warp every; blue is judge; blue: use judge; blue: choose a-base
        blue: choose the-winner; blue: aim red:3; expect blue has 1 on red:3",
    an_offense_that_lands_gets_no_second_base: "red is judge; red holds a40; red: use judge
        expect red has 1 on blue:0; expect red has 0 on blue:1",
    the_opponent_can_win_it: "red is judge; red: use judge; red: choose a-base
        red: choose the-winner; blue: aim red:3; expect blue has 1 on red:3",
    cards_for_the_loser: "red is judge; blue holds a8 a6 a6 a6; red: use judge
        red: choose two-cards; red: choose the-loser; expect red cards 2",
    lucre_only_where_there_is_some: "red is judge; red: use judge
        expect red cannot choose two-lucre now",
    lucre: "option lucre; red is judge; red holds a40; red: use judge; red: choose two-lucre
        expect red lucre 7",
    two_compromises_leave_no_prize: "red is judge; red holds c; blue holds c a6; red: use judge
        red: choose two-cards; blue: play c; expect red cards 0",
    a_prize_can_win_the_game: "red is judge; red has 1 on yellow:0; red has 1 on yellow:1
        red has 1 on yellow:2; red has 1 on yellow:3; red: use judge; red: choose the-loser
        expect winners red",
    wild_flare: "red holds a8 flare:judge; red: use wild judge; expect outcome no-deal",
    super_flare: "red is judge; red holds a8 flare:judge; blue holds a8 a6 a6; red: use judge
        red: use super judge; red: choose a-base; red: choose the-winner; red: choose two-cards
        expect blue has 1 on red:0; expect red cards 2",
    zapped: "purple holds cosmic-zap; red is judge; red: use judge; purple: use cosmic-zap
        expect events stipulated 0",
    picked_before_the_cards: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red planning; red: use nova power; red: choose judge; red: use judge
        red: choose the-loser; expect red has 1 on blue:0",
    a_ruling_ends_with_a_boomerangs_challenge: "red is judge; red holds a8 a8; blue is boomerang
        blue holds a8 a8; blue: use boomerang; red: use judge; red: aim blue:4
        expect red has 1 on blue:4; expect blue has 0 on red:0",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; red is judge
        red: aim moon:blue:0; red: use judge; red: choose the-loser; expect red has 1 on blue:0",
    not_as_its_partners_ally: "option teams; yellow is judge; yellow: join offense
        expect yellow cannot use judge",
    a_surrender_earns_no_prize: "option double; red is judge; red is skeptic; red: use judge
        red: choose the-loser; red: use skeptic; blue: yes; expect blue has 0 on red:0",
    turned_up_before_the_cards: "option hidden; blue hides judge; until blue planning
        blue: turn up judge; blue: use judge; expect blue has 1 on red:0",
    the_insect_makes_a_ruling_of_its_own: "red is judge; blue is insect; blue: use insect
        red: use judge; red: choose the-loser; blue: use judge; red: aim blue:1; blue: aim red:2
        expect red has 1 on blue:1; expect blue has 1 on red:2",
    an_upset_names_the_winner: "red is judge; red holds a40; blue is loser; red: use judge
        blue: use loser; expect blue has 1 on red:0",
}
