//! AccessKit has no adapter for the web, so the page gets the tree and makes elements of it.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Node, NodeId};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::base::Canvas;

#[wasm_bindgen(js_namespace = warpfallPage)]
extern "C" {
    /// Takes a list of [`Element`]s as JSON.
    #[wasm_bindgen(js_name = describeScreen)]
    fn describe_screen(elements: &str);
}

pub fn plugin(app: &mut App) {
    let tell = tell_page.after(super::point_at_focus).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, tell);
}

#[derive(Serialize)]
struct Element<'a> {
    id: String,
    words: &'a str,
    /// A spot has these. Anything else is text to be read out.
    name: Option<&'a str>,
    description: Option<&'a str>,
    /// Left, top, right and bottom, in CSS pixels.
    place: Option<[i32; 4]>,
    is_focused: bool,
}

fn element(id: NodeId, node: &Node, focus: NodeId, zoom: f32) -> Option<Element<'_>> {
    let in_pixels = |points: f64| (points * f64::from(zoom)).round() as i32;
    Some(Element {
        id: format!("read-{}", id.0),
        words: node.author_id().and(node.label()).or(node.live().and(node.value()))?,
        name: node.author_id(),
        description: node.description(),
        place: node.bounds().map(|rect| [rect.x0, rect.y0, rect.x1, rect.y1].map(in_pixels)),
        is_focused: id == focus,
    })
}

fn tell_page(output: Single<&EguiFullOutput>, canvas: Res<Canvas>, mut told: Local<String>) {
    let tree =
        output.0.as_ref().and_then(|output| output.platform_output.accesskit_update.as_ref());
    let Some(tree) = tree else { return };
    let elements =
        tree.nodes.iter().filter_map(|(id, node)| element(*id, node, tree.focus, canvas.zoom));
    let json = serde_json::to_string(&elements.collect::<Vec<_>>()).unwrap_or_default();
    if json != *told {
        describe_screen(&json);
        *told = json;
    }
}
