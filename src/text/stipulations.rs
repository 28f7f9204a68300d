//! Terms that are laid down for a challenge, and deals among three.

use warpfall_rules::{Grant, Prize, STRONG_ATTACK, Seat, Side, Stipulation, Treaty, Vow};

use super::{Names, lasting, list, title};

pub fn prize(prize: Prize) -> &'static str {
    match prize {
        Prize::Base => "a base",
        Prize::Cards => "two cards",
        Prize::Lucre => "two Lucre",
    }
}

pub fn kind_of_card(vow: Vow) -> String {
    match vow {
        Vow::Attack => "an Attack".into(),
        Vow::StrongAttack => format!("an Attack of {STRONG_ATTACK} or more"),
    }
}

/// The seat that it is about, and its sentence.
pub fn sentence(term: Stipulation, names: Names) -> (Option<Seat>, String) {
    let about = |seat, rest: &str| (Some(seat), format!("{} {rest}.", names.of(seat)));
    match term {
        Stipulation::Prize { prize: taken, for_the_winner } => {
            let (taker, giver) =
                if for_the_winner { ("winner", "loser") } else { ("loser", "winner") };
            let only = if taken.is_due(for_the_winner, Side::Offense) {
                ""
            } else {
                ", if the defense wins"
            };
            (None, format!("The {taker} will take {} from the {giver}{only}.", prize(taken)))
        }
        Stipulation::Silenced(seat) => about(seat, "is silenced for this challenge"),
        Stipulation::Insured(seat) => about(seat, "is insured for this challenge"),
        Stipulation::Sworn { seat, vow, is_so } => about(
            seat,
            &format!("swears {}to play {}", if is_so { "" } else { "not " }, kind_of_card(vow)),
        ),
        Stipulation::Cursed(seat, curse) => about(
            seat,
            &format!("is cursed with {}, and {}", title(curse.name()), lasting::curse(curse)),
        ),
        Stipulation::Forfeit(seat) => {
            about(seat, "calls for a deal without cards, and loses if none is made")
        }
        Stipulation::Foretold { seat, winner, .. } => {
            about(seat, &format!("stands to gain a base if the {winner} wins or a deal is made"))
        }
    }
}

/// A few words for the stage.
pub fn in_brief(term: Stipulation, names: Names) -> String {
    match term {
        Stipulation::Prize { prize: taken, for_the_winner } => {
            format!("{} for the {}", prize(taken), if for_the_winner { "winner" } else { "loser" })
        }
        Stipulation::Silenced(seat) => format!("{} silenced", names.of(seat)),
        Stipulation::Insured(seat) => format!("{} insured", names.of(seat)),
        Stipulation::Sworn { seat, vow, is_so } => {
            format!(
                "{} {} {}",
                names.of(seat),
                if is_so { "will play" } else { "won't play" },
                kind_of_card(vow)
            )
        }
        Stipulation::Cursed(seat, curse) => {
            format!("{} under {}", names.of(seat), title(curse.name()))
        }
        Stipulation::Forfeit(_) => "no cards".into(),
        Stipulation::Foretold { seat, winner, .. } => {
            format!("{} foretells the {winner}", names.of(seat))
        }
    }
}

/// Nothing while it gives nobody anything.
pub fn treaty(treaty: Treaty, names: Names) -> Option<String> {
    let clauses = treaty.clauses().map(|(party, grant)| match grant {
        Grant::Base(planet) => format!("{} gets a base on {}", names.of(party), names.zone(planet)),
        Grant::CardFrom(giver) => {
            format!("{} gets a random card from {}", names.of(party), names.of(giver))
        }
    });
    Some(list(clauses)).filter(|text| !text.is_empty())
}
