//! The address of a server, and the link to one of its tables.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::names::{Key, NotACode, NotAKey, TableCode};

/// The address of a server's page, up to its last slash.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Site {
    pub is_secure: bool,
    host_and_folder: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a server's address looks like http://localhost:8080/")]
pub struct NotASite;

impl FromStr for Site {
    type Err = NotASite;

    fn from_str(text: &str) -> Result<Self, NotASite> {
        let (scheme, rest) = text.trim().split_once("://").ok_or(NotASite)?;
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(NotASite),
        };
        let place = rest.split(['?', '#']).next().unwrap_or(rest);
        let place = place.trim_end_matches("index.html").trim_end_matches('/');
        let (host, folder) = place.split_at(place.find('/').unwrap_or(place.len()));
        let host_and_folder = format!("{}{folder}/", host.to_ascii_lowercase());
        let is_whole = !host.is_empty() && !place.contains(char::is_whitespace);
        is_whole.then_some(Self { is_secure, host_and_folder }).ok_or(NotASite)
    }
}

impl fmt::Display for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(formatter, "{scheme}://{}", self.host_and_folder)
    }
}

impl TryFrom<String> for Site {
    type Error = NotASite;

    fn try_from(text: String) -> Result<Self, NotASite> {
        text.parse()
    }
}

impl From<Site> for String {
    fn from(site: Site) -> Self {
        site.to_string()
    }
}

impl Site {
    /// The socket of a table, or without one the socket at which a table is opened.
    pub fn socket(&self, table: Option<TableCode>) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        let table = table.map_or(TableCode::NEW.into(), String::from);
        format!("{scheme}://{}tables/{table}", self.host_and_folder)
    }

    /// Whether the address means whichever machine it is used on, and so leads nobody else here.
    pub fn is_this_machine(&self) -> bool {
        let is_at = |host| {
            let rest = self.host_and_folder.strip_prefix(host);
            rest.is_some_and(|rest| rest.starts_with([':', '/']))
        };
        ["localhost", "127.0.0.1", "[::1]"].into_iter().any(is_at)
    }
}

/// Such as `https://a.example/?join=BCDF-GHJK`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    pub site: Site,
    pub code: TableCode,
    /// A seat's. It stands after the `#`, which a browser sends to no server.
    pub key: Option<Key>,
}

impl Link {
    /// The parameter that holds the code.
    pub const JOIN: &str = "join=";
    pub const KEY: &str = "#key=";
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}?{}{}", self.site, Self::JOIN, self.code)?;
        self.key.map_or(Ok(()), |key| write!(formatter, "{}{}", Self::KEY, String::from(key)))
    }
}

