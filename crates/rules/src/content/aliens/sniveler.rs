//! The Sniveler complains until the others let it catch up, or are brought down to it.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(complain).at(&[Start]).when(|game, usage| {
    is_offense(game, usage)
        && game.is_first_challenge_of_a_turn()
        && complaints(game, usage.seat).next().is_some()
});
const WILD: Ability = may(|game, usage| game.draw(usage.seat, WILD_CARDS))
    .at(&[Start])
    .when(|game, usage| has_fewest_bases(game, usage.seat) && game.can_draw());
const SUPER: Ability = STRENGTHEN_THE_POWER;

const WILD_CARDS: u8 = 2;
/// Of tokens or of cards. Of bases it is one.
const MOST_EVENED_OUT: u8 = 3;
/// The stages before this one are the rivals' answers, and those from it on their punishments.
const FIRST_PUNISHMENT: u8 = Seat::ALL.len() as u8 + 1;

/// How well off a player is in one respect: more is better.
fn fortune(game: Position, seat: Seat, complaint: Choice) -> i32 {
    match complaint {
        Choice::Tokens => -i32::from(game.count_in(seat, ZoneSet::LOST)),
        Choice::Cards => game.hand(seat).len() as i32,
        _ => game.foreign_bases(seat).len() as i32,
    }
}

/// How much better off `other` is, as far as that is evened out.
fn gap(game: Position, seat: Seat, other: Seat, complaint: Choice) -> u8 {
    (fortune(game, other, complaint) - fortune(game, seat, complaint))
        .clamp(0, MOST_EVENED_OUT.into()) as u8
}

fn smallest_gap(game: Position, seat: Seat, complaint: Choice) -> u8 {
    game.others(seat).iter().map(|other| gap(game, seat, other, complaint)).min().unwrap_or(0)
}

fn has_fewest_bases(game: Position, seat: Seat) -> bool {
    game.others(seat).iter().all(|other| gap(game, other, seat, Choice::Bases) == 0)
}

fn complaints(game: Position<'_>, seat: Seat) -> impl Iterator<Item = Choice> {
    let can_be_mended = move |complaint: &Choice| match complaint {
        Choice::Tokens => game.can_free_a_token(seat),
        Choice::Cards => game.can_draw(),
        _ => game.free_bases(seat).any(),
    };
    [Choice::Bases, Choice::Tokens, Choice::Cards]
        .into_iter()
        .filter(move |&complaint| smallest_gap(game, seat, complaint) > 0)
        .filter(can_be_mended)
}

fn complain(game: &mut Handle, usage: Use) {
    let open: Vec<_> = complaints(game.position(), usage.seat).collect();
    let Some(complaint) = game.pick_choice(usage, Question::Complaint, open) else { return };
    if usage.stage >= FIRST_PUNISHMENT {
        return bring_a_rival_down(game, usage, complaint);
    }
    let Some(&seat) = Seat::ALL.get(usize::from(usage.stage)).filter(|_| !usage.boosted) else {
        return catch_up(game, usage, complaint);
    };
    let is_asked = game.rivals(usage.seat).contains(seat);
    match if is_asked {
        game.pick_yes(usage, seat, Question::Indulge(usage.seat, complaint))
    } else {
        Some(true)
    } {
        Some(true) => game.continue_next(usage.next_round(1)),
        Some(false) => game.continue_next(Use { stage: FIRST_PUNISHMENT, ..usage.next_round(1) }),
        None => {}
    }
}

fn catch_up(game: &mut Handle, usage: Use, complaint: Choice) {
    let (seat, gap) = (usage.seat, smallest_gap(game.position(), usage.seat, complaint));
    match complaint {
        Choice::Tokens => game.free_tokens(seat, gap),
        Choice::Cards => game.draw(seat, gap),
        _ => game.set_up_base(usage, game.planets() - game.planets_of(seat) - game.bases(seat), 1),
    }
}

/// Each round is about one seat.
fn bring_a_rival_down(game: &mut Handle, usage: Use, complaint: Choice) {
    let Some(&rival) = Seat::ALL.get(usize::from(usage.stage - FIRST_PUNISHMENT)) else { return };
    let gap = if game.rivals(usage.seat).contains(rival) {
        gap(game.position(), usage.seat, rival, complaint)
    } else {
        0
    };
    let mut abandoned = None;
    if complaint == Choice::Bases && gap > 0 {
        let bases: Vec<_> = game.foreign_bases(rival).iter().map(Action::Zone).collect();
        let Some(Action::Zone(base)) =
            game.have_one_picked(usage, rival, Question::Abandon, &bases)
        else {
            return;
        };
        abandoned = Some(base);
    }
    game.continue_next(usage.next_round(1));
    match (complaint, abandoned) {
        (_, Some(base)) => game.send_home(rival, base, Cause::Evicted),
        (Choice::Tokens, _) if gap > 0 => game.each_loses(SeatSet::of(rival), gap),
        (Choice::Cards, _) => game.discard_at_random(rival, gap),
        _ => {}
    }
}

