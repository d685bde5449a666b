//! Reads a zip in memory, within limits. An entry's name is only ever a label.

use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

use crate::MAX_FILE_BYTES;

/// The most bytes that a zip may have: 256 MiB.
pub const MAX_ZIP_BYTES: usize = 256 << 20;
const MOST_ENTRIES: usize = 100_000;
const MOST_UNPACKED: u64 = 1 << 30;
/// Its characters from 128 on.
const CODE_PAGE_437: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";

/// Whether these bytes start as a zip does.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub(super) struct Zip(ZipSliceArchive<Vec<u8>>);

/// One file of a zip, as its directory describes it.
#[derive(Clone, Copy)]
pub(super) struct Member {
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    checksum: u32,
    is_encrypted: bool,
}

fn damaged(error: rawzip::Error) -> String {
    format!("the zip is damaged or cut short: {error}")
}

/// The zip format has names in UTF-8, or else in the code page of DOS.
fn entry_name(bytes: &[u8]) -> String {
    let upper = |byte: u8| CODE_PAGE_437.chars().nth(byte.checked_sub(128)?.into());
    str::from_utf8(bytes).map_or_else(
        |_| bytes.iter().map(|byte| upper(*byte).unwrap_or(char::from(*byte))).collect(),
        str::to_owned,
    )
}

impl Zip {
    /// The zip with its files and their names. Nothing is unpacked yet.
    pub(super) fn open(bytes: Vec<u8>) -> Result<(Self, Vec<(String, Member)>), String> {
        let size = bytes.len();
        if size > MAX_ZIP_BYTES {
            return Err(format!("the zip is larger than the limit of {} MiB", MAX_ZIP_BYTES >> 20));
        }
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let (mut members, mut unpacked, mut packed) = (Vec::new(), 0_u64, 0_u64);
        for (count, entry) in archive.entries().enumerate() {
            let entry = entry.map_err(damaged)?;
            unpacked = unpacked.saturating_add(entry.uncompressed_size_hint());
            packed = packed.saturating_add(entry.compressed_size_hint());
            if count >= MOST_ENTRIES {
                return Err(format!("the zip has more than the limit of {MOST_ENTRIES} entries"));
            }
            if unpacked > MOST_UNPACKED {
                return Err(format!(
                    "unpacked, the zip is larger than the limit of {} GiB",
                    MOST_UNPACKED >> 30
                ));
            }
            // Entries that share their bytes would make a small zip cost as much as a huge one.
            if packed > size as u64 {
                return Err("the zip is damaged: its entries take more bytes than it has".to_owned());
            }
            if !entry.is_dir() {
                let name = entry_name(entry.file_path().as_bytes()).replace('\\', "/");
                let (place, method) = (entry.wayfinder(), entry.compression_method());
                let is_encrypted = entry.flags().is_encrypted();
                members.push((name, Member { place, method, checksum: entry.crc32(), is_encrypted }));
            }
        }
        Ok((Self(archive), members))
    }

    pub(super) fn read(&self, member: Member) -> Result<Vec<u8>, String> {
        let size = member.place.uncompressed_size_hint();
        if size > MAX_FILE_BYTES as u64 {
            return Err(format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20));
        }
        let bytes = self.read_start(member, size as usize + 1)?;
        if bytes.len() as u64 != size || crc32fast::hash(&bytes) != member.checksum {
            return Err("the entry is damaged: it does not unpack to its stated size and checksum".to_owned());
        }
        Ok(bytes)
    }

    /// As much of the first `most` bytes as unpacks.
    pub(super) fn read_start(&self, member: Member, most: usize) -> Result<Vec<u8>, String> {
        let data = self.0.get_entry(member.place).map_err(damaged)?.data();
        match member.method {
            _ if member.is_encrypted => Err("the entry is encrypted; unpack the zip first".to_owned()),
            CompressionMethod::STORE => Ok(data[..data.len().min(most)].to_vec()),
            CompressionMethod::DEFLATE => Ok(miniz_oxide::inflate::decompress_to_vec_with_limit(data, most)
                .unwrap_or_else(|cut| cut.output)),
            other => Err(format!(
                "the entry is packed with {other}, and only deflate is read; unpack the zip first"
            )),
        }
    }
}
