//! `warpfall-server`: its flags, what it prints, and the signals that stop it.

use std::error::Error;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use warpfall_server::{Options, Server, limits, log};

#[derive(Parser)]
#[command(version, about = "Hosts games of Warpfall for friends on their own devices")]
struct Flags {
    /// 0 takes any that is free
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Let the other devices of this network in, and print the address for them
    #[arg(long)]
    lan: bool,
    /// Where tables are kept [default: "server" in the game's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The web build [default: "site" beside this program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

impl Flags {
    fn options(self) -> Result<Options, String> {
        let usual_data_dir = || {
            directories::ProjectDirs::from("", "", "warpfall")
                .map(|own| own.data_dir().join("server"))
        };
        let data_dir = self.data_dir.or_else(usual_data_dir);
        let has_page = |site: &PathBuf| site.join("index.html").is_file();
        if let Some(site) = self.site.as_ref().filter(|site| !has_page(site)) {
            return Err(format!("{} is no web build: it has no index.html", site.display()));
        }
        let usual_site = || Some(std::env::current_exe().ok()?.with_file_name("site"));
        let host = if self.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        Ok(Options {
            draw_seed: rand::random,
            address: SocketAddr::from((host, self.port)),
            data_dir: data_dir.ok_or("this system has no data folder: name one with --data-dir")?,
            site: self.site.or_else(usual_site).filter(has_page),
            room_host: self.lan.then(address_in_the_room).flatten(),
        })
    }
}

/// Home networks are mostly 192.168.x.x, and containers' bridges 172.x.x.x.
fn address_in_the_room() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces.iter().filter(|one| !one.is_loopback() && !one.is_link_local());
    let addresses = usable.filter(|one| one.is_oper_up()).filter_map(|one| match one.ip() {
        IpAddr::V4(address) => Some(address),
        IpAddr::V6(_) => None,
    });
    let rank = |address: &Ipv4Addr| {
        let first = address.octets()[0];
        (!address.is_private(), first != 192, first == 172)
    };
    addresses.min_by_key(rank).map(IpAddr::V4)
}

fn greeting(server: &Server) -> String {
    let mut lines = vec![format!("listening: {}", server.address())];
    if let Some(address) = server.room_address() {
        lines.push(format!("for the room: {address}"));
        // Most terminals are dark.
        let drawn = |code: QrCode| {
            code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
        };
        lines.extend(QrCode::new(address).map(drawn));
    }
    lines.join("\n")
}

/// Listens from the call on, not from the first poll.
#[cfg(unix)]
fn signal_to_stop() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut end) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn signal_to_stop() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

#[tokio::main]
async fn serve(flags: Flags) -> Result<(), Box<dyn Error>> {
    let is_for_the_room = flags.lan;
    let options = flags.options()?;
    if options.site.is_none() {
        log("there is no web build to serve: name one with --site");
    }
    if is_for_the_room && options.room_host.is_none() {
        log("this machine is on no network that others could reach it by");
    }
    let files = rlimit::increase_nofile_limit(limits::OPEN_FILES).unwrap_or(limits::OPEN_FILES);
    if files < limits::OPEN_FILES {
        log(format!("the system lets this program have only about {files} connections"));
    }
    let (server, stop) = (Server::start(options).await?, signal_to_stop()?);
    // Nobody may be reading.
    writeln!(std::io::stdout(), "{}", greeting(&server)).ok();
    server.run_until(stop).await;
    log("stopped");
    Ok(())
}

fn main() -> ExitCode {
    match serve(Flags::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log(format!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}
