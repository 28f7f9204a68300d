//! A counter-offer starts from the offer on the table: the first change to it brings the rest along.

use std::iter::repeat_n;

use warpfall_rules::{Action, Game, Prompt, Question, Term, View};

use super::PlannedAnswer;

/// The offer on the table, in the words of the seat that may still answer it with its own.
fn their_terms(prompt: &Prompt, view: View) -> Option<Vec<Action>> {
    let is_untouched =
        prompt.question == Question::Deal && prompt.actions.contains(&Action::Accept);
    let offer = view.offer().filter(|_| is_untouched && view.offers_left() > 0)?;
    let side = view.side_of(prompt.seat)?;
    let (given, asked) = (&offer[side], &offer[side.other()]);
    let mut terms = Vec::from_iter(given.base.map(Term::GiveBase));
    terms.extend(given.cards.iter().copied().map(Term::GiveCard));
    // Only the taker can ask for a kind of card, and to name one would show the hand.
    terms.extend(repeat_n(Term::GiveRandom, given.unnamed_cards().into()));
    terms.extend(repeat_n(Term::GiveLucre, given.lucre.into()));
    terms.extend(asked.base.map(Term::AskBase));
    terms.extend(asked.cards.iter().copied().map(Term::AskCard));
    terms.extend(repeat_n(Term::AskRandom, asked.random_cards.into()));
    terms.extend(repeat_n(Term::AskLucre, asked.lucre.into()));
    Some(terms.into_iter().map(Action::Term).collect())
}

/// Without its only term an offer would be none.
pub fn removable_terms(prompt: &Prompt, view: View) -> Vec<Action> {
    their_terms(prompt, view).filter(|terms| terms.len() > 1).unwrap_or_default()
}

/// A base that is added takes the place of the one that its giver was to give.
pub fn with(added: Action, game: &Game) -> Option<Vec<PlannedAnswer>> {
    let prompt = game.pending().filter(|_| matches!(added, Action::Term(_)))?;
    let terms = their_terms(prompt, game.view(prompt.seat))?;
    Some(as_far_as_legal([added].into_iter().chain(terms), prompt, game))
}

pub fn without(removed: Action, game: &Game) -> Option<Vec<PlannedAnswer>> {
    let prompt = game.pending()?;
    let mut terms = removable_terms(prompt, game.view(prompt.seat));
    terms.remove(terms.iter().position(|&term| term == removed)?);
    Some(as_far_as_legal(terms.into_iter(), prompt, game))
}

fn as_far_as_legal(
    terms: impl Iterator<Item = Action>,
    prompt: &Prompt,
    game: &Game,
) -> Vec<PlannedAnswer> {
    let mut trial = game.clone();
    let legal = terms.filter(|&term| trial.apply_quietly(term).is_ok());
    legal.map(|term| PlannedAnswer::to(prompt, term)).collect()
}
