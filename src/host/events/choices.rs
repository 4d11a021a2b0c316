//! What an organiser may choose for a tournament, when opening it or later.

use jiff::{SignedDuration, Timestamp};

use crate::host::base::TournamentError;
use crate::rules::Kind;
use crate::session::{Clock, DAY, Stakes};
use crate::setup::{self, Defaults};
use crate::store::TournamentTerms;
use crate::tournament::{Structure, StructureChoices};

/// What is left out stays as it is, or as is usual.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TournamentChoices {
    pub structure: StructureChoices,
    pub options: Defaults,
    pub clock: Option<Clock>,
    pub rated: Option<bool>,
    pub takebacks: Option<bool>,
    pub vacation: Option<bool>,
    pub start: Option<StartTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartTime {
    /// Later seasons take entries for as long.
    After(SignedDuration),
    At(Timestamp),
}

impl StartTime {
    /// The longest that entries are taken for, in days.
    pub const MOST_DAYS: u8 = 60;

    pub(super) fn from(self, now: Timestamp) -> Result<Timestamp, TournamentError> {
        match self {
            Self::After(time) => Ok(now + time),
            Self::At(time) if time > now && time <= now + DAY * i32::from(Self::MOST_DAYS) => {
                Ok(time)
            }
            Self::At(time) => Err(TournamentError::StartOutOfRange(time)),
        }
    }
}

impl TournamentChoices {
    /// `terms` with these choices made. One that could not apply is refused rather than ignored.
    pub(super) fn apply_to(
        &self,
        terms: TournamentTerms,
        structure: Structure,
    ) -> Result<TournamentTerms, TournamentError> {
        let mut options = terms.options;
        self.options.options().for_each(|option| options.set(option));
        let terms = TournamentTerms {
            options,
            stakes: self
                .rated
                .map_or(terms.stakes, |rated| if rated { Stakes::Rated } else { Stakes::Casual }),
            clock: self.clock.unwrap_or(terms.clock),
            takebacks: self.takebacks.unwrap_or(terms.takebacks),
            vacation: self.vacation.unwrap_or(terms.vacation),
            entry_time: if let Some(StartTime::After(time)) = self.start {
                time
            } else {
                terms.entry_time
            },
            ..terms
        };
        let faults = [
            (
                terms.kind != Kind::Hive && self.options != Defaults::default(),
                TournamentError::OnlyForHive,
            ),
            (
                structure.table_size() > setup::most_players(terms.kind),
                TournamentError::TableTooLarge,
            ),
            (terms.clock == Clock::None, TournamentError::NeedsClock),
            (terms.takebacks && !terms.kind.allows_offers(), TournamentError::NoTakebacks),
            (terms.vacation && !terms.clock.is_slow(), TournamentError::TooFastForVacation),
        ];
        faults.into_iter().find(|(applies, _)| *applies).map_or(Ok(terms), |(_, fault)| Err(fault))
    }
}
