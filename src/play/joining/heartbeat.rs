//! A socket can die without a word, so a line that is silent for too long counts as lost.

use std::time::Duration;

use warpfall_protocol::Line;

/// For the answer to a request, once the line has been heard on.
const PATIENCE: Duration = Duration::from_secs(4);
/// A frame counts for no more than this. While the game stood still, it could hear nothing.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

pub enum Heartbeat {
    /// With the time until a ping is due.
    Quiet(Duration),
    /// With the time until the line is given up.
    Awaiting(Duration),
}

#[derive(Debug, PartialEq)]
pub enum Due {
    Ping,
    GiveUp,
}

impl Heartbeat {
    pub const OPENING: Self = Self::Awaiting(Line::DEAD);
    pub const JUST_HEARD: Self = Self::Quiet(Line::QUIET);

    pub fn await_an_answer(&mut self) {
        if let Self::Quiet(_) = self {
            *self = Self::Awaiting(PATIENCE);
        }
    }

    /// The device has slept or changed its network, so the line must soon prove to be alive.
    pub fn doubt(&mut self) {
        match self {
            Self::Quiet(left) => *left = Duration::ZERO,
            Self::Awaiting(left) => *left = PATIENCE.min(*left),
        }
    }

    pub fn let_time_pass(&mut self, frame: Duration) -> Option<Due> {
        let (left, due) = match self {
            Self::Quiet(left) => (left, Due::Ping),
            Self::Awaiting(left) => (left, Due::GiveUp),
        };
        *left = left.saturating_sub(frame.min(LONGEST_FRAME));
        left.is_zero().then_some(due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is due first, and after how many frames of this many seconds.
    fn first_due(heartbeat: &mut Heartbeat, seconds: u64) -> (usize, Due) {
        let frame = Duration::from_secs(seconds);
        (1..).find_map(|count| Some((count, heartbeat.let_time_pass(frame)?))).unwrap()
    }

    #[test]
    fn a_silent_line_is_pinged_and_then_given_up_however_often_it_is_asked() {
        let mut heartbeat = Heartbeat::JUST_HEARD;
        assert_eq!(first_due(&mut heartbeat, 1), (5, Due::Ping));
        heartbeat.await_an_answer();
        heartbeat.let_time_pass(Duration::from_secs(1));
        heartbeat.await_an_answer();
        assert_eq!(first_due(&mut heartbeat, 1), (3, Due::GiveUp));
    }

    #[test]
    fn one_long_frame_gives_no_line_up() {
        let mut heartbeat = Heartbeat::OPENING;
        assert_eq!(first_due(&mut heartbeat, 60), (15, Due::GiveUp));
    }

    #[test]
    fn after_a_sleep_the_line_is_tried_at_once() {
        let (mut open, mut opening) = (Heartbeat::JUST_HEARD, Heartbeat::OPENING);
        open.doubt();
        opening.doubt();
        assert_eq!(first_due(&mut open, 0), (1, Due::Ping));
        assert_eq!(first_due(&mut opening, 1), (4, Due::GiveUp));
    }
}
