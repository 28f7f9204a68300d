//! The reveal, centre stage: both cards turn over, each total counts up term by term, and then
//! comes the verdict.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_rules::{Card, CardSight, Event, Outcome, Side};

use super::answering::{AnswerPlace, place_of};
use super::matchup::arithmetic;
use super::{Part, add_part};
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Pace, Stage};
use crate::play::{Screen, Shown, Sight, exists_at_table};
use crate::table::{Layout, Viewport};
use crate::text::{self, hud::SumTerm};
use crate::ui::draw::{
    aliens_of, card, explain_card, faded, floating, halo, label, label_rest, outline, shortened,
    square, turning, write,
};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, RIGHTWARD, Surface, UPWARD};
use crate::ui::widgets::spot;

const PANEL: Vec2 = vec2(452.0, 416.0);
const FIGHTER: FighterSizes = FighterSizes { likeness: 60.0, card: size::LARGE_CARD };
const SMALL_FIGHTER: FighterSizes = FighterSizes { likeness: 40.0, card: vec2(62.0, 74.0) };
/// The room that a term's amount takes, as a share of its row.
const AMOUNT_SHARE: f32 = 0.42;
/// More terms than this are written in two columns.
const MOST_TERMS_IN_A_COLUMN: usize = 5;

pub fn plugin(app: &mut App) {
    exists_at_table::<Reveal>(app);
    app.add_systems(Update, follow_reveal.in_set(Stage::Animate).run_if(in_state(Screen::Table)));
    add_part(app, Part::Stage, draw_reveal);
}

#[derive(Clone, Copy)]
struct FighterSizes {
    likeness: f32,
    card: Vec2,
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
    let age = seconds::CARD_TURN + seconds::COUNT_UP - reveal.counting_for;
    let stage = viewport.stage(&layout);
    let room =
        if layout.form.is_cramped() { stage.size() - Vec2::splat(size::PADDING) } else { PANEL };
    let panel = PANEL.min(room);
    let rect = Rect::from_center_size(
        stage.center_top() + size::ONLY_DOWN * (panel.y / 2.0 + size::GAP),
        panel,
    );
    let sizes = if panel.y < PANEL.y { SMALL_FIGHTER } else { FIGHTER };
    let has_sums = offense.attack().is_some() && defense.attack().is_some();
    let sums = Side::ALL.map(|side| {
        if has_sums {
            text::hud::sum_terms(&reckoning, [offense, defense], side)
        } else {
            Vec::new()
        }
    });
    // The sides count in step, term for term.
    let longest = sums.iter().map(Vec::len).max().unwrap_or(0);
    let counted =
        ((age - seconds::CARD_TURN) / seconds::COUNT_UP * longest as f32).ceil().max(0.0) as usize;
    surface.show("reveal", |gui| {
        // It keeps the pointer from what lies under it.
        spot(gui, Spot::new("Reveal", rect, Role::Label));
        faded(gui, (age / seconds::FADE).min(1.0), |gui| {
            floating(gui, rect, color::PANEL, color::GOLD);
            gui.within(rect.shrink(size::PADDING), UPWARD(), |gui| {
                match &reveal.verdict {
                    Some(verdict) => label(
                        gui,
                        size::SMALL_CONTROL,
                        verdict.trim_end_matches('.'),
                        style::HEADING.center(),
                    ),
                    None => label(
                        gui,
                        size::SMALL_CONTROL,
                        &text::hud::twists(sight.scene(), &reckoning),
                        style::SUBHEADING.center(),
                    ),
                };
                let columns = gui.grid(gui.rest(), Side::ALL.len(), 1);
                for (column, side) in columns.into_iter().zip(Side::ALL) {
                    gui.within(
                        column.shrink2(size::ONLY_ACROSS * size::TIGHT),
                        DOWNWARD(),
                        |gui| {
                            fighter(
                                gui,
                                side,
                                [offense, defense][side],
                                age / seconds::CARD_TURN,
                                sizes,
                                &sight,
                            );
                            sum(
                                gui,
                                &sums[side],
                                counted,
                                sight.scene().outcome() == Some(Outcome::Won(side)),
                            );
                        },
                    );
                }
            });
            let between = rect.center_top()
                + size::ONLY_DOWN * (size::PADDING + sizes.likeness + sizes.card.y / 2.0);
            write(
                gui,
                square(between, size::MARGIN),
                "vs",
                style::HEADING.color(color::MUTED).center(),
            );
        });
    });
}

fn fighter(
    gui: &mut Gui,
    side: Side,
    played: Card,
    turned: f32,
    sizes: FighterSizes,
    sight: &Sight,
) {
    let scene = sight.scene();
    let Some(seat) = scene.main(side) else { return };
    let tint = color::of_seat(seat);
    gui.strip(sizes.likeness, RIGHTWARD(), |gui| {
        let picture = gui.take(sizes.likeness);
        aliens_of(gui, picture, seat, scene);
        outline(gui, picture, size::LINE, tint);
        gui.ui.add_space(size::TIGHT);
        gui.fill(DOWNWARD(), |gui| {
            gui.ui.spacing_mut().item_spacing.y = 0.0;
            let name =
                shortened(gui, &sight.names().of(seat), style::SUBHEADING, gui.rest().width());
            label(gui, sizes.likeness / 2.0, &name, style::SUBHEADING.color(tint));
            label_rest(
                gui,
                &text::aliens(scene.aliens(seat)).unwrap_or(text::title(side.name())),
                style::SMALL,
            );
        });
    });
    let slot = Rect::from_center_size(gui.take(sizes.card.y + size::TIGHT).center(), sizes.card);
    if scene.outcome() == Some(Outcome::Won(side)) {
        halo(gui, slot.expand(size::TIGHT), color::GOLD);
    }
    turning(gui, slot, turned, tint, |gui| card(gui, slot, played, false));
    explain_card(gui, slot, played);
}

fn sum(gui: &mut Gui, terms: &[SumTerm], counted: usize, has_won: bool) {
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
        let columns = terms.len().div_ceil(MOST_TERMS_IN_A_COLUMN);
        let cells = gui.grid(
            gui.rest(),
            columns,
            terms.len().div_ceil(columns).max(MOST_TERMS_IN_A_COLUMN - 1),
        );
        for (cell, term) in cells.into_iter().zip(terms).take(counted) {
            let (amount, what) = cell.split_left_right_at_fraction(AMOUNT_SHARE);
            write(gui, amount, &term.amount, style::BOLD.right());
            crate::ui::draw::write_elided(
                gui,
                what.with_min_x(what.left() + size::GAP),
                &term.what,
                style::SMALL.size(style::SMALL.size / gui.look.text_scale),
            );
        }
    });
}
