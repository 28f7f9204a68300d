//! The Warrior grows stronger with every challenge, most of all by losing.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).remembering(Shown::ToEveryone);

const POWER: Ability = must(gain_experience)
    .at(&[Revealed, After])
    .when(experience_counts_or_grows)
    .and_changes_totals(add_experience);

const WILD: Ability =
    may(|game, usage| game.add_bonus(usage, lost_home_bases(game.position(), usage)))
        .at(&[Revealed])
        .when(|game, usage| {
            is_main_player_with_two_attacks(game, usage) && lost_home_bases(game, usage) > 0
        });

const SUPER: Ability =
    may(|game, usage| game.add_bonus(usage, experience(game.position(), usage.seat)))
        .at(&[Revealed])
        .when(|game, usage| {
            is_ally_with_two_attacks(game, usage) && experience(game, usage.seat) > 0
        });

const POINTS_FOR_SUCCESS: u8 = 1;
const POINTS_FOR_FAILURE: u8 = 2;

fn experience(game: Position, seat: Seat) -> u8 {
    game.lasting(seat, Alien::Warrior).and_then(Lasting::count).unwrap_or(0)
}

fn experience_counts_or_grows(game: Position, usage: Use) -> bool {
    let counts = game.both_attack() && experience(game, usage.seat) > 0;
    game.is_main(usage.seat) && (usage.at(After) || counts)
}

fn add_experience(game: Position, seat: Seat, modifiers: &mut Modifiers) {
    if game.is_main(seat) {
        modifiers.add(game.side(seat), Source::Power(Alien::Warrior), experience(game, seat));
    }
}

fn gain_experience(game: &mut Handle, usage: Use) {
    if usage.at(After) {
        let gain =
            if game.won_or_dealt(usage.seat) { POINTS_FOR_SUCCESS } else { POINTS_FOR_FAILURE };
        let points = experience(game.position(), usage.seat).saturating_add(gain);
        game.remember(usage.seat, Alien::Warrior, Lasting::Count(points));
    }
}

fn lost_home_bases(game: Position, usage: Use) -> u8 {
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
