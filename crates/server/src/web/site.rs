//! The files of the web build, as they were compressed ahead of time.

use std::path::PathBuf;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use tower_http::services::ServeDir;

/// `scripts/assemble-site` names this folder after its contents.
const BUILD_FOLDER: &str = "/game-";

pub fn router(site: Option<PathBuf>) -> Router {
    let Some(site) = site else {
        let why = "This Warpfall server was started without the game's page: see its --site.\n";
        return Router::new().fallback((StatusCode::NOT_FOUND, why));
    };
    let files = ServeDir::new(site).precompressed_br().precompressed_gzip();
    Router::new().fallback_service(files).layer(middleware::from_fn(add_headers))
}

async fn add_headers(request: Request, next: Next) -> Response {
    let is_named_by_contents = request.uri().path().starts_with(BUILD_FOLDER);
    let mut response = next.run(request).await;
    let is_there = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_named_by_contents && is_there {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    for (name, value) in [
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page's address can hold a table's code.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
