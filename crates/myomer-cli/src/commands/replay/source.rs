//! A recording's bytes, which can be read again from the start even if they come down a pipe.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

pub(super) struct Source {
    /// What can be read again: the file itself, or a temporary copy of what the pipe has given so far.
    kept: Option<File>,
    pipe: Option<Box<dyn Read>>,
}

impl Source {
    /// `-` is standard input. A pipe is copied only if it will be read more than once.
    pub(super) fn open(path: &Path, is_reread: bool) -> io::Result<Self> {
        let pipe: Box<dyn Read> = if crate::input::is_stdin(path) {
            Box::new(io::stdin())
        } else {
            let file = File::open(path)?;
            if file.metadata()?.is_file() {
                return Ok(Self { kept: Some(file), pipe: None });
            }
            Box::new(file)
        };
        Ok(Self { kept: is_reread.then(tempfile::tempfile).transpose()?, pipe: Some(pipe) })
    }

    pub(super) fn rewind(&mut self) -> io::Result<()> {
        self.kept.iter_mut().try_for_each(Seek::rewind)
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.kept.as_mut().map_or(Ok(0), |kept| kept.read(buffer))?;
        let Some(pipe) = self.pipe.as_mut().filter(|_| count == 0) else { return Ok(count) };
        let count = pipe.read(buffer)?;
        self.kept.iter_mut().try_for_each(|kept| kept.write_all(&buffer[..count]))?;
        Ok(count)
    }
}
