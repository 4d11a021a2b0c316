//! What one cell says. Headings are written here without case, spaces or marks.

/// Over a column that is surely of usernames.
pub const USERNAME_HEADINGS: [&str; 7] = [
    "username",
    "usernames",
    "discordusername",
    "ユーザー名",
    "ユーザ名",
    "discord",
    "discordname",
];
/// Over one that may be of usernames, or of any other names.
pub const NAME_HEADINGS: [&str; 9] =
    ["user", "player", "players", "entrant", "プレイヤー", "参加者", "name", "names", "名前"];
pub const SEED_HEADINGS: [&str; 3] = ["seed", "seeds", "シード"];
pub const RANK_HEADINGS: [&str; 2] = ["rank", "順位"];
pub const RATING_HEADINGS: [&str; 3] = ["rating", "elo", "レート"];

pub fn is_one_of(cell: &str, headings: &[&str]) -> bool {
    headings.contains(&cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "").as_str())
}

/// In lower case. Discord's usernames are at most 32 letters, digits, full stops and underscores, and
/// some programs still show them with the tag `#0`.
pub fn username(cell: &str) -> Option<String> {
    let name = cell.trim_start_matches(['\'', '@']);
    let is_empty_tag = |&(_, tag): &(&str, &str)| tag.parse() == Ok(0_u16);
    let name = name.split_once('#').filter(is_empty_tag).map_or(name, |(name, _)| name);
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
    ((1..=32).contains(&name.len()) && name.chars().all(is_allowed))
        .then(|| name.to_ascii_lowercase())
}

/// It takes `#3`, `3.`, a provisional `1650?`, and either mark for decimals or for thousands.
pub fn number(cell: &str) -> Option<f64> {
    let mut text = cell
        .trim_start_matches('#')
        .trim_end_matches(['?', '.'])
        .replace([' ', '\u{202F}', '\''], "")
        .replace(',', ".");
    // No seed or rating has one digit and three decimals.
    if text.split('.').map(str::len).take(2).eq([1, 3]) {
        text.remove(1);
    }
    text.parse().ok().filter(|number: &f64| number.is_finite())
}
