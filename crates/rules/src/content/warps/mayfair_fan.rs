//! `mayfair-fan`: lost tokens wait on the marked section until destiny slides it into the Warp.

use crate::model::{Cause, Event, Seat, Zone};
use crate::state::Game;

pub(super) struct MayfairFan;

impl super::WarpRules for MayfairFan {
    fn destination(&self, game: &Game) -> Zone {
        Zone::Fan(game.marker)
    }

    fn destiny_flipped(&self, game: &mut Game, color: Seat, reverse: bool) {
        if reverse {
            return;
        }
        for seat in game.seats() {
            let settled = game.tokens_at(seat, Zone::Fan(color)) - game.loss.unsettled;
            settled.iter().for_each(|id| game.shift(id, Zone::Warp));
        }
        game.arrived_in_warp(Cause::Slide);
    }

    /// M8: the inner challenge takes the marked section, so the losses so far move on to the next.
    fn interrupt_challenge(&self, game: &mut Game) {
        let next = Zone::Fan(game.marker.left(game.setup.players));
        for id in game.loss.unsettled.iter() {
            if game.token(id).zone == Zone::Fan(game.marker) {
                game.shift(id, next);
            }
        }
        game.announce(Cause::Effect);
    }

    fn end_challenge(&self, game: &mut Game) {
        game.marker = game.marker.left(game.setup.players);
        game.emit(Event::MarkerMoved { section: game.marker });
    }
}

#[cfg(test)]
cases! {
    given "warp mayfair-fan";
    m1_the_marker_starts_with_the_first_offense: "offense yellow
        expect yellow has 1 in fan:yellow",
    m2_every_colour_goes_to_the_marked_section: "marker purple; red: invite yellow
        yellow: join offense; expect red has 1 in fan:purple; expect yellow has 1 in fan:purple",
    m3_the_marker_moves_even_when_nothing_was_lost: "red is zombie; blue holds a8 a8; destiny blue
        destiny yellow; expect moves loss 0; next; expect blue has 1 in fan:blue",
    m4_mobius_tubes_do_not_reach_the_fan: "red holds a40 mobius-tubes; red has 2 in fan:yellow
        red has 1 in warp; red: use mobius-tubes; expect red has 2 in fan:yellow",
    m4_warpish_does_not_count_the_fan: "red is warpish; yellow has 5 in fan:yellow
        expect totals 9 12",
    m5_a_flip_slides_the_whole_section: "yellow has 2 in fan:blue; purple has 3 in fan:blue
        purple has 1 in fan:yellow; expect yellow has 2 in warp; expect purple has 3 in warp
        expect purple has 1 in fan:yellow",
    m5_so_does_a_flip_of_ones_own_colour: "yellow has 2 in fan:red; destiny red; destiny blue
        expect yellow has 2 in warp",
    m6_a_reverse_cone_slides_nothing: "yellow has 2 in fan:blue; destiny blue reverse
        expect yellow has 2 in fan:blue",
    m7_a_wild_slides_the_colour_chosen: "red has 2 in fan:purple; red has 1 in fan:blue
        destiny wild; red: choose purple; expect red has 2 in warp; expect red has 1 in fan:blue",
    m8_a_loss_cannot_slide_in_its_own_challenge: "marker blue; red holds a8 plague
        purple has 1 in fan:blue; red: use plague; red: choose yellow
        expect yellow has 3 in fan:blue; expect purple has 1 in warp",
    m9_what_slides_now_cannot_be_retrieved_now: "red has 2 in fan:blue
        expect red cannot token warp; expect red has 2 in warp",
    m8_an_interrupted_challenge_settles_on_one_section: "blue is boomerang; red holds a8 a8 plague
        blue holds a8 a8; destiny blue reverse; red: use plague; red: choose yellow
        blue: use boomerang; expect blue has 1 in fan:red; expect red has 1 in fan:blue
        expect yellow has 3 in fan:blue",
    m5_a_loss_between_challenges_slides_in_the_next: "yellow holds a8 flare:assassin timegash
        purple has 1 on yellow:1; destiny blue; destiny blue; until yellow between
        yellow: use wild assassin; yellow: use timegash; expect purple has 0 in fan:blue
        expect purple has 1 in warp",
    m4_nor_does_the_geyser: "option moons; moon blue:0 is geyser; red has 3 in fan:yellow
        red: aim moon:blue:0; expect red has 3 in fan:yellow",
    m7_also_when_the_will_chooses: "red is will; purple has 2 in fan:yellow
        purple has 3 in fan:blue; destiny wild; red: use will; red: choose yellow
        expect purple has 0 in fan:yellow; expect purple has 3 in fan:blue
        expect purple has 2 in warp",
}
