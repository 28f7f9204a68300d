//! The Delegator says which player of a side is its main player.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(promote_an_ally)
    .at(&[Allied])
    .when(|game, usage| is_in_the_challenge(game, usage) && there_are_allies(game, usage));
const WILD: Ability = may(step_aside)
    .at(&[BeforeAlliances])
    .when(|game, usage| is_defense(game, usage) && fellow_residents(game, usage).any());
const SUPER: Ability = may(promote_an_ally)
    .at(&[Allied])
    .when(|game, usage| !is_in_the_challenge(game, usage) && there_are_allies(game, usage));

/// A second round is for the other side.
fn promote_an_ally(game: &mut Handle, usage: Use) {
    let settled = usage.answers[0]
        .and_then(|answer| if let Action::Side(side) = answer { Some(side) } else { None });
    let allies = game.allies().filter(|ally| Some(game.side(ally)) != settled);
    let Some(ally) = game.pick_another(usage, Question::Promote, allies) else { return };
    if usage.is_first_stage() {
        game.continue_next(Use {
            answers: [Some(Action::Side(game.side(ally))), None],
            ..usage.next_stage()
        });
    }
    game.promote(ally);
}

fn fellow_residents(game: Position, usage: Use) -> SeatSet {
    let residents = game.challenge().target.map_or(SeatSet::EMPTY, |target| game.occupants(target));
    residents.without(usage.seat) & game.rivals(game.challenge().offense)
}

fn step_aside(game: &mut Handle, usage: Use) {
    if let Some(resident) =
        game.pick_seat(usage, Question::Victim, fellow_residents(game.position(), usage))
    {
        game.hand_the_defense_to(resident);
    }
}

#[cfg(test)]
cases! {
    given "roster second; yellow holds a40 a6";
    power: "warp every; red is delegator; red: invite yellow; yellow: join offense
        red: use delegator; red: choose yellow; expect totals 42 12; expect red has 1 on blue:0
        expect yellow has 1 on blue:0; expect red cards 1",
    the_turn_stays_the_real_offenses: "red is delegator; red: invite yellow; yellow: join offense
        red: use delegator; red: choose yellow; next; red: yes; expect events turn_started 0",
    the_old_defense_stays_on_its_planet: "blue is delegator; blue: invite yellow
        yellow: join defense; blue: use delegator; blue: choose yellow; expect totals 9 45
        expect blue has 4 on blue:0; expect blue cards 5; expect yellow cards 1",
    and_falls_there: "blue is delegator; red holds a20; blue: invite yellow; yellow: join defense
        blue: use delegator; blue: choose yellow; yellow: play a6; expect blue has 4 in warp
        expect yellow has 1 in warp",
    both_sides_can_change: "red is delegator; red: invite yellow; blue: invite purple
        yellow: join offense; purple: join defense; red: use delegator; red: choose yellow
        red: choose purple; expect events main_player_replaced 2",
    a_new_main_player_without_a_card_draws: "red is delegator; purple holds nothing
        red: invite purple; purple: join offense; red: use delegator; red: choose purple
        until purple play; expect purple cards 7 now",
    the_new_main_players_deal: "red is delegator; purple holds c; blue holds c; red: invite purple
        purple: join offense; red: use delegator; red: choose purple; expect purple has 3 in warp
        expect red has 0 in warp",
    wild_flare: "blue holds a8 flare:delegator; purple has 1 on blue:0; red holds a20
        blue: use wild delegator; expect totals 21 9; expect purple has 1 in warp
        expect blue has 4 on blue:0",
    super_flare: "purple is delegator; purple holds flare:delegator; red: invite yellow
        yellow: join offense; purple: use super delegator; expect totals 42 12",
    zapped: "purple holds cosmic-zap; red is delegator; red: invite yellow; yellow: join offense
        red: use delegator; purple: use cosmic-zap; expect totals 10 12",
    picked_once_the_allies_are_in: "red: invite yellow; yellow: join offense; novas 1
        red has 2 in warp; red nova in warp; red: use nova reveal; until red allied
        red: use nova power; red: choose delegator; red: use delegator; expect totals 42 12",
    in_a_boomerangs_challenge: "blue is boomerang; yellow is delegator; red holds a8 a8
        blue: use boomerang; blue: invite yellow; yellow: join offense; yellow: use delegator
        expect blue has 1 on red:0; expect events challenge_ended 2",
    a_moon_has_no_allies: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0
        red is delegator; red: aim moon:blue:0; expect red cannot use delegator",
    it_promotes_its_partner: "option teams; red is delegator; yellow: join offense
        red: use delegator; expect totals 42 12",
    as_the_virus_too_it_promotes_itself: "option double; yellow is delegator; yellow is virus
        red: invite yellow; yellow: join offense; yellow: send 2; yellow: use delegator
        expect totals 81 12",
    turned_up_once_the_allies_are_in: "option hidden; red hides delegator; red: invite yellow
        yellow: join offense; until red allied; red: turn up delegator; red: use delegator
        expect totals 42 12",
    a_promoted_machine_does_not_prolong_the_turn: "red is delegator; yellow is machine
        red: invite yellow; yellow: join offense; red: use delegator; yellow: play a6; next
        expect red cannot yes; expect yellow cannot yes",
    a_rescued_old_defense_leaves_the_planet: "yellow is delegator; blue is zombie; red holds a20
        blue: invite yellow; yellow: join defense; yellow: use delegator; yellow: play a6
        expect blue has 0 on blue:0; expect blue has 0 in warp",
    the_worm_moves_among_the_old_defenses_planets: "blue is delegator; red is worm
        blue has 1 on blue:1; blue: invite yellow; yellow: join defense; blue: use delegator
        yellow: play a6; red: use worm; red: aim blue:1; expect totals 9 8",
    a_force_field_does_not_lift_the_siege: "blue is delegator; blue holds a8 force-field
        red: invite purple; blue: invite yellow; yellow: join defense; purple: join offense
        blue: use delegator; blue: use force-field; expect blue cannot choose blue now
        expect blue can choose purple now",
}
