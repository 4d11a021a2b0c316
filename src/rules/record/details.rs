//! What a record says of a game of Hive besides its moves.

use crate::rules::hive::{Colour, Game, Outcome};

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// White's name, and Black's.
    pub players: [Option<String>; 2],
    pub date: Option<Date>,
    /// It may be one that the board does not show, such as a resignation.
    pub result: Option<Decision>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    WonBy(Colour),
    Drawn,
}

impl Date {
    /// Reads `2018.10.28`, or a date with its month in English, in any order.
    pub(super) fn read(text: &str) -> Option<Self> {
        let words = text.split([' ', '.', '-', '/', ',']);
        let numbers = words.clone().filter_map(|word| word.parse::<u16>().ok());
        let year = numbers.clone().find(|&number| number > 1000)?;
        let mut small = numbers.filter_map(|number| u8::try_from(number).ok());
        let named =
            |word: &str| (1..).zip(MONTHS).find(|(_, name)| word.to_lowercase().starts_with(name));
        let month = match words.clone().find_map(named) {
            Some((month, _)) => month,
            None if text.starts_with(&year.to_string()) => small.next()?,
            None => return None,
        };
        let day = small.next()?;
        ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some(Self { year, month, day })
    }
}

impl Decision {
    const ALL: [Self; 3] = [Self::WonBy(Colour::White), Self::WonBy(Colour::Black), Self::Drawn];

    /// How the rules have ended a game, if they have.
    pub(super) fn on_the_board(game: &Game) -> Option<Self> {
        Some(match game.outcome()? {
            Outcome::Won(colour) => Self::WonBy(colour),
            Outcome::BothSurrounded | Outcome::Repetition => Self::Drawn,
        })
    }

    /// As in chess, and as in UHP.
    pub(super) fn spellings(self) -> [&'static str; 2] {
        match self {
            Self::WonBy(Colour::White) => ["1-0", "WhiteWins"],
            Self::WonBy(Colour::Black) => ["0-1", "BlackWins"],
            Self::Drawn => ["1/2-1/2", "Draw"],
        }
    }

    pub(super) fn read(word: &str) -> Option<Self> {
        let is_spelled = |decision: &Self| {
            decision.spellings().iter().any(|spelling| spelling.eq_ignore_ascii_case(word))
        };
        Self::ALL.into_iter().find(is_spelled).or((word == "½-½").then_some(Self::Drawn))
    }
}
