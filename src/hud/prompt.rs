//! The one line that says what is asked, and a button for each answer that has no place on the
//! table.

use warpfall_ai::Advice;
use warpfall_rules::{Action, Pick, Prompt, Question};

use super::{Hud, Intent};
use crate::gui::{Button, Cut, Icon};
use crate::input::Control;
use crate::session::{Hint, Mode};
use crate::theme::{self, BODY, BOLD, EDGE, GOLD, MUTED, PANEL, SMALL};
use crate::words;

/// What a button of the bar does.
enum Deed {
    Answer(Action),
    /// The next token that is picked on the table is of this kind.
    Switch(Pick),
    Mute,
}

impl Hud<'_> {
    pub(super) fn prompt_bar(&mut self) {
        let rect = self.layout.prompt;
        let mut room = rect.shrink2(bevy_egui::egui::vec2(12.0, 5.0));
        let Some(prompt) = self.prompt else {
            self.gui.plate(rect, PANEL, EDGE);
            let last = self
                .session
                .story
                .lines
                .iter()
                .rev()
                .find(|line| !line.text.is_empty())
                .map(|line| line.text.clone());
            let (text, color) = match (self.session.beat, &self.session.mode) {
                (Some(moment), _) => {
                    (format!("{}. Anyone may break in.", words::moment(moment)), GOLD)
                }
                (_, Mode::Lesson(coach)) if coach.holds => {
                    ("Read the tip on the right, then choose Next.".into(), GOLD)
                }
                _ => (last.unwrap_or_default(), MUTED),
            };
            self.gui.text(room, &text, BODY.size(18.0).color(color));
            return;
        };
        let color = theme::seat(prompt.seat);
        self.gui.plate(rect, theme::mix(PANEL, color, 0.14), color);
        let buttons = self.buttons(prompt);
        let widths: Vec<_> =
            buttons.iter().map(|button| self.gui.button_width(&button.0).max(96.0)).collect();
        let squeeze = ((room.width() - 380.0 - 8.0 * widths.len() as f32)
            / widths.iter().sum::<f32>())
        .min(1.0);
        let mut cells: Vec<_> =
            widths.iter().rev().map(|width| room.cut_right(width * squeeze)).collect();
        for (button, deed) in buttons {
            let touch = self.gui.touch_button(cells.pop().unwrap_or(room), button);
            match deed {
                Deed::Answer(action) => self.respond(touch, action),
                Deed::Switch(pick) if touch.chosen => {
                    self.stage.pick = Some(pick).filter(|_| self.stage.pick != Some(pick))
                }
                Deed::Mute if touch.chosen => {
                    let sources = self.unplaced.iter().filter_map(|action| {
                        if let Action::Use(source) = action { Some(*source) } else { None }
                    });
                    self.intent = Some(Intent::Mute(sources.collect()));
                }
                _ => {}
            }
        }
        self.gui.token(prompt.seat, room.cut_left(30.0).center(), 16.0);
        let who = if self.session.is_shared() {
            format!("{}: ", self.names.of(prompt.seat))
        } else {
            String::new()
        };
        let question = who + &words::question(prompt, self.view, self.names);
        let note = match &self.session.hint {
            Hint::Thinking(_) => Some("Thinking…".into()),
            // A hint is drawn from the hand, so it is as secret as the hand.
            Hint::Ready(advice) if self.session.viewer() == Some(prompt.seat) => {
                Some(self.hint(prompt, advice))
            }
            _ => {
                words::consequence(prompt, self.hot.or(self.stage.selected), self.view, self.names)
            }
        };
        let (first, second) =
            if note.is_some() { room.split_top_bottom_at_fraction(0.48) } else { (room, room) };
        self.gui.text(first, &question, BOLD.size(18.0));
        self.gui.text(second, &note.unwrap_or_default(), SMALL.size(15.0).color(GOLD));
    }

    fn hint(&self, prompt: &Prompt, advice: &Advice) -> String {
        let odds = [(advice.challenge_odds, "this challenge"), (advice.game_odds, "the game")];
        let odds =
            words::list(odds.iter().filter_map(|(odds, what)| {
                Some(format!("{:.0}% for {what}", odds.as_ref()? * 100.0))
            }));
        let choice = words::answer(prompt, advice.action, self.view, self.names);
        format!(
            "Hint: {choice}, as {}.{}",
            words::reason(advice.reason, self.names),
            if odds.is_empty() { odds } else { format!(" Odds: {odds}.") }
        )
    }

    fn buttons(&self, prompt: &Prompt) -> Vec<(Button, Deed)> {
        let answer = |action| {
            Button::from(words::answer(prompt, action, self.view, self.names))
                .named(action.to_string())
                .answering(action)
        };
        let mut buttons = Vec::new();
        for (pick, label) in [
            (Pick::Nova, "With the Nova"),
            (Pick::Stack, "The stack"),
            (Pick::Extra, "An extra token"),
        ] {
            let button = Button::from(label).icon(Icon::Star);
            match self
                .unplaced
                .iter()
                .filter(|action| matches!(action, Action::Token(_, kind) if *kind == pick))
                .collect::<Vec<_>>()[..]
            {
                _ if self.stage.pick == Some(pick) => {
                    buttons.push((button.on(true), Deed::Switch(pick)))
                }
                [] => {}
                [&only] => buttons.push((
                    Button { label: words::special_token(prompt.question, pick), ..button }
                        .answering(only),
                    Deed::Answer(only),
                )),
                _ => buttons
                    .push((button.tip("Then pick a place on the table."), Deed::Switch(pick))),
            }
        }
        for action in self
            .stage
            .selected
            .into_iter()
            .filter(|action| prompt.actions.contains(action))
            .chain(self.unplaced.iter().copied())
        {
            let colored = |seat| Button {
                tint: Some(theme::seat(seat)),
                ..answer(action).icon(Icon::Ship(seat))
            };
            let button = match action {
                Action::Token(..) => continue,
                Action::Done => answer(action).shortcut(Control::Done),
                Action::Seat(seat) => colored(seat),
                Action::Side(side) => self.view.main(side).map_or_else(|| answer(action), colored),
                Action::Use(source) => {
                    Button { tip: Some(words::about_source(source)), ..answer(action) }
                }
                _ => answer(action),
            };
            buttons.push((button, Deed::Answer(action)));
        }
        if matches!(prompt.question, Question::Window(_)) && matches!(self.session.mode, Mode::Live)
        {
            let tip = "Pass, and never stop for this again. Breaking in still works, and the manual's page for it turns this back on.";
            // Furthest from where Pass always is.
            buttons.insert(0, (Button::from("Don't ask again").tip(tip), Deed::Mute));
        }
        buttons
    }
}
