//! A list of usernames, the top seed first, as a spreadsheet saves it.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::rules::record;

/// It may be a whole club's, of which only some enter.
pub const MOST_NAMES: usize = 1_000;

/// The headings of the column of usernames, the likeliest first, without spaces and marks.
const NAME_HEADINGS: [&str; 16] = [
    "username",
    "usernames",
    "discordusername",
    "ユーザー名",
    "ユーザ名",
    "discord",
    "discordname",
    "user",
    "player",
    "players",
    "entrant",
    "プレイヤー",
    "参加者",
    "name",
    "names",
    "名前",
];
const SEED_HEADINGS: [&str; 3] = ["seed", "seeds", "シード"];
/// They give the order too, unless there are several divisions, each ranked from 1.
const RANK_HEADINGS: [&str; 2] = ["rank", "順位"];
/// How an export begins the name of someone who has been forgotten. No username has a hyphen.
pub const FORMER_PLAYER: &str = "former-player-";
/// How many rows of titles may come above the headings.
const TITLE_ROWS: usize = 10;

/// Rows are counted from 1, as a spreadsheet shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Empty,
    TooLong,
    /// It is a workbook, or some other file that is not text.
    NotText,
    /// No heading says which of several columns has the usernames.
    WhichColumn,
    NotAUsername {
        row: u64,
        text: String,
    },
    NotASeed {
        row: u64,
        text: String,
    },
    Repeated {
        row: u64,
        name: String,
    },
}

struct Row {
    number: u64,
    cells: StringRecord,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    fn column_headed(&self, headings: &[&str]) -> Option<usize> {
        let bare = |cell: &str| cell.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        headings
            .iter()
            .find_map(|heading| self.cells.iter().position(|cell| bare(cell) == *heading))
    }
}

/// The usernames in lower case: in the order of a `seed` column if there is one, and else of the rows.
pub fn read(bytes: &[u8]) -> Result<Vec<String>, Error> {
    if [&b"PK\x03\x04"[..], b"\xD0\xCF\x11\xE0"].iter().any(|mark| bytes.starts_with(mark)) {
        return Err(Error::NotText);
    }
    let mut rows = rows(&record::decode(bytes))?;
    let is_headings = |row: &Row| row.column_headed(&NAME_HEADINGS).is_some();
    let headings = rows.iter().take(TITLE_ROWS).position(is_headings);
    let headings = headings.and_then(|index| rows.drain(..=index).next_back());
    let column = match headings.as_ref().and_then(|row| row.column_headed(&NAME_HEADINGS)) {
        Some(column) => column,
        None => only_column_of_names(&rows)?,
    };
    let ranks = |row: &Row| {
        row.column_headed(&RANK_HEADINGS).filter(|_| row.column_headed(&["division"]).is_none())
    };
    if let Some(seeds) = headings.and_then(|row| row.column_headed(&SEED_HEADINGS).or(ranks(&row)))
    {
        rows = in_order_of_seeds(rows, seeds)?;
    }
    let mut seen = HashSet::new();
    let mut names = vec![];
    for row in rows.iter().filter(|row| !row.cell(column).starts_with(FORMER_PLAYER)) {
        let text = row.cell(column);
        let name = username(text)
            .ok_or_else(|| Error::NotAUsername { row: row.number, text: text.into() })?;
        if !seen.insert(name.clone()) {
            return Err(Error::Repeated { row: row.number, name });
        }
        names.push(name);
    }
    match names.len() {
        0 => Err(Error::Empty),
        1..=MOST_NAMES => Ok(names),
        _ => Err(Error::TooLong),
    }
}

/// The rows that are not blank.
fn rows(text: &str) -> Result<Vec<Row>, Error> {
    // A spreadsheet separates with the mark that its locale does not use in numbers, on every line.
    let lines_with =
        |&mark: &u8| text.lines().filter(|line| line.contains(char::from(mark))).count();
    let delimiter = b",;\t".iter().copied().max_by_key(lines_with).unwrap_or(b',');
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    let mut rows = vec![];
    for cells in builder.from_reader(text.as_bytes()).records() {
        let cells = cells.map_err(|_| Error::NotText)?;
        // Its position is before any empty lines, which the reader skips.
        let (line, byte) = cells.position().map_or((1, 0), |start| (start.line(), start.byte()));
        let skipped = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n').count();
        let is_blank = cells.iter().all(str::is_empty) || cells[0].starts_with("sep=");
        rows.extend((!is_blank).then_some(Row { number: line + skipped as u64, cells }));
        if rows.len() > MOST_NAMES + TITLE_ROWS {
            return Err(Error::TooLong);
        }
    }
    Ok(rows)
}

