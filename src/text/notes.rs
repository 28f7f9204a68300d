//! What a power, card, moon or place does, for a tooltip or a banner.

use warpfall_host::Scene;
use warpfall_rules::{
    Alien, AlienSet, Card, LucreUse, MoonKind, MoonTiming, NovaEffect, NovaUse, Omen, Seat, Source,
    Zone,
};

use super::{Names, TEXT, capital, card, list, source, title};

const FACE_DOWN: &str = "This alien does nothing until its owner turns it up.";

#[derive(Debug, Clone, Default)]
pub struct Note {
    pub title: String,
    pub body: String,
    pub portrait: Option<Alien>,
}

impl Note {
    pub fn new(title: impl Into<String>, body: impl Into<String>) -> Self {
        Self { title: title.into(), body: body.into(), portrait: None }
    }
}

pub fn effect(source: Source) -> &'static str {
    let nova = |effect| TEXT.nova_effects[&effect].as_str();
    match source {
        Source::Power(alien) => &TEXT.aliens[&alien].power,
        Source::Wild(alien) => &TEXT.aliens[&alien].wild_flare,
        Source::Super(alien) => &TEXT.aliens[&alien].super_flare,
        Source::Edict(edict) => &TEXT.edicts[&edict],
        Source::Reinforcement(_) => {
            "As a main player or an ally, after two Attacks are revealed: add it to either side's total."
        }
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

pub fn about_source(used: Source) -> Note {
    Note { portrait: alien_of(used), ..Note::new(source(used), effect(used)) }
}

pub fn about_moon(kind: MoonKind) -> Note {
    let when = match kind.timing() {
        MoonTiming::Immediate => "On landing",
        MoonTiming::Continuing => "While you stay",
        MoonTiming::Secret => "Secret, once for each landing",
    };
    Note::new(source(Source::Moon(kind)), format!("{when}: {}", effect(Source::Moon(kind))))
}

pub fn about_card(shown: Card) -> Note {
    match shown {
        Card::Attack(_) => Note::new(
            card(shown),
            "Its number plus the tokens on your side is your total. The higher total wins; the defense wins ties.",
        ),
        Card::Compromise => Note::new(
            card(shown),
            "Loses to an Attack, but you take one of the winner's cards for each token that you lose. Two Compromises lead to a deal.",
        ),
        Card::Edict(edict) => about_source(Source::Edict(edict)),
        Card::Reinforcement(value) => about_source(Source::Reinforcement(value)),
        Card::Kicker(factor) => Note::new(card(shown), about_kicker(factor)),
        Card::Flare(alien) => {
            let text = &TEXT.aliens[&alien];
            let body = format!(
                "Wild: {}\nSuper, for the {}: {}",
                text.wild_flare,
                title(alien.name()),
                text.super_flare
            );
            Note { portrait: Some(alien), ..Note::new(card(shown), body) }
        }
    }
}

fn about_kicker(factor: i8) -> String {
    let effect = if factor < 0 {
        "Your Attack is taken off your total. With a Compromise it is the winner who takes consolation, and without a deal your opponent frees tokens in place of losing them.".into()
    } else {
        format!(
            "It multiplies by {factor} your Attack, or your consolation, or what your opponent loses without a deal."
        )
    };
    format!("As a main player, lay it face down before your challenge card. {effect}")
}

pub fn about_omen(omen: Omen) -> Note {
    Note::new(super::omen(omen), &TEXT.omens[omen.name()])
}

pub fn about_zone(zone: Zone, scene: &Scene, names: Names) -> Note {
    let present = scene.seats().filter(|seat| scene.count(seat, zone) > 0);
    let tokens =
        list(present.iter().map(|seat| format!("{} {}", names.of(seat), scene.count(seat, zone))));
    let tokens = if present.any() { format!("Tokens: {tokens}.") } else { "No tokens.".into() };
    let stacks: String =
        present.iter().filter_map(|seat| about_stack(seat, zone, scene, names)).collect();
    let bomb = if super::lasting::own_bombs(scene).contains(zone) {
        "\nOne of your bombs is hidden here."
    } else {
        ""
    };
    let more = match zone {
        Zone::Moon(moon) => match scene.moon(moon).map(about_moon) {
            Some(note) => format!("\n{}. {}", note.title, note.body),
            None => "\nWhat it does is secret until you land.".into(),
        },
        Zone::Warp | Zone::Praw | Zone::Fan(_) => format!("\n{}", TEXT.warps[&scene.warp()]),
        _ => String::new(),
    };
    Note::new(capital(&names.zone(zone)), tokens + &stacks + &more + bomb)
}

fn about_stack(seat: Seat, zone: Zone, scene: &Scene, names: Names) -> Option<String> {
    let captives: Vec<_> = scene.captives(seat, zone).collect();
    let pieces = usize::from(scene.count(seat, zone)) + captives.len();
    let worth = if scene.powers(seat).contains(Alien::Fungus) {
        format!(", and count {pieces}")
    } else if scene.aliens(seat).contains(Alien::Fungus) {
        format!(", and would count {pieces} with the Fungus's power")
    } else {
        String::new()
    };
    (!captives.is_empty())
        .then(|| format!("\n{}'s tokens hold {}{worth}.", names.of(seat), names.tokens(&captives)))
}

/// What a seat's aliens do, as far as the view knows them.
pub fn about_aliens(seat: Seat, scene: &Scene) -> Option<Note> {
    let notes: Vec<_> =
        known_aliens(seat, scene).iter().map(|alien| about_source(Source::Power(alien))).collect();
    match &notes[..] {
        [] => (scene.face_down_count(seat) > 0).then(|| Note::new("Face down", FACE_DOWN)),
        [only] => Some(only.clone()),
        _ => {
            let paragraphs: Vec<_> =
                notes.iter().map(|note| format!("{}: {}", note.title, note.body)).collect();
            Some(Note::new("Two aliens", paragraphs.join("\n")))
        }
    }
}

/// Those that are face up, and the viewer's own that are not.
pub fn known_aliens(seat: Seat, scene: &Scene) -> AlienSet {
    scene.aliens(seat) | scene.face_down().filter(|_| scene.seat() == Some(seat))
}

pub fn about_destiny(scene: &Scene, names: Names) -> Note {
    let left = |color: Option<Seat>| {
        format!(
            "{} {}",
            color.map_or("Wild".into(), |seat| names.of(seat)),
            scene.destiny_left(color)
        )
    };
    let omens = scene.omens_left().iter().map(|&omen| super::omen(omen));
    let left = list(scene.seats().iter().map(Some).chain([None]).map(left).chain(omens));
    let body = format!(
        "Names the defense. With a reverse cone, the offense's allies take rewards and the defense's allies land.\nStill in the pile: {left}."
    );
    Note::new("Destiny", body)
}
