//! Shows the queued frames one by one, each for as long as it takes to follow.

use bevy::prelude::*;
use warpfall_rules::{Cause, Event, Moment, NovaUse, Source, Transfer};

use super::{Mode, Session, Stamp};
use crate::Step;
use crate::settings::Pace;

pub fn plugin(app: &mut App) {
    app.add_message::<Played>()
        .add_systems(Update, play.in_set(Step::Playback).run_if(resource_exists::<Session>));
}

/// An event that the table has reached, as the person at the screen may see it.
#[derive(Message)]
pub struct Played {
    pub event: Event,
    pub remark: Option<String>,
}

fn play(
    mut session: ResMut<Session>,
    pace: Res<Pace>,
    time: Res<Time>,
    mut played: MessageWriter<Played>,
) {
    if !session.paused {
        session.play(pace.step(&time), |frame| _ = played.write(frame));
        session.roll_tape();
    }
}

impl Session {
    pub(super) fn play(&mut self, seconds: f32, mut show: impl FnMut(Played)) {
        self.wait -= seconds;
        while (self.wait <= 0.0 || self.skipping) && !self.is_coached() {
            self.beat = None;
            let Some((frame, remark)) = self.queue.pop_front() else {
                self.wait = 0.0;
                return;
            };
            self.story.record(&frame, remark.as_deref(), crate::words::Names(&self.save.players));
            self.wait = self.wait.min(0.0) + self.seconds(&frame.event);
            self.skipping &= frame.event != Event::ChallengeEnded;
            if let Mode::Lesson(coach) = &mut self.mode {
                coach.witness(&frame.event);
            }
            if let Some(event) = frame.event.seen_by(self.viewer()) {
                show(Played { event, remark });
            }
            if self.queue.is_empty() {
                self.show_state();
            } else {
                (self.shown, self.stamp) = (frame.game, Stamp::fresh());
            }
        }
    }

    fn seconds(&mut self, event: &Event) -> f32 {
        use Event::*;
        match *event {
            WindowOpened { cue } => self.window_beat(cue.moment),
            TokensMoved { cause: Cause::Dump, .. } => 2.8,
            TokensMoved { cause: Cause::Slide, .. } => 2.0,
            TokensMoved { cause: Cause::Launch | Cause::Alliance, .. } => 0.22,
            TokensMoved { .. }
            | TurnStarted { .. }
            | Aimed { .. }
            | Invited { .. }
            | OfferPassed { .. } => 0.65,
            CardsMoved { why: Transfer::Discard | Transfer::Return, .. }
            | ChallengeStarted { .. } => 0.0,
            DestinyFlipped { reverse: true, .. } | Joined { .. } | Declined { .. } => 0.8,
            DestinyDrawn { .. }
            | Zapped { .. }
            | Offered { .. }
            | PowerLost { .. }
            | CalledOff
            | ConeFlipped { .. } => 1.0,
            // What the Nova does follows at once.
            Used { source: Source::Nova(NovaUse::Reveal | NovaUse::Power), .. } => 0.0,
            Chose { source: Source::Nova(_), .. } => 1.6,
            Used { source, .. } if source.is_mandatory() => 0.9,
            Used { .. } | Decided { .. } | GameEnded { .. } | ExpansionSwitched { .. } => 1.4,
            CardsRevealed { .. } | NovaRevealed { .. } | HandShown { .. } | MoonRead { .. } => 1.6,
            Chose { .. } => 0.8,
            _ => 0.25,
        }
    }

    /// With several people at the screen, a window lasts as long whether or not any of them can act
    /// in it.
    fn window_beat(&mut self, moment: Moment) -> f32 {
        use Moment::*;
        if !self.is_shared()
            || !matches!(
                moment,
                Start | Allied | Planning | Revealed | Losing | Spoils | Using | Between
            )
        {
            return 0.0;
        }
        self.beat = Some(moment);
        1.0
    }
}
