//! What kind of tournament it is, and which options go together.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// All that shapes the pairings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Structure {
    pub format: Format,
    /// How many games a pairing plays: 1 or 2.
    pub games: u8,
    /// The most entrants.
    pub seats: usize,
    /// It is played in one sitting: entrants check in, and a round's games begin together.
    #[serde(default)]
    pub is_club_night: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    League {
        division_size: usize,
        repeats: bool,
    },
    KnockOut,
    /// Without `rounds`, the size of the field decides.
    Swiss {
        rounds: Option<u8>,
        table_size: usize,
    },
}

/// A format without its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatKind {
    League,
    KnockOut,
    Swiss,
}

/// A structure as it is asked for, with gaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StructureChoices {
    pub table_size: Option<usize>,
    pub games: Option<u8>,
    pub rounds: Option<u8>,
    pub division_size: Option<usize>,
    pub seats: Option<usize>,
    pub repeats: Option<bool>,
}

impl StructureChoices {
    /// Fills the gaps from a structure that has been made.
    pub fn or(self, made: Structure) -> Self {
        let (rounds, division_size) = match made.format {
            Format::League { division_size, .. } => (None, Some(division_size)),
            Format::KnockOut => (None, None),
            Format::Swiss { rounds, .. } => (rounds, None),
        };
        Self {
            table_size: self.table_size.or(Some(made.table_size())),
            games: self.games.or(Some(made.games)),
            rounds: self.rounds.or(rounds),
            division_size: self.division_size.or(division_size),
            seats: self.seats.or(Some(made.seats)),
            repeats: self.repeats.or(Some(made.repeats())),
        }
    }
}

/// Why options make no structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    OutOfRange,
    RoundsOutsideSwiss,
    TablesOutsideSwiss,
    DivisionsOutsideLeague,
    RepeatOutsideLeague,
    /// It needs this many entrants.
    TooFewSeats(usize),
}

impl FormatKind {
    pub const ALL: [Self; 3] = [Self::League, Self::KnockOut, Self::Swiss];

    /// Its value in commands.
    pub fn key(self) -> &'static str {
        match self {
            Self::League => "league",
            Self::KnockOut => "knockout",
            Self::Swiss => "swiss",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.key() == key)
    }
}

impl Format {
    pub fn kind(self) -> FormatKind {
        match self {
            Self::League { .. } => FormatKind::League,
            Self::KnockOut => FormatKind::KnockOut,
            Self::Swiss { .. } => FormatKind::Swiss,
        }
    }
}

impl Structure {
    pub const SEATS: RangeInclusive<usize> = 2..=256;
    pub const GAMES: RangeInclusive<u8> = 1..=2;
    pub const ROUNDS: RangeInclusive<u8> = 1..=15;
    pub const TABLE_SIZES: RangeInclusive<usize> = 2..=4;
    /// A wider crosstable could not be read on a phone.
    pub const DIVISION_SIZES: RangeInclusive<usize> = 4..=12;
    const USUAL_DIVISION_SIZE: usize = 6;

    /// Fills the gaps. An option that the format has no use for is refused rather than ignored.
    pub fn new(
        kind: FormatKind,
        chosen: StructureChoices,
        is_club_night: bool,
    ) -> Result<Self, Impossible> {
        let (rounds, repeats) = (chosen.rounds, chosen.repeats.unwrap_or(false));
        let table_size = chosen.table_size.unwrap_or(2);
        let division_size = chosen.division_size.unwrap_or(Self::USUAL_DIVISION_SIZE);
        let (is_swiss, is_league) = (kind == FormatKind::Swiss, kind == FormatKind::League);
        let structure = Self {
            format: match kind {
                FormatKind::League => Format::League { division_size, repeats },
                FormatKind::KnockOut => Format::KnockOut,
                FormatKind::Swiss => Format::Swiss { rounds, table_size },
            },
            // Only between two does a second game even out the seats.
            games: chosen.games.unwrap_or(if table_size == 2 && !is_club_night { 2 } else { 1 }),
            seats: chosen.seats.unwrap_or(*Self::SEATS.end()),
            is_club_night,
        };
        let is_in_range = Self::SEATS.contains(&structure.seats)
            && Self::GAMES.contains(&structure.games)
            && Self::TABLE_SIZES.contains(&table_size)
            && Self::DIVISION_SIZES.contains(&division_size)
            && rounds.is_none_or(|rounds| Self::ROUNDS.contains(&rounds));
        let faults = [
            (!is_in_range, Impossible::OutOfRange),
            (rounds.is_some() && !is_swiss, Impossible::RoundsOutsideSwiss),
            (table_size > 2 && !is_swiss, Impossible::TablesOutsideSwiss),
            (chosen.division_size.is_some() && !is_league, Impossible::DivisionsOutsideLeague),
            (repeats && !is_league, Impossible::RepeatOutsideLeague),
            (
                structure.seats < structure.fewest_entrants(),
                Impossible::TooFewSeats(structure.fewest_entrants()),
            ),
        ];
        match faults.into_iter().find(|&(applies, _)| applies) {
            Some((_, fault)) => Err(fault),
            None => Ok(structure),
        }
    }

    /// The most players in one game.
    pub fn table_size(self) -> usize {
        if let Format::Swiss { table_size, .. } = self.format { table_size } else { 2 }
    }

    pub fn fewest_entrants(self) -> usize {
        self.table_size().min(3)
    }

    pub fn repeats(self) -> bool {
        matches!(self.format, Format::League { repeats: true, .. })
    }
}
