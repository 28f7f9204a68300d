//! The Edicts.

use super::kit::*;
use crate::model::{Edict, MOST_TOKENS_SENT};

impl Edict {
    pub(crate) const fn ability(self) -> &'static Ability {
        match self {
            Edict::CosmicZap => &COSMIC_ZAP,
            Edict::FlareZap => &FLARE_ZAP,
            Edict::UnZap => &UN_ZAP,
            Edict::MobiusTubes => &MOBIUS_TUBES,
            Edict::WarpBreak => &WARP_BREAK,
            Edict::ForceField => &FORCE_FIELD,
            Edict::EmotionControl => &EMOTION_CONTROL,
            Edict::Plague => &PLAGUE,
            Edict::StellarGas => &STELLAR_GAS,
            Edict::SolarWind => &SOLAR_WIND,
            Edict::Finder => &FINDER,
            Edict::Keeper => &KEEPER,
            Edict::Rebirth => &REBIRTH,
            Edict::Sanity => &SANITY,
            Edict::Timegash => &TIMEGASH,
            Edict::VictoryBoon => &VICTORY_BOON,
        }
    }
}

pub(super) const COSMIC_ZAP: Ability = may(zap).at(&[Using]).when(answers_a_power);
const FLARE_ZAP: Ability = may(zap).at(&[Using]).when(answers_a_flare);
const UN_ZAP: Ability = may(zap).at(&[Using]).when(answers_a_zap);

fn answers_a_power(game: Position, _: Use) -> bool {
    matches!(game.answered(), Some(Use { source: Source::Power(_), .. }))
}

fn answers_a_flare(game: Position, _: Use) -> bool {
    matches!(game.answered(), Some(Use { source: Source::Wild(_) | Source::Super(_), .. }))
}

fn answers_a_zap(game: Position, _: Use) -> bool {
    let source = game.answered().map(|answered| answered.source);
    matches!(source, Some(Source::Edict(Edict::CosmicZap | Edict::FlareZap)))
}

fn zap(game: &mut Handle, _: Use) {
    game.zap();
}

const MOBIUS_TUBES: Ability = may(|game, _| game.empty_warp(game.seats(), Cause::Mobius))
    .at(&[Start])
    .when(is_offense_and_anyone_has_a_token_to_free);

fn is_offense_and_anyone_has_a_token_to_free(game: Position, usage: Use) -> bool {
    is_offense(game, usage) && game.seats().iter().any(|seat| game.can_free_a_token(seat))
}

const WARP_BREAK: Ability =
    may(|game, usage| game.empty_warp(SeatSet::of(usage.seat), Cause::WarpBreak))
        .at(&[Start])
        .when(|game, usage| game.can_free_a_token(usage.seat));

pub(super) const FORCE_FIELD: Ability =
    may(send_allies_home).at(&[Allied]).when(|game, _| allies_on_the_cone(game).any());

/// A defense that has handed its role to an ally still stands on the planet.
fn allies_on_the_cone(game: Position) -> SeatSet {
    game.allies().filter(|ally| game.challenge().besieged() != Some(ally))
}

fn send_allies_home(game: &mut Handle, usage: Use) {
    if let Some(ally) =
        game.pick_another(usage, Question::Victim, allies_on_the_cone(game.position()))
    {
        game.continue_next(usage.next_round(0));
        game.dismiss(ally);
    }
}

pub(super) const EMOTION_CONTROL: Ability =
    may(make_both_compromise).at(&[Revealed]).when(there_is_an_attack);

const PLAGUE: Ability = may(plague).at(&[Start]);
const PLAGUE_TOKENS: u8 = 3;
const KINDS_OF_CARD: [CardSet; 6] = [
    CardSet::ATTACKS,
    CardSet::COMPROMISES,
    CardSet::EDICTS,
    CardSet::FLARES,
    CardSet::REINFORCEMENTS,
    CardSet::KICKERS,
];

