//! The record: games and wins by Warp and by opponent, and a gallery of the aliens.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_rules::{Alien, Level, Warp};

use crate::base::Progress;
use crate::base::progress::GameResult;
use crate::base::theme::{color, size, style};
use crate::text::record::{self, Score};
use crate::text::{self, Note};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{label, outline, paragraph, portrait, square, write};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::{Scroll, back_button, dialog_with_footer, spot, star};

/// Of the dialog's width, on a desk.
const PLOTS_SHARE: f32 = 0.38;
const TILE: Vec2 = vec2(76.0, 76.0);
const BAR_CAPTION: f32 = 116.0;
const BAR_FIGURE: f32 = 60.0;
const UNWON: bevy_egui::egui::Color32 = color::EDGE;
const AIDED: bevy_egui::egui::Color32 = color::WARP;

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Record, draw_record);
}

fn draw_record(
    mut surface: Surface,
    progress: Res<Progress>,
    mut navigate: MessageWriter<Navigate>,
) {
    surface.show("record", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Record", size::LARGE_DIALOG, |gui| {
            if gui.is_handheld() {
                return Scroll::new("Record").of_text().show(gui, |gui| {
                    plots(gui, &progress);
                    gallery(gui, &progress);
                });
            }
            let (left, right) = gui.rest().split_left_right_at_fraction(PLOTS_SHARE);
            gui.within(left.with_max_x(left.right() - size::MARGIN), DOWNWARD(), |gui| {
                plots(gui, &progress)
            });
            gui.within(right, DOWNWARD(), |gui| {
                Scroll::new("Aliens").show(gui, |gui| gallery(gui, &progress))
            });
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

fn score(progress: &Progress, is_counted: impl Fn(&GameResult) -> bool) -> Score {
    Score::of(progress.record.values().filter(|result| is_counted(result)), |result| result.is_won)
}

fn plots(gui: &mut Gui, progress: &Progress) {
    let all = score(progress, |_| true);
    paragraph(gui, &if all.games == 0 { record::EMPTY.into() } else { all.in_full() }, style::BOLD);
    legend(gui);
    let by_warp = Warp::ALL
        .map(|warp| (text::warp(warp).into(), score(progress, |result| result.warp == warp)));
    plot(gui, "Wins by Warp", &by_warp);
    let by_level = Level::ALL.map(Some).into_iter().chain([None]).map(|level| {
        let name = level.map_or("People only".into(), |level| text::title(level.name()));
        (level, (name, score(progress, |result| result.opponents == level)))
    });
    // Only a flag seats a random opponent.
    let by_level: Vec<_> = by_level
        .filter(|(level, (_, score))| *level != Some(Level::Random) || score.games > 0)
        .map(|(_, bar)| bar)
        .collect();
    plot(gui, "Wins by strongest opponent", &by_level);
}

fn legend(gui: &mut Gui) {
    gui.strip(size::TEXT_ROW, RIGHTWARD(), |gui| {
        for (tint, words) in
            [(color::GOLD, "Won"), (AIDED, "Won with hints or undo"), (UNWON, "Lost")]
        {
            let sign = gui.take(size::PADDING);
            gui.painter().rect_filled(square(sign.center(), size::SMALL_ICON), size::LINE, tint);
            let width = crate::ui::draw::width_of(gui, words, style::TINY);
            label(gui, width + size::GAP, words, style::TINY);
        }
    });
}

fn plot(gui: &mut Gui, title: &str, bars: &[(String, Score)]) {
    label(gui, size::SMALL_CONTROL, title, style::BOLD.color(color::MUTED));
    let most_games = bars.iter().map(|(_, score)| score.games).max().unwrap_or(0).max(1);
    for (name, score) in bars {
        gui.strip(size::TEXT_ROW, RIGHTWARD(), |gui| {
            label(gui, BAR_CAPTION, name, style::SMALL.color(color::TEXT));
            gui.fill(LEFTWARD(), |gui| {
                label(gui, BAR_FIGURE, &score.in_brief(), style::SMALL.right());
                bar(gui, gui.rest().shrink2(size::ONLY_DOWN * size::TIGHT), *score, most_games);
            });
        });
        gui.announce(name, &format!("{name}: {}", score.in_full()));
    }
}

/// Each part is drawn over the longer ones.
fn bar(gui: &Gui, track: Rect, score: Score, most_games: usize) {
    let parts = [
        (most_games, color::INK),
        (score.games, UNWON),
        (score.wins, AIDED),
        (score.wins - score.aided_wins, color::GOLD),
    ];
    for (games, tint) in parts.into_iter().filter(|&(games, _)| games > 0) {
        let end = track.left() + track.width() * games as f32 / most_games as f32;
        gui.painter().rect_filled(track.with_max_x(end), size::LINE, tint);
    }
}

fn gallery(gui: &mut Gui, progress: &Progress) {
    let mut scores = Alien::ALL.map(|alien| {
        let played = progress.record.values().filter(|result| result.aliens.contains(alien));
        (alien, Score::of(played, |result| result.winning_aliens.contains(alien)))
    });
    scores.sort_by_key(|(alien, _)| alien.name());
    let count = |of: fn(&Score) -> usize| scores.iter().filter(|(_, score)| of(score) > 0).count();
    paragraph(
        gui,
        &record::gallery(count(|score| score.games), count(|score| score.wins), scores.len()),
        style::BOLD,
    );
    for (cell, (alien, score)) in gui.tiles(scores.len(), TILE).into_iter().zip(scores) {
        tile(gui, square(cell.center(), cell.height() / 2.0 - size::LINE), alien, score);
    }
}

fn tile(gui: &mut Gui, rect: Rect, alien: Alien, score: Score) {
    let touch = spot(gui, Spot::new(format!("Alien {alien}"), rect, Role::Label));
    portrait(
        gui,
        rect,
        alien,
        if score.games > 0 {
            color::UNTINTED
        } else {
            color::mix(color::GREYED, color::INK, color::HALF)
        },
    );
    if score.games > 0 {
        let foot = rect.with_min_y(rect.bottom() - size::TAG);
        gui.painter().rect_filled(foot, 0.0, color::INK);
        write(gui, foot, &score.in_brief(), style::SMALL_BOLD.center());
    }
    if score.wins > 0 {
        outline(
            gui,
            rect,
            size::LINE,
            if score.wins > score.aided_wins { color::GOLD } else { AIDED },
        );
        star(gui, rect.left_top() + Vec2::splat(size::PADDING), size::ICON, true);
    }
    if touch.is_hot {
        outline(gui, rect, size::LINE, color::TEXT);
        gui.tooltip.show(rect, Note::new(text::title(alien.name()), score.in_full()));
    }
}
