//! The Warrior grows stronger with every challenge, most of all by losing.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER).with_lasting_state();

const POWER: Ability = must(gain_experience)
    .at(&[Revealed, After])
    .when(experience_counts_or_grows)
    .and_changes_totals(add_experience);

const WILD: Ability = may(|game, usage| game.add_bonus(usage, lost_home_bases(game, usage)))
    .at(&[Revealed])
    .when(|game, usage| {
        is_main_player_with_two_attacks(game, usage) && lost_home_bases(game, usage) > 0
    });

const SUPER: Ability = may(|game, usage| game.add_bonus(usage, experience(game, usage.seat)))
    .at(&[Revealed])
    .when(|game, usage| is_ally_with_two_attacks(game, usage) && experience(game, usage.seat) > 0);

const POINTS_FOR_SUCCESS: u8 = 1;
const POINTS_FOR_FAILURE: u8 = 2;

pub(crate) fn experience(game: &Game, seat: Seat) -> u8 {
    game.lasting_state(seat, Alien::Warrior).points
}

pub(crate) fn set_experience(game: &mut Game, seat: Seat, points: u8) {
    game.lasting_state_mut(seat, Alien::Warrior).points = points;
}

fn experience_counts_or_grows(game: &Game, usage: Use) -> bool {
    let counts = game.both_attack() && experience(game, usage.seat) > 0;
    game.is_main(usage.seat) && (usage.at(After) || counts)
}

fn add_experience(game: &Game, seat: Seat, modifiers: &mut Modifiers) {
    if game.is_main(seat) {
        modifiers.add(game.side(seat), Source::Power(Alien::Warrior), experience(game, seat));
    }
}

fn gain_experience(game: &mut Game, usage: Use) {
    if usage.at(After) {
        let gain =
            if game.won_or_dealt(usage.seat) { POINTS_FOR_SUCCESS } else { POINTS_FOR_FAILURE };
        set_experience(game, usage.seat, experience(game, usage.seat).saturating_add(gain));
    }
}

fn lost_home_bases(game: &Game, usage: Use) -> u8 {
    (game.planets_of(usage.seat) - game.bases(usage.seat)).len() as u8
}

#[cfg(test)]
cases! {
    power: "red is warrior; red holds a8 a8; blue holds a8 a8; destiny blue; destiny red
        expect totals 9 12; next; expect totals 9 13",
    wild_flare: "red holds a8 flare:warrior; red has 8 in warp; red: use wild warrior
        expect totals 11 12",
    super_flare: "yellow is warrior; yellow points 6; yellow holds flare:warrior; red: invite yellow
        yellow: join offense; yellow: use super warrior; expect totals 16 12",
    zapped: "purple holds cosmic-zap; red is warrior; red points 6; purple: use cosmic-zap
        expect totals 9 12",
}
