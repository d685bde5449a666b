//! The routes: pages, the socket, and the recording.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::{Shared, download, hangar, socket};
use crate::MAX_MESSAGE_BYTES;

/// Every screen is the same page, which reads its own address.
const SCREENS: [&str; 11] = [
    "",
    "view",
    "coolant",
    "power",
    "engineering",
    "radar",
    "armour",
    "warnings",
    "lobby",
    "debrief",
    "instructor",
];

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

#[derive(rust_embed::Embed)]
#[folder = "web/"]
struct Web;

pub(super) fn routes(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/socket", get(upgrade))
        .route("/recordings/{mission}", get(download::recording))
        .merge(hangar::routes())
        .fallback(get(file))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared)
}

async fn guard(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    let mut response = match shared.door.check_site(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => (StatusCode::FORBIDDEN, refusal).into_response(),
    };
    response.headers_mut().extend(
        [
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "same-origin"),
            (header::CACHE_CONTROL, "no-store"),
        ]
        .map(|(name, value)| (name, HeaderValue::from_static(value))),
    );
    response
}

async fn file(uri: Uri) -> Response {
    let path = uri.path().trim_matches('/');
    // The pages' addresses are relative, so `/coolant/` would look for its scripts in the wrong place.
    if uri.path().ends_with('/') && !path.is_empty() && path.chars().all(|letter| letter.is_ascii_lowercase())
    {
        return Redirect::temporary(&format!("/{path}")).into_response();
    }
    let path = match path.strip_suffix(".html").unwrap_or(path) {
        "hangar" => "hangar.html",
        "viewer" => "viewer.html",
        screen if SCREENS.contains(&screen) => "index.html",
        _ => path,
    };
    let Some(file) = Web::get(path) else {
        let screens = SCREENS.map(|screen| format!("/{screen}")).join(" ");
        return (
            StatusCode::NOT_FOUND,
            format!("There is no such page. The screens are: {screens} /hangar /viewer"),
        )
            .into_response();
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], file.data).into_response()
}

async fn upgrade(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    let Ok(place) = shared.sockets.clone().try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "The server has all the sockets that it can take.")
            .into_response();
    };
    let limited = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    limited.read_buffer_size(4096).on_upgrade(async move |stream| {
        socket::serve(stream, &shared).await;
        drop(place);
    })
}
