//! How long the table dwells on each event.

use warpfall_rules::{Cause, Event, Moment, NovaUse, Source, Transfer};

use crate::base::theme::seconds::*;

pub(super) fn seconds_for(event: &Event) -> f32 {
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
        Chose { source: Source::Nova(_), .. }
        | NovaRevealed { .. }
        | HandShown { .. }
        | MoonRead { .. } => READ,
        Aimed { .. }
        | DestinyFlipped { reverse: true, .. }
        | Joined { .. }
        | Declined { .. }
        | Chose { .. } => GLANCE,
        DestinyDrawn { .. }
        | Zapped { .. }
        | Offered { .. }
        | PowerLost { .. }
        | Said { .. }
        | PromiseSettled { kept: false, .. }
        | PowerBorrowed { .. }
        | CardsSwapped { .. }
        | Stacked { .. }
        | CalledOff
        | ConeFlipped { .. } => LOOK,
        Used { source, .. } if source.is_mandatory() => LOOK,
        Used { .. } | Decided { .. } | GameEnded { .. } | ExpansionSwitched { .. } => READ,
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
        | LucreChanged { .. }
        | ChallengeEnded => STEP,
    }
}

/// The windows in which people who keep secrets get time to break in.
pub(super) fn gives_time_to_react(moment: Moment) -> bool {
    use Moment::*;
    matches!(moment, Start | Allied | Planning | Revealed | Losing | Spoils | Using | Between)
}
