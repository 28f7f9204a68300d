//! The bargaining sheet: both sides of the offer on the table, or of one that is being put together.
//! A base is offered by picking its planet.

mod good;
mod tray;

use bevy::prelude::{App, Local, Res};
use bevy_egui::egui::Rect;
use warpfall_host::Draft;
use warpfall_rules::{Question, Side};

use super::answering::Answering;
use super::drawers::Drawer;
use super::places::KeptRow;
use super::{Part, add_part};
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::table::Layout;
use crate::text::hud;
use crate::ui::draw::{Pose, aliens_of, floating, label, paragraph};
use crate::ui::gui::{DOWNWARD, Gui, Surface};
use crate::ui::widgets::Scroll;
use good::Good;
use tray::Tray;

/// What the sheet needs, at the most. A drawer that is higher shows the two aliens too.
const HEIGHT: f32 = 370.0;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Sheets, draw_deal);
}

/// It leaves the aliens and the planets in view. A phone has it in a drawer over the whole board.
fn place(layout: &Layout) -> Rect {
    let under_the_aliens = layout.stage.with_min_y(layout.duel().aliens[0].bottom());
    let room = if layout.form.is_cramped() { layout.panes.board } else { under_the_aliens };
    room.shrink(size::TIGHT)
}

fn draw_deal(
    mut surface: Surface,
    sight: Sight,
    layout: Res<Layout>,
    mut answering: Answering,
    mut rows: Local<[KeptRow<Good>; 2]>,
) {
    let (scene, is_in_drawer) = (sight.scene(), layout.form.is_cramped());
    // A phone that only watches has the log, and no room for more.
    let asked = sight.questioning().or(sight.overheard().filter(|_| !is_in_drawer));
    let Some(asked) = asked.filter(|asked| asked.prompt.question == Question::Deal) else { return };
    let (prompt, draft) = (&asked.prompt, &asked.draft);
    let [Some(offense), Some(defense)] = Side::ALL.map(|side| scene.main(side)) else { return };

    let standing = scene.offer().filter(|_| *draft == Draft::default());
    let author = standing.and(scene.opponent(prompt.seat)).unwrap_or(prompt.seat);
    let offer = standing.unwrap_or(&draft.offer);
    let trays = [(offense, Side::Offense), (defense, Side::Defense)].map(|(giver, side)| {
        let (terms, unnamed_cards) = (&offer[side], draft.unnamed_cards[side]);
        let goods = rows[side].arrange(&sight, &Good::all(terms, unnamed_cards), Good::is_like);
        Tray { giver, goods, terms, unnamed_cards, prompt, sight: &sight }
    });
    if is_in_drawer && !answering.drawers.is_open(Drawer::Offer) {
        return;
    }
    let (rect, title) = (place(&layout), format!("{}'s offer", sight.names().of(author)));
    surface.show("deal", |gui| {
        gui.focus.cover("Deal", rect);
        gui.announce(&title, &title);
        floating(gui, rect, color::PANEL, color::EDGE);
        gui.within(
            rect.shrink2(size::ONLY_ACROSS * size::BAND + size::ONLY_DOWN * size::TIGHT),
            DOWNWARD(),
            |gui| {
                let spare = (rect.height() - HEIGHT).min(rect.width() / 2.0);
                if is_in_drawer && spare >= size::PORTRAIT {
                    let row = gui.take(spare);
                    for (cell, seat) in gui.grid(row, 2, 1).into_iter().zip([offense, defense]) {
                        aliens_of(
                            gui,
                            cell,
                            seat,
                            scene,
                            Pose { faces_left: seat == defense, ..Pose::of(seat, &sight) },
                        );
                    }
                }
                label(gui, size::TOKEN, &title, style::SUBHEADING.center());
                show_trays(gui, &trays, &hud::offers_left(scene, sight.names()), &mut answering);
            },
        );
    });
}

/// Both stay in view while the buttons under them scroll.
fn show_trays(gui: &mut Gui, trays: &[Tray; 2], offers_left: &str, answering: &mut Answering) {
    let row = gui.take(tray::HEIGHT);
    for (cell, tray) in gui.grid(row, trays.len(), 1).into_iter().zip(trays) {
        tray.show(gui, cell, answering);
    }
    Scroll::new("Choices").show(gui, |gui| {
        let room = gui.rest();
        let column = |(cell, tray): (Rect, &Tray), gui: &mut Gui, answering: &mut Answering| {
            gui.within(cell, DOWNWARD(), |gui| {
                tray.show_choices(gui, answering);
                gui.ui.min_rect().height()
            })
        };
        let columns = gui.grid(room, trays.len(), 1).into_iter().zip(trays);
        let tallest = columns.map(|it| column(it, gui, answering)).fold(0.0, f32::max);
        gui.take(tallest);
        paragraph(gui, offers_left, style::SMALL.center());
    });
}
