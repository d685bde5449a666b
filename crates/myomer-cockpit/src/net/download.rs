//! The last mission's recording, sent a piece at a time.

use std::io;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};

use super::Shared;
use crate::shell::Download;

const PIECE_BYTES: usize = 64 << 10;

/// A recording shows every mech, so there is none until its mission has ended.
pub(super) async fn recording(
    State(shared): State<Arc<Shared>>,
    Path(mission): Path<u64>,
    headers: HeaderMap,
) -> Response {
    let token =
        headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    if let Err(fault) = shared.door.admit(token, None) {
        return (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], fault.text)
            .into_response();
    }
    // The recorder may still be a few ticks behind a mission that has just ended.
    let mut last_recording = shared.hub.last_recording.subscribe();
    tokio::time::timeout(shared.patience / 2, last_recording.wait_for(|(last, _)| *last >= mission))
        .await
        .ok();
    let (last, download) = last_recording.borrow().clone();
    match download {
        Ok(download) if last == mission => {
            let name = format!("attachment; filename=\"mission-{mission}.recording\"");
            let head = [
                (header::CONTENT_DISPOSITION, name),
                (header::CONTENT_TYPE, "application/octet-stream".into()),
                (header::CONTENT_LENGTH, download.length.to_string()),
            ];
            (head, body(download)).into_response()
        }
        Err(why) if last == mission => {
            (StatusCode::NOT_FOUND, format!("There is no recording: {why}.")).into_response()
        }
        _ => (StatusCode::NOT_FOUND, "Only the last mission that has ended has its recording here.")
            .into_response(),
    }
}

fn body(download: Download) -> Body {
    Body::from_stream(stream::iter((0..download.length).step_by(PIECE_BYTES)).then(move |offset| {
        let download = download.clone();
        let piece = tokio::task::spawn_blocking(move || download.read(offset, PIECE_BYTES as u64));
        async { piece.await.map_err(io::Error::other)? }
    }))
}
