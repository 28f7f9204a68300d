//! `missions`: how hard each mission is, and a solution of it.

use std::path::PathBuf;

use serde_json::json;
use warpfall_campaign::{Mission, Proof, Proofs, Trial, read_missions, write_proofs};
use warpfall_rules::{Action, Dice, Level, Moment, Question, Source, View};

use crate::flags::Flags;
use crate::{Error, Report, play};

/// Tries at a solution with every star, after those of `normal` have found none.
const MOST_EXPERIMENTS: u32 = 20_000;
/// In turn, the share of the answers of such a try that are left to chance.
const WHIMS: [f32; 3] = [0.03, 0.15, 0.4];
const ALL_STARS: usize = 3;
/// On a puzzle's deal, so many tries that ignore its idea must all be lost.
const TRIES_WITHOUT_THE_IDEA: u32 = 300;

#[derive(clap::Args)]
pub struct Args {
    folder: PathBuf,
    /// Tries of `normal` at each mission
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    tries: u32,
    /// Only the missions with these file names
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    only: Vec<String>,
    /// Record the figures and the solutions in the folder
    #[arg(long)]
    write: bool,
    /// Only check that each can still be won with every star, against the AIs as they are
    #[arg(long, conflicts_with = "write")]
    check: bool,
}

struct Measured {
    proof: Proof,
    /// The tries of `normal` that earned each feat.
    feats: [usize; 2],
    won_by_passing: u32,
}

fn normal_with_whims(share: f32) -> impl FnMut(View, &mut Dice) -> Action {
    move |view, dice| {
        let level = if dice.unit() < share { Level::Random } else { Level::Normal };
        warpfall_ai::decide(view, level, dice)
    }
}

/// The table never stops for a Nova while another use waits for its responses.
fn would_be_offered(view: View, action: Action) -> bool {
    let is_a_response = matches!(
        view.prompt().map(|prompt| prompt.question),
        Some(Question::Window(cue)) if cue.moment == Moment::Using
    );
    !(is_a_response && matches!(action, Action::Use(Source::Nova(_))))
}

/// A try of `normal`, and whether a person at the table could have given all its answers.
fn try_with_whims(
    mission: &Mission,
    seed: u32,
    whims: f32,
    own_dice: Option<Dice>,
) -> Result<(Trial<'_>, bool), String> {
    let (mut player, mut own_dice, mut can_be_followed) =
        (normal_with_whims(whims), own_dice, true);
    let trial = Trial::play(mission, seed.into(), |view, dice| {
        let action = player(view, own_dice.as_mut().unwrap_or(dice));
        can_be_followed &= would_be_offered(view, action);
        action
    })?;
    Ok((trial, can_be_followed))
}

fn is_won_by_passing(mission: &Mission, seed: u32) -> bool {
    Trial::by_passing(mission, seed.into()).is_ok_and(|trial| trial.ending().is_won)
}

fn is_won_by_ignoring(mission: &Mission, seed: u32, whims: f32, experiment: u32) -> bool {
    Trial::by_ignoring_the_idea(mission, seed.into(), whims, Dice::new(experiment.into()))
        .is_ok_and(|trial| trial.ending().is_won)
}

/// Whether this deal is lost without the mission's idea. A puzzle keeps its deal, and so is tried in
/// many ways.
fn needs_the_idea(mission: &Mission, seed: u32) -> bool {
    let experiments = if mission.is_puzzle() { TRIES_WITHOUT_THE_IDEA } else { 0 };
    let is_won_with_whims =
        |experiment| is_won_by_ignoring(mission, seed, whims_of(experiment), experiment);
    !is_won_by_passing(mission, seed)
        && !is_won_by_ignoring(mission, seed, 0.0, 0)
        && !(0..experiments).any(is_won_with_whims)
}

fn whims_of(experiment: u32) -> f32 {
    WHIMS[experiment as usize % WHIMS.len()]
}

