//! The duel, from the aim on. At the reveal both cards turn over, each total counts up term by term,
//! and the headline says who is winning, and why.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::egui::{Align, Rect};
use warpfall_host::Scene;
use warpfall_rules::{
    Card, CardSight, Event, Outcome, Reckoning, Remark, Seat, Side, Stance, Topic, Zone,
};

use super::Theatre;
use super::fighter::{Fighter, vacancy};
use super::headline::headline;
use crate::base::theme::style::Style;
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Pace, Stage};
use crate::play::{Screen, Shown, Sight, exists_at_table};
use crate::table::{Centre, Duel};
use crate::text::{self, Note, headlines};
use crate::ui::draw::{plate, write};
use crate::ui::gui::{Gui, Surface};
use crate::ui::hud::matchup::{arithmetic, summed_up};

const TOTAL_WIDTH: f32 = 62.0;
const REVEAL: f32 = seconds::CARD_TURN + seconds::COUNT_UP;

pub fn plugin(app: &mut App) {
    exists_at_table::<Reveal>(app);
    app.add_systems(Update, follow_reveal.in_set(Stage::Animate).run_if(in_state(Screen::Table)));
}

#[derive(Resource, Default)]
pub(super) struct Reveal {
    /// Seconds until the cards have turned and the sums are counted.
    counting_for: f32,
}

impl Reveal {
    /// From 0, face down, to 1.
    fn turned(&self) -> f32 {
        (REVEAL - self.counting_for) / seconds::CARD_TURN
    }

    /// How many of so many terms have been counted.
    fn counted(&self, terms: usize) -> usize {
        ((1.0 - self.counting_for / seconds::COUNT_UP) * terms as f32).ceil() as usize
    }
}

fn follow_reveal(mut reveal: ResMut<Reveal>, mut shown: MessageReader<Shown>, pace: Res<Pace>) {
    for Shown { event, .. } in shown.read() {
        match event {
            Event::CardsRevealed { .. } => reveal.counting_for = REVEAL,
            Event::Decided { .. } | Event::ChallengeEnded => reveal.counting_for = 0.0,
            _ => {}
        }
    }
    reveal.counting_for = (reveal.counting_for - pace.flourish_step()).max(0.0);
}

/// The arithmetic, with both cards once they are face up.
struct Standing {
    reckoning: Reckoning,
    cards: Option<[Card; 2]>,
}

impl Standing {
    fn of(sight: &Sight) -> Self {
        let (reckoning, [offense, defense]) = arithmetic(sight);
        let is_open = |side| matches!(sight.scene().card(side), CardSight::Open(_));
        let are_open = sight.verdict().is_some() || Side::ALL.into_iter().all(is_open);
        Self { reckoning, cards: offense.zip(defense).filter(|_| are_open).map(Into::into) }
    }

    fn who_is_winning(&self, sight: &Sight) -> Option<Note> {
        let scene = sight.scene();
        let cards = self.cards.filter(|_| scene.duel().is_some() && scene.outcome().is_none())?;
        let title = text::reveal::headline(&self.reckoning, cards, scene.sides(), sight.names());
        Some(Note::new(title, text::reveal::causes(&self.reckoning, cards)))
    }

    fn verdict(&self, sight: &Sight) -> Option<Note> {
        let told = sight.decision()?;
        let (_, title) = text::told(&told.event, told.sides, sight.names())?;
        let is_fought = matches!(
            told.event,
            Event::Decided { outcome: Outcome::Won(_) | Outcome::BothLost, .. }
        );
        let cards = self.cards.filter(|_| is_fought);
        let causes = cards.map(|cards| text::reveal::causes(&self.reckoning, cards));
        Some(Note::new(title, causes.unwrap_or_default()))
    }

    fn words(&self, target: Zone, reveal: &Reveal, sight: &Sight) -> Note {
        self.verdict(sight)
            .or_else(|| self.who_is_winning(sight).filter(|_| reveal.turned() >= 1.0))
            .unwrap_or_else(|| {
                headlines::attack(target, &self.reckoning, sight.scene(), sight.names())
            })
    }

