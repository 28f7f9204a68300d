//! The missions that the game ships with.

use std::collections::BTreeSet;
use std::path::Path;

use warpfall_campaign::{
    Attempt, Defeat, Measure, Mission, PLAYER, Proof, Trial, read_missions, read_proved_missions,
};
use warpfall_rules::{
    Action, Card, Cause, Dice, Event, HouseRule, Level, Prompt, Question, Source,
};
use warpfall_saves::Save;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/missions");

fn campaign() -> Vec<Mission> {
    read_proved_missions(FOLDER.as_ref()).unwrap()
}

#[test]
fn each_recorded_solution_earns_the_goal_and_both_feats() {
    for mission in campaign() {
        let trial =
            Trial::by_the_proof(&mission).unwrap_or_else(|why| panic!("{}, {why}", mission.id));
        assert_eq!(trial.stars(), 3, "{}", mission.id);
        let mut save =
            Save::new(mission.game(mission.proof.seed.into()).unwrap(), mission.players());
        trial.moves.iter().for_each(|&(_, action)| _ = save.play(action).unwrap());
        assert_eq!(Attempt::of(&mission, &save).ending(), Some(trial.ending()));
    }
}

#[test]
fn none_is_won_by_passing() {
    for mission in campaign() {
        for fresh in [mission.proof.seed.into(), 1, 2, 3] {
            let trial = Trial::by_passing(&mission, mission.seed(fresh)).unwrap();
            assert!(!trial.ending().is_won, "{} with seed {fresh}", mission.id);
        }
    }
}

#[test]
fn each_is_lost_by_ignoring_its_idea() {
    for mission in campaign() {
        let Proof { seed, wins, wins_by_ignoring, .. } = mission.proof;
        // A puzzle keeps its deal, and so is tried in many ways.
        let whims = (0..if mission.is_puzzle() { 40 } else { 0 }).map(|dice| (0.15, dice));
        for (whims, dice) in [(0.0, 0)].into_iter().chain(whims) {
            let trial = Trial::by_ignoring_the_idea(&mission, seed.into(), whims, Dice::new(dice));
            assert!(!trial.unwrap().ending().is_won, "{}", mission.id);
        }
        let most = if mission.is_puzzle() { 0 } else { wins / 2 };
        assert!(wins_by_ignoring.unwrap() <= most, "{}", mission.id);
    }
}

#[test]
fn a_player_who_ignores_an_idea_still_has_an_answer_where_it_is_the_only_one() {
    let idea = mission("olive-branch").idea.unwrap();
    let answers = |cards: &[Card]| {
        let actions = cards.iter().copied().map(Action::Card).collect();
        idea.answers_that_ignore_it(&Prompt {
            seat: PLAYER,
            question: Question::Play,
            source: None,
            actions,
        })
    };
    assert_eq!(answers(&[Card::Attack(4), Card::Compromise]), [Action::Card(Card::Attack(4))]);
    assert_eq!(answers(&[Card::Compromise]), [Action::Card(Card::Compromise)]);
}

#[test]
fn a_wrong_file_is_refused_with_its_name_and_cause() {
    let good = std::fs::read_to_string(Path::new(FOLDER).join("last-base.toml")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let refusal = |right: &str, wrong: &str| {
        std::fs::write(folder.path().join("mine.toml"), good.replace(right, wrong)).unwrap();
        read_proved_missions(folder.path()).unwrap_err().to_string()
    };
    assert!(refusal("victory", "glory").contains("unknown variant `glory`"));
    assert!(
        refusal("players 3", "players 4")
            .ends_with("mine.toml: it has 4 seats, and so needs 3 opponents")
    );
    assert!(refusal("red holds", "red hols").contains("did you mean 'holds'"));
    let padding = format!("# {}\n[goal]", "x".repeat(1 << 20));
    assert!(refusal("[goal]", &padding).contains("mine.toml: the file is larger than 1 MB"));
    assert!(refusal("\n", "\r\n").contains("'mine' has no proof"));
    assert_eq!(read_missions(folder.path()).unwrap().len(), 1);
}

fn mission(id: &str) -> Mission {
    campaign().into_iter().find(|mission| mission.id == id).unwrap()
}

/// Tries that follow `normal`, but leave every fourth answer to chance.
fn careless_tries(mission: &Mission) -> impl Iterator<Item = Trial<'_>> {
    (0..200).map(|seed| {
        let careless = |view: warpfall_rules::View, dice: &mut Dice| {
            let level = if dice.below(4) == 0 { Level::Random } else { Level::Normal };
            warpfall_ai::decide(view, level, dice)
        };
        Trial::play(mission, seed, careless).unwrap()
    })
}

