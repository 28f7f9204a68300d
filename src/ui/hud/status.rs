//! What the question's panel says and offers while no question is in view.

use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_host::Aside;
use warpfall_protocol::{Lobby, Request};
use warpfall_rules::{Seat, SeatSet};

use super::prompt::Words;
use super::prompt_buttons;
use crate::base::input::Control;
use crate::base::theme::{color, size};
use crate::play::{Intent, Sight};
use crate::table::Layout;
use crate::text::{self, friends, hud};
use crate::ui::focus::Role;
use crate::ui::gui::Gui;
use crate::ui::widgets::Button;

/// With open hands: the seat whose question is out of view, because another's cards are shown.
fn asked_behind_other_cards(sight: &Sight) -> Option<Seat> {
    sight.waiting_for().filter(|&seat| !sight.keeps_secrets() && sight.viewer() != Some(seat))
}

/// What is going on while no question is in view. Without a line there is no panel.
pub fn status(sight: &Sight, layout: &Layout) -> Words {
    let words = |seat, line: &str, color, note: &str| Words {
        seat,
        line: line.into(),
        color,
        note: note.into(),
    };
    match (sight.aside(), sight.pause(), sight.log().next_back()) {
        (Some(Aside::BreakIn), ..) => {
            words(sight.viewer(), hud::NOTHING_TO_USE, color::TEXT, hud::WISH_FOR_LATER)
        }
        (Some(Aside::Secret(event)), ..) => {
            let (_, secret) =
                text::told(event, sight.scene().sides(), sight.names()).unwrap_or_default();
            words(sight.viewer(), &secret, color::TEXT, hud::ONLY_YOU_SEE)
        }
        _ if sight.is_private() => {
            words(sight.viewer(), hud::TABLE_WAITS, color::MUTED, hud::WISH_FOR_LATER)
        }
        _ if let Some(seat) = asked_behind_other_cards(sight) => {
            let names = sight.names();
            let whose = sight.viewer().map(|viewer| hud::cards_in_view(&names.of(viewer)));
            words(
                Some(seat),
                &hud::question_waits(&names.of(seat)),
                color::TEXT,
                &whose.unwrap_or_default(),
            )
        }
        _ if sight.tip_is_waiting() => words(None, hud::READ_THE_TIP, color::GOLD, ""),
        (.., last) if has_stand_in(sight) => {
            let last = last.map_or("", |last| &last.text);
            words(sight.viewer(), friends::STAND_IN_PLAYS, color::TEXT, last)
        }
        (_, Some(pause), _) => {
            let usable = friends::could_use(sight.usable()).unwrap_or_default();
            words(None, &hud::anyone_may_break_in(pause.moment), color::GOLD, &usable)
        }
        _ if sight.is_apart() && sight.awaited().any() => {
            let line = hud::question_waits(&sight.names().all(sight.awaited()));
            let note = note_while_waiting(sight).unwrap_or_default();
            words(sight.awaited().first(), &line, color::TEXT, &note)
        }
        _ if let Some(missing) = who_is_missing(sight) => words(None, &missing, color::GOLD, ""),
        (.., Some(last)) if layout.panes.last_line.is_none() => {
            words(last.seat, &last.text, color::MUTED, "")
        }
        _ => words(None, "", color::MUTED, ""),
    }
}

/// What the panel has in place of answers.
pub enum WayOn {
    /// It ends a stop without a question.
    Button(Box<Button>, Intent),
    /// The share of the time to break in that is left.
    Countdown(f32),
}

pub fn way_on(sight: &Sight) -> Option<WayOn> {
    if let Some((button, request)) = change_of_player(sight).filter(|_| sight.aside().is_none()) {
        return Some(WayOn::Button(button.into(), Intent::Request(request)));
    }
    let (label, intent) = match (sight.aside(), asked_behind_other_cards(sight)) {
        (Some(_), _) => ("Carry on", Intent::CarryOn),
        (_, Some(seat)) => ("Back to the question", Intent::TakeScreen(seat)),
        _ if sight.tip_is_waiting() => ("Next", Intent::NextTip),
        _ => {
            let pause = sight.pause().filter(|_| !sight.is_private())?;
            return Some(WayOn::Countdown((pause.seconds_left / pause.seconds).min(1.0)));
        }
    };
    let button = Button::new(label).at_least(prompt_buttons::DONE_WIDTH);
    Some(WayOn::Button(button.role(Role::Suggested).shortcut(Control::Done).into(), intent))
}

impl WayOn {
    pub fn size(&self, gui: &Gui) -> Vec2 {
        match self {
            Self::Button(button, _) => vec2(button.width(gui), gui.target(size::CONTROL)),
            Self::Countdown(_) => vec2(0.0, size::PADDING),
        }
    }

    /// At the right of `row`.
    pub fn show(self, gui: &mut Gui, row: Rect) -> Option<Intent> {
        let cell = row.with_min_x(row.right() - self.size(gui).x);
        match self {
            Self::Button(button, intent) => button.put(gui, cell).is_chosen.then_some(intent),
            Self::Countdown(share) => {
                let track =
                    Rect::from_center_size(row.center(), vec2(row.width() * share, size::BAND));
                gui.painter().rect_filled(track, size::LINE, color::GOLD);
                None
            }
        }
    }
}

fn has_stand_in(sight: &Sight) -> bool {
    sight.lobby().is_some_and(|lobby| (lobby.with_stand_ins() & sight.people()).any())
}

/// The people who are gone, and whose seats nobody plays.
fn missing(lobby: &Lobby) -> SeatSet {
    lobby.away() & lobby.at_play()
}

/// It is said whether or not the table waits for them, since that can be a secret.
fn who_is_missing(sight: &Sight) -> Option<String> {
    let missing = sight.lobby().map(missing).filter(|seats| seats.any())?;
    Some(friends::away(missing, sight.names()))
}

/// While the table waits for people at other devices.
fn note_while_waiting(sight: &Sight) -> Option<String> {
    let (scene, names) = (sight.scene(), sight.names());
    let overheard = sight.overheard().map(|asked| {
        let question = text::question(&asked.prompt, scene, names);
        friends::is_asked(&names.of(asked.prompt.seat), &question)
    });
    who_is_missing(sight)
        .or(sight.has_answered_ahead().then(|| friends::CHOICE_IS_IN.into()))
        .or(overheard)
        .or(sight.log().next_back().map(|last| last.text.clone()))
}

/// The button that takes one's own seat back, or has an AI play that of someone who is gone.
fn change_of_player(sight: &Sight) -> Option<(Button, Request)> {
    if has_stand_in(sight) {
        return Some((Button::new("Take the seat back"), Request::TakeBack));
    }
    let lobby = sight.lobby().filter(|lobby| lobby.has_a_say() && sight.pause().is_none())?;
    let seat = (missing(lobby) & sight.awaited()).first().or(missing(lobby).first())?;
    let button = Button::new(format!("Seat an AI for {}", sight.names().of(seat)));
    let button = button.named(format!("Seat an AI {seat}")).explained(friends::STAND_IN_GIVES_WAY);
    lobby.at_play().without(seat).any().then_some((button, Request::SeatStandIn(seat)))
}
