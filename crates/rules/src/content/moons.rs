//! Moons: small worlds that are no bases, each with an effect that is secret until someone lands.

mod for_everyone;

use super::ability::{Effect, TotalsRule};
use super::edicts::{
    COSMIC_ZAP, EMOTION_CONTROL, FORCE_FIELD, SOLAR_WIND, STELLAR_GAS, set_up_a_home_base,
};
use super::kit::*;
use crate::model::{MomentSet, MoonKind, MoonTiming};

impl MoonKind {
    /// When its effect happens.
    pub fn timing(self) -> MoonTiming {
        match self.ability() {
            Ability { mandatory: false, .. } => MoonTiming::Secret,
            Ability { moments: MomentSet::EMPTY, totals_rule: None, table_rule: None, .. } => {
                MoonTiming::Immediate
            }
            _ => MoonTiming::Continuing,
        }
    }

    pub(crate) fn ability(self) -> &'static Ability {
        match self {
            MoonKind::Cache => &CACHE,
            MoonKind::Lifeboat => &LIFEBOAT,
            MoonKind::Undertow => &UNDERTOW,
            MoonKind::Tollgate => &TOLLGATE,
            MoonKind::Observatory => &OBSERVATORY,
            MoonKind::Geyser => &GEYSER,
            MoonKind::Embassy => &EMBASSY,
            MoonKind::Meteor => &METEOR,
            MoonKind::Bazaar => &BAZAAR,
            MoonKind::Amnesty => &AMNESTY,
            MoonKind::Arsenal => &ARSENAL,
            MoonKind::Bulwark => &BULWARK,
            MoonKind::Quagmire => &QUAGMIRE,
            MoonKind::Beacon => &BEACON,
            MoonKind::Library => &LIBRARY,
            MoonKind::Anchor => &ANCHOR,
            MoonKind::Echo => &ECHO,
            MoonKind::Ambush => &AMBUSH,
            MoonKind::Haven => &HAVEN,
            MoonKind::Jammer => &JAMMER,
            MoonKind::Mirror => &MIRROR,
            MoonKind::Fog => &for_everyone::FOG,
            MoonKind::Rally => &for_everyone::RALLY,
            MoonKind::Curfew => &for_everyone::CURFEW,
            MoonKind::Frenzy => &for_everyone::FRENZY,
            MoonKind::Strait => &for_everyone::STRAIT,
            MoonKind::Harbour => &for_everyone::HARBOUR,
            MoonKind::Yardstick => &for_everyone::YARDSTICK,
            MoonKind::Lantern => &for_everyone::LANTERN,
            MoonKind::Salvage => &SALVAGE,
            MoonKind::Furnace => &FURNACE,
            MoonKind::Quake => &QUAKE,
            MoonKind::Sinkhole => &SINKHOLE,
            MoonKind::Hearth => &HEARTH,
            MoonKind::Outpost => &OUTPOST,
            MoonKind::Hospice => &HOSPICE,
            MoonKind::Trophy => &TROPHY,
            MoonKind::Truce => &TRUCE,
            MoonKind::Sieve => &SIEVE,
            MoonKind::Barrier => &BARRIER,
        }
    }
}

const CACHE: Ability = on_landing(|game, usage| game.draw(usage.seat, 3));
const LIFEBOAT: Ability = on_landing(|game, usage| game.free_tokens(usage.seat, 3));
const UNDERTOW: Ability = on_landing(|game, usage| game.each_loses(SeatSet::of(usage.seat), 2));
const TOLLGATE: Ability = on_landing(|game, usage| game.discard_at_random(usage.seat, 2));
const OBSERVATORY: Ability = on_landing(look_at_every_hand);
const GEYSER: Ability = on_landing(raise_all_and_free_one);
const EMBASSY: Ability = on_landing(set_up_a_base_in_this_system);
const METEOR: Ability = on_landing(|game, usage| game.each_loses(game.rivals(usage.seat), 1));
const BAZAAR: Ability = on_landing(take_a_card_from_each_larger_hand);
const AMNESTY: Ability = on_landing(everyone_frees_two);
const SALVAGE: Ability = on_landing(take_the_top_discard);
const FURNACE: Ability = on_landing(replace_the_hand);
const QUAKE: Ability = on_landing(each_rival_discards);
const SINKHOLE: Ability = on_landing(lose_a_token_for_each_foreign_base);
const HEARTH: Ability = on_landing(set_up_a_home_base);

