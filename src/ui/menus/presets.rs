//! The named set-ups.

use warpfall_rules::{AlienSet, Setup, Warp};

use crate::text::menus;

pub struct BuiltIn {
    pub name: &'static str,
    pub blurb: &'static str,
    pub setup: Setup,
}

pub fn built_in() -> [BuiltIn; 5] {
    let flares = Setup { flares: true, ..Setup::default() };
    let preset = |name, blurb, setup| BuiltIn { name, blurb, setup };
    [
        preset("First game", menus::FIRST_GAME, Setup::first_game()),
        preset(
            "Eon night",
            menus::EON_NIGHT,
            Setup { warp: Warp::EonPraw, aliens: AlienSet::CORE, reverse_cones: false, ..flares },
        ),
        preset(
            "Mayfair night",
            menus::MAYFAIR_NIGHT,
            Setup {
                warp: Warp::MayfairFan,
                reinforcements: true,
                kickers: true,
                comets: true,
                ..flares
            },
        ),
        preset("Supernova", menus::SUPERNOVA, Setup { novas: 2, ..flares }),
        preset(
            "Everything",
            menus::EVERYTHING,
            Setup {
                warp: Warp::ControlledPraw,
                novas: 1,
                lucre: true,
                moons: true,
                reinforcements: true,
                kickers: true,
                comets: true,
                ..flares
            },
        ),
    ]
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_preset_can_be_played() {
        for preset in super::built_in() {
            assert_eq!(preset.setup.validate(), Ok(()), "{}", preset.name);
        }
    }
}
