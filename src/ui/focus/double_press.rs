//! The second press of a double press must not fall on whatever the first one brought up.

use std::time::Duration;

use bevy_egui::egui::Pos2;

use super::Spot;
use crate::base::input::Control;
use crate::base::theme::{seconds, size};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Press {
    Click(Pos2),
    Control(Control),
}

impl Press {
    fn repeats(self, earlier: Press) -> bool {
        match (self, earlier) {
            (Press::Click(here), Press::Click(there)) => here.distance(there) < size::POINTER_SLOP,
            _ => self == earlier,
        }
    }
}

struct Counted {
    press: Press,
    at: Duration,
    series: Option<String>,
}

#[derive(Default)]
pub(super) struct DoublePressGuard {
    /// Real time, as of this frame.
    pub now: Duration,
    last: Option<Counted>,
}

impl DoublePressGuard {
    /// Whether a press on this spot counts.
    pub fn admits(&mut self, press: Press, spot: &Spot) -> bool {
        let is_recent =
            |last: &&Counted| (self.now - last.at).as_secs_f32() < seconds::DOUBLE_PRESS;
        let first = self.last.as_ref().filter(is_recent).filter(|last| press.repeats(last.press));
        let counts =
            first.is_none_or(|first| first.series.is_some() && first.series == spot.series);
        if counts {
            self.last = Some(Counted { press, at: self.now, series: spot.series.clone() });
        }
        counts
    }

    /// Whoever moves the focus between two presses means both.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// Whether the pointer is still where it last chose something.
    pub fn rests_at(&self, pointer: Pos2) -> bool {
        self.last.as_ref().is_some_and(|last| Press::Click(pointer).repeats(last.press))
    }
}
