//! A lesson's tip with its arrow, and in an ordinary game a line on each mechanic as it is first
//! met.

use bevy::prelude::{
    App, IntoScheduleConfigs, MessageReader, MessageWriter, Real, Res, ResMut, Resource, Time,
    Update, in_state,
};
use bevy_egui::egui::{Rect, vec2};

use super::{Part, add_part};
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Settings, SettingsChange, Stage};
use crate::play::{Screen, Shown, Sight, exists_at_table};
use crate::table::Layout;
use crate::text::first_meeting::{Mechanic, mechanic};
use crate::ui::draw::{Icon, floating, icon, outline, wrap, write};
use crate::ui::focus::Spot;
use crate::ui::gui::{Gui, Surface};

const ARROW: f32 = 13.0;

pub fn plugin(app: &mut App) {
    exists_at_table::<FirstMeeting>(app);
    app.add_systems(Update, meet_mechanics.in_set(Stage::Animate).run_if(in_state(Screen::Table)));
    add_part(app, Part::Overlays, draw_lesson_tip.after(super::log::draw_log));
}

/// The mechanic that is being explained, and the real seconds that it has been up for.
#[derive(Resource, Default)]
pub struct FirstMeeting(Option<(Mechanic, f32)>);

impl FirstMeeting {
    pub fn tip(&self) -> Option<&'static str> {
        self.0.as_ref().map(|(met, _)| met.tip)
    }
}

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

/// The corner that an odd number of seats leaves empty, unless the screen is cramped.
pub(super) fn free_corner(sight: &Sight, layout: &Layout) -> Option<Rect> {
    let is_free = !layout.form.is_cramped() && !sight.scene().seats().len().is_multiple_of(2);
    is_free.then(|| layout.empty_corner().shrink(size::GAP))
}

/// Without a free corner its words are a ribbon.
pub(super) fn draw_lesson_tip(mut surface: Surface, sight: Sight, layout: Res<Layout>) {
    let Some(tip) = sight.tip() else { return };
    surface.show("lesson tip", |gui| {
        if let Some(corner) = free_corner(&sight, &layout) {
            let margins = vec2(size::PADDING, size::GAP);
            let words = wrap(gui, &tip.text, style::BODY, corner.shrink2(margins).width());
            let rect = corner
                .with_min_y(corner.bottom() - words.size().y - 2.0 * margins.y)
                .intersect(corner);
            gui.announce("tip", &tip.text);
            floating(gui, rect, color::RAISED, color::GOLD);
            outline(gui, rect, size::LINE * gui.look.pulse(), color::GOLD);
            write(gui, rect.shrink2(margins), &tip.text, style::BODY);
        }
        let is_meant = |name: &str| {
            tip.at.as_ref().is_some_and(|at| name == at || name.ends_with(&format!(" {at}")))
        };
        let in_view = |spot: &&Spot| is_meant(&spot.name) && spot.reach.is_positive();
        if let Some(target) = gui.focus.spots().iter().find(in_view).map(|spot| spot.rect) {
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
