//! What each command does, and who may give it.

use warpfall_rules::{Action, Remark, Seat, Source};

use super::{Asked, Host};
use crate::messages::{
    Aside, Command, Hint, QuestionNumber, Refusal, ReplayCommand, ShortcutKind, Viewer, Wish,
};
use crate::people::{Person, counter_offer};
use crate::record::{Decider, is_window};
use crate::review::Review;

type Outcome = Result<(), Refusal>;

impl Host {
    pub fn obey(&mut self, sender: Viewer, command: Command) -> Outcome {
        if self.current.is_apart() && command.is_for_one_screen() {
            return Err(Refusal::NotPossible);
        }
        match command {
            Command::Answer(number, action) => self.answer(sender, number, action)?,
            Command::Shortcut(number, kind) => {
                self.turn_of(sender, number).and_then(|_| self.take_shortcut(kind))?
            }
            Command::Undo(number) => {
                self.turn_of(sender, number).and_then(|seat| self.undo(seat))?
            }
            Command::Retract(number, action) => {
                self.turn_of(sender, number).and_then(|_| self.retract(action))?
            }
            Command::Hint(number) => self.want_hint(sender, number)?,
            Command::CarryOn(number) => self.carry_on(self.turn_of(sender, number)?)?,
            Command::Say(remark) => self.say_for(self.seat_of(sender)?, remark)?,
            Command::Wish(wish) => self.wish(self.seat_of(sender)?, wish)?,
            Command::Silence(source) => self.silence(self.seat_of(sender)?, source)?,
            Command::Prefer(preferences) => {
                // Also while a stand-in plays, for when the seat is given back.
                self.person(sender.seat().ok_or(Refusal::NotAPerson)?)?.preferences = preferences
            }
            Command::Look => {
                self.looking = Some(self.seat_of(sender)?).filter(|_| self.keeps_secrets())
            }
            Command::StopLooking => self.stop_looking(self.seat_of(sender)?),
            Command::WaveOn => self.wave_on(sender),
            Command::Halt(is_halted) => self.is_halted = is_halted,
            Command::NextTip => self.tutor.put_tip_away(),
            Command::Review => self.begin_review()?,
            Command::Replay(command) => self.steer_replay(command)?,
        }
        self.revision += 1;
        Ok(())
    }

    fn seat_of(&self, sender: Viewer) -> Result<Seat, Refusal> {
        let is_at_play = |seat: &Seat| self.people_at_play().contains(*seat);
        sender.seat().filter(is_at_play).ok_or(Refusal::NotAPerson)
    }

    fn person(&mut self, seat: Seat) -> Result<&mut Person, Refusal> {
        self.people.get_mut(&seat).ok_or(Refusal::NotAPerson)
    }

    /// The sender's seat, if the table waits for it at this very question.
    fn turn_of(&self, sender: Viewer, number: QuestionNumber) -> Result<Seat, Refusal> {
        let seat = self.seat_of(sender)?;
        let turn = self.turn.as_ref().filter(|turn| turn.seat == seat && turn.number == number);
        turn.map(|_| seat).ok_or(Refusal::NotAsked)
    }

    /// The sender's question with this number, which may be an early one.
    fn question_of(
        &mut self,
        sender: Viewer,
        number: QuestionNumber,
    ) -> Result<&mut Asked, Refusal> {
        let seat = self.seat_of(sender)?;
        let asked = self.question_numbered(number).filter(|asked| asked.prompt.seat == seat);
        asked.ok_or(Refusal::NotAsked)
    }

    fn answer(&mut self, sender: Viewer, number: QuestionNumber, action: Action) -> Outcome {
        let asked = self.question_of(sender, number)?;
        let seat = asked.prompt.seat;
        if !asked.prompt.actions.contains(&action) {
            return Err(Refusal::NotPossible);
        }
        if asked.ahead.is_some() {
            self.person(seat)?.notebook.answers_ahead.push(action);
            self.edition += 1;
            self.turn.take_if(|turn| turn.number == number);
            self.end_early_turn(seat);
            self.stop_looking(seat);
        } else if let Some(answers) = counter_offer::with(action, self.game()) {
            self.plan_one_press(answers);
        } else {
            self.planned.retain(|(answer, _)| answer.seat != seat);
            self.play(action, Decider::Person);
        }
        Ok(())
    }

