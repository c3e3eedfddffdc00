//! The two games as terminal dialogues, over any reader and writer.

pub mod exercise;
pub mod lapin;
pub mod lcr;

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::ops::RangeInclusive;

use crate::language::Language;
use crate::normalize;
use crate::view::words::say;

/// The most bytes read from one line. The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4096;

pub struct Dialogue<R, W> {
    pub language: Language,
    pub input: R,
    pub output: W,
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    /// Runs a game. The end of the input, or of the output, is a way to leave it.
    pub fn run(mut self, game: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<()> {
        match game(&mut self) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                self.tell(&format!("\n{}", say!(self.language, "terminal-goodbye")))
            }
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            outcome => outcome,
        }
    }

    fn tell(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    fn answer(&mut self, prompt: &str) -> io::Result<String> {
        if !prompt.is_empty() {
            write!(self.output, "{prompt} ")?;
        }
        self.output.flush()?;
        let mut line = Vec::new();
        if (&mut self.input).take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        Ok(String::from_utf8_lossy(&line).trim().to_owned())
    }

    /// Asks until `read` accepts the answer, showing its complaint each time that it does not.
    fn ask<T>(&mut self, prompt: &str, read: impl Fn(&str) -> Result<T, String>) -> io::Result<T> {
        loop {
            match read(&self.answer(prompt)?) {
                Ok(value) => return Ok(value),
                Err(complaint) => self.tell(&complaint)?,
            }
        }
    }

    fn ask_number(&mut self, prompt: &str, range: RangeInclusive<u8>) -> io::Result<u8> {
        let complaint =
            say!(self.language, "terminal-range", least = *range.start(), most = *range.end());
        self.ask(prompt, |answer| {
            number(answer).filter(|n| range.contains(n)).ok_or(complaint.clone())
        })
    }
}

fn number(answer: &str) -> Option<u8> {
    normalize::to_ascii(answer).trim().parse().ok()
}
