//! Choices that the rules ask for seat by seat, though none depends on those before it.

use warpfall_rules::{Action, Dealing, Event, Game, Pile, Prompt, Question, Seat};

/// The game as it will stand when `seat` is next asked the kind of question that is open now, if its
/// choice can't depend on the others'. `given` are its own answers until then. Theirs are made up.
pub fn question_ahead(game: &Game, seat: Seat, given: &[Action]) -> Option<Game> {
    let question = game.pending().filter(|prompt| may_be_answered_unseen(prompt, game))?.question;
    let (mut ahead, mut given) = (game.clone(), given.iter().copied());
    loop {
        let prompt = ahead.pending().filter(|prompt| prompt.question == question)?;
        let answer = if prompt.seat == seat { given.next() } else { Some(prompt.default_action()) };
        let Some(answer) = answer else { return Some(ahead) };
        if ahead.apply(answer).ok()?.iter().any(|event| shows_a_card(event, seat)) {
            return None;
        }
    }
}

fn may_be_answered_unseen(prompt: &Prompt, game: &Game) -> bool {
    match prompt.question {
        // In a draft each seat chooses among its own.
        Question::KeepAlien => game.setup().dealing == Dealing::Draft,
        Question::PlaceNova => true,
        // A play from a hoard is announced before the other card is chosen.
        Question::Play => game.public_view().size(Pile::Hoard(prompt.seat)) == 0,
        _ => false,
    }
}

fn shows_a_card(event: &Event, to: Seat) -> bool {
    match *event {
        Event::CardPlayed { seen_by, .. } => seen_by.contains(to),
        Event::KindSeen { viewer, .. } => viewer == to,
        Event::CardsRevealed { .. } => true,
        _ => false,
    }
}
