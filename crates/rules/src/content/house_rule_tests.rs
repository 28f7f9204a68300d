//! The house rules that change the whole game. Face-down aliens have their cases in `hidden.rs`.

use crate::testing::play_until;
use crate::{Alien, AlienSet, Dealing, Game, HouseRule, HouseRules, Seat, Setup, Zone, ZoneSet};

fn begun(setup: Setup, rules: impl IntoIterator<Item = HouseRule>) -> Game {
    let game = Game::new(Setup { house_rules: rules.into_iter().collect(), ..setup }).unwrap();
    play_until(game, |game| game.challenges() > 0, |_| None)
}

#[test]
fn a_short_game_has_four_planets_and_sixteen_tokens() {
    let mut setup = Setup::default();
    setup.assigned[Seat::Blue] = Some(Alien::Symbiote);
    setup.assigned[Seat::Red] = Some(Alien::Mind);
    let game = begun(setup, [HouseRule::Short]);
    let tokens = |seat| game.count_in(seat, ZoneSet::PLANETS.with(Zone::Warp));
    assert_eq!((game.bases(Seat::Red).len(), tokens(Seat::Red), tokens(Seat::Blue)), (4, 16, 32));
}

#[test]
fn everyone_gets_two_aliens_that_can_both_act() {
    use Alien::*;
    let idle_pairs = [
        [Vacuum, Zombie],
        [Mind, Zilch],
        [Changeling, Symbiote],
        [Changeling, Zilch],
        [Bully, Void],
        [Bully, Fungus],
        [Bully, Vampire],
        [Vampire, Void],
        [Vampire, Fungus],
    ];
    for (seed, dealing) in (0..300).zip(Dealing::ALL.into_iter().cycle()) {
        let game =
            begun(Setup { seed, dealing, players: 6, ..Setup::default() }, [HouseRule::Double]);
        for seat in game.seats() {
            let own = game.held_aliens[seat].dealt();
            assert!(own.len() == 2 && (own & own.conflicts()).is_empty(), "{own:?}");
            assert!(!idle_pairs.map(AlienSet::from_iter).contains(&own), "{own:?}");
        }
    }
}

#[test]
fn only_aliens_that_need_set_up_start_face_up() {
    let mut face_down = 0;
    for seed in 0..50 {
        let game =
            begun(Setup { seed, ..Setup::default() }, [HouseRule::Hidden, HouseRule::Double]);
        let view = game.public_view();
        for seat in game.seats() {
            assert!(view.aliens(seat).iter().all(Alien::needs_setup));
            assert_eq!(view.aliens(seat).len() + view.face_down_count(seat), 2);
            face_down += view.face_down_count(seat);
        }
    }
    assert!(face_down > 200);
}

#[test]
fn a_combination_that_cannot_work_is_refused_with_its_reason() {
    let plain = Setup::default();
    for (rule, setup, reason) in [
        (HouseRule::Teams, Setup { players: 5, ..plain }, "four or six seats"),
        (HouseRule::EarlyNovas, plain, "Novas that give a power"),
        (HouseRule::Double, Setup::first_game(), "two aliens for each seat"),
        (HouseRule::Hidden, Setup { dealing: Dealing::Pick, ..plain }, "free pick"),
    ] {
        let refusal = Game::new(Setup { house_rules: HouseRules::of(rule), ..setup }).unwrap_err();
        assert!(refusal.to_string().contains(reason), "{refusal}");
    }
}

