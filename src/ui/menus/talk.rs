//! Making a remark, or answering one. At a table on a server, typed chat too. During a game it takes
//! the place of the hand and the question, and leaves the board in view.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_rules::{Remark, Stance};

use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::play::{Intent, Sight, Visit};
use crate::table::Layout;
use crate::text::talk;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{Icon, paragraph, plate, write};
use crate::ui::friends::{chat_field, chat_lines};
use crate::ui::gui::{DOWNWARD, Gui, Surface};
use crate::ui::widgets::{Button, Scroll, back_button, dialog_with_footer};

const CHAT_DIALOG: Vec2 = vec2(620.0, 640.0);
const CELL: Vec2 = vec2(170.0, size::FINGER);
const WIDEST_CELL: f32 = 240.0;
/// The remarks' part of a wide dock that has chat too.
const REMARKS_SHARE: f32 = 0.55;

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Talk, draw_talk);
}

fn draw_talk(
    mut surface: Surface,
    (sight, visit, layout): (Option<Sight>, Option<Res<Visit>>, Res<Layout>),
    mut intents: MessageWriter<Intent>,
    mut navigate: MessageWriter<Navigate>,
    mut typed: Local<String>,
) {
    let speaking = sight.filter(|sight| visit.is_none() || sight.lobby().is_some());
    let mut talk = Talk { visit: visit.as_deref(), typed: &mut typed, intents: Vec::new() };
    let goes_back = surface.show("talk", |gui| match &speaking {
        Some(sight) => talk.in_the_dock(gui, layout.panes.bars[1], sight),
        None => talk.in_a_dialog(gui),
    });
    let has_spoken = talk.intents.iter().any(|intent| matches!(intent, Intent::Say(_)));
    navigate.write_batch((goes_back || has_spoken).then_some(Navigate::Close));
    intents.write_batch(talk.intents);
}

struct Talk<'a> {
    visit: Option<&'a Visit>,
    typed: &'a mut String,
    intents: Vec<Intent>,
}

impl Talk<'_> {
    /// Returns whether Back was chosen.
    fn in_a_dialog(&mut self, gui: &mut Gui) -> bool {
        let (footer, ()) = dialog_with_footer(gui, "Talk", CHAT_DIALOG, |gui| self.chat(gui));
        back_button(gui, footer)
    }

    /// Returns whether Back was chosen.
    fn in_the_dock(&mut self, gui: &mut Gui, dock: Rect, sight: &Sight) -> bool {
        gui.focus.barrier();
        gui.focus.cover("Talk tray", dock);
        gui.announce("Talk", "Talk");
        gui.painter().rect_filled(dock, 0.0, color::INK);
        plate(gui, dock.shrink(size::LINE), color::PANEL, color::EDGE);
        let room = dock.shrink(size::GAP);
        let back = Rect::from_min_max(room.max - vec2(size::NARROW_BUTTON, size::FINGER), room.max);
        if gui.look.form.is_cramped() {
            let beside = room.with_min_y(back.top()).with_max_x(back.left() - size::GAP);
            gui.within(beside, DOWNWARD(), |gui| self.field(gui));
            gui.within(room.with_max_y(back.top() - size::TIGHT), DOWNWARD(), |gui| {
                Scroll::new("Remarks").show(gui, |gui| {
                    self.remarks(gui, sight);
                    self.visit.into_iter().for_each(|visit| chat_lines(gui, visit));
                })
            });
        } else {
            let share = self.visit.map_or(1.0, |_| REMARKS_SHARE);
            let (left, right) =
                room.with_max_x(back.left() - size::GAP).split_left_right_at_fraction(share);
            gui.within(left, DOWNWARD(), |gui| {
                Scroll::new("Remarks").show(gui, |gui| self.remarks(gui, sight))
            });
            if self.visit.is_some() {
                gui.within(right.with_min_x(right.left() + size::GAP), DOWNWARD(), |gui| {
                    self.chat(gui)
                });
            }
        }
        Button::new("Back").shortcut(Control::Back).shortcut(Control::Menu).put(gui, back).is_chosen
    }

    fn field(&mut self, gui: &mut Gui) {
        let line = self.visit.and_then(|visit| chat_field(gui, visit.lobby()?, self.typed));
        self.intents.extend(line.map(Intent::Request));
    }

    fn chat(&mut self, gui: &mut Gui) {
        self.field(gui);
        Scroll::new("Chat")
            .show(gui, |gui| self.visit.into_iter().for_each(|visit| chat_lines(gui, visit)));
    }

    /// All that can be said now.
    fn remarks(&mut self, gui: &mut Gui, sight: &Sight) {
        let sayable = sight.sayable();
        if sayable.is_empty() && sight.is_apart() {
            return;
        }
        // One speaker's requests, or its two answers to one request.
        let occasion =
            |remark: &Remark| (remark.seat, remark.to.map(|asker| (asker, remark.topic)));
        let groups = sayable.chunk_by(|one, other| occasion(one) == occasion(other));
        self.intents
            .extend(groups.filter_map(|remarks| group(gui, remarks, sight)).map(Intent::Say));
        paragraph(
            gui,
            if sayable.is_empty() { talk::NOTHING_TO_SAY } else { talk::NOT_BINDING },
            style::SMALL,
        );
    }
}

/// Returns the remark that was chosen.
fn group(gui: &mut Gui, remarks: &[Remark], sight: &Sight) -> Option<Remark> {
    let (scene, names, first) = (sight.scene(), sight.names(), remarks.first()?);
    let is_request = |said: &&Remark| {
        (Some(said.seat), said.topic, said.stance) == (first.to, first.topic, Stance::Ask)
    };
    let (heading, speaker) = match scene.remarks().iter().find(is_request) {
        Some(&request) => (talk::quoted(request, scene.sides(), names), request.seat),
        None => (format!("{} says", names.of(first.seat)), first.seat),
    };
    let style = style::BOLD.color(color::of_seat(speaker));
    let fits_in_a_row = CELL.x * (remarks.len() + 1) as f32 <= gui.rest().width();
    let cells = if gui.look.form.is_cramped() || !fits_in_a_row {
        paragraph(gui, &heading, style);
        gui.tiles(remarks.len(), CELL)
    } else {
        let mut row = gui.take(CELL.y);
        row.set_width(row.width().min(WIDEST_CELL * (remarks.len() + 1) as f32));
        let mut cells = gui.grid(row, remarks.len() + 1, 1);
        write(gui, cells.remove(0), &heading, style);
        cells
    };
    let chosen = |(cell, &remark): (_, &Remark)| {
        let Remark { seat, stance, topic, to, .. } = remark;
        let name = format!("{seat} {stance} {topic}")
            + &to.map(|asker| format!(" {asker}")).unwrap_or_default();
        let button = Button::new(talk::words(remark, scene.sides(), names))
            .named(name)
            .explained(&talk::meaning(remark));
        button
            .icon(Icon::Ship(seat))
            .tint(color::of_seat(seat))
            .main_if(true)
            .put(gui, cell)
            .is_chosen
            .then_some(remark)
    };
    cells.into_iter().zip(remarks).filter_map(chosen).last()
}
