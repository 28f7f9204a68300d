//! Lloyd insures the tokens in a challenge, at its own price.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER).needing(Expansion::Lucre);

const POWER: Ability =
    may(sell_insurance).at(&[Planning]).when(|game, usage| customers(game, usage).any());
const WILD: Ability =
    may(keep_a_foothold).at(&[Losing]).when(|game, usage| game.bases_being_lost(usage.seat).any());
const SUPER: Ability = may(insure_itself).at(&[Planning]).when(has_tokens_in_the_challenge);

const HIGHEST_PRICE: u8 = 4;

fn customers(game: Position, usage: Use) -> SeatSet {
    let is_at_risk = |seat| game.side_of(seat).is_some() && game.committed(seat) > 0;
    game.others(usage.seat).filter(|seat| is_at_risk(seat) && game.lucre(seat) > 0)
}

/// Each round is about one seat. A policy holds whatever becomes of the power.
fn sell_insurance(game: &mut Handle, usage: Use) {
    let price = game.pick_choice(usage, Question::Price, Choice::numbers_up_to(HIGHEST_PRICE));
    let Some(price) = price.and_then(Choice::number) else { return };
    if !usage.at(Planning) {
        return settle_the_policy(game, usage, price);
    }
    let Some(&seat) = Seat::ALL.get(usize::from(usage.stage)) else { return };
    if customers(game.position(), usage).contains(seat) && game.lucre(seat) >= price {
        let Some(is_sold) =
            game.pick_yes(usage, seat, Question::Insure { with: usage.seat, price })
        else {
            return;
        };
        if is_sold {
            insure(game, usage, seat);
        }
    }
    game.continue_next(usage.next_round(1));
}

fn insure(game: &mut Handle, usage: Use, seat: Seat) {
    game.stipulate(Stipulation::Insured(seat));
    let policy = Use { cue: Cue::about(Planning, seat), ..usage };
    game.continue_first_at(Won, policy);
    game.continue_at(After, policy);
}

/// The subject is the client, who pays only if it has lost nothing.
fn settle_the_policy(game: &mut Handle, usage: Use, price: u8) {
    let client = usage.cue.subject;
    let has_lost =
        game.losers().contains(client) && game.challenge().outcome != Some(Outcome::NoDeal);
    match (usage.at(Won), has_lost) {
        (true, true) => _ = game.rescue(client, ANY_NUMBER_OF_TOKENS, Rescue::InPlace),
        (false, false) => game.pass_lucre(client, usage.seat, price),
        _ => {}
    }
}

fn insure_itself(game: &mut Handle, usage: Use) {
    if usage.at(Planning) {
        insure(game, usage, usage.seat)
    } else {
        settle_the_policy(game, usage, 0)
    }
}

#[cfg(test)]
cases! {
    given "roster second; option lucre";
    power: "warp every; yellow is lloyd; red: send 3; yellow: use lloyd; yellow: choose two
        red: yes; expect moves loss 0; expect yellow lucre 4",
    a_client_that_loses_nothing_pays: "yellow is lloyd; yellow: use lloyd; yellow: choose two
        blue: yes; expect totals 14 16; expect blue lucre 2; expect yellow lucre 6",
    who_declines_is_not_insured: "yellow is lloyd; red: invite purple; purple: join offense
        yellow: use lloyd; purple: yes; expect red has 1 in warp; expect purple has 0 in warp",
    an_insured_defense_still_loses_the_planet: "yellow is lloyd; red holds a40; yellow: use lloyd
        blue: yes; expect blue has 0 on blue:0; expect blue has 0 in warp",
    who_cannot_pay_is_not_asked: "yellow is lloyd; blue lucre 2; yellow: use lloyd
        yellow: choose three; expect blue cannot yes",
    a_failed_deal_is_not_covered: "yellow is lloyd; red holds c; blue holds c; yellow: use lloyd
        red: yes; expect red has 3 in warp",
    consolation_is_still_due: "yellow is lloyd; red holds c; blue holds a8 a6; yellow: use lloyd
        red: yes; expect red holds a6; expect red has 0 in warp",
    wild_flare: "blue holds a8 flare:lloyd; red holds a40; blue: use wild lloyd
        expect blue has 1 on blue:0; expect blue has 3 in warp",
    super_flare: "red is lloyd; red holds a8 flare:lloyd; red: use super lloyd
        expect red has 0 in warp; expect red lucre 5",
    zapped: "purple holds cosmic-zap; yellow is lloyd; yellow: use lloyd; purple: use cosmic-zap
        expect red cannot yes",
    picked_before_the_cards: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow planning; yellow: use nova power
        yellow: choose lloyd; yellow: use lloyd; red: yes; expect red has 0 in warp",
    a_policy_ends_with_a_boomerangs_challenge: "yellow is lloyd; blue is boomerang
        red holds a8 a8; blue holds a8 a8; blue: use boomerang; yellow: use lloyd; red: yes
        expect red has 1 in warp",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; yellow is lloyd
        red: aim moon:blue:0; yellow: use lloyd; red: yes; expect red has 0 in warp",
    its_partner_pays_too: "option teams; yellow is lloyd; red holds a40; yellow: use lloyd
        red: yes; expect yellow lucre 5",
    turned_up_before_the_cards: "option hidden; yellow hides lloyd; until yellow planning
        yellow: turn up lloyd; yellow: use lloyd; red: yes; expect red has 0 in warp",
    it_comes_before_the_void: "yellow is lloyd; blue is void; yellow: use lloyd; red: yes
        expect red has 0 in void",
    and_before_the_fungus: "yellow is lloyd; blue is fungus; yellow: use lloyd; red: yes
        expect events stacked 0",
    the_skeptic_finds_nothing_to_double: "yellow is lloyd; blue is skeptic; blue: use skeptic
        yellow: use lloyd; red: yes; expect red has 0 in warp",
    an_insured_cavalry_is_consoled: "purple is lloyd; yellow is cavalry; yellow holds c
        blue holds a40 a4 a6; red: invite yellow; yellow: join offense; yellow: send 2
        purple: use lloyd; purple: choose one; yellow: yes; yellow: use cavalry; yellow: play c
        expect yellow cards 2",
    frozen_defenders_need_no_rescue: "red holds a40 flare:gorgon; blue is lloyd
        blue holds a8 flare:lloyd; red: use wild gorgon; blue: use super lloyd
        expect blue has 4 on blue:0",
}
