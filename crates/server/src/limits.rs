//! Every limit of the server. `docs/hosting.md` states them.

use std::num::NonZeroU32;
use std::time::Duration;

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// So many at once, and then one more in each period.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: NonZeroU32,
    pub period: Duration,
}

const fn rate(burst: u32, period: Duration) -> Rate {
    Rate { burst: NonZeroU32::MIN.saturating_add(burst - 1), period }
}

// One connection.
pub const MESSAGE_BYTES: usize = 16 * 1024;
pub const MESSAGES: Rate = rate(100, Duration::from_millis(25));
/// For the head of a request, and then for a socket's first message.
pub const TIME_TO_GREET: Duration = Duration::from_secs(10);
pub const BETWEEN_PINGS: Duration = Duration::from_secs(10);
pub const SILENCE: Duration = Duration::from_secs(30);
/// A device that is further behind must connect anew.
pub const FRAMES_BEHIND: usize = 64;

// One address.
pub const CONNECTIONS_OF_AN_ADDRESS: usize = 100;
/// This also keeps anyone from guessing a table's code.
pub const NEW_CONNECTIONS: Rate = rate(200, Duration::from_millis(200));
pub const NEW_TABLES: Rate = rate(20, Duration::from_secs(3 * 60));

// One table.
pub const DEVICES_OF_A_KEY: usize = 3;
pub const WATCHERS: usize = 30;
pub const CHAT_LINES_KEPT: usize = 30;
/// Once nobody is connected.
pub const TIME_IN_MEMORY: Duration = MINUTE;
/// Since the last change.
pub const TIME_ON_DISK: Duration = DAY.saturating_mul(30);
pub const TIME_ON_DISK_WITHOUT_A_GAME: Duration = DAY;
pub const BETWEEN_SWEEPS: Duration = HOUR;

// The server.
pub const CONNECTIONS: usize = 5000;
pub const TABLES_IN_MEMORY: usize = 1000;
/// Half of the cores think, and each for so many tables with a `hard` seat or an open hint.
pub const THINKING_TABLES_FOR_A_CORE: usize = 100;
/// Sockets, and downloads with their files.
pub const OPEN_FILES: u64 = 3 * CONNECTIONS as u64 + 100;
