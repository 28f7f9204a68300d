//! The Silencer strikes one player dumb for a challenge.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability =
    may(silence_a_player).at(&[Start]).when(|game, usage| speakers(game, usage).any());
const WILD: Ability = may(|game, usage| {
    game.opponent(usage.seat).into_iter().for_each(|opponent| game.stop_powers(opponent))
})
.at(&[Allied])
.when(|game, usage| {
    game.opponent(usage.seat).is_some_and(|opponent| game.own_powers(opponent).any())
});
const SUPER: Ability = STRENGTHEN_THE_POWER;

fn speakers(game: Position, usage: Use) -> SeatSet {
    game.rivals(usage.seat).filter(|rival| !game.challenge().is_silenced(rival))
}

fn silence_a_player(game: &mut Handle, usage: Use) {
    let Some(victim) = game.pick_seat(usage, Question::Victim, speakers(game.position(), usage))
    else {
        return;
    };
    game.stipulate(Stipulation::Silenced(victim));
    if usage.boosted && usage.is_first_stage() {
        game.continue_next(usage.next_round(0));
    }
}

#[cfg(test)]
cases! {
    given "roster second";
    it_cannot_invite: "warp every; yellow is silencer; yellow: use silencer; yellow: choose red
        expect red cannot invite purple; expect blue can invite purple",
    it_cannot_use_an_optional_power: "yellow is silencer; blue is trader; yellow: use silencer
        yellow: choose blue; expect blue cannot use trader",
    a_mandatory_one_works: "yellow is silencer; blue is virus; yellow: use silencer
        yellow: choose blue; expect totals 9 32",
    it_makes_no_offer_and_can_accept_one: "yellow is silencer; red holds c; blue holds c
        yellow: use silencer; yellow: choose red; until red deal; expect red options 1 now
        blue: give base blue:1; blue: propose; red: accept; expect red has 1 on blue:1",
    it_can_ally_and_play_edicts: "yellow is silencer; purple holds emotion-control
        yellow: use silencer; yellow: choose purple; red: invite purple; purple: join offense
        purple: use emotion-control; expect outcome no-deal",
    it_lasts_one_challenge: "yellow is silencer; yellow: use silencer; yellow: choose blue; next
        expect blue can invite purple",
    wild_flare: "red holds a8 flare:silencer; blue is virus; red: use wild silencer
        expect totals 9 12",
    super_flare: "yellow is silencer; yellow holds flare:silencer; yellow: use silencer
        yellow: use super silencer; expect events stipulated 2",
    zapped: "purple holds cosmic-zap; yellow is silencer; yellow: use silencer
        purple: use cosmic-zap; expect red can invite purple",
    picked_at_the_start: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow start; yellow: use nova power
        yellow: choose silencer; yellow: use silencer; yellow: choose red
        expect red cannot invite purple",
    the_boomerang_cannot_strike_first: "yellow is silencer; blue is boomerang
        yellow: use silencer; yellow: choose blue; expect blue cannot use boomerang",
    a_moon_can_still_be_used: "option moons; moon red:0 is ambush; red has 1 on moon:red:0
        yellow is silencer; yellow: use silencer; yellow: choose red; red: use moon ambush
        expect totals 17 12",
    never_its_partner: "option teams; yellow is silencer; yellow: use silencer
        expect yellow cannot choose red now",
    both_of_a_pair_are_silent: "option double; yellow is silencer; red is trader; red is mind
        yellow: use silencer; yellow: choose red; expect red cannot use trader
        expect red cannot use mind",
    turned_up_at_the_start: "option hidden; yellow hides silencer; until yellow start
        yellow: turn up silencer; yellow: use silencer; yellow: choose red
        expect red cannot invite purple",
    the_filch_need_not_wait_for_a_silent_clone: "yellow is silencer; red is clone; blue is filch
        yellow: use silencer; yellow: choose red; blue: use filch; expect blue holds a8",
    a_silent_party_drafts_no_treaty: "purple is silencer; yellow is diplomat; purple: use silencer
        purple: choose red; yellow: use diplomat; until red clause; expect red options 1 now",
}

#[cfg(test)]
mod tests {
    use crate::{Scenario, Seat};

    #[test]
    fn a_silenced_player_has_nothing_to_say() {
        let text = "yellow is silencer; yellow: use silencer; yellow: choose red; until red send";
        let game = text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game;
        assert_eq!(
            [Seat::Red, Seat::Blue].map(|seat| game.sayable(seat).is_empty()),
            [true, false]
        );
    }
}
