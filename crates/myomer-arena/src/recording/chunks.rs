//! The container: a magic number and a version, then chunks of a stream of lines.
//!
//! A chunk is its length, the checksum of its content, the checksum of those two, and its content, deflated.
//! The chunks' contents are one deflate stream, so that a second can refer to the last; before format 3 each stood alone.
//! With the length under a checksum, a file that was cut short can be told from one that is damaged.

use std::io::{self, Read, Write};

use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZError, MZFlush};

use super::RecordingError;
use super::budget::Budget;
use super::records::Record;

const MAGIC: &[u8; 8] = b"MYOMERRC";
pub(super) const FORMAT: u32 = 3;
const COMPRESSION_LEVEL: u8 = 6;
/// The most text in a chunk. Deflated, it is then under the limit of 4 MiB whatever it holds.
const CHUNK_TEXT: usize = 2 << 20;
const LARGEST_CHUNK: usize = 4 << 20;
const LONGEST_LINE: usize = 16 << 20;
const LINE_TOO_LONG: &str = "a record is longer than the limit of 16 MiB";

pub(super) struct ChunkWriter<W> {
    pub(super) output: W,
    text: Vec<u8>,
    compressor: Box<CompressorOxide>,
}

impl<W: Write> ChunkWriter<W> {
    pub(super) fn new(mut output: W) -> io::Result<Self> {
        output.write_all(MAGIC)?;
        output.write_all(&FORMAT.to_le_bytes())?;
        let mut compressor = Box::<CompressorOxide>::default();
        compressor.set_format_and_level(DataFormat::Raw, COMPRESSION_LEVEL);
        Ok(Self { output, text: Vec::new(), compressor })
    }

    pub(super) fn line(&mut self, record: &Record, budget: &mut Budget) -> io::Result<()> {
        let start = self.text.len();
        serde_json::to_writer(&mut self.text, record)?;
        let length = self.text.len() - start;
        let fits = if length > LONGEST_LINE { Err(LINE_TOO_LONG) } else { budget.charge(record, length) };
        fits.map_err(|overrun| io::Error::other(format!("the run cannot be recorded: {overrun}")))?;
        self.text.push(b'\n');
        if self.text.len() >= CHUNK_TEXT { self.flush() } else { Ok(()) }
    }

    /// Puts all that was written so far beyond the reach of a crash of this program.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        for text in self.text.chunks(CHUNK_TEXT) {
            let mut content = Vec::new();
            compress_to_output(&mut self.compressor, text, TDEFLFlush::Sync, |bytes| {
                content.extend_from_slice(bytes);
                true
            });
            let head = [content.len() as u32, crc32fast::hash(&content)].map(u32::to_le_bytes);
            self.output.write_all(head.as_flattened())?;
            self.output.write_all(&crc32fast::hash(head.as_flattened()).to_le_bytes())?;
            self.output.write_all(&content)?;
        }
        self.text.clear();
        self.output.flush()
    }
}

pub(super) struct ChunkReader<R> {
    source: R,
    pub(super) format: u32,
    inflater: Box<InflateState>,
    offset: u64,
    text: Vec<u8>,
    /// How much of `text` has been handed out.
    taken: usize,
}

impl<R: Read> ChunkReader<R> {
    pub(super) fn new(source: R) -> Result<Self, RecordingError> {
        let inflater = InflateState::new_boxed(DataFormat::Raw);
        let mut reader = Self { source, format: 0, inflater, offset: 0, text: Vec::new(), taken: 0 };
        if reader.bytes(MAGIC.len())? != MAGIC {
            return Err(RecordingError::NotARecording);
        }
        match reader.bytes(4)?.try_into().map(u32::from_le_bytes) {
            Ok(format @ 1..=FORMAT) => Ok(Self { format, ..reader }),
            Ok(0) => Err(RecordingError::Damaged("there is no format 0".into())),
            Ok(newer) => Err(RecordingError::Newer(newer)),
            Err(_) => Err(RecordingError::NoHeader),
        }
    }

    /// The next line, or `None` where the file ends, whether or not it should.
    pub(super) fn line(&mut self) -> Result<Option<&[u8]>, RecordingError> {
        let mut searched = self.taken;
        loop {
            if let Some(length) = self.text[searched..].iter().position(|byte| *byte == b'\n') {
                let start = std::mem::replace(&mut self.taken, searched + length + 1);
                return Ok(Some(&self.text[start..self.taken - 1]));
            }
            self.text.drain(..std::mem::take(&mut self.taken));
            searched = self.text.len();
            if searched > LONGEST_LINE {
                return Err(RecordingError::Damaged(LINE_TOO_LONG.into()));
            }
            let Some(more) = self.chunk()? else { return Ok(None) };
            self.text.extend(more);
        }
    }

    fn chunk(&mut self) -> Result<Option<Vec<u8>>, RecordingError> {
        let start = self.offset;
        let damaged = |what| RecordingError::Damaged(format!("the chunk at byte {start} {what}"));
        let head = self.bytes(12)?;
        let Ok([length, checksum, head_checksum]) =
            <[[u8; 4]; 3]>::try_from(head.as_chunks().0).map(|words| words.map(u32::from_le_bytes))
        else {
            return Ok(None);
        };
        if crc32fast::hash(&head[..8]) != head_checksum {
            return self.cut_or(&head, damaged("has a header that fails its checksum"));
        } else if length as usize > LARGEST_CHUNK {
            return Err(damaged("is larger than the limit of 4 MiB"));
        }
        let content = self.bytes(length as usize)?;
        if content.len() < length as usize {
            return Ok(None);
        } else if crc32fast::hash(&content) != checksum {
            return self.cut_or(&content, damaged("fails its checksum"));
        }
        self.inflate(&content).map(Some).ok_or_else(|| damaged("does not inflate within the limit of 4 MiB"))
    }

    fn inflate(&mut self, mut content: &[u8]) -> Option<Vec<u8>> {
        if self.format < 3 {
            self.inflater.reset(DataFormat::Raw);
        }
        let (mut text, mut buffer) = (Vec::new(), [0; 8192]);
        while text.len() <= LARGEST_CHUNK {
            let step = inflate(&mut self.inflater, content, &mut buffer, MZFlush::None);
            content = &content[step.bytes_consumed..];
            text.extend_from_slice(&buffer[..step.bytes_written]);
            match step.status {
                // `Buf` says that it wants more input.
                Ok(_) | Err(MZError::Buf) if step.bytes_consumed + step.bytes_written > 0 => {}
                Ok(_) | Err(MZError::Buf) => return content.is_empty().then_some(text),
                Err(_) => return None,
            }
        }
        None
    }

    /// A machine that loses power can leave zeros where the end of a file was about to go, which is a cut.
    fn cut_or(&mut self, failed: &[u8], damage: RecordingError) -> Result<Option<Vec<u8>>, RecordingError> {
        let rest = self.bytes(LARGEST_CHUNK)?;
        let is_zeroed = failed.last() == Some(&0)
            && (1..LARGEST_CHUNK).contains(&rest.len())
            && rest.iter().all(|byte| *byte == 0);
        if is_zeroed { Ok(None) } else { Err(damage) }
    }

    /// Up to `count` bytes. Room is only taken for those that are there.
    fn bytes(&mut self, count: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.offset += self.source.by_ref().take(count as u64).read_to_end(&mut bytes)? as u64;
        Ok(bytes)
    }
}
