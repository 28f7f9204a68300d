//! Each player's plaque: alien, part in the challenge, bases, hand and Lucre.

use bevy::prelude::{App, MessageWriter, Res};
use bevy_egui::egui::{Color32, Rect, vec2};
use warpfall_host::{Scene, Wish};
use warpfall_rules::{Action, Expansion, Pile, Seat};

use super::answering::Answering;
use super::{Part, add_part};
use crate::base::theme::color::{self, mix};
use crate::base::theme::{size, style};
use crate::play::{Intent, Sight};
use crate::table::{Layout, Viewport};
use crate::text::{self, Note};
use crate::ui::dialogs::{Dialog, Navigate};
use crate::ui::draw::{
    Icon, Pose, aliens_of, fits_in, halo, icon, label, label_rest, outline, plate, ship, shortened,
    width_of, write,
};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, spot};

const PIP_STEP: f32 = 13.0;
const BOLT_WIDTH: f32 = 28.0;
const FIGURE_WIDTH: f32 = 18.0;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Plaques, draw_plaques);
}

/// A plaque keeps its size as the camera moves, and is drawn whole or not at all.
pub fn place_of_plaque(seat: Seat, layout: &Layout, viewport: &Viewport) -> Option<Rect> {
    let (home, board) = (layout.plaque(seat), layout.panes.board);
    let center = viewport.point(home.center());
    let room = board.shrink2(home.size() / 2.0 + vec2(size::GAP, size::TIGHT));
    let may_slip = if layout.form.is_cramped() { room.expand(size::PADDING) } else { board };
    may_slip.contains(center).then(|| Rect::from_center_size(room.clamp(center), home.size()))
}

fn draw_plaques(
    mut surface: Surface,
    sight: Sight,
    (layout, viewport): (Res<Layout>, Res<Viewport>),
    mut answering: Answering,
    mut navigate: MessageWriter<Navigate>,
) {
    let prompt = sight.prompt();
    surface.show("plaques", |gui| {
        for seat in sight.scene().seats() {
            let Some(mut rect) = place_of_plaque(seat, &layout, &viewport) else { continue };
            if sight.people().len() > 1 && sight.people().contains(seat) {
                let bolt = rect.with_min_x(rect.right() - gui.target(BOLT_WIDTH));
                rect.max.x = bolt.left() - size::LINE;
                answering.intents.write_batch(break_in_button(gui, bolt, seat, &sight));
            }
            plaque(gui, rect, seat, &sight);
            let touch = spot(gui, Spot::new(format!("Seat {seat}"), rect, Role::Label));
            let action = Some(Action::Seat(seat)).filter(|action| {
                prompt.as_ref().is_some_and(|prompt| prompt.actions.contains(action))
            });
            if action.is_some() || touch.is_hot {
                outline(gui, rect, size::LINE, gui.look.glow(touch.is_hot));
            }
            match action {
                Some(action) => answering.give_unless_private(touch, action, &sight),
                None => {
                    _ = navigate
                        .write_batch(touch.is_chosen.then_some(Navigate::Open(Dialog::Seat(seat))))
                }
            }
            if let Some(note) =
                touch.is_hot.then(|| text::about_aliens(seat, sight.scene())).flatten()
            {
                gui.tooltip.show(rect, note);
            }
        }
    });
}

fn break_in_button(gui: &mut Gui, rect: Rect, seat: Seat, sight: &Sight) -> Option<Intent> {
    let about =
        if sight.keeps_secrets() { text::hud::BREAK_IN_SHARED } else { text::hud::BREAK_IN };
    let button = Button::iconic(format!("Break in {seat}"), Icon::Bolt)
        .note(Note::new(format!("{} breaks in", sight.names().of(seat)), about));
    let button = button.tint(color::of_seat(seat)).on(sight.wish(seat) == Some(Wish::Anything));
    button.put(gui, rect).is_chosen.then_some(Intent::Wish(seat, Wish::Anything))
}

