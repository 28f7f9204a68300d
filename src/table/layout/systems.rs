//! Where a seat's plaque, sun, moons and planets are.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use warpfall_rules::{Moon, Planet, Seat, Zone};

use super::{Disc, Layout};
use crate::base::theme::size;

const LARGEST_SYSTEM: Vec2 = vec2(470.0, 300.0);
/// A plaque's height against its system's.
const PLAQUE_SHARE: f32 = 0.23;
const TALLEST_PLAQUE: f32 = 62.0;
/// The room beside a plaque for the sun between its moons.
const SKY_WIDTH: f32 = 96.0;
const MOON_RADIUS: f32 = 16.0;
const SUN_RADIUS: f32 = 10.0;
/// The radius of a planet with the tokens round it, at the most, and the planet's own share of that.
const WIDEST_ORBIT: u8 = 64;
const GLOBE_SHARE: f32 = 0.6;

impl Layout {
    /// Seats go clockwise: up the left side and down the right.
    fn cell(&self, seat: Seat) -> Rect {
        let rows = usize::from(self.pieces.players.div_ceil(2));
        let (column, row) = match seat.index().checked_sub(rows) {
            None => (self.columns[0], rows - 1 - seat.index()),
            Some(row) => (self.columns[1], row),
        };
        let size = vec2(column.width(), column.height() / rows as f32);
        Rect::from_min_size(column.min + vec2(0.0, size.y * row as f32), size)
    }

    /// What the camera shows, to show this system.
    pub fn page_of(&self, seat: Seat) -> Rect {
        Rect::from_min_size(self.cell(seat).min, self.panes.board.size())
    }

    /// With an odd number of seats, nobody sits here.
    pub fn empty_corner(&self) -> Rect {
        let column = self.columns[1];
        column.with_min_y(column.bottom() - self.cell(Seat::Red).height())
    }

    pub fn system(&self, seat: Seat) -> Rect {
        let cell = self.cell(seat);
        Rect::from_center_size(cell.center(), cell.size().min(LARGEST_SYSTEM))
            .shrink2(vec2(size::GAP, size::TIGHT))
    }

    pub fn plaque(&self, seat: Seat) -> Rect {
        let system = self.system(seat);
        let height = (system.height() * PLAQUE_SHARE).clamp(size::FINGER, TALLEST_PLAQUE).round();
        Rect::from_min_size(system.min, vec2(system.width() - SKY_WIDTH, height))
    }

    pub fn sun(&self, seat: Seat) -> Disc {
        let center =
            self.plaque(seat).right_center() + vec2(SKY_WIDTH / 2.0 + size::LINE, -size::LINE);
        Disc { center, radius: SUN_RADIUS }
    }

    /// The foot of a seat's pile of Lucre.
    pub fn treasury(&self, seat: Seat) -> Pos2 {
        self.sun(seat).center + vec2(0.0, size::TEXT_ROW)
    }

    pub(super) fn moon(&self, moon: Moon) -> Disc {
        let reach = SKY_WIDTH / 2.0 - MOON_RADIUS - size::LINE;
        let aside = if moon.number() == 0 { -reach } else { reach };
        Disc { center: self.sun(moon.system()).center + vec2(aside, 0.0), radius: MOON_RADIUS }
    }

    pub(super) fn planet(&self, planet: Planet) -> Disc {
        let orbit = self.planet_with_tokens(planet);
        Disc { radius: orbit.radius * GLOBE_SHARE, ..orbit }
    }

    /// A place, with any tokens that ring it.
    pub fn orbit(&self, zone: Zone) -> Disc {
        if let Zone::Planet(planet) = zone {
            self.planet_with_tokens(planet)
        } else {
            self.disc(zone)
        }
    }

    fn planet_with_tokens(&self, planet: Planet) -> Disc {
        let Zigzag { radius, step } = self.zigzag;
        let across = planet.number() as f32 - (self.pieces.planets as f32 - 1.0) / 2.0;
        let down = if planet.number().is_multiple_of(2) { 0.5 } else { -0.5 };
        let middle = self.space_for_planets(planet.system()).center();
        Disc { center: middle + step * vec2(across, down), radius }
    }

    pub(super) fn space_for_planets(&self, seat: Seat) -> Rect {
        self.system(seat).with_min_y(self.plaque(seat).bottom() + size::LINE)
    }
}

/// How the planets of a system stand.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Zigzag {
    /// Of a planet with its tokens.
    radius: f32,
    /// From one planet to the next.
    step: Vec2,
}

impl Zigzag {
    /// The planets are as large as they can be without touching.
    pub fn filling(space: Vec2, planets: usize) -> Self {
        let with_radius = |radius: u8| {
            let radius = f32::from(radius);
            let room = space - Vec2::splat(2.0 * radius);
            Self { radius, step: vec2(room.x / (planets as f32 - 1.0), room.y.min(2.0 * radius)) }
        };
        let fits = |&Self { radius, step }: &Self| {
            step.y >= 0.0 && step.x >= radius && step.length() >= 2.0 * radius
        };
        (1..=WIDEST_ORBIT).rev().map(with_radius).find(fits).unwrap_or(with_radius(1))
    }
}
