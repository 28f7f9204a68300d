//! Short messages at the top of the screen.

use bevy::prelude::{App, IntoScheduleConfigs, Local, MessageReader, Real, Res, Time};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Rect, Vec2, pos2};

use super::Layer;
use super::draw::{floating, wrap};
use super::gui::Surface;
use crate::base::Notice;
use crate::base::theme::{color, seconds, size, style};
use crate::play::Sight;
use crate::text::{self, Names};

const WIDTH: f32 = 640.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_notices.in_set(Layer::Notices));
}

struct Posted {
    text: String,
    color: Color32,
    seconds_left: f32,
    is_chat: bool,
}

/// Its colour, and the real seconds for which it stays up.
fn manner(notice: &Notice) -> (Color32, f32) {
    use Notice::*;
    match notice {
        Chat(line) => (color::of_seat(line.seat), seconds::CHAT),
        Saved
        | Copied
        | Exported
        | PresetSaved(_)
        | NoFileChosen
        | ImportedEverything(_)
        | TakenOver
        | SeatLost => (color::GLOW, seconds::NOTICE),
        _ => (color::DANGER, seconds::WARNING),
    }
}

fn draw_notices(
    mut surface: Surface,
    mut notices: MessageReader<Notice>,
    sight: Option<Sight>,
    time: Res<Time<Real>>,
    mut board: Local<Vec<Posted>>,
) {
    board.retain_mut(|posted| {
        posted.seconds_left -= time.delta_secs();
        posted.seconds_left > 0.0
    });
    // That one is put as a question, in a dialog.
    for notice in notices.read().filter(|notice| !matches!(notice, Notice::OpenElsewhere(_))) {
        let text = text::trouble::notice(notice, sight.as_ref().map_or(Names(&[]), Sight::names));
        let ((color, seconds_left), is_chat) = (manner(notice), matches!(notice, Notice::Chat(_)));
        // One line of chat at a time, so that nobody can cover another's screen with it.
        board.retain(|posted| posted.text != text && !(is_chat && posted.is_chat));
        board.push(Posted { text, color, seconds_left, is_chat });
    }
    surface.show("notices", |gui| {
        let mut top = size::GAP;
        for posted in board.iter() {
            gui.announce(&posted.text, &posted.text);
            let width = WIDTH.min(gui.look.screen.width() - 2.0 * size::MARGIN);
            let galley = wrap(gui, &posted.text, style::BODY, width);
            let corner =
                pos2(gui.look.screen.center().x - galley.size().x / 2.0, top + size::PADDING);
            let rect =
                Rect::from_min_size(corner, galley.size()).expand2(Vec2::splat(size::PADDING));
            floating(gui, rect, color::INK, posted.color);
            gui.painter().galley(corner, galley, color::TEXT);
            top = rect.bottom() + size::GAP;
        }
    });
}
