//! The aliens. Each file holds one power, its two Flares and its tests.

mod amoeba;
mod anti_matter;
mod assassin;
mod aura;
mod boomerang;
mod bully;
mod calculator;
mod changeling;
mod chronos;
mod clone;
mod deuce;
mod dictator;
mod empath;
mod filch;
mod filth;
mod fungus;
mod gambler;
mod grudge;
mod healer;
mod insect;
mod laser;
mod loser;
mod machine;
mod macron;
mod magnet;
mod mind;
mod miser;
mod mutant;
mod oracle;
mod pacifist;
mod parasite;
mod philanthropist;
mod plant;
mod prophet;
mod reincarnator;
mod sorcerer;
mod symbiote;
mod trader;
mod vacuum;
mod vampire;
mod virus;
mod void;
mod vulch;
mod warpish;
pub(crate) mod warrior;
mod will;
pub(crate) mod zilch;
mod zombie;

use crate::content::Definition;
use crate::model::Alien;

impl Alien {
    pub(crate) const fn definition(self) -> &'static Definition {
        match self {
            Alien::Amoeba => &amoeba::ALIEN,
            Alien::Clone => &clone::ALIEN,
            Alien::Filch => &filch::ALIEN,
            Alien::Healer => &healer::ALIEN,
            Alien::Laser => &laser::ALIEN,
            Alien::Macron => &macron::ALIEN,
            Alien::Mind => &mind::ALIEN,
            Alien::Mutant => &mutant::ALIEN,
            Alien::Oracle => &oracle::ALIEN,
            Alien::Philanthropist => &philanthropist::ALIEN,
            Alien::Sorcerer => &sorcerer::ALIEN,
            Alien::Trader => &trader::ALIEN,
            Alien::Virus => &virus::ALIEN,
            Alien::Void => &void::ALIEN,
            Alien::Warpish => &warpish::ALIEN,
            Alien::Zombie => &zombie::ALIEN,
            Alien::AntiMatter => &anti_matter::ALIEN,
            Alien::Assassin => &assassin::ALIEN,
            Alien::Aura => &aura::ALIEN,
            Alien::Boomerang => &boomerang::ALIEN,
            Alien::Bully => &bully::ALIEN,
            Alien::Calculator => &calculator::ALIEN,
            Alien::Changeling => &changeling::ALIEN,
            Alien::Chronos => &chronos::ALIEN,
            Alien::Deuce => &deuce::ALIEN,
            Alien::Dictator => &dictator::ALIEN,
            Alien::Empath => &empath::ALIEN,
            Alien::Filth => &filth::ALIEN,
            Alien::Fungus => &fungus::ALIEN,
            Alien::Gambler => &gambler::ALIEN,
            Alien::Grudge => &grudge::ALIEN,
            Alien::Insect => &insect::ALIEN,
            Alien::Loser => &loser::ALIEN,
            Alien::Machine => &machine::ALIEN,
            Alien::Magnet => &magnet::ALIEN,
            Alien::Miser => &miser::ALIEN,
            Alien::Pacifist => &pacifist::ALIEN,
            Alien::Parasite => &parasite::ALIEN,
            Alien::Plant => &plant::ALIEN,
            Alien::Prophet => &prophet::ALIEN,
            Alien::Reincarnator => &reincarnator::ALIEN,
            Alien::Symbiote => &symbiote::ALIEN,
            Alien::Vacuum => &vacuum::ALIEN,
            Alien::Vampire => &vampire::ALIEN,
            Alien::Vulch => &vulch::ALIEN,
            Alien::Warrior => &warrior::ALIEN,
            Alien::Will => &will::ALIEN,
            Alien::Zilch => &zilch::ALIEN,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Alien::{self, *};
    use crate::AlienSet;

    #[test]
    fn the_nine_conflicts_hold_both_ways() {
        assert_eq!(Alien::ALL.iter().map(|alien| alien.conflicts().len()).sum::<usize>(), 18);
        assert_eq!(Vec::from(Gambler.conflicts()), [Oracle, Deuce]);
        assert_eq!(Vec::from(Oracle.conflicts()), [Laser, Sorcerer, Gambler]);
    }

    #[test]
    fn seven_aliens_need_set_up() {
        let marked = Vec::from(AlienSet::ALL.filter(Alien::needs_setup));
        assert_eq!(marked, [Fungus, Miser, Reincarnator, Symbiote, Vampire, Warrior, Zilch]);
    }

    /// What is asked and told in one random challenge, in which red has no power.
    fn challenge_of_powerless(alien: Alien, position: &str, seed: u64) -> Vec<String> {
        let text = format!(
            "red is {alien}; red has 12 in warp; red holds a8 a12 c; blue holds a6 a15 c; {position}"
        );
        let mut game = text.parse::<crate::Scenario>().unwrap().position().unwrap();
        let (mut dice, mut trace) = (crate::Dice::new(seed), Vec::new());
        while game.challenges() < 2 && game.public_view().powers(crate::Seat::Red).is_empty() {
            let prompt = game.pending().unwrap().clone();
            let events = game.apply(dice.pick(&prompt.actions).unwrap()).unwrap();
            trace.push(format!("{prompt:?} {events:?}"));
        }
        // The first step only announces the aliens.
        trace.split_off(1)
    }

    #[test]
    fn a_challenge_knows_an_alien_only_by_its_power() {
        for position in
            ["destiny blue", "offense blue; destiny red", "offense blue; destiny yellow"]
        {
            for seed in 0..8 {
                let usual = challenge_of_powerless(Mind, position, seed);
                assert!(usual.len() > 5);
                // A second colour stays on the table, whatever becomes of the power.
                for alien in AlienSet::ALL.without(Symbiote) {
                    assert_eq!(
                        challenge_of_powerless(alien, position, seed),
                        usual,
                        "{alien}, {position}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_challenge_code_names_no_alien() {
        let folder =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/flow/challenge")).unwrap();
        let sources: Vec<_> =
            folder.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
        assert!(sources.len() > 5 && sources.iter().all(|source| !source.contains("Alien::")));
    }
}
