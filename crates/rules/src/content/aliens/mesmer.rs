//! The Mesmer plays any Edict as any other.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

/// It has no use of its own: each disguised Edict is announced as one.
const POWER: Ability = must(only_announce).at_any_time().when(|_, _| false).and_disguises_edicts();
const WILD: Ability = may(|game, usage| game.count_as(game.side(usage.seat), Card::Compromise))
    .at(&[Revealed])
    .when(has_revealed_a_low_attack);
const SUPER: Ability = KEEP_THE_EDICT_JUST_USED;

fn has_revealed_a_low_attack(game: Position, usage: Use) -> bool {
    const LOWEST_TWO_DIGITS: u8 = 10;
    game.is_main(usage.seat)
        && matches!(game.own_side(usage.seat).counts_as, Some(Card::Attack(..LOWEST_TWO_DIGITS)))
}

#[cfg(test)]
cases! {
    given "roster second";
    power: "warp every; yellow is mesmer; yellow holds keeper; yellow: use emotion-control
        expect outcome no-deal; expect yellow cards 0",
    it_says_which_card_it_spends: "yellow is mesmer; yellow holds keeper sanity
        yellow: use emotion-control; yellow: choose sanity; expect yellow holds keeper",
    a_true_edict_needs_no_disguise: "yellow is mesmer; yellow holds emotion-control
        yellow: use emotion-control; expect events used 1",
    it_needs_an_edict: "yellow is mesmer; expect yellow cannot use emotion-control",
    only_edicts_of_this_game: "yellow is mesmer; yellow holds keeper; option no-reverse-cones
        red: invite purple; purple: join offense; expect yellow cannot use solar-wind
        expect yellow can use force-field",
    it_zaps_with_any_edict: "red is mesmer; red holds a8 keeper; blue is virus
        red: use cosmic-zap; expect totals 9 12",
    wild_flare: "red holds a8 flare:mesmer; blue holds a8 a6; red: use wild mesmer
        expect red holds a6",
    super_flare: "yellow is mesmer; yellow holds keeper flare:mesmer; yellow: use emotion-control
        yellow: use super mesmer; expect yellow holds keeper",
    zapped_the_card_goes_back: "purple holds cosmic-zap; yellow is mesmer; yellow holds keeper
        yellow: use emotion-control; purple: use cosmic-zap; expect totals 9 12
        expect yellow holds keeper",
    picked_after_the_reveal: "yellow holds keeper; novas 1; yellow has 2 in warp
        yellow nova in warp; yellow: use nova reveal; until yellow revealed
        yellow: use nova power; yellow: choose mesmer; yellow: use emotion-control
        expect outcome no-deal",
    in_a_boomerangs_challenge: "yellow is mesmer; yellow holds keeper; blue is boomerang
        blue: use boomerang; yellow: use emotion-control; expect blue has 3 in warp",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; yellow is mesmer
        yellow holds keeper; red: aim moon:blue:0; yellow: use emotion-control
        expect outcome no-deal",
    its_partners_edicts_are_no_use: "option teams; yellow is mesmer; red holds a8 keeper
        expect yellow cannot use emotion-control",
    as_the_miser_too_its_hoard_stays_honest: "option double; yellow is mesmer; yellow is miser
        yellow hoards a6 keeper; expect yellow cannot use emotion-control",
    face_down_it_disguises_nothing: "option hidden; yellow hides mesmer; yellow holds keeper
        expect yellow cannot use emotion-control",
    the_vulch_gets_the_true_card: "yellow is mesmer; yellow holds keeper; purple is vulch
        yellow: use emotion-control; expect purple holds keeper",
    silenced_it_plays_edicts_as_they_are: "yellow is mesmer; yellow holds keeper
        purple is silencer; purple: use silencer; purple: choose yellow; until red play
        expect yellow cannot use emotion-control",
    an_un_zap_stops_its_zap: "red is mesmer; red holds a8 keeper; blue is virus
        blue holds a8 un-zap; red: use cosmic-zap; blue: use un-zap; expect totals 9 32",
}
