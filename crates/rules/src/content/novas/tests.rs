use crate::model::{
    Action, Alien, Barred, Dealing, Planet, Prompt, Question, Seat, Setup, SetupError, Zone,
};
use crate::scenario::Scenario;
use crate::state::Game;
use crate::testing::play_until;

const IN_WARP: &str = "novas 1; red has 2 in warp; red nova in warp";

cases! {
    given "novas 1";
    n3_the_owner_may_keep_the_nova_home: "red nova on red:0; red: send 3; expect red nova on red:0",
    n3_or_send_it_along: "red nova on red:0; red: token red:0 nova; expect red nova in warp",
    n3_it_goes_with_the_last_token: "red nova on red:0; red: send 4; expect red nova in warp",
    n4_it_can_be_revealed_in_the_warp: "red nova on red:0; red: token red:0 nova
        red: use nova reveal; expect events nova_revealed 1",
    n4_and_nowhere_else: "expect red cannot use nova reveal",
    n4_and_never_has_to_be: "yellow has 1 in warp; yellow nova in warp
        expect yellow can use nova reveal; expect events nova_revealed 0",
    n5_the_void_leaves_nothing: "blue is void; red nova on red:0; red: token red:0 nova
        expect red nova in void; expect red cannot use nova reveal",
    n5_nor_does_the_healer: "yellow is healer; red nova on red:0; red: token red:0 nova
        yellow: use healer; expect red cannot use nova reveal",
    n6_a_lone_nova_must_come_out: "red holds a40; red has 1 in warp; red nova in warp
        expect red has 0 in warp",
    n6_raising_from_the_praw_leaves_it_in: "warp eon-praw; red holds a40; red has 1 in warp
        red has 1 in praw; red nova in warp; red: token praw; expect red nova in warp",
    n7_mobius_tubes_turn_it_face_down_until_it_returns: "red holds a8 mobius-tubes
        blue has 1 in warp; blue nova in warp; red holds a40; blue: use nova reveal
        red: use mobius-tubes; blue: token blue:0; red: play a40; blue: use nova reveal
        expect events nova_revealed 2",
    n8_not_in_the_praw: "warp riley-praw; yellow has 1 in praw; yellow nova in praw
        expect yellow cannot use nova reveal",
    n8_nor_on_the_fan: "warp mayfair-fan; yellow has 1 in fan:red; yellow nova in fan:red
        expect yellow cannot use nova reveal",
    n9_a_pick_works_in_anyones_challenge_and_the_next_may_differ: "yellow has 2 in warp
        yellow nova in warp; destiny blue; destiny yellow; blue holds a8 a8
        yellow: use nova reveal; yellow: use nova power; yellow: choose healer; yellow: use healer
        expect red has 0 in warp; next; yellow: use nova power; yellow: choose macron
        yellow: play a8; expect totals 9 24; expect yellow cannot use healer",
    n9_a_pick_ends_when_the_nova_leaves: "red has 1 in warp; red nova in warp; red: use nova reveal
        red: use nova power; red: choose virus; red: send 3; expect totals 11 12",
    n10_it_works_while_the_own_power_is_lost: "red is macron; red has 13 in warp; red nova in warp
        red: use nova reveal; red: use nova power; red: choose virus; red: send 3
        expect totals 24 12",
    n12_others_pick_before_the_offense: "red has 2 in warp; red nova in warp; yellow has 1 in warp
        yellow nova in warp; yellow: use nova reveal; yellow: use nova power; yellow: choose virus
        red: use nova reveal; red: use nova power; expect red cannot choose virus
        expect red can choose oracle",
    n13_the_picked_aliens_flare_is_super: "red has 2 in warp; red nova in warp
        red holds a8 flare:virus; red: use nova reveal; red: use nova power; red: choose virus
        red: invite yellow; yellow: join offense; yellow: send 2; red: use super virus
        expect totals 24 12",
    n14_a_zap_stops_only_the_nova_power: "red is warpish; red has 3 in warp; red nova in warp
        yellow holds cosmic-zap; red: use nova reveal; red: use nova power; red: choose virus
        red: send 2; yellow: use cosmic-zap; expect totals 12 12",
    n15_the_insect_cannot_copy_it: "blue is insect; red has 2 in warp; red nova in warp
        red: use nova reveal; red: use nova power; red: choose virus
        expect blue cannot use insect",
    n15_the_changeling_cannot_take_it: "blue is changeling; red is mind; red has 2 in warp
        red nova in warp; red: use nova reveal; red: use nova power; red: choose virus
        red: send 3; expect blue is mind; expect totals 24 12",
    n16_the_zombie_can_be_picked: "red has 2 in warp; red nova in warp; red: use nova reveal
        red: use nova power; red: choose zombie; red: send 3; expect red has 1 in warp",
    n17_each_revealed_nova_gives_a_pick: "novas 2; red has 4 in warp; red nova in warp
        red nova in warp; red: use nova reveal; red: use nova reveal; red: use nova power
        red: choose virus; red: use nova power; red: choose warpish; red: send 2
        expect totals 19 12",
    n19_a_nova_in_the_praw_is_shown_and_takes_all_powers: "warp riley-praw; option praw-curse
        red is virus; red holds a8 a8; blue holds a8 a8; red nova on red:0; destiny blue
        destiny red; red: token red:0 nova; expect events nova_revealed 1; next
        expect totals 9 11",
    n20_a_revealed_nova_pays_each_challenge: "option lucre; nova-effect lucre
        yellow has 1 in warp; yellow nova in warp; yellow: use nova reveal; expect yellow lucre 5
        next; expect yellow lucre 6",
    n21_exchange_once_per_stay: "nova-effect exchange; yellow is mind; purple is virus
        yellow has 1 in warp; yellow nova in warp; yellow: use nova reveal
        yellow: use nova exchange; expect yellow is virus; expect purple is mind; next
        expect yellow cannot use nova exchange",
    n22_rotation_passes_every_alien_that_can_move: "nova-effect rotation; red is mind
        blue is symbiote; yellow is filch; purple is clone; yellow has 1 in warp
        yellow nova in warp; yellow: use nova reveal; yellow: use nova rotation
        yellow: choose counterclockwise; expect red is filch; expect blue is symbiote
        expect yellow is clone; expect purple is mind",
    n23_a_nova_occupies_a_vacant_moon: "option moons; nova-effect moon; moon red:1 is cache
        yellow has 1 in warp; yellow nova in warp; yellow: use nova reveal; yellow: use nova moon
        yellow: aim moon:red:1; expect yellow has 1 on moon:red:1; expect yellow cards 4; next
        expect yellow cannot use nova moon",
    n11_every_alien_but_the_symbiote_can_be_picked: "red has 2 in warp; red nova in warp
        red: use nova reveal; red: use nova power; expect red cannot choose symbiote now
        expect red can choose warrior now; expect red can choose fungus now
        expect red can choose miser now; expect red can choose reincarnator now
        expect red can choose vampire now; expect red can choose zilch now",
    n6_nobody_is_forced_to_raise: "warp eon-praw; red has 1 in praw; yellow has 11 in warp
        until red retrieve; expect red can done now; red: done; until red aim
        expect yellow has 11 in warp now",
    n12_the_flipped_colour_picks_last: "red has 2 in warp; red nova in warp; blue has 1 in warp
        blue nova in warp; blue: use nova reveal; red: use nova reveal; until red flipped
        red: done; expect blue can use nova power now",
    n9_a_pick_ends_when_the_nova_leaves_in_an_inner_challenge: "blue is boomerang
        red holds a8 a8 warp-break; blue holds a8 a8; red has 2 in warp; red nova in warp
        red: use nova reveal; red: use nova power; red: choose virus; blue: use boomerang
        red: use nova power; red: choose mind; red: use warp-break; red: aim blue:4; red: send 3
        expect totals 11 12",
    n9_an_interrupted_challenges_picks_stay_taken: "blue is boomerang; red holds a8 a8
        blue holds a8 a8; red has 2 in warp; red nova in warp; yellow has 1 in warp
        yellow nova in warp; red: use nova reveal; red: use nova power; red: choose virus
        blue: use boomerang; until yellow start; yellow: use nova reveal; yellow: use nova power
        expect yellow can choose mind now; expect yellow cannot choose virus now",
    n9_an_inner_pick_does_not_free_the_nova_for_the_outer: "blue is boomerang
        red holds a8 a8 finder; blue holds a8 a8; red has 2 in warp; red nova in warp
        red: use nova reveal; red: use nova power; red: choose virus; blue: use boomerang
        red: use nova power; red: choose mind; until red aim; until red planning
        expect red cannot use nova power now; expect red powers 1 now",
    n9_a_nova_that_comes_back_gives_no_second_pick: "red holds a8 finder; red has 1 in warp
        red nova in warp; red: use nova reveal; red: use nova power; red: choose mind
        red: aim cone; red: use nova reveal; expect red cannot use nova power now",
    n9_a_copy_ends_with_the_pick_that_made_it: "blue is virus; red holds a8 a8 warp-break
        yellow is boomerang; yellow holds a8 a8; destiny yellow; red holds flare:insect
        red has 2 in warp; red nova in warp; red: use nova reveal; red: use nova power
        red: choose insect; red: use super insect; red: choose blue; yellow: use boomerang
        red: use warp-break; red: aim yellow:4; red: send 3; expect totals 11 12",
    n11_a_borrowed_warrior_keeps_its_experience_for_the_next_pick: "red holds a40 a8
        red has 3 in warp; red nova in warp; red: use nova reveal; red: use nova power
        red: choose warrior; red: yes; red: use nova power; red: choose warrior
        expect totals 10 12",
    n11_experience_is_idle_without_the_pick: "red holds a40 a8; red has 3 in warp
        red nova in warp; red: use nova reveal; red: use nova power; red: choose warrior; red: yes
        expect totals 9 12",
    n11_a_borrowed_miser_has_a_hoard_for_one_challenge: "red has 2 in warp; red nova in warp
        red: use nova reveal; red: use nova power; red: choose miser; expect red hoard 7 now
        expect red hoard 0",
    n11_a_borrowed_hoard_stays_when_aliens_are_swapped: "red is mind; blue is changeling
        red has 2 in warp; red nova in warp; red: use nova reveal; red: use nova power
        red: choose miser; until red aim; expect red is changeling now; expect red hoard 7 now",
    n11_a_borrowed_fungus_leaves_a_stack_that_counts_one: "red holds a40 a8; red has 2 in warp
        red nova in warp; red: use nova reveal; red: use nova power; red: choose fungus; red: yes
        red: token blue:0; expect totals 9 12",
    n11_and_all_its_pieces_when_picked_again: "red holds a40 a8; red has 3 in warp
        red nova in warp; red: use nova reveal; red: use nova power; red: choose fungus; red: yes
        red: use nova power; red: choose fungus; red: token blue:0; expect totals 13 12",
    n11_a_borrowed_vampire_keeps_its_thralls: "red holds a40 a8; red has 2 in warp
        red nova in warp; red: use nova reveal; red: use nova power; red: choose vampire
        expect moves captured 4; red: yes; expect red can token red:0 extra",
    n11_a_borrowed_zilch_sees_all_and_names_nobody: "red has 2 in warp; red nova in warp
        red: use nova reveal; red: use nova power; red: choose zilch; expect red knows purple
        expect red cannot choose blue",
    n11_a_borrowed_reincarnators_form_wakes_with_the_next_pick: "red holds a8 a8; blue holds a8 a8
        red has 2 in warp; red nova in warp; red: use nova reveal; red: use nova power
        red: choose reincarnator; next; until red start; expect red powers 0 now
        red: use nova power; red: choose reincarnator; expect red powers 2 now",
}

