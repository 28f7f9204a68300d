//! The Witch curses those who beat it.

use crate::content::kit::*;
use crate::model::Curse;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).remembering(Shown::ToEveryone);

const POWER: Ability = must(cast_or_strike).at(&[Start, After]).when(|game, usage| {
    if usage.at(Start) {
        curse_in_force(game, usage.seat).is_some()
    } else {
        has_lost_as_a_main_player(game, usage)
    }
});
const WILD: Ability =
    may(|game, usage| game.grant_powers(usage.seat, game.lost_powers(usage.seat)))
        .at(&[Start, Allied])
        .when(|game, usage| game.lost_powers(usage.seat).any());
const SUPER: Ability = STRENGTHEN_THE_POWER
    .when(|game, usage| game.own_power_answered_by(usage).is_some_and(|power| power.at(After)));

const CURSES_DRAWN: usize = 2;
const CHALLENGES: u8 = 2;
const CHALLENGES_BY_FLARE: u8 = 4;

fn curse_in_force(game: Position, seat: Seat) -> Option<(Curse, SeatSet, u8)> {
    let Lasting::Curse { curse, victims, challenges: challenges @ 1.. } =
        game.lasting(seat, Alien::Witch)?
    else {
        return None;
    };
    Some((curse, victims, challenges))
}

fn cast_or_strike(game: &mut Handle, usage: Use) {
    if usage.at(Start) { strike(game, usage) } else { cast(game, usage) }
}

/// A new curse takes the place of the last.
fn cast(game: &mut Handle, usage: Use) {
    let mut deck = Vec::from(Curse::ALL);
    while usage.answer_count() == 0 && deck.len() > CURSES_DRAWN {
        deck.remove(game.dice().below(deck.len()));
    }
    let Some(curse) = game.pick_curse(usage, Question::Curse, deck) else { return };
    let victims = game.seats().filter(|seat| game.won(seat));
    let challenges = if usage.boosted { CHALLENGES_BY_FLARE } else { CHALLENGES };
    game.remember(usage.seat, Alien::Witch, Lasting::Curse { curse, victims, challenges });
}

fn strike(game: &mut Handle, usage: Use) {
    let Some((curse, victims, challenges)) = curse_in_force(game.position(), usage.seat) else {
        return;
    };
    game.remember(
        usage.seat,
        Alien::Witch,
        Lasting::Curse { curse, victims, challenges: challenges - 1 },
    );
    // An alien that has changed hands does not curse its new player.
    for victim in victims & game.rivals(usage.seat) {
        game.stipulate(Stipulation::Cursed(victim, curse));
        match curse {
            Curse::Fetters => game.limit_sending(victim, 1),
            Curse::Solitude => game.challenge_mut().barred |= SeatSet::of(victim),
            Curse::Hush => game.stipulate(Stipulation::Silenced(victim)),
            Curse::Amnesia => game.stop_powers(victim),
            Curse::Frailty => game.challenge_mut().modifiers.scale(victim, 0),
        }
    }
}

#[cfg(test)]
cases! {
    given "roster second; red holds a40 a8 a8; blue holds a8 a8 a8; destiny blue; destiny yellow";
    it_draws_two_curses: "warp every; blue is witch; until blue curse; expect blue options 2 now",
    it_strikes_every_winner: "blue is witch; red: invite purple; purple: join offense; next
        red: yes; expect events used 1",
    a_win_casts_none: "red is witch; expect events used 0",
    a_failed_deal_casts_none: "blue is witch; red holds c; blue holds c; red: play c; blue: play c
        expect events used 0",
    it_lasts_two_challenges: "blue is witch; blue holds a30; blue: play a8; next; expect events used 1
        next; expect events used 1; next; expect events used 0",
    wild_flare: "yellow is virus; yellow has 12 in warp; yellow holds flare:witch
        yellow: use wild witch; expect yellow powers 1 now",
    super_flare: "blue is witch; blue holds a30 flare:witch; blue: play a8; blue: use super witch
        next; next; next; expect events used 1",
    zapped: "purple holds cosmic-zap; blue is witch; purple: use cosmic-zap; next
        expect events stipulated 0",
    a_pick_must_be_made_again_to_strike: "novas 1; blue has 2 in warp; blue nova in warp
        blue: use nova reveal; until blue revealed; blue: use nova power; blue: choose witch
        until blue curse; next; expect events stipulated 0",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; blue is witch
        red: aim moon:blue:0; until blue curse; expect blue options 2 now",
    not_as_its_partners_ally: "option teams; purple is witch; purple: join defense
        expect events used 0",

    the_changeling_is_not_cursed_by_its_own_alien: "red is witch; red holds a1
        yellow is changeling; red: play a1; next; expect events used 1",
}

#[cfg(test)]
mod tests {
    use crate::testing::verify;
    use crate::{Curse, Scenario};

    /// Red has beaten the Witch, with purple at its side, and challenges yellow. The seed is the first
    /// at which the Witch draws this curse.
    fn under(curse: Curse, position: &str, rest: &str) {
        let opening = |seed| {
            format!(
                "seed {seed}; blue is witch; red holds a40 a8; {position}; red: invite purple
            purple: join offense; blue: choose {curse}; red: yes"
            )
        };
        let is_drawn = |text: &String| text.parse::<Scenario>().and_then(|it| it.play()).is_ok();
        verify(&format!("{}; {rest}", (0..50).map(opening).find(is_drawn).unwrap()));
    }

    #[test]
    fn fetters() {
        under(Curse::Fetters, "", "red: token red:1; expect red cannot token red:1 now");
    }

    #[test]
    fn solitude() {
        under(Curse::Solitude, "", "red: invite purple; expect purple cannot join offense");
    }

    #[test]
    fn hush() {
        under(Curse::Hush, "", "expect red cannot invite purple");
    }

    #[test]
    fn amnesia() {
        under(Curse::Amnesia, "red is virus", "red: send 3; expect totals 11 12");
    }

    #[test]
    fn frailty() {
        under(Curse::Frailty, "", "red: send 3; expect totals 8 12");
    }

    #[test]
    fn the_virus_multiplies_by_nothing_when_it_is_frail() {
        under(Curse::Frailty, "red is virus", "expect totals 0 12");
    }

    #[test]
    fn a_boomerangs_challenge_is_one_of_the_two() {
        under(
            Curse::Frailty,
            "yellow is boomerang; yellow holds a8 a8",
            "yellow: use boomerang; expect yellow has 1 on red:0",
        );
    }
}
