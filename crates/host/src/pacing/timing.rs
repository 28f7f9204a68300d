//! How long the table dwells on each event, and at which windows it pauses. Both rest on public facts
//! alone.

use warpfall_rules::{Cause, Cue, Event, Game, Moment, NovaUse, SeatSet, Source, Transfer};

use super::seconds::*;
use crate::messages::Recap;

/// `friends` are the people, if they keep secrets from each other.
pub fn dwell(event: &Event, friends: SeatSet) -> f32 {
    // What only one seat sees takes no time.
    let Some(event) = event.seen_by(None) else { return 0.0 };
    among_friends(&event, friends).unwrap_or_else(|| usual(&event))
}

/// The recap stays up while the next challenge begins, and friends read it then.
pub fn dwell_on_recap(recap: &Recap, friends: SeatSet) -> f32 {
    if recap.match_point.any() {
        MATCH_POINT
    } else if recap.changes.is_empty() || friends.any() {
        0.0
    } else {
        LOOK
    }
}

/// Friends wait for each other's turns as it is, so their table is brisker. Nobody waits to be shown
/// what one of them has just said, and its animation runs beside the next question.
fn among_friends(event: &Event, friends: SeatSet) -> Option<f32> {
    use Event::*;
    match *event {
        _ if friends.is_empty() => None,
        Aimed { offense: seat, .. }
        | Invited { host: seat, .. }
        | Joined { seat, .. }
        | Declined { seat }
        | CardPlayed { seat, .. } => friends.contains(seat).then_some(0.0),
        TokensMoved { cause: Cause::Retrieval | Cause::Launch | Cause::Alliance, ref moves } => {
            moves.iter().all(|step| friends.contains(step.owner)).then_some(0.0)
        }
        DestinyFlipped { reverse: false, .. } | ChallengeEnded => Some(0.0),
        DestinyDrawn { .. } | Decided { .. } => Some(GLANCE),
        TokensMoved { cause: Cause::Loss, .. } => Some(STEP),
        TokensMoved { cause: Cause::Landing | Cause::Return, .. } => Some(TOKEN_FLIGHT),
        _ => None,
    }
}

fn usual(event: &Event) -> f32 {
    use Event::*;
    match *event {
        PromiseSettled { kept: true, .. } | WindowOpened { .. } | ChallengeStarted { .. } => 0.0,
        CardsMoved { why: Transfer::Discard | Transfer::Return, .. } => 0.0,
        // What the Nova does follows at once.
        Used { source: Source::Nova(NovaUse::Reveal | NovaUse::Power), .. } => 0.0,
        TokensMoved { cause: Cause::Dump, .. } => DUMP + STEP,
        TokensMoved { cause: Cause::Slide, .. } => SLIDE + STEP,
        TokensMoved { cause: Cause::Launch | Cause::Alliance, .. } => STEP,
        TokensMoved { .. } | TurnStarted { .. } | Invited { .. } | OfferPassed { .. } => MOVE,
        CardsRevealed { .. } => CARD_TURN + COUNT_UP + STEP,
        NovaRevealed { .. } => NOVA,
        Chose { source: Source::Nova(_), .. } | HandShown { .. } | MoonRead { .. } => READ,
        Aimed { .. }
        | DestinyFlipped { reverse: true, .. }
        | Joined { .. }
        | Declined { .. }
        | Voted { .. }
        | Replied { .. }
        | Chose { .. } => GLANCE,
        DestinyDrawn { .. }
        | Zapped { .. }
        | Offered { .. }
        | PowerLost { .. }
        | Said { .. }
        | PromiseSettled { kept: false, .. }
        | PowerBorrowed { .. }
        | CardsSwapped { .. }
        | CardTurnedUp { .. }
        | MainPlayerReplaced { .. }
        | Stacked { .. }
        | CalledOff { .. }
        | CardLaidBeside { .. }
        | Stipulated { .. }
        | Overruled { .. }
        | EdictDisguised { .. }
        | ConeFlipped { .. } => LOOK,
        Used { source, .. } if source.is_mandatory() => LOOK,
        OmenDrawn { .. }
        | TreatyProposed { .. }
        | GoalShown { .. }
        | Used { .. }
        | Decided { .. }
        | ExpansionSwitched { .. } => READ,
        GameEnded { .. } => VICTORY,
        GameStarted { .. }
        | AlienGained { .. }
        | PowerRegained { .. }
        | PowerStopped { .. }
        | DestinyFlipped { .. }
        | CardPlayed { .. }
        | KindSeen { .. }
        | CardsMoved { .. }
        | MarkerMoved { .. }
        | NovaSeen { .. }
        | GoalRuledOut { .. }
        | LucreChanged { .. }
        | ChallengeEnded => STEP,
    }
}

/// Whether one of `friends` could have something for this window that would be too late afterwards.
/// Any other window is reached by a hold or a wish.
pub fn is_worth_a_pause(cue: Cue, game: &Game, friends: SeatSet) -> bool {
    use Moment::*;
    matches!(cue.moment, Start | Allied | Planning | Revealed | Losing | Spoils | Using)
        && friends.any()
        && (game.seats_with_a_chance(cue) & friends).any()
}
