//! Sheets over the table for choosing an alien, or a card that is not in the hand.

use bevy::prelude::{App, Local, Res};
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_host::Questioning;
use warpfall_rules::{Action, Alien, Card, Expansion, Prompt, Question, Seat};

use super::answering::{AnswerPlace, Answering, place_of};
use super::drawers::Drawer;
use super::{Part, add_part};
use crate::base::theme::{color, size};
use crate::play::Sight;
use crate::table::Layout;
use crate::text;
use crate::ui::draw::{card, explain_card, outline};
use crate::ui::focus::Spot;
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::{Browsing, Exhibit, Gallery, column, sheet, spot};

const WIDEST: Vec2 = vec2(1040.0, 524.0);
const CARDS_IN_A_ROW: usize = 12;
/// What a sheet's title and margins take.
const SHEET_FRAME: Vec2 = vec2(40.0, 72.0);

pub fn plugin(app: &mut App) {
    add_part(app, Part::Sheets, draw_pickers);
}

fn draw_pickers(
    mut surface: Surface,
    sight: Sight,
    layout: Res<Layout>,
    mut answering: Answering,
    mut browsing: Local<Browsing>,
    mut browsed_for: Local<(Option<Seat>, Option<Prompt>)>,
) {
    // A filter must not hide the next question's aliens, nor tell the next player what was sought.
    let occasion = (sight.viewer(), sight.prompt());
    if *browsed_for != occasion {
        (*browsing, *browsed_for) = (Browsing::default(), occasion);
    }
    let Some(prompt) = sight.prompt() else { return };
    if !answering.drawers.is_open(Drawer::Picker) {
        return;
    }
    let at = |place| {
        prompt
            .actions
            .iter()
            .copied()
            .filter(|&action| place_of(action, &prompt, sight.scene()) == place)
            .collect::<Vec<_>>()
    };
    let board = layout.panes.board.shrink(size::TIGHT);
    let centered = |size: Vec2| Rect::from_center_size(board.center(), size.min(board.size()));
    surface.show("pickers", |gui| {
        if !at(AnswerPlace::Gallery).is_empty() {
            aliens(gui, &prompt, &sight, &mut answering, &mut browsing, centered);
        } else if let cards @ [_, ..] = &at(AnswerPlace::CardSheet)[..] {
            named_cards(gui, cards, &sight, &mut answering, centered);
        }
    });
}

fn named_cards(
    gui: &mut Gui,
    cards: &[Action],
    sight: &Sight,
    answering: &mut Answering,
    centered: impl Fn(Vec2) -> Rect,
) {
    let (columns, rows) = (cards.len().min(CARDS_IN_A_ROW), cards.len().div_ceil(CARDS_IN_A_ROW));
    let grid = (size::CARD + gui.ui.spacing().item_spacing) * vec2(columns as f32, rows as f32);
    let wanted = (grid + SHEET_FRAME).max(size::ONLY_ACROSS * size::SIDEBAR).min(WIDEST);
    let is_narrowed = centered(wanted).width() < wanted.x;
    let rect = centered(if is_narrowed { WIDEST } else { wanted });
    gui.focus.barrier();
    gui.focus.cover("Picker", rect);
    sheet(gui, rect, "Choose a card", |gui| {
        column(gui, "Named cards", |gui| {
            let cells = if is_narrowed {
                gui.tiles(cards.len(), size::CARD)
            } else {
                let room = Rect::from_center_size(gui.rest().center(), gui.rest().size().min(grid));
                gui.grid(room, columns, rows)
            };
            for (cell, &action) in cells.into_iter().zip(cards) {
                named_card(gui, cell, action, sight, answering);
            }
        });
    });
}

fn exhibit(alien: Alien, asked: &Questioning, sight: &Sight) -> Option<Exhibit> {
    let (scene, names) = (sight.scene(), sight.names());
    if !asked.prompt.actions.contains(&Action::Alien(alien)) {
        let &(_, why) = asked.barred.iter().find(|(barred, _)| *barred == alien)?;
        return Some(Exhibit {
            barred: Some(text::hud::why_barred(why, names)),
            ..Exhibit::of(alien)
        });
    }
    let prospect = asked.prospects.iter().find(|(pick, _)| *pick == alien);
    Some(Exhibit {
        is_useful: asked.helpful_picks.contains(&alien),
        has_flare: scene.hand().any(|card| card == Card::Flare(alien)),
        prospect: prospect.and_then(|(_, prospect)| text::hud::prospect(prospect, scene, names)),
        ..Exhibit::of(alien)
    })
}

fn aliens(
    gui: &mut Gui,
    prompt: &Prompt,
    sight: &Sight,
    answering: &mut Answering,
    browsing: &mut Browsing,
    centered: impl Fn(Vec2) -> Rect,
) {
    let Some(asked) = sight.questioning() else { return };
    let mut exhibits: Vec<_> = sight
        .scene()
        .roster()
        .aliens()
        .iter()
        .filter_map(|alien| exhibit(alien, asked, sight))
        .collect();
    exhibits.sort_by_key(|exhibit| {
        let rank = asked.helpful_picks.iter().position(|&alien| alien == exhibit.alien);
        (rank.is_none(), rank, exhibit.barred.is_some(), exhibit.alien.name())
    });
    let width = if exhibits.len() <= Gallery::MOST_PAGES {
        SHEET_FRAME.x + (size::SIDEBAR + size::MARGIN) * exhibits.len() as f32
    } else {
        WIDEST.x
    };
    let title = if prompt.question == Question::KeepAlien {
        text::choice_of_alien(prompt.seat, sight.scene()).into()
    } else {
        text::choice_of_power(prompt.question)
    };
    let selected =
        if let Some(Action::Alien(alien)) = answering.choice.selected { Some(alien) } else { None };
    let gallery = Gallery {
        exhibits: &exhibits,
        selected,
        browsing,
        shows_flares: sight.scene().has(Expansion::Flares),
    };
    let rect = centered(vec2(width, WIDEST.y));
    gui.focus.barrier();
    gui.focus.cover("Picker", rect);
    if let Some((alien, touch)) = sheet(gui, rect, &title, |gui| gallery.show(gui)) {
        answering.select(touch, Action::Alien(alien), sight);
    }
}

fn named_card(gui: &mut Gui, cell: Rect, action: Action, sight: &Sight, answering: &mut Answering) {
    let Action::Card(named) = action else { return };
    let touch = spot(
        gui,
        Spot::answering(action.to_string(), cell, Some(action)).in_series(Some(action.to_string())),
    );
    card(gui, cell, named, false);
    explain_card(gui, cell, named);
    if touch.is_hot || answering.choice.selected == Some(action) {
        outline(gui, cell, size::LINE, if touch.is_hot { color::TEXT } else { color::GOLD });
    }
    answering.select(touch, action, sight);
}