fn plaque(gui: &mut Gui, rect: Rect, seat: Seat, sight: &Sight) {
    let (scene, tint) = (sight.scene(), color::of_seat(seat));
    let is_main = scene.challenge_number().is_some() && scene.mains().contains(seat);
    if sight.waiting_for() == Some(seat) || sight.awaited().contains(seat) {
        halo(gui, rect, tint.gamma_multiply(color::HALF + color::SOFT * gui.look.pulse()));
    }
    let (fill, edge) = if is_main { (color::SOFT, 1.0) } else { (color::TRACE, color::SOFT) };
    plate(gui, rect, mix(color::PANEL, tint, fill), mix(color::EDGE, tint, edge));
    let inner = rect.shrink(size::HEAVY_LINE);
    let (picture, words) = inner.split_left_right_at_x(inner.left() + inner.height());
    aliens_of(gui, picture, seat, scene, Pose::of(seat, sight));
    let (upper, lower) =
        words.with_min_x(words.left() + size::TIGHT).split_top_bottom_at_fraction(0.5);
    gui.within(upper, LEFTWARD(), |gui| name_row(gui, seat, sight));
    gui.within(lower, LEFTWARD(), |gui| figures_row(gui, seat, scene));
}

fn name_row(gui: &mut Gui, seat: Seat, sight: &Sight) {
    // A handheld has these in its strip or its track, and no room for them here.
    let shown_bases =
        if gui.is_handheld() { 0 } else { sight.scene().house_rules().bases_to_win() };
    let pips = gui.take(PIP_STEP * shown_bases as f32);
    for base in 0..shown_bases {
        let fill = if base < sight.scene().foreign_bases(seat) { color::GOLD } else { color::INK };
        gui.painter().circle(
            pips.left_center() + vec2(PIP_STEP * (base as f32 + 0.5), 0.0),
            size::BAND,
            fill,
            (size::HAIRLINE, color::MUTED),
        );
    }
    gui.fill(RIGHTWARD(), |gui| {
        let sign = gui.take(size::PADDING);
        ship(gui, seat, sign.center(), size::SMALL_ICON);
        let is_only_person = sight.people().contains(seat) && sight.people().len() == 1;
        let absence = sight.lobby().and_then(|lobby| text::friends::absence(lobby, seat));
        let mark = absence.or(is_only_person.then_some("you")).map(|mark| format!(" ({mark})"));
        let name = sight.names().of(seat) + &mark.unwrap_or_default();
        let name = shortened(gui, &name, style::BOLD, gui.rest().width());
        let taken = label_rest(gui, &name, style::BOLD.color(color::of_seat(seat)));
        let (role, room) = (
            text::hud::role(sight.scene(), seat),
            gui.rest().with_min_x(taken.right() + size::TIGHT),
        );
        if width_of(gui, role, style::TINY) < room.width() {
            write(gui, room, role, style::SMALL.color(color::TEXT));
        }
    });
}

fn figures_row(gui: &mut Gui, seat: Seat, scene: &Scene) {
    let (homes, cards) =
        (scene.home_bases(seat), scene.size(Pile::Hand(seat)) + scene.size(Pile::Hoard(seat)));
    let lucre = scene
        .has(Expansion::Lucre)
        .then(|| (Icon::Coin, usize::from(scene.lucre(seat)), color::GOLD));
    let figures = [
        (Icon::Cards, cards, color::MUTED),
        (
            Icon::Home,
            homes,
            if homes < scene.house_rules().bases_for_power() {
                color::DANGER
            } else {
                color::MUTED
            },
        ),
    ];
    gui.ui.spacing_mut().item_spacing.x = size::LINE;
    for (sign, number, tint) in figures.into_iter().chain(lucre) {
        label(gui, FIGURE_WIDTH, &number.to_string(), style::SMALL_BOLD);
        let room = gui.take(size::PADDING);
        icon(gui, sign, room.center(), size::SMALL_ICON, tint);
    }
    // The picture says it too.
    let (words, tint) = powers_in_brief(seat, scene);
    if fits_in(gui, &words, style::SMALL, gui.rest().expand2(size::ONLY_DOWN)) {
        label_rest(gui, &words, style::SMALL.color(tint));
    }
}

fn powers_in_brief(seat: Seat, scene: &Scene) -> (String, Color32) {
    let (own, working) = (scene.aliens(seat), scene.powers(seat));
    if let Some(borrowed) = text::aliens(working - own) {
        return (format!("+ {borrowed}"), color::GOLD);
    }
    let Some(mut words) = text::aliens(own) else {
        let face_down =
            text::aliens(text::known_aliens(seat, scene)).map(|aliens| format!("({aliens})"));
        let unknown = (scene.face_down_count(seat) > 0).then(|| "Face down".into());
        return (face_down.or(unknown).unwrap_or_default(), color::MUTED);
    };
    let kept = scene.lasting(seat).filter(|&(power, _)| own.contains(power));
    words.extend(kept.filter_map(|(power, kept)| text::lasting::in_brief(power, kept)));
    (words, if (own - working).is_empty() { color::TEXT } else { color::DANGER })
}
