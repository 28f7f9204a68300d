//! Where things lie in one chapter's region of the map.
//!
//! The road runs from the lesson through the stages to a crossroads. There one way leads to the
//! finale, and the other on to the next region. On a wide screen it runs across, and turns round in each
//! region. On a narrow one it runs down.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use warpfall_campaign::Chapter;

/// The room of one stop, with its caption.
pub const STOP: Vec2 = vec2(104.0, 128.0);
/// From the top of that room to the stop's centre.
const HEADROOM: f32 = 42.0;
const HEADING: f32 = 72.0;
const NARROWEST_ACROSS: f32 = 640.0;
/// How far stops stray from their rows, and by what angle that goes on from one to the next.
const STRAYING: Vec2 = vec2(10.0, 6.0);
const STRAYING_STEP: f32 = 2.4;
/// As shares of the width: where the road runs on a narrow screen, and the room that it needs.
const KERB: f32 = 0.16;
const ROAD_ROOM: f32 = 0.28;

pub struct Region {
    pub rect: Rect,
    pub heading: Rect,
    pub lesson: Pos2,
    pub stages: Vec<Vec<Pos2>>,
    pub crossroads: Pos2,
    pub finale: Pos2,
    pub runs_across: bool,
}

impl Region {
    pub fn height(chapter: &Chapter, width: f32) -> f32 {
        let rows = match width >= NARROWEST_ACROSS {
            true => chapter.stages.iter().map(Vec::len).max().unwrap_or(1),
            false => chapter.stages.len() + 2,
        };
        HEADING + STOP.y * rows as f32
    }

    /// `number` counts the chapters from 0.
    pub fn of(chapter: &Chapter, number: usize, rect: Rect) -> Self {
        let (heading, land) = rect.split_top_bottom_at_y(rect.top() + HEADING);
        let land = land.translate(vec2(0.0, HEADROOM - STOP.y / 2.0));
        let runs_across = rect.width() >= NARROWEST_ACROSS;
        let steps = (chapter.stages.len() + 2) as f32;
        // So many steps along the road, and so far from one side of it to the other.
        let place = |step: f32, side: f32| {
            let along = (step + 0.5) / steps;
            land.lerp_inside(match (runs_across, number.is_multiple_of(2)) {
                (true, true) => vec2(along, side),
                (true, false) => vec2(1.0 - along, side),
                (false, _) => vec2(side, along),
            })
        };
        let stage = |(step, missions): (usize, &Vec<String>)| {
            let stop = |seat: usize| {
                let stray = Vec2::angled(STRAYING_STEP * (number + 2 * step + seat) as f32);
                let side = (seat as f32 + 0.5) / missions.len() as f32;
                place(1.0 + step as f32, side) + STRAYING * stray * f32::from(runs_across)
            };
            (0..missions.len()).map(stop).collect()
        };
        let last = steps - 1.0;
        let (lesson, crossroads, finale, heading) = match runs_across {
            true => (
                place(0.0, 0.5),
                place(last - 0.45, 0.72),
                place(last + 0.1, 0.4),
                heading.shrink2(vec2(rect.width() * ROAD_ROOM, 0.0)),
            ),
            false => (
                place(0.0, KERB),
                place(last, KERB),
                place(last, 1.0 - ROAD_ROOM),
                heading.with_min_x(rect.left() + rect.width() * ROAD_ROOM),
            ),
        };
        let stages = chapter.stages.iter().enumerate().map(stage).collect();
        Self { rect, heading, lesson, stages, crossroads, finale, runs_across }
    }
}