cases! {
    four_foreign_bases_win_a_short_game: "option short; red holds a40; red has 1 on yellow:0
        red has 1 on yellow:1; red has 1 on yellow:2; expect winners red",
    it_has_no_fifth_planet: "option short; expect red can aim blue:3; expect red cannot aim blue:4",
    two_home_bases_keep_the_power: "option short; blue is virus; blue has 8 in warp
        red: aim blue:3; expect blue powers 1",
    one_does_not: "option short; blue is virus; blue has 8 in warp; red holds a40
        expect blue powers 0",

    both_aliens_work: "option double; red is virus; red is clone; red: send 3; red: use clone
        expect totals 24 12; expect red holds a8",
    a_zap_stops_one_of_them: "option double; red is virus; red is clone; blue holds a8 cosmic-zap
        red: send 3; blue: use cosmic-zap; red: use clone; expect totals 11 12; expect red holds a8",
    both_go_with_the_third_home_base: "option double; blue is clone; blue is mind
        blue has 8 in warp; red holds a40; expect blue powers 0",
    they_change_hands_as_a_pair: "option double; red is changeling; red is miser; blue is virus
        blue is clone; expect red is virus; expect blue hoard 7; expect red can use clone",
    a_plant_chooses_which_to_take: "option double; red is plant; red has 1 on blue:4
        blue is clone; blue is virus; red: send 3; red: use plant; red: choose blue
        red: choose virus; expect totals 24 12",

    an_early_nova_picks_before_the_cards: "option early-novas; novas 1; red has 2 in warp
        red nova in warp; red: use nova reveal; red: send 3; until red planning
        red: use nova power; red: choose virus; expect totals 24 12",
    and_not_after_the_reveal: "option early-novas; novas 1; red has 2 in warp; red nova in warp
        red holds a8 emotion-control; until red revealed; red: use nova reveal
        expect red cannot use nova power now",

    partners_see_each_others_hands: "option teams; expect red knows yellow",
    a_partner_is_always_invited: "option teams; yellow: join offense; purple: join defense
        expect totals 10 13",
    but_never_against_its_partner: "option teams; expect red cannot invite purple",
    destiny_that_names_a_partner_is_flipped_again: "option teams; destiny yellow; destiny purple
        expect red can aim purple:0; expect red cannot aim yellow:0",
    nor_can_the_will_challenge_its_partner: "option teams; red is will; red: use will
        expect red cannot choose yellow",
    partners_win_together: "option teams; red holds a40; red has 1 on purple:0
        red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3
        expect winners red yellow",
    six_seats_make_three_teams: "option teams; players 6; expect red knows purple",
    the_zilch_does_not_share_a_win_that_its_champions_partner_earns: "option teams; blue is zilch
        red holds a40; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3
        red has 1 on purple:4; blue: choose yellow; expect winners red yellow",
    it_shares_its_champions_win_without_its_own_partner: "option teams; blue is zilch
        red holds a40; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3
        red has 1 on purple:4; blue: choose red; expect winners red blue yellow",
    of_two_teams_that_get_there_at_once_the_one_with_more_bases_wins: "option teams; red holds c
        blue holds c; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3
        red has 1 on purple:4; blue has 1 on yellow:1; blue has 1 on yellow:2
        blue has 1 on yellow:3; blue has 1 on yellow:4; purple has 1 on red:4
        red: give base red:1; red: ask base blue:1; red: propose; blue: accept
        expect winners blue purple",
    and_of_two_that_are_level_that_of_the_offense: "option teams; red holds c; blue holds c
        red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3; red has 1 on purple:4
        blue has 1 on yellow:1; blue has 1 on yellow:2; blue has 1 on yellow:3
        blue has 1 on yellow:4; red: give base red:1; red: ask base blue:1; red: propose
        blue: accept; expect winners red yellow",
    partners_of_a_third_team_do_not_take_opposite_sides: "players 6; option teams
        red: invite yellow; blue: invite orange; yellow: join offense
        expect orange cannot join defense",
    and_so_refuse_no_grudge: "players 6; option teams; blue is grudge; red: invite yellow
        blue: invite orange; yellow: join offense; expect orange has 0 in warp",
    the_magnet_orders_nobody_against_a_partner: "option teams; blue is magnet; blue: use magnet
        blue: choose yellow; expect blue cannot choose defense",
    nobody_joins_against_a_partner_that_has_its_orders: "players 6; option teams; blue is magnet
        red: invite yellow; blue: use magnet; blue: choose orange; blue: choose defense
        expect yellow cannot join offense",
    a_parasite_that_is_invited_by_its_partner_has_nothing_to_gain: "option teams
        yellow is parasite; expect yellow cannot use parasite",
    the_mind_does_not_look_at_a_partners_hand: "option teams; yellow holds flare:mind
        yellow: use wild mind; expect yellow cannot choose red",
    the_assassin_spares_its_partner: "option teams; purple is assassin; expect blue has 0 in warp",
    the_filth_lets_its_partner_land_and_stay: "option teams; red is filth; red holds a40
        yellow: join offense; expect yellow has 1 on blue:0",
    the_vacuum_drags_no_partner_down: "option teams; red is vacuum
        expect red cannot choose yellow",
    nor_does_a_moon_strike_one: "option teams; option moons; moon blue:0 is meteor
        red: aim moon:blue:0; expect yellow has 0 in warp; expect purple has 1 in warp",
    a_swap_for_one_challenge_ends_though_an_alien_was_replaced: "option double; blue is mind
        blue is aura; yellow is clone; yellow is filch
        red holds a40 flare:changeling flare:reincarnator; red: use wild changeling
        red: use wild reincarnator; expect blue is mind",
    an_early_nova_picks_while_the_defense_draws_a_hand: "option early-novas; novas 1
        blue has 2 in warp; blue nova in warp; blue holds keeper sanity; blue: use nova reveal
        until blue new-hand; expect blue can use nova power now",
    but_not_when_the_cards_are_played_again: "option early-novas; novas 1; red is chronos
        red has 2 in warp; red nova in warp; red holds a8 finder; red: use nova reveal
        red: use chronos; until red face-down; expect red cannot use nova power now",
}
