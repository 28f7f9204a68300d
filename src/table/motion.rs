//! The table's slow movements, which the scenery and the tokens share.

use std::f32::consts::TAU;

use bevy::prelude::*;
use warpfall_rules::{Cause, Event, Seat, Zone};

use super::{Layout, SLIDE, easing, smooth, world};
use crate::Step;
use crate::session::{Played, Session};
use crate::settings::Pace;

/// Seconds that a dump rages, and that moons take to go round.
pub(super) const DUMP: f32 = 2.6;
const LAP: f32 = 2.4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Motion>().add_systems(Update, (react, swirl).chain().in_set(Step::Layout));
}

/// Something that a seat's section or system is doing, and the seconds since it began.
#[derive(Default, Clone, Copy)]
pub(super) struct Since(Option<(Seat, f32)>);

impl Since {
    pub fn of(self, seat: Seat) -> Option<f32> {
        self.0.filter(|began| began.0 == seat).map(|began| began.1)
    }
}

#[derive(Resource, Default)]
pub struct Motion {
    /// How far the Warp has turned.
    pub(super) phase: f32,
    pub(super) unrest: f32,
    /// Seconds left of a dump's fury.
    pub(super) dump: f32,
    pub(super) slide: Since,
    /// A section that strains against a reverse cone.
    pub(super) strain: Since,
    lap: Since,
}

impl Motion {
    pub fn is_dumping(&self) -> bool {
        self.dump > 0.5
    }

    /// Moons go round once at the start of their system's turn, and then hold still to be aimed at.
    pub fn orbit(&self, zone: Zone, layout: &Layout) -> Option<Vec2> {
        let Zone::Moon(moon) = zone else { return None };
        let angle = TAU * smooth(self.lap.of(moon.system())? / LAP);
        let reach = world(layout.disc(zone).center) - world(layout.sun(moon.system()).center);
        Some(reach.x * Vec2::new(angle.cos() - 1.0, Layout::ORBIT_TILT * angle.sin()))
    }
}

fn react(
    mut played: MessageReader<Played>,
    mut motion: ResMut<Motion>,
    pace: Res<Pace>,
    time: Res<Time>,
) {
    let begin = |seat| Since(Some((seat, 0.0)));
    for Played { event, .. } in played.read() {
        match *event {
            Event::TokensMoved { cause: Cause::Dump, .. } => motion.dump = DUMP,
            Event::TokensMoved { cause: Cause::Slide, ref moves } => {
                if let Some(Zone::Fan(section)) = moves.first().map(|step| step.from) {
                    motion.slide = begin(section);
                }
            }
            Event::DestinyFlipped { color, reverse: true } => motion.strain = begin(color),
            Event::TurnStarted { offense } => motion.lap = begin(offense),
            _ => {}
        }
    }
    let (motion, step) = (&mut *motion, if pace.calm { f32::MAX } else { pace.step(&time) });
    for (Since(since), length) in
        [(&mut motion.slide, SLIDE), (&mut motion.strain, SLIDE), (&mut motion.lap, LAP)]
    {
        *since =
            since.map(|(seat, seconds)| (seat, seconds + step)).filter(|since| since.1 < length);
    }
    motion.dump = (motion.dump - step).max(0.0);
}

fn swirl(
    session: Option<Res<Session>>,
    mut motion: ResMut<Motion>,
    pace: Res<Pace>,
    time: Res<Time>,
) {
    let view = session.as_ref().map(|session| session.view());
    let fullness = view.and_then(|view| {
        Some(f32::from(view.total(Zone::Warp)) / f32::from(view.critical_mass()?))
    });
    let fury = motion.dump.min(1.0);
    motion.unrest = motion
        .unrest
        .lerp(fullness.unwrap_or(0.0).clamp(fury, 1.0), easing(time.delta_secs() / 3.0));
    if !pace.calm {
        // The shader's waves all repeat in this span.
        motion.phase = (motion.phase
            + time.delta_secs() * (0.25 + 0.9 * motion.unrest.powi(2) + 3.0 * fury))
            % (10.0 * TAU);
    }
}
