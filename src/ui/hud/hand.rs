//! The hand of whoever has the screen, and the buttons that show and hide it.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, Resource};
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_host::{Scene, Wish};
use warpfall_rules::{Pile, Seat};

use super::answering::Answering;
use super::drawers::{Drawer, Drawers};
use super::hand_card::{HandCard, Stack};
use super::places::{KeptRow, Place};
use super::{Part, add_part, own_alien};
use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::play::{Intent, Sight, exists_at_table};
use crate::table::Layout;
use crate::text::hud;
use crate::ui::draw::{Icon, card_back, floating, label, label_rest};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface, UPWARD};
use crate::ui::widgets::{Button, Scroll};

/// A card on a handheld, and what the drawer takes round the cards.
const SHEET_CARD: Vec2 = vec2(76.0, 92.0);
const SHEET_MARGINS: f32 = 28.0;
/// A larger hand stacks its copies, and gives a number less room than a name.
const MOST_UNSTACKED: usize = 8;
const NUMBER_SHARE: f32 = 0.62;
const WIDEST_CARD: f32 = 82.0;
/// A hand of more stacks than this is laid out in two rows.
const MOST_IN_A_ROW: usize = 10;

pub fn plugin(app: &mut App) {
    exists_at_table::<Hand>(app);
    add_part(app, Part::Hand, (arrange_hand, draw_hand, peek).chain().run_if(super::is_played));
}

/// The cards as they are laid out.
#[derive(Resource, Default)]
struct Hand {
    row: KeptRow<Stack>,
    places: Vec<Place<Stack>>,
    is_crowded: bool,
}

fn arrange_hand(mut hand: ResMut<Hand>, sight: Sight) {
    let scene = sight.scene();
    let stays_crowded = hand.is_crowded && hand.row.holds_for(&sight);
    hand.is_crowded = stays_crowded || scene.hand().chain(scene.hoard()).count() > MOST_UNSTACKED;
    let stacks = stacks(scene, hand.is_crowded);
    let is_same =
        |one: &Stack, other: &Stack| (one.card, one.is_hoarded) == (other.card, other.is_hoarded);
    hand.places = hand.row.arrange(&sight, &stacks, is_same);
}

/// Where the hand is drawn, unless it is in a drawer that is shut.
fn place(
    gui: &Gui,
    hand: &Hand,
    sight: &Sight,
    layout: &Layout,
    drawers: &Drawers,
) -> Option<Rect> {
    let board = layout.panes.board.shrink(size::TIGHT);
    let gap = gui.ui.spacing().item_spacing.y;
    let columns = gui.columns_in(board.width() - SHEET_MARGINS, SHEET_CARD.x);
    let rows = hand.places.len().div_ceil(columns).max(1);
    let foot = if buttons(sight).is_empty() { 0.0 } else { size::FINGER + gap };
    let height = rows as f32 * (SHEET_CARD.y + gap) + foot + SHEET_MARGINS;
    let sheet = board.with_min_y(board.bottom() - height).intersect(board);
    layout.panes.hand.or(drawers.is_open(Drawer::Hand).then_some(sheet))
}

fn draw_hand(
    mut surface: Surface,
    sight: Sight,
    (hand, layout, drawers): (Res<Hand>, Res<Layout>, Res<Drawers>),
    mut answering: Answering,
) {
    surface.show("hand", |gui| {
        let Some(mut room) = place(gui, &hand, &sight, &layout, &drawers) else { return };
        let (mut along, mut across, mut thickness) = (LEFTWARD(), DOWNWARD(), size::NARROW_BUTTON);
        if layout.panes.hand.is_none() {
            if let Some(seat) = sight.viewer().filter(|_| drawers.has_public_screen) {
                own_alien::show(gui, layout.panes.board, room, seat, &sight);
            }
            gui.focus.cover("Hand drawer", room);
            floating(gui, room, color::PANEL, color::EDGE);
            room = room.shrink(size::GAP);
            (along, across, thickness) = (UPWARD(), RIGHTWARD(), size::FINGER);
        }
        gui.within(room, along, |gui| {
            let buttons = buttons(&sight);
            let cells = (!buttons.is_empty())
                .then(|| gui.strip(thickness, across, |gui| gui.share_out(buttons.len())));
            match sight.viewer() {
                Some(seat) => {
                    gui.fill(DOWNWARD(), |gui| cards(gui, &hand, seat, &sight, &mut answering))
                }
                None if sight.curtain().is_some() => {}
                None if sight.keeps_secrets() => gui.fill(DOWNWARD(), |gui| backs(gui, &sight)),
                None => {}
            }
            for (cell, button) in cells.into_iter().flatten().zip(buttons) {
                let Some((button, intent)) = button else { continue };
                let is_chosen = button.put(gui, cell).is_chosen;
                answering.intents.write_batch(intent.filter(|_| is_chosen));
            }
        });
    });
}

type HandButton = (Button, Option<Intent>);

