//! A list of people as a spreadsheet saves it: a seed list, or ratings from elsewhere.
//!
//! A few headings are known. Otherwise a column is told by what it holds, and where that leaves a doubt,
//! whoever uploaded the file is asked.

mod cells;
mod reading;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use reading::read;

/// It may be a whole club's, of which only some enter.
pub const MOST_NAMES: usize = 1_000;
/// How an export begins the name of someone who has been forgotten. No username has a hyphen.
pub const FORMER_PLAYER: &str = "former-player-";
/// Wide enough for any scale like Elo's, and narrow enough to catch a slip of the finger,
/// or a 0 that stands for no rating.
pub const RATINGS: RangeInclusive<i32> = 1..=4_000;

/// Rows are counted from 1, as a spreadsheet shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Empty,
    TooLong,
    /// It is a workbook, or some other file that is not text.
    NotText,
    NoSuchColumn,
    NoRatings,
    NotAUsername {
        row: u64,
        text: String,
    },
    NotANumber {
        row: u64,
        text: String,
    },
    NotARating {
        row: u64,
        text: String,
    },
    Repeated {
        row: u64,
        name: String,
    },
}

/// The columns of a file that may matter. The rest, such as a form's addresses, are dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sheet {
    /// Each row's number in the file.
    rows: Vec<u64>,
    /// Those that may hold the usernames. There is at least one.
    pub names: Vec<Column>,
    pub numbers: Vec<Column>,
    /// An event's standings are in order already, though each division ranks from 1.
    has_divisions: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Column {
    /// Its letter, if it has no heading.
    pub heading: String,
    pub cells: Vec<String>,
}

/// What puts a seed list in order. A column is one of [`Sheet::numbers`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Rows,
    LowestFirst(usize),
    HighestFirst(usize),
}

impl Sheet {
    /// The column of usernames, unless it is in doubt.
    pub fn name_column(&self) -> Option<usize> {
        (self.names.len() == 1).then_some(0)
    }

    /// The order that is meant, unless it is in doubt.
    pub fn order(&self) -> Option<Order> {
        if let Some(seeds) = self.headed(&cells::SEED_HEADINGS) {
            return Some(Order::LowestFirst(seeds));
        }
        if self.has_divisions {
            return Some(Order::Rows);
        }
        if let Some(ranks) = self.headed(&cells::RANK_HEADINGS) {
            return Some(Order::LowestFirst(ranks));
        }
        let order = self.headed(&cells::RATING_HEADINGS).map_or(Order::Rows, Order::HighestFirst);
        // A fault in a column that is surely meant is reported when it is used.
        let Ok(rows) = self.sorted(order) else { return Some(order) };
        let agrees = |column| {
            let keys = self.sort_keys(self.natural_order(column));
            order == Order::HighestFirst(column)
                || keys.is_ok_and(|keys| rows.iter().map(|&row| keys[row]).is_sorted())
        };
        (0..self.numbers.len()).all(agrees).then_some(order)
    }

    /// The column of ratings, unless it is in doubt.
    pub fn rating_column(&self) -> Result<Option<usize>, Error> {
        let may_be_ratings =
            |&column: &usize| self.natural_order(column) == Order::HighestFirst(column);
        match (
            self.headed(&cells::RATING_HEADINGS),
            &Vec::from_iter((0..self.numbers.len()).filter(may_be_ratings))[..],
        ) {
            (Some(column), _) | (None, &[column]) => Ok(Some(column)),
            (None, []) => Err(Error::NoRatings),
            (None, _) => Ok(None),
        }
    }

    /// The usernames in lower case, the top seed first. Those with no number to go by come last.
    pub fn seeds(&self, names: usize, order: Order) -> Result<Vec<String>, Error> {
        let mut names = self.usernames(names)?;
        Ok(self.sorted(order)?.into_iter().filter_map(|row| names[row].take()).collect())
    }

    /// Each username that has a rating, the highest first.
    pub fn ratings(&self, names: usize, column: usize) -> Result<Vec<(String, i32)>, Error> {
        let mut ratings = vec![];
        for (row, (name, rating)) in
            self.usernames(names)?.into_iter().zip(self.values(column)?).enumerate()
        {
            let Some((name, rating)) = name.zip(rating) else { continue };
            let rating = rating.round() as i32;
            if !RATINGS.contains(&rating) {
                return Err(Error::NotARating {
                    row: self.rows[row],
                    text: self.numbers[column].cells[row].clone(),
                });
            }
            ratings.push((name, rating));
        }
        ratings.sort_by_key(|&(_, rating)| -rating);
        if ratings.is_empty() { Err(Error::NoRatings) } else { Ok(ratings) }
    }

    /// Each row's, unless it is blank or a former player's.
    fn usernames(&self, column: usize) -> Result<Vec<Option<String>>, Error> {
        let column = self.names.get(column).ok_or(Error::NoSuchColumn)?;
        let mut seen = HashSet::new();
        let read = |(&row, text): (&u64, &String)| {
            if text.is_empty() || text.starts_with(FORMER_PLAYER) {
                return Ok(None);
            }
            let name = cells::username(text)
                .ok_or_else(|| Error::NotAUsername { row, text: text.clone() })?;
            if seen.insert(name.clone()) {
                Ok(Some(name))
            } else {
                Err(Error::Repeated { row, name })
            }
        };
        let names = self.rows.iter().zip(&column.cells).map(read).collect::<Result<_, _>>()?;
        match seen.len() {
            0 => Err(Error::Empty),
            1..=MOST_NAMES => Ok(names),
            _ => Err(Error::TooLong),
        }
    }

    /// Each row's number in a column, unless it is blank.
    fn values(&self, column: usize) -> Result<Vec<Option<f64>>, Error> {
        let column = self.numbers.get(column).ok_or(Error::NoSuchColumn)?;
        let read = |(&row, text): (&u64, &String)| match cells::number(text) {
            None if !text.is_empty() => Err(Error::NotANumber { row, text: text.clone() }),
            number => Ok(number),
        };
        self.rows.iter().zip(&column.cells).map(read).collect()
    }

    /// The indices of the rows.
    fn sorted(&self, order: Order) -> Result<Vec<usize>, Error> {
        let keys = self.sort_keys(order)?;
        let mut rows: Vec<_> = (0..keys.len()).collect();
        rows.sort_by(|&one, &other| keys[one].total_cmp(&keys[other]));
        Ok(rows)
    }

    fn sort_keys(&self, order: Order) -> Result<Vec<f64>, Error> {
        let (column, sign) = match order {
            Order::Rows => return Ok(vec![0.0; self.rows.len()]),
            Order::LowestFirst(column) => (column, 1.0),
            Order::HighestFirst(column) => (column, -1.0),
        };
        let key = |value: Option<f64>| value.map_or(f64::INFINITY, |value| sign * value);
        Ok(self.values(column)?.into_iter().map(key).collect())
    }

    /// A column that has a 1 looks like places, and any other like ratings.
    fn natural_order(&self, column: usize) -> Order {
        let has_first =
            self.numbers[column].cells.iter().any(|cell| cells::number(cell) == Some(1.0));
        if has_first { Order::LowestFirst(column) } else { Order::HighestFirst(column) }
    }

    fn headed(&self, headings: &[&str]) -> Option<usize> {
        self.numbers.iter().position(|column| cells::is_one_of(&column.heading, headings))
    }
}
