//! A banner for what just happened: whose turn it is, or who used what, and on whom.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::egui::{Rect, vec2};
use warpfall_rules::{Action, Cause, Event, Outcome, Seat, Source};

use super::{Part, add_part};
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Pace, Stage};
use crate::play::{Screen, Shown, Sight, exists_at_table};
use crate::table::{Layout, Viewport};
use crate::text::{self, Note};
use crate::ui::draw::{
    Icon, card, faded, floating, icon, label, label_rest, portrait, square, token, write_elided,
};
use crate::ui::gui::{DOWNWARD, LEFTWARD, RIGHTWARD, Surface};

const WIDTH: f32 = 452.0;
const HEIGHT: f32 = 104.0;
const NARROW_HEIGHT: f32 = 140.0;
/// A title of up to this many letters goes on one line.
const SHORT_TITLE: usize = 32;

pub fn plugin(app: &mut App) {
    exists_at_table::<LatestBanner>(app);
    app.add_systems(Update, raise_banners.in_set(Stage::Animate).run_if(in_state(Screen::Table)));
    add_part(app, Part::Stage, draw_banner.after(super::reveal::draw_reveal));
}

struct Banner {
    note: Note,
    /// Who did it, with what, and to whom.
    seat: Option<Seat>,
    source: Option<Source>,
    target: Option<Seat>,
    /// Who had the screen when it went up.
    viewer: Option<Seat>,
    age: f32,
}

#[derive(Resource, Default)]
pub struct LatestBanner(Option<Banner>);

impl LatestBanner {
    pub fn is_up(&self) -> bool {
        self.0.is_some()
    }
}

/// The other player whom a use concerns: the one that it names, or else the user's opponent.
fn target(event: &Event, sight: &Sight) -> Option<Seat> {
    match *event {
        Event::Chose { choice: Action::Seat(named), .. } => Some(named),
        Event::Chose { choice: Action::Side(side), .. } => sight.scene().main(side),
        Event::Used { seat, .. }
            if matches!(
                sight.scene().card(sight.scene().side_of(seat)?),
                warpfall_rules::CardSight::Open(_)
            ) =>
        {
            sight.scene().opponent(seat)
        }
        _ => None,
    }
}

fn banner(event: &Event, sight: &Sight) -> Option<Banner> {
    let (about, source) = match *event {
        Event::Used { source, .. }
        | Event::Chose { source, choice: Action::Seat(_) | Action::Side(_), .. } => {
            (text::about_source(source), Some(source))
        }
        Event::Zapped { source, .. } => {
            (Note { body: String::new(), ..text::about_source(source) }, Some(source))
        }
        Event::Chose { source: Source::Nova(_), choice: Action::Alien(alien), .. } => {
            (text::about_source(Source::Power(alien)), None)
        }
        Event::AlienGained { alien, .. } if sight.scene().challenges() > 0 => {
            (text::about_source(Source::Power(alien)), None)
        }
        Event::MoonRead { kind: Some(kind), .. } => (text::about_moon(kind), None),
        Event::ExpansionSwitched { expansion, on: true } => {
            (Note::new("", &text::TEXT.expansions[&expansion]), None)
        }
        Event::Decided { outcome: Outcome::Dealt | Outcome::NoDeal, .. } => (Note::default(), None),
        Event::TurnStarted { .. }
        | Event::HandShown { .. }
        | Event::KindSeen { .. }
        | Event::PowerLost { .. }
        | Event::PowerBorrowed { taken_from: Some(_), .. }
        | Event::CardsSwapped { .. }
        | Event::PromiseSettled { kept: false, .. }
        | Event::CalledOff => (Note::default(), None),
        _ => return None,
    };
    let (seat, title) = match *event {
        Event::TurnStarted { offense } => {
            (Some(offense), format!("{}'s turn", sight.names().of(offense)))
        }
        _ => text::told(event, sight.scene().sides(), sight.names())?,
    };
    let target = target(event, sight).filter(|&target| Some(target) != seat);
    Some(Banner {
        note: Note { title, ..about },
        seat,
        source,
        target,
        viewer: sight.viewer(),
        age: 0.0,
    })
}

