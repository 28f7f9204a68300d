//! Why an AI made a choice, in a hint or in its own voice.

use warpfall_ai::Reason;
use warpfall_host::Comment;

use super::{Names, TEXT};

pub fn reason(reason: Reason, names: Names) -> String {
    match reason {
        Reason::Stop(seat) => return format!("{} would win the game", names.of(seat)),
        Reason::Leader(seat) => return format!("{} is ahead", names.of(seat)),
        Reason::ForTheWin => "this base would win the game",
        Reason::ForABase => "there is a base to be had",
        Reason::ForRewards => "the rewards are worth the risk",
        Reason::BadOdds => "the odds are poor",
        Reason::FewTokens => "there are no tokens to spare",
        Reason::NothingToGain => "there is too little to gain",
        Reason::BestChance => "it has the best chance for its cost",
        Reason::DumpWeakCard => "a win is unlikely, so shed a weak card",
        Reason::Consolation => "it brings consolation or a deal",
        Reason::FairDeal => "it makes for a fair deal",
        Reason::BadDeal => "no deal is better than this one",
        Reason::ForceDump => "the dump hurts others more",
        Reason::SlideFree => "it slides your tokens free",
        Reason::WeakestPlanet => "it is the best gain for the risk",
        Reason::NeedHelp => "the help is worth its price",
        Reason::KeepForLater => "nothing here helps enough yet",
        Reason::SaveStrongCard => "your better card will be worth more later",
        Reason::ReturnFavour(seat) => return format!("{} has helped you", names.of(seat)),
        Reason::Snubbed(seat) => return format!("{} has refused you", names.of(seat)),
        Reason::WantsBase => "their offer has no base in it for you",
        Reason::TooManyCards => "their offer costs you cards",
        Reason::WantsMore => "a better deal may be had",
        Reason::HoldsFirm => "you can afford to hold firm",
        Reason::MeetsHalfway => "their offer is near enough to meet halfway",
        Reason::KeepsWord(seat) => return format!("you have promised {} to come", names.of(seat)),
        Reason::Punishes(seat) => return format!("{} has defied your threat", names.of(seat)),
        Reason::ShutsOut(seat) => {
            return format!("{} could win the game on any other planet", names.of(seat));
        }
        Reason::BestOutlook => "it leaves you best placed",
    }
    .into()
}

/// What one of the cast says, in its own voice.
pub fn comment(Comment { voice, occasion, about, line, .. }: Comment, names: Names) -> String {
    let lines = &TEXT.rivals[&voice].lines[&occasion];
    let name = about.map(|other| names.of(other)).unwrap_or_default();
    lines[usize::from(line) % lines.len()].replace('#', &name)
}
