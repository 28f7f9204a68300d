//! `missions`: how hard each mission is, and a solution of it.

use std::path::PathBuf;

use serde_json::json;
use warpfall_campaign::{Mission, Proof, Proofs, Trial, read_missions, write_proofs};
use warpfall_host::{Library, SavedMatch, ending_by_the_hints, ending_by_the_solution};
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
/// Of the deals that would otherwise do for a puzzle, the hints are followed on at most so many.
const MOST_TRIES_BY_THE_HINTS: usize = 12;
/// The hints are also followed on so many deals that nobody has picked.
const DEALS_FOR_THE_HINTS: u32 = 20;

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
    /// For a puzzle: whether the hints win it on the solution's deal.
    is_won_by_hints: Option<bool>,
    /// And on what share of other deals.
    hints_win_share: Option<f64>,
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

fn library_of(mission: &'static Mission) -> Library {
    Library { missions: std::slice::from_ref(mission), lessons: &[] }
}

fn do_the_hints_win(mission: &'static Mission, seed: u32) -> bool {
    SavedMatch::of_mission(mission, seed.into())
        .is_ok_and(|saved| ending_by_the_hints(saved, library_of(mission)).is_won)
}

/// Whether the table asks for each of the try's answers, without a break-in.
fn goes_so_at_the_table(mission: &'static Mission, seed: u32, trial: &Trial) -> bool {
    let solution: Vec<_> = trial.moves.iter().map(|&(_, action)| action).collect();
    SavedMatch::of_mission(mission, seed.into()).is_ok_and(|saved| {
        ending_by_the_solution(saved, library_of(mission), &solution) == trial.ending()
    })
}

fn whims_of(experiment: u32) -> f32 {
    WHIMS[experiment as usize % WHIMS.len()]
}

/// Tries that earn every star on a deal that needs the idea, each with its seed. Those that are
/// measured come first, and then ones with whims.
fn solutions(mission: &'static Mission, tries: u32) -> impl Iterator<Item = (u32, String)> {
    (0..tries + MOST_EXPERIMENTS).filter_map(move |seed| {
        let whims = if seed < tries { 0.0 } else { whims_of(seed) };
        let (trial, can_be_followed) = try_with_whims(mission, seed, whims, None).ok()?;
        let counts = can_be_followed
            && trial.stars() == ALL_STARS
            && (!mission.is_puzzle() || goes_so_at_the_table(mission, seed, &trial))
            && needs_the_idea(mission, seed);
        counts.then(|| (seed, trial.solution()))
    })
}

/// A puzzle gets a deal on which the hints win too, if one is found. Returns whether it has.
fn best_solution(mission: &'static Mission, tries: u32) -> Option<((u32, String), Option<bool>)> {
    let mut solutions = solutions(mission, tries).take(MOST_TRIES_BY_THE_HINTS).peekable();
    let first = solutions.peek()?.clone();
    if !mission.is_puzzle() {
        return Some((first, None));
    }
    let hinted = solutions.find(|&(seed, _)| do_the_hints_win(mission, seed));
    Some(hinted.map_or((first, Some(false)), |solution| (solution, Some(true))))
}

fn measure(mission: &'static Mission, tries: u32) -> Result<Measured, String> {
    let ending = |seed| try_with_whims(mission, seed, 0.0, None).map(|(trial, _)| trial.ending());
    let endings = (0..tries).map(ending).collect::<Result<Vec<_>, _>>()?;
    let wins = endings.iter().filter(|ending| ending.is_won).count() as u32;
    let ((seed, solution), is_won_by_hints) = best_solution(mission, tries).unwrap_or_default();
    let wins_by_ignoring = mission.idea.is_some().then(|| {
        (0..tries).filter(|&seed| is_won_by_ignoring(mission, seed, 0.0, 0)).count() as u32
    });
    let hinted = tries.min(DEALS_FOR_THE_HINTS);
    let hints_win_share = mission.is_puzzle().then(|| {
        (0..hinted).filter(|&seed| do_the_hints_win(mission, seed)).count() as f64
            / f64::from(hinted)
    });
    Ok(Measured {
        proof: Proof { tries, wins, wins_by_ignoring, seed, solution },
        feats: [0, 1].map(|feat| endings.iter().filter(|ending| ending.feats[feat]).count()),
        won_by_passing: (0..tries).filter(|&seed| is_won_by_passing(mission, seed)).count() as u32,
        is_won_by_hints,
        hints_win_share,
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

fn check(missions: &'static [Mission], args: &Args, flags: &Flags) -> Result<Report, Error> {
    let check_one = |number| {
        let mission: &Mission = &missions[number as usize];
        let Mission { id, idea, proof, .. } = mission;
        if !can_be_won(mission) {
            Err(format!("no try earned every star of {id}"))
        } else if idea.is_some() && !needs_the_idea(mission, proof.seed) {
            Err(format!("{id} is won without its idea"))
        } else if idea.is_some() && mission.is_puzzle() && !do_the_hints_win(mission, proof.seed) {
            Err(format!("the hints do not win {id}"))
        } else {
            Ok(())
        }
    };
    play::many(flags, missions.len() as u64, play::LIGHT_BATCH, check_one, |checked| {
        checked.map_err(Error::in_file(&args.folder))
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
    // A host borrows its mission for good.
    let missions: &[Mission] = missions.leak();
    if args.check {
        return check(missions, args, flags);
    }

    let (mut rows, mut unsolved) = (serde_json::Map::new(), Vec::new());
    let measure_one = |number| {
        let mission: &Mission = &missions[number as usize];
        (mission.id.clone(), measure(mission, args.tries))
    };
    play::many(flags, missions.len() as u64, play::LIGHT_BATCH, measure_one, |(id, measured)| {
        let Measured { proof, feats, won_by_passing, is_won_by_hints, hints_win_share } =
            measured.map_err(Error::in_file(&args.folder))?;
        let is_solved = !proof.solution.is_empty();
        let row = json!({
            "win_share": proof.win_share(), "feats": feats, "won_by_passing": won_by_passing,
            "won": proof.wins, "won_by_ignoring": proof.wins_by_ignoring, "won_by_hints": is_won_by_hints, "hints_win_share": hints_win_share,
            "solved": is_solved,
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