/// The first stage takes the tokens, and each later one a card of one kind.
fn plague(game: &mut Handle, usage: Use) {
    // Its own player comes last, so that the plainest answer is a rival.
    let players = game.others(usage.seat).iter().chain([usage.seat]);
    let Some(victim) = game.pick_seat(usage, Question::Victim, players) else {
        return;
    };
    if usage.is_first_stage() {
        game.continue_next(usage.next_stage());
        return game.cause_losses([TokensToLose::of(victim, PLAGUE_TOKENS)]);
    }
    let Some(&kind) = KINDS_OF_CARD.get(usize::from(usage.stage) - 1) else { return };
    let cards = game.hand(victim) & kind;
    if cards.is_empty() {
        game.continue_next(usage.next_round(1));
    } else if let Some(id) = game.pick_card(usage, victim, Question::Discard, cards) {
        game.continue_next(usage.next_round(1));
        game.discard(victim, CardSet::of(id), Pile::Hand(victim));
    }
}

pub(super) const STELLAR_GAS: Ability = may(|game, _| game.challenge_mut().no_spoils = true)
    .at(&[Spoils])
    .when(|game, _| game.spoils_are_due());

pub(super) const SOLAR_WIND: Ability = may(flip_the_cone).at(&[Allied]).when(there_are_allies);

fn flip_the_cone(game: &mut Handle, _: Use) {
    game.challenge_mut().reverse = !game.challenge().reverse;
    game.emit(Event::ConeFlipped { reverse: game.challenge().reverse });
}

const FINDER: Ability = may(look_for_a_card).at_any_time().when(another_player_holds_a_card);

fn look_for_a_card(game: &mut Handle, usage: Use) {
    let finder = usage.seat;
    let Some(victim) = game.pick_seat(usage, Question::Victim, game.card_holders(finder)) else {
        return;
    };

    let Some(named) = game.pick_card(usage, finder, Question::NameCard, game.cards_in_play())
    else {
        return;
    };
    game.show_hand(victim, SeatSet::of(finder));
    let found = game.find(game.hand(victim), game.face(named)).into_iter().collect();
    game.transfer_openly(found, Pile::Hand(victim), Pile::Hand(finder), Transfer::Take);
}

const KEEPER: Ability =
    may(|game, _| game.turn_mut().keeps_hand = true).at(&[NewHand]).when(|game, usage| {
        usage.is_subject() && !game.turn().keeps_hand && holds_another_card(game, usage)
    });

const REBIRTH: Ability =
    may(set_up_a_home_base).at(&[Start]).when(|game, usage| game.free_bases(usage.seat).any());

pub(super) fn set_up_a_home_base(game: &mut Handle, usage: Use) {
    game.set_up_base(usage, game.planets_of(usage.seat), MOST_TOKENS_SENT);
}

const SANITY: Ability = RESCUE_OWN_TOKENS.when(is_losing_tokens_outside_a_result);

fn is_losing_tokens_outside_a_result(game: Position, usage: Use) -> bool {
    !game.loss().of_result && can_rescue_own_tokens(game, usage)
}

const TIMEGASH: Ability = may(|game, usage| game.challenge_out_of_turn(usage.seat))
    .at(&[Between])
    .when(can_challenge_out_of_turn);

fn can_challenge_out_of_turn(game: Position, usage: Use) -> bool {
    game.has_challenge_card(usage.seat) && !game.turn().out_of_turn.contains(usage.seat)
}

const VICTORY_BOON: Ability =
    may(take_a_reward_for_each_token).at(&[Spoils]).when(|game, usage| {
        has_won_as_defense(game, usage) && has_tokens_in_the_challenge(game, usage)
    });

fn take_a_reward_for_each_token(game: &mut Handle, usage: Use) {
    game.add_rewards(usage.seat, game.committed(usage.seat));
}

