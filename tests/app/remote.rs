//! A screen with no host, which is given nothing but one seat's updates, as bytes.

use bevy::prelude::*;
use warpfall::probe::{InZone, Intent, Received, Screen, Token, host_of};
use warpfall_host::{Feed, Viewer};
use warpfall_rules::{Dice, Level, Seat, TokenId, Zone};

use crate::harness::Harness;

fn pass_updates_on(feed: &mut Feed, local: &Harness, remote: &mut Harness) {
    for update in feed.updates(local.host()) {
        let bytes = serde_json::to_vec(&update).unwrap();
        let arrived = serde_json::from_slice(&bytes).unwrap();
        remote.app.world_mut().write_message(Received(feed.viewer(), arrived));
    }
}

fn tokens(game: &mut Harness) -> Vec<(TokenId, Zone)> {
    let mut tokens = game.app.world_mut().query::<(&Token, &InZone)>();
    let mut all: Vec<_> =
        tokens.iter(game.app.world()).map(|(token, zone)| (token.0, zone.0)).collect();
    all.sort();
    all
}

#[test]
fn it_draws_the_same_table_as_one_beside_the_host_through_a_whole_game_with_undo() {
    let mut local =
        Harness::new("--quick --seed 8 --short --flares --novas 1 --warp eon-praw --speed 0");
    let mut remote = Harness::new("--speed 0");
    let (mut feed, mut dice, mut undone) = (Feed::new(Viewer::Seat(Seat::Red)), Dice::new(1), 0);
    pass_updates_on(&mut feed, &local, &mut remote);
    remote.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Table);
    remote.frames(5);

    while !local.seen().is_over {
        let can_undo = local.seen().can_undo && dice.below(4) == 0;
        let answer = |seat| warpfall_ai::decide(local.game().view(seat), Level::Normal, &mut dice);
        let intent = local.seen().waiting_for.map(answer).map(Intent::Answer);
        undone += usize::from(can_undo);
        local.app.world_mut().write_message_batch(if can_undo {
            Some(Intent::Undo)
        } else {
            intent
        });
        for _ in 0..3 {
            local.frames(1);
            pass_updates_on(&mut feed, &local, &mut remote);
            remote.frames(1);
        }
        assert_eq!(remote.painted(), local.painted());
        assert_eq!(tokens(&mut remote), tokens(&mut local));
    }
    assert!(undone > 3 && remote.seen().is_over && host_of(&remote.app).is_none());
}
