//! The small buttons that are always there.

use bevy::prelude::{App, MessageWriter, Res};
use warpfall_host::Wish;

use super::drawers::{Drawer, Drawers, Toggle};
use super::{Part, add_part};
use crate::base::input::Control;
use crate::base::theme::size;
use crate::play::{Intent, Sight};
use crate::table::Layout;
use crate::text::{friends, hud};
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

type Tools = Vec<(Button, Tool)>;

fn tool(name: &str, icon: Icon, control: Control) -> Button {
    Button::iconic(name, icon).shortcut(control)
}

fn for_watching() -> Tools {
    vec![
        (Button::new("Table").named("The table"), Tool::Open(Dialog::Lobby)),
        (tool("Talk", Icon::Talk, Control::Talk), Tool::Open(Dialog::Talk)),
    ]
}

fn for_playing(sight: &Sight, layout: &Layout) -> Tools {
    let people = sight.people();
    let break_in = match people.first() {
        Some(seat) if people.len() == 1 => Tool::Ask(Intent::Wish(seat, Wish::Anything)),
        _ => Tool::Open(Dialog::BreakIn),
    };
    let is_breaking_in = people.iter().any(|seat| sight.wish(seat) == Some(Wish::Anything));
    let about_break_in = if sight.keeps_secrets() { hud::BREAK_IN_SHARED } else { hud::BREAK_IN };
    let can_hint = sight.prompt().is_some() && sight.viewer().is_some();
    let has_no_hints = sight.lobby().is_some_and(|lobby| !lobby.plan.allows_hints);
    let why_no_hint =
        has_no_hints.then_some(friends::NO_HINTS).or((!can_hint).then_some(hud::CANNOT_HINT));
    let skip = tool("Skip", Icon::Skip, Control::Skip).in_series("skip");
    let skip = if sight.is_apart() { skip.explained(friends::SKIP_NEEDS_ALL) } else { skip };

    let mut tools = vec![
        (
            tool("Undo", Icon::Undo, Control::Back)
                .in_series("undo")
                .barred((!sight.can_undo()).then_some(hud::CANNOT_UNDO)),
            Tool::Ask(Intent::Undo),
        ),
        (tool("Hint", Icon::Hint, Control::Hint).barred(why_no_hint), Tool::Ask(Intent::Hint)),
        (skip.barred(sight.has_caught_up().then_some(hud::CANNOT_SKIP)), Tool::Ask(Intent::Skip)),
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
    let is_waiting = sight.waiting_for().is_some() || (sight.is_apart() && sight.has_caught_up());
    match layout.form.is_handheld() {
        true if is_waiting => tools[PLACE_OF_SKIP] = talk,
        true => {}
        false => tools.push(talk),
    }
    tools
}

fn tools(sight: &Sight, layout: &Layout, drawers: &Drawers) -> Tools {
    let mut tools = if sight.is_watching() { for_watching() } else { for_playing(sight, layout) };
    let drawer = |button: Button, drawer| (button.on(drawers.is_open(drawer)), Tool::Slide(drawer));
    tools.push(if layout.panes.hand.is_some() || sight.is_watching() {
        (tool("Manual", Icon::Book, Control::Manual), Tool::Open(Dialog::Manual))
    } else if drawers.has_public_screen && drawers.is_open(Drawer::Hand) {
        (Button::new("Board").named("Show the hand"), Tool::Slide(Drawer::Hand))
    } else {
        drawer(Button::new("Hand").named("Show the hand"), Drawer::Hand)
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
