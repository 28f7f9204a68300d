//! A banner for what just happened: whose turn it is, or who used what, and on whom.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Update, in_state,
};
use bevy_egui::egui::{Align, Align2, Color32, Rect, Vec2, vec2};
use warpfall_rules::{Action, Cause, Event, Seat, Source};

use super::Theatre;
use crate::base::theme::style::Style;
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Form, Pace, Stage};
use crate::play::{Screen, Shown, Sight, exists_at_table};
use crate::table::Layout;
use crate::text::{self, Note};
use crate::ui::draw::{Icon, card, faded, floating, icon, portrait, token, wrap, write};
use crate::ui::gui::{Gui, Surface};
use crate::ui::hud::prompt::QuestionPanel;
use crate::ui::hud::ribbons::Ribbons;

const WIDEST: f32 = 452.0;
const PICTURE: Vec2 = vec2(56.0, 70.0);
/// A row of cards, and a banner below it.
const ROOM_UNDER_A_HAND: f32 = 220.0;
const BODY: Style = style::SMALL.color(color::TEXT).center();

pub fn plugin(app: &mut App) {
    exists_at_table::<LatestBanner>(app);
    app.add_systems(Update, raise_banners.in_set(Stage::Animate).run_if(in_state(Screen::Table)));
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
pub(super) struct LatestBanner(Option<Banner>);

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
        Event::OmenDrawn { .. }
        | Event::Stipulated { .. }
        | Event::Overruled { .. }
        | Event::GoalRuledOut { .. }
        | Event::TurnStarted { .. }
        | Event::HandShown { .. }
        | Event::KindSeen { .. }
        | Event::PowerLost { .. }
        | Event::PowerBorrowed { taken_from: Some(_), .. }
        | Event::CardsSwapped { .. }
        | Event::PromiseSettled { kept: false, .. }
        | Event::CalledOff { .. } => (Note::default(), None),
        _ => return None,
    };
    let (seat, title) = match *event {
        Event::TurnStarted { offense } => {
            (Some(offense), format!("{}'s turn", sight.names().of(offense)))
        }
        _ => text::told(event, sight.scene().sides(), sight.names())?,
    };
    // An omen's sentence is too long for a heading.
    let (title, about) = match *event {
        Event::OmenDrawn { omen, counts: true } => {
            let note = text::about_omen(omen);
            (note.title.clone(), note)
        }
        _ => (title, about),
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
                | Event::NovaRevealed { .. }
                | Event::Decided { .. }
                | Event::GameEnded { .. }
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

/// On an upright phone the banner hangs over the top bar, and so is drawn after it.
pub(super) fn is_over_the_top_bar(layout: Res<Layout>) -> bool {
    layout.form == Form::Upright
}

pub(super) fn draw_banner(
    mut surface: Surface,
    latest: Res<LatestBanner>,
    theatre: Theatre,
    (panel, ribbons): (Res<QuestionPanel>, Res<Ribbons>),
    sight: Sight,
) {
    let Some(banner) = &latest.0 else { return };
    let opacity = (banner.age.min(seconds::BANNER - banner.age) / seconds::FADE).min(1.0);
    let show = |gui: &mut Gui, room, end| faded(gui, opacity, |gui| banner.show(gui, room, end));
    let taken = panel.height + ribbons.height_in_dock;
    let off_stage = room_off_stage(&theatre.layout, taken).filter(|_| !sight.is_over());
    surface.show("banner", |gui| match off_stage {
        Some((room, end)) => show(gui, room.shrink(size::TIGHT), end),
        None => theatre.show(gui, |gui| show(gui, room_on_stage(&theatre), Align::BOTTOM)),
    });
}

/// A room that leaves the stage in view, and the end of it at which a banner stands. `taken` is the
/// height that the dock's own things need.
fn room_off_stage(layout: &Layout, taken: f32) -> Option<(Rect, Align)> {
    let dock = layout.panes.question;
    match layout.form {
        Form::Desk | Form::Tablet => (taken == 0.0).then_some((dock, Align::BOTTOM)),
        Form::Upright => Some((layout.screen, Align::TOP)),
        Form::Sideways => {
            let room = dock.with_max_y(dock.bottom() - taken);
            (room.height() >= ROOM_UNDER_A_HAND).then_some((room, Align::BOTTOM))
        }
    }
}

/// It keeps off the faces, the headline, the gauges and the piles, but not the fleets.
fn room_on_stage(theatre: &Theatre) -> Rect {
    let layout = &theatre.layout;
    let bottom = match layout.piles().filter(|_| layout.is_warp_in_the_centre()) {
        Some([destiny, _]) => destiny.top() - size::TIGHT,
        None => layout.duel().headline.top(),
    };
    theatre.on_screen(layout.stage.with_max_y(bottom)).shrink2(vec2(size::GAP, size::LINE))
}

impl Banner {
    fn tint(&self) -> Color32 {
        self.seat.map_or(color::GOLD, color::of_seat)
    }

    /// At one end of `room`, and as high as its words need.
    fn show(&self, gui: &mut Gui, room: Rect, end: Align) {
        let Note { title, body, portrait: alien, .. } = &self.note;
        let (title, played) = (title.trim_end_matches('.'), self.source.and_then(Source::card));
        let (heading, aim) =
            (style::SUBHEADING.color(self.tint()).center(), self.seat.zip(self.target));
        let picture = if played.is_some() || alien.is_some() { PICTURE } else { Vec2::ZERO };
        let aside = aim.map_or(0.0, |_| size::SMALL_CONTROL);

        let width = room.width().min(WIDEST);
        let for_words = width - picture.x - aside - 3.0 * size::GAP;
        let title_height = wrap(gui, title, heading, for_words).size().y;
        let body_height =
            if body.is_empty() { 0.0 } else { wrap(gui, body, BODY, for_words).size().y };
        let height =
            ((title_height + body_height).max(picture.y) + 2.0 * size::GAP).min(room.height());
        let rect = Align2([Align::Center, end]).align_size_within_rect(vec2(width, height), room);
        floating(gui, rect, color::mix(color::INK, self.tint(), color::FAINT), self.tint());

        let inner = rect.shrink(size::GAP);
        let slot =
            Rect::from_center_size(inner.left_center() + vec2(picture.x / 2.0, 0.0), picture);
        match (played, *alien) {
            (Some(played), _) => card(gui, slot, played, false),
            (None, Some(alien)) => portrait(gui, slot, alien, color::UNTINTED),
            (None, None) => {}
        }
        let words = inner.with_min_x(slot.right() + size::GAP).with_max_x(inner.right() - aside);
        if let Some((seat, target)) = aim {
            let (middle, reach) =
                (words.right_center() + vec2(aside / 2.0, 0.0), size::ONLY_DOWN * size::MARGIN);
            token(gui, seat, middle - reach, size::PADDING);
            icon(gui, Icon::Down, middle, size::SMALL_ICON, color::TEXT);
            token(gui, target, middle + reach, size::PADDING);
        }
        let (upper, lower) =
            words.split_top_bottom_at_fraction(title_height / (title_height + body_height));
        write(gui, upper, title, heading);
        write(gui, lower, body, BODY);
    }
}
