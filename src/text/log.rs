//! Events as sentences.

use warpfall_rules::{
    CardKinds, Cause, Event, LucreUse, Move, NovaUse, Outcome, Pile, Seat, SeatSet, Side, Source,
    Terms, Transfer, View, Zone,
};

use super::{Names, card, cards, count, is_on_shield, list, source, talk, title};

/// The sentence for an event, and the seat that it is about.
pub fn told(event: &Event, view: View, names: Names) -> Option<(Option<Seat>, String)> {
    use Event::*;
    let by = |seat: Seat, deed: &str| Some((Some(seat), format!("{} {deed}", names.of(seat))));
    let plain = |text: String| Some((None, text));
    let cone = |reverse| if reverse { ", with a reverse cone" } else { "" };
    match *event {
        AlienGained { seat, alien } => by(seat, &format!("is the {}.", title(alien.name()))),
        PowerLost { seat } => by(seat, "has too few home bases, and loses its power."),
        PowerRegained { seat } => by(seat, "has enough home bases, and its power again."),
        ChallengeStarted { offense, number: 1 } => by(offense, "challenges"),
        ChallengeStarted { offense, .. } => by(offense, "challenges again"),
        DestinyDrawn { color: None, .. } => plain("Destiny is Wild.".into()),
        DestinyFlipped { color, reverse } => {
            plain(format!("Destiny names {}{}.", names.of(color), cone(reverse)))
        }
        Aimed { offense, target, defense: Some(defense) } if target.system() != Some(defense) => {
            by(offense, &format!("aims at {} on {}.", names.of(defense), names.zone(target)))
        }
        Aimed { offense, target, .. } => by(offense, &format!("aims at {}.", names.zone(target))),
        Invited { host, guests } if guests.is_empty() => by(host, "invites nobody."),
        Invited { host, guests } => by(host, &format!("invites {}.", names.all(guests))),
        Joined { seat, side } => by(seat, &format!("joins the {side}.")),
        Declined { seat } => by(seat, "stays out."),
        CardPlayed { seat, card: Some(played), seen_by: SeatSet::EVERYONE } => {
            by(seat, &format!("plays {} face up.", card(played)))
        }
        CardPlayed { seat, card: Some(played), .. } => {
            by(seat, &format!("plays {} face down.", card(played)))
        }
        CardPlayed { seat, .. } => by(seat, "plays a card face down."),
        CardsSwapped { seat } => by(seat, "swaps the two face-down cards."),
        PowerBorrowed { seat, alien, taken_from: Some(victim) } => by(
            seat,
            &format!(
                "takes the {} from {}, who is without it for this challenge.",
                title(alien.name()),
                names.of(victim)
            ),
        ),
        PowerBorrowed { seat, alien, .. } => {
            by(seat, &format!("has the {} too for this challenge.", title(alien.name())))
        }
        PowerStopped { seat, alien } => by(
            seat,
            &format!("is without the {} for the rest of this challenge.", title(alien.name())),
        ),
        Stacked { seat, ref captives } => {
            by(seat, &format!("sticks {} under its stack.", names.tokens(captives)))
        }
        LucreChanged { seat, change } if change < 0 => {
            by(seat, &format!("pays {} Lucre.", change.unsigned_abs()))
        }
        LucreChanged { seat, change } => by(seat, &format!("gains {change} Lucre.")),
        MarkerMoved { section } => {
            plain(format!("The marker moves to {}.", names.zone(Zone::Fan(section))))
        }
        Said { remark } => Some((Some(remark.seat), talk::quoted(remark, view, names))),
        PromiseSettled { seat, promise, kept } => by(seat, &talk::settled(promise, kept, names)),
        KindSeen { owner, attack, .. } => {
            by(owner, if attack { "has played an Attack." } else { "has played a Compromise." })
        }
        CardsRevealed { offense, defense } => {
            plain(format!("{} against {}.", card(offense), card(defense)))
        }
        Decided { outcome, totals } => decided(outcome, totals, view, names),
        CalledOff => plain("The challenge is called off.".into()),
        Offered { seat, ref offer } => {
            let (side, kinds) = (view.side_of(seat)?, view.kinds_in_offer());
            by(
                seat,
                &format!(
                    "offers {} for {}.",
                    terms(&offer[side], kinds[side], names),
                    terms(&offer[side.other()], kinds[side.other()], names)
                ),
            )
        }
        OfferPassed { seat, refuses: true } => by(seat, "refuses the offer."),
        OfferPassed { seat, refuses: false } => by(seat, "makes no offer."),
        TokensMoved { cause, ref moves } => moved(cause, moves, view, names),
        CardsMoved { why, from, to, count: number, cards: ref seen, .. } => {
            let what =
                if seen.is_empty() { count(number, "card") } else { cards(seen.iter().copied()) };
            match (why, from.owner(), to.owner()) {
                (Transfer::Draw, _, Some(seat)) => by(seat, &format!("draws {what}.")),
                (Transfer::Discard, Some(seat), _) => by(seat, &format!("discards {what}.")),
                (Transfer::Consolation, _, Some(seat)) => {
                    by(seat, &format!("takes {what} as consolation."))
                }
                (Transfer::Give | Transfer::Deal, Some(giver), Some(taker)) => {
                    by(giver, &format!("gives {} {what}.", names.of(taker)))
                }
                (Transfer::Take, Some(victim), Some(seat)) => {
                    by(seat, &format!("takes {what} from {}.", names.of(victim)))
                }
                (Transfer::Take, None, Some(seat)) => by(
                    seat,
                    &format!(
                        "takes {what}{}.",
                        if from == Pile::Discards { " from the discards" } else { "" }
                    ),
                ),
                (Transfer::SetAside, _, Some(seat)) => by(seat, &format!("has {what} set aside.")),
                (_, Some(giver), Some(taker)) if giver != taker => {
                    by(taker, &format!("gets {what} from {}.", names.of(giver)))
                }
                (Transfer::Return, _, Some(seat)) => by(seat, &format!("takes {what} back.")),
                (.., Some(seat)) => by(seat, &format!("gets {what}.")),
                (_, Some(seat), _) => by(seat, &format!("gives up {what}.")),
                (_, None, None) => None,
            }
        }
        HandShown { owner, cards: ref seen, seen_by }
            if seen.is_empty() && seen_by != SeatSet::EVERYONE =>
        {
            by(seen_by.first()?, &format!("looks at {}'s cards.", names.of(owner)))
        }
        HandShown { owner, cards: ref seen, .. } => {
            by(owner, &format!("shows {}.", cards(seen.iter().copied())))
        }
        Used { source: Source::Nova(NovaUse::Reveal | NovaUse::Power), .. } => None,
        Used { seat, source: Source::Lucre(usage) } => {
            by(seat, if usage == LucreUse::Token { "buys a token." } else { "buys a card." })
        }
        Used { seat, source: used } if used.card().is_some() => {
            by(seat, &format!("plays {}.", source(used)))
        }
        Used { seat, source: used } => by(seat, &format!("uses the {}.", source(used))),
        Zapped { seat, source: used } => {
            Some((Some(seat), format!("{}'s {} is zapped.", names.of(seat), source(used))))
        }
        Chose { seat, source: Source::Nova(_), choice } => {
            by(seat, &format!("picks with its Nova: {}.", super::prompt::thing(choice, names)))
        }
        Chose { choice: warpfall_rules::Action::Draw, .. } => None,
        Chose { seat, source: used, choice } => by(
            seat,
            &format!("chooses {} ({}).", super::prompt::thing(choice, names), source(used)),
        ),
        ConeFlipped { reverse } => {
            plain(format!("The cone is now {}.", if reverse { "reverse" } else { "normal" }))
        }
        NovaRevealed { seat, zone } => by(seat, &format!("has a Nova in {}!", names.zone(zone))),
        NovaSeen { owner, zone, .. } => {
            by(owner, &format!("hides a Nova on {}.", names.zone(zone)))
        }
        ExpansionSwitched { expansion, on } => plain(format!(
            "{}: {} the table.",
            title(expansion.name()),
            if on { "now on" } else { "gone from" }
        )),
        MoonRead { seat, kind: Some(kind), .. } => {
            by(seat, &format!("finds the {}.", source(Source::Moon(kind))))
        }
        MoonRead { seat, .. } => by(seat, "reads a moon, and keeps its secret."),
        GameEnded { winners } => Some((
            winners.first(),
            format!(
                "{} {} the game!",
                names.all(winners),
                if winners.len() > 1 { "win" } else { "wins" }
            ),
        )),
        _ => None,
    }
}

