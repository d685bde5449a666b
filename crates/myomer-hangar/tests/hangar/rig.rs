//! A hangar in memory, with a host that has one thread.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use myomer::Design;
use myomer_hangar::{Hangar, LibraryFolder, MemoryStorage, Owner, Refusal, Setup, Storage};
use myomer_lab::Job;
use serde_json::{Value, json};

pub(crate) const LAMPLIGHTER: &str = include_str!("../../../../examples/import/lamplighter.mtf");
pub(crate) const HERON: &str = include_str!("../../../../examples/import/marsh-heron.ssw");
pub(crate) const HAND_WRITTEN: &str = include_str!("../../../myomer-cli/templates/design.toml");
pub(crate) const ONE: Owner = Owner::Seat(1);
pub(crate) const TWO: Owner = Owner::Seat(2);

pub(crate) struct Rig {
    pub(crate) hangar: Hangar,
    pub(crate) storage: Arc<dyn Storage>,
}

impl Rig {
    pub(crate) fn new() -> Self {
        Self::over(Arc::new(MemoryStorage::default()), &[])
    }

    /// The library is of files' names and contents.
    pub(crate) fn over(storage: Arc<dyn Storage>, library: &[(String, String)]) -> Self {
        let listed = |(name, text): &(String, String)| {
            myomer_formats::list_bytes(text.clone().into_bytes(), &format!("/srv/meks/{name}"))
                .unwrap()
                .entries
        };
        let library = vec![LibraryFolder {
            path: "/srv/meks".into(),
            entries: library.iter().flat_map(listed).collect(),
        }];
        Self { hangar: Hangar::open(Setup { library, ..Setup::new(storage.clone()) }), storage }
    }

    /// Another hangar on the same storage, as after a restart.
    pub(crate) fn reopen(&self) -> Self {
        Self::over(self.storage.clone(), &[])
    }

    pub(crate) fn post(&self, owner: Owner, route: &str, body: impl AsRef<[u8]>) -> Result<Value, Refusal> {
        Ok(serde_json::from_str(&self.hangar.post(owner, route, body.as_ref())?).unwrap())
    }

    pub(crate) fn ask_as(&self, owner: Owner, request: Value) -> Result<Value, Refusal> {
        self.post(owner, "ask", request.to_string())
    }

    #[track_caller]
    pub(crate) fn ask(&self, request: Value) -> Value {
        self.ask_as(ONE, request).unwrap()
    }

    /// Runs the trials that wait, by way of JSON as the site does, and gives the report.
    pub(crate) fn run_trials(&self) -> Value {
        for trial in self.hangar.take_trials() {
            let number = trial.number;
            let trial: myomer_hangar::Trial = serde_json::from_value(json!(trial)).unwrap();
            let job = Job::new().threads(1).watch(|it| self.hangar.note_progress(number, it.done, it.total));
            self.hangar.finish_trial(number, serde_json::from_value(json!(trial.run(job))).unwrap());
        }
        self.ask(json!({"ask": "report"}))
    }

    /// A search, once every file has been read and rated.
    pub(crate) fn search(&self, query: Value) -> Value {
        let search = json!({"ask": "search", "query": query});
        self.ask(search.clone());
        while self.hangar.work() {}
        self.ask(search)
    }

    pub(crate) fn names(&self, query: Value) -> Vec<String> {
        let found = self.search(query);
        found["rows"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap().to_owned()).collect()
    }

    /// The view of the file's first design.
    pub(crate) fn bring(&self, name: &str, content: impl AsRef<[u8]>) -> Value {
        let intake = self.post(ONE, &format!("files/{name}"), content).unwrap();
        self.open(&intake["first"])
    }

    #[track_caller]
    pub(crate) fn open(&self, id: &Value) -> Value {
        self.ask(json!({"ask": "open", "design": id}))
    }

    pub(crate) fn try_edit(&self, view: &Value, edit: Value) -> Result<Value, Refusal> {
        self.ask_as(ONE, on(view, json!({"ask": "edit", "edit": edit})))
    }

    #[track_caller]
    pub(crate) fn edit(&self, view: &Value, edit: Value) -> Value {
        self.try_edit(view, edit).unwrap()
    }

    pub(crate) fn travel(&self, view: &Value, steps: i32) -> Value {
        self.ask(on(view, json!({"ask": "travel", "steps": steps})))
    }

    pub(crate) fn download(&self, view: &Value) -> String {
        self.ask(json!({"ask": "download", "design": view["id"]}))["text"].as_str().unwrap().to_owned()
    }

    pub(crate) fn design(&self, view: &Value) -> Design {
        myomer_formats::from_bytes(self.download(view).as_bytes(), "d.toml").unwrap().design
    }

    pub(crate) fn discard(&self, view: &Value) {
        self.ask(on(view, json!({"ask": "discard"})));
    }
}

/// A hangar over a copy of what a release stored.
pub(crate) fn frozen(name: &str) -> Rig {
    fn copy(from: &Path, to: &str, storage: &MemoryStorage) {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let path = format!("{to}{}", entry.file_name().display());
            match entry.path().is_dir() {
                true => copy(&entry.path(), &(path + "/"), storage),
                false => storage.write(&path, &fs::read(entry.path()).unwrap()).unwrap(),
            }
        }
    }
    let storage = MemoryStorage::default();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(name), "", &storage);
    Rig::over(Arc::new(storage), &[])
}

pub(crate) fn refit(change: Value) -> Value {
    json!({"set": "sheet", "change": change, "force": false})
}

/// A request that is made on this view.
pub(crate) fn on(view: &Value, mut request: Value) -> Value {
    request["design"] = view["id"].clone();
    request["step"] = view["step"].clone();
    request
}

pub(crate) fn valve(to: u8) -> Value {
    json!({"set": "valve", "part": "GunLoop", "to": to})
}

pub(crate) fn part<'a>(view: &'a Value, name: &str) -> &'a Value {
    view["parts"].as_array().unwrap().iter().find(|part| part["name"] == name).unwrap()
}
