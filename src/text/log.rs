//! Events as sentences.

use warpfall_rules::{
    Cause, Event, LucreUse, Move, NovaUse, Outcome, Pile, Seat, SeatSet, Side, Source, Terms,
    Transfer, View, Zone,
};

use super::{Names, card, cards, count, list, source, title};

/// The sentence for an event, and the seat that it is about.
pub fn told(event: &Event, view: View, names: Names) -> Option<(Option<Seat>, String)> {
    use Event::*;
    let by = |seat: Seat, deed: &str| Some((Some(seat), format!("{} {deed}", names.of(seat))));
    let plain = |text: String| Some((None, text));
    let cone = |reverse| if reverse { ", with a reverse cone" } else { "" };
    match *event {
        AlienGained { seat, alien } => by(seat, &format!("is the {}.", title(alien.name()))),
        PowerLost { seat } => by(seat, "has under three home bases, and loses its power."),
        PowerRegained { seat } => by(seat, "has three home bases and its power again."),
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
        KindSeen { owner, attack, .. } => {
            by(owner, if attack { "has played an Attack." } else { "has played a Compromise." })
        }
        CardsRevealed { offense, defense } => {
            plain(format!("{} against {}.", card(offense), card(defense)))
        }
        Decided { outcome, totals } => decided(outcome, totals, view, names),
        CalledOff => plain("The challenge is called off.".into()),
        Offered { seat, ref offer } => {
            let side = view.side_of(seat)?;
            by(
                seat,
                &format!(
                    "offers {} for {}.",
                    terms(&offer[side], names),
                    terms(&offer[side.other()], names)
                ),
            )
        }
        OfferPassed { seat } => by(seat, "makes no offer."),
        TokensMoved { cause, ref moves } => moved(cause, moves, names),
        CardsMoved { why, from, to, count: number, cards: ref seen, .. } => {
            let what =
                if seen.is_empty() { count(number, "card") } else { cards(seen.iter().copied()) };
            match (why, from.owner(), to.owner()) {
                (Transfer::Draw, _, Some(seat)) if view.challenges() > 0 => {
                    by(seat, &format!("draws {what}."))
                }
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
                _ => None,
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

fn moved(cause: Cause, moves: &[Move], names: Names) -> Option<(Option<Seat>, String)> {
    let (first, owners) =
        (moves.first()?, moves.iter().map(|step| step.owner).collect::<SeatSet>());
    let tokens = count(moves.len(), "token");
    let of = |owner| moves.iter().filter(|step| step.owner == owner).count();
    let lone = owners.first().filter(|_| owners.len() == 1);
    let whose = match lone {
        Some(owner) => format!("{} of {}'s tokens", moves.len(), names.of(owner)),
        None => format!(
            "{tokens} ({})",
            owners
                .iter()
                .map(|owner| format!("{} {}", names.of(owner), of(owner)))
                .collect::<Vec<_>>()
                .join(", ")
        ),
    };
    let verb = |one: &'static str, many| if moves.len() == 1 { one } else { many };
    let together = moves.iter().all(|step| step.to == first.to);
    let to = if together { names.zone(first.to) } else { "bases".into() };
    let text = match cause {
        Cause::Setup | Cause::Launch | Cause::Alliance | Cause::Return => return None,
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
pub fn terms(terms: &Terms, names: Names) -> String {
    let mut parts: Vec<_> =
        terms.base.iter().map(|&zone| format!("a base on {}", names.zone(zone))).collect();
    parts.extend(terms.cards.iter().map(|&named| card(named)));
    parts.extend((terms.random_cards > 0).then(|| count(terms.random_cards, "random card")));
    parts.extend((terms.lucre > 0).then(|| format!("{} Lucre", terms.lucre)));
    if parts.is_empty() { "nothing".into() } else { list(parts) }
}
