//! A static file server for `scripts/serve`.

use std::{
    error::Error,
    fs::File,
    net::{IpAddr, Ipv4Addr, UdpSocket},
    path::{Path, PathBuf},
};

use clap::Parser;
use tiny_http::{Header, Request, Response, Server};

/// Builds the game and serves it.
#[derive(Parser)]
#[command(name = "scripts/serve", bin_name = "scripts/serve")]
struct Arguments {
    /// Also serve other devices on this network, such as a tablet
    #[arg(long)]
    lan: bool,
    /// Saved games belong to an address, so keep to one port
    #[arg(long, env = "PORT", default_value_t = 8080)]
    port: u16,
    /// The folder to serve
    #[arg(long, default_value = "dist")]
    site: PathBuf,
}

fn main() -> std::process::ExitCode {
    serve(&Arguments::parse()).map_or_else(
        |error| {
            eprintln!("serve: {error}");
            std::process::ExitCode::FAILURE
        },
        |()| std::process::ExitCode::SUCCESS,
    )
}

fn serve(Arguments { lan, port, site }: &Arguments) -> Result<(), Box<dyn Error>> {
    let host = if *lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let server =
        Server::http((host, *port)).map_err(|error| format!("port {port}: {error}; choose another with --port"))?;
    let port = server.server_addr().to_ip().map_or(*port, |address| address.port());
    println!("Qwirkle Rummy is at http://localhost:{port}/");
    if *lan {
        let address = own_address().map_or("THIS-MACHINE".to_owned(), |address| address.to_string());
        println!("On a tablet in the same network: http://{address}:{port}/ (offline play needs HTTPS)");
    }
    for request in server.incoming_requests() {
        // A browser that hangs up is no reason to stop.
        let _ = answer(site, request);
    }
    Ok(())
}

/// The address on the default route. Connecting a UDP socket sends nothing.
fn own_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn answer(site: &Path, request: Request) -> std::io::Result<()> {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let name = if path.is_empty() { "index.html" } else { path };
    // The site is one flat folder, so a name with a separator is never in it.
    let is_plain =
        !name.starts_with('.') && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    let Some(file) = is_plain.then(|| File::open(site.join(name)).ok()).flatten() else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    let headers = [("Content-Type", kind), ("Cache-Control", "no-cache")];
    let headers = headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    request.respond(headers.fold(Response::from_file(file), Response::with_header))
}
