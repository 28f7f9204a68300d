//! The Butler serves an offense that does not tip it as badly as it can.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER).needing(Expansion::Lucre);

const POWER: Ability = must(wait_for_a_tip).at(&[BeforeLaunch]).when(a_rival_is_the_offense);
const WILD: Ability = may(hand_the_challenge_over)
    .at(&[Invited])
    .when(|game, usage| is_offense(game, usage) && stand_ins(game).any());
const SUPER: Ability = STRENGTHEN_THE_POWER;

fn wait_for_a_tip(game: &mut Handle, usage: Use) {
    if usage.at(Moment::Mustering) {
        return choose_the_bases(game, usage);
    }
    if usage.is_first_stage() {
        if game.collect_payment(usage, game.challenge().offense, fee(usage)) == Some(false) {
            game.continue_next(usage.next_round(0));
        }
        return;
    }
    let target = there_is_a_choice_of_targets(game.position(), usage).then_some(Choice::TheTarget);
    match game.pick_choice(usage, Question::Choose, target.into_iter().chain([Choice::TheLaunch])) {
        Some(Choice::TheTarget) => choose_the_target(game, usage),
        Some(_) => game.continue_at(Moment::Mustering, usage.next_round(0)),
        None => {}
    }
}

/// The offense says how many, and then each round moves one token.
fn choose_the_bases(game: &mut Handle, usage: Use) {
    let offense = game.challenge().offense;
    let committed = game.committed(offense);
    if game.power_has_lapsed(usage) {
        return;
    }
    let is_possible = |word: &Choice| usage.answer_count() > 0 || word.number() >= Some(committed);
    let numbers: Vec<_> =
        game.possible_commitments(offense).filter(is_possible).map(Action::Choice).collect();
    let Some(Action::Choice(word)) =
        game.have_one_picked(usage, offense, Question::Commit(offense), &numbers)
    else {
        return;
    };
    let wanted = word.number().unwrap_or(1);
    game.limit_sending(offense, wanted);
    if committed >= wanted {
        return;
    }
    let Some(base) = game.pick_zone(usage, Question::Muster(offense), game.free_bases(offense))
    else {
        return;
    };
    if let Some(id) = game.select(offense, base, None, game.safe_tokens()) {
        game.shift(id, Zone::Cone);
        game.announce(Cause::Launch);
        game.continue_next(usage.next_round(1));
    }
}

fn stand_ins(game: Position) -> SeatSet {
    game.challenge()
        .defense
        .map_or(SeatSet::EMPTY, |defense| game.free_to_ally() & game.rivals(defense))
}

fn hand_the_challenge_over(game: &mut Handle, usage: Use) {
    let Some(stand_in) = game.pick_seat(usage, Question::Partner, stand_ins(game.position()))
    else {
        return;
    };
    game.replace_offense(stand_in);
    game.challenge_mut().sides[Side::Offense].may_join |= SeatSet::of(usage.seat);
}

#[cfg(test)]
cases! {
    given "roster second; option lucre";
    a_tip_buys_a_free_hand: "warp every; yellow is butler; red: yes; red: aim blue:3
        expect red lucre 4; expect yellow lucre 5",
    it_chooses_the_target: "yellow is butler; red holds a40; yellow: choose the-target
        yellow: aim blue:3; expect red has 1 on blue:3",
    or_the_bases_but_not_the_number: "yellow is butler; red has 1 on purple:0
        yellow: choose the-launch; red: choose two; yellow: aim purple:0; yellow: aim red:0
        expect red has 0 on purple:0; expect red has 2 in warp",
    the_offense_adds_none_afterwards: "yellow is butler; yellow: choose the-launch
        red: choose one; until red send; expect red options 1 now",
    an_offense_with_no_lucre_is_not_asked: "yellow is butler; red lucre 0; red holds a40 a8
        blue holds a8 a8; red: yes; red: yes; until yellow choose; expect events replied 0 now",
    wild_flare: "red holds a8 flare:butler; yellow holds a40; red: use wild butler
        red: choose yellow; red: join offense; expect red has 1 on blue:0; expect red cards 1",
    super_flare: "yellow is butler; yellow holds flare:butler; yellow: use super butler; red: yes
        expect yellow lucre 6",
    zapped: "purple holds cosmic-zap; yellow is butler; purple: use cosmic-zap
        expect red can aim blue:3; expect red lucre 5",
    picked_before_the_aim: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow named; yellow: use nova power; yellow: choose butler
        red: yes; expect yellow lucre 5",
    a_boomerang_tips_too: "yellow is butler; blue is boomerang; blue: use boomerang; blue: yes
        expect blue lucre 3",
    it_chooses_no_moon: "option moons; yellow is butler; yellow: choose the-target
        expect yellow cannot aim moon:blue:0 now",
    its_partner_need_not_tip: "option teams; yellow is butler; expect events used 0",
    turned_up_before_the_aim: "option hidden; yellow hides butler; until yellow named
        yellow: turn up butler; red: yes; expect yellow lucre 5",
    the_macron_still_sends_one: "yellow is butler; red is macron; yellow: choose the-launch
        until red commit; expect red options 1 now",
    the_gorgons_prisoners_stay: "yellow is butler; purple is gorgon; red has 2 on purple:0
        yellow: choose the-launch; until yellow muster; expect yellow cannot aim purple:0 now",
    the_demon_sends_its_own: "yellow is butler; purple is demon; yellow: choose the-launch
        purple: use demon; purple: send 3; expect totals 15 16",
}