fn raise_banners(
    mut latest: ResMut<LatestBanner>,
    mut shown: MessageReader<Shown>,
    sight: Sight,
    pace: Res<Pace>,
) {
    for Shown { event, .. } in shown.read() {
        if matches!(
            event,
            Event::TokensMoved { cause: Cause::Dump | Cause::Slide, .. }
                | Event::DestinyDrawn { .. }
        ) {
            latest.0 = None;
        }
        latest.0 = banner(event, &sight).or(latest.0.take());
    }
    latest.0.take_if(|banner| {
        banner.age += pace.step;
        banner.age > seconds::BANNER || banner.viewer != sight.viewer()
    });
}

fn draw_banner(
    mut surface: Surface,
    latest: Res<LatestBanner>,
    viewport: Res<Viewport>,
    layout: Res<Layout>,
) {
    let Some(Banner { note, seat, source, target, age, .. }) = &latest.0 else { return };
    let is_short = note.body.is_empty() && source.is_none() && note.title.len() < SHORT_TITLE;
    let stage = viewport.stage(&layout);
    let (width, tall) = if layout.form.is_cramped() {
        (stage.width() - size::PADDING, NARROW_HEIGHT)
    } else {
        (WIDTH, HEIGHT)
    };
    let height = if is_short { size::LARGE_CONTROL } else { tall };
    let center = stage.center_bottom()
        - vec2(0.0, size::GAP + if is_short { HEIGHT + size::SMALL_CONTROL } else { tall / 2.0 });
    let (rect, tint) = (
        Rect::from_center_size(center, vec2(width, height)),
        seat.map_or(color::GOLD, color::of_seat),
    );
    surface.show("banner", |gui| {
        faded(gui, (age.min(seconds::BANNER - age) / seconds::FADE).min(1.0), |gui| {
            floating(gui, rect, color::mix(color::INK, tint, color::FAINT), tint);
            gui.within(rect.shrink(size::GAP), RIGHTWARD(), |gui| {
                if let Some(played) = source.and_then(Source::card) {
                    let slot = gui.take(size::CARD.x);
                    card(
                        gui,
                        Rect::from_center_size(slot.center(), size::CARD.min(slot.size())),
                        played,
                        false,
                    );
                } else if let Some(alien) = note.portrait {
                    let side = if gui.is_handheld() { size::PORTRAIT } else { gui.rest().height() };
                    let picture = square(gui.take(side).center(), side / 2.0);
                    portrait(gui, picture, alien, color::UNTINTED);
                }
                gui.fill(LEFTWARD(), |gui| {
                    if let Some((seat, target)) = seat.zip(*target) {
                        let column = gui.take(size::SMALL_CONTROL);
                        token(
                            gui,
                            seat,
                            column.center_top() + size::ONLY_DOWN * size::LARGE_ICON,
                            size::LARGE_ICON,
                        );
                        icon(gui, Icon::Down, column.center(), size::ICON, color::TEXT);
                        token(
                            gui,
                            target,
                            column.center_bottom() - size::ONLY_DOWN * size::LARGE_ICON,
                            size::LARGE_ICON,
                        );
                    }
                    gui.fill(DOWNWARD(), |gui| {
                        let title_height = match (note.body.is_empty(), gui.is_handheld()) {
                            (true, _) => gui.rest().height(),
                            (false, true) => size::SMALL_CONTROL,
                            (false, false) => size::TEXT_ROW,
                        };
                        label(
                            gui,
                            title_height,
                            note.title.trim_end_matches('.'),
                            style::SUBHEADING.color(tint).center(),
                        );
                        if gui.is_handheld() {
                            write_elided(
                                gui,
                                gui.rest(),
                                &note.body,
                                style::TINY.color(color::TEXT),
                            );
                        } else {
                            label_rest(gui, &note.body, style::SMALL.color(color::TEXT).center());
                        }
                    });
                });
            });
        });
    });
}
