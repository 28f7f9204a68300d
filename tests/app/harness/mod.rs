//! Runs the app frame by frame, and plays it as a person would.

mod devices;
mod fingers;
mod playing;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use bevy::audio::AudioPlugin;
use bevy::gilrs::GilrsPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::egui::{OutputCommand, Rect, Shape};
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet};
use clap::Parser;
pub use devices::Device;
use tempfile::TempDir;
use warpfall::probe::{Flags, Focus, Overflows, Shelf, Sight, Spot, Store, awaits_server, host_of};
use warpfall_host::{Host, Pause};
use warpfall_rules::{Game, Prompt, Seat};

const FRAME: Duration = Duration::from_millis(100);

pub struct Harness {
    pub app: App,
    pub device: Device,
    pub folder: Rc<TempDir>,
    /// Presses that were made for the player's sake.
    pub presses: usize,
    questions: Vec<String>,
}

/// What the last frame showed.
#[derive(Resource, Default)]
pub struct Seen {
    pub shapes: Vec<ClippedShape>,
    pub prompt: Option<Prompt>,
    pub waiting_for: Option<Seat>,
    pub viewer: Option<Seat>,
    pub curtain: Option<Seat>,
    pub pause: Option<Pause>,
    pub has_caught_up: bool,
    pub is_over: bool,
    pub can_undo: bool,
    pub tip: Option<String>,
    pub unseen_tips: Vec<&'static str>,
}

/// The last text that was copied.
#[derive(Resource, Default)]
struct Clipboard(Option<String>);

/// No text gets through to the system's clipboard, which all the tests would share.
fn note_what_is_copied(mut output: Single<&mut EguiFullOutput>, mut clipboard: ResMut<Clipboard>) {
    for command in output.0.iter_mut().flat_map(|output| output.platform_output.commands.drain(..))
    {
        if let OutputCommand::CopyText(text) = command {
            clipboard.0 = Some(text);
        }
    }
}

fn note_what_is_seen(
    output: Single<&EguiFullOutput>,
    sight: Option<Sight>,
    mut seen: ResMut<Seen>,
) {
    let shapes = output.0.iter().flat_map(|output| output.shapes.clone()).collect();
    *seen = match sight {
        None => Seen { shapes, ..default() },
        Some(sight) => Seen {
            shapes,
            prompt: sight.prompt(),
            waiting_for: sight.waiting_for(),
            viewer: sight.viewer(),
            curtain: sight.curtain(),
            pause: sight.pause(),
            has_caught_up: sight.has_caught_up(),
            is_over: sight.is_over(),
            can_undo: sight.can_undo(),
            tip: sight.tip().map(|tip| tip.text.clone()),
            unseen_tips: sight.unseen_tips(),
        },
    };
}

impl Harness {
    pub fn new(flags: &str) -> Self {
        Self::in_folder(flags, tempfile::tempdir().unwrap())
    }

