//! Events as sentences.

mod bases;
mod cards;
mod challenge;
mod powers;
#[cfg(test)]
mod tests;
mod tokens;

use warpfall_host::{Comment, Sides, Told};
use warpfall_rules::{Event, Seat, SeatSet, Zone};

use super::{Names, requests, stipulations, talk, title};
pub use bases::{changes_of_bases, one_base_short};
pub use challenge::terms;

/// A sentence, and the seat that it is about.
type Line = (Option<Seat>, String);

/// Words what happens, as it stands just afterwards. Each file here has its part of that.
#[derive(Clone, Copy)]
struct Narrator<'a> {
    sides: Sides,
    names: Names<'a>,
}

/// The sentence for an event, if it has one.
pub fn told(event: &Event, sides: Sides, names: Names) -> Option<Line> {
    use Event::*;
    let tell = Narrator { sides, names };
    Some(match *event {
        ChallengeStarted { offense, number } => tell.start(offense, number),
        DestinyDrawn { color: None, .. } => plain("Destiny is Wild."),
        OmenDrawn { omen, counts } => challenge::omen(omen, counts),
        Voted { seat, nominee } => {
            tell.by(seat, format!("votes for {} to defend.", names.of(nominee)))
        }
        Stipulated { stipulation } => stipulations::sentence(stipulation, names),
        Replied { seat, question, agrees } => {
            tell.by(seat, requests::reply(question, agrees, names)?)
        }
        Overruled { seat } => tell.by(seat, "must take that back, and choose otherwise."),
        DestinyFlipped { color, reverse } => tell.destiny(color, reverse),
        Aimed { offense, target, defense } => tell.aim(offense, target, defense),
        MainPlayerReplaced { side, seat, replaced } => {
            tell.by(seat, format!("is the {side} now, in place of {}.", names.of(replaced)))
        }
        Invited { host, guests } => tell.invitations(host, guests),
        Joined { seat, side } => tell.by(seat, format!("joins the {side}.")),
        Declined { seat } => tell.by(seat, "stays out."),
        ConeFlipped { reverse } => challenge::cone_flipped(reverse),
        Decided { outcome, totals } => tell.outcome(outcome, totals)?,
        CalledOff { why } => tell.call_off(why),
        Offered { seat, ref offer } => tell.offer(seat, offer)?,
        OfferPassed { seat, refuses: true } => tell.by(seat, "refuses the offer."),
        OfferPassed { seat, refuses: false } => tell.by(seat, "makes no offer."),
        TreatyProposed { seat, treaty } => {
            tell.by(seat, format!("proposes a treaty: {}.", stipulations::treaty(treaty, names)?))
        }
        GoalRuledOut { viewer, goal } => {
            tell.by(viewer, format!("sees that the goal is not {}.", title(goal.name())))
        }
        GoalShown { goal } => plain(format!(
            "The secret goal was {}: {}.",
            title(goal.name()),
            super::TEXT.goals[&goal]
        )),
        GameEnded { winners } => tell.victory(winners),

        CardPlayed { seat, card, seen_by } => tell.card_played(seat, card, seen_by),
        KindSeen { owner, attack: true, .. } => tell.by(owner, "has played an Attack."),
        KindSeen { owner, attack: false, .. } => tell.by(owner, "has played a Compromise."),
        CardLaidBeside { seat, is_kicker, card, seen_by } => {
            tell.card_laid_beside(seat, is_kicker, card, seen_by)
        }
        EdictDisguised { seat, card } => tell.by(seat, format!("disguises {}.", super::card(card))),
        CardsSwapped { seat } => tell.by(seat, "swaps the two face-down cards."),
        CardTurnedUp { seat, card } => {
            tell.by(seat, format!("turns up {} from the deck.", super::card(card)))
        }
        CardsRevealed { offense, defense } => cards::revealed(offense, defense),
        CardsMoved { why, from, to, count, ref cards, .. } => {
            tell.cards_moved(why, [from, to], &cards::seen_or_counted(cards, count))?
        }
        HandShown { owner, ref cards, seen_by } => tell.hand_shown(owner, cards, seen_by)?,

        TokensMoved { cause, ref moves } => tell.tokens_moved(cause, moves)?,
        Stacked { seat, ref captives } => tell.stack(seat, captives),
        MarkerMoved { section } => {
            plain(format!("The marker moves to {}.", names.zone(Zone::Fan(section))))
        }
        NovaRevealed { seat, zone } => {
            tell.by(seat, format!("has a Nova in {}!", names.zone(zone)))
        }
        NovaSeen { owner, zone, .. } => {
            tell.by(owner, format!("hides a Nova on {}.", names.zone(zone)))
        }

        AlienGained { seat, alien } => tell.new_alien(seat, alien),
        PowerLost { seat } => tell.by(seat, "has too few home bases, and loses its power."),
        PowerRegained { seat } => tell.by(seat, "has enough home bases, and its power again."),
        PowerBorrowed { seat, alien, taken_from } => tell.loan(seat, alien, taken_from),
        PowerStopped { seat, alien } => tell.power_stopped(seat, alien),
        Used { seat, source } => tell.usage(seat, source)?,
        Zapped { seat, source } => tell.zap(seat, source),
        Chose { seat, source, choice } => tell.choice(seat, source, choice)?,
        LucreChanged { seat, change } => tell.lucre(seat, change),
        MoonRead { seat, kind, .. } => tell.moon(seat, kind),
        ExpansionSwitched { expansion, on } => powers::expansion(expansion, on),

        Said { remark } => (Some(remark.seat), talk::quoted(remark, sides, names)),
        PromiseSettled { seat, promise, kept } => {
            tell.by(seat, talk::settled(promise, kept, names))
        }

        // A colour is told once it stands, and the others only mark time.
        DestinyDrawn { color: Some(_), .. }
        | GameStarted { .. }
        | TurnStarted { .. }
        | WindowOpened { .. }
        | ChallengeEnded => return None,
    })
}

/// An event's line, with the reason that an AI gave. Its answer to a remark is in its own voice.
pub fn log_line(Told { event, sides, comment, .. }: &Told, names: Names) -> Option<Line> {
    let (seat, words) = told(event, *sides, names)?;
    Some(match comment.filter(|comment| !comment.is_a_reaction()) {
        Some(comment) if matches!(event, Event::Said { .. }) => quoted(comment, names),
        Some(comment) => (seat, format!("{words} “{}”", super::comment(comment, names))),
        None => (seat, words),
    })
}

/// The lines that follow an event's own: what became of bases, and how an AI took it.
pub fn lines_that_follow(told: &Told, names: Names) -> Vec<Line> {
    let reaction = told.comment.filter(Comment::is_a_reaction).map(|it| quoted(it, names));
    told.bases.iter().flat_map(|news| bases::news(news, names)).chain(reaction).collect()
}

fn quoted(comment: Comment, names: Names) -> Line {
    let words = format!("{}: “{}”", names.of(comment.seat), super::comment(comment, names));
    (Some(comment.seat), words)
}

fn plain(sentence: impl Into<String>) -> Line {
    (None, sentence.into())
}

impl Narrator<'_> {
    fn by(self, seat: Seat, deed: impl AsRef<str>) -> Line {
        (Some(seat), format!("{} {}", self.names.of(seat), deed.as_ref()))
    }

    fn victory(self, winners: SeatSet) -> Line {
        let verb = if winners.len() > 1 { "win" } else { "wins" };
        (winners.first(), format!("{} {verb} the game!", self.names.all(winners)))
    }
}
