//! Makes the three kinds of line end alike.

use std::io::{self, Read};

/// Reads CR and CRLF as LF. A CR ends its line at once, without waiting to see whether an LF follows.
pub(super) struct LineFeeds<R> {
    input: R,
    is_after_cr: bool,
}

impl<R> LineFeeds<R> {
    pub fn new(input: R) -> Self {
        LineFeeds { input, is_after_cr: false }
    }

    /// Rewrites `bytes` in place, and returns how many are left.
    fn convert(&mut self, bytes: &mut [u8]) -> usize {
        if !self.is_after_cr && !bytes.contains(&b'\r') {
            return bytes.len();
        }
        let mut kept = 0;
        for index in 0..bytes.len() {
            let byte = bytes[index];
            let completes_crlf = self.is_after_cr && byte == b'\n';
            self.is_after_cr = byte == b'\r';
            if !completes_crlf {
                bytes[kept] = if self.is_after_cr { b'\n' } else { byte };
                kept += 1;
            }
        }
        kept
    }
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.input.read(buffer)?;
            let kept = self.convert(&mut buffer[..length]);
            // Returning nothing would mean the end of the input.
            if kept > 0 || length == 0 {
                return Ok(kept);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crlf_split_between_reads_is_one_line_end() {
        let input = b"a\r".chain(&b"\n"[..]).chain(&b"b\r\rc\r\n\nd"[..]);
        assert_eq!(io::read_to_string(LineFeeds::new(input)).unwrap(), "a\nb\n\nc\n\nd");
    }
}
