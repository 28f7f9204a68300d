//! The set-up flags that all commands share.

use std::str::FromStr;

use warpfall_rules::{
    Alien, AlienSet, Dice, HouseRule, HouseRules, NovaEffect, Roster, Setup, SetupError,
    UnknownName, Warp,
};

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Set-up")]
pub struct Flags {
    /// The aliens, cards and moons that exist: first or second
    #[arg(long, global = true, default_value_t = Roster::NEWEST)]
    pub roster: Roster,
    /// Seats, 3 to 6
    #[arg(long, global = true, default_value_t = 4)]
    players: u8,
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    /// classic, eon-praw, controlled-praw, riley-praw, mayfair-fan or reda-fan [default: classic]
    #[arg(long, global = true)]
    warp: Option<Warp>,
    /// Novas for each player, 0 to 3 [default: 0, or 1 with a Nova option]
    #[arg(long, global = true)]
    novas: Option<u8>,
    /// power, lucre, exchange, rotation, moon or invoke
    #[arg(long, global = true)]
    nova_effect: Option<NovaEffect>,
    /// none, core, all, or names: a list no longer than the seats is seated in order, a longer one
    /// is dealt from
    #[arg(long, global = true, default_value = "all")]
    aliens: Aliens,
    #[arg(long, global = true)]
    flares: bool,
    /// Flares return to the hand; implies --flares
    #[arg(long, global = true)]
    kept_flares: bool,
    #[arg(long, global = true)]
    lucre: bool,
    #[arg(long, global = true)]
    moons: bool,
    #[arg(long, global = true)]
    reinforcements: bool,
    #[arg(long, global = true)]
    kickers: bool,
    /// Comets and special destiny
    #[arg(long, global = true)]
    comets: bool,
    /// Novas pick only from the aliens that nobody kept
    #[arg(long, global = true)]
    pool: bool,
    /// A Nova in the Praw takes all its owner's powers
    #[arg(long, global = true)]
    praw_curse: bool,
    #[arg(long, global = true)]
    no_reverse_cones: bool,
    /// House rule: four planets each, and four foreign bases win
    #[arg(long, global = true)]
    short: bool,
    /// House rule: two aliens each
    #[arg(long, global = true)]
    double: bool,
    /// House rule: aliens are dealt face down
    #[arg(long, global = true)]
    hidden: bool,
    /// House rule: a Nova picks its power before cards are chosen
    #[arg(long, global = true)]
    early_novas: bool,
    /// House rule: seats opposite each other are partners
    #[arg(long, global = true)]
    teams: bool,
    /// The results do not depend on this [default: all cores]
    #[arg(long, global = true, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

#[derive(Debug, Clone)]
enum Aliens {
    All,
    Set(AlienSet),
    List(Vec<Alien>),
}

impl FromStr for Aliens {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        Ok(match text.trim().to_lowercase().as_str() {
            "none" => Aliens::Set(AlienSet::EMPTY),
            "core" => Aliens::Set(AlienSet::CORE),
            "all" => Aliens::All,
            list => Aliens::List(
                list.trim_end_matches(',').split(',').map(str::parse).collect::<Result<_, _>>()?,
            ),
        })
    }
}

impl Flags {
    pub fn setup(&self) -> Result<Setup, SetupError> {
        let setup = self.unchecked_setup();
        setup.validate().map(|()| setup)
    }

    pub fn house_rules(&self) -> HouseRules {
        let rules = [
            (self.short, HouseRule::Short),
            (self.double, HouseRule::Double),
            (self.hidden, HouseRule::Hidden),
            (self.early_novas, HouseRule::EarlyNovas),
            (self.teams, HouseRule::Teams),
        ];
        rules.into_iter().filter_map(|(is_on, rule)| is_on.then_some(rule)).collect()
    }

    /// The set-up on the Warp that was named, or else on each Warp on which it can be played.
    pub fn setup_on_each_warp(&self) -> Result<Vec<Setup>, SetupError> {
        let warps = self.warp.map_or(Warp::ALL.to_vec(), |warp| vec![warp]);
        let on = |warp| Setup { warp, ..self.unchecked_setup() };
        if warps.iter().all(|&warp| on(warp).validate().is_err()) {
            self.setup()?;
        }
        let can_be_played = |setup: &Setup| {
            let note = |why: &SetupError| eprintln!("note: {} is skipped: {why}", setup.warp);
            setup.validate().inspect_err(note).is_ok()
        };
        Ok(warps.into_iter().map(on).filter(can_be_played).collect())
    }

    fn unchecked_setup(&self) -> Setup {
        let needs_a_nova =
            self.nova_effect.is_some() || self.pool || self.praw_curse || self.early_novas;
        let mut setup = Setup {
            players: self.players,
            seed: self.seed,
            warp: self.warp.unwrap_or(Warp::Classic),
            novas: self.novas.unwrap_or(needs_a_nova.into()),
            nova_effect: self.nova_effect.unwrap_or(NovaEffect::Power),
            flares: self.flares || self.kept_flares,
            kept_flares: self.kept_flares,
            lucre: self.lucre,
            moons: self.moons,
            reinforcements: self.reinforcements,
            kickers: self.kickers,
            comets: self.comets,
            nova_pool: self.pool,
            praw_curse: self.praw_curse,
            reverse_cones: !self.no_reverse_cones,
            house_rules: self.house_rules(),
            ..Setup::of(self.roster)
        };
        match &self.aliens {
            Aliens::All => {}
            Aliens::Set(aliens) => setup.aliens = *aliens,
            Aliens::List(aliens) => {
                setup.aliens = aliens.iter().copied().collect();
                if aliens.len() <= usize::from(self.players) {
                    setup.assigned = std::array::from_fn(|seat| aliens.get(seat).copied());
                }
            }
        }
        setup
    }
}

/// The set-up of the game with this number. Runs with neighbouring seeds share no games.
pub fn numbered(setup: Setup, number: u64) -> Setup {
    Setup { seed: Dice::new(setup.seed).seed().wrapping_add(number), ..setup }
}
