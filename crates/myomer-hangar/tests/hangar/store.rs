use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use myomer_hangar::{MemoryStorage, Reason, Storage};
use serde_json::{Value, json};

use crate::rig::{HAND_WRITTEN, LAMPLIGHTER, ONE, Rig, frozen, part, valve};

const HISTORY: &str = "seat-1/drafts/1/history.json";

/// A draft whose steps have the valve at 1, 5, 50 and 0.
fn four_steps() -> (Rig, Value) {
    let rig = Rig::new();
    let draft = [5, 50, 0]
        .into_iter()
        .fold(rig.bring("mine.toml", HAND_WRITTEN), |view, to| rig.edit(&view, valve(to)));
    (rig, draft)
}

fn valves(rig: &Rig, id: &Value) -> Vec<f64> {
    let mut view = rig.travel(&rig.open(id), -999);
    let read = |_| {
        let valve = part(&view, "GunLoop")["valve"].as_f64().unwrap();
        view = rig.travel(&view, 1);
        valve
    };
    (0..rig.open(id)["steps"].as_array().unwrap().len()).map(read).collect()
}

fn only_bad_file(rig: &Rig) -> Value {
    let found = rig.search(json!({}));
    assert_eq!(found["bad_count"], 1, "{}", found["bad_files"]);
    found["bad_files"][0].clone()
}

#[test]
fn files_drafts_and_what_was_undone_survive_a_restart_from_the_changes_alone() {
    let storage = Arc::new(MemoryStorage::default());
    let rig = Rig::over(storage.clone(), &[]);
    let file = rig.bring("some/folder/l.mtf", LAMPLIGHTER);
    let last = rig.edit(&rig.edit(&rig.bring("mine.toml", HAND_WRITTEN), valve(5)), valve(50));
    rig.discard(&rig.edit(&file, json!({"set": "name", "to": "Gone"})));
    let (undone, list) = (rig.travel(&last, -1), rig.search(json!({})));

    let kept = storage.take_changes().into_iter().filter_map(|(path, content)| Some((path, content?)));
    let rig = Rig::over(Arc::new(MemoryStorage::new(kept)), &[]);
    assert_eq!(rig.open(&file["id"]), file);
    assert_eq!(rig.search(json!({})), list);
    assert_eq!(rig.open(&last["id"]), undone);
    assert_eq!(rig.travel(&undone, 1), last);
}

#[test]
fn the_first_formats_folder_opens_whole() {
    let rig = frozen("v1");
    assert_eq!(rig.names(json!({"mine": true})), ["Lamplighter LMP-2R", "My Mech", "My Mech"]);
    let draft = rig.open(&json!("seat-1.1"));
    assert_eq!(part(&draft, "GunLoop")["valve"], 5.0);
    assert_eq!(valves(&rig, &draft["id"]), [1.0, 5.0, 50.0]);
    assert!(rig.download(&draft).starts_with("# A small mech"));
}

#[test]
fn a_draft_outlives_the_servers_file() {
    let rig = Rig::over(Arc::new(MemoryStorage::default()), &[("mine.toml".into(), HAND_WRITTEN.into())]);
    let draft = rig.edit(&rig.open(&rig.search(json!({"text": "my mech"}))["rows"][0]["id"]), valve(5));
    assert_eq!(rig.reopen().open(&draft["id"]), draft);
}

#[test]
fn the_id_of_a_discarded_draft_is_never_given_again() {
    let mut rig = Rig::new();
    let file = rig.bring("mine.toml", HAND_WRITTEN);
    let mut ids = Vec::new();
    for order in [[0, 1], [1, 0], [0, 1]] {
        let drafts = [5, 50].map(|to| rig.edit(&file, valve(to)));
        order.iter().for_each(|at| rig.discard(&drafts[*at]));
        assert_eq!(rig.try_edit(&drafts[1], valve(0)).unwrap_err().reason, Reason::Missing);
        ids.extend(drafts.map(|draft| draft["id"].clone()));
        rig = rig.reopen();
    }
    assert_eq!(ids, (1..=6).map(|number| format!("seat-1.{number}")).collect::<Vec<_>>());
}

#[test]
fn a_damaged_or_missing_step_is_named_and_left_alone_and_the_other_steps_open() {
    for (step, content) in (0..4).flat_map(|step| [(step, Some("name = ")), (step, None)]) {
        let (rig, draft) = four_steps();
        let file = format!("seat-1/drafts/1/{step}.toml");
        content
            .map_or_else(|| rig.storage.remove(&file), |it| rig.storage.write(&file, it.as_bytes()))
            .unwrap();

        let rig = rig.reopen();
        assert!(only_bad_file(&rig)["text"].as_str().unwrap().contains(&file));
        let opened = rig.open(&draft["id"]);
        assert!(opened["notes"][0].as_str().unwrap().contains(&file));
        assert_eq!(part(&opened, "GunLoop")["valve"], if step == 3 { 50.0 } else { 0.0 });
        rig.edit(&opened, valve(1));
        let mut whole = vec![1.0, 5.0, 50.0, 0.0, 1.0];
        whole.remove(step);
        assert_eq!(valves(&rig, &draft["id"]), whole);
        assert!(content.is_none_or(|it| rig.storage.read(&file).unwrap() == it.as_bytes()));
    }
}

