//! Who attacks whom, and with what. It is always in view.

use bevy::prelude::{App, Res};
use bevy_egui::egui::{Align, Rect, vec2};
use warpfall_rules::{Card, CardSight, Reckoning, Side};

use super::{Part, add_part};
use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::table::Layout;
use crate::text::{self, hud::SumTerm};
use crate::ui::draw::{
    Pose, aliens_of, can_fit, fits_in, label_rest, outline, played_card, ship, shortened, width_of,
    write,
};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::spot;

/// The room between the two sides.
const DEED_WIDTH: f32 = 128.0;
const NARROW_DEED_WIDTH: f32 = 108.0;
const CARD_WIDTH: f32 = 32.0;
const NARROW_CARD_WIDTH: f32 = 26.0;

pub fn plugin(app: &mut App) {
    add_part(app, Part::TopBar, draw_matchup);
}

/// The arithmetic of the challenge, and the cards as far as they are known.
pub fn arithmetic(sight: &Sight) -> (Reckoning, [Option<Card>; 2]) {
    match sight.verdict() {
        Some(verdict) => (verdict.reckoning.clone(), verdict.cards.map(Some)),
        None => (
            sight.scene().reckoning().clone(),
            Side::ALL.map(|side| sight.scene().card(side).card()),
        ),
    }
}

fn draw_matchup(mut surface: Surface, sight: Sight, layout: Res<Layout>) {
    let (rect, scene) = (layout.panes.matchup, sight.scene());
    surface.show("matchup", |gui| {
        if scene.challenge_number().is_none() {
            let title = if scene.challenges() == 0 {
                text::warp(scene.warp())
            } else if scene.winners().any() {
                text::hud::GAME_IS_OVER
            } else {
                text::moment(warpfall_rules::Moment::Between)
            };
            write(gui, rect, title, style::SUBHEADING.color(color::MUTED).center());
            return;
        }
        let width = if gui.is_handheld() { NARROW_DEED_WIDTH } else { DEED_WIDTH };
        let middle = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        let (reckoning, cards) = arithmetic(&sight);
        // The stage's headline has them all.
        let twists = text::hud::twists(scene, &reckoning, sight.names()).next().unwrap_or_default();
        let words = middle.shrink2(size::ONLY_ACROSS * size::BAND);
        let (deed, twist) = if twists.is_empty() {
            (words, words)
        } else {
            words.split_top_bottom_at_fraction(0.5)
        };
        write(gui, deed, &text::hud::deed(scene), style::SMALL.color(color::TEXT).center());
        let look = style::SMALL_BOLD.color(color::GOLD).center();
        let has_room = fits_in(gui, &twists, look, twist);
        write(gui, twist, if has_room { &twists } else { text::hud::SOME_TWIST }, look);
        gui.within(rect.with_max_x(middle.left()), LEFTWARD(), |gui| {
            side(gui, Side::Offense, &sight, &reckoning, cards)
        });
        gui.within(rect.with_min_x(middle.right()), RIGHTWARD(), |gui| {
            side(gui, Side::Defense, &sight, &reckoning, cards)
        });
    });
}

/// From the middle outwards: the card, the portrait, and the name over the sum.
fn side(gui: &mut Gui, side: Side, sight: &Sight, reckoning: &Reckoning, cards: [Option<Card>; 2]) {
    let (scene, align) =
        (sight.scene(), if side == Side::Offense { Align::Max } else { Align::Min });
    let Some(seat) = scene.main(side) else {
        label_rest(
            gui,
            if scene.target().is_some() { "nobody" } else { "" },
            Style { align, ..style::SMALL },
        );
        return;
    };
    let tint = color::of_seat(seat);
    let slot = gui.take(if gui.look.form.is_cramped() { NARROW_CARD_WIDTH } else { CARD_WIDTH });
    played_card(
        gui,
        slot,
        cards[side].filter(|_| sight.verdict().is_some()).map_or(scene.card(side), CardSight::Open),
        tint,
    );
    if let Some(card) = cards[side]
        .filter(|_| spot(gui, Spot::new(format!("Card of the {side}"), slot, Role::Label)).is_hot)
    {
        gui.tooltip.show(slot, text::about_card(card));
    }
    if !gui.is_handheld() {
        let picture = gui.take(gui.rest().height());
        let pose = Pose { faces_left: side == Side::Defense, ..Pose::of(seat, sight) };
        aliens_of(gui, picture.shrink(size::HAIRLINE), seat, scene, pose);
        outline(gui, picture.shrink(size::HAIRLINE), size::LINE, tint);
    }

    let (upper, lower) = gui.rest().split_top_bottom_at_fraction(0.5);
    // A phone has them in its strip.
    let allies = (scene.team(side) - scene.mains()).filter(|_| !gui.look.form.is_cramped());
    let (step, outward) = (2.0 * size::ICON, if side == Side::Offense { -1.0 } else { 1.0 });
    let room_for_allies = size::ONLY_ACROSS * step * allies.len() as f32 / 2.0;
    let name_room = upper.shrink2(room_for_allies).translate(room_for_allies * -outward);
    let name_style = Style { align, ..style::SUBHEADING.size(style::BODY.size).color(tint) };
    let name = shortened(gui, &sight.names().of(seat), name_style, name_room.width());
    let name = write(gui, name_room, &name, name_style);
    for (index, ally) in allies.iter().enumerate() {
        ship(
            gui,
            ally,
            name.center()
                + size::ONLY_ACROSS
                    * outward
                    * (name.width() / 2.0 + step * (index + 1) as f32 - size::TIGHT),
            size::SMALL_ICON,
        );
    }
    if scene.target().is_some() && cards[side] != Some(Card::Compromise) {
        let terms = text::hud::sum_terms(
            reckoning,
            cards.map(|card| card.unwrap_or(Card::Attack(0))),
            side,
        );
        let total = terms
            .last()
            .filter(|_| sight.verdict().is_some())
            .map(|last| format!("= {}", last.running_total));
        let words = summed_up(gui, &terms[1..], &total.unwrap_or_default(), lower);
        write(gui, lower, &words, Style { align, ..style::SMALL.color(color::TEXT) });
    }
}

/// As much as fits, and with no term broken in two: the terms with what they are for, only their amounts, or only the `total`.
pub fn summed_up(gui: &Gui, terms: &[SumTerm], total: &str, room: Rect) -> String {
    let amounts: Vec<_> = terms.iter().map(|term| term.amount.clone()).collect();
    let named: Vec<_> = terms.iter().map(|term| format!("{} {}", term.amount, term.what)).collect();
    let in_lines = |words: &[String], lines: usize| {
        let lines: Vec<_> =
            words.chunks(words.len().div_ceil(lines).max(1)).map(|line| line.join(" ")).collect();
        format!("{} {total}", lines.join("\n")).trim().to_string()
    };
    let fits = |words: &String| {
        words.lines().all(|line| can_fit(gui, line, style::SMALL, room.width()))
            && fits_in(gui, words, style::SMALL, room)
    };
    let mut tries = [&named, &amounts].into_iter().flat_map(|words| {
        let (one, two) = (in_lines(words, 1), in_lines(words, 2));
        if width_of(gui, &one, style::SMALL) <= room.width() { [one, two] } else { [two, one] }
    });
    tries.find(fits).unwrap_or(total.into())
}