fn events(trial: &Trial) -> Vec<Event> {
    let mut game = trial.attempt.mission().game(trial.game.setup().seed).unwrap();
    trial.moves.iter().flat_map(|&(_, action)| game.apply(action).unwrap()).collect()
}

#[test]
fn the_long_wait_is_lost_by_a_token_before_the_slide_and_by_none_after_it() {
    let (mission, mut seen) = (mission("long-wait"), BTreeSet::new());
    for trial in careless_tries(&mission) {
        let of_the_player = |event: &Event| match event {
            Event::TokensMoved { cause: cause @ (Cause::Loss | Cause::Slide), moves } => {
                moves.iter().any(|step| step.owner == PLAYER).then_some(*cause)
            }
            _ => None,
        };
        let causes: Vec<_> = events(&trial).iter().filter_map(of_the_player).collect();
        assert_eq!(trial.ending().is_won, causes[0] == Cause::Slide, "{causes:?}");
        let is_over_at_once = matches!(
            trial.attempt.defeat(),
            Some(Defeat::GoalOutOfReach(why)) if why.measure == Measure::TokensLostBeforeSlide
        );
        assert_eq!(is_over_at_once, !trial.ending().is_won);
        seen.insert((trial.ending().is_won, causes.contains(&Cause::Loss)));
    }
    assert_eq!(Vec::from_iter(seen), [(false, true), (true, false), (true, true)]);
}

#[test]
fn in_the_cuckoo_the_new_power_works_and_no_game_is_won_without_the_swap() {
    let mission = mission("cuckoo");
    let is_virus = |event: &Event| {
        *event == Event::Used { seat: PLAYER, source: Source::Power(warpfall_rules::Alien::Virus) }
    };
    assert!(events(&Trial::by_the_proof(&mission).unwrap()).iter().any(is_virus));
    for trial in careless_tries(&mission) {
        assert_eq!(trial.game.winners().contains(PLAYER), trial.ending().is_won);
    }
}

#[test]
fn every_mission_begins_with_the_players_power_working() {
    for mission in campaign() {
        let mut game = mission.game(0).unwrap();
        if game.apply(Action::Done).is_ok() {
            let view = game.view(PLAYER);
            assert_eq!(view.powers(PLAYER), view.aliens(PLAYER), "{}", mission.id);
        }
    }
}

#[test]
fn a_feat_of_a_low_total_is_not_earned_by_a_deal_or_against_a_compromise() {
    let mission = mission("sacrifice");
    let mut won_without_totals = 0;
    for trial in careless_tries(&mission).filter(|trial| trial.ending().is_won) {
        let events = events(&trial);
        let is_low = |event: &Event| match event {
            Event::CardsRevealed { offense, .. } => {
                offense.attack().is_some_and(|value| value < 13)
            }
            _ => false,
        };
        assert!(!trial.ending().feats[1] || events.iter().any(is_low));
        let has_no_totals = |event: &Event| matches!(event, Event::Decided { totals: None, .. });
        won_without_totals += usize::from(events.iter().any(has_no_totals));
    }
    assert!(won_without_totals > 0);
}

#[test]
fn a_mission_of_one_turn_is_lost_as_the_next_turn_begins() {
    let (mission, mut cut_short) = (mission("ace-in-the-hole"), 0);
    for trial in careless_tries(&mission) {
        let is_anothers_turn =
            |event: &Event| matches!(event, Event::TurnStarted { offense } if *offense != PLAYER);
        let attempt = &trial.attempt;
        let is_lost_by_it = matches!(
            attempt.defeat(),
            Some(Defeat::GoalOutOfReach(why)) if why.measure == Measure::OthersTurns
        );
        if attempt.tally().of(Measure::Challenges) < 2 {
            assert_eq!(is_lost_by_it, events(&trial).iter().any(is_anothers_turn));
        }
        cut_short += usize::from(is_lost_by_it);
    }
    assert!(cut_short > 0);
}

#[test]
fn house_rules_may_stand_in_the_set_up_or_beside_it() {
    let good = std::fs::read_to_string(Path::new(FOLDER).join("last-base.toml")).unwrap();
    let (before, rest) = good.split_once("[start]").unwrap();
    let after = &rest[rest.find("[goal]").unwrap()..];
    let folder = tempfile::tempdir().unwrap();
    for start in [
        "setup = { players = 3, house_rules = ['short'] }",
        "setup = { players = 3 }\nhouse_rules = ['short']",
    ] {
        std::fs::write(
            folder.path().join("mine.toml"),
            format!("{before}[start.new_game]\n{start}\n{after}"),
        )
        .unwrap();
        let game = read_missions(folder.path()).unwrap()[0].game(0).unwrap();
        assert_eq!(
            (game.setup().roster, Vec::from(game.setup().house_rules)),
            (warpfall_rules::Roster::First, vec![HouseRule::Short])
        );
    }
}
