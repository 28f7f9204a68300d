//! The Industrialist banks every Attack that loses, unless it is given the win.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).remembering(Shown::ToEveryone);

const POWER: Ability =
    must(run_the_bank).at(&[FaceDown, Moment::Deciding, After]).when(has_business);
const WILD: Ability = may(requisition_a_card).at(&[Revealed]).when(|game, usage| {
    is_main_player_with_two_attacks(game, usage) && opponent_holds_a_card(game, usage)
});
const SUPER: Ability = STRENGTHEN_THE_POWER.when(|game, usage| {
    game.own_power_answered_by(usage).is_some_and(|power| power.at(Moment::Deciding))
});

fn bank(game: Position, seat: Seat) -> u8 {
    game.lasting(seat, Alien::Industrialist).and_then(Lasting::count).unwrap_or(0)
}

fn own_attack(game: Position, seat: Seat) -> Option<u8> {
    game.own_side(seat).counts_as?.attack()
}

fn has_business(game: Position, Use { seat, cue, .. }: Use) -> bool {
    let has_attacked = || own_attack(game, seat).is_some();
    game.is_main(seat)
        && match cue.moment {
            FaceDown => bank(game, seat) > 0,
            After => bank(game, seat) > 0 && game.won(seat) && has_attacked(),
            _ => {
                has_attacked()
                    && game.likely_outcome() == Some(Outcome::Won(game.side(seat).other()))
            }
        }
}

fn run_the_bank(game: &mut Handle, usage: Use) {
    match usage.cue.moment {
        FaceDown => add_or_subtract(game, usage),

        After => game.remember(usage.seat, Alien::Industrialist, Lasting::Count(0)),
        _ => bank_it_or_win(game, usage),
    }
}

fn add_or_subtract(game: &mut Handle, usage: Use) {
    let (side, bank) = (game.side(usage.seat), bank(game.position(), usage.seat));
    let Some(way) = game.pick_choice(usage, Question::Bank(bank), [Choice::Add, Choice::Subtract])
    else {
        return;
    };
    let amount = if way == Choice::Add { i16::from(bank) } else { -i16::from(bank) };
    game.challenge_mut().modifiers.add(side, usage.source, amount);
}

fn bank_it_or_win(game: &mut Handle, usage: Use) {
    let seat = usage.seat;
    let (Some(opponent), Some(own)) = (game.opponent(seat), own_attack(game.position(), seat))
    else {
        return;
    };
    let attack = own_attack(game.position(), opponent)
        .filter(|_| usage.boosted)
        .map_or(own, |other| other.max(own));
    match game.pick_yes(usage, opponent, Question::Concede) {
        Some(true) => game.challenge_mut().modifiers.conceded_to = Some(game.side(seat)),
        Some(false) => game.remember(
            seat,
            Alien::Industrialist,
            Lasting::Count(bank(game.position(), seat).saturating_add(attack)),
        ),
        None => {}
    }
}

fn requisition_a_card(game: &mut Handle, usage: Use) {
    let Some(opponent) = game.opponent(usage.seat) else { return };
    let card = game.random_cards(opponent, 1);
    match card.first().and_then(|id| game.face(id).attack()) {
        Some(value) => {
            game.discard(opponent, card, Pile::Hand(opponent));
            game.add_bonus(usage, value);
        }
        None => game.show_cards(opponent, card),
    }
}

#[cfg(test)]
cases! {
    given "roster second; red holds a8 a8 a8; blue holds a8 a8 a8; destiny blue; destiny red; destiny red";
    a_lost_attack_is_banked: "warp every; red is industrialist; expect outcome defense; next
        red: choose add; expect outcome defense; expect events chose 1",
    it_adds_the_bank: "red is industrialist; next; red: choose add; expect totals 9 19",
    or_subtracts_it: "red is industrialist; next; red: choose subtract; expect totals 9 3",
    the_opponent_may_give_it_the_win: "red is industrialist; blue: yes; expect outcome offense
        expect red has 1 on blue:0; expect blue has 4 in warp",
    a_win_clears_the_bank: "red is industrialist; next; next; expect totals 9 11",
    a_compromise_banks_nothing: "red is industrialist; red holds c; red: play c
        expect events used 0",
    wild_flare: "red holds flare:industrialist; blue holds a8; red: use wild industrialist
        expect totals 17 12; expect blue cards 2",
    super_flare: "red is industrialist; red holds flare:industrialist; blue holds a20
        red: use super industrialist; next; expect totals 9 31",
    zapped: "purple holds cosmic-zap; red is industrialist; purple: use cosmic-zap
        expect blue cannot yes; next; expect totals 9 11",
    picked_after_the_reveal: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red revealed; red: use nova power; red: choose industrialist; blue: yes
        expect outcome offense",
    a_boomerangs_challenge_fills_the_bank: "red is industrialist; blue is boomerang
        blue holds a20; blue: use boomerang; red: choose add; expect totals 17 11",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0
        red is industrialist; red: aim moon:blue:0; blue: yes; expect red has 1 on moon:blue:0",
    not_as_its_partners_ally: "option teams; yellow is industrialist; yellow: join offense
        expect events used 0",
    as_the_clone_too_it_banks_and_keeps: "option double; red is industrialist; red is clone
        red: use clone; expect red cards 3; next; expect totals 9 19",
    a_virus_that_is_turned_up_fills_the_bank: "option hidden; red is industrialist; blue hides virus
        red holds a20; until blue revealed; blue: turn up virus; blue: yes; expect outcome offense",
    a_win_that_is_given_is_not_upset: "red is industrialist; red holds a40; blue is loser
        blue: use loser; blue: yes; expect outcome offense",
    it_is_asked_after_the_reinforcements: "red is industrialist; red holds reinforcement-5
        red: use reinforcement-5; expect events replied 0",
    it_can_lose_to_the_pacifist: "red is industrialist; blue is pacifist; blue holds c
        blue: play c; blue: yes; expect outcome offense",
}
