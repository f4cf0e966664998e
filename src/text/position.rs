//! Lines and columns, as an editor counts them.

/// A place in a text. Lines and columns start at 1; LF, CR and CRLF each end one line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) line: u64,
    pub(crate) column: u64,
    /// An LF that comes next only completes a CRLF.
    after_cr: bool,
}

impl Position {
    pub(crate) const START: Self = Self { line: 1, column: 1, after_cr: false };

    /// The place just past `text`, which begins here.
    pub(crate) fn after(mut self, text: &[u8]) -> Self {
        for chunk in text.utf8_chunks() {
            for character in chunk.valid().chars() {
                match character {
                    '\n' if self.after_cr => {}
                    '\n' | '\r' => (self.line, self.column) = (self.line + 1, 1),
                    _ => self.column += 1,
                }
                self.after_cr = character == '\r';
            }
            self.column += chunk.invalid().len() as u64;
            self.after_cr &= chunk.invalid().is_empty();
        }
        self
    }

    /// The same as [`Self::after`], for ASCII text whose line ends are already counted.
    pub(super) fn after_ascii(self, text: &[u8], line_ends: u64) -> Self {
        let Some(&last) = text.last() else { return self };
        let column = match line_ends {
            0 => self.column + text.len() as u64,
            _ => 1 + text.iter().rev().take_while(|byte| !b"\r\n".contains(byte)).count() as u64,
        };
        let counted_twice = u64::from(self.after_cr && text[0] == b'\n');
        Self { line: self.line + line_ends - counted_twice, column, after_cr: last == b'\r' }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let end = Position::START.after("a\r\nb\rc\nș\u{a0}".as_bytes());
        assert_eq!((end.line, end.column), (4, 3));
    }

    #[test]
    fn a_crlf_split_between_blocks_counts_once() {
        let split = Position::START.after_ascii(b"1\r", 1).after_ascii(b"\n22 ", 1);
        assert_eq!(split, Position::START.after(b"1\r\n22 "));
    }
}
