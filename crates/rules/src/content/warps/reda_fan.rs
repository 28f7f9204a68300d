//! `reda-fan`: each player keeps a reserve in its own section, to lose in place of tokens that
//! matter.

use crate::flow::{Sending, Step};
use crate::model::{Cause, MOST_TOKENS_SENT, Seat, Zone};
use crate::state::Game;

pub(super) struct RedaFan;

impl super::WarpRules for RedaFan {
    fn set_up(&self, game: &mut Game) {
        for seat in game.clockwise(Seat::Red).rev() {
            game.schedule([Step::Send(Sending {
                min: 0,
                ..Sending::new(seat, Zone::Fan(seat), MOST_TOKENS_SENT, Cause::Setup)
            })]);
        }
    }

    fn spares(&self) -> bool {
        true
    }
}

#[cfg(test)]
cases! {
    given "warp reda-fan";
    j2_a_token_from_the_warp_may_join_the_section: "red holds a40; red has 2 in warp; red: stash
        expect red has 1 in fan:red; expect red has 1 in warp",
    j3_section_tokens_are_lost_in_place_of_others: "red has 3 in fan:red; red holds c
        blue holds a8 a6 a6 a6; red: send 3; red: token cone; red: token cone
        expect red has 1 in fan:red; expect red has 3 in warp; expect red cards 3",
    j4_nothing_slides_and_no_edict_reaches_the_fan: "red holds a40 mobius-tubes
        blue has 2 in fan:blue; red has 1 in warp; red: use mobius-tubes
        expect blue has 2 in fan:blue; expect events marker_moved 0",
    j5_a_nova_cannot_join_the_section: "novas 1; red has 1 in warp; red nova in warp
        expect red cannot stash",
    j6_a_spared_defender_leaves_the_planet: "red holds a40; blue has 1 in fan:blue
        blue: token blue:0; expect blue has 0 on blue:0; expect blue has 4 in warp
        expect blue has 0 in fan:blue",
    j6_and_cannot_be_spared_with_no_other_base: "red holds a40; blue has 1 in fan:blue
        blue has 15 in warp; expect blue cannot token blue:0; expect blue has 1 in fan:blue",
    j6_a_token_spared_from_a_plague_stays: "red holds a8 plague; yellow has 1 in fan:yellow
        red: use plague; red: choose yellow; yellow: send 3; yellow: token yellow:0
        expect yellow has 2 on yellow:0; expect yellow has 3 in warp",
    j7_the_voids_victims_cannot_be_spared: "red is void; red holds a40; blue has 2 in fan:blue
        expect blue cannot token blue:0; expect blue has 4 in void",
    j3_the_fan_pays_for_a_token_on_the_cone: "red holds a40 flare:gambler; red has 2 in fan:red
        red has 18 in warp; red: token warp; red: aim cone; red: use wild gambler
        red: choose a-compromise; red: token cone; until red spare; red: token cone
        expect red has 1 in fan:red; expect red has 1 on blue:0",
}

#[cfg(test)]
mod set_up {
    use crate::testing::play_until;
    use crate::{Action, Alien, Game, Question, Seat, Setup, Warp, Zone};

    /// Every seat stashes all that it may, by the last option: a second colour's, if that were
    /// offered.
    fn stocked(setup: Setup) -> Game {
        let game = Game::new(Setup { warp: Warp::RedaFan, ..setup }).unwrap();
        play_until(
            game,
            |game| game.challenges() > 0,
            |prompt| {
                let token =
                    prompt.actions.iter().rfind(|action| matches!(action, Action::Token(..)));
                token.copied().filter(|_| matches!(prompt.question, Question::Send { .. }))
            },
        )
    }

    #[test]
    fn j1_each_player_puts_up_to_four_tokens_into_its_section() {
        let game = stocked(Setup::default());
        assert!(game.seats().iter().all(|seat| game.count(seat, Zone::Fan(seat)) == 4));
    }

    #[test]
    fn j5_a_second_colour_cannot_be_put_there() {
        let mut setup = Setup::default();
        setup.assigned[Seat::Red] = Some(Alien::Symbiote);
        let game = stocked(setup);
        assert_eq!(
            game.tokens_at(Seat::Red, Zone::Fan(Seat::Red))
                .iter()
                .filter(|id| !id.is_second_color())
                .count(),
            4
        );
    }
}
