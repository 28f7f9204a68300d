//! The program itself on loopback, and a device with a real socket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};
use warpfall_protocol::{
    Farewell, Hello, Key, Line, Mirror, Plan, Refusal, Reply, Request, Site, TableCode,
};

use crate::parlour::{NAMES, key};

/// Only so that a test which has failed does end.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Running {
    pub process: Child,
    pub port: u16,
}

impl Running {
    pub fn command(data: &Path) -> Command {
        // A file past its size limit then fails to grow as on a full disk, and kills nothing.
        let mut command = Command::new("sh");
        command.args([
            "-c",
            r#"trap '' XFSZ; exec "$0" "$@""#,
            env!("CARGO_BIN_EXE_warpfall-server"),
        ]);
        command.args(["--port", "0", "--data-dir"]).arg(data);
        command
    }

    pub fn on(data: &Path) -> Self {
        Self::start(&mut Self::command(data))
    }

    pub fn start(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = line.strip_prefix("listening: http://127.0.0.1:").unwrap().trim_end_matches('/');
        Self { process, port: port.parse().unwrap() }
    }

    /// Asks it to stop, and returns how it did, with all that it has logged.
    pub fn stop(mut self) -> (ExitStatus, String) {
        Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status().unwrap();
        let log = std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap();
        (self.process.wait().unwrap(), log)
    }

    /// The whole response, in lower case.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nhost: here\r\nconnection: close\r\n{headers}\r\n")
            .unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response.to_lowercase()
    }

    /// A game that has begun, with a device for each of its people.
    pub fn table_at_play(&self, plan: Plan, people: usize) -> (TableCode, Vec<Device>) {
        let mut devices = vec![Device::open_table(self.port, plan, &[]).unwrap()];
        let code = devices[0].code();
        devices
            .extend((1..people).map(|person| Device::join(self.port, code, key(person)).unwrap()));
        for (device, name) in devices.iter_mut().zip(NAMES) {
            device.ask(Request::Sit(name.into())).unwrap();
        }
        devices[0].ask(Request::Start).unwrap();
        devices.iter_mut().for_each(Device::catch_up);
        (code, devices)
    }
}

/// With SIGKILL.
impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// With the server's farewell, if there was one.
#[derive(Debug, PartialEq)]
pub struct Closed(pub Option<Farewell>);

pub type Headers<'a> = &'a [(&'static str, &'a str)];

pub fn socket(
    port: u16,
    table: Option<TableCode>,
    headers: Headers,
) -> Option<WebSocket<TcpStream>> {
    let site: Site = format!("http://127.0.0.1:{port}/").parse().unwrap();
    let mut request = site.socket(table).into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(("127.0.0.1", port)).ok()?;
    stream.set_read_timeout(Some(PATIENCE)).and(stream.set_nodelay(true)).ok()?;
    Some(tungstenite::client(request, stream).ok()?.0)
}

/// The next frame.
pub fn read(socket: &mut WebSocket<TcpStream>) -> Result<Vec<u8>, Closed> {
    loop {
        match socket.read().or(Err(Closed(None)))? {
            Message::Binary(frame) => return Ok(frame.into()),
            Message::Close(frame) => {
                return Err(Closed(frame.and_then(|frame| Farewell::with_code(frame.code.into()))));
            }
            _ => {}
        }
    }
}

pub struct Device {
    pub socket: WebSocket<TcpStream>,
    line: Line,
    pub mirror: Mirror,
    /// All that it has been sent.
    pub frames: Vec<Vec<u8>>,
}

impl Device {
    pub fn open_table(port: u16, plan: Plan, headers: Headers) -> Result<Self, Closed> {
        Self::connect(port, None, &Hello::new(key(0), Some(plan)), headers)
    }

    pub fn join(port: u16, code: TableCode, key: Option<Key>) -> Result<Self, Closed> {
        Self::connect(port, Some(code), &Hello::new(key, None), &[])
    }

    /// It has had its first frame.
    fn connect(
        port: u16,
        table: Option<TableCode>,
        hello: &Hello,
        headers: Headers,
    ) -> Result<Self, Closed> {
        let mut socket = socket(port, table, headers).ok_or(Closed(None))?;
        let (line, text) = Line::open(hello);
        socket.send(Message::text(text)).or(Err(Closed(None)))?;
        let mut device = Self { socket, line, mirror: Mirror::default(), frames: Vec::new() };
        device.hear().map(|_| device)
    }

    pub fn code(&self) -> TableCode {
        self.mirror.lobby.as_ref().unwrap().code
    }

    /// Returns the request's number.
    pub fn send(&mut self, request: Request) -> Result<u32, Closed> {
        let (number, text) = self.line.ask(request);
        self.socket.send(Message::text(text)).map(|()| number).or(Err(Closed(None)))
    }

    pub fn hear(&mut self) -> Result<Vec<Reply>, Closed> {
        let frame = read(&mut self.socket)?;
        let replies = self.line.hear(&frame).unwrap();
        self.frames.push(frame);
        replies.iter().for_each(|reply| self.mirror.take_in(reply.clone()));
        Ok(replies)
    }

    pub fn outcome_of(&mut self, number: u32) -> Result<Result<(), Refusal>, Closed> {
        loop {
            for reply in self.hear()? {
                match reply {
                    Reply::Done(done) if done == number => return Ok(Ok(())),
                    Reply::Refused(refused, why) if refused == number => return Ok(Err(why)),
                    _ => {}
                }
            }
        }
    }

    pub fn try_to_ask(&mut self, request: Request) -> Result<Result<(), Refusal>, Closed> {
        let number = self.send(request)?;
        self.outcome_of(number)
    }

    pub fn ask(&mut self, request: Request) -> Result<(), Refusal> {
        self.try_to_ask(request).unwrap()
    }

    pub fn catch_up(&mut self) {
        self.ask(Request::Ping).unwrap();
    }

    pub fn hear_until(&mut self, is_so: impl Fn(&Mirror) -> bool) {
        while !is_so(&self.mirror) {
            self.hear().unwrap();
        }
    }

    pub fn hear_to_the_end(&mut self) -> Closed {
        std::iter::repeat_with(|| self.hear()).find_map(Result::err).unwrap()
    }
}
