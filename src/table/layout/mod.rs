//! Where everything is, in points from the top left, before the camera moves.

mod panes;
mod stage;
mod systems;

use bevy::prelude::{App, DetectChangesMut, IntoScheduleConfigs, Res, ResMut, Resource, Update};
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};
use warpfall_rules::{Seat, Setup, Warp, Zone};

use super::spotlight::{Centre, Spotlight, move_spotlight};
use crate::base::{Canvas, Form, Pace, Stage};
use crate::play::Sight;
pub use panes::DockRoom;
use panes::Panes;
pub use stage::Duel;
use systems::Zigzag;

/// The stage, and a system's column, as they are on a desk.
const STAGE: Vec2 = vec2(464.0, 540.0);
const SYSTEM_WIDTH: f32 = 408.0;
/// With room to spare, the stage is this much taller.
const STAGE_STRETCH: Vec2 = vec2(1.0, 1.12);
/// On a handheld, a finger must be able to hit a planet and a section of the Fan.
const SMALLEST_SYSTEM: Vec2 = vec2(320.0, 140.0);
const SMALLEST_SCALE: f32 = 0.76;
const MOST_PLANETS: usize = 5;

const EMBLEM_RADIUS: f32 = 280.0;
/// Its centre, in parts of the screen.
const EMBLEM_AT: Vec2 = vec2(0.68, 0.5);
const UPRIGHT_EMBLEM_AT: Vec2 = vec2(0.5, 0.22);
const SIDEWAYS_EMBLEM_AT: Vec2 = vec2(0.24, 0.36);

pub fn plugin(app: &mut App) {
    let pieces =
        Pieces { players: Setup::default().players, warp: Warp::Classic, planets: MOST_PLANETS };
    let layout = Layout::new(app.world().resource(), pieces, Centre::Warp, 0.0);
    app.insert_resource(layout).init_resource::<DockRoom>().init_resource::<Upheaval>();
    app.add_systems(Update, lay_out.after(move_spotlight).before(Stage::Arrange));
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

/// What there is to lay out.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Pieces {
    players: u8,
    warp: Warp,
    /// In each system.
    planets: usize,
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Layout {
    pub screen: Rect,
    pub form: Form,
    pub panes: Panes,
    /// The whole table. On a phone it is several times its pane, and the camera travels.
    pub table: Rect,
    /// Between the systems: the Warp and the piles, or the duel.
    pub stage: Rect,
    pub centre: Centre,
    /// The size of the stage against that on a desk.
    pub scale: f32,
    /// The systems to the left and the right.
    columns: [Rect; 2],
    pieces: Pieces,
    zigzag: Zigzag,
}

/// In a frame in which this is set, everything jumps to its place.
#[derive(Resource, Default)]
pub(super) struct Upheaval {
    pub is_now: bool,
    viewer: Option<Seat>,
}

impl Upheaval {
    /// The seconds for which things settle in this frame.
    pub fn hurry(&self, seconds: f32) -> f32 {
        if self.is_now { Pace::AT_ONCE } else { seconds }
    }
}

fn lay_out(
    (canvas, spotlight, dock): (Res<Canvas>, Res<Spotlight>, Res<DockRoom>),
    sight: Option<Sight>,
    mut layout: ResMut<Layout>,
    mut upheaval: ResMut<Upheaval>,
) {
    let pieces = sight.as_ref().map(Sight::scene).map_or(layout.pieces, |scene| Pieces {
        players: scene.seats().len() as u8,
        warp: scene.warp(),
        planets: scene.house_rules().planets_of(Seat::Red).len(),
    });
    // The room that a private question took is private, and so is the way back from it.
    let viewer = sight.and_then(|sight| sight.viewer());
    let dock_height = if dock.viewer == viewer { dock.height } else { 0.0 };
    let next = Layout::new(&canvas, pieces, spotlight.centre, dock_height);
    *upheaval =
        Upheaval { is_now: upheaval.viewer != viewer || next.panes != layout.panes, viewer };
    layout.set_if_neq(next);
}

/// The stage and the two columns of systems.
type Parts = (Rect, [Rect; 2]);

fn stage_between_systems(board: Rect, form: Form) -> Parts {
    let scale = match form {
        Form::Desk => (board.size() / (STAGE + vec2(2.0 * SYSTEM_WIDTH, 0.0))).min_elem(),
        _ => {
            ((board.size() - vec2(2.0 * SYSTEM_WIDTH, 0.0)) / STAGE).min_elem().max(SMALLEST_SCALE)
        }
    };
    let size = (STAGE * STAGE_STRETCH * scale).min(board.size());
    let stage = Rect::from_center_size(board.center(), size);
    (stage, [board.with_max_x(stage.left()), board.with_min_x(stage.right())])
}

/// Nothing, unless the board has room for all of it.
fn stage_above_systems(board: Rect, rows: f32) -> Option<Parts> {
    let height = (board.height() - rows * SMALLEST_SYSTEM.y).min(STAGE.y);
    let stage =
        Rect::from_center_size(board.center_top() + vec2(0.0, height / 2.0), vec2(STAGE.x, height));
    let columns = board.with_min_y(stage.bottom()).split_left_right_at_fraction(0.5);
    let fits = board.width() >= 2.0 * SMALLEST_SYSTEM.x && height >= STAGE.y * SMALLEST_SCALE;
    fits.then_some((stage, columns.into()))
}

/// The camera shows one page at a time, and a page holds only whole systems, so nothing is cut off.
fn in_pages(board: Rect, rows: f32) -> Parts {
    let rows_on_a_page = (board.height() / SMALLEST_SYSTEM.y).floor().clamp(1.0, rows);
    let column = board.with_max_y(board.top() + board.height() * rows / rows_on_a_page);
    let page = vec2(board.width(), 0.0);
    let stage =
        Rect::from_center_size(board.center() + page, board.size().min(STAGE * STAGE_STRETCH));
    (stage, [column, column.translate(2.0 * page)])
}

impl Layout {
    fn new(canvas: &Canvas, pieces: Pieces, centre: Centre, dock_height: f32) -> Self {
        let (screen, form) = (canvas.rect(), canvas.form);
        let panes = Panes::new(screen, form, dock_height);
        let (board, rows) = (panes.board, f32::from(pieces.players.div_ceil(2)));
        let (stage, columns) = match form.is_cramped() {
            true => stage_above_systems(board, rows).unwrap_or_else(|| in_pages(board, rows)),
            false => stage_between_systems(board, form),
        };
        let table = board.union(columns[0]).union(columns[1]);
        let scale = (stage.size() / STAGE).min_elem();
        let zigzag = Zigzag::default();
        let bare =
            Self { screen, form, panes, table, stage, centre, scale, columns, pieces, zigzag };
        let space = bare.space_for_planets(Seat::Red).size();
        Self { zigzag: Zigzag::filling(space, pieces.planets), ..bare }
    }

    pub fn disc(&self, zone: Zone) -> Disc {
        match zone {
            Zone::Planet(planet) => self.planet(planet),
            Zone::Moon(moon) => self.moon(moon),
            Zone::Fan(section) => self.section(section),
            Zone::Cone => self.cone(),
            Zone::Praw => self.praw(),
            Zone::Warp | Zone::Void | Zone::Box => self.warp(),
        }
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
