//! Plays a scenario's lines, and gives every decision that they leave out its default answer.

use super::{Fault, Line, Playthrough, Scenario, ScenarioError};
use crate::model::{
    Action, Choice, Event, Pick, Prompt, Question, Seat, Source, Stance, Term, Topic,
};
use crate::state::Game;

/// A challenge, with whatever came between it and the one before.
#[derive(Default)]
pub(super) struct Record {
    pub events: Vec<Event>,
    /// To each seat.
    pub offered: [Vec<Action>; 6],
    end: Option<Game>,
}

struct Runner {
    game: Game,
    records: Vec<Record>,
    /// The record that the lines are about.
    current: usize,
    /// Challenges under way: one can be played inside another.
    depth: usize,
    decisions: usize,
}

/// Far more than any written game needs, and few enough to refuse an endless one at once.
const MAX_DECISIONS: usize = 20_000;

impl Scenario {
    /// Plays every line, and checks every expectation.
    pub fn play(&self) -> Result<Playthrough, ScenarioError> {
        let mut runner = Runner {
            game: self.position()?,
            records: vec![Record::default()],
            current: 0,
            depth: 0,
            decisions: 0,
        };
        runner.game.log.asks_always = true;
        runner.apply(Action::Done).map_err(|fault| runner.failure(fault, 1))?;
        for (line, step) in &self.script {
            runner.run(step).map_err(|fault| runner.failure(fault, *line))?;
        }
        let mut game = runner.game.clone();
        game.log.asks_always = false;
        let last_line = self.script.last().map_or(1, |step| step.0);
        runner.finish().map_err(|fault| runner.failure(fault, last_line))?;
        let events = runner.story();
        let expectations =
            self.script.iter().filter(|step| matches!(step.1, Line::Expect(_))).count();
        Ok(Playthrough { game, events, expectations })
    }
}

/// `choose` serves for every answer that only names something.
pub(super) fn meant_by(written: Action, offered: &[Action]) -> Option<Action> {
    let other_meaning = match written {
        Action::Alien(alien) => Action::TurnUp(alien),
        Action::Choice(Choice::AnAttack) => Action::Term(Term::AskBestAttack),
        Action::Choice(Choice::ACompromise) => Action::Term(Term::AskCompromise),
        _ => written,
    };
    [written, other_meaning].into_iter().find(|meant| offered.contains(meant))
}

fn first_plain_token(prompt: &Prompt) -> Option<Action> {
    let token = prompt
        .actions
        .iter()
        .copied()
        .find(|action| matches!(action, Action::Token(_, Pick::Plain)));
    token.filter(|_| matches!(prompt.question, Question::Send { .. } | Question::Lose { .. }))
}

impl Runner {
    /// The events up to the challenge that the lines are about, and in it.
    fn story(&self) -> Vec<Event> {
        self.records[..=self.current].iter().flat_map(|record| record.events.clone()).collect()
    }

    fn failure(&self, Fault(cause): Fault, line: usize) -> ScenarioError {
        ScenarioError::Line { line, cause, story: self.story() }
    }

