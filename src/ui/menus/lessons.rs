//! The list of lessons.

use bevy::prelude::{App, MessageWriter, Res};

use crate::base::Settings;
use crate::base::store::Slot;
use crate::base::theme::{color, size, style};
use crate::play::{Go, Shelf, ShelfIntent};
use crate::text::TEXT;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{Icon, emblem, icon, label, label_rest};
use crate::ui::gui::{LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, back_button, dialog_with_footer};

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Lessons, draw_lessons);
}

fn draw_lessons(
    mut surface: Surface,
    (settings, shelf): (Res<Settings>, Res<Shelf>),
    mut go: MessageWriter<Go>,
    mut shelf_intents: MessageWriter<ShelfIntent>,
    mut navigate: MessageWriter<Navigate>,
) {
    let is_finished = |title| settings.finished_lessons.contains(title);
    let next = TEXT.lessons.iter().map(|lesson| &lesson.title).find(|&title| !is_finished(title));
    surface.show("lessons", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Learn to play", size::MEDIUM_DIALOG, |gui| {
            for (row, lesson) in gui.share_out(TEXT.lessons.len()).into_iter().zip(&TEXT.lessons) {
                let picture = row.with_max_x(row.left() + size::BUTTON);
                emblem(gui, picture.shrink(size::GAP), &lesson.picture);
                gui.within(
                    row.with_min_x(picture.right()).shrink2(size::ONLY_DOWN * size::MARGIN),
                    RIGHTWARD(),
                    |gui| {
                        if Button::new(&lesson.title)
                            .main_if(next == Some(&lesson.title))
                            .show(gui, size::WIDE_BUTTON)
                        {
                            go.write(Go::Lesson(lesson));
                        }
                        gui.ui.add_space(size::GAP);
                        gui.fill(LEFTWARD(), |gui| {
                            if shelf.unfinished_lesson.as_ref() == Some(&lesson.title)
                                && Button::new("Go on").show(gui, size::NARROW_BUTTON)
                            {
                                shelf_intents.write(ShelfIntent::Open(Slot::Lesson));
                            }
                            if is_finished(&lesson.title) {
                                label(
                                    gui,
                                    size::NARROW_BUTTON,
                                    "Finished",
                                    style::BOLD.color(color::GLOW),
                                );
                                let tick = gui.take(size::MARGIN);
                                icon(gui, Icon::Tick, tick.center(), size::ICON, color::GLOW);
                            }
                            label_rest(gui, &lesson.blurb, style::BODY);
                        });
                    },
                );
            }
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}
