//! hivegame.com's links to a position: `https://hivegame.com/analysis?uhp=Base;InProgress;Black[1];wS1`.

use super::text::strip_prefix_any_case;

/// The game string that a line links to, if it is such a link.
pub fn game_string(line: &str) -> Option<String> {
    let (address, query) = line.trim_matches(['<', '>']).split_once('?')?;
    let value = query.split(['&', '#']).find_map(|pair| strip_prefix_any_case(pair, "uhp="));
    let value = value.filter(|_| !address.contains([' ', '"', '{', '[']))?;
    // A plus is a space in a query, but is often left as it is in the game type.
    let text = unescape(value).replace('+', " ");
    Some(match strip_prefix_any_case(&text, "base ") {
        Some(rest) => format!("Base+{rest}"),
        None => text,
    })
}

/// Turns each `%20` into its character. All that matters in a game string is ASCII.
fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part
            .split_at_checked(2)
            .and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest)))
        {
            Some((byte, rest)) => plain.extend([char::from(byte)].into_iter().chain(rest.chars())),
            None => plain.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    plain
}
