//! A lesson's tip with its arrow, and in an ordinary game a line on each mechanic as it is first
//! met.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, MessageWriter, Real, Res, ResMut, Resource, Time,
    Update, in_state,
};
use bevy_egui::egui::{Rect, vec2};

use super::banner::LatestBanner;
use super::{Part, add_part};
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Settings, SettingsChange, Stage};
use crate::play::{Screen, Shown, Sight, exists_at_table};
use crate::table::{Layout, Viewport};
use crate::text::first_meeting::{Mechanic, mechanic};
use crate::ui::draw::{Icon, floating, icon, outline, wrap, write};
use crate::ui::gui::{Gui, Surface};

const WIDTH: f32 = 452.0;
const TIP_HEIGHT: f32 = 138.0;
const ARROW: f32 = 13.0;

pub fn plugin(app: &mut App) {
    exists_at_table::<FirstMeeting>(app);
    app.add_systems(Update, meet_mechanics.in_set(Stage::Animate).run_if(in_state(Screen::Table)));
    add_part(
        app,
        Part::Overlays,
        (draw_first_meeting, draw_lesson_tip).after(super::log::draw_log),
    );
}

/// The mechanic that is being explained, and the real seconds that it has been up for.
#[derive(Resource, Default)]
struct FirstMeeting(Option<(Mechanic, f32)>);

fn meet_mechanics(
    mut meeting: ResMut<FirstMeeting>,
    mut shown: MessageReader<Shown>,
    sight: Sight,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    mut changes: MessageWriter<SettingsChange>,
) {
    let is_wanted = settings.first_meeting_tips && sight.people().any() && sight.lesson().is_none();
    meeting.0.take_if(|(_, age)| {
        *age += time.delta_secs();
        *age > seconds::FIRST_MEETING || !is_wanted
    });
    // One that comes up while another is being read waits for its next occasion.
    for met in shown.read().filter_map(|shown| mechanic(&shown.event)) {
        if is_wanted && meeting.0.is_none() && !settings.mechanics_met.contains(met.name) {
            changes.write(SettingsChange::MechanicMet(met.name.into()));
            meeting.0 = Some((met, 0.0));
        }
    }
}

fn draw_first_meeting(
    mut surface: Surface,
    meeting: Res<FirstMeeting>,
    banner: Res<LatestBanner>,
    sight: Sight,
    viewport: Res<Viewport>,
    layout: Res<Layout>,
) {
    let is_room_taken = banner.is_up()
        || sight
            .questioning()
            .is_some_and(|_| sight.scene().outcome() == Some(warpfall_rules::Outcome::Bargaining));
    let Some((met, _)) = meeting.0.as_ref().filter(|_| !is_room_taken) else { return };
    surface.show("first meeting", |gui| {
        let stage = viewport.stage(&layout);
        let rect = if gui.is_handheld() {
            stage.with_max_y(stage.top() + size::LARGE_CONTROL).shrink(size::TIGHT)
        } else {
            let center = stage.center_bottom() - size::ONLY_DOWN * size::PADDING;
            Rect::from_center_size(center, vec2(WIDTH, size::TEXT_ROW))
        };
        floating(gui, rect, color::RAISED, color::GOLD);
        icon(
            gui,
            Icon::Hint,
            rect.left_center() + size::ONLY_ACROSS * size::PADDING,
            size::SMALL_ICON,
            color::GOLD,
        );
        write(
            gui,
            rect.with_min_x(rect.left() + size::TEXT_ROW),
            met.tip,
            style::SMALL.color(color::TEXT),
        );
    });
}

fn draw_lesson_tip(mut surface: Surface, sight: Sight, layout: Res<Layout>) {
    let Some(tip) = sight.tip() else { return };
    let (board, margins) = (layout.panes.board, vec2(size::PADDING, size::GAP));
    surface.show("lesson tip", |gui| {
        let style =
            if layout.form.is_cramped() { style::SMALL.color(color::TEXT) } else { style::BODY };
        let rect = if layout.form.is_cramped() {
            let room = board.shrink(size::TIGHT);
            let words = wrap(gui, &tip.text, style, room.shrink2(margins).width());
            room.with_max_y(room.top() + words.size().y + 2.0 * margins.y)
        } else {
            // With a lesson's three seats, this corner of the table is empty.
            let corner = board.with_min_x(layout.middle().right());
            corner.with_min_y(corner.bottom() - TIP_HEIGHT).shrink(size::GAP)
        };
        gui.announce("tip", &tip.text);
        floating(gui, rect, color::RAISED, color::GOLD);
        outline(gui, rect, size::LINE * gui.look.pulse(), color::GOLD);
        write(gui, rect.shrink2(margins), &tip.text, style);
        let is_meant = |name: &str| {
            tip.at.as_ref().is_some_and(|at| name == at || name.ends_with(&format!(" {at}")))
        };
        if let Some(target) =
            gui.focus.spots().iter().find(|spot| is_meant(&spot.name)).map(|spot| spot.rect)
        {
            arrow(gui, target, target.top() < layout.panes.board.top() + size::CONTROL);
        }
    });
}

fn arrow(gui: &Gui, target: Rect, is_below: bool) {
    let (sign, edge, away) = if is_below {
        (Icon::Up, target.center_bottom(), 1.0)
    } else {
        (Icon::Down, target.center_top(), -1.0)
    };
    let center = edge + size::ONLY_DOWN * away * (ARROW + size::GAP * gui.look.pulse());
    icon(gui, sign, center, ARROW + size::BAND, color::INK);
    icon(gui, sign, center, ARROW, color::GOLD);
}
