//! From a file's bytes to the columns that may matter.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::cells::{
    self, NAME_HEADINGS, RANK_HEADINGS, RATING_HEADINGS, SEED_HEADINGS, USERNAME_HEADINGS,
    is_one_of,
};
use super::{Column, Error, MOST_NAMES, Sheet};
use crate::rules::record;

/// How many rows of titles may come above the headings.
const TITLE_ROWS: usize = 10;
/// Any after Z are not read.
const COLUMNS: RangeInclusive<char> = 'A'..='Z';

struct Row {
    number: u64,
    cells: StringRecord,
}

pub fn read(bytes: &[u8]) -> Result<Sheet, Error> {
    if [&b"PK\x03\x04"[..], b"\xD0\xCF\x11\xE0"].iter().any(|mark| bytes.starts_with(mark)) {
        return Err(Error::NotText);
    }
    let mut rows = rows(&record::decode(bytes))?;
    let headings = row_of_headings(&rows).and_then(|index| rows.drain(..=index).next_back());
    let columns = columns(headings.as_ref(), &rows);
    let is_of_numbers = |column: &&Column| {
        [&SEED_HEADINGS[..], &RANK_HEADINGS, &RATING_HEADINGS]
            .iter()
            .any(|known| is_one_of(&column.heading, known))
            || column.is_mostly(|cell| cells::number(cell).is_some())
    };
    let (mut numbers, others): (Vec<_>, Vec<_>) = columns.iter().partition(is_of_numbers);
    let headed = |known: &[&str]| columns.iter().find(|column| is_one_of(&column.heading, known));
    let mut names: Vec<_> =
        others.iter().copied().filter(|column| column.may_be_usernames()).collect();
    if let Some(sure) = headed(&USERNAME_HEADINGS) {
        names = vec![sure];
    } else if names.is_empty() {
        // The likeliest is kept, so that what is wrong with it can be said.
        let likeliest = headed(&NAME_HEADINGS).or(others.first().copied()).or(columns.first());
        names.push(likeliest.ok_or(Error::Empty)?);
    }
    numbers.retain(|&column| !std::ptr::eq(column, names[0]));
    Ok(Sheet {
        rows: rows.iter().map(|row| row.number).collect(),
        names: names.into_iter().cloned().collect(),
        numbers: numbers.into_iter().cloned().collect(),
        has_divisions: headed(&["division"]).and(headed(&["rank"])).is_some(),
    })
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

/// The first with a heading of names that we know, or else the first of a table if it is unlike the rest.
fn row_of_headings(rows: &[Row]) -> Option<usize> {
    let is_known =
        |cell: &str| is_one_of(cell, &USERNAME_HEADINGS) || is_one_of(cell, &NAME_HEADINGS);
    let known = rows.iter().take(TITLE_ROWS).position(|row| row.cells.iter().any(is_known));
    let first = rows
        .iter()
        .take(TITLE_ROWS)
        .position(|row| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1);
    let is_unlike_the_rest = |&index: &usize| {
        let is_unlike = |column: &Column| {
            let is_number = |cell: &str| cells::number(cell).is_some();
            column.is_mostly(is_number)
                && !is_number(&column.heading)
                && column.heading.chars().count() > 1
        };
        columns(Some(&rows[index]), &rows[index + 1..]).iter().any(is_unlike)
    };
    known.or(first.filter(is_unlike_the_rest))
}

/// Those that are not blank.
fn columns(headings: Option<&Row>, rows: &[Row]) -> Vec<Column> {
    let column = |(index, letter): (usize, char)| {
        let cell = |row: &Row| row.cells.get(index).unwrap_or_default().to_owned();
        let heading = headings.map(cell).filter(|heading| !heading.is_empty());
        Column { heading: heading.unwrap_or(letter.into()), cells: rows.iter().map(cell).collect() }
    };
    COLUMNS.enumerate().map(column).filter(|column| column.filled().next().is_some()).collect()
}

impl Column {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled().filter(|cell| test(cell)).count() > self.filled().count()
    }

    /// A form's answers of yes or no look like usernames too, but they repeat.
    fn may_be_usernames(&self) -> bool {
        let different: HashSet<_> = self.filled().filter_map(cells::username).collect();
        2 * different.len() > self.filled().count()
    }
}
