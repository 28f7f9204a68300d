//! Why an AI made a choice, in a hint or in its own voice.

use warpfall_ai::Reason;
use warpfall_host::Comment;
use warpfall_rules::Temperament;

use super::Names;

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
        _ => "it leaves you best placed",
    }
    .into()
}

/// What an AI says as it joins, refuses or haggles.
pub fn comment(Comment { temperament, reason: why }: Comment, names: Names) -> String {
    let voices = match why {
        Reason::Stop(_) => [
            "Sorry, # can't win yet.",
            "# wins over my dead tokens.",
            "Anyone but #.",
            "# is one base from winning.",
        ],
        Reason::Leader(_) => [
            "# is doing well enough.",
            "Time to humble #.",
            "Why should # lead?",
            "# is too far ahead.",
        ],
        Reason::ForTheWin => [
            "Let's win this!",
            "This base wins it!",
            "At last, my turn to win.",
            "This should be my last.",
        ],
        Reason::ForABase => [
            "Room for one more?",
            "I want that planet.",
            "No base without me.",
            "A base is worth the risk.",
        ],
        Reason::ForRewards => [
            "Happy to help, for a card.",
            "Pay me in cards.",
            "I'll have those rewards.",
            "The rewards look safe.",
        ],
        Reason::BadOdds => [
            "I wish you luck, though.",
            "Even I won't fight that.",
            "Lose on your own.",
            "I don't like the odds.",
        ],
        Reason::FewTokens => [
            "I would if I had tokens.",
            "I'm out of ships.",
            "Others have more to spare.",
            "I need my tokens at home.",
        ],
        Reason::ReturnFavour(_) => {
            ["# has stood by me.", "# fought for me.", "I owe #, alas.", "# has earned this."]
        }
        Reason::Snubbed(_) => [
            "Where were you, #?",
            "# left me to fight alone.",
            "# never helps me.",
            "I remember, #.",
        ],
        Reason::WantsBase => [
            "A base for a base, friend.",
            "No base for me, no deal.",
            "And where is my base?",
            "That gives me no base.",
        ],
        Reason::TooManyCards => [
            "Leave me my cards, please.",
            "Hands off my cards.",
            "I don't pay in cards.",
            "I need those cards.",
        ],
        Reason::WantsMore => [
            "How about this instead?",
            "I can do better than that.",
            "More. I want more.",
            "I'd like other terms.",
        ],
        Reason::BadDeal => [
            "Not this time, sorry.",
            "I'd rather take the loss.",
            "Keep it.",
            "No deal suits me better.",
        ],
        Reason::BestOutlook => ["Count me in.", "To battle!", "This suits me.", "I'll chance it."],
        _ => [
            "Next time, perhaps.",
            "Not worth a fight.",
            "What's in it for me?",
            "Too little to gain.",
        ],
    };
    let voice = match temperament {
        Temperament::Loyal => voices[0],
        Temperament::Bold => voices[1],
        Temperament::Grasping => voices[2],
        Temperament::Wary => voices[3],
    };
    if let Reason::Stop(other)
    | Reason::Leader(other)
    | Reason::ReturnFavour(other)
    | Reason::Snubbed(other) = why
    {
        voice.replace('#', &names.of(other))
    } else {
        voice.into()
    }
}
