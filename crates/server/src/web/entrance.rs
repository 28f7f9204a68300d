//! Who is let in: the limits for one address, and for all together.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::watch;
use warpfall_protocol::Farewell;

use crate::limits::{CONNECTIONS, CONNECTIONS_OF_AN_ADDRESS, NEW_CONNECTIONS, NEW_TABLES, Rate};
use crate::table::Visitor;
use crate::tables::Tables;

/// After so many sockets, the addresses that have been quiet are forgotten.
const SOCKETS_BETWEEN_SWEEPS: u64 = 1000;
const TIME_FOR_FAREWELLS: Duration = Duration::from_secs(2);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Caller {
    /// It has no limits of its own: it is whoever runs the server.
    ThisMachine,
    At(IpAddr),
}

impl Caller {
    /// A proxy on this machine is believed about whom it forwards, and nobody else is.
    pub fn at(peer: IpAddr, forwarded_for: Option<&str>) -> Self {
        let address = match (peer.to_canonical().is_loopback(), forwarded_for) {
            (true, None) => return Self::ThisMachine,
            // The proxy adds the last entry. Those before it are the caller's own words.
            (true, Some(list)) => list.rsplit(',').next().and_then(|last| last.trim().parse().ok()),
            (false, _) => None,
        };
        Self::At(match address.unwrap_or(peer).to_canonical() {
            // One household has a whole network of these.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

impl Rate {
    pub(super) fn quota(self) -> Quota {
        Quota::with_period(self.period)
            .unwrap_or(Quota::per_second(self.burst))
            .allow_burst(self.burst)
    }
}

/// The connections of one kind that are open.
#[derive(Default)]
struct Headcount {
    all: usize,
    by_caller: HashMap<Caller, usize>,
}

/// A connection counts until this is dropped.
pub struct Pass(watch::Sender<Headcount>, Caller);

impl Pass {
    fn take(headcount: &watch::Sender<Headcount>, caller: Caller) -> Result<Self, Farewell> {
        let (mut all, mut own) = (0, 0);
        headcount.send_modify(|count| {
            count.all += 1;
            let of_caller = count.by_caller.entry(caller).or_default();
            *of_caller += 1;
            (all, own) = (count.all, *of_caller);
        });
        let pass = Self(headcount.clone(), caller);
        if own > CONNECTIONS_OF_AN_ADDRESS && caller != Caller::ThisMachine {
            return Err(Farewell::TooManyConnections);
        }
        (all <= CONNECTIONS).then_some(pass).ok_or(Farewell::ServerFull)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.0.send_modify(|count| {
            count.all -= 1;
            if let Some(own @ 2..) = count.by_caller.remove(&self.1) {
                count.by_caller.insert(self.1, own - 1);
            }
        });
    }
}

pub struct Entrance {
    pub tables: Arc<Tables>,
    requests: watch::Sender<Headcount>,
    sockets: watch::Sender<Headcount>,
    sockets_so_far: AtomicU64,
    new_sockets: DefaultKeyedRateLimiter<Caller>,
    new_tables: DefaultKeyedRateLimiter<Caller>,
}

impl Entrance {
    pub fn new(tables: Arc<Tables>) -> Self {
        Self {
            tables,
            requests: watch::Sender::default(),
            sockets: watch::Sender::default(),
            sockets_so_far: AtomicU64::new(0),
            new_sockets: RateLimiter::keyed(NEW_CONNECTIONS.quota()),
            new_tables: RateLimiter::keyed(NEW_TABLES.quota()),
        }
    }

    pub fn sockets(&self) -> usize {
        self.sockets.borrow().all
    }

    pub fn admit_request(&self, caller: Caller) -> Result<Pass, Farewell> {
        Pass::take(&self.requests, caller)
    }

    pub fn admit_socket(&self, caller: Caller) -> Result<(Visitor, Pass), Farewell> {
        let number = self.sockets_so_far.fetch_add(1, Ordering::Relaxed);
        if number.is_multiple_of(SOCKETS_BETWEEN_SWEEPS) {
            self.new_sockets.retain_recent();
            self.new_tables.retain_recent();
        }
        is_within(&self.new_sockets, caller).then_some(()).ok_or(Farewell::TooFast)?;
        Ok((Visitor(number), Pass::take(&self.sockets, caller)?))
    }

    pub fn admit_table(&self, caller: Caller) -> Result<(), Farewell> {
        is_within(&self.new_tables, caller).then_some(()).ok_or(Farewell::TooManyTables)
    }

    /// Waits a little for the last sockets to be closed.
    pub async fn empties(&self) {
        let mut sockets = self.sockets.subscribe();
        tokio::time::timeout(TIME_FOR_FAREWELLS, sockets.wait_for(|count| count.all == 0))
            .await
            .ok();
    }
}

fn is_within(limiter: &DefaultKeyedRateLimiter<Caller>, caller: Caller) -> bool {
    caller == Caller::ThisMachine || limiter.check_key(&caller).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_on_this_machine_is_believed_and_only_about_its_own_peer() {
        let at = |address: &str| Caller::At(address.parse().unwrap());
        for (peer, forwarded_for, caller) in [
            ("127.0.0.1", None, Caller::ThisMachine),
            ("127.0.0.1", Some("192.0.2.1, 192.0.2.2"), at("192.0.2.2")),
            ("127.0.0.1", Some("127.0.0.1"), at("127.0.0.1")),
            ("127.0.0.1", Some("unknown"), at("127.0.0.1")),
            ("192.0.2.3", Some("192.0.2.2"), at("192.0.2.3")),
            ("::1", Some("2001:db8:0:1:2:3:4:5"), at("2001:db8:0:1::")),
            ("::ffff:192.0.2.3", None, at("192.0.2.3")),
        ] {
            assert_eq!(Caller::at(peer.parse().unwrap(), forwarded_for), caller, "{peer}");
        }
    }
}
