use warpfall_rules::{
    Action, Alien, Cause, Comet, Dice, Game, HouseRule, HouseRules, Level, NovaEffect, Omen, Pile,
    Scenario, Setup, Snapshot, Source, View, Warp,
};

use super::*;

/// Something that a seat has, which is no longer as it was.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Change {
    Tokens,
    Hand,
    Lucre,
    Gained(Alien),
    Lost(Alien),
}

fn changes(seat: Seat, then: View, now: View) -> impl Iterator<Item = Change> {
    let tokens = |view: View| {
        Vec::from_iter(view.occupied(seat).iter().map(|zone| (zone, view.count(seat, zone))))
    };
    let possessions = [
        (tokens(then) != tokens(now)).then_some(Change::Tokens),
        (then.size(Pile::Hand(seat)) != now.size(Pile::Hand(seat))).then_some(Change::Hand),
        (then.lucre(seat) != now.lucre(seat)).then_some(Change::Lucre),
    ];
    let gained = (now.powers(seat) - then.powers(seat)).iter().map(Change::Gained);
    let lost = (then.powers(seat) - now.powers(seat)).iter().map(Change::Lost);
    possessions.into_iter().flatten().chain(gained).chain(lost)
}

/// Whether `event` is about this very change of this seat. `then` is from before the change.
fn is_about(event: &Event, of: Seat, change: Change, then: View) -> bool {
    use Change::*;
    use Event::*;
    let is_own = |alien| {
        then.aliens(of).contains(alien)
            || then.lasting(of).any(|(_, kept)| kept.form() == Some(alien))
    };
    match (change, event) {
        // A seat can hold tokens of another colour, so any may be its own.
        (Tokens, TokensMoved { moves, .. }) => moves.iter().any(|step| {
            step.owner == of || then.count(of, step.from) > 0 || then.bases(of).contains(step.to)
        }),
        (Tokens, Stacked { seat, captives }) => *seat == of || captives.contains(&of),
        (Hand, CardsMoved { from, to, .. }) => [from, to].contains(&&Pile::Hand(of)),
        (Hand, Used { seat, source }) => *seat == of && source.card().is_some(),
        (Hand, ExpansionSwitched { on, .. }) => !on,
        (Hand, CardPlayed { seat, .. } | CardLaidBeside { seat, .. })
        | (Lucre, LucreChanged { seat, .. })
        | (Gained(_), PowerRegained { seat }) => *seat == of,
        (
            Gained(power),
            AlienGained { seat, alien }
            | PowerBorrowed { seat, alien, .. }
            | Chose { seat, source: Source::Nova(_), choice: Action::Alien(alien) },
        )
        | (
            Lost(power),
            PowerStopped { seat, alien }
            | Zapped { seat, source: Source::Power(alien) }
            | PowerBorrowed { taken_from: Some(seat), alien, .. },
        ) => (*seat, *alien) == (of, power),
        (Lost(_), OmenDrawn { omen: Omen::Comet(Comet::Eclipse), .. }) => true,
        // A power that was taken over goes back when its taker is without it.
        (Gained(power), PowerStopped { alien, .. }) => *alien == power && is_own(power),
        (Lost(power), PowerLost { seat } | AlienGained { seat, .. }) => {
            *seat == of && is_own(power)
        }
        _ => false,
    }
}

fn varied_game(seed: u64) -> Game {
    let pick = seed as usize;
    let setup = Setup {
        seed,
        warp: Warp::ALL[pick % Warp::ALL.len()],
        nova_effect: NovaEffect::ALL[pick / Warp::ALL.len() % NovaEffect::ALL.len()],
        novas: 1,
        flares: true,
        lucre: true,
        moons: true,
        reinforcements: true,
        kickers: true,
        comets: true,
        reverse_cones: false,
        house_rules: HouseRules::of([HouseRule::Double, HouseRule::Hidden][pick % 2]),
        ..Setup::default()
    };
    Game::new(setup).unwrap()
}

fn has_a_sentence(Snapshot { event, game }: &Snapshot) -> bool {
    told(event, Sides::of(game.public_view()), Names(&[])).is_some()
}

#[test]
fn every_change_of_the_board_a_hand_or_a_power_has_a_sentence_of_its_own() {
    /// Several things can change at once, and are then told one after the other.
    const NEARBY: usize = 12;
    let mut untold = Vec::new();
    for seed in 0..90 {
        let (mut game, mut dice, mut snapshots) = (varied_game(seed), Dice::new(seed), Vec::new());
        while let Some(seat) = game.pending().map(|prompt| prompt.seat) {
            let action = warpfall_ai::decide(game.view(seat), Level::Normal, &mut dice);
            snapshots.extend(game.apply_with_snapshots(action).unwrap());
        }
        for (place, [before, after]) in snapshots.array_windows().enumerate() {
            let [then, now] = [before, after].map(|snapshot| snapshot.game.public_view());
            // What lasts one challenge was told as lasting so long.
            let is_in_another_challenge = before.event == Event::ChallengeEnded
                || matches!(after.event, Event::ChallengeStarted { .. });
            for seat in now.seats() {
                for change in changes(seat, then, now) {
                    let is_of_a_power = matches!(change, Change::Gained(_) | Change::Lost(_));
                    let own = match after.event {
                        _ if is_of_a_power => place..place + NEARBY,
                        // Who holds the captives now is told after the powers that they cost.
                        Event::TokensMoved { cause: Cause::Captured, .. } => {
                            place + 1..place + NEARBY
                        }
                        _ => place + 1..place + 2,
                    };
                    let tells = |snapshot: &Snapshot| {
                        is_about(&snapshot.event, seat, change, then) && has_a_sentence(snapshot)
                    };
                    if !(snapshots.iter().take(own.end).skip(own.start).any(tells)
                        || is_of_a_power && is_in_another_challenge)
                    {
                        untold.push(format!("seed {seed}: {seat} {change:?} at {:?}", after.event));
                    }
                }
            }
        }
    }
    assert_eq!(untold, [""; 0]);
}

#[test]
fn the_log_says_what_an_effect_did() {
    let cases = [
        (
            "red is plant; red has 1 on blue:4; blue is clone; red: use plant",
            "Red takes the Clone from Blue, who is without it for this challenge.",
        ),
        (
            "yellow holds flare:sorcerer; yellow: use wild sorcerer",
            "Yellow swaps the two face-down cards.",
        ),
        ("red is fungus; red holds a40", "Red sticks 4 tokens (Blue 4) under its stack."),
        (
            "red is fungus; red holds a40 a8; destiny blue; destiny yellow; red: yes; red: token blue:0",
            "A stack of 5 tokens (Red 1, Blue 4) goes to the cone.",
        ),
        (
            "red is fungus; red holds a40; destiny blue; destiny yellow; next; blue: send 1
            yellow: invite red; red: join defense; red: token blue:0",
            "A stack of 5 tokens (Red 1, Blue 4) goes to the shield.",
        ),
        (
            "red is vampire; red holds a40 a8; destiny blue; destiny yellow; red: yes
            red: token red:0 extra",
            "Red sends 1 of Blue's tokens to the cone.",
        ),
    ];
    for (position, wanted) in cases {
        let played = position.parse::<Scenario>().unwrap().play().unwrap();
        let log: Vec<_> = played
            .events
            .iter()
            .filter_map(|event| told(event, Sides::of(played.game.public_view()), Names(&[])))
            .map(|(_, words)| words)
            .collect();
        assert!(log.iter().any(|line| line == wanted), "{log:#?}");
    }
}
