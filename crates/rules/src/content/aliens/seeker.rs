//! The Seeker asks the other side's main player a question, and is told the truth.

use crate::content::kit::*;
use crate::model::Vow;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(ask_a_question)
    .at(&[Planning])
    .when(has_someone_to_ask)
    .once_hands_are_drawn()
    .for_allies_too();
const WILD: Ability = may(|game, usage| _ = ask_about_its_card(game, usage, Vow::Attack))
    .at(&[Planning])
    .when(opponent_holds_a_card);
const SUPER: Ability = STRENGTHEN_THE_POWER;

const QUESTIONS: [Choice; 4] =
    [Choice::AnAttack, Choice::AStrongAttack, Choice::HighestAttack, Choice::Compromises];

fn witness(game: Position, usage: Use) -> Option<Seat> {
    game.main(game.side_of(usage.seat)?.other())
}

fn has_someone_to_ask(game: Position, usage: Use) -> bool {
    witness(game, usage).is_some_and(|seat| game.playable(seat).any())
}

fn ask_a_question(game: &mut Handle, usage: Use) {
    let Some(witness) = witness(game.position(), usage) else { return };
    let Some(question) = game.pick_choice(usage, Question::Inquiry, QUESTIONS) else { return };
    let hand = game.hand(witness);
    match question {
        Choice::HighestAttack => {
            game.show_cards(witness, (hand & CardSet::ATTACKS).iter().last().into_iter().collect())
        }
        Choice::Compromises => game.show_cards(witness, hand & CardSet::COMPROMISES),
        _ => {
            let vow = if question == Choice::AnAttack { Vow::Attack } else { Vow::StrongAttack };
            if !ask_about_its_card(game, usage, vow) {
                return;
            }
        }
    }
    if usage.boosted && usage.is_first_stage() {
        game.continue_next(usage.next_round(0));
    }
}

/// Only an answer that a card bears out can be given, unless there is no card yet. Returns whether one was.
fn ask_about_its_card(game: &mut Handle, usage: Use, vow: Vow) -> bool {
    let Some(seat) = witness(game.position(), usage) else { return false };
    let cards = game.narrowed_by_vows(seat, game.playable(seat) & CardSet::CHALLENGE);
    let can_say =
        |is_so: bool| cards.is_empty() || cards.iter().any(|id| vow.fits(game.face(id)) == is_so);
    let answers: Vec<_> = [Action::Yes, Action::Done]
        .into_iter()
        .filter(|&answer| can_say(answer == Action::Yes))
        .collect();
    let Some(answer) = game.have_one_picked(usage, seat, Question::Swear(vow), &answers) else {
        return false;
    };
    game.stipulate(Stipulation::Sworn { seat, vow, is_so: answer == Action::Yes });
    true
}

#[cfg(test)]
cases! {
    given "roster second; blue holds a20 a6 c";
    a_yes_binds: "warp every; red is seeker; red: use seeker; red: choose an-attack; blue: yes
        until blue play; expect blue cannot play c now",
    so_does_a_no: "red is seeker; red: use seeker; red: choose a-strong-attack; until blue swear
        blue: done; expect totals 9 10",
    only_the_truth_can_be_said: "blue is seeker; blue: use seeker; blue: choose a-strong-attack
        expect red cannot yes now; expect red options 1 now",
    it_asks_for_the_highest_attack: "red is seeker; red: use seeker; red: choose highest-attack
        expect events hand_shown 1",
    as_an_ally: "yellow is seeker; red: invite yellow; yellow: join offense; yellow: use seeker
        yellow: choose an-attack; expect outcome offense",
    not_as_an_onlooker: "yellow is seeker; expect yellow cannot use seeker",
    wild_flare: "red holds a8 flare:seeker; red: use wild seeker; expect outcome offense",
    super_flare: "red is seeker; red holds a8 flare:seeker; red: use seeker; red: use super seeker
        red: choose an-attack; blue: yes; red: choose a-strong-attack; expect totals 9 10",
    zapped: "purple holds cosmic-zap; red is seeker; red: use seeker; purple: use cosmic-zap
        expect totals 9 24",
    picked_before_the_cards: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red planning; red: use nova power; red: choose seeker; red: use seeker
        expect outcome offense",
    it_binds_only_in_a_boomerangs_challenge: "red is seeker; red holds a8 a8; blue is boomerang
        blue: use boomerang; red: use seeker; red: choose a-strong-attack; expect totals 9 23",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; red is seeker
        red: aim moon:blue:0; red: use seeker; expect red has 1 on moon:blue:0",
    for_its_partner: "option teams; yellow is seeker; yellow: join offense; yellow: use seeker
        expect outcome offense",
    a_blinded_opponent_keeps_its_word: "option double; red is seeker; red is laser; red: use laser
        red: use seeker; expect outcome offense",
    turned_up_before_the_cards: "option hidden; red hides seeker; until red planning
        red: turn up seeker; red: use seeker; expect outcome offense",
    a_hoard_is_bound_too: "red is seeker; blue is miser; blue hoards a40; red: use seeker
        red: choose a-strong-attack; until blue play; expect blue cannot hoard a40 now",
    a_traded_hand_that_cannot_keep_it_is_free: "red is seeker; blue is trader; red: use seeker
        blue: use trader; expect totals 21 12",
    the_losers_demand_for_attacks_comes_first: "red is seeker; blue is loser; red: use seeker
        blue: use loser; expect totals 9 24",

}
