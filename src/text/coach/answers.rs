//! A whole answer in the words of its button. One that is given on the table gets a verb.

use warpfall_ai::Answer;
use warpfall_host::{Shortcut, ShortcutKind};
use warpfall_rules::{Action, Pick, Question, Zone};

use super::Voice;
use crate::text::prompt::{thing, token};
use crate::text::{answer, list, sending, special_token};

impl Voice<'_> {
    pub(super) fn label(self, whole: &Answer) -> String {
        match (self.prompt.question, &whole.steps[..]) {
            (Question::Send { .. }, [_, .., Action::Done]) => force(whole, self.prompt.question),
            (Question::Invite(_), [Action::Seat(_), ..]) => {
                format!("Invite {}", self.names.all(whole.seats()))
            }
            (Question::Deal, [terms @ .., Action::Propose]) if !terms.is_empty() => {
                let terms = terms.iter().map(|&term| uncapitalised(&self.step(term)));
                format!("Propose, and in it {}", list(terms))
            }
            (_, [.., last]) => self.step(*last),
            (_, []) => self.step(Action::Done),
        }
    }

    fn step(self, action: Action) -> String {
        use Question::*;
        let (button, named) =
            (answer(self.prompt, action, self.scene, self.names), thing(action, self.names));

        match (self.prompt.question, action) {
            (_, Action::Token(Zone::Praw, Pick::Plain)) => button,
            (Retrieve, Action::Token(Zone::Praw, pick)) if !self.scene.skips_warp() => {
                format!("Raise {} from the Praw", token(pick))
            }
            (Return { .. }, Action::Token(_, pick)) => format!("Bring {} to {named}", token(pick)),
            (question @ (Send { .. } | Lose { .. } | Spare), Action::Token(_, pick)) => {
                format!("{} from {named}", special_token(question, pick))
            }
            (_, Action::Token(_, pick)) => format!("Take {} from {named}", token(pick)),
            (Aim | OwnColor, Action::Zone(_)) => format!("Aim at {named}"),
            (RetrieveTo, Action::Zone(_)) => format!("Put it on {named}"),
            (NameDefense, Action::Seat(_)) => format!("Name {named}"),
            (Power, Action::Alien(_)) => format!("Pick the {named}"),
            (_, Action::Alien(_)) => format!("Choose the {named}"),
            (_, Action::Expansion(_)) => format!("Invoke {named}"),
            (Reinforce, Action::Side(_)) => format!("Add it for {button}"),
            (Join | Force(_), Action::Side(_)) => button,
            (_, Action::Side(_)) => format!("Choose {button}"),
            (_, Action::Seat(_) | Action::Zone(_) | Action::Card(_)) if button == named => {
                format!("Choose {named}")
            }
            _ => button,
        }
    }

    /// Such as ", from Red's planet A and Red's planet B".
    pub(super) fn bases_without_a_button(self, whole: &Answer, shortcuts: &[Shortcut]) -> String {
        let plain = whole.tokens().filter(|&(_, pick)| pick == Pick::Plain);
        let mut bases: Vec<_> = plain.map(|(zone, _)| zone).collect();
        let button = ShortcutKind::Send(bases.len() as u8);
        let is_a_force =
            matches!(self.prompt.question, Question::Send { .. }) && whole.steps.len() > 1;
        if !is_a_force || bases.is_empty() || shortcuts.iter().any(|one| one.kind == button) {
            return String::new();
        }
        bases.sort_by_key(Zone::to_string);
        let from = |same: &[Zone]| format!("{} from {}", same.len(), self.names.zone(same[0]));
        format!(": pick {}", list(bases.chunk_by(Zone::eq).map(from)))
    }
}

/// Special tokens first, as their buttons are pressed first.
fn force(whole: &Answer, send: Question) -> String {
    let has_sent_some = !matches!(send, Question::Send { sent: 0, .. });
    let special = whole.tokens().filter(|&(_, pick)| pick != Pick::Plain);
    let mut presses: Vec<_> = special.map(|(_, pick)| special_token(send, pick)).collect();
    let plain = whole.tokens().count() - presses.len();
    presses.extend((plain > 0).then(|| sending(plain, has_sent_some || !presses.is_empty())));
    presses.join(", then ")
}

fn uncapitalised(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_lowercase).chain(words.chars().skip(1)).collect()
}