    fn run(&mut self, line: &Line) -> Result<(), Fault> {
        match *line {
            Line::Act(seat, action) => {
                let meant = |prompt: &Prompt| meant_by(action, &prompt.actions);
                self.seek(seat, &action.to_string(), |prompt| meant(prompt).is_some())?;
                self.apply(meant(&self.game.prompt).unwrap_or(action))
            }
            Line::Flare(seat, alien) => {
                let uses = [Source::Wild(alien), Source::Super(alien)].map(Action::Use);
                let legal = |prompt: &Prompt| {
                    uses.into_iter().find(|action| prompt.actions.contains(action))
                };
                self.seek(seat, &format!("use flare:{alien}"), |prompt| legal(prompt).is_some())?;
                self.apply(legal(&self.game.prompt).unwrap_or(Action::Done))
            }
            Line::Send(seat, count) => {
                for _ in 0..count {
                    self.seek(seat, &format!("send {count}"), |prompt| {
                        first_plain_token(prompt).is_some()
                    })?;
                    self.apply(first_plain_token(&self.game.prompt).unwrap_or(Action::Done))?;
                }
                let sending = |prompt: &Prompt| {
                    prompt.seat == seat && matches!(prompt.question, Question::Send { .. })
                };
                if self.game.pending().is_some_and(sending) {
                    self.apply(Action::Done)
                } else {
                    Ok(())
                }
            }
            Line::Until(seat, ref name) => {
                self.seek(seat, &name.chars().take(40).collect::<String>(), |prompt| {
                    prompt.question.name() == *name
                })
            }
            Line::Say(seat, stance, topic) => self.say(seat, stance, topic),
            Line::Next => {
                self.finish()?;
                self.current = (self.current + 1).min(self.records.len() - 1);
                Ok(())
            }
            Line::Expect(ref expectation) => {
                if !expectation.now {
                    self.finish()?;
                }
                let record = &self.records[self.current];
                let end = record.end.as_ref().filter(|_| !expectation.now && self.game.waiting);
                expectation.verify(end.unwrap_or(&self.game), record)
            }
        }
    }

    fn say(&mut self, seat: Seat, stance: Stance, topic: Topic) -> Result<(), Fault> {
        let remark = |game: &Game| {
            game.sayable(seat)
                .into_iter()
                .find(|remark| (remark.stance, remark.topic) == (stance, topic))
        };
        self.play_until(seat, &format!("{stance} {topic}"), |game| remark(game).is_some())?;
        if let Some(remark) = remark(&self.game) {
            self.records[self.current].events.push(self.game.say(remark)?.event);
        }
        Ok(())
    }

    fn seek(
        &mut self,
        seat: Seat,
        what: &str,
        fits: impl Fn(&Prompt) -> bool,
    ) -> Result<(), Fault> {
        self.play_until(seat, what, |game| game.prompt.seat == seat && fits(&game.prompt))
    }

    fn play_until(
        &mut self,
        seat: Seat,
        what: &str,
        is_there: impl Fn(&Game) -> bool,
    ) -> Result<(), Fault> {
        while let Some(prompt) = self.game.pending() {
            let open = self.records.len() - 1;
            if open > self.current && self.depth > 0 {
                break;
            }
            if is_there(&self.game) {
                self.current = open;
                return Ok(());
            }
            self.apply(prompt.default_action())?;
        }
        Err(Fault(format!("{seat} never gets to '{what}' from here to the end of this challenge")))
    }

    fn finish(&mut self) -> Result<(), Fault> {
        while let Some(prompt) =
            self.game.pending().filter(|_| self.records[self.current].end.is_none())
        {
            self.apply(prompt.default_action())?;
        }
        Ok(())
    }

    fn apply(&mut self, action: Action) -> Result<(), Fault> {
        self.decisions += 1;
        if self.decisions > MAX_DECISIONS {
            return Err(Fault(format!(
                "the scenario goes on for more than {MAX_DECISIONS} decisions"
            )));
        }
        for snapshot in self.game.apply_with_snapshots(action)? {
            let open = self.records.len() - 1;
            match snapshot.event {
                Event::WindowOpened { .. } => continue,
                Event::ChallengeStarted { .. } => self.depth += 1,
                Event::ChallengeEnded => self.depth -= 1,
                _ => {}
            }
            if snapshot.event == Event::ChallengeEnded
                && self.depth == 0
                && snapshot.game.winners.is_empty()
            {
                self.records[open].end = Some(snapshot.game);
                self.records.push(Record::default());
            }
            self.records[open].events.push(snapshot.event);
        }
        self.game.check_thoroughly()?;
        if let (Some(prompt), Some(record)) = (self.game.pending(), self.records.last_mut()) {
            record.offered[prompt.seat].extend(&prompt.actions);
        }
        Ok(())
    }
}
