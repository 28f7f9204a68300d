//! Keeps a line to the table open, and opens another when it is lost.

use std::time::Duration;

use bevy::prelude::*;
use warpfall_protocol::{BrokenLine, Farewell, Line, Reply, Request, RequestNumber};

use super::heartbeat::{Due, Heartbeat};
use super::visit::{Reach, Visit};
use crate::base::socket::{Socket, SocketEvent, Waker};

#[derive(Resource)]
pub struct Connection {
    state: LineState,
    /// In a row.
    failures: u32,
    waker: Waker,
}

enum LineState {
    /// With the time until the next try.
    Waiting(Duration),
    Open(Box<Call>),
    /// It is of no use to try again.
    TurnedAway,
}

/// One socket, for as long as it lasts.
struct Call {
    socket: Socket,
    line: Line,
    heartbeat: Heartbeat,
    has_been_heard: bool,
    /// The latest request, until it has had its outcome.
    unanswered: Option<RequestNumber>,
}

pub enum News {
    /// The first frame of a line tells the table anew.
    Frame {
        replies: Vec<Reply>,
        is_first: bool,
    },
    Lost(Reach),
}

impl Call {
    fn to(visit: &Visit, waker: Waker) -> Self {
        let (line, hello) = Line::open(&visit.hello());
        let socket = Socket::open(&visit.socket_address(), waker);
        socket.send(hello);
        Self {
            socket,
            line,
            heartbeat: Heartbeat::OPENING,
            has_been_heard: false,
            unanswered: None,
        }
    }

    fn ask(&mut self, request: Request) {
        let (number, text) = self.line.ask(request);
        self.socket.send(text);
        self.unanswered = Some(number);
        self.heartbeat.await_an_answer();
    }

    fn next_news(&mut self) -> Option<News> {
        Some(match self.socket.next_event()? {
            SocketEvent::Frame(frame) => match self.line.hear(&frame) {
                Ok(replies) => self.hear(replies),
                Err(BrokenLine::Foreign) => News::Lost(Reach::TurnedAway(Farewell::OtherVersion)),
                Err(broken) => News::Lost(Reach::Lost(Some(broken.to_string()))),
            },
            SocketEvent::Closed(code) => News::Lost(match code.and_then(Farewell::with_code) {
                Some(farewell) if !farewell.is_passing() => Reach::TurnedAway(farewell),
                farewell => Reach::Lost(farewell.map(|farewell| farewell.to_string())),
            }),
            SocketEvent::Failed(cause) => News::Lost(Reach::Lost(Some(cause))),
        })
    }

    fn hear(&mut self, replies: Vec<Reply>) -> News {
        for reply in &replies {
            if let Reply::Done(number) | Reply::Refused(number, _) = reply {
                self.unanswered.take_if(|latest| latest == number);
            }
        }
        self.heartbeat = Heartbeat::JUST_HEARD;
        News::Frame { replies, is_first: !std::mem::replace(&mut self.has_been_heard, true) }
    }
}

impl Connection {
    pub fn new(waker: Waker) -> Self {
        Self { state: LineState::Waiting(Duration::ZERO), failures: 0, waker }
    }

    /// Without a line it is dropped: by the time that there is one, the table may have moved on.
    pub fn ask(&mut self, request: Request) {
        if let LineState::Open(call) = &mut self.state
            && call.has_been_heard
        {
            call.ask(request);
        }
    }

    /// All that has come since the last frame, which took this long.
    pub fn news(&mut self, visit: &Visit, frame: Duration) -> Vec<News> {
        let mut news = Vec::new();
        while let LineState::Open(call) = &mut self.state
            && let Some(latest) = call.next_news()
        {
            news.push(self.follow(latest));
        }
        if news.is_empty() {
            news.extend(self.let_time_pass(visit, frame).map(|loss| self.follow(loss)));
        }
        news
    }

    /// The device has slept, or has changed its network.
    pub fn doubt(&mut self) {
        self.failures = 0;
        match &mut self.state {
            LineState::Waiting(left) => *left = Duration::ZERO,
            LineState::Open(call) => call.heartbeat.doubt(),
            LineState::TurnedAway => {}
        }
    }

    fn let_time_pass(&mut self, visit: &Visit, frame: Duration) -> Option<News> {
        match &mut self.state {
            LineState::Waiting(left) if *left > frame => *left -= frame,
            LineState::Waiting(_) => {
                self.state = LineState::Open(Box::new(Call::to(visit, self.waker.clone())));
            }
            LineState::Open(call) => match call.heartbeat.let_time_pass(frame)? {
                Due::Ping => call.ask(Request::Ping),
                Due::GiveUp => return Some(News::Lost(Reach::Lost(None))),
            },
            LineState::TurnedAway => {}
        }
        None
    }

    fn follow(&mut self, news: News) -> News {
        match news {
            News::Frame { .. } => self.failures = 0,
            News::Lost(Reach::TurnedAway(_)) => self.state = LineState::TurnedAway,
            News::Lost(_) => {
                self.state = LineState::Waiting(Line::wait_after(self.failures));
                self.failures += 1;
            }
        }
        news
    }
}

/// For the tests, whose frames take no real time: whether the server owes an answer.
pub fn awaits_server(app: &App) -> bool {
    match app.world().get_resource().map(|connection: &Connection| &connection.state) {
        Some(LineState::Open(call)) => !call.has_been_heard || call.unanswered.is_some(),
        _ => false,
    }
}
