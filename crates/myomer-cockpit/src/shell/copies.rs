//! Where a recording's bytes go: to the copy that can be downloaded, and to the file of `--record`.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use tempfile::SpooledTempFile;

/// A longer recording moves to a temporary file, which has no name and goes with its last reader.
pub(super) const MOST_IN_MEMORY: usize = 8 << 20;

/// A recording that can be downloaded.
#[derive(Clone)]
pub(crate) struct Download {
    bytes: Arc<Mutex<SpooledTempFile>>,
    pub(crate) length: u64,
}

impl Download {
    /// At most `most` bytes from `offset`. It may wait for the disk.
    pub(crate) fn read(&self, offset: u64, most: u64) -> io::Result<Vec<u8>> {
        let (mut bytes, mut piece) =
            (self.bytes.lock().expect("nothing panics while it is held"), Vec::new());
        bytes.seek(SeekFrom::Start(offset))?;
        Read::by_ref(&mut *bytes).take(most).read_to_end(&mut piece).map(|_| piece)
    }
}

/// Either place goes on when the other fails, and a failure is reported as it happens.
pub(super) struct Copies<'a> {
    download: Result<SpooledTempFile, String>,
    file: Option<(File, PathBuf)>,
    report: &'a dyn Fn(String),
}

impl<'a> Copies<'a> {
    pub(super) fn new(file: Option<(File, PathBuf)>, report: &'a dyn Fn(String)) -> Self {
        Self { download: Ok(SpooledTempFile::new(MOST_IN_MEMORY)), file, report }
    }

    /// The copy to download or why there is none, and the file if it is whole.
    pub(super) fn close(mut self) -> (Result<Download, String>, Option<PathBuf>) {
        self.use_file(|file| file.sync_all());
        let download = self.download.and_then(|mut bytes| {
            let length = bytes.stream_position().map_err(|error| error.to_string())?;
            Ok(Download { bytes: Arc::new(Mutex::new(bytes)), length })
        });
        (download, self.file.map(|(_, path)| path))
    }

    fn use_file(&mut self, action: impl FnOnce(&mut File) -> io::Result<()>) {
        if let Some((file, path)) = &mut self.file
            && let Err(error) = action(file)
        {
            (self.report)(format!("cannot write `{}`: {error}", path.display()));
            self.file = None;
        }
    }
}

impl Write for Copies<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.use_file(|file| file.write_all(bytes));
        if let Ok(download) = &mut self.download
            && let Err(error) = download.write_all(bytes)
        {
            let why = format!("cannot write the temporary file for the download: {error}");
            (self.report)(why.clone());
            self.download = Err(why);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Makes `name.recording`, or else the first of `name-2.recording`, `name-3.recording` and so on that does not exist.
pub(super) fn create(path: &Path) -> io::Result<(File, PathBuf)> {
    let mut numbered = path.to_owned();
    for number in 2.. {
        match File::create_new(&numbered) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return made.map(|file| (file, numbered)),
        }
        let mut name = path.file_stem().ok_or_else(|| io::Error::other("it names no file"))?.to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        numbered.set_file_name(name);
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn a_long_recording_moves_to_a_temporary_file_and_reads_back_whole() {
        let bytes: Vec<u8> = (0..=250).cycle().take(1 << 20).collect();
        let mut copies = Copies::new(None, &|fault| panic!("{fault}"));
        (0..20).for_each(|_| copies.write_all(&bytes).unwrap());
        assert!(copies.download.as_ref().unwrap().is_rolled());
        let download = copies.close().0.unwrap();
        assert_eq!(download.length, 20 << 20);
        assert!([0, 7, 8, 19].iter().all(|piece| download.read(piece << 20, 1 << 20).unwrap() == bytes));
    }

    #[test]
    fn a_file_that_fails_is_reported_at_once_and_the_download_goes_on() {
        let (read_only, faults) = (tempfile::NamedTempFile::new().unwrap(), RefCell::new(Vec::new()));
        let report = |fault| faults.borrow_mut().push(fault);
        let mut copies =
            Copies::new(Some((File::open(&read_only).unwrap(), "full.recording".into())), &report);
        copies.write_all(b"one").unwrap();
        assert!(faults.borrow()[0].starts_with("cannot write `full.recording`"));
        copies.write_all(b"two").unwrap();
        let (download, saved) = copies.close();
        assert_eq!(
            (download.unwrap().read(0, 9).unwrap(), saved, faults.borrow().len()),
            (b"onetwo".into(), None, 1)
        );
    }
}
