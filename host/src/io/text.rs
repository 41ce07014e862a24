//! These functions parse what all input files have: text, lines, numbers and cells.

use super::InputError;

pub const MAX_BYTES: u64 = 1 << 20;

pub fn check_length(bytes: &[u8]) -> Result<(), InputError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(InputError::new("is over the limit of 1 MiB"));
    }
    Ok(())
}

/// Every line of the result ends in LF, or in the end of the text. Undecodable bytes become
/// U+FFFD, so that they only matter where they are used.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    check_length(bytes)?;
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.contains('\0') {
        return Err(InputError::new(
            "is not a text file: it has a NUL byte (as does UTF-16 with no byte order mark)",
        ));
    }
    // Python on Windows writes CR CR LF when it is given CR LF.
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

/// Numbers the lines from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines())
}

/// Parses an optional sign and decimal digits. A number too large for the type saturates.
pub fn integer(text: &str) -> Option<i128> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let limit = if text.starts_with('-') { i128::MIN } else { i128::MAX };
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(limit))
}

/// Parses a side or a coordinate. A number outside `u8` becomes 255, which the core refuses too.
pub fn small_integer(text: &str) -> Option<u8> {
    integer(text.trim()).map(|number| number.try_into().unwrap_or(u8::MAX))
}

/// Parses `x,y` or `(x, y)`, split at the first of the `separators` that occurs.
pub fn cell(text: &str, separators: &[char]) -> Option<mazegen::Cell> {
    let inner =
        text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text).trim();
    let (x, y) = separators.iter().find_map(|&separator| inner.split_once(separator))?;
    Some(mazegen::Cell::new(small_integer(x)?, small_integer(y)?))
}
