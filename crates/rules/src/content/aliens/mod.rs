//! The aliens. Each file holds one power, its two Flares and its tests.

mod amoeba;
mod anti_matter;
mod aristocrat;
mod assassin;
mod assessor;
mod aura;
mod boomerang;
mod bully;
mod butler;
mod calculator;
mod cavalry;
mod changeling;
mod chosen;
mod chronos;
mod clone;
mod crystal;
mod delegator;
mod demon;
mod deuce;
mod dictator;
mod diplomat;
mod disease;
mod doppelganger;
mod dragon;
mod empath;
mod ethic;
mod extortionist;
mod filch;
mod filth;
mod force;
mod fungus;
mod gambler;
mod gorgon;
mod grief;
mod grudge;
mod healer;
mod industrialist;
mod insect;
mod judge;
mod laser;
mod lloyd;
mod loser;
mod machine;
mod macron;
mod magnet;
mod mesmer;
mod mind;
mod mirror;
mod miser;
mod mutant;
mod negator;
mod oracle;
mod pacifist;
mod parasite;
mod pentaform;
mod philanthropist;
mod pirate;
mod plant;
mod prophet;
mod reincarnator;
mod reserve;
mod saboteur;
mod schizoid;
mod seeker;
mod silencer;
mod siren;
mod skeptic;
mod sniveler;
mod sorcerer;
mod spiff;
mod sting;
mod symbiote;
mod trader;
mod vacuum;
mod vampire;
mod virus;
mod visionary;
mod void;
mod vulch;
mod warpish;
mod warrior;
mod will;
mod witch;
mod worm;
mod wrack;
mod zilch;
mod zombie;

use crate::content::Definition;

