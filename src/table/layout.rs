//! Where everything is, in points from the top left, before the camera moves.

use bevy::prelude::{App, DetectChangesMut, IntoScheduleConfigs, Res, ResMut, Resource, Update};
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};
use warpfall_rules::{Seat, Setup, Warp, Zone};

use super::panes::Panes;
use crate::base::theme::size;
use crate::base::{Canvas, Form, Stage};
use crate::play::Sight;

/// The middle column, and a system's column, at their smallest.
const MIDDLE: Vec2 = vec2(464.0, 540.0);
const SYSTEM_WIDTH: f32 = 408.0;
/// On a handheld, a finger must be able to hit a planet and a section of the Fan.
const SMALLEST_SYSTEM: Vec2 = vec2(320.0, 172.0);
const SMALLEST_SCALE: f32 = 0.76;
const LARGEST_SYSTEM: Vec2 = vec2(470.0, 262.0);

// In the middle column: each centre from the middle of its top edge, and each radius.
const LONE_WARP: Disc = Disc::at(0.0, 205.0, 150.0);
const WARP_OVER_PRAW: Disc = Disc::at(0.0, 108.0, 86.0);
const PRAW: Disc = Disc::at(0.0, 318.0, 86.0);
const WARP_UNDER_FAN: Disc = Disc::at(0.0, 256.0, 94.0);
const CONE_AT_REST: Disc = Disc::at(0.0, 490.0, 30.0);
const DESTINY: Disc = Disc::at(-130.0, 470.0, 0.0);
const DISCARDS: Disc = Disc::at(130.0, 470.0, 0.0);
const SECTION_RADIUS: f32 = 37.0;
const SECTION_REACH: f32 = 146.0;
/// The angle from one section to the next, and that of the whole Fan.
const SECTION_SPREAD: f32 = 0.7;
const FAN_SPREAD: f32 = 2.8;

const PLANETS: usize = 5;
/// A planet's radius against the height under the plaque.
const PLANET_SHARE: f32 = 0.25;
/// The room beside a plaque for the sun between its moons.
const SKY_WIDTH: f32 = 104.0;
const MOON_RADIUS: f32 = 17.0;
const SUN_RADIUS: f32 = 11.0;
const LARGEST_VESSEL: f32 = 42.0;
/// How far the cone and the shield lie to either side of their planet, in their radii.
const VESSEL_SPREAD: f32 = 1.3;

const EMBLEM_RADIUS: f32 = 280.0;
/// Its centre, in parts of the screen.
const EMBLEM_AT: Vec2 = vec2(0.68, 0.5);
const UPRIGHT_EMBLEM_AT: Vec2 = vec2(0.5, 0.22);
const SIDEWAYS_EMBLEM_AT: Vec2 = vec2(0.24, 0.36);

