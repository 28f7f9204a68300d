//! What a computer player has words for.

named! {
    /// When one of the cast speaks in its own voice.
    pub enum Occasion as "occasion" {
        /// It agrees to a call for allies by this player.
        AgreesToCome = "agrees-to-come",
        /// It refuses a call for allies by this player.
        RefusesToCome = "refuses-to-come",
        /// It joins a side whose win gives it its last base.
        JoinsToWin = "joins-to-win",
        /// It joins a side whose win gives it a base.
        JoinsForABase = "joins-for-a-base",
        /// It joins a side whose allies get rewards.
        JoinsForRewards = "joins-for-rewards",
        /// It joins for no reason that stands out.
        Joins = "joins",
        /// It joins this player, who has helped it.
        ReturnsAFavour = "returns-a-favour",
        /// It joins this player, as it has promised.
        KeepsItsWord = "keeps-its-word",
        /// It allies against this player, who has defied its threat.
        Punishes = "punishes",
        /// It joins, stays out or refuses an offer, since this player would win the game.
        StopsAWinner = "stops-a-winner",
        /// It opposes this player, or denies it help, since that has more foreign bases.
        ResentsALeader = "resents-a-leader",
        /// It stays out, since the odds are poor.
        FearsTheOdds = "fears-the-odds",
        /// It stays out, since it has few tokens to spare.
        LacksTokens = "lacks-tokens",
        /// It stays out, since this player has refused it help.
        WasSnubbed = "was-snubbed",
        /// It stays out, since there is too little to gain.
        StaysOut = "stays-out",
        /// It aims where it has a base, so that this player cannot land its last.
        ShutsOut = "shuts-out",
        /// It turns down an offer by which only the other gains a base.
        WantsABase = "wants-a-base",
        /// It turns down an offer that asks for its cards, and offers none.
        KeepsItsCards = "keeps-its-cards",
        /// It makes a counter-offer.
        WantsOtherTerms = "wants-other-terms",
        /// It does not come down from its price.
        HoldsFirm = "holds-firm",
        /// It comes down from its price.
        MeetsHalfway = "meets-halfway",
        /// It turns an offer down, and makes none.
        WalksAway = "walks-away",
        /// This player has broken a promise that it counted on.
        IsBetrayed = "is-betrayed",
        /// A dump has taken several of its tokens to the Praw.
        IsDumped = "is-dumped",
        /// A dump has taken none of its tokens.
        EscapesADump = "escapes-a-dump",
        /// It has revealed a Nova.
        RevealsANova = "reveals-a-nova",
        /// This player has revealed a Nova.
        SeesANova = "sees-a-nova",
        /// It has come within one base of the win.
        HasMatchPoint = "has-match-point",
        /// This player has come within one base of the win.
        FacesMatchPoint = "faces-match-point",
    }
}

impl Occasion {
    /// How many lines each of the cast has for one occasion.
    pub const LINES: usize = 2;

    /// Whether its lines name another player.
    pub fn names_a_player(self) -> bool {
        use Occasion::*;
        matches!(
            self,
            AgreesToCome
                | RefusesToCome
                | ReturnsAFavour
                | KeepsItsWord
                | Punishes
                | StopsAWinner
                | ResentsALeader
                | WasSnubbed
                | ShutsOut
                | IsBetrayed
                | SeesANova
                | FacesMatchPoint
        )
    }
}
