//! The ways in which a set-up can differ from the usual one. A code lists them by their numbers.

use warpfall_rules::{AlienSet, Dealing, HouseRule, NovaEffect, Seat, Setup};

use super::CodeError;
use super::bits::{Reader, Writer};

/// Enough for the first roster in one group.
const ALIEN_BITS: u32 = 6;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// The opposite of what is usual.
    Switch(fn(&mut Setup) -> &mut bool),
    Novas(u8),
    Effect(NovaEffect),
    Rule(HouseRule),
    Deal(Dealing),
    CoreAliens,
    NoAliens,
    /// A bit for each alien of the roster follows.
    SomeAliens,
    /// An alien for this seat follows.
    Given(Seat),
}

/// A choice's place here is its number in every code, so a new one goes last.
pub(super) const CHOICES: [Choice; 34] = {
    use Choice::*;
    [
        Switch(|setup| &mut setup.reverse_cones),
        Switch(|setup| &mut setup.flares),
        Switch(|setup| &mut setup.kept_flares),
        Switch(|setup| &mut setup.nova_pool),
        Switch(|setup| &mut setup.praw_curse),
        Switch(|setup| &mut setup.lucre),
        Switch(|setup| &mut setup.moons),
        Novas(1),
        Novas(2),
        Novas(3),
        Effect(NovaEffect::Lucre),
        Effect(NovaEffect::Exchange),
        Effect(NovaEffect::Rotation),
        Effect(NovaEffect::Moon),
        Effect(NovaEffect::Invoke),
        Rule(HouseRule::Short),
        Rule(HouseRule::Double),
        Rule(HouseRule::Hidden),
        Rule(HouseRule::EarlyNovas),
        Rule(HouseRule::Teams),
        Deal(Dealing::Pick),
        Deal(Dealing::Random),
        CoreAliens,
        NoAliens,
        SomeAliens,
        Given(Seat::Red),
        Given(Seat::Blue),
        Given(Seat::Yellow),
        Given(Seat::Purple),
        Given(Seat::Cyan),
        Given(Seat::Orange),
        Switch(|setup| &mut setup.reinforcements),
        Switch(|setup| &mut setup.kickers),
        Switch(|setup| &mut setup.comets),
    ]
};

impl Choice {
    pub fn is_made_in(self, mut setup: Setup) -> bool {
        let mut usual = Setup::of(setup.roster);
        match self {
            Choice::Switch(field) => field(&mut setup) != field(&mut usual),
            Choice::Novas(count) => setup.novas == count,
            Choice::Effect(effect) => setup.nova_effect == effect,
            Choice::Rule(rule) => setup.house_rules.contains(rule),
            Choice::Deal(dealing) => setup.dealing == dealing,
            Choice::CoreAliens => setup.aliens == AlienSet::CORE,
            Choice::NoAliens => setup.aliens.is_empty(),
            Choice::SomeAliens => {
                ![usual.aliens, AlienSet::CORE, AlienSet::EMPTY].contains(&setup.aliens)
            }
            Choice::Given(seat) => setup.assigned[seat].is_some(),
        }
    }

    /// What follows the choice's number.
    pub fn write_details(self, setup: &Setup, code: &mut Writer) {
        match self {
            Choice::SomeAliens => setup
                .roster
                .aliens()
                .iter()
                .for_each(|alien| code.flag(setup.aliens.contains(alien))),
            Choice::Given(seat) => {
                setup.assigned[seat].iter().for_each(|alien| code.number(ALIEN_BITS, alien.index()))
            }
            _ => {}
        }
    }

    pub fn make(self, setup: &mut Setup, code: &mut Reader) -> Result<(), CodeError> {
        let all_aliens = setup.roster.aliens();
        match self {
            Choice::Switch(field) => *field(setup) ^= true,
            Choice::Novas(count) => setup.novas = count,
            Choice::Effect(effect) => setup.nova_effect = effect,
            Choice::Rule(rule) => setup.house_rules = setup.house_rules.with(rule),
            Choice::Deal(dealing) => setup.dealing = dealing,
            Choice::CoreAliens => setup.aliens = AlienSet::CORE,
            Choice::NoAliens => setup.aliens = AlienSet::EMPTY,
            Choice::SomeAliens => setup.aliens = all_aliens.filter(|_| code.flag() == Some(true)),
            Choice::Given(seat) => {
                let alien =
                    code.number(ALIEN_BITS).and_then(|number| all_aliens.iter().nth(number));
                setup.assigned[seat] = Some(alien.ok_or(CodeError::Mistyped)?);
            }
        }
        Ok(())
    }
}