#[cfg(test)]
cases! {
    cosmic_zap_turns_a_power_off_for_one_challenge: "red is virus; red holds a10 a10
        yellow holds cosmic-zap; red: send 4; yellow: use cosmic-zap; expect totals 14 12; next
        expect events zapped 0",
    flare_zap_stops_a_flare_even_a_kept_one: "option kept-flares; yellow holds flare:mutant
        purple holds flare-zap; yellow: use wild mutant; purple: use flare-zap
        expect yellow cards 0",
    a_kept_flare_returns_and_works_once_a_challenge: "option kept-flares
        yellow holds flare:mutant; yellow: use wild mutant; expect yellow cards 3
        expect events used 1; next; expect yellow can use wild mutant",
    un_zap_stops_a_zap: "red is virus; red holds a10 un-zap; yellow holds cosmic-zap; red: send 4
        yellow: use cosmic-zap; red: use un-zap; expect totals 40 12",
    mobius_tubes_free_everyone: "red holds a40 mobius-tubes; red has 2 in warp; yellow has 5 in warp
        red: use mobius-tubes; expect moves mobius 7",
    mobius_tubes_need_your_own_challenge: "yellow holds mobius-tubes; yellow has 2 in warp
        expect yellow cannot use mobius-tubes",
    a_token_with_no_base_stays_in_the_warp: "red holds a40 mobius-tubes; red has 1 in warp
        yellow has 20 in warp; red: use mobius-tubes; expect yellow has 20 in warp",
    warp_break_frees_one_colour: "yellow holds warp-break; yellow has 3 in warp
        purple has 2 in warp; yellow: use warp-break; expect yellow has 0 in warp
        expect purple has 2 in warp",
    force_field_sends_chosen_allies_home: "blue holds a8 force-field; red: invite yellow
        red: invite purple; yellow: join offense; yellow: send 4; purple: join offense
        blue: use force-field; blue: choose yellow; expect totals 10 12
        expect yellow has 0 in warp; expect purple has 1 in warp",
    emotion_control_forces_a_deal: "yellow holds emotion-control; yellow: use emotion-control
        expect outcome no-deal",
    plague_takes_three_tokens_and_a_card_of_each_kind: "red holds a8 plague
        yellow holds a6 a7 c c sanity keeper; red: use plague; red: choose yellow
        expect yellow has 3 in warp; expect yellow cards 3",
    stellar_gas_stops_consolation_and_rewards: "red holds c; blue holds a8 a6 stellar-gas
        blue: invite yellow; yellow: join defense; blue: use stellar-gas; expect red cards 0
        expect yellow cards 1",
    solar_wind_flips_the_cone: "yellow holds solar-wind; blue: invite yellow; yellow: join defense
        yellow: use solar-wind; expect yellow has 1 on blue:0",
    solar_wind_slides_nothing: "warp mayfair-fan; destiny blue reverse; purple has 1 in fan:blue
        yellow holds solar-wind; blue: invite yellow; yellow: join defense; yellow: use solar-wind
        expect moves slide 0",
    finder_takes_the_named_card: "red holds a8 finder; yellow holds a40 c; red: use finder
        red: choose yellow; red: choose a40; red: play a40; expect outcome offense
        expect yellow cards 1",
    keeper_keeps_the_old_hand: "blue holds keeper sanity; blue: use keeper
        expect blue holds sanity",
    rebirth_restores_a_home_base: "yellow holds rebirth; yellow has 4 in warp; yellow: use rebirth
        yellow: aim yellow:4; yellow: send 2; expect yellow has 2 on yellow:4",
    sanity_prevents_a_penalty: "red holds c sanity; blue holds c; red: use sanity
        expect red has 0 in warp; expect blue has 3 in warp",
    sanity_does_not_prevent_a_result: "red holds a8 sanity; expect red cannot use sanity",
    timegash_makes_a_challenge_out_of_turn_and_play_goes_on: "purple holds a40 timegash
        blue holds a8 a6 a6; destiny blue; destiny yellow; destiny yellow; purple: use timegash
        expect purple has 1 on yellow:0; next; expect blue has 1 in warp",
    victory_boon_rewards_the_defense: "blue holds a8 victory-boon; blue: use victory-boon
        expect blue cards 4",
    plague_may_name_its_own_player: "red holds a8 a6 plague; red: use plague
        expect red can choose red now",
    timegash_gives_a_seat_one_challenge_in_each_turn: "option kept-flares
        purple holds a40 a30 timegash flare:clone; blue holds a8 a6 a6; destiny blue
        destiny yellow; destiny yellow; purple: use timegash; purple: use wild clone; next
        expect purple cannot use timegash; expect purple holds timegash",
    keeper_is_not_offered_with_nothing_to_keep: "blue holds keeper; expect blue cannot use keeper",
}
