//! The small buttons that are always there.

use bevy::prelude::{App, MessageWriter, Res};

use super::{Part, add_part, top_bar};
use crate::base::input::Control;
use crate::base::theme::size;
use crate::play::{Intent, Sight, Wish};
use crate::table::Layout;
use crate::text::hud;
use crate::ui::dialogs::{Dialog, Navigate};
use crate::ui::draw::Icon;
use crate::ui::gui::{RIGHTWARD, Surface};
use crate::ui::widgets::Button;

pub fn plugin(app: &mut App) {
    add_part(app, Part::TopBar, draw_tools);
}

enum Tool {
    Ask(Intent),
    Open(Dialog),
}

fn tools(sight: &Sight) -> [(Button, Tool); 6] {
    let tool = |name: &str, icon, control| Button::iconic(name, icon).shortcut(control);
    let people = sight.people();
    let break_in = match people.first() {
        Some(seat) if people.len() == 1 => Tool::Ask(Intent::Wish(seat, Wish::Anything)),
        _ => Tool::Open(Dialog::BreakIn),
    };
    let is_breaking_in = people.iter().any(|seat| sight.wish(seat) == Some(Wish::Anything));
    let about_break_in = if sight.keeps_secrets() { hud::BREAK_IN_SHARED } else { hud::BREAK_IN };
    let can_hint = sight.prompt().is_some() && sight.viewer().is_some();

    [
        (
            tool("Undo", Icon::Undo, Control::Back)
                .in_series("undo")
                .barred((!sight.can_undo()).then_some(hud::CANNOT_UNDO)),
            Tool::Ask(Intent::Undo),
        ),
        (
            tool("Hint", Icon::Hint, Control::Hint).barred((!can_hint).then_some(hud::CANNOT_HINT)),
            Tool::Ask(Intent::Hint),
        ),
        (
            tool("Skip", Icon::Skip, Control::Skip)
                .in_series("skip")
                .barred(sight.has_caught_up().then_some(hud::CANNOT_SKIP)),
            Tool::Ask(Intent::Skip),
        ),
        (
            tool("Break in", Icon::Bolt, Control::BreakIn)
                .on(is_breaking_in)
                .explained(about_break_in)
                .barred(people.is_empty().then_some(hud::NOBODY_PLAYS)),
            break_in,
        ),
        (tool("Manual", Icon::Book, Control::Manual), Tool::Open(Dialog::Manual)),
        (tool("Menu", Icon::Menu, Control::Menu), Tool::Open(Dialog::Pause)),
    ]
}

fn draw_tools(
    mut surface: Surface,
    sight: Sight,
    layout: Res<Layout>,
    mut intents: MessageWriter<Intent>,
    mut navigate: MessageWriter<Navigate>,
) {
    let (room, tools) = (top_bar(&layout).tools, tools(&sight));
    surface.show("tools", |gui| {
        let row = room
            .with_max_y(room.top() + size::SMALL_CONTROL)
            .translate(size::ONLY_DOWN * size::LINE);
        let cells = gui.within(row, RIGHTWARD(), |gui| gui.share_out(tools.len()));
        for (cell, (button, tool)) in cells.into_iter().zip(tools) {
            match tool {
                _ if !button.put(gui, cell).is_chosen => {}
                Tool::Ask(intent) => _ = intents.write(intent),
                Tool::Open(dialog) => _ = navigate.write(Navigate::Open(dialog)),
            }
        }
    });
}
