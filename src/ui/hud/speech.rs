//! What a player says, in a bubble from its portrait: the large one in a duel, or else the one on its
//! plaque or in the strip of seats.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use warpfall_rules::{Event, Seat};

use super::plaques::place_of_plaque;
use super::ribbons::Ribbons;
use super::seat_strip::place_of_chip;
use super::stage::taunt;
use super::{Part, add_part};
use crate::base::theme::style::Style;
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Pace, Stage};
use crate::play::{Screen, Shown, Sight, exists_at_table};
use crate::table::{Layout, Viewport};
use crate::text;
use crate::ui::draw::{halo, wrap, write_caption};
use crate::ui::gui::{Gui, Surface};

const WIDEST: f32 = 250.0;
const TAIL: f32 = 9.0;
const WORDS: Style = style::SMALL_BOLD.color(color::INK).center();
/// The brow of an alien that faces right, in parts of its portrait.
const BROW: Vec2 = vec2(0.4, 0.2);
/// On a lower portrait a taunt would hide the face, and does not stay.
const LOWEST_WITH_A_TAUNT: f32 = 140.0;

pub fn plugin(app: &mut App) {
    exists_at_table::<Speech>(app);
    app.add_systems(Update, hear_speech.in_set(Stage::Animate).run_if(in_state(Screen::Table)));
    add_part(app, Part::Speech, draw_speech);
}

/// What each player has just said, and the seconds for which it stays up.
#[derive(Resource, Default)]
struct Speech([Option<(String, f32)>; Seat::ALL.len()]);

fn hear_speech(
    mut speech: ResMut<Speech>,
    mut shown: MessageReader<Shown>,
    sight: Sight,
    pace: Res<Pace>,
) {
    for Shown { event, comment, .. } in shown.read() {
        if let Event::Said { remark } = *event {
            speech.0[remark.seat] = Some((
                text::talk::words(remark, sight.scene().sides(), sight.names()),
                seconds::SPEECH,
            ));
        }
        if let Some((seat, words)) = comment {
            speech.0[*seat] = Some((words.clone(), seconds::SPEECH));
        }
    }
    for last_said in &mut speech.0 {
        *last_said = last_said
            .take()
            .map(|(words, left)| (words, left - pace.step))
            .filter(|&(_, left)| left > 0.0);
    }
}

/// Where a bubble's tail ends, and the room that the bubble must stay in.
struct Mouth {
    tip: Pos2,
    /// From there to the bubble.
    way: Vec2,
    room: Rect,
}

/// The seat's portrait in a duel, if that is in view.
fn large_portrait(seat: Seat, sight: &Sight, layout: &Layout, viewport: &Viewport) -> Option<Rect> {
    let scene = sight.scene();
    let side = scene.side_of(seat).filter(|&side| scene.main(side) == Some(seat))?;
    let rect = layout.close_up().map(|_| viewport.rect(layout.duel().aliens[side]))?;
    layout.panes.board.contains_rect(rect).then_some(rect)
}

/// Over its head, but under any ribbons.
fn on_stage(portrait: Rect, faces_left: bool, ribbons: &Ribbons) -> Mouth {
    let brow = portrait.lerp_inside([if faces_left { 1.0 - BROW.x } else { BROW.x }, BROW.y]);
    let room =
        portrait.with_min_y(portrait.top() + ribbons.height_on_stage).shrink(size::HEAVY_LINE);
    Mouth { tip: brow, way: Vec2::UP, room }
}

fn off_stage(seat: Seat, sight: &Sight, layout: &Layout, viewport: &Viewport) -> Option<Mouth> {
    let on_plaque = place_of_plaque(seat, layout, viewport)
        .map(|it| it.left_bottom() + vec2(it.height() / 2.0, 0.0));
    let on_chip = layout
        .form
        .is_cramped()
        .then(|| place_of_chip(seat.index(), sight, layout).center_bottom());
    Some(Mouth {
        way: Vec2::DOWN,
        tip: on_plaque.or(on_chip)? - size::ONLY_DOWN * size::TIGHT,
        room: layout.screen.shrink(size::TIGHT),
    })
}

fn draw_speech(
    mut surface: Surface,
    sight: Sight,
    speech: Res<Speech>,
    (layout, viewport, ribbons): (Res<Layout>, Res<Viewport>, Res<Ribbons>),
) {
    let scene = sight.scene();
    surface.show("speech", |gui| {
        let mut bubbles = Vec::new();
        for seat in scene.seats() {
            let portrait = large_portrait(seat, &sight, &layout, &viewport);
            let has_room = portrait.is_some_and(|rect| rect.height() >= LOWEST_WITH_A_TAUNT);
            let standing = taunt(seat, scene).filter(|_| has_room);
            let standing = standing
                .map(|remark| (text::talk::words(remark, scene.sides(), sight.names()), 0.0));
            let mouth = match portrait {
                Some(rect) => Some(on_stage(rect, seat != scene.offense(), &ribbons)),
                None => off_stage(seat, &sight, &layout, &viewport),
            };
            bubbles.extend(
                speech.0[seat].clone().or(standing).zip(mouth).map(|bubble| (seat, bubble)),
            );
        }
        // The latest lies on top.
        bubbles.sort_by(|(_, ((_, one), _)), (_, ((_, other), _))| one.total_cmp(other));
        for (seat, ((words, _), mouth)) in bubbles {
            bubble(gui, &mouth, &words, seat);
        }
    });
}

fn bubble(gui: &mut Gui, &Mouth { tip, way, room }: &Mouth, words: &str, seat: Seat) {
    let margins = vec2(size::GAP, size::TIGHT);
    let needed = wrap(gui, words, WORDS, room.width().min(WIDEST) - 2.0 * margins.x).size();
    let size = needed + 2.0 * margins + size::ONLY_ACROSS;
    // Not `clamp`, which panics if the bubble is larger than its room.
    let centers = room.shrink2(size / 2.0);
    let center = (tip + way * (TAIL + size.y / 2.0)).min(centers.max).max(centers.min);
    let rect = Rect::from_center_size(center, size);
    let fill = color::mix(color::TEXT, color::of_seat(seat), color::FAINT);
    halo(gui, rect, color::SHADOW);
    gui.painter().rect_filled(rect, size::PADDING, fill);
    let edge = rect.center() - way * size.y / 2.0;
    let root = pos2(tip.x.min(rect.right() - size::MARGIN).max(rect.left() + size::MARGIN), edge.y)
        + way * size::LINE;
    let tip = root - way * (TAIL + size::LINE);
    let tail = vec![tip, root + vec2(size::SMALL_ICON, 0.0), root - vec2(size::SMALL_ICON, 0.0)];
    gui.painter().add(Shape::convex_polygon(tail, fill, Stroke::NONE));
    write_caption(gui, rect.shrink2(margins), words, WORDS);
}