const ARSENAL: Ability = while_occupied(|game, seat, modifiers| {
    if game.challenge().offense == seat {
        add_as_main_player(game, seat, modifiers, MoonKind::Arsenal, 3);
    }
});
const BULWARK: Ability = while_occupied(|game, seat, modifiers| {
    if game.challenge().defense == Some(seat) {
        add_as_main_player(game, seat, modifiers, MoonKind::Bulwark, 4);
    }
});
const QUAGMIRE: Ability = while_occupied(|game, seat, modifiers| {
    add_as_main_player(game, seat, modifiers, MoonKind::Quagmire, -3);
});
const ECHO: Ability = while_occupied(|game, seat, modifiers| {
    let lost_tokens = game.count_in(seat, ZoneSet::LOST);
    add_as_main_player(game, seat, modifiers, MoonKind::Echo, lost_tokens.into());
});
const BEACON: Ability = must(|game, usage| game.free_tokens(usage.seat, 1))
    .at(&[Start])
    .when(|game, usage| is_offense(game, usage) && game.can_free_a_token(usage.seat));
const LIBRARY: Ability = must(|game, usage| game.draw(usage.seat, 1))
    .at(&[Start])
    .when(|game, usage| is_offense(game, usage) && game.is_first_challenge_of_a_turn());
const ANCHOR: Ability =
    must(|game, usage| game.limit_sending(usage.seat, 2)).at(&[Moment::Sending]).when(is_subject);
const OUTPOST: Ability = while_occupied(|game, seat, modifiers| {
    if game.is_ally(seat) {
        modifiers.add(game.side(seat), Source::Moon(MoonKind::Outpost), 3_u8);
    }
});
const HOSPICE: Ability = must(double_the_consolation)
    .at(&[Spoils])
    .when(|game, usage| game.consolation_due(usage.seat) > 0);
const TROPHY: Ability = must(|game, usage| game.draw(usage.seat, 1))
    .at(&[After])
    .when(|game, usage| game.won_as_main(usage.seat) && game.can_draw());

const AMBUSH: Ability = may(|game, usage| game.add_bonus(usage, 8))
    .at(&[Revealed])
    .when(is_main_player_with_two_attacks);
const HAVEN: Ability = RESCUE_OWN_TOKENS;
const JAMMER: Ability = COSMIC_ZAP;
const MIRROR: Ability = SOLAR_WIND;
const TRUCE: Ability = EMOTION_CONTROL;
const SIEVE: Ability = STELLAR_GAS;
const BARRIER: Ability = FORCE_FIELD;

/// It has no window: reading the moon runs it.
const fn on_landing(effect: Effect) -> Ability {
    must(effect)
}

const fn while_occupied(rule: TotalsRule) -> Ability {
    must(only_announce).and_changes_totals(rule)
}

fn add_as_main_player(
    game: Position,
    seat: Seat,
    modifiers: &mut Modifiers,
    moon: MoonKind,
    amount: i16,
) {
    if game.is_main(seat) {
        modifiers.add(game.side(seat), Source::Moon(moon), amount);
    }
}

fn look_at_every_hand(game: &mut Handle, usage: Use) {
    for other in game.others(usage.seat) {
        game.show_hand(other, SeatSet::of(usage.seat));
    }
}

