//! The export stream: frames of what has changed, and of everything in turn, within what the line can carry.
//!
//! A frame is the sync, then writes by rising address, each with its address, its length in bytes and its words,
//! all little-endian. The library takes them in no other order, and a write to 0xFFFE ends the frame.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use super::map::{FIELD_WORDS, WORDS};

pub(crate) const SYNC: [u8; 4] = [0x55; 4];
pub(crate) const BAUD_RATES: RangeInclusive<u32> = 9600..=4_000_000;
const FRAMES_PER_SECOND: usize = 30;
/// What DCS-BIOS itself keeps to, and so what RS-485 buses of boards have been built for.
const MOST_BYTES_PER_SECOND: usize = 11_000;
const COUNTERS: u16 = 0xFFFE;
const HEAD: usize = 4;
const WORD: usize = 2;
/// Two of these in a row, or one between the right neighbours, would read as the sync.
const HALF_SYNC: u16 = 0x5555;

pub(crate) struct Stream {
    /// For the writes of one frame, in bytes.
    budget: usize,
    /// What the board has of each word, and the frame in which it got it.
    sent: Vec<(u16, u64)>,
    frames: u64,
    skipped: u8,
    /// The next word to be repeated.
    turn: usize,
}

impl Stream {
    pub(crate) fn new(baud: u32) -> Self {
        // A byte takes ten bits. A tenth is left over, so that a late frame does not delay the ones after it.
        let bytes = (baud as usize / 10 * 9 / 10).min(MOST_BYTES_PER_SECOND) / FRAMES_PER_SECOND;
        let budget = bytes - SYNC.len() - HEAD - WORD;
        Self { budget, sent: vec![(0, 0); WORDS.len()], frames: 0, skipped: 0, turn: 0 }
    }

    /// Counts a frame for which the line had no room.
    pub(crate) fn skip(&mut self) {
        self.frames += 1;
        self.skipped = self.skipped.wrapping_add(1);
        // It is a frame's last byte, which would run into the next sync.
        self.skipped += u8::from(self.skipped == SYNC[0]);
    }

    /// `words` has a value for each of the map's.
    pub(crate) fn frame(&mut self, words: &[u16]) -> Vec<u8> {
        self.frames += 1;
        let mut frame = SYNC.to_vec();
        let chosen = self.choose(words);
        let chosen: Vec<usize> = (0..words.len()).filter(|index| chosen[*index]).collect();
        for run in chosen.chunk_by(|before, index| before + 1 == *index && follows(*index, words)) {
            write(&mut frame, WORDS[run[0]].0, &words[run[0]..][..run.len()]);
            run.iter().for_each(|index| self.sent[*index] = (words[*index], self.frames));
        }
        write(&mut frame, COUNTERS, &[u16::from_le_bytes([self.frames as u8, self.skipped])]);
        frame
    }

    /// Lamps and switches first, then the gauges that have waited longest. A third is kept for repeating.
    /// A text goes whole or waits, unless the line is too slow ever to carry it in one frame.
    fn choose(&mut self, words: &[u16]) -> Vec<bool> {
        let mut changed: Vec<usize> = (0..words.len()).filter(|at| words[*at] != self.sent[*at].0).collect();
        changed.sort_by_key(|at| (Reverse(WORDS[*at].1), self.sent[*at].1));
        let (mut chosen, mut spent) = (vec![false; words.len()], 0);
        let for_changes = self.budget - self.budget / 3;
        // Gives the word after those that it has added, if they fit.
        let mut add = |index: usize, limit: usize| {
            let cost = |at: usize, first: usize| {
                let joins_last = at > 0 && (at > first || chosen[at - 1]) && follows(at, words);
                if chosen[at] { 0 } else { WORD + if joins_last { 0 } else { HEAD } }
            };
            let cost = |run: &Range<usize>| run.clone().map(|at| cost(at, run.start)).sum::<usize>();
            let whole = FIELD_WORDS[index].clone();
            let run = if cost(&whole) <= for_changes { whole } else { index..index + 1 };
            let total = spent + cost(&run);
            (total <= limit).then(|| {
                spent = total;
                chosen[run.clone()].fill(true);
                run.end
            })
        };
        changed.into_iter().map_while(|index| add(index, for_changes)).count();
        while let Some(next) = add(self.turn, self.budget) {
            self.turn = next % words.len();
        }
        chosen
    }
}

