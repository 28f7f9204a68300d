//! Where the Warp, the Praw, the Fan and the piles are, and the parts of a duel.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use warpfall_rules::{Seat, Side};

use super::{Disc, Layout};
use crate::base::theme::size;
use crate::table::Centre;

// While the Warp holds the centre: each from the middle of the stage. Above them is a headline.
const LONE_WARP: Disc = Disc::at(0.0, -42.0, 138.0);
const WARP_OVER_PRAW: Disc = Disc::at(0.0, -108.0, 76.0);
const PRAW: Disc = Disc::at(0.0, 76.0, 76.0);
const WARP_UNDER_FAN: Disc = Disc::at(0.0, 22.0, 90.0);
const CONE_AT_REST: Disc = Disc::at(0.0, 234.0, 26.0);
const DESTINY: Disc = Disc::at(-140.0, 196.0, 0.0);
const DISCARDS: Disc = Disc::at(140.0, 196.0, 0.0);
const SECTION_RADIUS: f32 = 37.0;
const SECTION_REACH: f32 = 142.0;
/// The angle from one section to the next, and that of the whole Fan.
const SECTION_SPREAD: f32 = 0.7;
const FAN_SPREAD: f32 = 2.8;

// While they are at the foot.
const FOOT: f32 = 64.0;
const LOWEST_FOOT: f32 = 48.0;
const SMALL_PILE: Vec2 = vec2(42.0, 54.0);
/// A narrower stage has no piles at its foot.
const NARROWEST_WITH_PILES: f32 = 440.0;
/// Against the foot's height.
const SMALL_VORTEX: f32 = 0.34;
const SMALL_SECTION: f32 = 0.22;
/// From the middle of the foot to a vortex, which has its name on its right.
const BESIDE_PRAW: [f32; 2] = [-122.0, 44.0];
const ALONE: f32 = -36.0;

// The rows of a duel.
const SUMS: f32 = 40.0;
const HEADLINE: f32 = 56.0;
/// The aliens' share of what those rows leave.
const ALIENS_SHARE: f32 = 0.54;
/// Radii against the arena's width and height, and how far out the fleets are.
const CLOSE_UP: Vec2 = vec2(0.2, 0.53);
const VESSEL: Vec2 = vec2(0.105, 0.3);
const VESSEL_REACH: f32 = 0.36;

/// From the top down. Each pair is the offense's and the defense's.
pub struct Duel {
    pub aliens: [Rect; 2],
    pub sums: [Rect; 2],
    /// The fleets, with the target between them.
    pub arena: Rect,
    pub headline: Rect,
}

impl Layout {
    pub fn is_warp_in_the_centre(&self) -> bool {
        self.centre == Centre::Warp
    }

    fn on_stage(&self, disc: Disc) -> Disc {
        let center = self.stage.center() + disc.center.to_vec2() * self.scale;
        Disc { center, radius: disc.radius * self.scale }
    }

    pub fn foot(&self) -> Rect {
        let height = (FOOT * self.scale).clamp(LOWEST_FOOT, FOOT);
        self.stage.with_min_y(self.stage.bottom() - height)
    }

    fn small_vortex(&self, x: f32) -> Disc {
        Disc {
            center: pos2(x, self.foot().center().y),
            radius: self.foot().height() * SMALL_VORTEX,
        }
    }

    /// What the piles leave of the foot.
    fn gauges(&self) -> Rect {
        let pile = self.piles().map_or(0.0, |_| SMALL_PILE.x + size::GAP);
        self.foot().shrink2(vec2(pile + size::GAP, 0.0))
    }

    pub(super) fn warp(&self) -> Disc {
        let (warp, middle) = (self.pieces.warp, self.foot().center().x);
        match self.is_warp_in_the_centre() {
            true if warp.has_praw() => self.on_stage(WARP_OVER_PRAW),
            true if warp.has_fan() => self.on_stage(WARP_UNDER_FAN),
            true => self.on_stage(LONE_WARP),
            false if warp.has_praw() => self.small_vortex(middle + BESIDE_PRAW[0]),
            false if warp.has_fan() => {
                self.small_vortex(self.gauges().left() + self.foot().height() / 2.0)
            }
            false => self.small_vortex(middle + ALONE),
        }
    }

    pub(super) fn praw(&self) -> Disc {
        match self.is_warp_in_the_centre() {
            true => self.on_stage(PRAW),
            false => self.small_vortex(self.foot().center().x + BESIDE_PRAW[1]),
        }
    }

