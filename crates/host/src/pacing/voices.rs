//! Which AI speaks at an event, and on what occasion. It all follows from the story so far, so the
//! words are the same in play, after a reload and in a replay.

use warpfall_ai::Reason;
use warpfall_rules::{
    Cause, Character, Event, Level, Move, Occasion, Promise, Remark, Seat, SeatSet, Stance, Topic,
    View,
};

use crate::messages::{Comment, Told};
use crate::record::Match;

/// A dump of one token is not worth a word.
const TOKENS_WORTH_A_WORD: usize = 2;

/// The voice of each seat that has one.
#[derive(Clone, Copy)]
pub struct Voices([Option<Character>; Seat::ALL.len()]);

/// Something that a seat would like to say.
struct Urge {
    seat: Seat,
    occasion: Occasion,
    about: Option<Seat>,
}

impl Voices {
    pub fn of(current: &Match) -> Self {
        Self(Seat::ALL.map(|seat| {
            let player = current.save().players.get(seat.index())?;
            player.ai.filter(|&level| level != Level::Random).map(|_| player.voice(seat))
        }))
    }

    /// `reason` is that of the answer which led to the event. Nobody says a line twice in a game, so
    /// one who has run out keeps quiet.
    pub fn comment_on<'a>(
        self,
        told: &Told,
        reason: Option<(Seat, Reason)>,
        view: View,
        earlier: impl Iterator<Item = &'a Told> + Clone,
    ) -> Option<Comment> {
        let urges = match reason {
            Some((seat, reason)) => Vec::from_iter(urge_to_explain(seat, reason, &told.event)),
            None => urges_to_react(told, view),
        };
        urges.into_iter().find_map(|Urge { seat, occasion, about }| {
            let voice = self.0[seat]?;
            let comments = earlier.clone().filter_map(|told| told.comment);
            let used: Vec<_> = comments
                .filter(|said| (said.voice, said.occasion) == (voice, occasion))
                .map(|said| usize::from(said.line))
                .collect();
            // So that games don't all open with the same lines.
            let first = view.challenges() as usize;
            let mut lines = (first..first + Occasion::LINES).map(|line| line % Occasion::LINES);
            let line = lines.find(|line| !used.contains(line))? as u8;
            Some(Comment { seat, voice, occasion, about, line })
        })
    }
}

fn urge_to_explain(seat: Seat, reason: Reason, event: &Event) -> Option<Urge> {
    use Occasion::*;
    let (occasion, about) = match reason {
        Reason::Stop(other) => (StopsAWinner, Some(other)),
        Reason::Leader(other) => (ResentsALeader, Some(other)),
        Reason::ReturnFavour(other) => (ReturnsAFavour, Some(other)),
        Reason::Snubbed(other) => (WasSnubbed, Some(other)),
        Reason::KeepsWord(other) => (KeepsItsWord, Some(other)),
        Reason::Punishes(other) => (Punishes, Some(other)),
        Reason::ShutsOut(other) => (ShutsOut, Some(other)),
        Reason::ForTheWin => (JoinsToWin, None),
        Reason::ForABase => (JoinsForABase, None),
        Reason::ForRewards => (JoinsForRewards, None),
        Reason::BestOutlook if matches!(event, Event::Joined { .. }) => (Joins, None),
        Reason::BadOdds => (FearsTheOdds, None),
        Reason::FewTokens => (LacksTokens, None),
        Reason::NothingToGain => (StaysOut, None),
        Reason::WantsBase => (WantsABase, None),
        Reason::TooManyCards => (KeepsItsCards, None),
        Reason::WantsMore => (WantsOtherTerms, None),
        Reason::HoldsFirm => (HoldsFirm, None),
        Reason::MeetsHalfway => (MeetsHalfway, None),
        Reason::BadDeal => (WalksAway, None),
        _ => return None,
    };
    Some(Urge { seat, occasion, about })
}

/// The most pressing first.
fn urges_to_react(told: &Told, view: View) -> Vec<Urge> {
    match told.event {
        Event::Said { remark } => Vec::from_iter(urge_to_answer(remark)),
        Event::PromiseSettled { seat: liar, promise, kept: false } => {
            let boasted_to = view.side_of(liar).filter(|_| promise == Promise::StrongAttack);
            let allies = boasted_to.map_or(SeatSet::EMPTY, |side| view.team(side).without(liar));
            let betrayed = told.betrayed().into_iter().chain(allies);
            betrayed
                .map(|seat| Urge { seat, occasion: Occasion::IsBetrayed, about: Some(liar) })
                .collect()
        }
        Event::TokensMoved { cause: Cause::Dump, ref moves } => urges_at_a_dump(moves, view),
        Event::NovaRevealed { seat, .. } => {
            urges_about(seat, [Occasion::RevealsANova, Occasion::SeesANova], view)
        }
        _ => {
            let leaders = told.recap().map_or(SeatSet::EMPTY, |recap| recap.match_point).iter();
            let occasions = [Occasion::HasMatchPoint, Occasion::FacesMatchPoint];
            leaders.flat_map(|leader| urges_about(leader, occasions, view)).collect()
        }
    }
}

fn urge_to_answer(Remark { seat, topic, stance, to }: Remark) -> Option<Urge> {
    let occasion = match (topic, stance) {
        (Topic::Strong | Topic::StopTheLeader, Stance::Agree) => Occasion::AgreesToCome,
        (Topic::Strong | Topic::StopTheLeader, Stance::Refuse) => Occasion::RefusesToCome,
        _ => return None,
    };
    Some(Urge { seat, occasion, about: to })
}

/// The one who has lost most speaks, or else one who has lost nothing.
fn urges_at_a_dump(moves: &[Move], view: View) -> Vec<Urge> {
    let lost = |seat: Seat| moves.iter().filter(|moved| moved.owner == seat).count();
    let mut seats = Vec::from_iter(view.seats());
    seats.sort_by_key(|&seat| std::cmp::Reverse(lost(seat)));
    let urge = |seat| {
        let occasion = match lost(seat) {
            TOKENS_WORTH_A_WORD.. => Occasion::IsDumped,
            0 if moves.len() >= TOKENS_WORTH_A_WORD => Occasion::EscapesADump,
            _ => return None,
        };
        Some(Urge { seat, occasion, about: None })
    };
    seats.into_iter().filter_map(urge).collect()
}

/// It speaks for itself or a rival speaks of it, by turns.
fn urges_about(subject: Seat, [own, of_a_rival]: [Occasion; 2], view: View) -> Vec<Urge> {
    let rivals = view.seats().without(subject).filter(|seat| view.partner(seat) != Some(subject));
    let mut urges = vec![Urge { seat: subject, occasion: own, about: None }];
    urges.extend(rivals.iter().map(|seat| Urge {
        seat,
        occasion: of_a_rival,
        about: Some(subject),
    }));
    let first = view.challenges() as usize % (2 * urges.len());
    if first < urges.len() {
        urges.rotate_left(first);
    }
    urges
}
