//! Why a mission was lost.

use warpfall_campaign::{Defeat, Measure, Shortfall};
use warpfall_host::Scene;

use super::{Names, capital, count};

pub fn defeat(defeat: Defeat, scene: &Scene, has_won_the_game: bool, names: Names) -> String {
    let why = match defeat {
        Defeat::GameLost(winners) => {
            let verb = if winners.len() > 1 { "win" } else { "wins" };
            return format!("{} {verb} the game.", names.all(winners));
        }
        Defeat::GoalOutOfReach(shortfall) => out_of_reach(shortfall),
        Defeat::GoalNotMet(shortfall) => not_met(shortfall, scene),
    };
    if has_won_the_game { format!("You won the game, but {why}.") } else { capital(&why) + "." }
}

fn out_of_reach(shortfall: Shortfall) -> String {
    match shortfall.measure {
        Measure::OthersTurns => "your turn is over".into(),
        Measure::NovaUses => "your Nova's moment has passed: it comes before destiny".into(),
        Measure::DumpedBySacrifice if shortfall.reached == 0 => {
            "the moment for a sacrifice has passed: it comes as your challenge begins".into()
        }
        Measure::TokensLostBeforeSlide => {
            format!("you lost {} before yours slid", count(shortfall.reached, "token"))
        }
        _ => in_figures(shortfall),
    }
}

fn not_met(shortfall: Shortfall, scene: &Scene) -> String {
    match shortfall.measure {
        Measure::Victory => {
            format!("you have not won the game in {}", count(scene.challenges(), "challenge"))
        }
        Measure::WonByBorrowing if shortfall.reached == 0 => {
            "you won no challenge with a borrowed power".into()
        }
        Measure::NovaUses if shortfall.reached == 0 => "your Nova was not used".into(),
        _ if shortfall.is_too_much() => out_of_reach(shortfall),
        _ => in_figures(shortfall),
    }
}

fn in_figures(shortfall: Shortfall) -> String {
    let Shortfall { measure, reached, bound } = shortfall;
    let demand = if shortfall.is_too_much() { "allows" } else { "needs" };
    format!("the count of {} is {reached}, and the goal {demand} {bound}", counted(measure))
}

fn counted(measure: Measure) -> &'static str {
    match measure {
        Measure::Victory => "your wins",
        Measure::SoleVictory => "your wins that no rival shares",
        Measure::Challenges => "challenges played",
        Measure::OthersTurns => "other players' turns",
        Measure::Bases => "your foreign bases",
        Measure::HomeBases => "your home bases",
        Measure::RivalBases => "your best rival's foreign bases",
        Measure::TokensOut => "your tokens out of play",
        Measure::TokensInPraw => "your tokens in the Praw",
        Measure::Lucre => "your Lucre",
        Measure::Cards => "your cards",
        Measure::ChallengesWon => "challenges that you won",
        Measure::ChallengesLost => "challenges that you lost",
        Measure::WonByBorrowing => "challenges won with a borrowed power",
        Measure::WonAlone => "challenges won without an ally",
        Measure::Deals => "your deals",
        Measure::HighestWinningTotal => "your highest winning total",
        Measure::TokensLost => "tokens that you lost",
        Measure::TokensLostBeforeSlide => "tokens that you lost before the slide",
        Measure::DumpedBySacrifice => "rivals' tokens that your sacrifice dumped",
        Measure::TokensSlid => "your tokens that slid",
        Measure::MoonsRead => "moons that you read",
        Measure::NovaUses => "your Nova's uses",
        Measure::PromisesKept => "promises that you kept",
    }
}
