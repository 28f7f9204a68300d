//! Everything that the game says.

mod advice;
mod data;
mod log;
mod prompt;

use warpfall_rules::{
    Alien, Card, LucreUse, MoonKind, MoonTiming, NovaEffect, NovaUse, Player, Seat, SeatSet,
    Source, Warp, Zone,
};

use crate::gui;
pub use advice::{consequence, reason, remark};
pub use data::{Lesson, TEXT, Tip};
pub use log::{terms, told};
pub use prompt::{answer, moment, question, special_token};

pub fn capital(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// `anti-matter` as "Anti-Matter", and `cosmic-zap` as "Cosmic Zap".
pub fn title(name: &str) -> String {
    let joint = if name.starts_with("anti-") || name.starts_with("un-") { "-" } else { " " };
    name.split('-').map(capital).collect::<Vec<_>>().join(joint)
}

pub fn count(number: impl TryInto<usize>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Text from a file, cut to a length that can be shown.
pub fn clipped(text: &str, longest: usize) -> String {
    text.trim().chars().filter(|c| !c.is_control()).take(longest).collect()
}

pub const LONGEST_NAME: usize = 14;

#[derive(Clone, Copy)]
pub struct Names<'a>(pub &'a [Player]);

impl Names<'_> {
    pub fn of(self, seat: Seat) -> String {
        let name = self.0.get(seat.index()).map(|player| clipped(&player.name, LONGEST_NAME));
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| title(seat.name()))
    }

    pub fn all(self, seats: SeatSet) -> String {
        list(seats.iter().map(|seat| self.of(seat)))
    }

    pub fn zone(self, zone: Zone) -> String {
        match zone {
            Zone::Planet(planet) => {
                format!("{}'s planet {}", self.of(planet.system()), letter(planet))
            }
            Zone::Moon(moon) => {
                format!("{}'s {} moon", self.of(moon.system()), ["left", "right"][moon.number()])
            }
            Zone::Fan(seat) => format!("the Fan's {seat} section"),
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
        Card::Flare(alien) => format!("{} Flare", title(alien.name())),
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
        Source::Moon(kind) => format!("{} moon", title(kind.name())),
        Source::Nova(_) => "Nova".into(),
        Source::Lucre(_) => "Lucre".into(),
    }
}

pub fn effect(source: Source) -> &'static str {
    let nova = |effect| TEXT.nova_effects[&effect].as_str();
    match source {
        Source::Power(alien) => &TEXT.aliens[&alien].power,
        Source::Wild(alien) => &TEXT.aliens[&alien].wild,
        Source::Super(alien) => &TEXT.aliens[&alien].super_,
        Source::Edict(edict) => &TEXT.edicts[&edict],
        Source::Moon(kind) => &TEXT.moons[&kind],
        Source::Nova(NovaUse::Reveal) => {
            "Show that one of your tokens in the Warp is a Nova, so that you can use it."
        }
        Source::Nova(NovaUse::Power) => nova(NovaEffect::Power),
        Source::Nova(NovaUse::Exchange) => nova(NovaEffect::Exchange),
        Source::Nova(NovaUse::Rotation) => nova(NovaEffect::Rotation),
        Source::Nova(NovaUse::Moon) => nova(NovaEffect::Moon),
        Source::Nova(NovaUse::Invoke) => nova(NovaEffect::Invoke),
        Source::Lucre(LucreUse::Token) => {
            "Pay one Lucre to free a token from the Warp, up to four times."
        }
        Source::Lucre(_) => {
            "Pay one Lucre for a card, up to four times. Lucre that a main player keeps adds to its total."
        }
    }
}

pub fn alien_of(source: Source) -> Option<Alien> {
    if let Source::Power(alien) | Source::Wild(alien) | Source::Super(alien) = source {
        Some(alien)
    } else {
        None
    }
}

pub fn about_source(used: Source) -> gui::Tip {
    gui::Tip { portrait: alien_of(used), ..gui::Tip::new(source(used), effect(used)) }
}

pub fn about_moon(kind: MoonKind) -> gui::Tip {
    let when = match kind.timing() {
        MoonTiming::Immediate => "On landing",
        MoonTiming::Continuing => "While you stay",
        MoonTiming::Secret => "Secret, once for each landing",
    };
    gui::Tip::new(source(Source::Moon(kind)), format!("{when}: {}", effect(Source::Moon(kind))))
}

pub fn about_card(shown: Card) -> gui::Tip {
    match shown {
        Card::Attack(_) => gui::Tip::new(
            card(shown),
            "Its number plus the tokens on your side is your total. The higher total wins; the defense wins ties.",
        ),
        Card::Compromise => gui::Tip::new(
            card(shown),
            "Loses to an Attack, but you take one of the winner's cards for each token that you lose. Two Compromises lead to a deal.",
        ),
        Card::Edict(edict) => about_source(Source::Edict(edict)),
        Card::Flare(alien) => {
            let text = &TEXT.aliens[&alien];
            let body = format!(
                "Wild: {}\nSuper, for the {}: {}",
                text.wild,
                title(alien.name()),
                text.super_
            );
            gui::Tip { portrait: Some(alien), ..gui::Tip::new(card(shown), body) }
        }
    }
}
