//! The list of lessons.

use bevy::prelude::{App, MessageWriter, Res};
use bevy_egui::egui::{Align2, Rect, Vec2, vec2};
use warpfall_host::Lesson;

use crate::base::Progress;
use crate::base::store::Slot;
use crate::base::theme::{color, size, style};
use crate::play::{Go, Shelf, ShelfIntent};
use crate::text::TEXT;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{emblem, plate, write};
use crate::ui::gui::{Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, Scroll, back_button, dialog_with_footer};

const MARK: Vec2 = vec2(70.0, size::TEXT_ROW);
const ROW: Vec2 = vec2(700.0, 68.0);
const HANDHELD_ROW: Vec2 = vec2(320.0, 96.0);

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Lessons, draw_lessons);
}

fn draw_lessons(
    mut surface: Surface,
    (progress, shelf): (Res<Progress>, Res<Shelf>),
    mut go: MessageWriter<Go>,
    mut shelf_intents: MessageWriter<ShelfIntent>,
    mut navigate: MessageWriter<Navigate>,
) {
    let is_finished = |title| progress.finished_lessons.contains(title);
    let next = TEXT.lessons.iter().map(|lesson| &lesson.title).find(|&title| !is_finished(title));
    surface.show("lessons", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Learn to play", size::LARGE_DIALOG, |gui| {
            Scroll::new("Lessons").show(gui, |gui| {
                let row = if gui.is_handheld() { HANDHELD_ROW } else { ROW };
                let rows = gui.tiles(TEXT.lessons.len(), row);
                for (row, lesson) in rows.into_iter().zip(&TEXT.lessons) {
                    let [mark, start, way_on, blurb] = picture_and_rooms(gui, row, lesson);
                    let button = Button::new(&lesson.title).main_if(next == Some(&lesson.title));
                    go.write_batch(button.put(gui, start).is_chosen.then_some(Go::Lesson(lesson)));
                    write(gui, blurb, &lesson.blurb, style::BODY);
                    if shelf.unfinished_lesson.as_ref() == Some(&lesson.title) {
                        let goes_on = Button::new("Go on").put(gui, way_on).is_chosen;
                        shelf_intents
                            .write_batch(goes_on.then_some(ShelfIntent::Open(Slot::Lesson)));
                    }
                    if is_finished(&lesson.title) {
                        plate(gui, mark, color::INK, color::GLOW);
                        write(gui, mark, "Finished", style::SMALL_BOLD.color(color::GLOW).center());
                    }
                }
            });
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

/// Draws a lesson's picture. Returns the rooms for its mark, its two buttons and its blurb.
fn picture_and_rooms(gui: &mut Gui, row: Rect, lesson: &Lesson) -> [Rect; 4] {
    let width = if gui.is_handheld() { size::PORTRAIT } else { size::BUTTON };
    let (picture, rest) = row.split_left_right_at_x(row.left() + width);
    emblem(gui, picture.shrink(size::TIGHT), &lesson.picture);
    let mark = Align2::CENTER_BOTTOM.align_size_within_rect(MARK, picture.shrink(size::TIGHT));
    if gui.is_handheld() {
        let (top, blurb) = rest.split_top_bottom_at_y(rest.top() + size::FINGER);
        return gui.within(top, LEFTWARD(), |gui| {
            let way_on = gui.take(size::PORTRAIT);
            [mark, gui.rest(), way_on, blurb]
        });
    }
    gui.within(rest.shrink2(size::ONLY_DOWN * size::GAP), RIGHTWARD(), |gui| {
        let start = gui.take(size::WIDE_BUTTON);
        gui.ui.add_space(size::GAP);
        gui.fill(LEFTWARD(), |gui| [mark, start, gui.take(size::NARROW_BUTTON), gui.rest()])
    })
}
