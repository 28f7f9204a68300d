//! The small buttons that are always there.

use bevy::prelude::{App, MessageWriter, Res};
use warpfall_host::Wish;

use super::drawers::{Drawer, Drawers, Toggle};
use super::{Part, add_part};
use crate::base::input::Control;
use crate::base::theme::size;
use crate::play::{Intent, Sight};
use crate::table::Layout;
use crate::text::hud;
use crate::ui::dialogs::{Dialog, Navigate};
use crate::ui::draw::Icon;
use crate::ui::gui::{RIGHTWARD, Surface};
use crate::ui::widgets::Button;

const PLACE_OF_SKIP: usize = 2;

pub fn plugin(app: &mut App) {
    add_part(app, Part::TopBar, draw_tools);
}

enum Tool {
    Ask(Intent),
    Open(Dialog),
    Slide(Drawer),
}

fn tools(sight: &Sight, layout: &Layout, drawers: &Drawers) -> Vec<(Button, Tool)> {
    let tool = |name: &str, icon, control| Button::iconic(name, icon).shortcut(control);
    let people = sight.people();
    let break_in = match people.first() {
        Some(seat) if people.len() == 1 => Tool::Ask(Intent::Wish(seat, Wish::Anything)),
        _ => Tool::Open(Dialog::BreakIn),
    };
    let is_breaking_in = people.iter().any(|seat| sight.wish(seat) == Some(Wish::Anything));
    let about_break_in = if sight.keeps_secrets() { hud::BREAK_IN_SHARED } else { hud::BREAK_IN };
    let can_hint = sight.prompt().is_some() && sight.viewer().is_some();

    let mut tools = vec![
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
    ];
    let is_addressed = sight.sayable().iter().any(|remark| remark.to.is_some());
    let talk = tool("Talk", Icon::Talk, Control::Talk)
        .on(is_addressed)
        .barred(people.is_empty().then_some(hud::NOBODY_PLAYS));
    let talk = (talk, Tool::Open(Dialog::Talk));
    // A handheld has no room for both, and while the table waits there is nothing to skip.
    match layout.form.is_handheld() {
        true if sight.waiting_for().is_some() => tools[PLACE_OF_SKIP] = talk,
        true => {}
        false => tools.push(talk),
    }
    let drawer = |button: Button, drawer| (button.on(drawers.is_open(drawer)), Tool::Slide(drawer));
    tools.push(match layout.panes.hand {
        Some(_) => (tool("Manual", Icon::Book, Control::Manual), Tool::Open(Dialog::Manual)),
        None => drawer(Button::new("Hand").named("Show the hand"), Drawer::Hand),
    });
    if layout.panes.last_line.is_none() {
        tools.push(drawer(Button::new("Log").shortcut(Control::Log), Drawer::Log));
    }
    tools.push((tool("Menu", Icon::Menu, Control::Menu), Tool::Open(Dialog::Pause)));
    tools
}

fn draw_tools(
    mut surface: Surface,
    sight: Sight,
    (layout, drawers): (Res<Layout>, Res<Drawers>),
    mut intents: MessageWriter<Intent>,
    (mut navigate, mut toggles): (MessageWriter<Navigate>, MessageWriter<Toggle>),
) {
    let tools = tools(&sight, &layout, &drawers);
    surface.show("tools", |gui| {
        let cells = gui.within(layout.panes.tools, RIGHTWARD(), |gui| {
            if gui.is_handheld() {
                gui.ui.spacing_mut().item_spacing.x = size::HEAVY_LINE;
            }
            gui.share_out(tools.len())
        });
        for (cell, (button, tool)) in cells.into_iter().zip(tools) {
            match tool {
                _ if !button.put(gui, cell).is_chosen => {}
                Tool::Ask(intent) => _ = intents.write(intent),
                Tool::Open(dialog) => _ = navigate.write(Navigate::Open(dialog)),
                Tool::Slide(drawer) => _ = toggles.write(Toggle(drawer)),
            }
        }
    });
}
