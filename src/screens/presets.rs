//! The named set-ups.

use warpfall_rules::{AlienSet, NovaEffect, Setup, Warp};

/// Each with its name and what it is like.
pub fn presets() -> [(&'static str, &'static str, Setup); 5] {
    let base = Setup::default();
    let supernova = Setup { novas: 2, flares: true, ..base };
    [
        ("First game", "Six simple aliens and the classic Warp.", Setup::first_game()),
        (
            "Eon night",
            "The core aliens with Flares, and the Praw.",
            Setup {
                warp: Warp::EonPraw,
                aliens: AlienSet::CORE,
                flares: true,
                reverse_cones: false,
                ..base
            },
        ),
        (
            "Mayfair night",
            "All aliens, reverse cones, Flares and the Fan.",
            Setup { warp: Warp::MayfairFan, flares: true, ..base },
        ),
        ("Supernova", "Two Novas each, with every alien to borrow.", supernova),
        (
            "Everything",
            "Novas, Flares, Lucre, Moons and a Praw.",
            Setup {
                warp: Warp::ControlledPraw,
                novas: 1,
                lucre: true,
                moons: true,
                nova_effect: NovaEffect::Power,
                ..supernova
            },
        ),
    ]
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_preset_can_be_played() {
        for (name, _, setup) in super::presets() {
            assert_eq!(setup.validate(), Ok(()), "{name}");
        }
    }
}
