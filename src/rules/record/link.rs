//! hivegame.com's links to a position: `https://hivegame.com/analysis?uhp=Base;InProgress;Black[1];wS1`.

use percent_encoding::percent_decode_str;

use super::text::strip_prefix_any_case;

/// The game string that a line links to, if it is such a link.
pub fn game_string(line: &str) -> Option<String> {
    let (address, query) = line.trim_matches(['<', '>']).split_once('?')?;
    let value = query.split(['&', '#']).find_map(|pair| strip_prefix_any_case(pair, "uhp="));
    let value = value.filter(|_| !address.contains([' ', '"', '{', '[']))?;
    // A plus is a space in a query, but is often left as it is in the game type.
    let text = percent_decode_str(value).decode_utf8_lossy().replace('+', " ");
    Some(match strip_prefix_any_case(&text, "base ") {
        Some(rest) => format!("Base+{rest}"),
        None => text,
    })
}
