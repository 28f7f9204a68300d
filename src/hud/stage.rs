//! What the HUD remembers between frames: its small animations, and a choice that is half made.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Time, Update, resource_exists,
};
use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use warpfall_rules::{Action, Cause, Event, Pick, Seat, Source};

use super::Hud;
use super::flights::Flight;
use crate::gui::{Cut, Tip};
use crate::session::{Played, Session, Stamp};
use crate::settings::Pace;
use crate::theme::{self, BODY, HEADING, INK};
use crate::{Step, words};

const BANNER: f32 = 2.2;
const BUBBLE: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .add_systems(Update, watch.in_set(Step::Animate).run_if(resource_exists::<Session>));
}

#[derive(Resource, Default)]
pub struct Stage {
    game: Stamp,
    /// Each of these counts down the seconds of an animation.
    pub destiny_turn: f32,
    pub reveal: f32,
    pub showdown: f32,
    banner_left: f32,
    pub wild: bool,
    banner: Option<(Tip, Color32)>,
    /// Who could see the screen when the banner went up.
    banner_for: Option<Seat>,
    pub bubbles: [(String, f32); 6],
    pub flights: Vec<Flight>,
    pub selected: Option<Action>,
    pub pick: Option<Pick>,
    pub search: String,
    pub peek_spent: bool,
}

impl Stage {
    pub fn clear_choice(&mut self) {
        (self.selected, self.pick) = (None, None);
        self.search.clear();
    }
}

fn watch(
    mut stage: ResMut<Stage>,
    mut played: MessageReader<Played>,
    session: Res<Session>,
    pace: Res<Pace>,
    time: Res<Time>,
) {
    if stage.game != session.id {
        *stage = Stage { game: session.id, ..Stage::default() };
    }
    for Played { event, remark } in played.read() {
        match (event, remark) {
            (Event::DestinyDrawn { color, .. }, _) => {
                (stage.wild, stage.destiny_turn) = (color.is_none(), 0.6)
            }
            (Event::CardsRevealed { .. }, _) => (stage.reveal, stage.showdown) = (1.3, 3.0),
            (Event::Decided { totals, .. }, _) if stage.showdown > 0.0 || totals.is_some() => {
                stage.showdown = 1.4
            }
            (Event::ChallengeEnded, _) => stage.wild = false,
            (Event::TokensMoved { cause: Cause::Dump | Cause::Slide, .. }, _) => {
                stage.banner = None
            }
            (Event::Joined { seat, .. } | Event::Declined { seat }, Some(remark)) => {
                stage.bubbles[*seat] = (remark.clone(), BUBBLE)
            }
            _ => {}
        }
        if matches!(
            event,
            Event::TokensMoved { .. }
                | Event::CardsMoved { .. }
                | Event::ChallengeEnded
                | Event::NovaRevealed { .. }
        ) {
            stage.showdown = stage.showdown.min(0.1);
        }
        stage.flights.extend(Flight::all_of(event));
        if let Some(banner) = banner(event, &session) {
            (stage.banner, stage.banner_left, stage.banner_for) =
                (Some(banner), BANNER, session.viewer());
        }
    }
    let (stage, step) = (&mut *stage, pace.step(&time));
    let bubbles = stage.bubbles.iter_mut().map(|bubble| &mut bubble.1);
    bubbles
        .chain([&mut stage.banner_left, &mut stage.showdown])
        .for_each(|left| *left = (*left - step).max(0.0));
    stage.flights.retain_mut(|flight| !pace.calm && flight.advance(step));
    for left in [&mut stage.destiny_turn, &mut stage.reveal] {
        *left = if pace.calm { 0.0 } else { (*left - step).max(0.0) };
    }
}

fn banner(event: &Event, session: &Session) -> Option<(Tip, Color32)> {
    let told = || words::told(event, session.view(), session.names());
    let about = match *event {
        Event::TurnStarted { offense } => {
            return Some((
                Tip::new(format!("{}'s turn", session.names().of(offense)), ""),
                theme::seat(offense),
            ));
        }
        Event::Used { source, .. } => words::about_source(source),
        Event::MoonRead { kind: Some(kind), .. } => words::about_moon(kind),
        Event::ExpansionSwitched { expansion, on: true } => {
            Tip::new("", words::TEXT.expansions[&expansion].as_str())
        }
        Event::Chose { source: Source::Nova(_), choice: Action::Alien(alien), .. } => {
            words::about_source(Source::Power(alien))
        }
        Event::Decided { .. }
        | Event::Zapped { .. }
        | Event::HandShown { .. }
        | Event::KindSeen { .. }
        | Event::PowerLost { .. }
        | Event::CalledOff => Tip::default(),
        _ => return None,
    };
    let (seat, title) = told()?;
    Some((Tip { title, ..about }, seat.map_or(theme::GOLD, theme::seat)))
}

impl Hud<'_> {
    pub(super) fn banner(&mut self) {
        let shown = self.stage.banner_left > 0.0 && self.stage.banner_for == self.session.viewer();
        let Some((tip, color)) = self.stage.banner.as_ref().filter(|_| shown) else { return };
        let height = if tip.body.is_empty() && tip.title.len() < 40 { 46.0 } else { 108.0 };
        let bottom = self.layout.destiny().top() - 24.0;
        let mut rect = Rect::from_center_size(
            pos2(self.layout.table.center().x, bottom - height / 2.0),
            vec2(376.0, height),
        );
        self.gui.painter.set_opacity(
            (self.stage.banner_left.min(BANNER - self.stage.banner_left) * 6.0).min(1.0),
        );
        self.gui.floating(rect, theme::mix(INK, *color, 0.16), *color);
        rect = rect.shrink2(vec2(10.0, 7.0));
        if let Some(alien) = tip.portrait {
            self.gui.portrait(rect.cut_left(94.0), alien, Color32::WHITE);
        }
        let title = if tip.body.is_empty() { rect } else { rect.cut_top(22.0) };
        self.gui.text(
            title,
            tip.title.trim_end_matches('.'),
            HEADING.size(20.0).color(*color).center(),
        );
        self.gui.text(rect.translate(vec2(0.0, -3.0)), &tip.body, BODY.size(14.0).center());
        self.gui.painter.set_opacity(1.0);
    }
}
