//! The Pentaform has one of five powers, according to its foreign bases.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .remembering(Shown::ToEveryone)
    .when_picked_by_a_nova(borrow_a_random_power);

const POWER: Ability = must(change_form)
    .at(&[Moment::Setup, Start])
    .when(|game, usage| usage.at(Moment::Setup) || has_outgrown_its_form(game, usage.seat));
const WILD: Ability = may(become_another_alien).at(&[Start]).when(|game, usage| {
    game.swappable().contains(usage.seat) && game.spare_aliens(usage.seat).any()
});
const SUPER: Ability = may(bring_a_form_forward)
    .at(&[Start])
    .when(|game, usage| forms(game, usage.seat).is_some_and(|(_, now)| now.is_some()));

const FORMS: usize = 5;
const WILD_ALIENS: usize = 2;

fn forms(game: Position, seat: Seat) -> Option<([Alien; FORMS], Option<u8>)> {
    if let Lasting::Forms { order, now } = game.lasting(seat, Alien::Pentaform)? {
        Some((order, now))
    } else {
        None
    }
}

fn form_due(game: Position, seat: Seat) -> u8 {
    game.foreign_bases(seat).len().min(FORMS - 1) as u8
}

fn has_outgrown_its_form(game: Position, seat: Seat) -> bool {
    forms(game, seat).is_some_and(|(_, now)| now != Some(form_due(game, seat)))
}

fn change_form(game: &mut Handle, usage: Use) {
    let seat = usage.seat;
    let Some((mut order, now)) = forms(game.position(), seat) else {
        return draw_the_forms(game, usage);
    };
    let place = usize::from(usage.stage);
    if now.is_none() && place < FORMS - 1 {
        let Some(form) =
            game.pick_alien(usage, Question::Form(usage.stage), order[place..].to_vec())
        else {
            return;
        };
        put_in_place(&mut order, form, place);
        game.remember(seat, Alien::Pentaform, Lasting::Forms { order, now });
        return game.continue_next(usage.next_round(0));
    }
    let due = form_due(game.position(), seat);
    game.remember(seat, Alien::Pentaform, Lasting::Forms { order, now: Some(due) });
    game.introduce(seat, order[usize::from(due)]);
}

fn draw_the_forms(game: &mut Handle, usage: Use) {
    let drawn = game.spare_aliens(usage.seat).sample(FORMS, game.dice());
    if let Ok(order) = Vec::from(drawn).try_into() {
        game.remember(usage.seat, Alien::Pentaform, Lasting::Forms { order, now: None });
        change_form(game, usage);
    }
}

fn borrow_a_random_power(game: &mut Handle, usage: Use) {
    if let Some(power) = game.spare_aliens(usage.seat).random(game.dice()) {
        game.borrow_from_the_box(usage, power);
    }
}

fn become_another_alien(game: &mut Handle, usage: Use) {
    let count = if usage.answer_count() == 0 { WILD_ALIENS } else { 0 };
    let drawn = game.spare_aliens(usage.seat).sample(count, game.dice());
    if let Some(alien) = game.pick_alien(usage, Question::Power, drawn) {
        game.replace_alien(usage.seat, alien);
    }
}

/// The form that it picks changes places with the one that it has.
fn bring_a_form_forward(game: &mut Handle, usage: Use) {
    let Some((mut order, Some(now))) = forms(game.position(), usage.seat) else { return };
    let place = usize::from(now).min(FORMS - 1);
    let others = order.into_iter().filter(|&form| form != order[place]);
    let Some(form) = game.pick_alien(usage, Question::Power, others.collect::<Vec<_>>()) else {
        return;
    };
    put_in_place(&mut order, form, place);
    game.remember(usage.seat, Alien::Pentaform, Lasting::Forms { order, now: Some(now) });
    game.introduce(usage.seat, form);
}

fn put_in_place(order: &mut [Alien; FORMS], form: Alien, place: usize) {
    let from = order.iter().position(|&other| other == form).unwrap_or(place);
    order.swap(place, from);
}

#[cfg(test)]
cases! {
    given "roster second";
    it_begins_with_the_first_form: "warp every; yellow is pentaform; until red aim
        expect yellow powers 2 now; expect events alien_gained 2 now",
    it_orders_five: "yellow is pentaform; until yellow form; expect yellow options 5 now",
    wild_flare: "red is mind; red holds a8 flare:pentaform; red: use wild pentaform; until red aim
        expect events alien_gained 2 now; expect red powers 1 now",
    super_flare: "yellow is pentaform; yellow holds flare:pentaform; yellow: use super pentaform
        until red aim; expect yellow powers 2 now; expect events alien_gained 3 now",
    a_pick_lends_one_random_power: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow start; yellow: use nova power
        yellow: choose pentaform; expect yellow powers 2 now",
    without_home_bases_it_has_no_form: "yellow is pentaform; yellow has 12 in warp; until red aim
        expect yellow powers 0 now",
    it_starts_face_up_beside_a_second_alien: "option double; yellow is pentaform; yellow is mind
        until red aim; expect yellow powers 3 now",
    a_moon_is_no_base_to_it: "option moons; moon red:0 is library; yellow is pentaform
        yellow has 1 on moon:red:0; expect events alien_gained 2",
    its_partners_bases_do_not_count: "option teams; yellow is pentaform; red holds a40 a8
        red: yes; expect events alien_gained 0",
}

#[cfg(test)]
mod tests {
    use crate::{Alien, Barred, Game, Lasting, Scenario, Seat};

    fn after(text: &str) -> (Game, [Alien; 5]) {
        let text = format!("seed 3; yellow is pentaform; {text}");
        let game = text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game;
        let mut kept = Seat::ALL.into_iter().flat_map(|seat| game.public_view().lasting(seat));
        let Some((_, Lasting::Forms { order, .. })) = kept.next() else {
            panic!("it has no forms")
        };
        drop(kept);
        (game, order)
    }

    const GAINS_A_BASE: &str =
        "red holds a40 a8; purple holds cosmic-zap; red: invite yellow; yellow: join offense";

    #[test]
    fn a_new_base_brings_the_next_form_at_the_next_challenge() {
        let (game, order) = after(&format!("{GAINS_A_BASE}; until red again"));
        assert!(game.powers(Seat::Yellow).contains(order[0]));
        let (game, order) = after(&format!("{GAINS_A_BASE}; red: yes; until red aim"));
        assert_eq!(Vec::from(game.powers(Seat::Yellow).without(Alien::Pentaform)), [order[1]]);
    }

    #[test]
    fn a_zap_stops_the_change_and_the_form() {
        let (game, _) =
            after(&format!("{GAINS_A_BASE}; red: yes; purple: use cosmic-zap; until red aim"));
        assert!(game.powers(Seat::Yellow).is_empty());
    }

    #[test]
    fn no_nova_or_reincarnator_has_one_of_its_forms() {
        let (game, order) = after("novas 1; until red aim");
        for form in order {
            assert_eq!(game.barred(Seat::Red, form), Some(Barred::InGame(Seat::Yellow)));
            assert!(!(game.pickable(Seat::Red) | game.spare_aliens(Seat::Red)).contains(form));
        }
    }

    #[test]
    fn the_changeling_takes_the_forms_along() {
        let (game, order) = after("red is changeling; destiny yellow; until red play");
        assert!(game.powers(Seat::Red).contains(order[0]));
    }
}
