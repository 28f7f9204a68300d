//! The names of the aliens.

named! {
    /// An alien. The core sixteen come first. The order is fixed, or seeds would deal other games.
    pub enum Alien as "alien" {
        /// Oozes in and out.
        Amoeba = "amoeba",
        /// Keeps its own card.
        Clone = "clone",
        /// Pockets the other card.
        Filch = "filch",
        /// Saves others, for a fee.
        Healer = "healer",
        /// Blinds its opponent.
        Laser = "laser",
        /// Each token counts four.
        Macron = "macron",
        /// Reads a hand.
        Mind = "mind",
        /// Grows its hand to eight.
        Mutant = "mutant",
        /// Sees the other card first.
        Oracle = "oracle",
        /// Gives cards away.
        Philanthropist = "philanthropist",
        /// Swaps the cards.
        Sorcerer = "sorcerer",
        /// Swaps hands.
        Trader = "trader",
        /// Multiplies.
        Virus = "virus",
        /// Erases the losers.
        Void = "void",
        /// Commands the lost.
        Warpish = "warpish",
        /// Never goes to the Warp.
        Zombie = "zombie",
        /// The lower total wins.
        AntiMatter = "anti-matter",
        /// Kills when destiny calls.
        Assassin = "assassin",
        /// Lights up a hand.
        Aura = "aura",
        /// Strikes back first.
        Boomerang = "boomerang",
        /// Picks the victims.
        Bully = "bully",
        /// Evens the cards.
        Calculator = "calculator",
        /// Swaps aliens.
        Changeling = "changeling",
        /// Replays the cards.
        Chronos = "chronos",
        /// Plays two Attacks.
        Deuce = "deuce",
        /// Overrules destiny.
        Dictator = "dictator",
        /// Forces a deal.
        Empath = "empath",
        /// Shares with nobody.
        Filth = "filth",
        /// Grows on the losers.
        Fungus = "fungus",
        /// Bluffs.
        Gambler = "gambler",
        /// Never forgets a refusal.
        Grudge = "grudge",
        /// Copies its opponent.
        Insect = "insect",
        /// Wins by losing.
        Loser = "loser",
        /// Does not stop.
        Machine = "machine",
        /// Attracts and repels.
        Magnet = "magnet",
        /// Keeps a second hand.
        Miser = "miser",
        /// Wins with Compromise.
        Pacifist = "pacifist",
        /// Needs no invitation.
        Parasite = "parasite",
        /// Takes root, takes over.
        Plant = "plant",
        /// Foretells the winner.
        Prophet = "prophet",
        /// Is reborn in defeat.
        Reincarnator = "reincarnator",
        /// Has twice the tokens.
        Symbiote = "symbiote",
        /// Drags others down.
        Vacuum = "vacuum",
        /// Makes thralls.
        Vampire = "vampire",
        /// Scavenges Edicts.
        Vulch = "vulch",
        /// Learns from every fight.
        Warrior = "warrior",
        /// Ignores destiny.
        Will = "will",
        /// Sees all, backs a winner.
        Zilch = "zilch",
    }
}

bit_set! {
    /// A set of aliens.
    pub struct AlienSet(u64) of Alien, |index| Alien::ALL[index]
}

impl AlienSet {
    /// Every alien.
    pub const ALL: Self = Self::first_few(Alien::ALL.len());
    /// The core sixteen.
    pub const CORE: Self = Self::first_few(Alien::Zombie.index() + 1);
}
