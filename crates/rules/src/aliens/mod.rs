//! The aliens. Each file holds one power, its two Flares and its tests.

mod kit;

use crate::ability::Ability;
use crate::{Game, Seat};

macro_rules! aliens {
    ($($variant:ident $file:ident $name:literal,)+) => {
        $(mod $file;)+

        named! { pub enum Alien as "alien" { $($variant = $name),+ } }

        impl Alien {
            pub(crate) const fn unit(self) -> &'static Unit {
                match self { $(Alien::$variant => &$file::UNIT),+ }
            }
        }
    };
}

// The core sixteen come first. New aliens go last, or seeds would deal other games.
aliens! {
    Amoeba amoeba "amoeba",
    Clone clone "clone",
    Filch filch "filch",
    Healer healer "healer",
    Laser laser "laser",
    Macron macron "macron",
    Mind mind "mind",
    Mutant mutant "mutant",
    Oracle oracle "oracle",
    Philanthropist philanthropist "philanthropist",
    Sorcerer sorcerer "sorcerer",
    Trader trader "trader",
    Virus virus "virus",
    Void void "void",
    Warpish warpish "warpish",
    Zombie zombie "zombie",
    AntiMatter anti_matter "anti-matter",
    Assassin assassin "assassin",
    Aura aura "aura",
    Boomerang boomerang "boomerang",
    Bully bully "bully",
    Calculator calculator "calculator",
    Changeling changeling "changeling",
    Chronos chronos "chronos",
    Deuce deuce "deuce",
    Dictator dictator "dictator",
    Empath empath "empath",
    Filth filth "filth",
    Fungus fungus "fungus",
    Gambler gambler "gambler",
    Grudge grudge "grudge",
    Insect insect "insect",
    Loser loser "loser",
    Machine machine "machine",
    Magnet magnet "magnet",
    Miser miser "miser",
    Pacifist pacifist "pacifist",
    Parasite parasite "parasite",
    Plant plant "plant",
    Prophet prophet "prophet",
    Reincarnator reincarnator "reincarnator",
    Symbiote symbiote "symbiote",
    Vacuum vacuum "vacuum",
    Vampire vampire "vampire",
    Vulch vulch "vulch",
    Warrior warrior "warrior",
    Will will "will",
    Zilch zilch "zilch",
}

bit_set! {
    pub struct AlienSet(u64) of Alien, |index| Alien::ALL[index]
}

impl AlienSet {
    pub const ALL: Self = Self((1 << Alien::ALL.len()) - 1);
    pub const CORE: Self = Self((1 << 16) - 1);
}

pub(crate) struct Unit {
    pub power: Ability,
    pub wild: Ability,
    pub super_: Ability,
    pub needs_setup: bool,
    /// It never changes hands.
    pub bound: bool,
    /// N16.
    pub nova_only: bool,
    pub sees_all: bool,
    conflicts: &'static [Alien],
    /// Moves the state that lies on the table from the old holder to the new.
    pub hand_over: Option<fn(&mut Game, Seat, Seat)>,
}

impl Unit {
    const fn new(power: Ability, wild: Ability, super_: Ability) -> Self {
        let (needs_setup, bound, nova_only, sees_all) = (false, false, false, false);
        Self { power, wild, super_, needs_setup, bound, nova_only, sees_all, conflicts: &[], hand_over: None }
    }

    const fn needing_setup(self) -> Self {
        Self { needs_setup: true, ..self }
    }

    const fn bound(self) -> Self {
        Self { bound: true, ..self }
    }

    const fn only_as_nova_power(self) -> Self {
        Self { nova_only: true, ..self }
    }

    const fn seeing_all(self) -> Self {
        Self { sees_all: true, ..self }
    }

    /// One alien of a pair names the other.
    const fn conflicting(self, conflicts: &'static [Alien]) -> Self {
        Self { conflicts, ..self }
    }

    const fn handing_over(self, hand_over: fn(&mut Game, Seat, Seat)) -> Self {
        Self { hand_over: Some(hand_over), ..self }
    }
}

static CONFLICTS: [AlienSet; Alien::ALL.len()] = {
    let (mut table, mut row) = ([AlienSet::EMPTY; Alien::ALL.len()], 0);
    while row < table.len() {
        let mut others = Alien::ALL[row].unit().conflicts;
        while let [other, rest @ ..] = others {
            table[row] = table[row].with(*other);
            table[other.index()] = table[other.index()].with(Alien::ALL[row]);
            others = rest;
        }
        row += 1;
    }
    table
};

impl Alien {
    /// Whether it needs game set-up or lasting state, and so can't be borrowed.
    pub fn needs_setup(self) -> bool {
        self.unit().needs_setup
    }

    /// The powers that one player can't have beside this one.
    pub fn conflicts(self) -> AlienSet {
        CONFLICTS[self.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::Alien::*;
    use super::*;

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

    #[test]
    fn the_challenge_code_names_no_alien() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/challenge")).unwrap();
        let sources: Vec<_> = folder.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
        assert!(sources.len() > 5 && sources.iter().all(|source| !source.contains("Alien::")));
    }
}
