//! The moons that change a rule for everyone while they are occupied. Opposite ones cancel out.

use crate::content::ability::TableRule;
use crate::content::kit::*;
use crate::model::MoonKind;

pub(super) const FOG: Ability = changes_a_rule(|_, rules| rules.ally_doublings -= 1);
pub(super) const RALLY: Ability = changes_a_rule(|_, rules| rules.ally_doublings += 1);
pub(super) const CURFEW: Ability = changes_a_rule(|_, rules| rules.more_challenges -= 1);
pub(super) const FRENZY: Ability = changes_a_rule(|_, rules| rules.more_challenges += 1);
pub(super) const STRAIT: Ability = changes_a_rule(|_, rules| rules.more_tokens_sent -= 1);
pub(super) const HARBOUR: Ability = changes_a_rule(|_, rules| rules.more_tokens_sent += 1);
pub(super) const YARDSTICK: Ability = changes_a_rule(|game, rules| {
    rules.usual_tokens_sent = game.tokens_on_moon(MoonKind::Yardstick)
});
pub(super) const LANTERN: Ability =
    must(show_the_lowest_attacks).at(&[Start]).when(|game, _| game.is_first_challenge_of_a_turn());

const fn changes_a_rule(rule: TableRule) -> Ability {
    Ability { table_rule: Some(rule), ..must(only_announce) }
}

fn show_the_lowest_attacks(game: &mut Handle, _: Use) {
    for seat in game.seats() {
        let lowest = (game.hand(seat) & CardSet::ATTACKS).first();
        game.show_cards(seat, lowest.into_iter().collect());
    }
}

#[cfg(test)]
cases! {
    given "option moons; purple has 2 on moon:red:0";
    fog: "moon red:0 is fog; red: invite yellow; yellow: join offense; yellow: send 3
        expect totals 10 12",
    rally: "moon red:0 is rally; blue: invite yellow; yellow: join defense; yellow: send 3
        expect totals 9 18",
    fog_and_rally_cancel_out: "moon red:0 is fog; moon red:1 is rally; blue has 1 on moon:red:1
        red: invite yellow; yellow: join offense; yellow: send 3; expect totals 12 12",
    a_vacant_moon_changes_nothing: "moon red:0 is library; moon red:1 is rally; red: invite yellow
        yellow: join offense; expect totals 10 12",
    the_rule_ends_when_the_last_token_leaves: "moon red:0 is rally; red: invite purple
        purple: join offense; purple: token moon:red:0; purple: token moon:red:0
        expect totals 11 12",
    curfew: "moon red:0 is curfew; red holds a40 a8; blue holds a8 a8; next; expect red cannot yes",
    frenzy: "moon red:0 is frenzy; red holds a40 a30 a20 a8; destiny blue; destiny yellow
        destiny purple; red: yes; red: yes; expect red has 1 on purple:0; next
        expect red cannot yes",
    strait: "moon red:0 is strait; red: token red:0; red: token red:0; red: token red:0
        expect red cannot token red:1 now",
    harbour: "moon red:0 is harbour; red: send 5; expect totals 13 12",
    the_macron_still_sends_one: "moon red:0 is harbour; red is macron; red: token red:0
        expect red cannot token red:0 now",
    yardstick: "moon red:0 is yardstick; red: token red:0; red: token red:0
        expect red cannot token red:0 now",
    the_harbour_adds_to_the_yardstick: "moon red:0 is yardstick; moon red:1 is harbour
        yellow has 1 on moon:red:1; red: token red:0; red: token red:0; red: token red:0
        expect red cannot token red:0 now",
    lantern: "moon red:0 is lantern; blue holds a6; until red play; expect red knows blue now",
}
