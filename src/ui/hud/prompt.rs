//! The panel that says who must act and what is asked, over a row of buttons. It takes only the
//! room that those need.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, Resource};
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use warpfall_host::Hint;
use warpfall_rules::{Prompt, Question, Seat};

use super::answering::{Answering, Choice};
use super::places::{KeptBar, KeptSize};
use super::prompt_buttons::{AnswerButtons, suggested};
use super::status::{status, way_on};
use super::{Part, add_part};
use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::play::{Sight, exists_at_table};
use crate::table::Layout;
use crate::text::{self, hud};
use crate::ui::draw::{plate, token, wrap, write, write_from_top};
use crate::ui::gui::{Gui, RIGHTWARD, Surface};

const MARGINS: Vec2 = vec2(size::GAP, size::TIGHT);
/// The token beside the words on a desk.
const SIGN: f32 = size::SMALL_CONTROL;
/// The words are squeezed to this height on a desk, and wherever the dock can grow no more.
const LOWEST_WORDS: f32 = 56.0;
const NOTE: Style = style::SMALL.color(color::GOLD);

pub fn plugin(app: &mut App) {
    exists_at_table::<QuestionPanel>(app);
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

/// The panel as it was last drawn. A replay's controls take its place.
#[derive(Resource, Default)]
pub struct QuestionPanel {
    pub height: f32,
    /// The width that it had to go in.
    pub room: f32,
}

/// What lasts as long as a question does.
#[derive(Default)]
struct Kept {
    bar: KeptBar,
    /// The panel only grows, or it would twitch with every note.
    size: KeptSize,
}

fn draw_prompt(
    mut surface: Surface,
    sight: Sight,
    layout: Res<Layout>,
    mut answering: Answering,
    mut drawn: ResMut<QuestionPanel>,
    mut kept: Local<Kept>,
) {
    let (pane, prompt) = (layout.panes.question, sight.prompt());
    let words = match &prompt {
        Some(prompt) => question(prompt, &sight, &answering.choice),
        None => status(&sight, &layout),
    };
    *drawn = QuestionPanel { height: 0.0, room: pane.width() };
    if words.line.is_empty() {
        return;
    }
    surface.show("prompt", |gui| {
        let room = pane.shrink2(MARGINS);
        let buttons = prompt
            .as_ref()
            .map(|prompt| AnswerButtons::new(gui, room, prompt, &sight, &answering, &mut kept.bar));
        let way_on = way_on(&sight).filter(|_| prompt.is_none());
        let controls = match (&buttons, &way_on) {
            (Some(buttons), _) => buttons.size(room),
            (None, Some(way_on)) => way_on.size(gui),
            (None, None) => Vec2::ZERO,
        };
        let has_a_hint = prompt.is_some() && sight.hint().is_some();
        let size = size_of(gui, &words, controls, &layout, has_a_hint);
        let size = kept.size.at_least(size, &sight, room.width());
        let inner = Rect::from_min_max(room.max - size, room.max);
        let panel = inner.expand2(MARGINS);
        drawn.height = panel.height();
        if panel.top() + size::HAIRLINE < pane.top() {
            gui.focus.cover("Question", panel);
        }
        let tint = words.seat.filter(|_| sight.waiting_for().is_some()).map(color::of_seat);
        let fill = tint.map_or(color::PANEL, |tint| color::mix(color::PANEL, tint, color::FAINT));
        plate(gui, panel, fill, tint.unwrap_or(color::EDGE));

        let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - controls.y);
        if let Some(buttons) = buttons {
            buttons.show(gui, &sight, &mut answering);
        }
        answering.intents.write_batch(way_on.and_then(|way_on| way_on.show(gui, below)));
        gui.within(above, RIGHTWARD(), |gui| say(gui, &words));
        gui.announce("question", format!("{} {}", words.line, words.note).trim());
    });
}

/// The room that the words need over the controls. Where there is less, they shrink to fit,
/// but a hint was asked for and may cover the board.
fn size_of(gui: &Gui, words: &Words, controls: Vec2, layout: &Layout, has_a_hint: bool) -> Vec2 {
    let room = vec2(layout.panes.question.width(), layout.panes.tallest_question) - 2.0 * MARGINS;
    let sign = if gui.is_handheld() { 0.0 } else { SIGN + gui.ui.spacing().item_spacing.x };
    let size = |text, style| wrap(gui, text, style, room.x - sign).size();
    let note = if words.note.is_empty() { Vec2::ZERO } else { size(&words.note, NOTE) };
    let line = size(&words.line, line_style(gui));
    let fitted = (line.x.max(note.x) + sign + size::LINE).max(controls.x).min(room.x);
    let said = (line.y + note.y + size::TIGHT).max(if gui.is_handheld() { 0.0 } else { SIGN });
    let spare = if gui.is_handheld() { room.y - controls.y } else { 0.0 };
    let said = if has_a_hint { said } else { said.min(spare.max(LOWEST_WORDS)) };
    vec2(if gui.is_handheld() { room.x } else { fitted }, said + controls.y)
}

fn line_style(gui: &Gui) -> Style {
    if gui.is_handheld() { style::BOLD } else { style::LARGE_BOLD }
}

fn say(gui: &mut Gui, words: &Words) {
    if !gui.is_handheld() {
        let sign = gui.take(SIGN);
        words.seat.into_iter().for_each(|seat| token(gui, seat, sign.center(), size::LARGE_ICON));
    }
    let (room, style) = (gui.rest(), line_style(gui).color(words.color));
    let height = |text, style| wrap(gui, text, style, room.width()).size().y;
    let (line, note) = (height(&words.line, style), height(&words.note, NOTE));
    let share = if words.note.is_empty() {
        room.height()
    } else {
        line.min(room.height() * line / (line + note))
    };
    let (upper, lower) = room.split_top_bottom_at_y(room.top() + share);
    write(gui, upper, &words.line, style);
    write_from_top(gui, lower, &words.note, NOTE);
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
        Some(Hint::Ready(advice)) => {
            Some(sight.coach_voice(prompt, scene).hint(advice, sight.shortcuts()))
        }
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
