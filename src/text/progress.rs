//! How far a try has got with its goal and its feats.

use warpfall_campaign::{Aim, Condition, Measure, Mission, Tally};
use warpfall_host::Scene;

pub fn of_the_goal(mission: &Mission, tally: &Tally, scene: &Scene) -> String {
    let challenge = mission
        .challenges
        .filter(|&limit| limit > 1)
        .map(|limit| format!("challenge {} of {limit}", scene.challenges().clamp(1, limit)));
    let figures: Vec<_> = figures(&mission.goal, tally, scene).chain(challenge).collect();
    match figures.is_empty() {
        true => mission.goal.text.clone(),
        false => format!("{} ({})", mission.goal.text, figures.join("; ")),
    }
}

/// Where there is little room, they go by their numbers.
pub fn of_the_feats(mission: &Mission, tally: &Tally, scene: &Scene, is_brief: bool) -> String {
    let feat = |(number, feat): (usize, &Aim)| match is_brief {
        true => format!("Feat {number}: {}.", standing(feat, tally, scene)),
        false => format!("{} ({})", feat.text, standing(feat, tally, scene)),
    };
    (1..).zip(&mission.feats).map(feat).collect::<Vec<_>>().join(if is_brief { " " } else { "\n" })
}

fn standing(feat: &Aim, tally: &Tally, scene: &Scene) -> String {
    let is_lasting =
        |condition| matches!(condition, Condition::AtLeast(measure, _) if measure.never_falls());
    let figures: Vec<_> = figures(feat, tally, scene).collect();
    if feat.shortfalls(tally).any(|shortfall| shortfall.is_past_mending()) {
        "missed".into()
    } else if feat.is_met_by(tally) && feat.conditions().all(is_lasting) {
        "done".into()
    } else if figures.is_empty() {
        if feat.is_met_by(tally) { "so far, yes" } else { "not yet" }.into()
    } else {
        figures.join("; ")
    }
}

/// What is either done or not has no figure.
fn figures(aim: &Aim, tally: &Tally, scene: &Scene) -> impl Iterator<Item = String> {
    use Condition::*;
    use Measure::*;
    let needs_bases = aim.conditions().any(|condition| matches!(condition, AtLeast(Bases, _)));
    let figure = move |condition| match condition {
        AtLeast(Victory, _) if !needs_bases && scene.partner(tally.player()).is_none() => Some(
            format!("foreign bases {} of {}", tally.of(Bases), scene.house_rules().bases_to_win()),
        ),
        AtLeast(Victory | SoleVictory, _) | AtMost(OthersTurns, _) => None,
        AtLeast(measure, 1) if measure.never_falls() => None,
        AtLeast(HighestWinningTotal, _) | AtMost(HighestWinningTotal, _)
            if tally.of(HighestWinningTotal) == 0 =>
        {
            None
        }
        AtLeast(measure, least) if tally.of(measure) > least => {
            Some(format!("{} {}, at least {least}", noun(measure), tally.of(measure)))
        }
        AtLeast(measure, least) => {
            Some(format!("{} {} of {least}", noun(measure), tally.of(measure)))
        }
        AtMost(measure, 0) => Some(format!("{} {}", noun(measure), tally.of(measure))),
        AtMost(measure, most) => {
            Some(format!("{} {}, at most {most}", noun(measure), tally.of(measure)))
        }
    };
    aim.conditions().filter_map(figure)
}

fn noun(measure: Measure) -> &'static str {
    match measure {
        Measure::Victory | Measure::SoleVictory => "wins",
        Measure::Challenges => "challenges played",
        Measure::OthersTurns => "others' turns",
        Measure::Bases => "foreign bases",
        Measure::HomeBases => "home bases",
        Measure::RivalBases => "best rival's bases",
        Measure::TokensOut => "lost tokens",
        Measure::TokensInPraw => "in the Praw",
        Measure::Lucre => "Lucre",
        Measure::Cards => "cards",
        Measure::ChallengesWon | Measure::WonByBorrowing | Measure::WonAlone => "won",
        Measure::ChallengesLost => "challenges lost",
        Measure::Deals => "deals",
        Measure::HighestWinningTotal => "winning total",
        Measure::TokensLost | Measure::TokensLostBeforeSlide => "tokens lost",
        Measure::DumpedBySacrifice => "dumped",
        Measure::TokensSlid => "slid",
        Measure::MoonsRead => "moons",
        Measure::NovaUses => "uses",
        Measure::PromisesKept => "promises kept",
    }
}
