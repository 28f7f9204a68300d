//! The hand of whoever has the screen, and the buttons that show and hide it.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res};
use bevy_egui::egui::{Rect, vec2};
use warpfall_rules::{Action, Card, Pile, Prompt, Seat, Term};

use super::answering::{AnswerPlace, Answering, picks_from_hand, place_of};
use super::{Part, add_part, dock};
use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::play::{Intent, Sight, Wish};
use crate::table::Layout;
use crate::text::{self, hud};
use crate::ui::draw::{
    Icon, card, card_back, halo, label, label_rest, outline, plate, width_of, write,
};
use crate::ui::focus::Spot;
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, spot};

/// A larger hand stacks its copies, and gives a number less room than a name.
const MOST_UNSTACKED: usize = 8;
const NUMBER_SHARE: f32 = 0.62;
const WIDEST_CARD: f32 = 82.0;
/// A hand of more stacks than this is laid out in two rows.
const MOST_IN_A_ROW: usize = 10;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Hand, (draw_hand, peek).chain().run_if(super::is_played));
}

/// Copies of one card, from the hand or the hoard.
#[derive(Clone, Copy, PartialEq)]
struct Stack {
    card: Card,
    is_hoarded: bool,
    copies: usize,
}

fn draw_hand(mut surface: Surface, sight: Sight, layout: Res<Layout>, mut answering: Answering) {
    let [room, _] = dock(&layout);
    surface.show("hand", |gui| {
        gui.within(room, LEFTWARD(), |gui| {
            let buttons = buttons(&sight);
            let cells = (!buttons.is_empty()).then(|| {
                gui.strip(size::NARROW_BUTTON, DOWNWARD(), |gui| gui.share_out(buttons.len()))
            });
            match sight.viewer() {
                Some(seat) => cards(gui, seat, &sight, &mut answering),
                None if sight.keeps_secrets() => gui.fill(DOWNWARD(), |gui| backs(gui, &sight)),
                None => {}
            }
            for (cell, (button, intent)) in cells.into_iter().flatten().zip(buttons) {
                answering
                    .intents
                    .write_batch(button.put(gui, cell).is_chosen.then_some(intent).flatten());
            }
        });
    });
}

fn buttons(sight: &Sight) -> Vec<(Button, Option<Intent>)> {
    let mut buttons = Vec::new();
    if let Some(seat) = sight.viewer().filter(|_| sight.view().setup().novas > 0) {
        let button =
            Button::new("Nova").icon(Icon::Star).tint(color::GOLD).explained(hud::WISH_FOR_NOVA);
        buttons.push((
            button.on(sight.wish(seat) == Some(Wish::Nova)),
            Some(Intent::Wish(seat, Wish::Nova)),
        ));
    }
    if sight.is_private() {
        buttons.push((
            Button::new("Hide my cards").main_if(sight.waiting_for() != sight.viewer()),
            Some(Intent::GiveScreenBack),
        ));
    } else if sight.keeps_secrets() {
        let button = Button::new("Show my cards")
            .barred(sight.waiting_for().is_none().then_some(hud::NOBODY_DECIDES));
        buttons.push((button, sight.waiting_for().map(Intent::TakeScreen)));
    }
    buttons
}

/// A peek lasts while its control is held, or the pointer is held on the card backs.
fn peek(
    mut surface: Surface,
    layout: Res<Layout>,
    sight: Sight,
    mut answering: Answering,
    mut was_held: Local<bool>,
) {
    let [room, _] = dock(&layout);
    let backs = room.with_max_x(room.right() - size::NARROW_BUTTON);
    let is_held = surface.show("peek", |gui| {
        let is_on_backs = gui.focus.pointer.pressed_at.is_some_and(|point| backs.contains(point));
        gui.focus.presses().held.contains(&Control::Peek)
            || (is_on_backs && (*was_held || (gui.focus.is_on_top() && !sight.is_private())))
    });
    if std::mem::replace(&mut *was_held, is_held) != is_held {
        answering.intents.write(Intent::Peek(is_held));
    }
}

fn backs(gui: &mut Gui, sight: &Sight) {
    let Some(seat) = sight.waiting_for() else {
        label_rest(gui, hud::HANDS_ARE_HIDDEN, style::BODY.color(color::MUTED).center());
        return;
    };
    let words = format!(
        "{} {}",
        hud::HANDS_ARE_HIDDEN,
        hud::how_to_peek(gui.look.control_name(Control::Peek))
    );
    label(gui, size::TAG, &words, style::SMALL.center());
    let (room, count) = (gui.rest(), sight.view().size(Pile::Hand(seat)));
    let back = vec2(room.height() * size::CARD.x / size::CARD.y, room.height());
    let step = ((room.width() - back.x) / count as f32).min(size::CONTROL);
    for index in 0..count {
        let across = step * (index as f32 - (count - 1) as f32 / 2.0);
        card_back(
            gui,
            Rect::from_center_size(room.center() + vec2(across, 0.0), back),
            color::of_seat(seat),
        );
    }
}