#[test]
fn a_draft_whose_history_is_missing_or_damaged_opens_with_every_step() {
    let no_present = r#"{"format": 1, "origin": "", "at": 0, "steps": []}"#;
    for content in [None, Some(""), Some(r#"{"format": 1, "at"#), Some(no_present)] {
        let (rig, draft) = four_steps();
        content
            .map_or_else(|| rig.storage.remove(HISTORY), |it| rig.storage.write(HISTORY, it.as_bytes()))
            .unwrap();
        let rig = rig.reopen();
        assert!(only_bad_file(&rig)["text"].as_str().unwrap().contains(HISTORY));
        assert_eq!(rig.search(json!({"mine": true}))["matches"], 2);
        assert_eq!(rig.open(&draft["id"])["stamp"], draft["stamp"]);
        assert_eq!(valves(&rig, &draft["id"]), [1.0, 5.0, 50.0, 0.0]);
    }
}

#[test]
fn what_cannot_be_opened_is_listed_and_left_alone_until_it_is_discarded() {
    let (rig, draft) = four_steps();
    let upload = format!("seat-1/files/{}", rig.storage.list("seat-1/files").unwrap()[0]);
    let discard_bad = |cause: &str| {
        let rig = rig.reopen();
        let bad = only_bad_file(&rig);
        assert!(bad["text"].as_str().unwrap().contains(cause), "{bad}");
        rig.ask(json!({"ask": "discard", "design": bad["id"], "step": ""}));
        assert_eq!(rig.search(json!({}))["bad_count"], 0);
    };
    rig.storage.write(HISTORY, br#"{"format": 2}"#).unwrap();
    assert_eq!(rig.try_edit(&draft, valve(5)).unwrap_err().reason, Reason::Store);
    assert_eq!(rig.storage.read(HISTORY).unwrap(), br#"{"format": 2}"#);
    discard_bad("upgrade Myomer");

    let about = rig.storage.read(&format!("{upload}/about.json")).unwrap();
    rig.storage.remove(&format!("{upload}/about.json")).unwrap();
    assert_eq!(rig.reopen().names(json!({"mine": true})), ["My Mech"]);
    rig.storage.write(&format!("{upload}/about.json"), &about).unwrap();
    rig.storage.remove(&format!("{upload}/content")).unwrap();
    discard_bad("content` is missing");
}

#[test]
fn two_hangars_on_one_storage_agree_on_new_changed_and_discarded_work() {
    let (rig, draft) = four_steps();
    let other = rig.reopen();
    let agree = || assert_eq!(other.search(json!({})), rig.search(json!({})));
    agree();
    let file = rig.bring("l.mtf", LAMPLIGHTER);
    let renamed = rig.edit(&draft, json!({"set": "name", "to": "Renamed"}));
    agree();
    other.discard(&renamed);
    other.discard(&file);
    assert_eq!(
        rig.ask_as(ONE, json!({"ask": "open", "design": file["id"]})).unwrap_err().reason,
        Reason::Missing
    );
    assert_eq!(rig.names(json!({"mine": true})), ["My Mech"]);
    agree();
}

#[test]
fn a_long_history_keeps_its_original() {
    let rig = Rig::new();
    let file = rig.bring("mine.toml", HAND_WRITTEN);
    let last =
        [0, 50].into_iter().cycle().take(103).fold(file.clone(), |view, to| rig.edit(&view, valve(to)));
    let oldest = rig.travel(&last, -999);
    assert_eq!((&oldest["stamp"], oldest["steps"].as_array().unwrap().len()), (&file["stamp"], 100));
    assert_eq!(rig.storage.list("seat-1/drafts/1").unwrap().len(), 101);
}

/// A storage that is full after so many more writes.
struct Filling(MemoryStorage, AtomicIsize);

impl Storage for Filling {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.0.read(path)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        if self.1.fetch_sub(1, Relaxed) > 0 {
            self.0.write(path, bytes)
        } else {
            Err(io::ErrorKind::StorageFull.into())
        }
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.0.remove(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }

    fn lock(&self, folder: &str, work: &mut dyn FnMut()) -> io::Result<()> {
        self.0.lock(folder, work)
    }
}

#[test]
fn a_first_write_that_fails_at_any_point_leaves_nothing_behind() {
    let storage = Arc::new(Filling(MemoryStorage::default(), 2.into()));
    let rig = Rig::over(storage.clone(), &[]);
    let file = rig.bring("mine.toml", HAND_WRITTEN);
    let before = storage.0.files();
    for writes in 0..3 {
        storage.1.store(writes, Relaxed);
        assert_eq!(rig.try_edit(&file, valve(5)).unwrap_err().reason, Reason::Store);
        storage.1.store(writes.min(1), Relaxed);
        assert_eq!(rig.post(ONE, "files/l.mtf", LAMPLIGHTER).unwrap_err().reason, Reason::Store);
        assert!(storage.0.files() == before, "after {writes} writes");
    }
}
