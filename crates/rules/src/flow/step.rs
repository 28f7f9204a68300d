//! The game's to-do list. It is data and not a call stack, so that a game can be saved in the
//! middle of a response.

use serde::{Deserialize, Serialize};

use crate::flow::{Freeing, Gain, Returning, Sending, TokensToLose, Window};
use crate::model::{Action, Cause, Moon, Pick, Seat, SeatSet, Side, Transfer, Use, Zone};
use crate::state::{ChallengeKind, Game};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Open,
    KeepAlien(Seat),
    KeepSecondAlien(Seat),
    ShowAliens,
    DealHands,
    /// Starts a position that was written down, in place of `Open`.
    OpenPosition,
    PlaceNova(Seat),
    Turn(Seat),
    Again,
    NeedCards(Seat),
    NewHand(Seat),
    DrawHand(Seat),
    Begin {
        offense: Seat,
        kind: ChallengeKind,
    },
    /// Runs the next phase of the challenge.
    Advance,
    Retrieve,
    RetrieveTo(Zone, Pick),
    Vote(Seat),
    CountVotes,
    NameWild,
    OwnColor,
    Aim,
    NameDefender,
    Invite(Side),
    Join(Seat),
    /// An ally that has sent no token yet sends some.
    Enter(Seat),
    CommitTokens(Seat),
    Recommit(Seat),
    Play(Side),
    Deal,
    /// The clause of a treaty for the party in this place.
    Clause(u8),
    /// The answer to it of the party so many places after its drafter.
    Ratify(u8),
    Gain(Gain),
    Window(Window),
    /// An Edict is to be played, in this window, that its player does not hold.
    Disguise(Window, Use),
    /// A use that waits for its responses.
    Resolve(Use),
    Resume(Use),
    /// Puts away the card of a use.
    PutAway(Use),
    Discard(Use),
    Send(Sending),
    Return(Returning),
    Free(Freeing),
    /// These seats' tokens climb from the Praw to the Warp.
    Rise(SeatSet, Cause),
    ChooseLosses(TokensToLose),
    /// Sends the doomed tokens down the loss pipeline.
    Lose,
    Spare(Seat),
    Arrive,
    ReadMoon(Seat, Moon),
    CheckWin,
    EndGame,
}

impl Game {
    /// A step that asks is run again with the answer.
    #[inline(never)]
    pub(crate) fn run_top(&mut self, answer: Option<Action>) {
        let Some(step) = self.stack.pop() else { return };
        match step {
            Step::Open => self.open(),
            Step::KeepAlien(seat) => self.keep_alien(seat, answer),
            Step::KeepSecondAlien(seat) => self.keep_second_alien(seat, answer),
            Step::ShowAliens => self.show_aliens(),
            Step::DealHands => self.deal_hands(),
            Step::OpenPosition => self.open_position(),
            Step::PlaceNova(seat) => self.place_nova(seat, answer),
            Step::Turn(seat) => self.start_turn(seat),
            Step::Again => self.again(answer),
            Step::NeedCards(seat) => self.need_cards(seat),
            Step::NewHand(seat) => self.new_hand(seat),
            Step::DrawHand(seat) => self.draw_hand(seat),
            Step::Begin { offense, kind } => self.begin(offense, kind),
            // `proceed` runs this one where it lies.
            Step::Advance => self.schedule([Step::Advance]),
            Step::Retrieve => self.retrieve(answer),
            Step::RetrieveTo(from, pick) => self.retrieve_to(from, pick, answer),
            Step::Vote(seat) => self.vote(seat, answer),
            Step::CountVotes => self.count_votes(),
            Step::NameWild => self.name_wild(answer),
            Step::OwnColor => self.own_color(answer),
            Step::Aim => self.aim(answer),
            Step::NameDefender => self.name_defender(answer),
            Step::Invite(side) => self.invite(side, answer),
            Step::Join(seat) => self.join(seat, answer),
            Step::Enter(seat) => self.enter(seat),
            Step::CommitTokens(seat) => self.commit_tokens(seat),
            Step::Recommit(seat) => self.commit_otherwise(seat, answer),
            Step::Play(side) => self.choose_card(side, answer),
            Step::Deal => self.bargain(answer),
            Step::Window(window) => self.window(window, answer),
            Step::Clause(place) => self.draft_clause(place, answer),
            Step::Ratify(distance) => self.ratify(distance, answer),
            Step::Gain(gain) => self.collect(gain, Transfer::Consolation),
            Step::Disguise(window, usage) => self.disguise(window, usage, answer),
            Step::Resolve(usage) => self.resolve(usage),
            Step::Resume(usage) => self.resume(usage, answer),
            Step::PutAway(usage) => self.put_away(usage),
            Step::Discard(usage) => self.discard_used(usage),
            Step::Send(sending) => self.send(sending, answer),
            Step::Return(returning) => self.return_tokens(returning, answer),
            Step::Free(freeing) => self.free(freeing, answer),
            Step::Rise(seats, cause) => self.rise(seats, cause),
            Step::ChooseLosses(to_lose) => self.choose_losses(to_lose, answer),
            Step::Lose => self.lose(),
            Step::Spare(seat) => self.spare_from_fan(seat, answer),
            Step::Arrive => self.arrive(),
            Step::ReadMoon(seat, moon) => self.read_moon(seat, moon),
            Step::CheckWin => self.check_win(),
            Step::EndGame => self.end_game(),
        }
    }
}
