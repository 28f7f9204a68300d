//! The panel that says who must act and what is asked, over a row of buttons.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res};
use bevy_egui::egui::{Color32, vec2};
use warpfall_host::Hint;
use warpfall_rules::{Prompt, Question, Seat};

use super::answering::{Answering, Choice};
use super::places::KeptBar;
use super::prompt_buttons::{AnswerButtons, suggested};
use super::status::{status, way_on};
use super::{Part, add_part};
use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::table::Layout;
use crate::text::{self, hud};
use crate::ui::draw::{label, label_rest, paragraph, plate, token, wrap, write_from_top};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface};

const HANDHELD_LINE: Style = style::BOLD;
const NOTE: Style = style::SMALL.color(color::GOLD);

pub fn plugin(app: &mut App) {
    add_part(app, Part::Prompt, draw_prompt.run_if(super::is_played));
}

/// What the panel says.
pub struct Words {
    /// Whom it is for, or about.
    pub seat: Option<Seat>,
    pub line: String,
    pub color: Color32,
    pub note: String,
}

fn draw_prompt(
    mut surface: Surface,
    sight: Sight,
    layout: Res<Layout>,

    mut answering: Answering,
    mut bar: Local<KeptBar>,
) {
    let (pane, prompt) = (layout.panes.question, sight.prompt());
    let words = prompt
        .as_ref()
        .map_or_else(|| status(&sight), |prompt| question(prompt, &sight, &answering.choice));
    surface.show("prompt", |gui| {
        let margins = vec2(size::GAP, size::TIGHT);
        let room = pane.shrink2(margins);
        let buttons = prompt
            .as_ref()
            .map(|prompt| AnswerButtons::new(gui, room, prompt, &sight, &answering, &mut bar));
        let lowest_row = room.with_min_y(room.bottom() - gui.target(size::CONTROL));
        let words_end =
            buttons.as_ref().and_then(AnswerButtons::top).unwrap_or(lowest_row.top()) - size::LINE;
        // Many buttons push the panel up over the board.
        let usual_height = lowest_row.top() - size::LINE - room.top();
        let height =
            if gui.is_handheld() { height_of(gui, &words, room.width()) } else { usual_height };
        let top = room.top().min(words_end - height).max(size::TIGHT);
        let panel = room.with_min_y(top).expand2(margins);
        if panel.top() + size::HAIRLINE < pane.top() {
            gui.focus.cover("Question", panel);
        }
        let tint = words.seat.filter(|_| sight.waiting_for().is_some()).map(color::of_seat);
        let fill = tint.map_or(color::PANEL, |tint| color::mix(color::PANEL, tint, color::FAINT));
        plate(gui, panel, fill, tint.unwrap_or(color::EDGE));
        match buttons {
            Some(buttons) => buttons.show(gui, &sight, &mut answering),
            None => {
                let intent = gui.within(lowest_row, LEFTWARD(), |gui| way_on(gui, &sight));
                answering.intents.write_batch(intent);
            }
        }
        gui.within(room.with_min_y(top).with_max_y(words_end), RIGHTWARD(), |gui| say(gui, &words));
        gui.announce("question", format!("{} {}", words.line, words.note).trim());
    });
}

/// The height that the words need on a handheld. On a desk they shrink to fit.
fn height_of(gui: &Gui, words: &Words, width: f32) -> f32 {
    let height = |text, style| wrap(gui, text, style, width).size().y;
    let note = if words.note.is_empty() { 0.0 } else { height(&words.note, NOTE) };
    height(&words.line, HANDHELD_LINE) + note
}

fn say(gui: &mut Gui, words: &Words) {
    if gui.is_handheld() {
        return gui.fill(DOWNWARD(), |gui| {
            gui.ui.spacing_mut().item_spacing.y = 0.0;
            paragraph(gui, &words.line, HANDHELD_LINE.color(words.color));
            write_from_top(gui, gui.rest(), &words.note, NOTE);
        });
    }
    let sign = gui.take(size::SMALL_CONTROL);
    if let Some(seat) = words.seat {
        token(gui, seat, sign.center(), size::LARGE_ICON);
    }
    gui.fill(DOWNWARD(), |gui| {
        gui.ui.spacing_mut().item_spacing.y = size::LINE;
        let height = if words.note.is_empty() { gui.rest().height() } else { size::TEXT_ROW };
        label(gui, height, &words.line, style::LARGE_BOLD.color(words.color));
        label_rest(gui, &words.note, NOTE);
    });
}

/// What was said to the player, or what its choice would bring.
fn note_without_a_hint(prompt: &Prompt, sight: &Sight, choice: &Choice) -> Option<String> {
    if choice.has_unconfirmed_term() {
        return Some(hud::CONFIRM_FIRST.into());
    }
    let answer = choice.selected.or(choice.pointed);
    let consequence = text::consequence(prompt, answer, sight.scene(), sight.names());
    match (what_was_said(prompt, sight).filter(|_| choice.selected.is_none()), consequence) {
        // The keyboard always points at something, so a remark must not give way to that.
        (Some(said), Some(consequence)) if choice.pointed.is_some() => {
            Some(format!("{said} {consequence}"))
        }
        (Some(said), _) => Some(said),
        (None, Some(consequence)) => Some(consequence),
        (None, None) => suggested(sight.shortcuts())
            .filter(|shortcut| !shortcut.changes.is_empty())
            .map(|_| hud::TOKENS_AS_SHOWN.into()),
    }
}

fn question(prompt: &Prompt, sight: &Sight, choice: &Choice) -> Words {
    let (scene, names) = (sight.scene(), sight.names());
    let who = if sight.people().len() > 1 {
        format!("{}: ", names.of(prompt.seat))
    } else {
        String::new()
    };
    let note = match sight.hint() {
        Some(Hint::Thinking) => Some(hud::THINKING.into()),
        Some(Hint::Ready(advice)) => Some(hud::hint(prompt, &advice, scene, names)),
        None => note_without_a_hint(prompt, sight, choice),
    };
    Words {
        seat: Some(prompt.seat),
        line: who + &text::question(prompt, scene, names),
        color: color::TEXT,
        note: note.unwrap_or_default(),
    }
}

/// Talk that bears on the question: an answer to an offer, or a remark.
fn what_was_said(prompt: &Prompt, sight: &Sight) -> Option<String> {
    match prompt.question {
        Question::Deal => sight.log().next_back().map(|line| line.text.clone()),
        _ => text::talk::addressed_to(prompt, sight.scene(), sight.names()),
    }
}