fn cards(gui: &mut Gui, seat: Seat, sight: &Sight, answering: &mut Answering) {
    let (view, prompt) = (sight.view(), sight.prompt());
    let single = |is_hoarded| move |card| Stack { card, is_hoarded, copies: 1 };
    let cards: Vec<_> =
        view.hand().map(single(false)).chain(view.hoard().map(single(true))).collect();
    let is_crowded = cards.len() > MOST_UNSTACKED;
    let stacks: Vec<_> = cards
        .chunk_by(|one, other| is_crowded && one == other)
        .map(|same| Stack { copies: same.len(), ..same[0] })
        .enumerate()
        .collect();
    let share = |stack: &Stack| {
        if is_crowded && stack.card.attack().is_some() { NUMBER_SHARE } else { 1.0 }
    };
    let row_count = stacks.len().div_ceil(MOST_IN_A_ROW).clamp(1, 2);
    let rows = gui.grid(gui.rest().with_min_y(gui.rest().top() + size::TIGHT), 1, row_count);
    for (row, stacks) in
        rows.into_iter().zip(stacks.chunks(stacks.len().div_ceil(row_count).max(1)))
    {
        let shares: f32 = stacks.iter().map(|(_, stack)| share(stack)).sum();
        let unit = (row.width() / shares).min(WIDEST_CARD.min(row.height()));
        gui.within(row.with_min_x(row.center().x - unit * shares / 2.0), RIGHTWARD(), |gui| {
            gui.ui.spacing_mut().item_spacing.x = size::TIGHT;
            for &(index, stack) in stacks {
                let rect = gui.take(unit * share(&stack) - size::TIGHT);
                HandCard { stack, index, seat, prompt: prompt.as_ref(), sight }
                    .show(gui, rect, answering);
            }
        });
    }
}

struct HandCard<'a> {
    stack: Stack,
    index: usize,
    seat: Seat,
    prompt: Option<&'a Prompt>,
    sight: &'a Sight<'a, 'a>,
}

impl HandCard<'_> {
    /// The answer that the card stands for.
    fn answer(&self) -> Option<Action> {
        let (Stack { card, is_hoarded, .. }, prompt) = (self.stack, self.prompt?);
        prompt.actions.iter().copied().find(|&action| match action {
            Action::Card(named) | Action::Term(Term::GiveCard(named)) => {
                named == card
                    && !is_hoarded
                    && place_of(action, prompt, self.sight.view()) == AnswerPlace::Hand
            }
            Action::Hoard(named) => named == card && is_hoarded,
            Action::Use(source) => source.card() == Some(card),
            _ => false,
        })
    }

    fn show(self, gui: &mut Gui, rect: Rect, answering: &mut Answering) {
        let (held, action) = (self.stack.card, self.answer());
        let series = action
            .filter(|action| matches!(action, Action::Card(_) | Action::Hoard(_)))
            .map(|action| action.to_string());
        let touch = spot(
            gui,
            Spot::answering(format!("Hand {} {held}", self.index), rect, action).in_series(series),
        );
        let is_card_wanted =
            self.prompt.is_some_and(|prompt| picks_from_hand(prompt, self.sight.view()));
        let is_picked = action.is_some() && answering.choice.selected == action;
        let is_wished = self.sight.wish(self.seat) == Some(Wish::Card(held));
        let rect = rect.translate(
            size::ONLY_DOWN
                * -size::TIGHT
                * (f32::from(is_picked) + f32::from(touch.is_hot || is_picked)),
        );
        if action.is_some() {
            halo(
                gui,
                rect.shrink(size::LINE),
                if is_picked {
                    color::GOLD
                } else {
                    gui.look.glow(false).gamma_multiply(color::STRONG)
                },
            );
        }
        card(gui, rect, held, is_card_wanted && action.is_none());
        if is_picked || is_wished {
            outline(gui, rect, size::HEAVY_LINE, color::GOLD);
        } else if action.is_some() || touch.is_hot {
            outline(
                gui,
                rect,
                if touch.is_hot { size::LINE } else { size::HAIRLINE },
                gui.look.glow(touch.is_hot),
            );
        }
        self.tag(gui, rect);
        match action {
            Some(action @ (Action::Card(_) | Action::Hoard(_))) => {
                answering.select(touch, action, self.sight)
            }
            Some(action @ Action::Term(_)) => {
                answering.give_unless_private(touch, action, self.sight)
            }
            Some(action) => answering.give(touch, action),
            None if touch.is_hot => {
                let mut note = text::about_card(held);
                note.body = format!(
                    "{}\n{}",
                    note.body,
                    hud::card_must_wait(held, is_card_wanted, is_wished)
                );
                gui.tooltip.show(rect, note);
                answering.intents.write_batch(
                    (touch.is_chosen && !held.is_challenge())
                        .then_some(Intent::Wish(self.seat, Wish::Card(held))),
                );
            }
            None => {}
        }
    }

    fn tag(&self, gui: &mut Gui, rect: Rect) {
        let hoard = if rect.width() > size::LARGE_CONTROL { "hoard" } else { "H" };
        let parts = [
            (self.stack.copies > 1).then(|| format!("×{}", self.stack.copies)),
            self.stack.is_hoarded.then(|| hoard.into()),
        ];
        let (tag, style) = (
            parts.into_iter().flatten().collect::<Vec<_>>().join(" "),
            style::SMALL_BOLD.size(style::TINY.size).center(),
        );
        if !tag.is_empty() {
            let strip = Rect::from_center_size(
                rect.center_top() + size::ONLY_DOWN * size::TIGHT,
                vec2(
                    (width_of(gui, &tag, style) + size::GAP).min(rect.width()),
                    size::PADDING + size::LINE,
                ),
            );
            plate(gui, strip, color::INK, color::MUTED);
            write(gui, strip, &tag, style);
        }
    }
}
