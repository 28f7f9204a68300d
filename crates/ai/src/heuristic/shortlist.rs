//! The few answers to a prompt that differ in a way that matters.

use arrayvec::ArrayVec;
use warpfall_rules::{Action, Moment, NovaUse, Pick, Question, Seat, Source, Zone};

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
    /// A token on any planet or moon of this region.
    TokenOnBoard(Region, Pick),
    PlaceIn(Region),
    /// A planet of this system with so many tokens of each seat.
    Planet(Seat, [u8; 6]),
}

#[derive(PartialEq)]
enum Region {
    Home,
    Abroad,
}

impl Judge<'_> {
    /// The best first.
    pub fn shortlist(&self) -> ArrayVec<Rated, LONGEST_SHORTLIST> {
        let rate = |action| Rated { action, score: self.score(action) };
        let mut rated: Vec<_> = self.answers().map(rate).collect();
        rated.sort_by(|one, other| other.score.total_cmp(&one.score));
        let mut shortlist = ArrayVec::<Rated, LONGEST_SHORTLIST>::new();
        let Some((&best, others)) = rated.split_first() else { return shortlist };
        shortlist.push(best);
        let length = self.length_of_shortlist(best.action);
        let mut kinds = ArrayVec::<Kind, LONGEST_SHORTLIST>::from_iter([self.kind_of(best.action)]);
        for other in others.iter().filter(|other| self.is_timely(other.action)) {
            let kind = self.kind_of(other.action);
            if shortlist.len() < length && !kinds.contains(&kind) {
                shortlist.push(*other);
                kinds.push(kind);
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
            // Nothing comes of these before the challenge ends, or there is no challenge to play out.
            Goal | HideBomb { .. } | Form(_) | FirstHand { .. } | TakeFlare | Curse => 1,
            Clause(_) => 1,
            Play | Aim | NameDefense | Invite(_) | Window(_) => LONGEST_SHORTLIST,
            _ => USUAL_SHORTLIST,
        }
    }

    fn kind_of(&self, action: Action) -> Kind {
        let region =
            |zone: Zone| if zone.system() == Some(self.me) { Region::Home } else { Region::Abroad };
        match (self.prompt.question, action) {
            (Question::Lose { victim, .. }, _) if victim != self.me => Kind::Only(action),
            (_, Action::Token(zone @ (Zone::Planet(_) | Zone::Moon(_)), pick)) => {
                Kind::TokenOnBoard(region(zone), pick)
            }
            (Question::RetrieveTo, Action::Zone(zone)) if zone != Zone::Cone => {
                Kind::PlaceIn(region(zone))
            }
            (Question::Aim | Question::OwnColor, Action::Zone(zone @ Zone::Planet(planet))) => {
                Kind::Planet(planet.system(), Seat::ALL.map(|seat| self.view.count(seat, zone)))
            }
            _ => Kind::Only(action),
        }
    }

    /// What can be used in any window is weighed only where most hangs on it.
    fn is_timely(&self, action: Action) -> bool {
        if let Action::TurnUp(alien) = action {
            return self.view.prospect(alien).is_some_and(|prospect| prospect.acts_now);
        }
        let (Question::Window(cue), Action::Use(source)) = (self.prompt.question, action) else {
            return true;
        };
        let is_crucial = matches!(cue.moment, Moment::Planning | Moment::Revealed);
        action != REVEAL_NOVA && (is_crucial || !source.is_anytime())
    }
}
