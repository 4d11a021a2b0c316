//! Which stored form goes with each of a tournament's types. Every pairing reads `live => stored`.

use super::pairing::{enums, numbers, structs};
use super::{Stored, v2};
use crate::ids::{FixtureId, FixtureNumber, TournamentId};
use crate::store::{Error, Result, Stall, TournamentState, TournamentTerms};
use crate::tournament::{
    Bye, Division, Entrant, Fixture, Format, News, Parts, Phase, Plan, Round, Ruling, SeatEnd,
    SeatOutcome, Seed, Title, Tournament, Withdrawal,
};

numbers! { TournamentId => i64, FixtureNumber => usize, Seed => usize, Round => u8, Division => u8 }

structs! {
    FixtureId => v2::FixtureId { tournament => tournament, number => number }
    TournamentState => v2::TournamentState {
        terms => terms, starts => starts, stall => stall, tournament => tournament,
    }
    TournamentTerms => v2::TournamentTerms {
        language => language, kind => game, options => options, stakes => stakes, clock => clock,
        takebacks => takebacks, vacation => vacation, entry_time => entry_time,
    }
    Parts => v2::Tournament {
        plan => plan, phase => phase, entrants => entrants, barred => barred, fixtures => fixtures,
        byes => byes,
    }
    Plan => v2::Plan { format => format, games => games, seats => seats }
    Entrant => v2::Entrant {
        user => user, division => division, joined_after => joined_after, withdrawal => withdrawal,
    }
    Fixture => v2::Fixture {
        round => round, group => group, players => players, outcome => outcome, ruling => ruling,
    }
    SeatOutcome => v2::SeatOutcome { end => end, has_moved => moved }
    Bye => v2::Bye { round => round, player => player }
    Title => v2::Title { user => user, division => division, rank => rank }
}

enums! {
    Stall => v2::Stall { TooManyThreads => TooManyThreads, Forbidden => Forbidden }
    Format => v2::Format {
        League { division_size => division_size, repeats => repeats } => League,
        KnockOut => KnockOut,
        Swiss { rounds => rounds, table_size => table_size } => Swiss,
    }
    Phase => v2::TournamentPhase {
        Entering => Entering, Running => Running, Finished => Finished, Cancelled => Cancelled,
    }
    Withdrawal => v2::Withdrawal { Left => Left, Removed => Removed, Absent => Absent }
    SeatEnd => v2::SeatEnd {
        Placed(place) => Placed, Unopposed => Unopposed, Forfeited => Forfeited, NoResult => NoResult,
    }
    Ruling => v2::Ruling { Win(seat) => Win, Draw => Draw, Forfeit => Forfeit }
    News => v2::News {
        Started { entrants => entrants } => Started,
        UnusedSeeds(count) => UnusedSeeds,
        Paired { round => round, bye => bye } => Paired,
        Withdrew(user, why) => Withdrew,
        Reinstated(user) => Reinstated,
        Ruled { by => by, game => game, players => players, ruling => ruling, is_live => is_live } => Ruled,
        Finished(titles) => Finished,
        Reopened => Reopened,
        Cancelled(by) => Cancelled,
    }
}

impl Stored for Tournament {
    type Form = v2::Tournament;

    fn into_form(self) -> Self::Form {
        self.into_parts().into_form()
    }

    fn from_form(form: Self::Form) -> Result<Self> {
        Self::from_parts(Parts::from_form(form)?)
            .ok_or_else(|| Error::Corrupt("a tournament pairs someone who is not in it".into()))
    }
}
