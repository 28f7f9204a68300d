//! Who sits where, and what this device may do about each seat.

use bevy_egui::egui::Rect;
use warpfall_protocol::{Chair, Lobby, Phase, Plan, Request};
use warpfall_rules::{Level, Seat};

use crate::base::theme::{color, size, style};
use crate::text::{self, friends};
use crate::ui::dialogs::{Dialog, Doubt};
use crate::ui::draw::{Icon, plate, token, write_elided};
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::{Gui, RIGHTWARD};
use crate::ui::widgets::{Button, chosen_in};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];
const NAME_ROW: f32 = 42.0;
/// On a desk, the part of a row that its buttons take.
const BUTTONS_SHARE: f32 = 0.56;

type Offers = Vec<(Button, Exit)>;

pub fn chairs(gui: &mut Gui, lobby: &Lobby, exits: &mut Exits) {
    for seat in lobby.plan.setup.seats() {
        let offers = offers(lobby, seat);
        let has_second_row = gui.look.form.is_cramped() && !offers.is_empty();
        let second_row = if has_second_row { size::FINGER + size::TIGHT } else { 0.0 };
        let row = gui.take(gui.target(NAME_ROW) + second_row + size::GAP);
        let inner = row.shrink(size::TIGHT);
        let (about, buttons) = match offers.is_empty() {
            true => (inner, Rect::NOTHING),
            false if has_second_row => inner.split_top_bottom_at_y(inner.bottom() - size::FINGER),
            false => inner.split_left_right_at_fraction(1.0 - BUTTONS_SHARE),
        };
        describe(gui, row, about, lobby, seat);
        if !offers.is_empty() {
            let cells = gui.within(buttons, RIGHTWARD(), |gui| gui.share_out(offers.len()));
            chosen_in(gui, cells, offers).into_iter().for_each(|exit| exits.take(exit));
        }
    }
}

fn describe(gui: &mut Gui, row: Rect, room: Rect, lobby: &Lobby, seat: Seat) {
    let (name, state) = (friends::chair_name(lobby, seat), friends::chair_state(lobby, seat));
    let (tint, has_a_person) =
        (color::of_seat(seat), lobby.chair(seat).and_then(Chair::name).is_some());
    if has_a_person {
        plate(gui, row, color::mix(color::PANEL, tint, color::FAINT), tint);
    } else {
        plate(gui, row, color::INK, color::EDGE);
    }
    let (picture, words) = room.split_left_right_at_x(room.left() + size::CONTROL);
    token(gui, seat, picture.center(), size::LARGE_ICON);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.5);
    write_elided(
        gui,
        upper,
        &name,
        style::BOLD.color(if has_a_person { color::TEXT } else { color::MUTED }),
    );
    write_elided(gui, lower, &state, style::SMALL);
    gui.announce(seat.name(), &format!("{name}: {state}"));
}

fn offers(lobby: &Lobby, seat: Seat) -> Offers {
    let has_a_person = lobby.chair(seat).and_then(Chair::name).is_some();
    match (lobby.phase == Phase::Playing, has_a_person) {
        (true, true) => during_a_game(lobby, seat),
        (false, true) => between_games(lobby, seat),
        (false, false) if lobby.is_organiser => levels(lobby.plan, seat),
        (_, false) => Vec::new(),
    }
}

/// Every row has such a button, so its spot is named after the seat.
fn button(label: &str, seat: Seat) -> Button {
    Button::new(label).named(format!("{label} {seat}"))
}

fn levels(plan: Plan, seat: Seat) -> Offers {
    let offer = |level: Level| {
        let mut changed = plan;
        changed.rivals[seat].level = level;
        let button = button(&text::title(level.name()), seat).on(changed == plan);
        (button, Exit::Ask(Request::Replan(Box::new(changed))))
    };
    LEVELS.map(offer).into()
}

fn between_games(lobby: &Lobby, seat: Seat) -> Offers {
    let mut offers = Vec::new();
    if lobby.is_organiser {
        let seats = lobby.plan.setup.seats().len();
        let swap = |name: &str, icon, step: usize| {
            let other = Seat::ALL[(seat.index() + step) % seats];
            (
                Button::iconic(format!("Move {seat} {name}"), icon),
                Exit::Ask(Request::Swap(seat, other)),
            )
        };
        offers.extend([swap("up", Icon::Up, seats - 1), swap("down", Icon::Down, 1)]);
    }
    if lobby.own_seat == Some(seat) {
        offers.push((Button::new("Stand up"), Exit::Ask(Request::Leave)));
    } else if lobby.is_organiser {
        offers.push((button("Remove", seat), Exit::Ask(Request::Remove(seat))));
    }
    offers
}

fn during_a_game(lobby: &Lobby, seat: Seat) -> Offers {
    let (mut offers, is_own) = (Vec::new(), lobby.own_seat == Some(seat));
    let is_the_last = lobby.at_play().without(seat).is_empty().then_some(friends::NEEDS_A_PERSON);
    let may_seat_an_ai =
        is_own || lobby.is_organiser || (lobby.has_a_say() && lobby.away().contains(seat));
    if lobby.at_play().contains(seat) && may_seat_an_ai {
        let stand_in = button("Seat an AI", seat).barred(is_the_last);
        offers.push((stand_in, Exit::Ask(Request::SeatStandIn(seat))));
    } else if is_own {
        offers.push((Button::new("Take the seat back"), Exit::Ask(Request::TakeBack)));
    }
    let removal = match is_own {
        true => Some((Button::new("Give the seat up"), Doubt::GiveUpSeat)),
        false if lobby.is_organiser => {
            Some((button("Remove", seat), Doubt::Remove(seat, friends::chair_name(lobby, seat))))
        }
        false => None,
    };
    offers.extend(
        removal.map(|(button, doubt)| {
            (button.barred(is_the_last), Exit::Open(Dialog::Confirm(doubt)))
        }),
    );
    offers
}
