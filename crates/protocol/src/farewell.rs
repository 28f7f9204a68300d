//! Why a server closes a connection. It is the socket's closing code, so every version can read it.

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[repr(u16)]
pub enum Farewell {
    #[error("the server has another version of the game: reload the page, or update")]
    OtherVersion = 4001,
    #[error("the server has no table with that code")]
    NoSuchTable = 4002,
    #[error("a message was too long, or could not be read")]
    Unreadable = 4003,
    #[error("that set-up can't be played")]
    Unplayable = 4004,
    #[error("too many tables have been opened from this address: try again later")]
    TooManyTables = 4005,
    #[error("the server can't read that table")]
    Damaged = 4006,
    #[error("this seat is open on too many devices")]
    Replaced = 4007,
    #[error("too many people are watching that table")]
    TooManyWatchers = 4008,

    #[error("too much has been sent at once")]
    TooFast = 4101,
    #[error("too many devices are connected from this address")]
    TooManyConnections = 4102,
    #[error("the server is full")]
    ServerFull = 4103,
    #[error("the server is shutting down")]
    ShuttingDown = 4104,
    #[error("the connection was silent, or too slow")]
    TooSlow = 4105,
}

impl Farewell {
    const ALL: [Self; 13] = [
        Self::OtherVersion,
        Self::NoSuchTable,
        Self::Unreadable,
        Self::Unplayable,
        Self::TooManyTables,
        Self::Damaged,
        Self::Replaced,
        Self::TooManyWatchers,
        Self::TooFast,
        Self::TooManyConnections,
        Self::ServerFull,
        Self::ShuttingDown,
        Self::TooSlow,
    ];

    pub fn code(self) -> u16 {
        self as u16
    }

    pub fn with_code(code: u16) -> Option<Self> {
        Self::ALL.into_iter().find(|farewell| farewell.code() == code)
    }

    /// Whether a device does well to connect again by itself.
    pub fn is_passing(self) -> bool {
        self.code() >= Self::TooFast.code()
    }
}
