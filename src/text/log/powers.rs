//! Powers that come and go, and all that is used: powers, cards, moons, Novas and Lucre.

use warpfall_rules::{Action, Alien, Expansion, LucreUse, MoonKind, NovaUse, Seat, Source};

use super::{Line, Narrator, plain};
use crate::text::prompt::thing;
use crate::text::{source, title};

pub fn expansion(expansion: Expansion, is_on: bool) -> Line {
    let change = if is_on { "now on" } else { "gone from" };
    plain(format!("{}: {change} the table.", title(expansion.name())))
}

impl Narrator<'_> {
    pub fn new_alien(self, seat: Seat, alien: Alien) -> Line {
        self.by(seat, format!("is the {}.", title(alien.name())))
    }

    pub fn loan(self, seat: Seat, alien: Alien, taken_from: Option<Seat>) -> Line {
        let power = title(alien.name());
        let deed = match taken_from.map(|victim| self.names.of(victim)) {
            Some(victim) => {
                format!("takes the {power} from {victim}, who is without it for this challenge.")
            }
            None => format!("has the {power} too for this challenge."),
        };
        self.by(seat, deed)
    }

    pub fn power_stopped(self, seat: Seat, alien: Alien) -> Line {
        self.by(
            seat,
            format!("is without the {} for the rest of this challenge.", title(alien.name())),
        )
    }

    pub fn usage(self, seat: Seat, used: Source) -> Option<Line> {
        let deed = match used {
            // What the Nova does follows at once.
            Source::Nova(NovaUse::Reveal | NovaUse::Power) => return None,
            Source::Lucre(LucreUse::Token) => "buys a token.".into(),
            Source::Lucre(_) => "buys a card.".into(),
            Source::Edict(_) | Source::Reinforcement(_) | Source::Wild(_) | Source::Super(_) => {
                format!("plays {}.", source(used))
            }
            Source::Power(_) | Source::Moon(_) | Source::Nova(_) => {
                format!("uses the {}.", source(used))
            }
        };
        Some(self.by(seat, deed))
    }

    pub fn zap(self, seat: Seat, used: Source) -> Line {
        (Some(seat), format!("{}'s {} is zapped.", self.names.of(seat), source(used)))
    }

    pub fn choice(self, seat: Seat, used: Source, choice: Action) -> Option<Line> {
        let chosen = thing(choice, self.names);
        match (used, choice) {
            (Source::Nova(_), _) => Some(self.by(seat, format!("picks with its Nova: {chosen}."))),
            // The draw has a sentence of its own.
            (_, Action::Draw) => None,
            // So have a prize, and a Flare that is taken.
            (
                Source::Power(Alien::Aristocrat | Alien::Judge),
                Action::Alien(_) | Action::Prize(_) | Action::Choice(_),
            ) => None,
            _ => Some(self.by(seat, format!("chooses {chosen} ({}).", source(used)))),
        }
    }

    pub fn lucre(self, seat: Seat, change: i16) -> Line {
        let verb = if change < 0 { "pays" } else { "gains" };
        self.by(seat, format!("{verb} {} Lucre.", change.unsigned_abs()))
    }

    pub fn moon(self, seat: Seat, seen: Option<MoonKind>) -> Line {
        match seen {
            Some(kind) => self.by(seat, format!("finds the {}.", source(Source::Moon(kind)))),
            None => self.by(seat, "reads a moon, and keeps its secret."),
        }
    }
}
