//! One line on each mechanic, for the first time that a player meets it.

use warpfall_rules::{Card, Cause, Event, Omen, Outcome, Source, Transfer, Zone};

pub struct Mechanic {
    /// The name under which the settings remember it.
    pub name: &'static str,
    pub tip: &'static str,
}

/// The mechanic that a public event shows at work.
pub fn mechanic(event: &Event) -> Option<Mechanic> {
    use Event::*;
    let (name, tip) = match event {
        DestinyDrawn { color: None, .. } => {
            ("wild", "A Wild destiny lets the offense name the defense.")
        }
        DestinyFlipped { reverse: true, .. } => (
            "reverse-cone",
            "With a reverse cone the defense's allies land, and the offense's take rewards.",
        ),
        DestinyFlipped { .. } => ("destiny", "Destiny names the player who must defend."),
        OmenDrawn { omen: Omen::Comet(_), .. } => {
            ("comet", "A comet changes this challenge, and destiny is flipped again.")
        }
        OmenDrawn { .. } => ("special-destiny", "Special destiny names the defense by a rule."),
        CardLaidBeside { is_kicker: true, .. } => {
            ("kicker", "A Kicker multiplies the challenge card that it lies beside.")
        }
        Joined { .. } => {
            ("allies", "Allies add their tokens to a side, and share its gain or its loss.")
        }
        CardsRevealed { offense: Card::Compromise, .. }
        | CardsRevealed { defense: Card::Compromise, .. } => (
            "compromise",
            "A Compromise loses to an Attack but earns consolation; two make a deal.",
        ),
        CardsRevealed { .. } => {
            ("totals", "Card plus tokens is a side's total, and the defense wins a tie.")
        }
        Decided { outcome: Outcome::Bargaining, .. } => {
            ("deal", "If no deal is struck, both main players lose three tokens.")
        }
        CardsMoved { why: Transfer::Consolation, .. } => {
            ("consolation", "Consolation is one of the winner's cards for each token lost.")
        }
        TokensMoved { cause: Cause::Dump, .. } => {
            ("dump", "At critical mass the Warp drains into the Praw, two moves from home.")
        }
        TokensMoved { cause: Cause::Slide, .. } => {
            ("slide", "The section that destiny names slides its tokens into the Warp.")
        }
        TokensMoved { cause: Cause::Loss, moves } => match moves.first()?.to {
            Zone::Fan(_) => {
                ("fan", "Tokens on the Fan must wait there before they can be taken back.")
            }
            _ => (
                "warp",
                "Lost tokens wait in the Warp. You take one back in each of your challenges.",
            ),
        },
        PowerLost { .. } => ("power-lost", "With too few home bases an alien has no power."),
        Used { source: Source::Edict(_), .. } => {
            ("edict", "An Edict is played once, at its own moment.")
        }
        Used { source: Source::Wild(_) | Source::Super(_), .. } => {
            ("flare", "A Flare is Super for its own alien, and Wild for everyone else.")
        }
        Used { source: Source::Reinforcement(_), .. } => {
            ("reinforcement", "After the reveal, anyone in the challenge can add a Reinforcement.")
        }
        Used { source: Source::Lucre(_), .. } => {
            ("lucre", "Lucre buys cards and tokens; what a main player keeps adds to its total.")
        }
        NovaRevealed { .. } => {
            ("nova", "A Nova works for its owner for as long as it stays in the Warp.")
        }
        Said { .. } => {
            ("talk", "Nothing said is binding. Answer with the speech bubble, or just play on.")
        }
        MoonRead { .. } => {
            ("moon", "A moon is no base, but has an effect for whoever lands on it.")
        }
        _ => return None,
    };
    Some(Mechanic { name, tip })
}
