//! The Aristocrat picks its first hand, and sends for Flares that are not in the game.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).needing(Expansion::Flares).picking_its_first_hand();

const POWER: Ability = may(take_its_pick)
    .at(&[Planning])
    .when(|game, usage| is_main_player(game, usage) && game.outside_flares().any());
const WILD: Ability = may(send_for_a_card).at(&[Planning]);
const SUPER: Ability = STRENGTHEN_THE_POWER;

const FLARES_KEPT: usize = 2;
const MORE_BY_FLARE: usize = 2;

fn take_its_pick(game: &mut Handle, usage: Use) {
    if usage.at(NewHand) {
        pick_the_first_hand(game, usage)
    } else if usage.is_first_stage() {
        send_for_a_flare(game, usage)
    } else {
        give_up_flares(game, usage)
    }
}

fn pick_the_first_hand(game: &mut Handle, usage: Use) {
    let Some(left @ 1..) = HAND_SIZE.checked_sub(usage.stage) else { return };
    let deck = game.pile(Pile::Deck);
    if let Some(id) = game.pick_card(usage, usage.seat, Question::FirstHand { left }, deck) {
        game.transfer(CardSet::of(id), Pile::Deck, Pile::Hand(usage.seat), Transfer::Draw);
        game.continue_next(usage.next_round(0));
    }
}

fn send_for_a_flare(game: &mut Handle, usage: Use) {
    if let Some(alien) = game.pick_alien(usage, Question::TakeFlare, game.outside_flares()) {
        game.bring_in_flare(usage.seat, alien);
        if usage.boosted {
            for other in game.outside_flares().sample(MORE_BY_FLARE, game.dice()) {
                game.bring_in_flare(usage.seat, other);
            }
        } else {
            game.continue_next(usage.next_round(0));
        }
    }
}

fn give_up_flares(game: &mut Handle, usage: Use) {
    let flares = game.hand(usage.seat) & CardSet::FLARES;
    if flares.len() <= FLARES_KEPT {
        return;
    }
    if let Some(id) = game.pick_card(usage, usage.seat, Question::Discard, flares) {
        game.transfer_openly(CardSet::of(id), Pile::Hand(usage.seat), Pile::Box, Transfer::Give);
        game.continue_next(usage.next_round(0));
    }
}

fn send_for_a_card(game: &mut Handle, usage: Use) {
    let Some(named) = game.pick_card(usage, usage.seat, Question::NameCard, game.cards_in_play())
    else {
        return;
    };
    let places = [Pile::Discards, Pile::Deck]
        .map(|pile| Some((pile, game.find(game.pile(pile), game.face(named))?)));
    if let Some((pile, id)) = places.into_iter().flatten().next() {
        game.transfer_openly(CardSet::of(id), pile, Pile::Hand(usage.seat), Transfer::Take);
    }
}

#[cfg(test)]
cases! {
    given "roster second; option flares";
    power: "warp every; red is aristocrat; red: use aristocrat; red: choose warpish
        expect red holds flare:warpish",
    a_flare_of_the_game_is_not_on_offer: "red is aristocrat; yellow holds flare:virus
        red: use aristocrat; expect red cannot choose virus now",
    a_third_flare_costs_one_for_good: "red is aristocrat; red holds a8 flare:mind flare:void
        red: use aristocrat; red: choose warpish; red: choose flare:mind; until red play
        expect red cards 3 now",
    one_that_was_used_never_comes_back: "red is aristocrat; red holds a40 a8; blue holds a8 a8
        destiny blue; destiny blue; red: use aristocrat; red: choose mutant; red: use wild mutant
        red: yes; red: use aristocrat; expect red cannot choose mutant now",
    wild_flare: "red holds a8 flare:aristocrat; red: use wild aristocrat; red: choose a40
        expect totals 41 12",
    super_flare: "red is aristocrat; red holds a8 flare:aristocrat; red: use aristocrat
        red: use super aristocrat; red: choose warpish; expect red cards 3",
    zapped: "purple holds cosmic-zap; red is aristocrat; red: use aristocrat
        purple: use cosmic-zap; expect red cards 0",
    picked_before_the_cards: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red planning; red: use nova power; red: choose aristocrat; red: use aristocrat
        red: choose warpish; expect red holds flare:warpish",
    once_in_each_of_a_boomerangs_challenges: "red is aristocrat; red holds a8 a8
        blue is boomerang; blue holds a8 a8; blue: use boomerang; red: use aristocrat
        red: choose warpish; until red aim; red: use aristocrat; red: choose grief
        expect red cards 2",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; red is aristocrat
        red: aim moon:blue:0; red: use aristocrat; red: choose warpish
        expect red holds flare:warpish",
    not_for_its_partner: "option teams; yellow is aristocrat; yellow: join offense
        expect yellow cannot use aristocrat",
    a_kept_flare_stays_in_the_game: "option kept-flares; red is aristocrat; red: use aristocrat
        red: choose mutant; red: use wild mutant; expect red holds flare:mutant",
    the_filch_finds_no_such_flare_among_the_discards: "red is aristocrat; yellow holds flare:filch
        red: use aristocrat; red: choose mutant; red: use wild mutant; until red play
        expect yellow cannot use wild filch now",
    the_trader_takes_it_along: "red is aristocrat; blue is trader; red: use aristocrat
        red: choose warpish; blue: use trader; expect blue holds flare:warpish",
    no_flare_of_an_alien_that_the_game_lacks: "red is aristocrat; red: use aristocrat
        expect red cannot choose dragon now",
}

#[cfg(test)]
mod tests {
    use crate::testing::play_until;
    use crate::{Action, Alien, Card, Game, HouseRule, HouseRules, Pile, Seat, Setup};

    #[test]
    fn it_picks_its_first_hand_before_any_is_dealt_whatever_the_house_rules() {
        for house_rules in [
            HouseRules::EMPTY,
            HouseRules::of(HouseRule::Hidden),
            HouseRules::of(HouseRule::Double),
        ] {
            let mut setup = Setup { flares: true, house_rules, ..Setup::default() };
            setup.assigned[Seat::Purple] = Some(Alien::Aristocrat);
            let is_dealt = |game: &Game| game.public_view().size(Pile::Hand(Seat::Red)) > 0;
            let game = play_until(Game::new(setup).unwrap(), is_dealt, |_| None::<Action>);
            let hand: Vec<_> = game.view(Seat::Purple).hand().collect();
            assert_eq!(hand, [17, 18, 19, 20, 20, 30, 40].map(Card::Attack));
        }
    }
}
