//! The end screen: who won, how it went, and everything that was secret.

mod charts;
mod mission;
mod ways_on;

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource};
use bevy_egui::egui::Rect;
use warpfall_host::{Feat, Lesson};
use warpfall_rules::Seat;

use super::replay::open_hand;
use super::{Part, add_part};
use crate::base::Progress;
use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::play::{Sight, exists_at_table};
use crate::table::Layout;
use crate::text::{self, CAMPAIGN, Note, ending};
use crate::ui::dialogs::Dialog;
use crate::ui::draw::{Pose, aliens_of, label, label_rest, outline, paragraph, plate};
use crate::ui::exits::Exits;
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, Scroll, chosen_in, dialog_with_footer, spot};

/// Of the dialog's width.
const SEATS_SHARE: f32 = 0.6;
/// Falling this far behind makes a comeback.
const COMEBACK: u8 = 2;
const CHARTS_HEIGHT: f32 = 400.0;
const TALLEST_ROW: f32 = 72.0;

pub fn plugin(app: &mut App) {
    exists_at_table::<EndScreen>(app);
    add_part(
        app,
        Part::Covers,
        (
            draw_end.run_if(|sight: Option<Sight>| {
                sight.is_some_and(|sight| sight.is_over() && sight.mission().is_none())
            }),
            mission::draw_ending,
        ),
    );
}

#[derive(Resource, Default)]
struct EndScreen {
    is_put_aside: bool,
}

fn draw_end(
    mut surface: Surface,
    sight: Sight,
    layout: Res<Layout>,
    mut end: ResMut<EndScreen>,
    progress: Res<Progress>,
    mut exits: Exits,
) {
    let verdict = ending::verdict(sight.scene().winners(), sight.names());
    surface.show("end", |gui| {
        if let Some(lesson) = sight.lesson() {
            if let Some(dialogs) = lesson_ending(gui, lesson, verdict) {
                exits.leave_for(dialogs);
            }
            return;
        }
        if end.is_put_aside {
            let room = layout.panes.question.shrink(size::GAP);
            let back = Button::new("Show the result").main_if(true).shortcut(Control::Done);
            end.is_put_aside = !gui.within(
                room.with_min_y(room.bottom() - gui.target(size::CONTROL)),
                LEFTWARD(),
                |gui| back.show(gui, size::WIDE_BUTTON),
            );
            return;
        }
        let (footer, ()) = dialog_with_footer(gui, &verdict, size::LARGE_DIALOG, |gui| {
            let mut offer_extras =
                |gui: &mut Gui| ways_on::extras(gui, &sight, &progress, &mut exits);
            if gui.is_handheld() {
                return Scroll::new("Result").show(gui, |gui| {
                    gui.strip(size::FINGER, RIGHTWARD(), offer_extras);
                    in_one_column(gui, &sight);
                });
            }
            gui.strip(size::LARGE_CONTROL, LEFTWARD(), |gui| {
                offer_extras(gui);
                label_rest(gui, &tale(&sight), style::BODY);
            });
            let (left, right) = gui.rest().split_left_right_at_fraction(SEATS_SHARE);
            gui.within(left, DOWNWARD(), |gui| seats(gui, &sight));
            charts::show(gui, right.with_min_x(right.left() + size::GAP), &sight);
        });
        end.is_put_aside = ways_on::footer(gui, footer, &sight, &mut exits);
    });
}

/// Returns where the player wants to go on to.
fn lesson_ending(gui: &mut Gui, lesson: &Lesson, verdict: String) -> Option<Vec<Dialog>> {
    let title = if lesson.challenges.is_some() { "Lesson complete".into() } else { verdict };
    let (footer, _) = dialog_with_footer(gui, &title, size::SMALL_DIALOG, |gui| {
        label_rest(gui, &lesson.ending, style::LARGE)
    });
    let chapter = CAMPAIGN.chapters.iter().position(|chapter| chapter.lesson == lesson.title);
    let to_its_chapter = [Dialog::StarMap].into_iter().chain(chapter.map(Dialog::Chapter));
    let ways = vec![
        (Button::new("Back to the lessons"), vec![Dialog::Lessons]),
        (Button::new("To the campaign").main_if(true), to_its_chapter.collect()),
    ];
    let cells = gui.grid(footer, ways.len(), 1);
    chosen_in(gui, cells, ways)
}

