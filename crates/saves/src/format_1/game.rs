//! The state of a game, field by field.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};
use warpfall_rules::{Habits, Seat, Tells, Word};

use super::actions::todays_action;
use super::cards::{name_card, name_cards, name_destiny_cards, upgrade_piles};
use super::json::{Fields, each, items};

fn for_each_seat(value: impl serde::Serialize) -> Value {
    vec![json!(value); Seat::ALL.len()].into()
}

pub(super) fn upgrade(game: &mut Value) {
    complete_setup(game);
    game.rename("cast", "aliens_seen");
    game.fill_in(json!({
        "face_down": for_each_seat(json!([])),
        "talk": { "said": [], "promises": [], "words": for_each_seat(Word::default()) },
        "memory": {
            "partial_hands": [],
            "tells": for_each_seat(Tells::default()),
            "favours": for_each_seat(for_each_seat(0)),
        },
    }));
    game.set("powerless", json!(powerless(game)));
    upgrade_aliens(game);
    game.edit("piles", upgrade_piles);
    game.edit("memory", upgrade_memory);
    game.edit("talk", upgrade_talk);
    game.edit("turn", |turn| turn.fill_in(json!({ "out_of_turn": [] })));
    game.edit("destiny", |destiny| destiny.edit("pile", name_destiny_cards));
    game.edit("challenge", upgrade_challenge);
    game.edit("suspended", upgrade_challenge);
    game.edit("loss", |loss| {
        loss.rename("merciless", "beyond_rescue");
        loss.fill_in(json!({ "stranded": false }));
    });
    game.edit("stack", |stack| each(stack).for_each(upgrade_step));
    game.edit("prompt", upgrade_prompt);
    if let Some(cause) = cause_of_loss(game) {
        game.edit("loss", |loss| loss.set("caused_by", cause));
    }
}

/// The use behind the loss that is under way: the last of those that could bring it about.
fn cause_of_loss(game: &Value) -> Option<Value> {
    const CAUSING_LOSSES: [&str; 10] = [
        "assassin",
        "wild assassin",
        "filth",
        "gambler",
        "wild gambler",
        "grudge",
        "plague",
        "prophet",
        "vacuum",
        "wild vacuum",
    ];
    let (loss, challenge) = (&game["loss"], &game["challenge"]);
    let is_under_way = items(&game["stack"]).iter().any(|step| step == "lose" || step == "arrive");
    let is_a_penalty = challenge["outcome"] == "no_deal" && loss["retaliation"] != true;
    let causes = if loss["of_result"] == true { &["bully"][..] } else { &CAUSING_LOSSES };
    let last =
        items(&challenge["used"]).iter().rfind(|used| causes.iter().any(|&name| used[1] == name));
    last.filter(|_| is_under_way && !is_a_penalty).cloned()
}

/// The house rules stood beside the set-up, and there was only one roster.
pub(super) fn complete_setup(holder: &mut Value) {
    holder.fill_in(json!({ "house_rules": [] }));
    let house_rules = holder.remove("house_rules");
    holder.edit("setup", |setup| {
        setup.fill_in(json!({ "roster": "first", "house_rules": house_rules }))
    });
}

/// The seats with too few home bases.
fn powerless(game: &Value) -> Vec<Seat> {
    let needed = if items(&game["setup"]["house_rules"]).contains(&json!("short")) { 2 } else { 3 };
    let home_bases = |seat: Seat| {
        let held = items(&game["board"])
            .iter()
            .filter(|token| token["holder"] == seat.name() && token["under"].is_null());
        let is_at_home = |zone: &&str| zone.starts_with(&format!("planet:{seat}:"));
        held.filter_map(|token| token["zone"].as_str())
            .filter(is_at_home)
            .collect::<BTreeSet<_>>()
            .len()
    };
    let players = game["setup"]["players"].as_u64().unwrap_or_default();
    let seats = Seat::ALL.into_iter().filter(|seat| (seat.index() as u64) < players);
    seats.filter(|&seat| home_bases(seat) < needed).collect()
}

fn upgrade_aliens(game: &mut Value) {
    /// Each alien that built something up, its field, and what kind of thing that is today.
    const LASTING: [(&str, &str, &str); 3] = [
        ("reincarnator", "form", "form"),
        ("warrior", "points", "count"),
        ("zilch", "champion", "seat"),
    ];

    let (identities, by_picks) = (game.remove("identities"), game.remove("built_up_by_picks"));
    let held = items(&identities).iter().enumerate().map(|(seat, identity)| {
        let aliens: Vec<_> = [&identity["alien"], &identity["second"]]
            .into_iter()
            .filter(|alien| !alien.is_null())
            .collect();
        let lasting = LASTING.into_iter().filter_map(|(alien, field, kind)| {
            let is_own = aliens.iter().any(|own| *own == alien);
            let value = if is_own { &identity[field] } else { &by_picks[seat][field] };
            (!value.is_null() && *value != 0).then(|| (alien.to_string(), json!({ kind: value })))
        });
        json!({ "aliens": aliens, "lasting": lasting.collect::<Map<_, _>>() })
    });
    game.set("held_aliens", held.collect());
}