fn opened(setup: Setup) -> Game {
    play_until(Game::new(setup).unwrap(), |game| game.challenges() > 0, |_| None)
}

#[test]
fn n1_each_player_puts_its_nova_on_a_base_of_its_choice() {
    let game = Game::new(Setup { novas: 1, ..Setup::default() }).unwrap();
    let fourth = |seat| Zone::Planet(Planet::new(seat, 3).unwrap());
    let place = |prompt: &Prompt| {
        (prompt.question == Question::PlaceNova).then_some(Action::Zone(fourth(prompt.seat)))
    };
    let game = play_until(game, |game| game.challenges() > 0, place);
    for seat in game.seats() {
        assert_eq!(
            game.novas_of(seat).map(|nova| game.token(nova.token).zone).collect::<Vec<_>>(),
            [fourth(seat)]
        );
    }
}

#[test]
fn n2_only_the_owner_and_the_zilch_see_it() {
    let mut setup = Setup { novas: 1, ..Setup::default() };
    setup.assigned[Seat::Blue] = Some(Alien::Zilch);
    let game = opened(setup);
    assert_eq!(
        game.view(Seat::Red).novas().map(|nova| nova.owner).collect::<Vec<_>>(),
        [Seat::Red]
    );
    assert_eq!(game.view(Seat::Blue).novas().count(), 4);
    assert_eq!(game.public_view().novas().count(), 0);
}

