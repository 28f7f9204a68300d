//! The reveal, centre stage: both cards turn over, each total counts up term by term, and then
//! it says who is winning, and why, until the verdict comes.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_rules::{CardSight, Event, Outcome, Side};

use super::answering::{AnswerPlace, place_of};
use super::fighter::{CAPTION, fighter};
use super::matchup::arithmetic;
use super::{Part, add_part};
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Pace, Stage};
use crate::play::{Screen, Shown, Sight, exists_at_table};
use crate::table::{Layout, Viewport};
use crate::text::{self, hud::SumTerm};
use crate::ui::draw::{faded, floating, label, write, write_elided};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, Surface, UPWARD};
use crate::ui::widgets::spot;

/// At its largest.
const PANEL: Vec2 = vec2(452.0, 416.0);
// Heights.
const TERM: f32 = 19.0;
const TOTAL: f32 = 46.0;
const HEADLINE: f32 = 30.0;
const CAUSES: f32 = 32.0;
/// The room that a term's amount takes, as a share of its row.
const AMOUNT_SHARE: f32 = 0.42;
/// More terms than this are written in two columns.
const MOST_TERMS_IN_A_COLUMN: usize = 5;

pub fn plugin(app: &mut App) {
    exists_at_table::<Reveal>(app);
    app.add_systems(Update, follow_reveal.in_set(Stage::Animate).run_if(in_state(Screen::Table)));
    add_part(app, Part::Stage, draw_reveal);
}

#[derive(Resource, Default)]
pub struct Reveal {
    /// Seconds until the cards have turned and the sums are counted.
    counting_for: f32,
    /// The verdict, until what follows from it begins.
    verdict: Option<String>,
}

fn follow_reveal(
    mut reveal: ResMut<Reveal>,
    mut shown: MessageReader<Shown>,
    sight: Sight,
    pace: Res<Pace>,
) {
    for Shown { event, .. } in shown.read() {
        match event {
            Event::CardsRevealed { .. } => {
                *reveal =
                    Reveal { counting_for: seconds::CARD_TURN + seconds::COUNT_UP, verdict: None }
            }
            Event::Decided {
                outcome: Outcome::Won(_) | Outcome::BothLost | Outcome::Bargaining,
                ..
            } => {
                *reveal = Reveal {
                    counting_for: 0.0,
                    verdict: text::told(event, sight.scene().sides(), sight.names())
                        .map(|(_, verdict)| verdict),
                };
            }
            Event::TokensMoved { .. }
            | Event::CardsMoved { .. }
            | Event::Offered { .. }
            | Event::Decided { .. }
            | Event::ChallengeEnded => reveal.verdict = None,
            _ => {}
        }
    }
    reveal.verdict.take_if(|_| sight.scene().outcome().is_none());
    reveal.counting_for = (reveal.counting_for - pace.flourish_step()).max(0.0);
}

impl Reveal {
    /// It gives way to any question that is answered on the table.
    pub fn is_showing(&self, sight: &Sight) -> bool {
        let scene = sight.scene();
        let are_open = Side::ALL.iter().all(|&side| matches!(scene.card(side), CardSight::Open(_)));
        let needs_table = sight.prompt().is_some_and(|prompt| {
            prompt.actions.iter().any(|&action| {
                !matches!(place_of(action, &prompt, scene), AnswerPlace::Bar | AnswerPlace::Hand)
            })
        });
        are_open
            && scene.challenge_number().is_some()
            && (scene.outcome().is_none() || self.verdict.is_some())
            && !needs_table
    }
}