fn upgrade_memory(memory: &mut Value) {
    memory.fill_in(json!({ "habits": for_each_seat(Habits::default()) }));
    memory
        .edit("partial_hands", |hands| each(hands).for_each(|hand| hand.edit("cards", name_cards)));
}

/// A promise that had been kept or broken was counted at once, and is no longer listed.
fn upgrade_talk(talk: &mut Value) {
    talk.fill_in(json!({ "waiting_remarks": [], "waiting_promises": [] }));
    talk.edit("promises", |promises| {
        for given in each(promises) {
            *given =
                json!({ "giver": given[0], "promise": given[1], "kept": null, "hindered": false });
        }
    });
}

/// Two flags did not say whom they concerned, and one was not kept at all.
fn upgrade_flags(challenge: &mut Value) {
    let kept_from_landing =
        if challenge.remove("allies_go_home") == true { Seat::ALL.to_vec() } else { Vec::new() };
    let must_attack = challenge.remove("must_attack") == true;
    let upset = items(&challenge["used"]).iter().find(|used| must_attack && used[1] == "loser");
    let card_was_chosen = items(&challenge["sides"]).iter().any(|side| !side["card"].is_null());
    let fields = json!({
        "kept_from_landing": kept_from_landing,
        "attacks_demanded_by": upset.map(|used| &used[0]),
        "card_was_chosen": card_was_chosen,
    });
    challenge.fill_in(fields);
}

fn upgrade_challenge(challenge: &mut Value) {
    for (old, new) in
        [("fronts", "sides"), ("parts", "seats"), ("mods", "modifiers"), ("bargain", "negotiation")]
    {
        challenge.rename(old, new);
    }
    challenge.fill_in(json!({ "naming_wild": false, "loans": [], "from_hoards": [] }));
    upgrade_flags(challenge);
    challenge.edit("from_hoards", name_cards);
    challenge.edit("sides", |sides| each(sides).for_each(upgrade_side));
    challenge.edit("seats", |seats| each(seats).for_each(|seat| seat.edit("played", name_cards)));
    for name in ["modifiers", "planned"] {
        challenge.edit(name, |modifiers| modifiers.rename("gentle", "compromise_wins"));
    }
    challenge.edit("negotiation", |negotiation| {
        negotiation.edit("named", name_cards);
        for offer in ["standing", "draft"] {
            negotiation.edit(offer, |offer| each(offer).for_each(upgrade_goods));
        }
    });
    challenge.edit("deferred", |uses| each(uses).for_each(upgrade_use));
}

fn upgrade_side(side: &mut Value) {
    for name in ["card", "second"] {
        side.edit(name, |played| {
            played.edit("id", name_card);
            played.fill_in(json!({ "from_hoard": false }));
        });
    }
}

/// Cards that were asked for by their kind counted among the random ones.
fn upgrade_goods(goods: &mut Value) {
    let (kinds, unnamed) = (goods.remove("kinds"), goods.remove("random").as_u64());
    let [best_attack, compromise] = ["best_attack", "compromise"].map(|kind| kinds[kind] == true);
    let random_cards =
        unnamed.map(|count| count.saturating_sub(u64::from(best_attack) + u64::from(compromise)));
    goods.fill_in(json!({ "best_attack": best_attack, "compromise": compromise, "random_cards": random_cards }));
    goods.edit("cards", name_cards);
}

fn upgrade_use(usage: &mut Value) {
    usage.edit("card", name_card);
    usage.edit("cue", upgrade_cue);
}

fn upgrade_cue(cue: &mut Value) {
    cue.edit("card", name_card);
}

fn upgrade_step(step: &mut Value) {
    for (old, new) in [("muster", "commit_tokens"), ("home", "return"), ("toll", "choose_losses")] {
        step.rename(old, new);
    }
    for name in ["resolve", "resume", "put_away", "discard"] {
        step.edit(name, upgrade_use);
    }
    step.edit("window", |window| window.edit("cue", upgrade_cue));
}

fn upgrade_prompt(prompt: &mut Value) {
    prompt.edit("question", |question| question.edit("window", upgrade_cue));
    let Ok(question) = serde_json::from_value(prompt["question"].clone()) else { return };
    prompt.edit("actions", |actions| {
        for written in each(actions) {
            if let Ok(action) = serde_json::from_value(written.clone()) {
                *written = json!(todays_action(action, question));
            }
        }
    });
}