fn in_one_column(gui: &mut Gui, sight: &Sight) {
    paragraph(gui, &tale(sight), style::BODY);
    for seat in sight.scene().seats() {
        let rect = gui.take(TALLEST_ROW + size::CONTROL);
        seat_row(gui, rect, seat, sight);
    }
    let rect = gui.take(CHARTS_HEIGHT);
    charts::show(gui, rect, sight);
}

fn seats(gui: &mut Gui, sight: &Sight) {
    let seats = sight.scene().seats();
    let height = (gui.rest().height() / seats.len() as f32 - gui.ui.spacing().item_spacing.y)
        .min(TALLEST_ROW);
    for seat in seats {
        let rect = gui.take(height);
        seat_row(gui, rect, seat, sight);
    }
}

fn seat_row(gui: &mut Gui, rect: Rect, seat: Seat, sight: &Sight) {
    let Some(own) = sight.laid_open(seat) else { return };
    let (tint, names) = (color::of_seat(seat), sight.names());
    plate(gui, rect, color::INK, color::EDGE);
    if sight.scene().winners().contains(seat) {
        outline(gui, rect.shrink(size::LINE), size::LINE, color::GOLD);
    }
    let novas =
        text::list(own.novas().filter(|nova| nova.owner == seat).map(|nova| names.zone(nova.zone)));
    let alien = text::aliens(text::known_aliens(seat, own));
    let facts: Vec<_> =
        alien.into_iter().chain([text::count(own.foreign_bases(seat), "foreign base")]).collect();
    let inner = rect.shrink(size::TIGHT);
    let (about, hand) = if gui.is_handheld() {
        inner.split_top_bottom_at_y(inner.bottom() - size::CONTROL)
    } else {
        inner.split_left_right_at_x(inner.left() + inner.height() + size::FIELD + size::PADDING)
    };
    open_hand(gui, hand.shrink(size::TIGHT), own);
    gui.within(about, RIGHTWARD(), |gui| {
        let picture = gui.take(gui.rest().height());
        aliens_of(gui, picture, seat, own, Pose::of(seat, sight));
        gui.fill(DOWNWARD(), |gui| {
            gui.ui.spacing_mut().item_spacing.y = 0.0;
            label(gui, size::TEXT_ROW, &names.of(seat), style::SUBHEADING.color(tint));
            label(gui, size::TAG, &facts.join(", "), style::SMALL.color(color::TEXT));
            label_rest(
                gui,
                &if novas.is_empty() { novas } else { format!("Nova: {novas}") },
                style::SMALL.color(color::GOLD),
            );
        });
    });
    if spot(gui, Spot::new(format!("Hand of {seat}"), rect, Role::Label)).is_hot {
        gui.tooltip.show(
            rect,
            Note::new(
                format!("{}'s hand", names.of(seat)),
                text::cards(own.hand().chain(own.hoard())),
            ),
        );
    }
}

fn tale(sight: &Sight) -> String {
    let mut sentences = vec![ending::length(sight.scene().challenges())];
    let furthest_behind = |seat: Seat| {
        sight
            .standings()
            .filter_map(|all| {
                Some(all.iter().map(|one| one.foreign_bases).max()? - all[seat].foreign_bases)
            })
            .max()
    };
    let comeback = sight
        .scene()
        .winners()
        .iter()
        .find_map(|seat| Some((seat, furthest_behind(seat).filter(|&gap| gap >= COMEBACK)?)));
    sentences.extend(comeback.map(|(seat, gap)| ending::comeback(&sight.names().of(seat), gap)));
    let mut feats = sight.summary().map(|summary| summary.feats.clone()).unwrap_or_default();
    feats.sort();
    for kind in
        feats.chunk_by(|one, other| std::mem::discriminant(one) == std::mem::discriminant(other))
    {
        sentences.extend(kind.last().map(|&greatest| match greatest {
            Feat::Dump(tokens) => ending::dumps(kind.len(), tokens),
            Feat::Slide(tokens) => ending::slides(kind.len(), tokens),
            Feat::WinningTotal(total, seat) => {
                ending::highest_total(&sight.names().of(seat), total)
            }
            Feat::Deal => ending::deals(kind.len()),
            Feat::Nova => ending::novas(kind.len()),
        }));
    }
    sentences.join(" ")
}
