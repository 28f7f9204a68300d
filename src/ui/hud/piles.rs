//! The destiny pile, the discards, and each seat's Lucre, and the viewer's bombs.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_rules::{Event, Expansion};

use super::{Part, add_part};
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Pace, Stage};
use crate::play::{Screen, Shown, Sight, exists_at_table};
use crate::table::{Layout, Viewport};
use crate::text::{self, Note};
use crate::ui::dialogs::{CardPage, Dialog, Navigate};
use crate::ui::draw::{
    Icon, card, card_back, card_frame, clipped, coin, icon, token, turning, write,
};
use crate::ui::focus::{Role, Spot, Touch};
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::spot;

/// The part of a destiny card that its sign takes.
const SIGN_SHARE: f32 = 0.58;
const NARROWEST_NAMED: f32 = 60.0;
/// The plaque has the number, which may be more than there is room for.
const MOST_COINS: u8 = 6;

pub fn plugin(app: &mut App) {
    exists_at_table::<DestinyCard>(app);
    app.add_systems(Update, turn_destiny.in_set(Stage::Animate).run_if(in_state(Screen::Table)));
    add_part(app, Part::Board, draw_piles.before(super::board::draw_board));
}

#[derive(Resource, Default)]
struct DestinyCard {
    /// Seconds until it lies face up.
    turning_for: f32,
    is_wild: bool,
}

fn turn_destiny(
    mut destiny: ResMut<DestinyCard>,
    mut shown: MessageReader<Shown>,
    pace: Res<Pace>,
) {
    for Shown { event, .. } in shown.read() {
        match event {
            Event::DestinyDrawn { color, .. } => {
                *destiny = DestinyCard { turning_for: seconds::CARD_TURN, is_wild: color.is_none() }
            }
            Event::ChallengeEnded => destiny.is_wild = false,
            _ => {}
        }
    }
    destiny.turning_for = (destiny.turning_for - pace.flourish_step()).max(0.0);
}

fn caption(gui: &mut Gui, pile: Rect, words: &str) {
    let rect = Rect::from_center_size(
        pile.center_bottom() + vec2(0.0, size::PADDING),
        vec2(size::BUTTON, size::TAG),
    );
    write(gui, rect, words, style::SMALL.center());
}

fn draw_piles(
    mut surface: Surface,
    sight: Sight,
    destiny: Res<DestinyCard>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    mut navigate: MessageWriter<Navigate>,
) {
    let scene = sight.scene();
    surface.show("piles", |gui| {
        clipped(gui, layout.panes.board, |gui| {
            if let Some([destiny_at, discards_at]) =
                layout.piles().map(|piles| piles.map(|pile| viewport.rect(pile)))
            {
                let chosen = [
                    destiny_pile(gui, destiny_at, &sight, &destiny)
                        .is_chosen
                        .then_some(CardPage::Destiny),
                    discard_pile(gui, discards_at, &sight).is_chosen.then_some(CardPage::Discards),
                ];
                navigate.write_batch(
                    chosen.into_iter().flatten().map(|page| Navigate::Open(Dialog::Cards(page))),
                );
                if layout.is_warp_in_the_centre() {
                    caption(gui, destiny_at, "Destiny");
                    caption(gui, discards_at, &text::counting::top_pile(scene));
                }
            }
            for planet in text::lasting::own_bombs(scene) {
                let corner = viewport.rect(layout.disc(planet).rect()).right_bottom();
                gui.painter().circle_filled(corner, size::ICON + size::HEAVY_LINE, color::DANGER);
                icon(gui, Icon::Bolt, corner, size::ICON, color::INK);
            }
            for seat in scene.seats().filter(|_| scene.has(Expansion::Lucre)) {
                let foot = viewport.point(layout.treasury(seat));
                (0..scene.lucre(seat).min(MOST_COINS)).for_each(|height| {
                    coin(gui, foot - vec2(0.0, size::LINE * f32::from(height)), size::SMALL_ICON)
                });
            }
        });
    });
}

fn destiny_pile(gui: &mut Gui, rect: Rect, sight: &Sight, destiny: &DestinyCard) -> Touch {
    let (scene, names) = (sight.scene(), sight.names());
    card_back(gui, rect.translate(vec2(-size::HEAVY_LINE, size::HEAVY_LINE)), color::GOLD);
    if scene.destiny().is_some() || destiny.is_wild {
        turning(gui, rect, 1.0 - destiny.turning_for / seconds::CARD_TURN, color::GOLD, |gui| {
            let face = card_frame(gui, rect, scene.destiny().map_or(color::TEXT, color::of_seat));
            let is_named = rect.width() >= NARROWEST_NAMED;
            let (sign, words) =
                face.split_top_bottom_at_fraction(if is_named { SIGN_SHARE } else { 1.0 });
            let radius = sign.size().min_elem() / 2.0 - size::TIGHT;
            match scene.destiny() {
                Some(seat) => token(gui, seat, sign.center(), radius),
                None => icon(gui, Icon::Star, sign.center(), radius - size::TIGHT, color::TEXT),
            }
            let name = scene.destiny().map_or("Wild".into(), |seat| names.of(seat));
            let name = if scene.is_reverse() { format!("{name}\nreverse") } else { name };
            write(gui, words, if is_named { &name } else { "" }, style::SMALL_BOLD.center());
        });
    }
    let touch = spot(gui, Spot::new("Destiny", rect, Role::Label));
    if touch.is_hot {
        gui.tooltip.show(rect, text::about_destiny(scene, names));
    }
    touch
}

fn discard_pile(gui: &mut Gui, rect: Rect, sight: &Sight) -> Touch {
    card_back(gui, rect.translate(Vec2::splat(size::HEAVY_LINE)), color::WARP);
    let touch = spot(gui, Spot::new("Discards", rect, Role::Label));
    if let Some(top) = sight.scene().top_discard() {
        card(gui, rect, top, true);
        if touch.is_hot {
            let note = text::about_card(top);
            let body = [
                note.body,
                text::counting::piles(sight.scene()),
                text::counting::PICK_TO_COUNT.into(),
            ]
            .join("\n");
            gui.tooltip
                .show(rect, Note { title: format!("Top discard: {}", note.title), body, ..note });
        }
    }
    touch
}
