//! Serves the site to this machine alone.

use anyhow::{Result, anyhow};
use std::fs;
use std::net::Ipv4Addr;
use std::path::Path;
use tiny_http::{Header, Response, ResponseBox, Server};

const NOT_FOUND: u16 = 404;

pub fn forever(site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|cause| anyhow!("cannot serve on port {port}: {cause}. Choose another with --port"))?;
    println!("Serving http://{}/ until Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        let response = file(site, request.url())
            .unwrap_or_else(|| Response::from_string("Not found").with_status_code(NOT_FOUND).boxed());
        if let Err(cause) = request.respond(response) {
            eprintln!("warning: a response was cut short: {cause}");
        }
    }
    Ok(())
}

fn file(site: &Path, url: &str) -> Option<ResponseBox> {
    let (name, media_type) = route(url)?;
    let mut response = Response::from_data(fs::read(site.join(name)).ok()?);
    response.add_header(Header::from_bytes("Content-Type", format!("{media_type}; charset=utf-8")).ok()?);
    response.add_header(Header::from_bytes("Cache-Control", "no-cache").ok()?);
    Some(response.boxed())
}

/// The file and media type for a URL. The site is flat, so a name with any folder in it is refused.
fn route(url: &str) -> Option<(&str, &'static str)> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let name = if name.is_empty() { "index.html" } else { name };
    let (stem, extension) = name.split_once('.')?;
    let media_type = match extension {
        "html" => "text/html",
        "css" => "text/css",
        "js" => "text/javascript",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => return None,
    };
    stem.chars().all(char::is_alphanumeric).then_some((name, media_type))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_root_is_the_page_whatever_the_query() {
        assert_eq!(route("/?game=ash&seed=a.b/c"), Some(("index.html", "text/html")));
        assert_eq!(route("/stairwell.js"), Some(("stairwell.js", "text/javascript")));
    }

    #[test]
    fn nothing_outside_the_site_is_served() {
        for url in ["/../index.html", "//tmp/page.html", "/C:\\page.html", "/Cargo.toml", ""] {
            assert_eq!(route(url), None, "{url}");
        }
    }
}