/// M4 and J4: it does not reach a Fan.
fn raise_all_and_free_one(game: &mut Handle, usage: Use) {
    game.rise(SeatSet::of(usage.seat), Cause::Effect);
    game.free_tokens(usage.seat, 1);
}

fn set_up_a_base_in_this_system(game: &mut Handle, usage: Use) {
    let system = usage.cue.subject;
    game.set_up_base(usage, game.planets_of(system), 1);
}

fn take_a_card_from_each_larger_hand(game: &mut Handle, usage: Use) {
    let own_size = game.hand(usage.seat).len();
    for richer in game.rivals(usage.seat).filter(|other| game.hand(other).len() > own_size) {
        game.steal(usage.seat, richer, 1, Transfer::Take);
    }
}

fn everyone_frees_two(game: &mut Handle, _: Use) {
    for seat in game.seats() {
        game.free_tokens(seat, 2);
    }
}

fn take_the_top_discard(game: &mut Handle, usage: Use) {
    if let Some(id) = game.top_discard() {
        game.pick_up(usage.seat, id, Pile::Discards);
    }
}

fn replace_the_hand(game: &mut Handle, usage: Use) {
    let hand = game.hand(usage.seat);
    game.discard(usage.seat, hand, Pile::Hand(usage.seat));
    game.draw(usage.seat, hand.len() as u8);
}

fn each_rival_discards(game: &mut Handle, usage: Use) {
    for rival in game.rivals(usage.seat) {
        game.discard_at_random(rival, 1);
    }
}

fn lose_a_token_for_each_foreign_base(game: &mut Handle, usage: Use) {
    game.each_loses(SeatSet::of(usage.seat), game.foreign_bases(usage.seat).len() as u8);
}

