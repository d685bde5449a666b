//! Admits a request to the hangar, bounds what it may send, and makes each owner's requests take turns.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::{Body, HttpBody, to_bytes};
use axum::http::HeaderMap;
use myomer_hangar::{Hangar, Owner, Reason, Refusal, Setup, check_length, most_bytes};
use myomer_room::protocol::Role;
use tokio::sync::{Semaphore, oneshot};

use super::folder::{Folder, library_folder};
use super::threads::{Running, in_background};
use crate::net::door::Door;
use crate::shell::Hub;
use crate::{Error, Options};

/// How many of one owner's requests are worked on at once. Only one of them is an upload.
const TURNS: usize = 3;

pub(crate) struct HangarHost {
    running: Arc<Running>,
    queues: BTreeMap<Owner, Queue>,
}

struct Queue {
    turns: Arc<Semaphore>,
    upload: Semaphore,
}

impl HangarHost {
    pub(crate) fn open(options: &Options, seats: usize, hub: Hub) -> Result<Option<Self>, Error> {
        let Some(folder) = &options.hangar else { return Ok(None) };
        let library = options.library.iter().map(|path| library_folder(path, folder));
        let hangar = Hangar::open(Setup {
            storage: Arc::new(Folder(folder.clone())),
            library: library.collect::<Result<_, _>>().map_err(Error)?,
            designs: options.designs.clone(),
            can_fly: options.scenario.is_none(),
        });
        let queue =
            |owner| (owner, Queue { turns: Arc::new(Semaphore::new(TURNS)), upload: Semaphore::new(1) });
        let queues = (1..=seats).map(Owner::Seat).chain([Owner::Instructor]).map(queue).collect();
        Ok(Some(Self { running: Running::start(hangar, hub), queues }))
    }

    pub(super) async fn post(&self, owner: Owner, route: String, body: Body) -> Result<String, Refusal> {
        let queue = &self.queues[&owner];
        check_length(&route, body.size_hint().lower().try_into().unwrap_or(usize::MAX))?;
        let _one_upload = if route == "ask" { None } else { Some(queue.upload.acquire().await) };
        let cut_off = |_| Reason::Limit.because("it was cut off, or is larger than the limit");
        let bytes = to_bytes(body, most_bytes(&route)).await.map_err(cut_off)?;
        // The thread holds the turn, since it works on if the page goes away.
        let turn = queue.turns.clone().acquire_owned().await;
        let (running, (answer, answered)) = (self.running.clone(), oneshot::channel());
        in_background(move || {
            let result = running.hangar.post(owner, &route, &bytes);
            running.follow_up();
            answer.send(result).ok();
            drop(turn);
        });
        answered.await.unwrap_or_else(|_| Err(Reason::Store.because("the hangar failed at this request")))
    }
}

pub(super) fn admit(door: &Door, headers: &HeaderMap) -> Result<Owner, Refusal> {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let token = text("authorization").and_then(|value| value.strip_prefix("Bearer "));
    let seat = text("myomer-seat").map(|number| number.parse().unwrap_or(0));
    Ok(match door.admit(token, seat).map_err(|fault| Reason::Forbidden.because(fault.text))? {
        Role::Seat(seat) => Owner::Seat(seat + 1),
        Role::Instructor => Owner::Instructor,
    })
}
