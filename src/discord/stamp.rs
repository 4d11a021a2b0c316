//! Each control's id ends with when it was sent, so that it cannot reach anything newer than itself.
//!
//! An id is JSON, and so never ends in a digit or a letter of its own.

use jiff::Timestamp;

use crate::chat::LONGEST_ID;

/// An id with no room for it is left as it is. None that holds the number of a game or an event is that long.
pub fn add(id: &str, now: Timestamp) -> String {
    let stamp = format!("{:x}", now.as_millisecond());
    if id.len() + stamp.len() <= LONGEST_ID { format!("{id}{stamp}") } else { id.to_owned() }
}

/// The id itself, and when it was sent. One with no stamp is as old as the games of the releases that sent none.
pub fn split(stamped: &str) -> (&str, Timestamp) {
    let id = stamped.trim_end_matches(|c: char| c.is_ascii_hexdigit());
    let millis = i64::from_str_radix(&stamped[id.len()..], 16).unwrap_or(0);
    (id, Timestamp::from_millisecond(millis).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::LONGEST_NUMBERED_ID;

    #[test]
    fn a_stamp_comes_off_as_it_went_on() {
        let now: Timestamp = "2500-01-01T00:00Z".parse().unwrap();
        let id = format!("\"{}\"", "a".repeat(LONGEST_NUMBERED_ID - 2));
        assert_eq!(split(&add(&id, now)), (id.as_str(), now));
        assert_eq!(split(r#"{"join":7}"#), (r#"{"join":7}"#, Timestamp::UNIX_EPOCH));
    }
}
