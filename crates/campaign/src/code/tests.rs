use proptest::prelude::*;
use warpfall_rules::{
    Alien, AlienSet, Dealing, Dice, HouseRule, HouseRules, NovaEffect, Roster, Warp,
};

use super::*;

/// Of a day's game, as version 1 wrote it.
const VERSION_1: &str = "01040002000061109b1885dbb34291ffffffffffffff00000300030003007b";
const ITS_DAY: u32 = 739_976;

fn any_recipe(seed: u64) -> Recipe {
    let mut dice = Dice::new(seed);
    loop {
        let roster = dice.pick(&Roster::ALL).unwrap();
        let [reverse_cones, flares, kept_flares, nova_pool, praw_curse, lucre, moons] =
            std::array::from_fn(|_| dice.below(2) == 0);
        let some_aliens = roster.aliens().sample(20, &mut dice);
        let setup = Setup {
            reinforcements: dice.below(2) == 0,
            kickers: dice.below(2) == 0,
            comets: dice.below(2) == 0,
            roster,
            players: 3 + dice.below(4) as u8,
            seed: dice.seed() >> dice.below(64),
            warp: dice.pick(&Warp::ALL).unwrap(),
            aliens: dice
                .pick(&[roster.aliens(), AlienSet::CORE, AlienSet::EMPTY, some_aliens])
                .unwrap(),
            dealing: dice.pick(&Dealing::ALL).unwrap(),
            assigned: Seat::ALL
                .map(|_| roster.aliens().random(&mut dice).filter(|_| dice.below(4) == 0)),
            reverse_cones,
            flares,
            kept_flares,
            novas: dice.below(4) as u8,
            nova_effect: dice.pick(&NovaEffect::ALL).unwrap(),
            nova_pool,
            praw_curse,
            lucre,
            moons,
            house_rules: HouseRule::ALL.into_iter().filter(|_| dice.below(4) == 0).collect(),
        };
        let levels = Seat::ALL.map(|_| dice.pick(&Level::ALL).filter(|_| dice.below(3) > 0));
        let usual = Recipe::against(dice.pick(&Level::ALL).unwrap(), setup);
        if setup.validate().is_ok() {
            return dice.pick(&[usual, Recipe::new(setup, levels)]).unwrap();
        }
    }
}

/// The ways in which a code arrives.
fn as_people_send(code: &str) -> [String; 9] {
    let link = format!("https://a.example/?code={code}");
    let bare = code.replace('-', "");
    let groups: Vec<_> = bare.as_bytes().chunks(3).map(String::from_utf8_lossy).collect();
    [
        format!("https://example.org/play/?from=a&code={code}#top"),
        format!(" {code}\r\n"),
        format!("{link}."),
        format!("Try this (<{link}>), a good deal!"),
        format!("{link}%E2%80%9D%29"),
        format!("A code: “{code}”. Be fed 1 ace"),
        groups.join(" – "),
        bare.to_lowercase(),
        code.to_uppercase().replace('0', "O").replace('1', "l"),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_code_gives_its_game_back_however_it_is_sent(seed: u64) {
        let recipe = any_recipe(seed);
        for text in as_people_send(&recipe.to_string()) {
            prop_assert_eq!(text.parse(), Ok(recipe), "{}", text);
        }
    }

    #[test]
    fn one_wrong_sign_two_swapped_ones_or_a_missing_end_is_refused(seed: u64) {
        let code = any_recipe(seed).to_string().replace('-', "").into_bytes();
        let is_refused = |signs: &[u8]| String::from_utf8_lossy(signs).parse::<Recipe>().is_err();
        for place in 1..code.len() {
            let (mut wrong, mut swapped) = (code.clone(), code.clone());
            wrong[place] = if code[place] == b'7' { b'X' } else { b'7' };
            swapped.swap(place - 1, place);
            prop_assert!(is_refused(&wrong) && is_refused(&code[..place]));
            prop_assert!(swapped == code || is_refused(&swapped));
        }
    }
}

#[test]
fn the_usual_set_up_has_twelve_signs_on_any_warp_and_one_more_for_an_option() {
    let signs = |setup| Recipe::against(Level::Hard, setup).to_string().replace('-', "").len();
    for (warp, players) in Warp::ALL.into_iter().zip([3, 4, 5, 6, 4, 4]) {
        let setup = Setup { warp, players, seed: short_seed(u64::MAX), ..Setup::of(Roster::First) };
        assert_eq!([signs(setup), signs(Setup { flares: true, ..setup })], [12, 13]);
    }
}

#[test]
fn a_code_that_is_too_short_is_told_from_one_that_is_mistyped() {
    let code = Recipe::against(Level::Easy, Setup::default()).to_string();
    assert_eq!(format!("Try {}", &code[..9]).parse::<Recipe>(), Err(CodeError::CutShort));
    assert_eq!(
        format!("{}Z{}", &code[..6], &code[7..]).parse::<Recipe>(),
        Err(CodeError::Mistyped)
    );
}

/// People keep codes, so none of these may ever stand for another game.
#[test]
fn released_codes_keep_their_games() {
    let released: Vec<(String, Setup, [Option<Level>; 6])> =
        serde_json::from_str(include_str!("../../../../tests/fixtures/codes.json")).unwrap();
    assert!(
        released.iter().any(|(code, ..)| code.starts_with("01"))
            && released.iter().any(|(code, ..)| code.starts_with('2'))
    );
    for (code, setup, levels) in released {
        assert_eq!(code.parse(), Ok(Recipe { setup, levels }), "{code}");
    }
}

#[test]
fn version_1_is_read_however_it_is_sent_and_refused_if_it_is_damaged() {
    for text in as_people_send(VERSION_1) {
        assert_eq!(text.parse(), Ok(Recipe::daily(ITS_DAY)), "{text}");
    }
    assert_eq!(VERSION_1[..50].parse::<Recipe>(), Err(CodeError::CutShort));
    assert_eq!(VERSION_1.replace("9b", "9c").parse::<Recipe>(), Err(CodeError::Mistyped));
}

#[test]
fn a_code_of_a_later_version_or_roster_says_so() {
    let with_check = |mut digits: Vec<u8>| {
        digits.extend(version_2::check_digits(&digits));
        Recipe::from_digits(&digits)
    };
    let mut usual = version_2::digits(&Recipe::against(Level::Easy, Setup::default()));
    usual.truncate(usual.len() - 2);
    assert!(with_check(usual.clone()).is_ok());
    assert_eq!(with_check([&[3], &usual[1..]].concat()), Err(CodeError::Newer));
    assert_eq!(with_check([&[2, 31, 31], &usual[2..]].concat()), Err(CodeError::Newer));
}

#[test]
fn a_code_of_a_game_that_cannot_be_played_says_why() {
    let mut setup =
        Setup { players: 5, house_rules: HouseRules::of(HouseRule::Teams), ..Setup::default() };
    setup.assigned[Seat::Blue] = Some(Alien::Mind);
    let refusal = Recipe::new(setup, [None; 6]).to_string().parse::<Recipe>().unwrap_err();
    assert_eq!(refusal.to_string(), "the house rule 'teams' needs four or six seats");
}
