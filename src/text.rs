//! Text from files and keyboards, whichever way it was saved or typed.

pub(crate) fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> String {
    if is_utf16(bytes) {
        let unit = if bytes[0] == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
        let units = bytes[2..].chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        return char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    }
    match std::str::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').to_owned(),
        Err(_) => bytes.iter().map(|&byte| windows_1252(byte)).collect(),
    }
}

/// Text from a file must not steer a terminal, start a new field, or hide what is wrong with it.
pub(crate) fn printable(letter: char) -> char {
    if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter }
}

/// The same for every spelling of a name that differs only in letter case, spacing or Unicode form.
/// Frozen: people's ids are made from it.
pub(crate) fn folded(name: &str) -> String {
    let plain = if name.is_ascii() { name.to_ascii_lowercase() } else { caseless(name) };
    let is_invisible = |letter: char| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    plain.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// By way of capitals, in which ß and ss are alike.
#[cfg(not(target_arch = "wasm32"))]
fn caseless(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    text.nfkc().collect::<String>().to_uppercase().to_lowercase().nfkc().collect()
}

/// The same with the browser's Unicode tables, which need no download.
#[cfg(target_arch = "wasm32")]
fn caseless(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").to_upper_case().to_lower_case().normalize("NFKC").into()
}

fn windows_1252(byte: u8) -> char {
    const BEYOND_LATIN_1: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    byte.checked_sub(0x80).and_then(|index| BEYOND_LATIN_1.chars().nth(index.into())).unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::{decode, folded};

    #[test]
    fn spellings_of_one_name_fold_alike() {
        assert_eq!(["Émile", "émile", "E\u{301}MILE", " Émile\u{200b}", "Éｍile"].map(folded), ["émile"; 5]);
        assert_eq!(["Anna  Strauß", "ANNA\u{a0}STRAUSS"].map(folded), ["anna strauss"; 2]);
        assert_ne!(folded("Emile"), folded("Émile"));
    }

    #[test]
    fn every_usual_encoding_reads_alike() {
        let files: [&[u8]; 5] = [
            "ëŠ".as_bytes(),
            "\u{feff}ëŠ".as_bytes(),
            b"\xff\xfe\xeb\x00\x60\x01",
            b"\xfe\xff\x00\xeb\x01\x60",
            b"\xeb\x8a",
        ];
        assert_eq!(files.map(decode), ["ëŠ"; 5]);
    }
}