pub fn plugin(app: &mut App) {
    let layout =
        Layout::new(app.world().resource(), Setup::default().players, Warp::Classic, PLANETS);
    app.insert_resource(layout);
    app.add_systems(Update, lay_out.after(Stage::Play).before(Stage::Arrange));
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Disc {
    pub center: Pos2,
    pub radius: f32,
}

impl Disc {
    const fn at(x: f32, y: f32, radius: f32) -> Self {
        Self { center: pos2(x, y), radius }
    }

    pub fn rect(self) -> Rect {
        Rect::from_center_size(self.center, Vec2::splat(2.0 * self.radius))
    }
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Layout {
    pub screen: Rect,
    pub form: Form,
    pub panes: Panes,
    /// The whole table. On a cramped screen it is larger than its pane, and the camera travels.
    pub table: Rect,
    /// The Warp and the piles, and the systems to the left and the right.
    middle: Rect,
    columns: [Rect; 2],
    players: u8,
    warp: Warp,
    /// In each system.
    planets: usize,
    /// The size of the middle column against its smallest.
    pub scale: f32,
}

fn lay_out(canvas: Res<Canvas>, sight: Option<Sight>, mut layout: ResMut<Layout>) {
    let (players, warp, planets) =
        sight.map_or((layout.players, layout.warp, layout.planets), |sight| {
            let scene = sight.scene();
            (
                scene.seats().len() as u8,
                scene.warp(),
                scene.house_rules().planets_of(Seat::Red).len(),
            )
        });
    layout.set_if_neq(Layout::new(&canvas, players, warp, planets));
}

/// The table's room, and the scale of its middle.
fn least_table(board: Rect, form: Form, system_rows: f32) -> (Rect, f32) {
    let scale_in = |room: Vec2| (room / MIDDLE).min_elem().max(SMALLEST_SCALE);
    let (scale, system_width) = match form {
        Form::Desk => {
            return (board, (board.size() / (MIDDLE + vec2(2.0 * SYSTEM_WIDTH, 0.0))).min_elem());
        }
        Form::Tablet => (scale_in(board.size() - vec2(2.0 * SYSTEM_WIDTH, 0.0)), SMALLEST_SYSTEM.x),
        Form::Upright | Form::Sideways => {
            (scale_in(board.size().min(MIDDLE)), board.width().min(SYSTEM_WIDTH))
        }
    };
    let least = vec2(
        MIDDLE.x * scale + 2.0 * system_width,
        (MIDDLE.y * scale).max(system_rows * SMALLEST_SYSTEM.y),
    );
    (Rect::from_min_size(board.min, board.size().max(least)), scale)
}

fn middle_between_systems((table, scale): (Rect, f32)) -> (Rect, [Rect; 2]) {
    let middle = Rect::from_center_size(table.center(), MIDDLE * scale);
    (middle, [table.with_max_x(middle.left()), table.with_min_x(middle.right())])
}

fn middle_above_systems(board: Rect, system_rows: f32) -> (Rect, [Rect; 2]) {
    let systems_height = system_rows * SMALLEST_SYSTEM.y;
    let size = MIDDLE * ((board.height() - systems_height) / MIDDLE.y).clamp(SMALLEST_SCALE, 1.0);
    let middle = Rect::from_min_size(board.center_top() - vec2(size.x / 2.0, 0.0), size);
    let bottom = board.bottom().max(middle.bottom() + systems_height);
    let systems = board.with_min_y(middle.bottom()).with_max_y(bottom);
    (middle, systems.split_left_right_at_fraction(0.5).into())
}

impl Layout {
    fn new(canvas: &Canvas, players: u8, warp: Warp, planets: usize) -> Self {
        let (screen, form) = (canvas.rect(), canvas.form);
        let panes = Panes::new(screen, form);
        let system_rows = f32::from(players.div_ceil(2));
        let is_tall_and_wide =
            form == Form::Upright && screen.width() >= 2.0 * SYSTEM_WIDTH - size::BUTTON;
        let (middle, columns) = if is_tall_and_wide {
            middle_above_systems(panes.board, system_rows)
        } else {
            middle_between_systems(least_table(panes.board, form, system_rows))
        };
        let (table, scale) =
            (middle.union(columns[0]).union(columns[1]), middle.width() / MIDDLE.x);
        Self { screen, form, panes, table, middle, columns, players, warp, planets, scale }
    }

    /// The column between the systems.
    pub fn middle(&self) -> Rect {
        self.middle
    }

    fn in_middle(&self, disc: Disc) -> Disc {
        Disc {
            center: self.middle().center_top() + disc.center.to_vec2() * self.scale,
            radius: disc.radius * self.scale,
        }
    }

    /// Seats go clockwise: up the left side and down the right.
    pub fn system(&self, seat: Seat) -> Rect {
        let (players, index) = (usize::from(self.players), seat.index());
        let on_left = players.div_ceil(2);
        let (column, rows, row) = if index < on_left {
            (self.columns[0], on_left, on_left - 1 - index)
        } else {
            (self.columns[1], players - on_left, index - on_left)
        };
        let center = column.lerp_inside(vec2(0.5, (row as f32 + 0.5) / rows as f32));
        let room = vec2(column.width(), column.height() / on_left as f32).min(LARGEST_SYSTEM);
        Rect::from_center_size(center, room).shrink2(vec2(size::GAP, size::TIGHT))
    }

    pub fn plaque(&self, seat: Seat) -> Rect {
        let system = self.system(seat);
        let height = if self.form.is_handheld() { size::FINGER } else { size::PLAQUE };
        Rect::from_min_size(system.min, vec2(system.width() - SKY_WIDTH, height))
    }

    pub fn sun(&self, seat: Seat) -> Disc {
        let plaque = self.plaque(seat);
        Disc {
            center: plaque.right_center() + vec2(SKY_WIDTH / 2.0 + size::LINE, -size::LINE),
            radius: SUN_RADIUS,
        }
    }

    /// The foot of a seat's pile of Lucre.
    pub fn treasury(&self, seat: Seat) -> Pos2 {
        self.sun(seat).center + vec2(0.0, size::TEXT_ROW)
    }

    /// Under the plaque is a lane for the cone, and under that the planets.
    fn space(&self, seat: Seat) -> Rect {
        let system = self.system(seat);
        system.with_min_y(self.plaque(seat).bottom()).with_max_y(system.bottom() - size::GAP)
    }

    /// The planets lie on an arc, as far as there is room for one.
    fn planet(&self, seat: Seat, number: usize) -> Disc {
        let space = self.space(seat);
        let radius =
            (space.height() * PLANET_SHARE).min(space.width() / (2 * PLANETS) as f32 - size::TIGHT);
        let across = (number as f32 + 0.5) / self.planets as f32;
        let slack = (space.height() - 2.0 * (radius + LARGEST_VESSEL + size::PADDING)).max(0.0);
        let rise = slack * (2.0 * across - 1.0).powi(2);
        Disc {
            center: pos2(space.lerp_inside(vec2(across, 0.0)).x, space.bottom() - radius - rise),
            radius,
        }
    }

    /// The cone and the shield, docked at a target.
    fn docked(&self, target: Zone) -> Option<[Disc; 2]> {
        let seat = target.system()?;
        let lane = self.space(seat).with_max_y(self.planet(seat, 0).rect().top());
        let radius = (lane.height() / 2.0 - size::TIGHT).min(LARGEST_VESSEL);
        let reach = VESSEL_SPREAD * radius;
        let x = lane.x_range().shrink(reach + radius).clamp(self.disc(target).center.x);
        Some([-reach, reach].map(|aside| Disc::at(x + aside, lane.center().y, radius)))
    }

    pub fn cone(&self, target: Option<Zone>) -> Disc {
        target
            .and_then(|target| self.docked(target))
            .map_or(self.in_middle(CONE_AT_REST), |[cone, _]| cone)
    }

    /// Where the defense's allies gather.
    pub fn shield(&self, target: Option<Zone>) -> Option<Disc> {
        self.docked(target?).map(|[_, shield]| shield)
    }

    /// Clockwise from straight up.
    pub fn fan_angle(&self, section: Seat) -> f32 {
        let gaps = f32::from(self.players) - 1.0;
        (section.index() as f32 - gaps / 2.0) * SECTION_SPREAD.min(FAN_SPREAD / gaps)
    }

    /// For the cone this is where it rests.
    pub fn disc(&self, zone: Zone) -> Disc {
        match zone {
            Zone::Planet(planet) => self.planet(planet.system(), planet.number()),
            Zone::Moon(moon) => {
                let reach = SKY_WIDTH / 2.0 - MOON_RADIUS - size::LINE;
                let aside = if moon.number() == 0 { -reach } else { reach };
                Disc {
                    center: self.sun(moon.system()).center + vec2(aside, 0.0),
                    radius: MOON_RADIUS,
                }
            }
            Zone::Fan(section) => {
                let (sine, cosine) = self.fan_angle(section).sin_cos();
                let outward = vec2(sine, -cosine) * SECTION_REACH * self.scale;
                Disc {
                    center: self.disc(Zone::Warp).center + outward,
                    radius: SECTION_RADIUS * self.scale,
                }
            }
            Zone::Cone => self.cone(None),
            Zone::Praw => self.in_middle(PRAW),
            _ if self.warp.has_praw() => self.in_middle(WARP_OVER_PRAW),
            _ if self.warp.has_fan() => self.in_middle(WARP_UNDER_FAN),
            _ => self.in_middle(LONE_WARP),
        }
    }

    pub fn destiny(&self) -> Rect {
        Rect::from_center_size(self.in_middle(DESTINY).center, size::CARD * self.scale)
    }

    pub fn discards(&self) -> Rect {
        Rect::from_center_size(self.in_middle(DISCARDS).center, size::CARD * self.scale)
    }

    /// The great Warp behind the menus.
    pub fn emblem(&self) -> Disc {
        let place = match self.form {
            Form::Desk | Form::Tablet => EMBLEM_AT,
            Form::Upright => UPRIGHT_EMBLEM_AT,
            Form::Sideways => SIDEWAYS_EMBLEM_AT,
        };
        let center = self.screen.lerp_inside(place);
        Disc { center, radius: EMBLEM_RADIUS.min(center.x).min(center.y) }
    }
}