fn measure(mission: &Mission, tries: u32) -> Result<Measured, String> {
    let (mut endings, mut solution) = (Vec::new(), None);
    for seed in 0..tries + MOST_EXPERIMENTS {
        let is_measured = seed < tries;
        if !is_measured && solution.is_some() {
            break;
        }
        let whims = if is_measured { 0.0 } else { whims_of(seed) };
        let (trial, can_be_followed) = try_with_whims(mission, seed, whims, None)?;
        endings.extend(is_measured.then_some(trial.ending()));
        let is_a_solution = can_be_followed && trial.stars() == ALL_STARS;
        if solution.is_none() && is_a_solution && needs_the_idea(mission, seed) {
            solution = Some((seed, trial.solution()));
        }
    }
    let wins = endings.iter().filter(|ending| ending.is_won).count() as u32;
    let (seed, solution) = solution.unwrap_or_default();
    let wins_by_ignoring = mission.idea.is_some().then(|| {
        (0..tries).filter(|&seed| is_won_by_ignoring(mission, seed, 0.0, 0)).count() as u32
    });
    Ok(Measured {
        proof: Proof { tries, wins, wins_by_ignoring, seed, solution },
        feats: [0, 1].map(|feat| endings.iter().filter(|ending| ending.feats[feat]).count()),
        won_by_passing: (0..tries).filter(|&seed| is_won_by_passing(mission, seed)).count() as u32,
    })
}

/// A puzzle must be won on its own deal, and any other mission on some deal.
fn can_be_won(mission: &Mission) -> bool {
    let earns_all = |experiment: u32| {
        let seed = if mission.is_puzzle() { mission.proof.seed } else { experiment };
        let (whims, dice) = (whims_of(experiment), Dice::new(experiment.into()));
        try_with_whims(mission, seed, whims, Some(dice))
            .is_ok_and(|(trial, can_be_followed)| can_be_followed && trial.stars() == ALL_STARS)
    };
    Trial::by_the_players_part(mission).is_ok_and(|trial| trial.stars() == ALL_STARS)
        || (0..MOST_EXPERIMENTS).any(earns_all)
}

fn check(missions: &[Mission], args: &Args, flags: &Flags) -> Result<Report, Error> {
    let check_one = |number| {
        let mission: &Mission = &missions[number as usize];
        (mission.id.as_str(), can_be_won(mission))
    };
    play::many(flags, missions.len() as u64, play::LIGHT_BATCH, check_one, |(id, can_be_won)| {
        let refusal = || Error::in_file(&args.folder)(format!("no try earned every star of {id}"));
        can_be_won.then_some(()).ok_or_else(refusal)
    })?;
    Ok(Report::of(json!({ "winnable": missions.len() })))
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let mut missions = read_missions(&args.folder)?;
    let mut proofs: Proofs =
        missions.iter().map(|mission| (mission.id.clone(), mission.proof.clone())).collect();
    if let Some(unknown) = args.only.iter().find(|id| !proofs.contains_key(*id)) {
        return Err(Error::in_file(&args.folder)(format!("there is no mission '{unknown}'")));
    }
    missions.retain(|mission| args.only.is_empty() || args.only.contains(&mission.id));
    if args.check {
        return check(&missions, args, flags);
    }

    let (mut rows, mut unsolved) = (serde_json::Map::new(), Vec::new());
    let measure_one = |number| {
        let mission: &Mission = &missions[number as usize];
        (mission.id.clone(), measure(mission, args.tries))
    };
    play::many(flags, missions.len() as u64, play::LIGHT_BATCH, measure_one, |(id, measured)| {
        let Measured { proof, feats, won_by_passing } =
            measured.map_err(Error::in_file(&args.folder))?;
        let is_solved = !proof.solution.is_empty();
        let row = json!({
            "win_share": proof.win_share(), "feats": feats, "won_by_passing": won_by_passing,
            "won": proof.wins, "won_by_ignoring": proof.wins_by_ignoring, "solved": is_solved,
        });
        rows.insert(id.clone(), row);
        unsolved.extend((!is_solved).then(|| id.clone()));
        proofs.insert(id, proof);
        Ok(())
    })?;
    if args.write && !unsolved.is_empty() {
        let cause = format!("no try earned every star of {}", unsolved.join(", "));
        return Err(Error::in_file(&args.folder)(cause));
    } else if args.write {
        write_proofs(&args.folder, &proofs)?;
    }
    Ok(Report::of(rows.into()))
}
