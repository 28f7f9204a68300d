//! The Loser calls an upset: the loser wins.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Planning], can_upset, |g, _| {
    g.challenge.mods.upset = true;
    g.challenge.must_attack = true;
});

const WILD: Ability = may(&[Planning], is_main, |g, _| g.challenge.mods.both_lose = true);

const SUPER: Ability = may(&[FaceDown], can_upset, |g, _| g.challenge.mods.upset = true);

fn can_upset(g: &Game, u: Use) -> bool {
    g.is_main(u.seat) && !g.challenge.mods.upset
}

#[cfg(test)]
cases! {
    power: "red is loser; blue holds a8 c; red: use loser; expect blue cannot play c; expect outcome offense",
    wild_flare: "red holds a8 flare:loser; red: use wild loser; expect outcome both-lost; expect red has 1 in warp
        expect blue has 4 in warp",
    super_flare: "red is loser; red holds a8 flare:loser; red: play a8; red: use super loser
        expect outcome offense",
    zapped: "purple holds cosmic-zap; red is loser; red: use loser; purple: use cosmic-zap; expect outcome defense",
}