/// Declares each alien with its name in files, and the module that defines it.
macro_rules! aliens {
    ($($(#[$doc:meta])* $variant:ident = $name:literal in $module:ident,)+) => {
        named! {
            /// An alien.
            pub enum Alien as "alien" { $($(#[$doc])* $variant = $name),+ }
        }

        impl Alien {
            pub(crate) const fn definition(self) -> &'static Definition {
                match self { $(Alien::$variant => &$module::ALIEN),+ }
            }
        }
    };
}

// A new alien goes last: seeds deal from this order, and a roster is a beginning of it.
aliens! {
    /// Oozes in and out.
    Amoeba = "amoeba" in amoeba,
    /// Keeps its own card.
    Clone = "clone" in clone,
    /// Pockets the other card.
    Filch = "filch" in filch,
    /// Saves others, for a fee.
    Healer = "healer" in healer,
    /// Blinds its opponent.
    Laser = "laser" in laser,
    /// Each token counts four.
    Macron = "macron" in macron,
    /// Reads a hand.
    Mind = "mind" in mind,
    /// Grows its hand to eight.
    Mutant = "mutant" in mutant,
    /// Sees the other card first.
    Oracle = "oracle" in oracle,
    /// Gives cards away.
    Philanthropist = "philanthropist" in philanthropist,
    /// Swaps the cards.
    Sorcerer = "sorcerer" in sorcerer,
    /// Swaps hands.
    Trader = "trader" in trader,
    /// Multiplies.
    Virus = "virus" in virus,
    /// Erases the losers.
    Void = "void" in void,
    /// Commands the lost.
    Warpish = "warpish" in warpish,
    /// Never goes to the Warp.
    Zombie = "zombie" in zombie,
    /// The lower total wins.
    AntiMatter = "anti-matter" in anti_matter,
    /// Kills when destiny calls.
    Assassin = "assassin" in assassin,
    /// Lights up a hand.
    Aura = "aura" in aura,
    /// Strikes back first.
    Boomerang = "boomerang" in boomerang,
    /// Picks the victims.
    Bully = "bully" in bully,
    /// Evens the cards.
    Calculator = "calculator" in calculator,
    /// Swaps aliens.
    Changeling = "changeling" in changeling,
    /// Replays the cards.
    Chronos = "chronos" in chronos,
    /// Plays two Attacks.
    Deuce = "deuce" in deuce,
    /// Overrules destiny.
    Dictator = "dictator" in dictator,
    /// Forces a deal.
    Empath = "empath" in empath,
    /// Shares with nobody.
    Filth = "filth" in filth,
    /// Grows on the losers.
    Fungus = "fungus" in fungus,
    /// Bluffs.
    Gambler = "gambler" in gambler,
    /// Never forgets a refusal.
    Grudge = "grudge" in grudge,
    /// Copies its opponent.
    Insect = "insect" in insect,
    /// Wins by losing.
    Loser = "loser" in loser,
    /// Does not stop.
    Machine = "machine" in machine,
    /// Attracts and repels.
    Magnet = "magnet" in magnet,
    /// Keeps a second hand.
    Miser = "miser" in miser,
    /// Wins with Compromise.
    Pacifist = "pacifist" in pacifist,
    /// Needs no invitation.
    Parasite = "parasite" in parasite,
    /// Takes root, takes over.
    Plant = "plant" in plant,
    /// Foretells the winner.
    Prophet = "prophet" in prophet,
    /// Is reborn in defeat.
    Reincarnator = "reincarnator" in reincarnator,
    /// Has twice the tokens.
    Symbiote = "symbiote" in symbiote,
    /// Drags others down.
    Vacuum = "vacuum" in vacuum,
    /// Makes thralls.
    Vampire = "vampire" in vampire,
    /// Scavenges Edicts.
    Vulch = "vulch" in vulch,
    /// Learns from every fight.
    Warrior = "warrior" in warrior,
    /// Ignores destiny.
    Will = "will" in will,
    /// Sees all, backs a winner.
    Zilch = "zilch" in zilch,
    /// Asks for a better card.
    Chosen = "chosen" in chosen,
    /// Spreads from planet to planet.
    Disease = "disease" in disease,
    /// Is consoled for any defeat.
    Ethic = "ethic" in ethic,
    /// Draws a card for each lost token.
    Grief = "grief" in grief,
    /// Swaps the digits.
    Mirror = "mirror" in mirror,
    /// Crash-lands.
    Spiff = "spiff" in spiff,
    /// Names the other card.
    Visionary = "visionary" in visionary,
    /// Moves the cone.
    Worm = "worm" in worm,
    /// Orders the allies.
    Crystal = "crystal" in crystal,
    /// Takes the offense over.
    Demon = "demon" in demon,
    /// Lures the attack.
    Siren = "siren" in siren,
    /// Calls for a surrender.
    Skeptic = "skeptic" in skeptic,
    /// Has others lose its tokens.
    Sting = "sting" in sting,
    /// Reinforces with small Attacks.
    Reserve = "reserve" in reserve,
    /// Has the pick of the cards.
    Aristocrat = "aristocrat" in aristocrat,
    /// Taxes the cone.
    Assessor = "assessor" in assessor,
    /// Expects a tip.
    Butler = "butler" in butler,
    /// Plays a card as an ally.
    Cavalry = "cavalry" in cavalry,
    /// Appoints the main players.
    Delegator = "delegator" in delegator,
    /// Deals among three.
    Diplomat = "diplomat" in diplomat,
    /// Borrows its cards.
    Doppelganger = "doppelganger" in doppelganger,
    /// Hoards what others spend.
    Dragon = "dragon" in dragon,
    /// Takes half of new cards.
    Extortionist = "extortionist" in extortionist,
    /// Sells changes to powers.
    Force = "force" in force,
    /// Turns neighbours to stone.
    Gorgon = "gorgon" in gorgon,
    /// Banks its lost Attacks.
    Industrialist = "industrialist" in industrialist,
    /// Sets a prize.
    Judge = "judge" in judge,
    /// Sells insurance.
    Lloyd = "lloyd" in lloyd,
    /// Disguises Edicts.
    Mesmer = "mesmer" in mesmer,
    /// Overrules a choice.
    Negator = "negator" in negator,
    /// Has five forms.
    Pentaform = "pentaform" in pentaform,
    /// Raids for Lucre.
    Pirate = "pirate" in pirate,
    /// Hides bombs.
    Saboteur = "saboteur" in saboteur,
    /// Changes the way to win.
    Schizoid = "schizoid" in schizoid,
    /// Is told the truth.
    Seeker = "seeker" in seeker,
    /// Strikes a player dumb.
    Silencer = "silencer" in silencer,
    /// Complains.
    Sniveler = "sniveler" in sniveler,
    /// Curses the winners.
    Witch = "witch" in witch,
    /// Tortures for a deal.
    Wrack = "wrack" in wrack,
}

#[cfg(test)]
mod tests {
    use crate::Alien::{self, *};
    use crate::Roster;

    #[test]
    fn a_conflict_holds_both_ways() {
        assert_eq!(Vec::from(Gambler.conflicts()), [Oracle, Deuce, Chosen]);
        assert_eq!(Vec::from(Oracle.conflicts()), [Laser, Sorcerer, Gambler]);
    }

    #[test]
    fn these_aliens_of_the_first_roster_need_set_up() {
        let marked = Vec::from(Roster::First.aliens().filter(Alien::needs_setup));
        assert_eq!(marked, [Fungus, Miser, Reincarnator, Symbiote, Vampire, Warrior, Zilch]);
    }

    #[test]
    fn one_that_needs_an_expansion_is_neither_dealt_nor_picked_without_it() {
        use crate::{Barred, Expansion, Game, Seat, Setup, SetupError};

        for reinforcements in [false, true] {
            let mut setup = Setup { reinforcements, novas: 1, ..Setup::default() };
            let game = Game::new(setup).unwrap();
            assert_eq!(game.aliens_in_the_box().contains(Reserve), reinforcements);
            assert_eq!(game.pickable(Seat::Red).contains(Reserve), reinforcements);
            let lacking = (!reinforcements).then_some(Expansion::Reinforcements);
            assert_eq!(game.barred(Seat::Red, Reserve), lacking.map(Barred::Needs));
            setup.assigned[Seat::Red] = Some(Reserve);
            assert_eq!(
                setup.validate().err(),
                lacking.map(|it| SetupError::NotWithout(Reserve, it))
            );
        }
    }

    /// What is asked and told in one random challenge, in which red has no power.
    fn challenge_of_powerless(alien: Alien, position: &str, seed: u64) -> Vec<String> {
        let text = format!(
            "roster {}; red is {alien}; red has 12 in warp; red holds a8 a12 c
            blue holds a6 a15 c; {position}",
            Roster::NEWEST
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
                for alien in Roster::NEWEST.aliens().without(Symbiote) {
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
