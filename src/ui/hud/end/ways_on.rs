//! The end screen's buttons. After a game on a server, its replay and its review are of this device's
//! own copy, and the next game is the table's.

use bevy_egui::egui::Rect;
use warpfall_protocol::Request;

use crate::base::Progress;
use crate::base::input::Control;
use crate::base::theme::size;
use crate::play::{Go, SaveFile, Sight, Visit};
use crate::text::{self, coach, friends};
use crate::ui::dialogs::Dialog;
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::Gui;
use crate::ui::widgets::{Button, chosen_in};

enum WayOn {
    Exit(Exit),
    LookAtTheBoard,
    WatchTheReplay,
}

fn why_no_replay(sight: &Sight) -> Option<&'static str> {
    let has_no_copy = sight.is_apart() && !sight.visit().is_some_and(Visit::has_own_copy);
    has_no_copy.then_some(friends::REPLAY_IS_ELSEWHERE)
}

/// Nothing where the match on the screen is this device's already.
fn own_copy(sight: &Sight) -> Option<Box<SaveFile>> {
    sight.visit().filter(|_| sight.is_apart())?.own_copy()
}

/// The review, and the daily game's result.
pub fn extras(gui: &mut Gui, sight: &Sight, progress: &Progress, exits: &mut Exits) {
    let width = size::WIDE_BUTTON.min(gui.rest().width() / 2.0 - size::TIGHT);
    let review = Button::new(coach::REVIEW).barred(why_no_replay(sight));
    if sight.lapse().is_some() {
        if Button::new(coach::BACK_TO_THE_LIST).show(gui, width) {
            exits.back_to_the_list();
        }
    } else if sight.people().any() && review.show(gui, width) {
        own_copy(sight).into_iter().for_each(|file| exits.take(Exit::Go(Go::ToOwnCopy(file))));
        exits.take(Exit::Open(Dialog::Review));
    }
    let daily = sight.daily().and_then(|day| Some((day, progress.daily_result(day)?)));
    if let Some(line) = daily.map(|(day, result)| text::campaign::daily_result(day, result)) {
        let copies = Button::new("Copy the result").explained(&line).show(gui, width);
        exits.take_if(copies, Exit::Copy(line));
    }
}

/// Returns whether the player wants to look at the board.
pub fn footer(gui: &mut Gui, footer: Rect, sight: &Sight, exits: &mut Exits) -> bool {
    let again = Button::new("Play again").main_if(true);
    let (again, keeping) = match sight.visit().and_then(Visit::lobby) {
        Some(lobby) => (
            (
                again.barred((!lobby.has_a_say()).then_some(friends::ONLY_THOSE_SEATED)),
                Exit::Ask(Request::PlayAgain),
            ),
            (Button::new("The table"), Exit::Open(Dialog::Lobby)),
        ),
        None => {
            ((again, Exit::Go(Go::PlayAgain)), (Button::new("Save"), Exit::Open(Dialog::SaveAs)))
        }
    };
    let leading_out = |(button, exit)| (button, WayOn::Exit(exit));
    let ways = vec![
        leading_out(again),
        (Button::new("Look at the board").shortcut(Control::Back), WayOn::LookAtTheBoard),
        (Button::new("Watch the replay").barred(why_no_replay(sight)), WayOn::WatchTheReplay),
        leading_out(keeping),
        leading_out((Button::new("Main menu"), Exit::Go(Go::ToMenu))),
    ];
    let cells = gui.grid(footer, ways.len(), 1);
    match chosen_in(gui, cells, ways) {
        Some(WayOn::LookAtTheBoard) => return true,
        Some(WayOn::Exit(exit)) => exits.take(exit),
        Some(WayOn::WatchTheReplay) => {
            exits.take(Exit::Go(own_copy(sight).map_or(Go::ReplayThis, Go::Replay)))
        }
        None => {}
    }
    false
}