    /// Starts at the end of a scenario.
    pub fn at(scenario: &str, flags: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("position"), scenario).unwrap();
        Self::in_folder(&format!("{flags} --scenario position"), folder)
    }

    /// The same, with a stop at every window in which anything can be used.
    pub fn asking_about_everything_at(scenario: &str, flags: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("position"), scenario).unwrap();
        std::fs::write(folder.path().join("settings.json"), r#"{ "ask_for_all": true }"#).unwrap();
        Self::in_folder(&format!("{flags} --scenario position"), folder)
    }

    /// The flag `position` stands for a file of that name in the folder.
    pub fn in_folder(flags: &str, folder: impl Into<Rc<TempDir>>) -> Self {
        let folder = folder.into();
        let path = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
        let flags = flags
            .split_whitespace()
            .map(|flag| if flag == "position" { path(flag) } else { flag.into() });
        let flags = Flags::parse_from(
            ["warpfall".into(), "--data-dir".into(), path("")].into_iter().chain(flags),
        );
        let render = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = warpfall::probe::engine(&flags)
            .set(render)
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>();
        let mut app =
            warpfall::app(flags, engine.disable::<AudioPlugin>().disable::<GilrsPlugin>());
        app.init_asset::<AudioSource>().init_resource::<Seen>().init_resource::<Clipboard>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.add_systems(
            PostUpdate,
            (note_what_is_seen, note_what_is_copied)
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        );
        app.finish();
        app.cleanup();
        let mut harness =
            Self { app, device: Device::Keyboard, folder, presses: 0, questions: Vec::new() };
        harness.frames(5);
        harness
    }

    /// Quits, and starts again with the same saves and settings.
    pub fn restart(self, flags: &str) -> Self {
        drop(self.app);
        Self::in_folder(flags, self.folder)
    }

    /// Another window, with the same saves and settings.
    pub fn second_window(&self, flags: &str) -> Self {
        Self::in_folder(flags, self.folder.clone())
    }

    pub fn data(&self) -> &Path {
        self.folder.path()
    }

    pub fn game_files(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.data().join("games")).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    pub fn is_at_table(&self) -> bool {
        host_of(&self.app).is_some()
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
            self.wait_for_storage();
            self.wait_for_server();
        }
    }

    /// So is a server.
    fn wait_for_server(&mut self) {
        while awaits_server(&self.app) {
            std::thread::sleep(Duration::from_millis(1));
            self.still_frame();
        }
    }

    /// Storage is as good as instant, so that a frame does the same on any disk.
    fn wait_for_storage(&mut self) {
        loop {
            while self.app.world().resource::<Store>().is_busy() {
                std::thread::sleep(Duration::from_micros(200));
            }
            if !self.app.world().resource::<Shelf>().is_busy() {
                return;
            }
            self.still_frame();
        }
    }

    /// One long frame, after which a press is not the second of a double press.
    pub fn pause(&mut self) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(5 * FRAME));
        self.app.update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// A frame in which no time passes.
    pub fn still_frame(&mut self) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self.app.update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    pub fn host(&self) -> &Host {
        host_of(&self.app).expect("no match is open")
    }

    /// The engine's game, secrets and all.
    pub fn game(&self) -> &Game {
        self.host().game()
    }

    pub fn seen(&self) -> &Seen {
        self.app.world().resource()
    }

    pub fn spots(&self) -> &[Spot] {
        self.app.world().resource::<Focus>().spots()
    }

    pub fn spot(&self, name: &str) -> Option<&Spot> {
        self.spots().iter().find(|spot| spot.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.spot(name).is_some()
    }

    /// What a screen reader would say of a spot.
    pub fn caption(&self, name: &str) -> &str {
        self.spot(name).and_then(|spot| spot.caption.as_deref()).unwrap_or_default()
    }

    pub fn copied(&self) -> Option<String> {
        self.app.world().resource::<Clipboard>().0.clone()
    }

    pub fn focused(&self) -> Option<&str> {
        self.app.world().resource::<Focus>().focused()
    }

    #[track_caller]
    pub fn assert_text_fits(&self) {
        assert_eq!(self.app.world().resource::<Overflows>().0, [""; 0]);
    }

    /// Every text that egui painted in the last frame, with its place.
    pub fn painted(&self) -> Vec<(&str, Rect)> {
        let texts = self.seen().shapes.iter().filter_map(|clipped| {
            if let Shape::Text(text) = &clipped.shape { Some(text) } else { None }
        });
        texts
            .map(|text| (text.galley.text(), text.visual_bounding_rect()))
            .filter(|(text, _)| !text.is_empty())
            .collect()
    }

    /// The same, with only the part of each that has not scrolled out of view.
    pub fn painted_in_view(&self) -> Vec<(&str, Rect)> {
        let texts = self.seen().shapes.iter().filter_map(|clipped| {
            let Shape::Text(text) = &clipped.shape else { return None };
            Some((text.galley.text(), text.visual_bounding_rect().intersect(clipped.clip_rect)))
        });
        texts.filter(|(_, rect)| rect.is_positive()).collect()
    }

    /// The words that are painted on a ground of their own.
    pub fn marked_words(&self) -> Vec<&str> {
        let mut marked = Vec::new();
        for clipped in &self.seen().shapes {
            let Shape::Text(text) = &clipped.shape else { continue };
            let job = &text.galley.job;
            let marks = job.sections.iter().filter(|section| section.format.background.a() > 0);
            marked.extend(
                marks.map(|mark| &job.text[mark.byte_range.start.0..mark.byte_range.end.0]),
            );
        }
        marked
    }

    pub fn shows(&self, words: &str) -> bool {
        self.painted().iter().any(|(text, _)| text.contains(words))
    }
}
