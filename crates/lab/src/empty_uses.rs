//! Finds the cards and the Nova picks that changed nothing, by playing their challenge again without
//! them.

use warpfall_rules::{Action, Event, Game, NovaUse, Question, Seat, Source, Transfer};

use crate::blunders::Rate;

#[derive(Clone, Copy, PartialEq)]
struct Answer {
    seat: Seat,
    question: Question,
    action: Action,
}

/// A use, and all that has been answered since.
struct Followed {
    before: Game,
    source: Source,
    answers: Vec<Answer>,
    last_challenge: u32,
}

#[derive(Default)]
pub struct EmptyUses {
    followed: Vec<Followed>,
    rate: Rate,
}

impl EmptyUses {
    /// `action` is about to be played in `game`. It `counts` if its seat is being judged.
    pub fn note(&mut self, game: &Game, action: Action, counts: bool) {
        let Some(prompt) = game.pending() else { return };
        for over in self.followed.extract_if(.., |usage| game.challenges() > usage.last_challenge) {
            self.rate.note(over.was_empty());
        }
        if let (Question::Window(_), Action::Use(source)) = (prompt.question, action)
            && counts
            && (source.card().is_some() || source == Source::Nova(NovaUse::Power))
        {
            let is_between_challenges = game.public_view().challenge_number().is_none();
            let last_challenge = game.challenges() + u32::from(is_between_challenges);
            self.followed.push(Followed {
                before: game.clone(),
                source,
                answers: Vec::new(),
                last_challenge,
            });
        }
        let answer = Answer { seat: prompt.seat, question: prompt.question, action };
        self.followed.iter_mut().for_each(|usage| usage.answers.push(answer));
    }

    /// Once the game is over.
    pub fn rate(mut self) -> Rate {
        self.followed.iter().for_each(|usage| self.rate.note(usage.was_empty()));
        self.rate
    }
}

impl Followed {
    fn was_empty(&self) -> bool {
        let (mut game, mut with) = (self.before.clone(), Vec::new());
        with.extend(
            self.answers.iter().flat_map(|answer| game.apply(answer.action).unwrap_or_default()),
        );
        with.retain(|event| self.is_an_effect(event));
        self.effects_without_it().is_some_and(|without| without == with)
    }

    /// Everyone answers as before. Nothing if a question comes up that did not.
    fn effects_without_it(&self) -> Option<Vec<Event>> {
        let (mut game, mut events) = (self.before.clone(), Vec::new());
        let is_pass = |answer: &&Answer| {
            matches!(answer.question, Question::Window(_)) && answer.action == Action::Done
        };
        let mut left: Vec<_> =
            self.answers.iter().skip(1).filter(|answer| !is_pass(answer)).collect();
        while let Some(prompt) = game.pending().filter(|_| game.challenges() <= self.last_challenge)
        {
            let fits = |answer: &&Answer| {
                (answer.seat, answer.question) == (prompt.seat, prompt.question)
                    && prompt.actions.contains(&answer.action)
            };
            let action = match left.iter().position(fits) {
                Some(place) => left.remove(place).action,
                None => matches!(prompt.question, Question::Window(_)).then_some(Action::Done)?,
            };
            events.extend(game.apply(action).ok()?);
        }
        events.retain(|event| self.is_an_effect(event));
        Some(events)
    }

    /// Not the use itself, and not talk.
    fn is_an_effect(&self, event: &Event) -> bool {
        use Event::*;
        match event {
            WindowOpened { .. } | Used { .. } | Chose { .. } | PromiseSettled { .. } => false,
            PowerBorrowed { .. } | PowerStopped { .. } => self.source.card().is_some(),
            CardsMoved { why: Transfer::Discard, cards, .. } => {
                cards[..] != *self.source.card().as_slice()
            }
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Scenario;

    use super::*;

    /// These answers come first, and everyone then gives the plainest until the next challenge.
    fn is_empty(position: &str, answers: &[&str]) -> bool {
        let mut game =
            position.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game;
        let (mut uses, mut answers) = (EmptyUses::default(), answers.iter());
        while let Some(prompt) = game.pending().filter(|_| game.challenges() == 1) {
            let action = answers.next().map_or(prompt.default_action(), |it| it.parse().unwrap());
            uses.note(&game, action, true);
            game.apply(action).unwrap();
        }
        let Rate { made, chances } = uses.rate();
        assert_eq!(chances, 1);
        made == 1
    }

    #[test]
    fn a_card_is_empty_only_if_it_changes_nothing() {
        let gas = |consolation| {
            let hands =
                format!("red holds a8 {consolation}; blue holds c; yellow holds stellar-gas");
            is_empty(&format!("{hands}; until yellow spoils"), &["use stellar-gas"])
        };
        assert_eq!([gas(""), gas("a6")], [true, false]);
    }

    #[test]
    fn the_virus_is_an_empty_pick_for_a_seat_with_no_tokens_in_the_challenge() {
        let virus = |seat: &str| {
            let position = format!(
                "novas 1; {seat} has 2 in warp; {seat} nova in warp; red holds a10; blue holds a20
                {seat}: use nova reveal; until {seat} revealed"
            );
            is_empty(&position, &["use nova power", "choose virus"])
        };
        assert_eq!([virus("yellow"), virus("blue")], [true, false]);
    }
}