fn decided(
    outcome: Outcome,
    totals: Option<[i32; 2]>,
    view: View,
    names: Names,
) -> Option<(Option<Seat>, String)> {
    let text = match outcome {
        Outcome::Won(side) => {
            let score = totals
                .map(|totals| format!(", {} to {}", totals[side], totals[side.other()]))
                .unwrap_or_default();
            let deed = match (side, view.main(Side::Defense)) {
                (_, None) => "lands unopposed",
                (Side::Offense, _) => "wins",
                (Side::Defense, _) => "holds",
            };
            let upset = if view.reckoning().is_upset() { " by an upset" } else { "" };
            return Some((
                view.main(side),
                format!("{} {deed}{upset}{score}.", names.of(view.main(side)?)),
            ));
        }
        Outcome::BothLost => "Both sides lose.",
        Outcome::Bargaining => "Two Compromises: they must deal.",
        Outcome::Dealt => "It's a deal.",
        Outcome::NoDeal => "No deal.",
    };
    Some((None, text.into()))
}

fn moved(cause: Cause, moves: &[Move], view: View, names: Names) -> Option<(Option<Seat>, String)> {
    let (first, owners) =
        (moves.first()?, moves.iter().map(|step| step.owner).collect::<SeatSet>());
    let tokens = count(moves.len(), "token");

    let lone = owners.first().filter(|_| owners.len() == 1);
    let whose = match lone {
        Some(owner) => format!("{} of {}'s tokens", moves.len(), names.of(owner)),
        None => names.tokens(&moves.iter().map(|step| step.owner).collect::<Vec<_>>()),
    };
    let verb = |one: &'static str, many| if moves.len() == 1 { one } else { many };
    let together = moves.iter().all(|step| step.to == first.to);
    let to = match together {
        true if is_on_shield(view, first.owner, first.to) => "the shield".into(),
        true => names.zone(first.to),
        false => "bases".into(),
    };
    let text = match cause {
        Cause::Setup if lone.is_none() => "The tokens are laid out.".into(),
        Cause::Launch | Cause::Alliance => format!("{} sends {tokens} to {to}.", names.all(owners)),
        Cause::Return => format!("{whose} {} back to {to}.", verb("goes", "go")),
        Cause::Dump => format!("Critical mass! The Praw swallows {tokens}."),
        Cause::Slide => format!("The Fan tips {tokens} into the Warp."),
        Cause::Retrieval => {
            format!(
                "{} moves a token from {} to {to}.",
                names.of(first.owner),
                names.zone(first.from)
            )
        }
        Cause::Loss => format!("{whose} {} to {to}.", verb("falls", "fall")),
        Cause::Landing => format!("{whose} {} on {to}.", verb("lands", "land")),
        Cause::Void => format!("{whose} {} gone for good.", verb("is", "are")),
        Cause::Captured => format!("{whose} {} captured.", verb("is", "are")),
        Cause::Spared => format!("{whose} {} spared.", verb("is", "are")),
        Cause::Evicted => {
            format!("{whose} {} driven off {}.", verb("is", "are"), names.zone(first.from))
        }
        _ if first.from == Zone::Warp => {
            format!("{whose} {} freed from the Warp.", verb("is", "are"))
        }
        _ => format!("{whose} {} to {to}.", verb("moves", "move")),
    };
    Some((lone, text))
}