    /// Clockwise from straight up. At the foot the sections stand in a row.
    pub fn fan_angle(&self, section: Seat) -> f32 {
        let gaps = f32::from(self.pieces.players) - 1.0;
        let spread =
            if self.is_warp_in_the_centre() { SECTION_SPREAD.min(FAN_SPREAD / gaps) } else { 0.0 };
        (section.index() as f32 - gaps / 2.0) * spread
    }

    /// From the root of a section's feather to its middle.
    pub fn quill(&self, section: Seat) -> Vec2 {
        let (sine, cosine) = self.fan_angle(section).sin_cos();
        vec2(sine, -cosine) * self.section_radius() * SECTION_REACH / SECTION_RADIUS
    }

    fn section_radius(&self) -> f32 {
        match self.is_warp_in_the_centre() {
            true => SECTION_RADIUS * self.scale,
            false => self.foot().height() * SMALL_SECTION,
        }
    }

    pub(super) fn section(&self, section: Seat) -> Disc {
        let radius = self.section_radius();
        if self.is_warp_in_the_centre() {
            return Disc { center: self.warp().center + self.quill(section), radius };
        }
        let row = self.gauges().with_min_x(self.gauges().left() + self.foot().height());
        let across = (section.index() as f32 + 0.5) / f32::from(self.pieces.players);
        Disc { center: row.lerp_inside(vec2(across, 2.0 * SMALL_SECTION)), radius }
    }

    /// The destiny pile and the discards.
    pub fn piles(&self) -> Option<[Rect; 2]> {
        if self.is_warp_in_the_centre() {
            let size = size::CARD * self.scale;
            // Their captions don't shrink with the stage.
            let room = self.stage.shrink2(vec2(0.0, size.y / 2.0 + size::TOKEN));
            let pile = |pile| Rect::from_center_size(room.clamp(self.on_stage(pile).center), size);
            return Some([DESTINY, DISCARDS].map(pile));
        }
        let ends = self.foot().shrink2(vec2(SMALL_PILE.x / 2.0 + size::GAP, 0.0));
        let size = SMALL_PILE * self.foot().height() / FOOT;
        let piles =
            [ends.left_center(), ends.right_center()].map(|at| Rect::from_center_size(at, size));
        (self.stage.width() >= NARROWEST_WITH_PILES).then_some(piles)
    }

    pub fn duel(&self) -> Duel {
        let room = self.stage.with_max_y(self.foot().top()).shrink2(vec2(size::TIGHT, size::LINE));
        let (room, headline) = room.split_top_bottom_at_y(room.bottom() - HEADLINE);
        let height = ((room.height() - SUMS) * ALIENS_SHARE).min(room.width() / 2.0);
        let (aliens, rest) = room.split_top_bottom_at_y(room.top() + height.round());
        let (sums, arena) = rest.split_top_bottom_at_y(rest.top() + SUMS);
        let halves = |row: Rect| {
            let middle = row.center().x;
            [row.with_max_x(middle - size::HEAVY_LINE), row.with_min_x(middle + size::HEAVY_LINE)]
        };
        Duel { aliens: halves(aliens), sums: halves(sums), arena, headline }
    }

    fn arena(&self) -> Option<Rect> {
        matches!(self.centre, Centre::Duel(_)).then(|| self.duel().arena)
    }

    /// The target, large.
    pub fn close_up(&self) -> Option<Disc> {
        self.arena().map(|arena| Disc {
            center: arena.center(),
            radius: (arena.size() * CLOSE_UP).min_elem(),
        })
    }

    fn vessel(&self, side: Side) -> Option<Disc> {
        let arena = self.arena()?;
        let reach = if side == Side::Offense { -VESSEL_REACH } else { VESSEL_REACH };
        let center = arena.center() + vec2(reach * arena.width(), 0.0);
        Some(Disc { center, radius: (arena.size() * VESSEL).min_elem() })
    }

    /// While the Warp interrupts a duel, all its allies wait on the cone.
    pub(super) fn cone(&self) -> Disc {
        let behind_the_heroes = Disc { center: self.duel().arena.center(), radius: size::LINE };
        let at_rest = if self.is_warp_in_the_centre() {
            self.on_stage(CONE_AT_REST)
        } else {
            behind_the_heroes
        };
        self.vessel(Side::Offense).unwrap_or(at_rest)
    }

    /// Where the defense's allies gather.
    pub fn shield(&self) -> Option<Disc> {
        self.vessel(Side::Defense)
    }
}
