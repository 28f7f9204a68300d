//! On a cramped screen: every seat's standing at a glance, and a way to its system.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res};
use bevy_egui::egui::{Rect, Vec2};
use warpfall_rules::{Pile, Seat, Zone};

use super::{Part, add_part};
use crate::base::Form;
use crate::base::theme::color::{self, mix};
use crate::base::theme::{size, style};
use crate::play::Sight;
use crate::table::{CameraMove, Layout, Subject};
use crate::ui::draw::{
    Icon, Pose, aliens_of, icon, label, label_rest, outline, plate, ship, write,
};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{Gui, RIGHTWARD, Surface};
use crate::ui::widgets::spot;

pub fn plugin(app: &mut App) {
    let is_cramped = |layout: Res<Layout>| layout.form.is_cramped();
    add_part(app, Part::TopBar, draw_seat_strip.run_if(is_cramped));
}

/// The seats' come first, and then the stage's.
pub fn place_of_chip(place: usize, sight: &Sight, layout: &Layout) -> Rect {
    let (strip, chips) = (layout.panes.standings, sight.scene().seats().len() + 1);
    let along = if layout.form == Form::Upright { size::ONLY_ACROSS } else { size::ONLY_DOWN };
    let step = (strip.size() + Vec2::splat(size::LINE)) * along / chips as f32;
    let size = strip.size() * along.yx() + step - size::LINE * along;
    Rect::from_min_size(strip.min + step * place as f32, size)
}

fn draw_seat_strip(
    mut surface: Surface,
    sight: Sight,
    layout: Res<Layout>,
    mut moves: MessageWriter<CameraMove>,
) {
    let seats = sight.scene().seats();
    let subjects = seats.iter().map(Subject::System).chain([Subject::Stage]);
    let with_answers = Subject::with_answers(&sight);
    surface.show("seat strip", |gui| {
        for (place, subject) in subjects.enumerate() {
            let cell = place_of_chip(place, &sight, &layout);
            let name = match subject {
                Subject::System(seat) => seat_chip(gui, cell, seat, &sight),
                Subject::Stage => warp_chip(gui, cell, &sight),
            };
            let touch = spot(gui, Spot::new(format!("Look at {name}"), cell, Role::Plain));
            if with_answers.contains(&subject) {
                outline(gui, cell.shrink(size::LINE), size::LINE, gui.look.glow(false));
            }
            moves.write_batch(touch.is_chosen.then_some(CameraMove::LookAt(subject)));
        }
    });
}

/// Returns its name.
fn seat_chip(gui: &mut Gui, cell: Rect, seat: Seat, sight: &Sight) -> &'static str {
    let (scene, tint) = (sight.scene(), color::of_seat(seat));
    let (bases, is_main) = (
        scene.foreign_bases(seat),
        scene.challenge_number().is_some() && scene.mains().contains(seat),
    );
    let edge = if scene.bases_missing(seat) <= 1 {
        color::DANGER
    } else {
        mix(color::EDGE, tint, color::HALF)
    };
    plate(
        gui,
        cell,
        mix(color::PANEL, tint, if is_main { color::SOFT } else { color::TRACE }),
        edge,
    );
    let room = cell.shrink(size::HEAVY_LINE);
    let (picture, figures) = if room.height() > room.width() {
        room.split_top_bottom_at_y(room.bottom() - size::SMALL_CONTROL)
    } else {
        room.split_left_right_at_x(room.right() - size::CONTROL)
    };
    if picture.size().min_elem() >= size::TOKEN {
        let side = picture.width().min(picture.height());
        let picture = Rect::from_center_size(picture.center(), Vec2::splat(side));
        aliens_of(gui, picture, seat, scene, Pose::of(seat, sight));
    }
    let figures =
        Rect::from_center_size(figures.center(), figures.size().min(Vec2::splat(size::CONTROL)));
    let (upper, lower) = figures.split_top_bottom_at_fraction(0.5);
    gui.within(upper, RIGHTWARD(), |gui| {
        gui.ui.spacing_mut().item_spacing.x = 0.0;
        let sign = gui.take(size::TAG);
        ship(gui, seat, sign.center(), size::SMALL_ICON);
        let standing = if scene.has_a_secret_goal() {
            format!("{bases}/?")
        } else {
            format!("{bases}/{}", scene.house_rules().bases_to_win())
        };
        label_rest(gui, &standing, style::SMALL_BOLD.color(color::GOLD).center());
    });
    gui.within(lower, RIGHTWARD(), |gui| {
        gui.ui.spacing_mut().item_spacing.x = 0.0;
        let sign = gui.take(size::TAG);
        icon(gui, Icon::Cards, sign.center(), size::SMALL_ICON, color::MUTED);
        let cards = scene.size(Pile::Hand(seat)) + scene.size(Pile::Hoard(seat));
        label(gui, size::TOKEN, &cards.to_string(), style::SMALL.center());
    });
    seat.name()
}

fn warp_chip(gui: &mut Gui, cell: Rect, sight: &Sight) -> &'static str {
    let scene = sight.scene();
    plate(gui, cell, mix(color::PANEL, color::WARP, color::TRACE), color::EDGE);
    let mass = scene.critical_mass().map(|mass| format!("/{mass}")).unwrap_or_default();
    let words = format!("Warp\n{}{mass}", scene.total(Zone::Warp));
    write(gui, cell, &words, style::SMALL_BOLD.color(color::WARP).center());
    "the Warp"
}
