//! The sixteen Edicts.

use crate::Moment::*;
use crate::ability::{Ability, Use, anytime, may};
use crate::card::CardSet;
use crate::challenge::Kind;
use crate::loss::Toll;
use crate::step::Step;
use crate::{Card, Cause, Event, Game, Pile, Question, SeatSet, Side, Source, Transfer, ZoneSet};

named! {
    pub enum Edict as "Edict" {
        CosmicZap = "cosmic-zap", FlareZap = "flare-zap", UnZap = "un-zap", MobiusTubes = "mobius-tubes",
        WarpBreak = "warp-break", ForceField = "force-field", EmotionControl = "emotion-control", Plague = "plague",
        StellarGas = "stellar-gas", SolarWind = "solar-wind", Finder = "finder", Keeper = "keeper",
        Rebirth = "rebirth", Sanity = "sanity", Timegash = "timegash", VictoryBoon = "victory-boon",
    }
}

impl Edict {
    pub const fn copies(self) -> usize {
        match self {
            Edict::CosmicZap => 3,
            Edict::FlareZap | Edict::MobiusTubes | Edict::WarpBreak | Edict::ForceField => 2,
            _ => 1,
        }
    }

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

fn answers(g: &Game) -> Option<Source> {
    g.answered().map(|u| u.source)
}

pub(crate) const COSMIC_ZAP: Ability =
    may(&[Using], |g, _| matches!(answers(g), Some(Source::Power(_))), |g, _| g.zap());

const FLARE_ZAP: Ability =
    may(&[Using], |g, _| matches!(answers(g), Some(Source::Wild(_) | Source::Super(_))), |g, _| g.zap());

const UN_ZAP: Ability = may(
    &[Using],
    |g, _| matches!(answers(g), Some(Source::Edict(Edict::CosmicZap | Edict::FlareZap))),
    |g, _| g.zap(),
);

const MOBIUS_TUBES: Ability = may(
    &[Start],
    |g, u| u.is_subject() && g.seats().iter().any(|seat| g.freeable(seat).any()),
    |g, _| g.empty_warp(g.seats(), Cause::Mobius),
);

const WARP_BREAK: Ability =
    may(&[Start], |g, u| g.freeable(u.seat).any(), |g, u| g.empty_warp(SeatSet::of(u.seat), Cause::WarpBreak));

const FORCE_FIELD: Ability = may(
    &[Allied],
    |g, _| g.allies().any(),
    |g, u| {
        if let Some(ally) = g.pick_another(u, Question::Victim, g.allies()) {
            g.then(u.round(0));
            g.dismiss(ally);
        }
    },
);

const EMOTION_CONTROL: Ability = may(
    &[Revealed],
    |g, _| g.challenge.fronts.iter().any(|front| front.counts_as != Some(Card::Compromise)),
    |g, _| {
        g.challenge.fronts[Side::Offense].counts_as = Some(Card::Compromise);
        g.count_as(Side::Defense, Card::Compromise);
    },
);

const PLAGUE: Ability = may(&[Start], |_, _| true, plague);

/// Stage 0 takes the tokens, and each later stage a card of one kind.
fn plague(g: &mut Game, u: Use) {
    const KINDS: [CardSet; 4] = [CardSet::ATTACKS, CardSet::COMPROMISES, CardSet::EDICTS, CardSet::FLARES];
    let Some(victim) = g.pick_seat(u, Question::Victim, g.others(u.seat)) else { return };
    if u.stage == 0 {
        g.then(u.onward());
        return g.inflict([Toll::own(victim, 3)]);
    }
    let Some(&kind) = KINDS.get(usize::from(u.stage) - 1) else { return };
    let cards = g.hand(victim) & kind;
    if cards.is_empty() {
        g.then(u.round(1));
    } else if let Some(id) = g.pick_card(u, victim, Question::Discard, cards, false) {
        g.then(u.round(1));
        g.discard(victim, CardSet::of(id), Pile::Hand(victim));
    }
}

const STELLAR_GAS: Ability = may(&[Spoils], |g, _| g.spoils_are_due(), |g, _| g.challenge.no_spoils = true);

pub(crate) const SOLAR_WIND: Ability = may(
    &[Allied],
    |g, _| g.allies().any(),
    |g, _| {
        g.challenge.reverse = !g.challenge.reverse;
        g.emit(Event::ConeFlipped { reverse: g.challenge.reverse });
    },
);

const FINDER: Ability = anytime(
    |g, u| g.card_holders(u.seat).any(),
    |g, u| {
        let Some(victim) = g.pick_seat(u, Question::Victim, g.card_holders(u.seat)) else { return };
        let Some(named) = g.pick_card(u, u.seat, Question::NameCard, CardSet::ALL - g.piles[Pile::Box], false)
        else {
            return;
        };
        g.show_hand(victim, SeatSet::of(u.seat));
        let found = g.find(g.hand(victim), g.face(named)).into_iter().collect();
        g.transfer_before(found, Pile::Hand(victim), Pile::Hand(u.seat), Transfer::Take, SeatSet::EVERYONE);
    },
);

const KEEPER: Ability =
    may(&[NewHand], |g, u| u.is_subject() && !g.turn.keeps_hand, |g, _| g.turn.keeps_hand = true);

const REBIRTH: Ability =
    may(&[Start], |g, u| g.sites(u.seat).any(), |g, u| g.settle(u, ZoneSet::planets_of(u.seat), 4));

const SANITY: Ability = may(
    &[Losing],
    |g, u| !g.loss.of_result && g.savable(u.seat, false).any(),
    |g, u| {
        g.save(u.seat, u8::MAX, false);
    },
);

const TIMEGASH: Ability = may(
    &[Between],
    |g, u| g.has_challenge_card(u.seat),
    |g, u| {
        // The card is put away first, so that it does not lie on the table for a whole challenge.
        let put_away = g.stack.pop();
        g.next([Step::Begin { offense: u.seat, kind: Kind::OutOfTurn }]);
        g.stack.extend(put_away);
    },
);

const VICTORY_BOON: Ability = may(
    &[Spoils],
    |g, u| {
        g.challenge.defense == Some(u.seat) && g.won(u.seat) && g.committed(u.seat) > 0 && !g.challenge.no_spoils
    },
    |g, u| g.add_rewards(u.seat, g.committed(u.seat)),
);

#[cfg(test)]
cases! {
    cosmic_zap_turns_a_power_off_for_one_challenge: "red is virus; red holds a10 a10; yellow holds cosmic-zap
        red: send 4; yellow: use cosmic-zap; expect totals 14 12; next; expect events zapped 0",
    flare_zap_stops_a_flare_even_a_kept_one: "option kept-flares; yellow holds flare:mutant; purple holds flare-zap
        yellow: use wild mutant; purple: use flare-zap; expect yellow cards 0",
    a_kept_flare_returns_and_works_once_a_challenge: "option kept-flares; yellow holds flare:mutant
        yellow: use wild mutant; expect yellow cards 3; expect events used 1; next; expect yellow can use wild mutant",
    un_zap_stops_a_zap: "red is virus; red holds a10 un-zap; yellow holds cosmic-zap; red: send 4
        yellow: use cosmic-zap; red: use un-zap; expect totals 40 12",
    mobius_tubes_free_everyone: "red holds a40 mobius-tubes; red has 2 in warp; yellow has 5 in warp
        red: use mobius-tubes; expect moves mobius 7",
    mobius_tubes_need_your_own_challenge: "yellow holds mobius-tubes; yellow has 2 in warp
        expect yellow cannot use mobius-tubes",
    a_token_with_no_base_stays_in_the_warp: "red holds a40 mobius-tubes; red has 1 in warp; yellow has 20 in warp
        red: use mobius-tubes; expect yellow has 20 in warp",
    warp_break_frees_one_colour: "yellow holds warp-break; yellow has 3 in warp; purple has 2 in warp
        yellow: use warp-break; expect yellow has 0 in warp; expect purple has 2 in warp",
    force_field_sends_chosen_allies_home: "blue holds a8 force-field; red: invite yellow; red: invite purple
        yellow: join offense; yellow: send 4; purple: join offense; blue: use force-field; blue: choose yellow
        expect totals 10 12; expect yellow has 0 in warp; expect purple has 1 in warp",
    emotion_control_forces_a_deal: "yellow holds emotion-control; yellow: use emotion-control; expect outcome no-deal",
    plague_takes_three_tokens_and_a_card_of_each_kind: "red holds a8 plague; yellow holds a6 a7 c c sanity keeper
        red: use plague; red: choose yellow; expect yellow has 3 in warp; expect yellow cards 3",
    stellar_gas_stops_consolation_and_rewards: "red holds c; blue holds a8 a6 stellar-gas; blue: invite yellow
        yellow: join defense; blue: use stellar-gas; expect red cards 0; expect yellow cards 1",
    solar_wind_flips_the_cone: "yellow holds solar-wind; blue: invite yellow; yellow: join defense
        yellow: use solar-wind; expect yellow has 1 on blue:0",
    solar_wind_slides_nothing: "warp mayfair-fan; destiny blue reverse; purple has 1 in fan:blue
        yellow holds solar-wind; blue: invite yellow; yellow: join defense; yellow: use solar-wind; expect moves slide 0",
    finder_takes_the_named_card: "red holds a8 finder; yellow holds a40 c; red: use finder; red: choose yellow
        red: choose a40; red: play a40; expect outcome offense; expect yellow cards 1",
    keeper_keeps_the_old_hand: "blue holds keeper sanity; blue: use keeper; expect blue holds sanity",
    rebirth_restores_a_home_base: "yellow holds rebirth; yellow has 4 in warp; yellow: use rebirth
        yellow: aim yellow:4; yellow: send 2; expect yellow has 2 on yellow:4",
    sanity_prevents_a_penalty: "red holds c sanity; blue holds c; red: use sanity
        expect red has 0 in warp; expect blue has 3 in warp",
    sanity_does_not_prevent_a_result: "red holds a8 sanity; expect red cannot use sanity",
    timegash_makes_a_challenge_out_of_turn_and_play_goes_on: "purple holds a40 timegash; blue holds a8 a6 a6
        destiny blue; destiny yellow; destiny yellow; purple: use timegash; expect purple has 1 on yellow:0
        next; expect blue has 1 in warp",
    victory_boon_rewards_the_defense: "blue holds a8 victory-boon; blue: use victory-boon; expect blue cards 4",
}
