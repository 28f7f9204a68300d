//! The few answers to a prompt that differ in a way that matters.

use arrayvec::ArrayVec;
use warpfall_rules::{Action, Moment, NovaUse, Pick, Question, Source, Zone};

use super::judge::Judge;

pub(crate) const LONGEST_SHORTLIST: usize = 8;
/// Of places, players and the like, of which the last are seldom worth a thought.
const USUAL_SHORTLIST: usize = 4;
const REVEAL_NOVA: Action = Action::Use(Source::Nova(NovaUse::Reveal));

/// An action with the heuristic's score.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rated {
    pub action: Action,
    pub score: f32,
}

/// Of actions of one kind, only the best is kept.
#[derive(PartialEq)]
enum Kind {
    Only(Action),
    /// A token on any planet or moon.
    TokenOnBoard(Pick),
    Anywhere,
}

impl Judge<'_> {
    /// The best first.
    pub fn shortlist(&self) -> ArrayVec<Rated, LONGEST_SHORTLIST> {
        let rate = |&action| Rated { action, score: self.score(action) };
        let mut rated: Vec<_> = self.prompt.actions.iter().map(rate).collect();
        rated.sort_by(|one, other| other.score.total_cmp(&one.score));
        let mut shortlist = ArrayVec::<Rated, LONGEST_SHORTLIST>::new();
        let Some((&best, others)) = rated.split_first() else { return shortlist };
        shortlist.push(best);
        let length = self.length_of_shortlist(best.action);
        for other in others.iter().filter(|other| self.is_timely(other.action)) {
            let kind = self.kind_of(other.action);
            if shortlist.len() < length
                && shortlist.iter().all(|kept| self.kind_of(kept.action) != kind)
            {
                shortlist.push(*other);
            }
        }
        shortlist
    }

    fn length_of_shortlist(&self, best: Action) -> usize {
        use Question::*;
        match self.prompt.question {
            // A pause for thought would give the Nova away.
            _ if best == REVEAL_NOVA => 1,
            Return { .. } | Deal | Champion | PlaceNova | KeepAlien | Power => 1,
            Play | Invite(_) | Window(_) => LONGEST_SHORTLIST,
            _ => USUAL_SHORTLIST,
        }
    }

    fn kind_of(&self, action: Action) -> Kind {
        match (self.prompt.question, action) {
            (Question::Lose { victim, .. }, _) if victim != self.me => Kind::Only(action),
            (_, Action::Token(Zone::Planet(_) | Zone::Moon(_), pick)) => Kind::TokenOnBoard(pick),
            (Question::RetrieveTo, Action::Zone(zone)) if zone != Zone::Cone => Kind::Anywhere,
            _ => Kind::Only(action),
        }
    }

    /// What can be used in any window is weighed only where most hangs on it.
    fn is_timely(&self, action: Action) -> bool {
        if let (Question::Window(_), Action::Alien(alien)) = (self.prompt.question, action) {
            return self.view.prospect(alien).is_some_and(|prospect| prospect.acts_now);
        }
        let (Question::Window(cue), Action::Use(source)) = (self.prompt.question, action) else {
            return true;
        };
        let is_crucial = matches!(cue.moment, Moment::Planning | Moment::Revealed);
        action != REVEAL_NOVA && (is_crucial || !source.is_anytime())
    }
}