/// Which places there are is public, so that showing one's cards moves none of them.
fn buttons(sight: &Sight) -> Vec<Option<HandButton>> {
    let scene = sight.scene();
    let wish = |button: Button, wish| {
        let seat = sight.viewer()?;
        Some((button.on(sight.wish(seat) == Some(wish)), Some(Intent::Wish(seat, wish))))
    };
    let nova = Button::new("Nova").icon(Icon::Star).tint(color::GOLD).explained(hud::WISH_FOR_NOVA);
    let alien = Button::new("Alien").named("Face-down alien").explained(hud::WISH_FOR_ALIEN);
    let has_hidden_aliens = sight.people().iter().any(|seat| scene.face_down_count(seat) > 0);
    let places = [
        (scene.novas_each() > 0, wish(nova, Wish::Nova)),
        (has_hidden_aliens, wish(alien, Wish::FaceDownAlien).filter(|_| scene.face_down().any())),
        (sight.keeps_secrets(), Some(show_or_hide(sight))),
    ];
    let has_a_hand = sight.people().any();
    places.into_iter().filter(|&(is_there, _)| is_there && has_a_hand).map(|(_, it)| it).collect()
}

fn show_or_hide(sight: &Sight) -> HandButton {
    let asked = sight.waiting_for();
    if sight.is_private() {
        let hide = Button::new("Hide my cards").main_if(asked != sight.viewer());
        return (hide, Some(Intent::GiveScreenBack));
    }
    let show = Button::new("Show my cards").barred(asked.is_none().then_some(hud::NOBODY_DECIDES));
    (show, asked.map(Intent::TakeScreen))
}

/// A peek lasts while its control is held, or the pointer is held on the card backs.
fn peek(
    mut surface: Surface,
    (hand, layout, drawers): (Res<Hand>, Res<Layout>, Res<Drawers>),
    sight: Sight,
    mut answering: Answering,
    mut was_held: Local<bool>,
) {
    let is_held = surface.show("peek", |gui| {
        let backs =
            place(gui, &hand, &sight, &layout, &drawers).map(|room| match layout.panes.hand {
                Some(_) => room.with_max_x(room.right() - size::NARROW_BUTTON),
                None => room.with_max_y(room.bottom() - size::FINGER - size::GAP),
            });
        let pressed_at = gui.focus.pointer.pressed_at;
        let is_on_backs = pressed_at.zip(backs).is_some_and(|(point, backs)| backs.contains(point));
        let begins = is_on_backs && gui.focus.is_on_top() && !sight.is_private();
        let goes_on = *was_held && pressed_at.is_some();
        gui.focus.presses().held.contains(&Control::Peek) || begins || goes_on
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
    let (room, count) = (gui.rest(), sight.scene().size(Pile::Hand(seat)));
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

fn stacks(scene: &Scene, is_crowded: bool) -> Vec<Stack> {
    let single = |is_hoarded| move |card| Stack { card, is_hoarded, copies: 1 };
    let cards: Vec<_> =
        scene.hand().map(single(false)).chain(scene.hoard().map(single(true))).collect();
    let runs = cards.chunk_by(|one, other| is_crowded && one == other);
    runs.map(|same| Stack { copies: same.len(), ..same[0] }).collect()
}

fn cards(gui: &mut Gui, hand: &Hand, seat: Seat, sight: &Sight, answering: &mut Answering) {
    let (stacks, prompt) =
        (Vec::from_iter(hand.places.iter().map(|place| place.thing)), sight.prompt());
    let mut show = |gui: &mut Gui, cells: Vec<Rect>| {
        let places = cells.into_iter().zip(&hand.places).enumerate();
        for (index, (cell, place)) in places.filter(|(_, (_, place))| place.is_taken) {
            HandCard { stack: place.thing, index, seat, prompt: prompt.as_ref(), sight }
                .show(gui, cell, answering);
        }
    };
    if gui.is_handheld() {
        Scroll::new("Cards").show(gui, |gui| {
            // A card rises when it is picked up.
            gui.ui.add_space(size::GAP);
            let cells = gui.tiles(stacks.len(), SHEET_CARD);
            let narrowed = |cell: Rect| {
                Rect::from_center_size(
                    cell.center(),
                    vec2(cell.width().min(WIDEST_CARD), cell.height()),
                )
            };
            show(gui, cells.into_iter().map(narrowed).collect());
        });
    } else {
        let cells = dock_cells(gui, &stacks, hand.is_crowded);
        show(gui, cells);
    }
}

/// Squeezes the whole hand into the desk's dock.
fn dock_cells(gui: &mut Gui, stacks: &[Stack], is_crowded: bool) -> Vec<Rect> {
    let share = |stack: &Stack| {
        if is_crowded && stack.card.attack().is_some() { NUMBER_SHARE } else { 1.0 }
    };
    let row_count = stacks.len().div_ceil(MOST_IN_A_ROW).clamp(1, 2);
    let rows = gui.grid(gui.rest().with_min_y(gui.rest().top() + size::TIGHT), 1, row_count);
    let mut cells = Vec::new();
    for (row, stacks) in
        rows.into_iter().zip(stacks.chunks(stacks.len().div_ceil(row_count).max(1)))
    {
        let shares: f32 = stacks.iter().map(share).sum();
        let unit = (row.width() / shares).min(WIDEST_CARD.min(row.height()));
        gui.within(row.with_min_x(row.center().x - unit * shares / 2.0), RIGHTWARD(), |gui| {
            gui.ui.spacing_mut().item_spacing.x = size::TIGHT;
            cells.extend(stacks.iter().map(|stack| gui.take(unit * share(stack) - size::TIGHT)));
        });
    }
    cells
}
