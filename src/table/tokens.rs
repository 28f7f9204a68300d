//! Tokens. Each has the zone that the shown game gives it. `seating` finds it a seat there, and
//! `flights` takes it to that.

use bevy::prelude::*;
use warpfall_rules::{Cause, Event, TokenId, Zone};

use super::places::FollowSight;
use super::seating::{Seating, seat_tokens};
use super::sprite;
use crate::base::theme::color;
use crate::base::{Art, ship_picture};
use crate::play::{Screen, Shown, Sight};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_tokens);
    app.add_systems(Update, (follow_zones, seat_tokens, paint_tokens).chain().in_set(FollowSight));
}

#[derive(Component, Debug, Clone, Copy)]
#[require(InZone(Zone::Box), Arrival, Seating, Transform::from_scale(Vec3::Z))]
pub struct Token(pub TokenId);

#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub struct InZone(pub Zone);

/// How a token came to its zone. It changes when the zone does.
#[derive(Component, Default)]
pub(super) struct Arrival {
    /// The place that it left.
    pub left: Option<Entity>,
    /// None, if the table jumped there, as with an undo.
    pub cause: Option<Cause>,
}

fn spawn_tokens(mut commands: Commands) {
    commands.spawn_batch(
        TokenId::all()
            .map(|id| {
                (
                    Token(id),
                    sprite(default(), Color::WHITE, Vec2::ONE),
                    DespawnOnExit(Screen::Table),
                )
            })
            .collect::<Vec<_>>(),
    );
}

fn follow_zones(
    mut tokens: Query<(&Token, &mut InZone, &mut Arrival, &Seating)>,
    mut shown: MessageReader<Shown>,
    sight: Sight,
) {
    let mut moves = Vec::new();
    for Shown { event, .. } in shown.read() {
        if let Event::TokensMoved { cause, moves: steps } = event {
            moves.extend(steps.iter().map(|&step| (step, *cause)));
        }
    }
    for (token, mut zone, mut arrival, seating) in &mut tokens {
        if zone.set_if_neq(InZone(sight.scene().token(token.0).zone)) {
            let cause =
                moves.iter().rfind(|(step, _)| step.token == token.0).map(|&(_, cause)| cause);
            *arrival = Arrival { left: seating.place, cause };
        }
    }
}

/// A thrall keeps its shape and takes its master's colour.
fn paint_tokens(mut tokens: Query<(&Token, &mut Sprite)>, sight: Sight, art: Res<Art>) {
    let ships = warpfall_rules::Seat::ALL.map(|seat| art.get(&ship_picture(seat)));
    for (&Token(id), mut sprite) in &mut tokens {
        let token = sight.scene().token(id);
        let tint = color::of_seat(if token.under.is_some() { token.owner } else { token.holder });
        let tint = color::for_sprite(if id.is_second_color() {
            color::mix(tint, color::TEXT, color::HALF)
        } else {
            tint
        });
        if sprite.color != tint || sprite.image != ships[token.owner] {
            (sprite.color, sprite.image) = (tint, ships[token.owner].clone());
        }
    }
}