    fn take_shortcut(&mut self, kind: ShortcutKind) -> Outcome {
        let plans = self.asked().map_or(&[][..], |asked| &asked.plans);
        let plan = plans.iter().find(|plan| plan.kind == kind).ok_or(Refusal::NotPossible)?;
        self.plan_one_press(plan.answers.clone());
        Ok(())
    }

    fn undo(&mut self, seat: Seat) -> Outcome {
        let place = self.asked().and_then(|asked| self.undo_history.last_press(&asked.prompt));
        self.go_back(place.ok_or(Refusal::NotPossible)?);
        self.current.note_aid(seat);
        Ok(())
    }

    fn retract(&mut self, action: Action) -> Outcome {
        if let Some(answers) = counter_offer::without(action, self.game()) {
            self.plan_one_press(answers);
            return Ok(());
        }
        let is_meant = |&(_, given): &(usize, Action)| given == action;
        let found =
            self.asked().and_then(|asked| self.undo_history.answers(&asked.prompt).find(is_meant));
        let (place, _) = found.ok_or(Refusal::NotPossible)?;
        let later = self.go_back(place);
        self.planned = later.into_iter().map(|answer| (answer, Decider::Person)).collect();
        Ok(())
    }

    fn want_hint(&mut self, sender: Viewer, number: QuestionNumber) -> Outcome {
        self.question_of(sender, number)?.hint.get_or_insert(Hint::Thinking);
        self.current.note_aid(self.seat_of(sender)?);
        self.edition += 1;
        Ok(())
    }

    fn carry_on(&mut self, seat: Seat) -> Outcome {
        let aside = self.turn.as_ref().and_then(|turn| turn.aside()).ok_or(Refusal::NotPossible)?;
        if *aside == Aside::BreakIn && self.person(seat)?.wish_for_now() == Some(Wish::Anything) {
            self.person(seat)?.notebook.wish = None;
            self.edition += 1;
        }
        self.end_turn();
        self.stop_looking(seat);
        Ok(())
    }

    fn stop_looking(&mut self, seat: Seat) {
        self.looking.take_if(|looking| *looking == seat);
    }

    /// What `seat` can say in the engine's game.
    pub(crate) fn remarks_open_to(&self, seat: Seat) -> Vec<Remark> {
        // At any other time, how far the engine has got depends on what people hold.
        let is_where_all_know = self.asked().is_some_and(|Asked { prompt, .. }| !is_window(prompt));
        let may_speak = self.current.lesson().is_none()
            && self.current.pending().is_some()
            && (is_where_all_know || !self.keeps_secrets());
        if may_speak { self.game().public_view().sayable(seat) } else { Vec::new() }
    }

    fn say_for(&mut self, seat: Seat, remark: Remark) -> Outcome {
        if !self.remarks_open_to(seat).contains(&remark) {
            return Err(Refusal::NotPossible);
        }
        self.say(remark);
        self.let_ais_speak();
        Ok(())
    }

    fn wish(&mut self, seat: Seat, wish: Wish) -> Outcome {
        let is_too_late = self.has_passed_the_place_of(seat);
        self.person(seat)?.toggle(wish, is_too_late);
        self.edition += 1;
        Ok(())
    }

    fn silence(&mut self, seat: Seat, source: Source) -> Outcome {
        let silenced = &mut self.person(seat)?.notebook.silenced;
        if !silenced.contains(&source) {
            silenced.push(source);
            self.edition += 1;
        }
        Ok(())
    }

    fn wave_on(&mut self, sender: Viewer) {
        self.waving = sender.seat().map_or(self.waving, |seat| self.waving.with(seat));
        if (self.people_at_play() - self.waving).is_empty() {
            self.waving = Default::default();
            self.playback.hurry(true);
        }
    }

    fn begin_review(&mut self) -> Outcome {
        if !self.is_over() {
            return Err(Refusal::NotPossible);
        }
        self.review.get_or_insert_with(|| Review::of(&self.current));
        Ok(())
    }

    fn steer_replay(&mut self, command: ReplayCommand) -> Outcome {
        let replayer = self.replayer.as_mut().ok_or(Refusal::NotPossible)?;
        if let Some(decisions) = replayer.obey(command, self.current.save()) {
            self.seek(decisions);
        }
        Ok(())
    }
}
