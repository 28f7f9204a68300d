//! The stage outside a duel: a headline for a dump, a slide or a Nova, the aliens of those who are
//! about to win or have won, and otherwise the recap of the last challenge.

use bevy::prelude::Res;
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_art::Mood;
use warpfall_host::Recap;
use warpfall_rules::SeatSet;

use super::Theatre;
use super::duel::who_is_winning;
use super::headline::headline;
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::table::{Spectacle, Subject};
use crate::text::{Note, headlines};
use crate::ui::draw::{Pose, aliens_of, floating, halo, outline, plate, ship, wrap, write};
use crate::ui::gui::{Gui, Surface};
use crate::ui::hud::ribbons::Ribbons;

const HEADLINE: f32 = 68.0;
const LOWEST_HEADLINE: f32 = 48.0;
const LARGEST_HERO: f32 = 340.0;

pub(super) fn draw_spectacle(
    mut surface: Surface,
    sight: Sight,
    theatre: Theatre,
    ribbons: Res<Ribbons>,
) {
    let (layout, scene, names) = (&theatre.layout, sight.scene(), sight.names());
    let stage = theatre.on_screen(layout.stage).shrink(size::TIGHT);
    let top = stage.with_min_y(stage.top() + ribbons.height_on_stage);
    let over_the_warp = |gui: &mut Gui, words, tint| {
        let words = headlines::with_the_standing(words, who_is_winning(&sight));
        headline(
            gui,
            top.with_max_y(top.top() + (HEADLINE * layout.scale).max(LOWEST_HEADLINE)),
            &words,
            tint,
        );
    };
    let under_heroes = |gui: &mut Gui, seats, words: Note, tint| {
        let room = top.with_max_y(theatre.on_screen(layout.foot()).top());
        let (above, below) = room.split_top_bottom_at_y(room.bottom() - HEADLINE);
        heroes(gui, above.shrink(size::GAP), seats, &sight);
        headline(gui, below, &words, tint);
    };
    // On a phone it would lie on the Warp.
    let is_room_wanted =
        layout.form.is_cramped() && Subject::with_answers(&sight).contains(&Subject::Stage);
    let last = sight.recap().filter(|_| layout.is_warp_in_the_centre() && !is_room_wanted);
    surface.show("spectacle", |gui| {
        theatre.show(gui, |gui| match theatre.spotlight.spectacle {
            Some(Spectacle::Dump(tokens)) => {
                over_the_warp(gui, headlines::dump(tokens), color::PRAW)
            }
            Some(Spectacle::Slide(tokens)) => {
                over_the_warp(gui, headlines::slide(tokens), color::GLOW)
            }
            Some(Spectacle::Nova(seat)) => {
                over_the_warp(gui, headlines::nova(seat, names), color::GOLD)
            }
            Some(Spectacle::MatchPoint(seats)) => {
                under_heroes(gui, seats, headlines::match_point(seats, names), color::DANGER)
            }
            Some(Spectacle::Victory(seats)) => {
                under_heroes(gui, seats, headlines::victory(seats, scene, names), color::GOLD)
            }
            None => last.into_iter().for_each(|last| recap(gui, top, last, &sight)),
        })
    });
}

fn heroes(gui: &mut Gui, room: Rect, seats: SeatSet, sight: &Sight) {
    let columns = if seats.len() == 4 { 2 } else { seats.len().min(3) };
    let cells = vec2(columns as f32, seats.len().div_ceil(columns) as f32);
    let side = (room.size() / cells).min_elem().min(LARGEST_HERO);
    let whole = Rect::from_center_size(room.center(), cells * side);
    for (cell, seat) in gui.grid(whole, columns, cells.y as usize).into_iter().zip(seats) {
        let tint = color::of_seat(seat);
        let pose = Pose {
            mood: Mood::Glad,
            faces_left: cell.center().x > room.center().x + size::GAP,
            ..Pose::default()
        };
        halo(gui, cell.expand(size::LINE), tint);
        plate(gui, cell, color::mix(color::INK, tint, color::FAINT), tint);
        aliens_of(gui, cell, seat, sight.scene(), pose);
        outline(gui, cell, size::LINE, tint);
    }
}

/// At the top of `room`.
fn recap(gui: &mut Gui, room: Rect, recap: &Recap, sight: &Sight) {
    let (style, margins) = (style::SMALL.color(color::TEXT), vec2(size::GAP, size::TIGHT));
    let lines = headlines::recap(recap, sight.names());
    let widest = room.width() - 2.0 * margins.x - size::MARGIN;
    let sizes: Vec<_> =
        lines.iter().map(|(_, words)| wrap(gui, words, style, widest).size()).collect();
    let all = sizes.iter().fold(Vec2::ZERO, |all, line| vec2(all.x.max(line.x), all.y + line.y));
    let size = all + 2.0 * margins + size::ONLY_ACROSS * (size::MARGIN + size::LINE);
    let panel = Rect::from_center_size(room.center_top() + vec2(0.0, size.y / 2.0), size);
    floating(gui, panel, color::PANEL, color::EDGE);
    let mut rest = panel.shrink2(margins);
    for ((seat, words), size) in lines.into_iter().zip(sizes) {
        let row = rest.with_max_y(rest.top() + size.y);
        if let Some(seat) = seat {
            ship(
                gui,
                seat,
                row.left_center() + size::ONLY_ACROSS * size::SMALL_ICON,
                size::SMALL_ICON,
            );
        }
        write(gui, row.with_min_x(row.left() + size::MARGIN), &words, style);
        rest.min.y = row.bottom();
    }
}
