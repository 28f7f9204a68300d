//! What the cast says in its own voice.

use std::collections::BTreeSet;

use warpfall_host::{Comment, Told, Viewer};
use warpfall_rules::{Cause, Event, Game, Occasion, Seat, Setup, Warp};

use crate::table::Table;

fn finished(seed: u64) -> Table {
    let setup = Setup { seed, warp: Warp::EonPraw, novas: 1, ..Setup::default() };
    let mut table = Table { speed: 0.0, ..Table::new(Game::new(setup).unwrap(), 1) };
    table.answer_plainly_to_the_end();
    table
}

fn is_true_of(told: &Told, Comment { seat, occasion, about, .. }: Comment) -> bool {
    use Occasion::*;
    let is_at_match_point = |seat| told.recap().is_some_and(|it| it.match_point.contains(seat));
    let names_another = about.is_some() == occasion.names_a_player() && about != Some(seat);
    names_another
        && match (occasion, &told.event) {
            (IsBetrayed, Event::PromiseSettled { seat: liar, kept, .. }) => {
                !kept && about == Some(*liar)
            }
            (IsDumped | EscapesADump, Event::TokensMoved { cause: Cause::Dump, moves }) => {
                let own = moves.iter().filter(|moved| moved.owner == seat).count();
                if occasion == IsDumped { own > 1 } else { own == 0 }
            }
            (RevealsANova | SeesANova, Event::NovaRevealed { seat: owner, .. }) => {
                about.unwrap_or(seat) == *owner
            }
            (HasMatchPoint | FacesMatchPoint, _) => is_at_match_point(about.unwrap_or(seat)),
            (AgreesToCome | RefusesToCome, Event::Said { remark }) => {
                (remark.seat, remark.to) == (seat, about)
            }
            (ReturnsAFavour | KeepsItsWord, Event::Joined { side, .. }) => {
                told.sides.main(*side) == about
            }
            (Punishes, Event::Joined { side, .. }) => told.sides.main(side.other()) == about,
            (
                JoinsToWin | JoinsForABase | JoinsForRewards | Joins | StopsAWinner
                | ResentsALeader,
                Event::Joined { seat: ally, .. },
            )
            | (
                FearsTheOdds | LacksTokens | WasSnubbed | StaysOut | StopsAWinner | ResentsALeader,
                Event::Declined { seat: ally },
            )
            | (
                WantsABase | KeepsItsCards | WantsOtherTerms | HoldsFirm | MeetsHalfway
                | StopsAWinner,
                Event::Offered { seat: ally, .. },
            )
            | (
                WantsABase | KeepsItsCards | WalksAway | StopsAWinner,
                Event::OfferPassed { seat: ally, .. },
            )
            | (ShutsOut, Event::Aimed { offense: ally, .. }) => *ally == seat,
            _ => false,
        }
}

#[test]
fn each_line_fits_its_event_and_is_said_once_in_a_game() {
    let mut heard = BTreeSet::new();
    for seed in 0..25 {
        let mut lines = BTreeSet::new();
        for told in &finished(seed).seen_by(Viewer::Public).story {
            let Some(comment) = told.comment else { continue };
            assert_ne!(comment.seat, Seat::Red, "nobody speaks for a person");
            assert!(is_true_of(told, comment), "seed {seed}: {comment:?} at {:?}", told.event);
            assert!(
                lines.insert((comment.voice, comment.occasion, comment.line)),
                "seed {seed}: {comment:?}"
            );
            heard.insert(comment.occasion);
        }
    }
    use Occasion::*;
    for occasion in [IsBetrayed, IsDumped, RevealsANova, SeesANova, HasMatchPoint, FacesMatchPoint]
    {
        assert!(heard.contains(&occasion), "{occasion} never came up");
    }
}

#[test]
fn the_words_are_the_same_after_a_reload() {
    let mut table = finished(3);
    let before = table.seen_by(Viewer::Public).story;
    assert!(before.iter().any(|told| told.comment.is_some_and(|comment| comment.is_a_reaction())));
    table.reload();
    assert_eq!(table.seen_by(Viewer::Public).story, before);
}
