//! What players, places, cards and powers are called.

use warpfall_host::Sides;
use warpfall_rules::{AlienSet, Card, Omen, Player, Seat, SeatSet, Side, Source, Warp, Zone};

use super::{clipped, list, title};

#[derive(Clone, Copy)]
pub struct Names<'a>(pub &'a [Player]);

impl Names<'_> {
    pub fn of(self, seat: Seat) -> String {
        let name =
            self.0.get(seat.index()).map(|player| clipped(&player.name, Player::LONGEST_NAME));
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| title(seat.name()))
    }

    pub fn all(self, seats: SeatSet) -> String {
        list(seats.iter().map(|seat| self.of(seat)))
    }

    /// Such as "3 tokens (Ada 2, Bo 1)", from the colour of each.
    pub fn tokens(self, colors: &[Seat]) -> String {
        let owners: SeatSet = colors.iter().copied().collect();
        let part = |owner| {
            format!("{} {}", self.of(owner), colors.iter().filter(|&&color| color == owner).count())
        };
        format!(
            "{} ({})",
            super::count(colors.len(), "token"),
            owners.iter().map(part).collect::<Vec<_>>().join(", ")
        )
    }

    /// What the cone aims at, with the defense if that is a guest there.
    pub fn target(self, target: Zone, defense: Option<Seat>) -> String {
        match defense.filter(|&defense| target.system() != Some(defense)) {
            Some(guest) => format!("{} on {}", self.of(guest), self.zone(target)),
            None => self.zone(target),
        }
    }

    pub fn zone(self, zone: Zone) -> String {
        match zone {
            Zone::Planet(planet) => {
                format!("{}'s planet {}", self.of(planet.system()), letter(planet))
            }
            Zone::Moon(moon) => {
                format!("{}'s {} moon", self.of(moon.system()), ["left", "right"][moon.number()])
            }
            Zone::Fan(seat) => format!("{}'s section of the Fan", self.of(seat)),
            Zone::Cone | Zone::Box => format!("the {zone}"),
            Zone::Warp | Zone::Praw | Zone::Void => format!("the {}", title(&zone.to_string())),
        }
    }
}

/// Planets have letters, as the numbers on them count tokens.
pub fn letter(planet: warpfall_rules::Planet) -> &'static str {
    ["A", "B", "C", "D", "E"][planet.number()]
}

pub fn warp(warp: Warp) -> &'static str {
    ["Classic", "Eon's Praw", "Controlled Praw", "Riley's Praw", "Mayfair Fan", "Reda's Fan"]
        [warp.index()]
}

pub fn card(card: Card) -> String {
    match card {
        Card::Attack(value) => format!("Attack {value}"),
        Card::Compromise => "Compromise".into(),
        Card::Edict(edict) => title(edict.name()),
        Card::Reinforcement(value) => format!("Reinforcement +{value}"),
        Card::Kicker(factor) => format!("Kicker {}", times(factor)),
        Card::Flare(alien) => format!("{} Flare", title(alien.name())),
    }
}

/// Such as "×2".
pub fn times(factor: i8) -> String {
    format!("×{factor}").replace('-', "−")
}

/// What is printed large on a card.
pub fn number_on(card: Card) -> Option<String> {
    match card {
        Card::Attack(value) => Some(value.to_string()),
        Card::Reinforcement(value) => Some(format!("+{value}")),
        Card::Kicker(factor) => Some(times(factor)),
        Card::Compromise | Card::Edict(_) | Card::Flare(_) => None,
    }
}

pub fn omen(omen: Omen) -> String {
    match omen {
        Omen::Comet(comet) => format!("{} comet", title(comet.name())),
        Omen::Special(special) => title(special.name()),
    }
}

pub fn cards(cards: impl IntoIterator<Item = Card>) -> String {
    Some(list(cards.into_iter().map(card)))
        .filter(|text| !text.is_empty())
        .unwrap_or("nothing".into())
}

pub fn source(source: Source) -> String {
    match source {
        Source::Power(alien) => title(alien.name()),
        Source::Wild(alien) => format!("Wild {}", title(alien.name())),
        Source::Super(alien) => format!("Super {}", title(alien.name())),
        Source::Edict(edict) => title(edict.name()),
        Source::Reinforcement(value) => card(Card::Reinforcement(value)),
        Source::Moon(kind) => format!("{} moon", title(kind.name())),
        Source::Nova(_) => "Nova".into(),
        Source::Lucre(_) => "Lucre".into(),
    }
}

/// The defense's allies are on the cone for the rules, and on the shield for the eye.
pub fn is_on_shield(sides: Sides, seat: Seat, zone: Zone) -> bool {
    zone == Zone::Cone && sides.side_of(seat) == Some(Side::Defense)
}

/// Such as "Virus + Mind".
pub fn aliens(aliens: AlienSet) -> Option<String> {
    aliens
        .any()
        .then(|| aliens.iter().map(|alien| title(alien.name())).collect::<Vec<_>>().join(" + "))
}
