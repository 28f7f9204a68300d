//! The panel that says who must act and what is asked, over a row of buttons.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::egui::{Color32, Rect};
use warpfall_rules::{Prompt, Seat};

use super::answering::{Answering, Choice};
use super::prompt_buttons::{self, suggested};
use super::{Part, add_part, dock};
use crate::base::Settings;
use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::play::{Aside, HintSight, Intent, Sight};
use crate::table::Layout;
use crate::text::{self, hud};
use crate::ui::draw::{label, label_rest, plate, token};
use crate::ui::focus::Role;
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface, UPWARD};
use crate::ui::widgets::Button;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Prompt, draw_prompt.run_if(super::is_played));
}

/// What the panel says.
struct Words {
    /// Whom it is for, or about.
    seat: Option<Seat>,
    line: String,
    color: Color32,
    note: String,
}

fn draw_prompt(
    mut surface: Surface,
    sight: Sight,
    layout: Res<Layout>,
    settings: Res<Settings>,
    mut answering: Answering,
) {
    let ([_, rect], prompt) = (dock(&layout), sight.prompt());
    let words = prompt
        .as_ref()
        .map_or_else(|| status(&sight), |prompt| question(prompt, &sight, &answering.choice));
    surface.show("prompt", |gui| {
        let tint = words.seat.filter(|_| sight.waiting_for().is_some()).map(color::of_seat);
        plate(
            gui,
            rect,
            tint.map_or(color::PANEL, |tint| color::mix(color::PANEL, tint, color::FAINT)),
            tint.unwrap_or(color::EDGE),
        );
        gui.within(
            rect.shrink2(size::ONLY_ACROSS * size::GAP + size::ONLY_DOWN * size::TIGHT),
            UPWARD(),
            |gui| {
                gui.ui.spacing_mut().item_spacing.y = size::LINE;
                gui.strip(size::CONTROL, LEFTWARD(), |gui| match &prompt {
                    Some(prompt) => prompt_buttons::show(gui, prompt, &sight, &mut answering),
                    None => _ = answering.intents.write_batch(way_on(gui, &sight, &settings)),
                });
                gui.fill(RIGHTWARD(), |gui| say(gui, &words));
            },
        );
    });
}

fn say(gui: &mut Gui, words: &Words) {
    let sign = gui.take(size::SMALL_CONTROL);
    if let Some(seat) = words.seat {
        token(gui, seat, sign.center(), size::LARGE_ICON);
    }
    gui.fill(DOWNWARD(), |gui| {
        let height = if words.note.is_empty() { gui.rest().height() } else { size::TEXT_ROW };
        label(gui, height, &words.line, style::LARGE_BOLD.color(words.color));
        label_rest(gui, &words.note, style::SMALL.color(color::GOLD));
    });
}

fn question(prompt: &Prompt, sight: &Sight, choice: &Choice) -> Words {
    let (view, names) = (sight.view(), sight.names());
    let who = if sight.people().len() > 1 {
        format!("{}: ", names.of(prompt.seat))
    } else {
        String::new()
    };
    let has_marks =
        suggested(&sight.shortcuts()).is_some_and(|shortcut| !shortcut.changes.is_empty());
    let note = match sight.hint() {
        Some(HintSight::Thinking) => Some(hud::THINKING.into()),
        Some(HintSight::Ready(advice)) => Some(hud::hint(prompt, advice, view, names)),
        None => text::consequence(prompt, choice.pointed.or(choice.selected), view, names)
            .or(has_marks.then(|| hud::TOKENS_AS_SHOWN.into())),
    };
    Words {
        seat: Some(prompt.seat),
        line: who + &text::question(prompt, view, names),
        color: color::TEXT,
        note: note.unwrap_or_default(),
    }
}

/// What is going on while no question is in view.
fn status(sight: &Sight) -> Words {
    let words = |seat, line: &str, color, note: &str| Words {
        seat,
        line: line.into(),
        color,
        note: note.into(),
    };
    match (sight.aside(), sight.chance_to_break_in(), sight.log().next_back()) {
        (Some(Aside::BreakIn), ..) => {
            words(sight.viewer(), hud::NOTHING_TO_USE, color::TEXT, hud::WISH_FOR_LATER)
        }
        (Some(Aside::Secret(event)), ..) => {
            let (_, secret) = text::told(event, sight.view(), sight.names()).unwrap_or_default();
            words(sight.viewer(), &secret, color::TEXT, hud::ONLY_YOU_SEE)
        }
        _ if sight.is_private() => {
            words(sight.viewer(), hud::TABLE_WAITS, color::MUTED, hud::WISH_FOR_LATER)
        }
        _ if sight.tip_is_waiting() => words(None, hud::READ_THE_TIP, color::GOLD, ""),
        (_, Some((moment, _)), _) => {
            words(None, &hud::anyone_may_break_in(moment), color::GOLD, "")
        }
        (.., Some(last)) => words(last.seat, last.text, color::MUTED, ""),
        _ => words(None, "", color::MUTED, ""),
    }
}

/// The button that ends a stop without a question, or the time that is left to break in.
fn way_on(gui: &mut Gui, sight: &Sight, settings: &Settings) -> Option<Intent> {
    if let Some((_, left)) = sight.chance_to_break_in().filter(|_| !sight.is_private()) {
        let track = Rect::from_center_size(
            gui.rest().center(),
            size::ONLY_ACROSS * gui.rest().width() * (left / settings.reaction_time).min(1.0)
                + size::ONLY_DOWN * size::BAND,
        );
        gui.painter().rect_filled(track, size::LINE, color::GOLD);
    }
    let (label, intent) = match sight.aside() {
        Some(_) => ("Carry on", Intent::CarryOn),
        None => sight.tip_is_waiting().then_some(("Next", Intent::NextTip))?,
    };
    Button::new(label)
        .role(Role::Suggested)
        .shortcut(Control::Done)
        .show(gui, prompt_buttons::DONE_WIDTH)
        .then_some(intent)
}