/// What one side of a deal gives.
pub fn terms(terms: &Terms, kinds: CardKinds, names: Names) -> String {
    let mut parts: Vec<_> =
        terms.base.iter().map(|&zone| format!("a base on {}", names.zone(zone))).collect();
    parts.extend(terms.cards.iter().map(|&named| card(named)));
    parts.extend(kinds.best_attack.then(|| "the best Attack".into()));
    parts.extend(kinds.compromise.then(|| "a Compromise".into()));
    let at_random = terms.random_cards.saturating_sub(kinds.count());
    parts.extend((at_random > 0).then(|| count(at_random, "random card")));
    parts.extend((terms.lucre > 0).then(|| format!("{} Lucre", terms.lucre)));
    if parts.is_empty() { "nothing".into() } else { list(parts) }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{
        AlienSet, Dice, Game, HouseRule, HouseRules, Level, NovaEffect, Scenario, Setup, Snapshot,
        Warp,
    };

    use super::*;

    fn sentence(Snapshot { event, game }: &Snapshot) -> Option<String> {
        told(event, game.public_view(), Names(&[])).map(|(_, words)| words)
    }

    /// Each seat's tokens, number of cards and Lucre.
    fn possessions(view: View) -> Vec<String> {
        let of_seat = |seat| {
            let tokens: Vec<_> =
                view.occupied(seat).iter().map(|zone| (zone, view.count(seat, zone))).collect();
            format!("{:?}", (tokens, view.size(Pile::Hand(seat)), view.lucre(seat)))
        };
        view.seats().iter().map(of_seat).collect()
    }

    fn powers(view: View) -> Vec<AlienSet> {
        view.seats().iter().map(|seat| view.powers(seat)).collect()
    }

    #[test]
    fn every_change_of_the_board_a_hand_or_a_power_has_a_sentence() {
        let mut untold = Vec::new();
        for seed in 0..90 {
            let pick = seed as usize;
            let setup = Setup {
                seed,
                warp: Warp::ALL[pick % 6],
                nova_effect: NovaEffect::ALL[pick / 6 % 6],
                novas: 1,
                flares: true,
                lucre: true,
                moons: true,
                reverse_cones: false,
                ..Setup::default()
            };
            let rules = HouseRules::of([HouseRule::Double, HouseRule::Hidden][pick % 2]);
            let (mut game, mut dice) =
                (Game::with_house_rules(setup, rules).unwrap(), Dice::new(seed));
            let mut before = Snapshot { event: Event::ChallengeEnded, game: game.clone() };
            while let Some(seat) = game.pending().map(|prompt| prompt.seat) {
                let snapshots = game
                    .apply_with_snapshots(warpfall_ai::decide(
                        game.view(seat),
                        Level::Normal,
                        &mut dice,
                    ))
                    .unwrap();
                let is_told = |snapshot: &Snapshot| {
                    sentence(snapshot).is_some()
                        || matches!(snapshot.event, Event::GameStarted { .. })
                };
                for (place, snapshot) in snapshots.iter().enumerate() {
                    let [then, now] =
                        [&before, snapshot].map(|snapshot| snapshot.game.public_view());
                    // A loan ends with its challenge, as the sentence that lent it says.
                    let ends_a_loan = [&before, snapshot]
                        .iter()
                        .any(|snapshot| snapshot.event == Event::ChallengeEnded);
                    let follows_a_pick =
                        matches!(before.event, Event::Chose { source: Source::Nova(_), .. });
                    // A change can come just before its own event.
                    let has_a_sentence =
                        is_told(snapshot) || snapshots.get(place + 1).is_some_and(is_told);
                    let has_changed = possessions(then) != possessions(now)
                        || (powers(then) != powers(now) && !(follows_a_pick || ends_a_loan));
                    if has_changed && !has_a_sentence {
                        untold.push((seed, before.event, snapshot.event.clone()));
                    }
                    before = snapshot.clone();
                }
            }
        }
        assert_eq!(untold, []);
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
        ];
        for (position, wanted) in cases {
            let played = position.parse::<Scenario>().unwrap().play().unwrap();
            let log: Vec<_> = played
                .events
                .iter()
                .filter_map(|event| told(event, played.game.public_view(), Names(&[])))
                .map(|(_, words)| words)
                .collect();
            assert!(log.iter().any(|line| line == wanted), "{log:#?}");
        }
    }
}
