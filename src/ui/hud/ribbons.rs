//! Lines that stay up for a while: whose the screen is, a mission's goal, and tips. They hang from
//! the top of the stage. On a phone they would cover the board, so there they stand on the question,
//! and the board makes way for both.

use bevy::prelude::{
    App, DetectChangesMut, IntoScheduleConfigs, Local, Res, ResMut, Resource, State,
};
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};

use super::places::KeptSize;
use super::prompt::QuestionPanel;
use super::tips::{FirstMeeting, free_corner};
use super::{Part, add_part};
use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::play::{Sight, exists_at_table};
use crate::table::{DockRoom, Layout};
use crate::text::{coach, hud, progress};
use crate::ui::dialogs::Dialog;
use crate::ui::draw::{plate, wrap, write};
use crate::ui::gui::{Gui, Surface};

const MARGINS: Vec2 = vec2(size::GAP, size::HEAVY_LINE);
/// The dock's height while it holds the talk on a phone, and the talk with typed chat.
const TALK: f32 = 230.0;
const TALK_WITH_CHAT: f32 = 300.0;

const FEATS: &str = "feats";
/// Small, so that on the stage they leave the faces of a duel in view.
const FEATS_STYLE: Style = style::SMALL.size(12.0);

pub fn plugin(app: &mut App) {
    exists_at_table::<Ribbons>(app);
    add_part(
        app,
        Part::Overlays,
        (draw_ribbons, ask_for_room).chain().before(super::log::draw_log),
    );
}

/// The room that they take.
#[derive(Resource, Default)]
pub struct Ribbons {
    pub height_on_stage: f32,
    pub height_in_dock: f32,
}

struct Ribbon {
    /// A screen reader announces it by this.
    name: &'static str,
    words: String,
    style: Style,
    fill: Color32,
    edge: Color32,
}

fn ribbons(sight: &Sight, meeting: &FirstMeeting, layout: &Layout) -> Vec<Ribbon> {
    let eyes_only = sight.viewer().filter(|_| sight.is_private()).map(|seat| Ribbon {
        name: "privacy",
        words: hud::eyes_only(&sight.names().of(seat)),
        style: style::SMALL_BOLD.color(color::INK),
        fill: color::of_seat(seat),
        edge: color::TEXT,
    });
    let plain =
        |name, words, style| Ribbon { name, words, style, fill: color::INK, edge: color::EDGE };
    let (scene, mission) = (sight.scene(), sight.mission().zip(sight.tally()));
    let goal = mission.map(|(mission, tally)| {
        plain(
            "goal",
            progress::of_the_goal(mission, tally, scene),
            style::SMALL_BOLD.color(color::GOLD),
        )
    });
    let feats = mission.filter(|(mission, _)| !mission.feats.is_empty()).map(|(mission, tally)| {
        plain(
            FEATS,
            progress::of_the_feats(mission, tally, scene, layout.form.is_cramped()),
            FEATS_STYLE,
        )
    });
    let is_trying = sight.replay().is_none()
        && sight.lapse().is_some_and(|lapse| lapse.scene.challenges() == scene.challenges());
    let trying = is_trying.then(|| plain("another try", coach::TRYING.into(), style::SMALL));
    let of_the_lesson =
        sight.tip().filter(|_| free_corner(sight, layout).is_none()).map(|tip| &tip.text[..]);
    let tip = of_the_lesson.or(meeting.tip()).map(|words| Ribbon {
        name: "tip",
        words: words.into(),
        style: style::SMALL.color(color::TEXT),
        fill: color::RAISED,
        edge: color::GOLD,
    });
    [eyes_only, goal, feats, trying, tip].into_iter().flatten().collect()
}

impl Ribbon {
    fn size(&self, gui: &Gui, width: f32) -> Vec2 {
        wrap(gui, &self.words, self.style, width - 2.0 * MARGINS.x).size()
            + 2.0 * MARGINS
            + size::ONLY_ACROSS
    }

    fn show(&self, gui: &mut Gui, rect: Rect) {
        plate(gui, rect, self.fill, self.edge);
        write(gui, rect.shrink2(MARGINS), &self.words, self.style.center());
        gui.announce(self.name, &self.words);
    }
}

pub(super) fn draw_ribbons(
    mut surface: Surface,
    sight: Sight,
    (layout, meeting, panel): (Res<Layout>, Res<FirstMeeting>, Res<QuestionPanel>),
    mut taken: ResMut<Ribbons>,
) {
    let mut all = ribbons(&sight, &meeting, &layout);
    if let Some(corner) = free_corner(&sight, &layout) {
        let feats: Vec<_> = all.extract_if(.., |ribbon| ribbon.name == FEATS).collect();
        surface.show(FEATS, |gui| hang_from_top(gui, &feats, corner));
    }
    *taken = surface.show("ribbons", |gui| match layout.form.is_cramped() {
        true => Ribbons {
            height_on_stage: 0.0,
            height_in_dock: stand_in_dock(gui, all, &layout, panel.height),
        },
        false => {
            Ribbons { height_on_stage: hang_from_top(gui, &all, layout.stage), height_in_dock: 0.0 }
        }
    });
}

/// Returns their height.
fn hang_from_top(gui: &mut Gui, ribbons: &[Ribbon], stage: Rect) -> f32 {
    ribbons.iter().fold(0.0, |above, ribbon| {
        let size = ribbon.size(gui, stage.width() - size::PADDING);
        let center = stage.center_top() + vec2(0.0, above + size::LINE + size.y / 2.0);
        ribbon.show(gui, Rect::from_center_size(center, size));
        above + size::LINE + size.y
    })
}

/// Returns their height. If the dock can't grow enough, they are in the smallest type.
fn stand_in_dock(gui: &mut Gui, mut ribbons: Vec<Ribbon>, layout: &Layout, question: f32) -> f32 {
    let pane = layout.panes.question;
    let height_of = |ribbon: &Ribbon| ribbon.size(gui, pane.width()).y + size::LINE;
    if question + ribbons.iter().map(height_of).sum::<f32>() > layout.panes.tallest_question {
        let smallest = gui.look.smallest_type() / gui.look.text_scale;
        ribbons.iter_mut().for_each(|ribbon| ribbon.style.size = smallest);
    }
    ribbons.iter().rev().fold(0.0, |below, ribbon| {
        let (bottom, height) =
            (pane.bottom() - question - below - size::LINE, ribbon.size(gui, pane.width()).y);
        let rect = pane.with_min_y(bottom - height).with_max_y(bottom);
        if rect.top() < pane.top() {
            gui.focus.cover(ribbon.name, rect);
        }
        ribbon.show(gui, rect);
        below + height + size::LINE
    })
}

/// While a question lasts the dock only grows, so that the board stays under the finger.
fn ask_for_room(
    mut dock: ResMut<DockRoom>,
    sight: Sight,
    layout: Res<Layout>,
    (ribbons, panel, dialog): (Res<Ribbons>, Res<QuestionPanel>, Res<State<Dialog>>),
    mut kept: Local<KeptSize>,
) {
    let needed = size::ONLY_DOWN * (panel.height + ribbons.height_in_dock);
    let needed = kept.at_least(needed, &sight, panel.room).y;
    let for_talk = match **dialog {
        Dialog::Talk if sight.visit().is_some() => TALK_WITH_CHAT,
        Dialog::Talk if layout.form.is_cramped() => TALK,
        _ => 0.0,
    };
    dock.set_if_neq(DockRoom { viewer: sight.viewer(), height: needed.max(for_talk).ceil() });
}
