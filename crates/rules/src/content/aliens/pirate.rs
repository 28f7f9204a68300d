//! The Pirate raids another player's Lucre, card against card.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER).needing(Expansion::Lucre);

const POWER: Ability = may(raid).at(&[BeforeLaunch]).when(|game, usage| {
    is_no_main_player(game, usage)
        && holds_another_card(game, usage)
        && a_rival_has_lucre(game, usage)
});
const WILD: Ability = may(plunder_its_host)
    .at(&[Spoils])
    .when(|game, usage| is_ally(game, usage) && game.rewards_due(usage.seat) > 0);
const SUPER: Ability = STRENGTHEN_THE_POWER;

/// The Pirate lays its Attack in the first stage, and its victim in the second.
fn raid(game: &mut Handle, usage: Use) {
    let pirate = usage.seat;
    let Some(victim) = game.pick_seat(usage, Question::Victim, game.rivals_with_lucre(pirate))
    else {
        return;
    };
    let (seat, question) =
        if usage.is_first_stage() { (pirate, Question::Raid) } else { (victim, Question::Repel) };
    let Some(card) =
        game.pick_card_or_none(usage, seat, question, game.hand(seat) & CardSet::ATTACKS)
    else {
        return;
    };
    card.into_iter().for_each(|id| game.lay_beside(seat, id));
    if seat == victim {
        settle_the_raid(game, usage, victim)
    } else if card.is_some() {
        game.continue_next(usage.next_round(1))
    }
}

fn settle_the_raid(game: &mut Handle, usage: Use, victim: Seat) {
    let pirate = usage.seat;
    let [attack, guard] = [pirate, victim]
        .map(|seat| game.reveal_and_discard_card_beside(seat).and_then(Card::attack));
    if attack > guard {
        let booty = if usage.boosted { game.lucre(victim) } else { game.lucre(victim).div_ceil(2) };
        game.pass_lucre(victim, pirate, booty);
    } else {
        game.each_loses(SeatSet::of(pirate), 1);
    }
}

fn plunder_its_host(game: &mut Handle, usage: Use) {
    let Some(host) = game.main(game.side(usage.seat)) else { return };
    let booty = game.rewards_due(usage.seat).min(game.hand(host).len() as u8);
    game.challenge_mut().seats[usage.seat].rewards -= booty;
    game.steal(usage.seat, host, booty, Transfer::Take);
}

#[cfg(test)]
cases! {
    given "roster second; option lucre; yellow holds a12 a6";
    power: "warp every; yellow is pirate; yellow: use pirate; yellow: choose purple
        yellow: play a12; purple: play a8; expect yellow lucre 6; expect purple lucre 2
        expect purple cards 0; expect yellow cards 1",
    a_raid_that_is_beaten_costs_a_token: "yellow is pirate; yellow: use pirate
        yellow: choose purple; yellow: play a6; purple: play a8; expect yellow has 1 in warp
        expect purple lucre 4",
    the_victim_wins_a_tie: "yellow is pirate; purple holds a12; yellow: use pirate
        yellow: choose purple; yellow: play a12; purple: play a12; expect yellow has 1 in warp",
    the_victim_need_not_fight: "yellow is pirate; yellow: use pirate; yellow: choose red
        yellow: play a6; expect red lucre 2; expect totals 11 16",
    it_can_think_better_of_it: "yellow is pirate; yellow: use pirate; yellow: choose purple
        expect yellow cards 2; expect purple cannot play a8",
    not_as_a_main_player: "blue is pirate; expect blue cannot use pirate",
    wild_flare: "purple holds flare:pirate; blue holds a8 a6; blue: invite purple
        purple: join defense; purple: use wild pirate; expect purple holds a6
        expect purple cards 1",
    super_flare: "yellow is pirate; yellow holds flare:pirate; yellow: use pirate
        yellow: use super pirate; yellow: choose purple; yellow: play a12; expect purple lucre 0",
    zapped: "purple holds cosmic-zap; yellow is pirate; yellow: use pirate; purple: use cosmic-zap
        expect yellow cannot play a12",
    picked_before_the_aim: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow before-launch; yellow: use nova power
        yellow: choose pirate; yellow: use pirate; yellow: choose purple; yellow: play a12
        expect yellow lucre 6",
    in_a_boomerangs_challenge_too: "yellow is pirate; blue is boomerang; red holds a8 a8
        blue: use boomerang; yellow: use pirate; yellow: choose purple; yellow: play a12
        yellow: use pirate; yellow: choose purple; yellow: play a6; expect purple lucre 1",
    before_a_moon_too: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0
        yellow is pirate; yellow: use pirate; yellow: choose purple; yellow: play a12
        red: aim moon:blue:0; expect yellow lucre 6",
    never_its_partner: "option teams; yellow is pirate; yellow: use pirate
        expect yellow cannot choose red now",
    as_the_cavalry_too_it_lays_a_second_card: "option double; yellow is pirate; yellow is cavalry
        yellow: use pirate; yellow: choose purple; yellow: play a6; red: invite yellow
        yellow: join offense; yellow: use cavalry; yellow: play a12; expect totals 27 16",
    turned_up_before_the_aim: "option hidden; yellow hides pirate; until yellow before-launch
        yellow: turn up pirate; yellow: use pirate; yellow: choose purple; yellow: play a12
        expect yellow lucre 6",
    an_offense_that_spends_its_last_card_ends_its_turn: "yellow is pirate; yellow: use pirate
        yellow: choose red; yellow: play a6; red: play a8; expect events called_off 1",
    the_virus_does_not_multiply_a_raid: "yellow is pirate; blue is virus; yellow: use pirate
        yellow: choose blue; yellow: play a12; blue: play a8; expect yellow lucre 6",
    a_hoard_does_not_fight: "yellow is pirate; purple is miser; purple hoards a40
        yellow: use pirate; yellow: choose purple; yellow: play a12
        expect purple cannot hoard a40",
}