/// Without headings, the one column that holds more than numbers.
fn only_column_of_names(rows: &[Row]) -> Result<usize, Error> {
    let has_words = |cell: &str| cell.contains(|c: char| c.is_alphabetic() || c == '_');
    let worded = rows
        .iter()
        .flat_map(|row| row.cells.iter().enumerate())
        .filter(|(_, cell)| has_words(cell));
    let columns: HashSet<_> = worded.map(|(column, _)| column).collect();
    match Vec::from_iter(columns)[..] {
        [column] => Ok(column),
        [] if rows.iter().all(|row| row.cells.len() == 1) => Ok(0),
        _ => Err(Error::WhichColumn),
    }
}

/// Those with no seed come last.
fn in_order_of_seeds(rows: Vec<Row>, column: usize) -> Result<Vec<Row>, Error> {
    let with_seed = |row: Row| match row.cell(column) {
        "" => Ok((f64::INFINITY, row)),
        text => match text.replace(',', ".").parse::<f64>() {
            Ok(seed) if seed.is_finite() => Ok((seed, row)),
            _ => Err(Error::NotASeed { row: row.number, text: text.into() }),
        },
    };
    let mut seeded = rows.into_iter().map(with_seed).collect::<Result<Vec<_>, _>>()?;
    seeded.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    Ok(seeded.into_iter().map(|(_, row)| row).collect())
}

/// Discord's usernames are at most 32 letters, digits, full stops and underscores.
fn username(cell: &str) -> Option<String> {
    let name = cell.trim_start_matches(['\'', '@']).to_ascii_lowercase();
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
    ((1..=32).contains(&name.len()) && name.chars().all(is_allowed)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_however_it_was_saved() {
        let utf16: Vec<_> = "\u{FEFF}ユーザー名\tレート\r\nann\t1\r\nbo_2\t2"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for file in [
            &b"ann\nbo_2"[..],
            b"\xEF\xBB\xBFUsername\r\n@Ann\r\n\r\n\"bo_2\" \r\n,\r\n",
            b"1,ann,1650\n2,bo_2,1500",
            b"sep=;\nSpring Cup;;\n;;\nName;Discord username;Rating\nAnn Lee;ann;1,5\nBo, Jr;bo_2;1,4",
            b"player,seed\nbo_2,10\nann,9",
            b"username,rank\nbo_2,2\nann,1",
            b"division,rank,player,points\n1,1,former-player-2,5\n1,2,ann,3\n2,1,bo_2,4",
            "ａｎｎ\n＠ｂｏ＿２".as_bytes(),
            &utf16,
        ] {
            assert_eq!(read(file), Ok(vec!["ann".into(), "bo_2".into()]), "{}", file.escape_ascii());
        }
    }

    #[test]
    fn what_is_wrong_is_named() {
        let long: String = (0..=MOST_NAMES).map(|number| format!("p{number}\n")).collect();
        for (file, error) in [
            ("", Error::Empty),
            ("username\n", Error::Empty),
            ("PK\x03\x04", Error::NotText),
            ("Ann,ann\nBo,bo", Error::WhichColumn),
            ("ann\n\nBo Lee", Error::NotAUsername { row: 3, text: "Bo Lee".into() }),
            ("ann\nbo\nANN", Error::Repeated { row: 3, name: "ann".into() }),
            ("user,seed\nann,top", Error::NotASeed { row: 2, text: "top".into() }),
            ("user,seed\nann,NaN", Error::NotASeed { row: 2, text: "NaN".into() }),
            (&long, Error::TooLong),
        ] {
            assert_eq!(read(file.as_bytes()), Err(error), "{file}");
        }
    }
}
