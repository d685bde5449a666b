use std::fs;

use myomer_lab::{Job, collect};

use crate::samples::{black_hawk, mad_cat};

#[test]
fn a_folder_gives_every_design_and_a_message_for_each_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, content: &[u8]| fs::write(folder.path().join(name), content).unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    write("a.TOML", myomer_formats::to_toml(&black_hawk()).as_bytes());
    write("b.mtf", b"not a mech");
    write("c.anything", &myomer_formats::pack(&mad_cat()).unwrap());
    write("scenario.toml", b"format = 1\nduration = 1\n[[mech]]\nname = 'a'\ndesign = 'a.TOML'\n");
    write("notes.txt", b"passed over");
    write(".hidden.toml", b"passed over");

    let references = [folder.path().to_owned(), "mad-cat".into(), folder.path().join("empty")];
    let found = collect(&references, Job::new()).unwrap();
    let designs: Vec<_> = found.iter().map(|found| found.design.clone().ok()).collect();
    assert_eq!(designs, [Some(black_hawk()), None, Some(mad_cat()), Some(mad_cat()), None]);
    assert!(found[1].design.as_ref().unwrap_err().to_string().contains("b.mtf"));
}
