//! Which questions and answers are their seat's secret.

use warpfall_rules::{Action, MoonTiming, NovaUse, Pick, Prompt, Question, Source, Term, View};

/// Whether it is a secret that a seat could use this.
fn is_secret_source(source: Source) -> bool {
    match source {
        Source::Moon(kind) => kind.timing() == MoonTiming::Secret,
        Source::Nova(usage) => usage == NovaUse::Reveal,
        _ => source.card().is_some() || source.reads_the_hand(),
    }
}

/// Whether it is a secret that this answer is legal.
pub fn is_secret_answer(action: Action, view: View) -> bool {
    match action {
        Action::TurnUp(_) => true,
        Action::Use(source) => is_secret_source(source),
        Action::Token(_, pick) => pick == Pick::Nova,
        Action::Term(term) => matches!(term, Term::GiveCard(_) | Term::AskCard(_)),
        // J5: whether a token can be stashed tells whether it is a Nova.
        Action::Stash => view.setup().novas > 0,
        _ => false,
    }
}

/// Whether a question other than a window is answered in secret.
pub fn is_secret_question(prompt: &Prompt) -> bool {
    matches!(prompt.question, Question::Claim | Question::SwapCards) || !prompt.question.is_spoken()
}