    /// The sides count in step, term for term.
    fn sums(&self, reveal: &Reveal) -> [Sum; 2] {
        let known = self.cards.unwrap_or([Card::Attack(0); 2]);
        let terms = Side::ALL.map(|side| text::hud::sum_terms(&self.reckoning, known, side));
        let counted = reveal.counted(terms[0].len().max(terms[1].len()));
        terms.map(|terms| Sum::of(terms, counted, self.cards))
    }
}

/// While the cards are face up, and something may still change the result.
pub(super) fn who_is_winning(sight: &Sight) -> Option<Note> {
    Standing::of(sight).who_is_winning(sight)
}

/// What a main player has proclaimed, for as long as the challenge is open.
pub fn taunt(seat: Seat, scene: &Scene) -> Option<Remark> {
    let is_a_taunt = |said: &&Remark| {
        (said.seat, said.stance) == (seat, Stance::Ask)
            && (said.topic.is_a_call_for_allies()
                || said.topic.is_a_truce()
                || said.topic == Topic::StayOut)
    };
    scene.remarks().iter().rfind(is_a_taunt).copied().filter(|_| scene.outcome().is_none())
}

pub(super) fn draw_duel(mut surface: Surface, sight: Sight, reveal: Res<Reveal>, theatre: Theatre) {
    let Centre::Duel(target) = theatre.layout.centre else { return };
    let Duel { aliens, sums, headline: foot, .. } = theatre.layout.duel();
    let standing = Standing::of(&sight);
    surface.show("duel", |gui| {
        theatre.show(gui, |gui| {
            for (side, sum) in Side::ALL.into_iter().zip(standing.sums(&reveal)) {
                let rect = theatre.on_screen(aliens[side]);
                let Some(seat) = sight.scene().main(side) else {
                    vacancy(gui, rect);
                    continue;
                };
                let card = standing
                    .cards
                    .map_or(sight.scene().card(side), |cards| CardSight::Open(cards[side]));
                Fighter { seat, side, card, turned: reveal.turned() }.show(gui, rect, &sight);
                sum.show(gui, theatre.on_screen(sums[side]), side, sight.scene());
            }
            let words = standing.words(target, &reveal, &sight);
            headline(gui, theatre.on_screen(foot), &words, color::GOLD);
        })
    });
}

/// A side's terms, as far as they are counted.
struct Sum {
    terms: Vec<text::hud::SumTerm>,
    total: String,
}

impl Sum {
    fn of(mut terms: Vec<text::hud::SumTerm>, counted: usize, cards: Option<[Card; 2]>) -> Self {
        match cards.filter(|_| counted > 0) {
            None => Self { terms: terms.split_off(1), total: "?".into() },
            Some(cards) if cards.contains(&Card::Compromise) => {
                Self { terms: Vec::new(), total: String::new() }
            }
            Some(_) => {
                terms.truncate(counted);
                let total = terms.last().map(|last| last.running_total.to_string());
                Self { terms, total: total.unwrap_or_default() }
            }
        }
    }

    /// The total stands under the card, and the terms beside it.
    fn show(self, gui: &mut Gui, rect: Rect, side: Side, scene: &Scene) {
        if self.total.is_empty() {
            return;
        }
        let rect = rect.with_min_y(rect.top() + size::LINE);
        plate(gui, rect, color::INK, color::RAISED);
        let (total, terms, align) = match side {
            Side::Offense => (
                rect.with_min_x(rect.right() - TOTAL_WIDTH),
                rect.with_max_x(rect.right() - TOTAL_WIDTH),
                Align::Max,
            ),
            Side::Defense => (
                rect.with_max_x(rect.left() + TOTAL_WIDTH),
                rect.with_min_x(rect.left() + TOTAL_WIDTH),
                Align::Min,
            ),
        };
        let tint =
            if scene.outcome() == Some(Outcome::Won(side)) { color::GOLD } else { color::TEXT };
        write(
            gui,
            total.expand2(size::ONLY_DOWN * size::BAND),
            &self.total,
            style::TOTAL.color(tint).center(),
        );
        let (terms, style) = (
            terms.shrink2(size::ONLY_ACROSS * size::TIGHT),
            Style { align, ..style::SMALL.color(color::TEXT) },
        );
        write(gui, terms, &summed_up(gui, &self.terms, "", terms), style);
    }
}
