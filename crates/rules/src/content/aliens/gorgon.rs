//! The Gorgon turns the tokens of its neighbours to stone.

use crate::content::kit::*;
use crate::model::Edict;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

/// It is announced whenever it holds a sender's tokens, so that it can be zapped.
const POWER: Ability = must(only_announce)
    .at(&[Moment::Sending])
    .when(|game, usage| prisoners(game, usage.seat).contains(usage.cue.subject))
    .and_pins(planets_in_its_gaze);
const WILD: Ability = may(freeze_the_defenders)
    .at(&[Planning])
    .when(|game, usage| is_offense(game, usage) && !game.challenge().is_at_a_moon());
const SUPER: Ability = may(|game, _| game.zap()).at(&[Using]).when(answers_a_zap_on_its_power);

fn planets_in_its_gaze(game: Position, seat: Seat) -> ZoneSet {
    game.planets_of(seat) | game.bases(seat)
}

fn prisoners(game: Position, seat: Seat) -> SeatSet {
    game.rivals(seat).filter(|rival| (game.bases(rival) & planets_in_its_gaze(game, seat)).any())
}

fn freeze_the_defenders(game: &mut Handle, _: Use) {
    let Some(seat) = game.challenge().besieged() else { return };
    let challenge = game.challenge_mut();
    challenge.modifiers.scale(seat, 0);
    challenge.frozen = SeatSet::of(seat);
}

fn answers_a_zap_on_its_power(game: Position, usage: Use) -> bool {
    let [zap, zapped] = game.uses_under_way();
    zap.is_some_and(|zap| zap.source == Source::Edict(Edict::CosmicZap))
        && zapped.is_some_and(|zapped| zapped.seat == usage.seat)
}

#[cfg(test)]
cases! {
    given "roster second";
    tokens_on_its_home_planets_stay: "warp every; yellow is gorgon; red has 3 on yellow:0
        until red send; expect red cannot token yellow:0 now; expect red can token red:0 now",
    so_do_those_that_share_a_planet: "yellow is gorgon; yellow has 1 on red:0; until red send
        expect red cannot token red:0 now",
    they_can_still_be_lost: "yellow is gorgon; red has 3 on yellow:0; red holds c; blue holds c
        red: send 1; until red lose; red: token yellow:0; expect red has 2 on yellow:0",
    a_player_with_no_free_token_cannot_ally: "yellow is gorgon; purple has 2 on yellow:0
        purple has 18 in warp; expect red cannot invite purple",
    tokens_are_not_spread_into_its_gaze: "yellow is gorgon; purple has 1 on yellow:0
        blue: invite purple; purple: join defense; purple: send 2; expect purple has 1 on yellow:0",
    wild_flare: "red holds a8 flare:gorgon; red: use wild gorgon; expect totals 9 8
        expect blue has 4 on blue:0; expect red has 1 on blue:0",
    super_flare: "purple holds cosmic-zap; yellow is gorgon; yellow holds flare:gorgon
        red has 3 on yellow:0; purple: use cosmic-zap; yellow: use super gorgon
        expect red cannot token yellow:0",
    zapped: "purple holds cosmic-zap; yellow is gorgon; red has 3 on yellow:0
        purple: use cosmic-zap; red: token yellow:0; expect red has 2 on yellow:0",
    picked_before_the_launch: "red has 3 on yellow:0; novas 1; yellow has 2 in warp
        yellow nova in warp; yellow: use nova reveal; until yellow before-launch
        yellow: use nova power; yellow: choose gorgon; until red send
        expect red cannot token yellow:0 now",
    in_a_boomerangs_challenge: "yellow is gorgon; blue is boomerang; blue has 3 on yellow:0
        blue: use boomerang; until blue send; expect blue cannot token yellow:0 now",
    its_moons_are_free: "option moons; moon yellow:0 is library; yellow is gorgon
        red has 2 on moon:yellow:0; expect red can token moon:yellow:0",
    its_partner_is_free: "option teams; yellow is gorgon; red has 3 on yellow:0
        expect red can token yellow:0",
    face_down_it_holds_nobody: "option hidden; yellow hides gorgon; red has 3 on yellow:0
        expect red can token yellow:0",
    the_amoeba_cannot_ooze_out: "yellow is gorgon; yellow has 1 on blue:0; blue is amoeba
        blue: use amoeba; blue: choose withdraw; expect blue cannot token blue:1
        expect totals 9 12",
    the_disease_cannot_spread: "blue is gorgon; yellow is disease; yellow has 3 on blue:1
        expect yellow cannot use disease",
    the_zombie_is_saved_from_its_planet: "yellow is gorgon; yellow has 1 on blue:0; blue is zombie
        red holds a40; expect blue has 0 on blue:0; expect blue has 0 in warp",
}