pub fn draw_reveal(
    mut surface: Surface,
    sight: Sight,
    reveal: Res<Reveal>,
    viewport: Res<Viewport>,
    layout: Res<Layout>,
) {
    let (reckoning, cards) = arithmetic(&sight);
    let ([Some(offense), Some(defense)], true) = (cards, reveal.is_showing(&sight)) else { return };
    let (cards, scene) = ([offense, defense], sight.scene());
    let age = seconds::CARD_TURN + seconds::COUNT_UP - reveal.counting_for;
    let has_sums = cards.iter().all(|card| card.attack().is_some());
    let sums =
        has_sums.then(|| Side::ALL.map(|side| text::hud::sum_terms(&reckoning, cards, side)));
    // The sides count in step, term for term.
    let longest = sums.iter().flatten().map(Vec::len).max().unwrap_or(0);
    let counted =
        ((age - seconds::CARD_TURN) / seconds::COUNT_UP * longest as f32).ceil().max(0.0) as usize;
    let is_counted = if has_sums { counted >= longest } else { age >= seconds::CARD_TURN };
    let rows = longest.min(MOST_TERMS_IN_A_COLUMN);
    let sums_height = if has_sums { TOTAL + TERM * rows as f32 } else { size::GAP };
    let rect = panel(viewport.stage(&layout), sums_height);
    surface.show("reveal", |gui| {
        // It keeps the pointer from what lies under it.
        spot(gui, Spot::new("Reveal", rect, Role::Label));
        faded(gui, (age / seconds::FADE).min(1.0), |gui| {
            floating(gui, rect, color::PANEL, color::GOLD);
            gui.within(rect.shrink(size::GAP), UPWARD(), |gui| {
                gui.ui.spacing_mut().item_spacing.y = 0.0;
                let (causes, headline) = (gui.take(CAUSES), gui.take(HEADLINE));
                if is_counted {
                    let words = match &reveal.verdict {
                        Some(verdict) => verdict.trim_end_matches('.').into(),
                        None => {
                            text::reveal::headline(&reckoning, cards, scene.sides(), sight.names())
                        }
                    };
                    write(gui, headline, &words, style::HEADING.center());
                    let style = style::SMALL.color(color::TEXT).center();
                    write(gui, causes, &text::reveal::causes(&reckoning, cards), style);
                }
                for (column, side) in
                    gui.grid(gui.rest(), Side::ALL.len(), 1).into_iter().zip(Side::ALL)
                {
                    let (above, below) =
                        column.split_top_bottom_at_y(column.bottom() - sums_height);
                    fighter(gui, above, side, cards[side], age / seconds::CARD_TURN, &sight);
                    if let Some(sums) = &sums {
                        let has_won = scene.outcome() == Some(Outcome::Won(side));
                        let room = below.with_min_y(below.top() + size::TIGHT);
                        gui.within(room, DOWNWARD(), |gui| {
                            sum(gui, &sums[side], counted, rows, has_won)
                        });
                    }
                }
            });
        });
    });
}

/// At the top of the stage, and no higher than square portraits and the rest need.
fn panel(stage: Rect, sums_height: f32) -> Rect {
    let room = PANEL.min(stage.size() - Vec2::splat(size::PADDING));
    let under_the_portraits = CAPTION + sums_height + HEADLINE + CAUSES;
    let height = room.y.min(room.x / 2.0 + under_the_portraits + size::GAP);
    Rect::from_min_size(stage.center_top() + vec2(-room.x / 2.0, size::GAP), vec2(room.x, height))
}

fn sum(gui: &mut Gui, terms: &[SumTerm], counted: usize, rows: usize, has_won: bool) {
    let Some(last) = terms.iter().take(counted).next_back() else { return };
    gui.fill(UPWARD(), |gui| {
        label(
            gui,
            size::CONTROL,
            &last.running_total.to_string(),
            style::TOTAL.color(if has_won { color::GOLD } else { color::TEXT }).center(),
        );
        gui.painter().hline(
            gui.rest().x_range().shrink(size::MARGIN),
            gui.rest().bottom() + size::LINE,
            (size::HAIRLINE, color::EDGE),
        );
        gui.ui.spacing_mut().item_spacing = Vec2::ZERO;
        let cells = gui.grid(gui.rest(), terms.len().div_ceil(rows), rows);
        for (cell, term) in cells.into_iter().zip(terms).take(counted) {
            let (amount, what) = cell.split_left_right_at_fraction(AMOUNT_SHARE);
            write(gui, amount, &term.amount, style::BOLD.right());
            write_elided(
                gui,
                what.with_min_x(what.left() + size::GAP),
                &term.what,
                style::SMALL.size(style::SMALL.size / gui.look.text_scale),
            );
        }
    });
}
