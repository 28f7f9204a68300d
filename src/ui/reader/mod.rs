//! Tells a screen reader the question, the choices and the log, through egui's AccessKit tree.

#[cfg(target_arch = "wasm32")]
mod page;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::{App, IntoScheduleConfigs, PostUpdate, Res, Single, resource_exists};
use bevy_egui::egui::accesskit::{self, Live, Node};
use bevy_egui::egui::{Context, Id};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::focus::{Role, Spot};
use super::gui::Gui;
use super::look::Look;
use super::{Focus, Layer};
use crate::base::platform;
use crate::play::Sight;
use crate::text;

/// The newest lines of the log can be read back.
const LOG_LINES: usize = 30;

pub fn plugin(app: &mut App) {
    let describe =
        describe_screen.in_set(Layer::End).run_if(resource_exists::<AccessibilityRequested>);
    app.add_systems(EguiPrimaryContextPass, describe);
    app.add_systems(
        PostUpdate,
        point_at_focus.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(page::plugin);
}

fn say(context: &Context, id: Id, words: &str, live: Live) {
    context.accesskit_node_builder(id, |node| {
        node.set_role(accesskit::Role::Label);
        node.set_value(words);
        node.set_live(live);
    });
}

impl Gui<'_> {
    /// These words are read out when they change.
    pub fn announce(&self, name: &str, words: &str) {
        say(&self.look.context, Id::new(("announcement", name)), words, Live::Polite);
    }
}

fn id_of(spot: &str) -> Id {
    Id::new(("spot", spot))
}

fn describe(node: &mut Node, spot: &Spot, sight: Option<&Sight>) {
    let answer = || {
        let sight = sight?;
        Some(text::answer(&sight.prompt()?, spot.action?, sight.scene(), sight.names()))
    };
    node.set_label(spot.caption.clone().or_else(answer).unwrap_or(spot.name.clone()));
    node.set_author_id(spot.name.as_str());
    if spot.action.is_some() {
        node.set_description("an answer");
    }
    node.set_role(match spot.role {
        Role::Slider => accesskit::Role::Slider,
        Role::Label | Role::Scrolling => accesskit::Role::Group,
        _ => accesskit::Role::Button,
    });
    let [left, top, right, bottom] =
        [spot.reach.left(), spot.reach.top(), spot.reach.right(), spot.reach.bottom()]
            .map(f64::from);
    node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
}

fn describe_screen(
    (look, focus, requested): (Res<Look>, Res<Focus>, Res<AccessibilityRequested>),
    sight: Option<Sight>,
) {
    // A page can't know whether it is being read.
    if !requested.get() && !platform::IS_WEB {
        return look.context.disable_accesskit();
    }
    look.context.enable_accesskit();
    for spot in focus.spots() {
        look.context
            .accesskit_node_builder(id_of(&spot.name), |node| describe(node, spot, sight.as_ref()));
    }
    let log: Vec<_> = sight.iter().flat_map(Sight::log).collect();
    for (number, line) in log.iter().enumerate().skip(log.len().saturating_sub(LOG_LINES)) {
        say(&look.context, Id::new(("log", number)), &line.text, Live::Polite);
    }
}

/// The game keeps its own focus, of which egui knows nothing.
fn point_at_focus(focus: Res<Focus>, mut output: Single<&mut EguiFullOutput>) {
    let tree =
        output.0.as_mut().and_then(|output| output.platform_output.accesskit_update.as_mut());
    if let Some((tree, focused)) = tree.zip(focus.focused().map(|spot| id_of(spot).accesskit_id()))
        && tree.nodes.iter().any(|(id, _)| *id == focused)
    {
        tree.focus = focused;
    }
}
