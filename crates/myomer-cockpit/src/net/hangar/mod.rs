//! The hangar's route, and what the hangar needs of a server: a folder, threads and the lobby.

mod folder;
mod host;
mod threads;

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::post;
pub(crate) use host::HangarHost;
use myomer_hangar::Reason;

use super::Shared;

pub(super) fn routes() -> Router<Arc<Shared>> {
    Router::new().route("/hangar/{*route}", post(answer))
}

async fn answer(
    State(shared): State<Arc<Shared>>,
    Path(route): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> impl IntoResponse {
    let answer = async {
        let host =
            shared.hangar.as_ref().ok_or_else(|| Reason::Missing.because("this server has no hangar"))?;
        host.post(host::admit(&shared.door, &headers)?, route, body).await
    };
    let (status, text) = match answer.await {
        Ok(text) => (StatusCode::OK, text),
        Err(refusal) => (status(refusal.reason), serde_json::to_string(&refusal).expect("every key is text")),
    };
    (status, [(header::CONTENT_TYPE, "application/json")], text)
}

fn status(reason: Reason) -> StatusCode {
    match reason {
        Reason::Invalid | Reason::Misfit | Reason::Damaged => StatusCode::UNPROCESSABLE_ENTITY,
        Reason::Missing => StatusCode::NOT_FOUND,
        Reason::Forbidden => StatusCode::FORBIDDEN,
        Reason::Stale => StatusCode::CONFLICT,
        Reason::Limit => StatusCode::PAYLOAD_TOO_LARGE,
        Reason::Store => StatusCode::INTERNAL_SERVER_ERROR,
    }
}