/// What a typed or pasted text leads to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Destination {
    Server(Site),
    Table(Link),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    #[error(transparent)]
    Code(#[from] NotACode),
    #[error(transparent)]
    Key(#[from] NotAKey),
    #[error("a link begins with http:// or https://, and then names its server")]
    Site,
    #[error("a code alone names no server, so the whole link is needed")]
    NoServer,
}

impl Destination {
    /// A link may stand in a sentence. A code alone is of a table at the `usual` site.
    pub fn read(text: &str, usual: Option<&Site>) -> Result<Self, BadLink> {
        if let Some(address) = address_in(text) {
            return Self::at(address);
        }
        let (code, key) = apart_from_its_key(text)?;
        let is_an_address = code.contains(['/', ':']);
        let code = code
            .parse()
            .map_err(|why| if is_an_address { BadLink::Site } else { BadLink::Code(why) })?;
        Ok(Self::Table(Link { site: usual.ok_or(BadLink::NoServer)?.clone(), code, key }))
    }

    fn at(address: &str) -> Result<Self, BadLink> {
        let site = address.parse().or(Err(BadLink::Site))?;
        let (address, key) = apart_from_its_key(address)?;
        let mut parameters = address.split(['?', '&', '#']).skip(1);
        Ok(match parameters.find_map(|parameter| parameter.strip_prefix(Link::JOIN)) {
            Some(code) => Self::Table(Link { site, code: code.parse()?, key }),
            None => Self::Server(site),
        })
    }
}

/// Without the stop, quote or bracket that its sentence leaves on it.
fn address_in(text: &str) -> Option<&str> {
    let word = text.split_whitespace().find(|word| word.contains("://"))?;
    let start = word.to_ascii_lowercase().find("http").unwrap_or(0);
    Some(word[start..].trim_end_matches(|sign: char| !sign.is_alphanumeric() && sign != '='))
}

fn apart_from_its_key(text: &str) -> Result<(&str, Option<Key>), NotAKey> {
    let Some((rest, key)) = text.split_once(Link::KEY) else { return Ok((text, None)) };
    Ok((rest, Some(key.trim().to_string().try_into()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "http://room.example:8080/game/?join=BCDF-GHJK";

    fn link(key: Option<Key>) -> Link {
        let site = "http://room.example:8080/game".parse().unwrap();
        Link { site, code: "BCDF-GHJK".parse().unwrap(), key }
    }

    #[test]
    fn a_socket_is_beside_its_page() {
        let code = "BCDF-GHJK".parse().ok();
        for (page, socket) in [
            ("http://localhost:8080", "ws://localhost:8080/tables/BCDF-GHJK"),
            ("HTTPS://A.example/B/index.html?seed=1#c", "wss://a.example/B/tables/BCDF-GHJK"),
        ] {
            assert_eq!(page.parse::<Site>().unwrap().socket(code), socket);
        }
        for wrong in ["localhost:8080", "ftp://a.example", "http://", "http:///a", "http://a b"] {
            assert_eq!(wrong.parse::<Site>(), Err(NotASite), "{wrong}");
        }
    }

    #[test]
    fn only_loopback_is_this_machine() {
        let is_here = |site: &str| site.parse::<Site>().unwrap().is_this_machine();
        assert!(
            ["http://localhost", "http://127.0.0.1:80/", "http://[::1]/"].map(is_here) == [true; 3]
        );
        assert!(["http://localhost.example", "http://127.0.0.10/"].map(is_here) == [false; 2]);
    }

    #[test]
    fn a_link_is_read_as_people_pass_it_on() {
        assert_eq!(link(None).to_string(), LINK);
        let site = link(None).site;
        for text in [
            LINK,
            &format!("Come and play: <{LINK}>. Now!\n"),
            &format!("\u{feff}“{LINK}”"),
            &format!("({LINK}&from=chat#top)"),
            "Http://Room.example:8080/game/index.html?from=chat&join=bcdfghjk",
            " bcdf ghjk. ",
        ] {
            assert_eq!(
                Destination::read(text, Some(&site)),
                Ok(Destination::Table(link(None))),
                "{text}"
            );
        }
        let seat = link(Some(Key::from_chance(7)));
        assert_eq!(Destination::read(&format!("{seat}."), None), Ok(Destination::Table(seat)));
        assert_eq!(Destination::read(&site.to_string(), None), Ok(Destination::Server(site)));
    }

    #[test]
    fn a_link_that_is_cut_or_mistyped_names_the_cause() {
        let seat = link(Some(Key::from_chance(7))).to_string();
        for (text, why) in [
            (&LINK[..LINK.len() - 1], BadLink::Code(NotACode)),
            ("http://room.example/?join=", BadLink::Code(NotACode)),
            (&seat[..seat.len() - 1], BadLink::Key(NotAKey)),
            (&LINK["http://".len()..], BadLink::Site),
            ("ftp://room.example/?join=BCDF-GHJK", BadLink::Site),
            ("BCDF-GHJK", BadLink::NoServer),
            ("hello", BadLink::Code(NotACode)),
        ] {
            assert_eq!(Destination::read(text, None), Err(why), "{text}");
        }
    }
}