/// Whether a word can go in the same write as the one before it.
fn follows(index: usize, words: &[u16]) -> bool {
    WORDS[index].0 == WORDS[index - 1].0 + 2 && words[index] != HALF_SYNC
}

fn write(frame: &mut Vec<u8>, address: u16, words: &[u16]) {
    let head = [address, (WORD * words.len()) as u16];
    frame.extend(head.iter().chain(words).flat_map(|word| word.to_le_bytes()));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Applies a frame as a board does, and checks its form.
    fn apply(frame: &[u8], memory: &mut [u16]) {
        let body = frame.strip_prefix(&SYNC).unwrap();
        assert!(![body, &SYNC[1..]].concat().windows(4).any(|bytes| bytes == SYNC), "a false sync");
        let mut words = body.chunks(2).map(|pair| usize::from(u16::from_le_bytes([pair[0], pair[1]])));
        let mut end = 0;
        while let Some(address) = words.next() {
            assert!(address >= end, "addresses rise");
            end = address + words.next().unwrap();
            (address..end).step_by(2).for_each(|at| memory[at / 2] = words.next().unwrap() as u16);
        }
        assert_eq!(end, 0x10000);
    }

    #[test]
    fn at_any_rate_frames_fit_the_line_and_a_board_that_starts_late_catches_up() {
        for (baud, seconds) in [(9600, 20), (115_200, 1), (250_000, 1), (4_000_000, 1)] {
            let (mut stream, mut seed) = (Stream::new(baud), 7_u32);
            let mut draw = |_| {
                seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                [0x5555, 0x5500, 0x0055, (seed >> 8) as u16][seed as usize >> 30]
            };
            let mut words = Vec::new();
            for _ in 0..90 {
                words = (0..WORDS.len()).map(&mut draw).collect();
                stream.skip();
                let frame = stream.frame(&words);
                assert!(frame.len() * 10 * FRAMES_PER_SECOND <= baud as usize);
                apply(&frame, &mut vec![0; 0x8000]);
            }
            stream.sent = words.iter().map(|word| (*word, 0)).collect();
            let mut memory = vec![1; 0x8000];
            (0..seconds * FRAMES_PER_SECOND).for_each(|_| apply(&stream.frame(&words), &mut memory));
            let shown: Vec<u16> = WORDS.iter().map(|(address, _)| memory[usize::from(address / 2)]).collect();
            assert!(shown == words, "{baud} baud");
        }
    }

    #[test]
    fn a_board_never_holds_half_of_one_warning_and_half_of_another() {
        let warning = super::super::map::BY_NAME["WARNING"];
        for baud in [57_600, 250_000] {
            let (mut stream, mut memory, mut shown) = (Stream::new(baud), vec![0; 0x8000], Vec::new());
            for count in 1..200 {
                let words: Vec<u16> =
                    WORDS.iter().map(|(_, urgent)| if *urgent { 0 } else { count }).collect();
                apply(&stream.frame(&words), &mut memory);
                let text = &memory[usize::from(warning.address / 2)..][..40];
                assert!(text.iter().all(|word| *word == text[0]), "{baud}: {text:?}");
                shown.push(text[0]);
            }
            shown.dedup();
            assert!(shown.len() > 2, "{baud}: {shown:?}");
        }
    }

    #[test]
    fn a_switch_shows_in_the_next_frame_however_busy_the_gauges_are() {
        let (mut stream, mut memory) = (Stream::new(9600), vec![0; 0x8000]);
        let switch = super::super::map::BY_NAME["LOOP_6_VALVE"];
        for count in 1..50 {
            let mut words: Vec<u16> =
                WORDS.iter().map(|(_, urgent)| if *urgent { 0 } else { count }).collect();
            words[switch.index] = count % 4;
            apply(&stream.frame(&words), &mut memory);
            assert_eq!(memory[usize::from(switch.address / 2)], count % 4);
        }
    }
}