#[test]
fn n3_chance_decides_when_another_player_picks() {
    let hit = |seed: &u32| {
        let text = format!(
            "seed {seed}; novas 1; yellow is assassin; blue nova on blue:1; yellow: token blue:1"
        );
        let end = text.parse::<Scenario>().unwrap().play().unwrap().game;
        end.view(Seat::Blue).novas().any(|nova| nova.zone == Zone::Warp)
    };
    let hits = (0..200).filter(hit).count();
    assert!(
        (30..70).contains(&hits),
        "one token in four is the Nova, yet it was hit {hits} times in 200"
    );
}

#[test]
fn n11_says_why_a_power_is_barred() {
    let text = format!(
        "{IN_WARP}; red is oracle; blue is reincarnator; blue holds a8 a8; red holds a40 a8; yellow has 1 in warp
        yellow nova in warp; red: yes; yellow: use nova reveal; yellow: use nova power; yellow: choose virus"
    );
    let game = text.parse::<Scenario>().unwrap().play().unwrap().game;
    let form = game.held_aliens[Seat::Blue].form_of(Alien::Reincarnator).unwrap();
    assert_eq!(game.barred(Seat::Red, Alien::Reincarnator), Some(Barred::InGame(Seat::Blue)));
    assert_eq!(game.barred(Seat::Red, form), Some(Barred::InGame(Seat::Blue)));
    assert_eq!(game.barred(Seat::Red, Alien::Virus), Some(Barred::Picked));
    assert_eq!(game.barred(Seat::Red, Alien::Sorcerer), Some(Barred::Conflict(Alien::Oracle)));
    assert_eq!(game.barred(Seat::Red, Alien::Symbiote), Some(Barred::NeedsSetup));
    assert_eq!(
        game.pickable(Seat::Red),
        game.setup.roster.aliens().filter(|alien| game.barred(Seat::Red, alien).is_none())
    );
}

#[test]
fn n16_the_zombie_and_its_flare_are_left_out() {
    for seed in 0..60 {
        let game = opened(Setup { seed, players: 6, novas: 1, flares: true, ..Setup::default() });
        assert!(
            !game.aliens_in_game().contains(Alien::Zombie)
                && !game.piles.flares.contains(&Alien::Zombie)
        );
    }
    let setup = Setup {
        novas: 1,
        assigned: [Some(Alien::Zombie), None, None, None, None, None],
        ..Setup::default()
    };
    assert_eq!(setup.validate(), Err(SetupError::NotWithNovas(Alien::Zombie)));
}

#[test]
fn n18_picks_come_from_the_aliens_that_nobody_kept() {
    let game =
        opened(Setup { novas: 1, nova_pool: true, dealing: Dealing::Draft, ..Setup::default() });
    assert_eq!(game.pool.len(), 8);
    assert!((game.pool & game.aliens_in_game()).is_empty());
    assert!(game.pickable(Seat::Red).any() && (game.pickable(Seat::Red) - game.pool).is_empty());
}