#[cfg(test)]
cases! {
    given "option moons";
    a_vacant_moon_is_taken_without_cards_and_earns_a_second_challenge: "moon blue:0 is arsenal
        red: aim moon:blue:0; expect red has 1 on moon:blue:0; expect red cards 1; red: yes",
    its_occupant_defends_it_without_allies: "moon blue:0 is library; yellow has 2 on moon:blue:0
        red holds a40; red: aim moon:blue:0; expect red cannot invite purple; expect totals 41 10
        expect yellow has 2 in warp",
    a_moon_is_no_base: "moon blue:0 is arsenal; red has 1 on blue:1; red has 1 on blue:2
        red has 1 on blue:3; red has 1 on blue:4; red: aim moon:blue:0; expect events game_ended 0",
    tokens_leave_from_a_moon_and_return_to_it: "moon red:0 is library; yellow has 2 on moon:red:0
        blue: invite yellow; yellow: join defense; yellow: token moon:red:0; yellow: done
        yellow: token moon:red:0; expect yellow has 2 on moon:red:0",
    cache: "moon blue:0 is cache; red: aim moon:blue:0; expect red cards 4",
    lifeboat: "moon blue:0 is lifeboat; red has 4 in warp; red: aim moon:blue:0
        expect red has 1 in warp",
    undertow: "moon blue:0 is undertow; red: aim moon:blue:0; expect red has 2 in warp",
    tollgate: "moon blue:0 is tollgate; red holds a6 a7 a8; red: aim moon:blue:0
        expect red cards 1",
    observatory: "moon blue:0 is observatory; red: aim moon:blue:0; expect red knows purple",
    geyser: "warp eon-praw; moon blue:0 is geyser; red has 4 in praw; red: aim moon:blue:0
        expect red has 3 in warp",
    embassy: "moon blue:0 is embassy; red: aim moon:blue:0; red: aim blue:3
        expect red has 1 on blue:3",
    meteor: "moon blue:0 is meteor; red: aim moon:blue:0; expect moves loss 3
        expect red has 0 in warp",
    bazaar: "moon blue:0 is bazaar; yellow holds a6 a7; purple holds c c; red: aim moon:blue:0
        expect red cards 3",
    amnesty: "moon blue:0 is amnesty; yellow has 3 in warp; red has 2 in warp; red: aim moon:blue:0
        expect yellow has 1 in warp; expect red has 0 in warp",
    arsenal: "moon red:0 is arsenal; red has 1 on moon:red:0; expect totals 12 12",
    bulwark: "moon red:0 is bulwark; blue has 1 on moon:red:0; expect totals 9 16",
    quagmire: "moon red:0 is quagmire; blue has 1 on moon:red:0; expect totals 9 9",
    beacon: "moon red:0 is beacon; red has 1 on moon:red:0; red holds a40; red has 2 in warp
        expect red has 1 in warp",
    library: "moon red:0 is library; red has 1 on moon:red:0; expect red cards 1",
    anchor: "moon red:0 is anchor; red has 1 on moon:red:0; red: token red:0; red: token red:0
        expect red cannot token red:0 now",
    echo: "warp mayfair-fan; moon red:0 is echo; red has 1 on moon:red:0; red has 5 in fan:red
        expect totals 14 12",
    ambush_works_once: "moon red:0 is ambush; red has 1 on moon:red:0; red holds a8 a8
        red: use moon ambush; expect totals 17 12; red: yes; expect red cannot use moon ambush",
    haven: "moon red:0 is haven; red has 1 on moon:red:0; red: send 3; red: use moon haven
        expect red has 0 in warp",
    jammer: "moon red:0 is jammer; red has 1 on moon:red:0; blue is virus; red: use moon jammer
        expect totals 9 12",
    mirror: "moon red:0 is mirror; yellow has 1 on moon:red:0; blue: invite yellow
        yellow: join defense; yellow: use moon mirror; expect yellow has 1 on blue:0",
    salvage: "moon blue:0 is salvage; discards a40; red: aim moon:blue:0; expect red holds a40",
    furnace: "moon blue:0 is furnace; red holds a1 a4 a5; red: aim moon:blue:0
        expect red cards 3; expect events cards_moved 2",
    quake: "moon blue:0 is quake; yellow holds a6 a7; red: aim moon:blue:0; expect yellow cards 1
        expect purple cards 0; expect red cards 1",
    quake_spares_a_partner: "option teams; moon blue:0 is quake; red: aim moon:blue:0
        expect yellow cards 1; expect purple cards 0",
    sinkhole: "moon blue:0 is sinkhole; red has 1 on yellow:0; red has 1 on purple:0
        red: aim moon:blue:0; expect red has 2 in warp",
    hearth: "moon blue:0 is hearth; red has 4 in warp; red: aim moon:blue:0; red: aim red:4
        red: send 2; expect red has 2 on red:4",
    outpost: "moon red:0 is outpost; yellow has 1 on moon:red:0; red: invite yellow
        yellow: join offense; expect totals 13 12",
    outpost_does_nothing_for_a_main_player: "moon red:0 is outpost; red has 1 on moon:red:0
        expect totals 9 12",
    hospice: "moon red:0 is hospice; red has 1 on moon:red:0; red holds c; blue holds a8 a6 a6 a6
        expect red cards 2",
    trophy: "moon red:0 is trophy; blue has 1 on moon:red:0; expect blue cards 1",
    truce: "moon red:0 is truce; yellow has 1 on moon:red:0; yellow: use moon truce
        expect outcome no-deal",
    sieve: "moon red:0 is sieve; blue has 1 on moon:red:0; red holds c; blue holds a8 a6
        blue: use moon sieve; expect red cards 0",
    barrier: "moon red:0 is barrier; blue has 1 on moon:red:0; red: invite yellow
        yellow: join offense; blue: use moon barrier; expect totals 9 12",
    library_draws_nothing_out_of_turn: "moon red:0 is library; purple has 1 on moon:red:0
        purple holds a40 timegash; destiny blue; destiny yellow; purple: use timegash
        expect purple cards 0",
}