#[cfg(test)]
cases! {
    given "roster second";
    tokens_are_freed: "warp every; red is sniveler; red holds a40; red has 8 in warp
        red: use sniveler; blue: yes; yellow: yes; purple: yes; expect moves effect 3",
    only_up_to_the_next_worst: "red is sniveler; red has 5 in warp; yellow has 4 in warp
        red: use sniveler; blue: yes; yellow: yes; purple: yes; expect moves effect 1",
    one_refusal_brings_all_down: "red is sniveler; red has 2 in warp; yellow has 1 in warp
        red: use sniveler; blue: yes; expect blue has 2 in warp; expect yellow has 2 in warp
        expect purple has 2 in warp",
    a_base_is_granted: "red is sniveler; blue has 1 on red:0; yellow has 1 on red:0
        purple has 1 on red:0; red: use sniveler; blue: yes; yellow: yes; purple: yes
        red: aim purple:2; expect red has 1 on purple:2",
    or_each_gives_one_up: "red is sniveler; blue has 1 on red:0; yellow has 1 on red:0
        yellow has 1 on red:1; purple has 1 on red:0; red: use sniveler; yellow: aim red:1
        expect yellow has 0 in warp; expect yellow has 0 on red:1; expect purple has 0 on red:0",
    cards_are_drawn: "red is sniveler; blue holds a8 a6 a6; yellow holds a6 a6 a7
        purple holds a7 a7 a7 c; red: use sniveler; blue: yes; yellow: yes; purple: yes
        until red aim; expect red cards 3 now",
    or_discarded: "red is sniveler; blue holds a8 a6 a6; yellow holds a6 a6 a7
        purple holds a7 a7 a7 c; red: use sniveler; expect purple cards 1",
    it_must_be_alone: "red is sniveler; red has 2 in warp; yellow has 2 in warp
        expect red cannot use sniveler",
    once_a_turn: "red is sniveler; red holds a40 a8; red has 9 in void; red has 0 on red:4
        red has 6 in warp; red has 2 on red:0; red has 2 on red:1; red has 1 on red:2; next
        red: yes; expect red cannot use sniveler",
    wild_flare: "yellow holds flare:sniveler; yellow: use wild sniveler; expect yellow cards 2",
    super_flare: "red is sniveler; red holds a8 flare:sniveler; red has 5 in warp
        red: use sniveler; red: use super sniveler; expect moves effect 3; expect events replied 0",
    zapped: "purple holds cosmic-zap; red is sniveler; red has 2 in warp; red: use sniveler
        purple: use cosmic-zap; expect yellow has 0 in warp",
    picked_at_the_start: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red start; red: use nova power; red: choose sniveler; red: use sniveler
        expect yellow has 2 in warp",
    not_in_a_challenge_out_of_turn: "purple is sniveler; purple holds a8 timegash
        purple has 3 in warp; purple: use timegash; expect purple cannot use sniveler",
    a_moon_is_no_base_to_envy: "option moons; moon red:0 is library; red is sniveler
        blue has 1 on moon:red:0; yellow has 1 on red:0; purple has 1 on red:0
        expect red cannot use sniveler",
    its_partner_is_neither_asked_nor_hurt: "option teams; red is sniveler; red has 2 in warp
        red: use sniveler; expect yellow cannot yes; expect yellow has 0 in warp
        expect purple has 2 in warp",
    turned_up_at_the_start: "option hidden; red hides sniveler; red has 2 in warp; until red start
        red: turn up sniveler; red: use sniveler; expect yellow has 2 in warp",
    the_zombie_is_not_brought_down: "red is sniveler; yellow is zombie; red has 2 in warp
        red: use sniveler; expect yellow has 0 in warp",
    the_extortionist_shares_its_cards: "option lucre; red is sniveler; yellow is extortionist
        blue holds a8 a6 a6; yellow holds a6 a6 a7; purple holds a7 a7 a7; red: use sniveler
        blue: yes; yellow: yes; purple: yes; expect yellow cards 4",
}
