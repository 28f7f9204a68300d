//! Runs the app frame by frame, and plays it as a person would.

use std::path::Path;
use std::time::Duration;

use bevy::audio::AudioPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::gilrs::GilrsPlugin;
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
use bevy_egui::EguiFullOutput;
use bevy_egui::egui::Shape;
use clap::Parser;
use leafwing_input_manager::prelude::Buttonlike;
use tempfile::TempDir;
use warpfall::probe::{Cli, Gui, Session};
use warpfall_rules::{Action, Dice, Level, Pick};

#[derive(Clone, Copy)]
pub enum Device {
    Keyboard,
    Gamepad(Entity),
}

pub struct Harness {
    pub app: App,
    pub device: Device,
    pub folder: TempDir,
    questions: Vec<String>,
}

/// Every text that egui painted in the last frame, with its place.
#[derive(Resource, Default)]
struct Painted(Vec<(String, bevy_egui::egui::Rect)>);

fn note_painted(output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let text = |shape: &Shape| match shape {
        Shape::Text(text) if !text.galley.text().is_empty() => {
            Some((text.galley.text().into(), text.visual_bounding_rect()))
        }
        _ => None,
    };
    painted.0 = shapes.filter_map(|clipped| text(&clipped.shape)).collect();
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

    pub fn in_folder(flags: &str, folder: TempDir) -> Self {
        let path = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
        let flags = flags
            .split_whitespace()
            .map(|flag| if flag == "position" { path(flag) } else { flag.into() });
        let cli = Cli::parse_from(
            ["warpfall".into(), "--data-dir".into(), path("")].into_iter().chain(flags),
        );
        let render = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = warpfall::probe::engine(&cli)
            .set(render)
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>();
        let mut app = warpfall::app(cli, engine.disable::<AudioPlugin>().disable::<GilrsPlugin>());
        app.init_asset::<AudioSource>().init_resource::<Painted>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        let (drawn, taken) =
            (bevy_egui::EguiPostUpdateSet::EndPass, bevy_egui::EguiPostUpdateSet::ProcessOutput);
        app.add_systems(PostUpdate, note_painted.after(drawn).before(taken));
        // The tests already run side by side.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        app.finish();
        app.cleanup();
        let mut harness = Self { app, device: Device::Keyboard, folder, questions: Vec::new() };
        harness.frames(5);
        harness
    }

    /// Quits, and starts again with the same saves and settings.
    pub fn restart(self, flags: &str) -> Self {
        Self::in_folder(flags, self.folder)
    }

    pub fn data(&self) -> &Path {
        self.folder.path()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn plug_in(&mut self) -> Device {
        let gamepad = self.app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.app.world_mut().write_message(GamepadConnectionEvent { gamepad, connection });
        self.frames(3);
        Device::Gamepad(gamepad)
    }

    pub fn session(&self) -> &Session {
        self.app.world().resource()
    }

    pub fn gui(&self) -> &Gui {
        self.app.world().resource()
    }

    pub fn painted(&self) -> &[(String, bevy_egui::egui::Rect)] {
        &self.app.world().resource::<Painted>().0
    }

    pub fn shows(&self, words: &str) -> bool {
        self.painted().iter().any(|text| text.0.contains(words))
    }

    pub fn has(&self, spot: &str) -> bool {
        self.gui().spots().iter().any(|known| known.name == spot)
    }

    /// Presses the key or the button, whichever the device has.
    pub fn tap(&mut self, key: KeyCode, button: GamepadButton) {
        for value in [1.0, 0.0] {
            match self.device {
                Device::Keyboard => key.set_value(self.app.world_mut(), value),
                Device::Gamepad(pad) => {
                    button.set_value_as_gamepad(self.app.world_mut(), value, Some(pad))
                }
            }
            self.app.update();
        }
    }

    /// Moves the focus to a spot, and chooses it.
    #[track_caller]
    pub fn choose(&mut self, spot: &str) {
        for _ in 0..200 {
            if self.gui().focused() == Some(spot) {
                self.tap(KeyCode::Enter, GamepadButton::South);
                return self.frames(1);
            }
            self.tap(KeyCode::Tab, GamepadButton::RightTrigger);
        }
        panic!(
            "'{spot}' can't be reached among {:?}",
            self.gui().spots().iter().map(|spot| &spot.name).collect::<Vec<_>>()
        );
    }

    /// Gives the answer of an AI at `level` if the screen offers it, and otherwise the first that it
    /// does.
    pub fn step(&mut self, level: Level) {
        if let Some(spot) = ["Next", "Lift the curtain"].into_iter().find(|spot| self.has(spot)) {
            return self.choose(spot);
        }
        let session = self.session();
        let (Some(prompt), offered @ [first, ..]) = (session.asked(), &session.offered()[..])
        else {
            return self.frames(1);
        };
        let mut dice = Dice::new(session.decisions() as u64);
        let wanted = warpfall_ai::decide(session.game().view(prompt.seat), level, &mut dice);
        let action = if offered.contains(&wanted) { wanted } else { *first };
        self.questions.push(format!("{} is asked: {}", prompt.seat, prompt.question.name()));
        self.answer(action);
    }

    /// Finds the answer on the screen, and gives it.
    pub fn answer(&mut self, action: Action) {
        let before = self.session().decisions();
        for attempt in 0..20 {
            self.frames(1);
            if self.session().decisions() != before {
                return;
            }
            let spot = self.gui().spots().iter().rfind(|spot| spot.action == Some(action));
            let way_there = match action {
                Action::Token(_, Pick::Nova) => "With the Nova",
                Action::Token(_, Pick::Stack) => "The stack",
                Action::Token(_, Pick::Extra) => "An extra token",
                Action::Term(_) => ["Give: Next page", "Ask: Next page"][attempt % 2],
                _ => "Gallery: Next page",
            };
            match spot.map(|spot| spot.name.clone()) {
                Some(spot) => self.choose(&spot),
                None if self.has(way_there) => self.choose(way_there),
                None => {}
            }
        }
        panic!("'{action}' has no place on the screen");
    }

    /// What people were asked, every action, and the log.
    pub fn transcript(&self) -> Vec<String> {
        [self.questions.clone(), self.session().transcript()].concat()
    }

    /// Plays to the end, with a look at the screen after each step.
    pub fn finish(&mut self, level: Level, mut look: impl FnMut(&mut Self)) {
        for _ in 0..30_000 {
            if self.session().is_over() {
                return self.frames(2);
            }
            self.step(level);
            look(self);
        }
        panic!("the game is stuck at {:?}", self.session().game().pending());
    }
}
