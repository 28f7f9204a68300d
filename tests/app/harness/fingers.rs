//! A touch screen.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect, vec2};

use super::Harness;

/// Enough for a phone's list of every alien.
const MOST_SWIPES: usize = 100;
const FINGER: u64 = 1;
const SWIPE_STEPS: u8 = 3;

impl Harness {
    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Pos2) {
        let (window, position) = (self.window(), Vec2::new(at.x, at.y));
        self.send(TouchInput { phase, position, window, force: None, id });
        self.frames(1);
    }

    pub fn hold_at(&mut self, at: Pos2, frames: usize) {
        self.touch(FINGER, TouchPhase::Started, at);
        self.frames(frames);
        self.touch(FINGER, TouchPhase::Ended, at);
    }

    /// It comes to rest before it is lifted, so that nothing rolls on.
    pub fn swipe(&mut self, from: Pos2, by: egui::Vec2) {
        self.touch(FINGER, TouchPhase::Started, from);
        for step in 1..=SWIPE_STEPS {
            self.touch(
                FINGER,
                TouchPhase::Moved,
                from + by * f32::from(step) / f32::from(SWIPE_STEPS),
            );
        }
        self.frames(2);
        self.touch(FINGER, TouchPhase::Ended, from + by);
        self.frames(1);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let window = self.window();
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.frames(4);
    }

    /// What lies on top at a point.
    pub fn spot_at(&self, point: Pos2) -> Option<&str> {
        self.spots().iter().rfind(|spot| spot.reach.contains(point)).map(|spot| spot.name.as_str())
    }

    /// Swipes, and shuts drawers, until a finger can hit the spot.
    #[track_caller]
    pub fn uncover(&mut self, name: &str) -> Pos2 {
        for _ in 0..MOST_SWIPES {
            let Some(spot) = self.spot(name).cloned() else { break };
            let (center, screen) = (spot.reach.center(), self.screen());
            let is_in_view = spot.reach.size().min_elem() > 20.0;
            if is_in_view && self.spot_at(center) == Some(name) {
                return center;
            } else if self.has("Deal")
                && (name.contains(':') || name == "cone")
                && !name.contains(' ')
            {
                self.choose("Offer drawer");
            } else if self.has("Hand drawer") && !name.starts_with("Hand") {
                self.choose("Show the hand");
            } else {
                let (from, stride) = (
                    self.swiping_start(&spot).unwrap_or(screen.center()),
                    egui::Vec2::splat(120.0),
                );
                self.swipe(from, (from - spot.rect.center()).clamp(-stride, stride));
            }
        }
        panic!("a finger can't reach '{name}': {:?}", self.spot(name));
    }

    /// On the part of a sheet that a spot scrolls in, or on the board.
    fn swiping_start(&self, spot: &warpfall::probe::Spot) -> Option<Pos2> {
        let panes = &self.app.world().resource::<warpfall::probe::Layout>().panes;
        if spot.name.starts_with("Hand ") && self.has("Undo") {
            return self
                .spot("Hand drawer")
                .map(|sheet| sheet.rect)
                .or(panes.hand)
                .map(|it| it.center());
        }
        let on_sheet = |(name, down)| Some(self.spot(name)?.rect.lerp_inside(vec2(0.5, down)));
        let sheets = [("Picker", 0.8), ("Deal", 0.9), ("Talk tray", 0.3)];
        sheets.into_iter().find_map(on_sheet).or(self.has("Undo").then_some(panes.board.center()))
    }

    pub fn screen(&self) -> Rect {
        self.app.world().resource::<warpfall::probe::Layout>().screen
    }
}
