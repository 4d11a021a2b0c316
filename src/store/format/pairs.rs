//! Which stored form goes with each live type. Every pairing reads `live => stored`.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use super::pairing::{as_they_are, enums, numbers, structs};
use super::{Stored, v1, v2};
use crate::finish::Finish;
use crate::ids::{ChannelId, GameId, Language, MessageId, RoleId, UserId};
use crate::level::Level;
use crate::rating::{Placing, Rating, Record, Season};
use crate::rules::{Game, Kind, Report, Seat, Standing};
use crate::session::{
    Abort, Clock, Comeback, Departure, Ending, Event, Forfeit, Occupant, Offer, Parts, Person,
    Phase, Pings, QuietHours, Reminder, Reminders, Revision, SeatState, Session, Stakes, Terms,
    Turn, Venue,
};
use crate::setup::{DefaultOption, Defaults};
use crate::store::{
    AdminAction, Announcement, Error, Generation, Job, Notice, RatingChange, RatingEffect, Result,
    Server, Setting, Subject, Topic, Version,
};

as_they_are!(bool, u8, u32, i32, usize, f64, String, Timestamp, SignedDuration, Range<Timestamp>);
as_they_are!(Game, Kind, Report, Seat, Standing);

numbers! {
    UserId => i64, ChannelId => i64, GameId => i64, MessageId => i64, Version => i64,
    Generation => i64, RoleId => i64, Revision => u32, Season => u32,
}

structs! {
    Parts => v2::Session {
        terms => terms, phase => phase, seats => chairs, revision => prompt, as_of => as_of,
        lobby_left => lobby_left, paused_since => stranded, game => game,
    }
    Terms => v2::Terms {
        starter => starter, language => language, stakes => stakes, clock => clock,
        takebacks => takebacks, vacation => vacation, venue => venue, rematch_of => rematch_of,
        fixture => fixture,
    }
    SeatState => v2::Chair {
        occupant => occupant, left => left, comeback => comeback, changed => changed, time => time,
        earned => earned, turn => turn, away_until => away_until, told_away => told_away,
        offer => offer, has_offered => has_offered, forfeit => forfeit,
    }
    Turn => v1::Turn {
        began => began, announced => announced, allowed => allowed, used => used,
        reminded => reminded, warned => warned, told_overdue => overdue,
    }
    Person => v2::Person {
        zone => zone, quiet => quiet, reminders => reminders, pings => pings,
        refuses_challenges => refuses_challenges, skips_confirm => skips_confirm,
        vacations => vacations, vacation_taken => vacation_taken,
    }
    QuietHours => v1::QuietHours { from => from, until => until }
    Server => v2::Server {
        language => language, threads => threads, clock => clock, defaults => defaults,
        cap => cap, season => season, generation => generation, claimed => claimed,
        organisers => organisers,
    }
    Placing => v1::Placing { user => user, place => place }
    Record => v2::Record {
        rating => rating, wins => wins, form => form, last_played => last_played,
        history => history, opponents => opponents,
    }
    Rating => v1::Rating { mean => mean, deviation => deviation }
    RatingChange => v1::RatingChange { before => before, after => after }
    Announcement => v2::Announcement {
        game => game, version => version, events => events, session => session, effect => tally,
    }
}

enums! {
    Language => v1::Language { English => En, Japanese => Ja }
    Stakes => v1::Stakes {
        Rated => Rated, Casual => Casual, Continued => Continued, Computer => Computer,
    }
    Clock => v1::Clock {
        PerMove(time) => PerMove,
        Bank { start => start, increment => increment } => Bank,
        None => None,
    }
    Venue => v1::Venue { Here => Here, Thread => Thread }
    Phase => v2::Phase {
        Lobby => Lobby, AwaitingThread => Housing, Playing => Playing, Over(ending) => Over,
    }
    Ending => v2::Ending {
        Played(standings) => Played, Conceded(standings) => Conceded,
        Agreed(standings) => Agreed, TurnLimit(standings) => TurnLimit, Aborted(why) => Aborted,
    }
    Abort => v2::Abort {
        Declined(seat) => Declined, Withdrawn => Withdrawn, Left(seat) => Left,
        TimedOut(seat) => TimedOut, Expired => Expired, Deserted => Deserted, NoRoom => NoRoom,
        ChannelUnusable => Stranded, ByAdmin => ByAdmin, TournamentCancelled => TournamentCancelled,
    }
    Occupant => v1::Occupant {
        Open => Open, Invited(user) => Invited, Person(user) => Person, Computer(level) => Computer,
    }
    Level => v1::Level { Easy => Easy, Medium => Medium, Hard => Hard, Best => Best }
    Comeback => v2::Comeback { Closed => Closed, Open => Open, Made => Made }
    Pings => v2::Pings { Always => Always, Awake => Awake }
    Offer => v1::Offer { Draw => Draw, Undo => Undo }
    Departure => v2::Departure { Resigned => Resigned, TimedOut => TimedOut, Withdrew => Withdrew }
    Forfeit => v2::Forfeit { BeforeMoving => BeforeMoving, AfterMoving => AfterMoving }
    Reminder => v1::Reminder { Nudge => Nudge, LastWarning => LastWarning }
    Reminders => v1::Reminders { Channel => Channel, Direct => Direct, Off => Off }
    Event => v2::Event {
        Proposed => Proposed,
        Joined(seat) => Joined,
        Declined(user) => Declined,
        GaveUpSeat(user) => GaveUpSeat,
        SeatsFilled => Gathered,
        Started => Started,
        Moved(seat, report) => Moved,
        Planned(seat) => Planned,
        TookBack(seat) => TookBack,
        RepliesTakenBack(seat, count) => RepliesTakenBack,
        Departed(seat, how) => Departed,
        Returned(seat) => Returned,
        Relocated(seat) => Relocated,
        Resumed => Resumed,
        Restated => Restated,
        Restored => Restored,
        EndedBy(user) => EndedBy,
        Ended => Ended,
        Offered(seat, offer) => Offered,
        TurnedDown { by => by, to => to, offer => offer } => TurnedDown,
        Reminded(seat, reminder) => Reminded,
        OutOfTime(seat) => OutOfTime,
        GaveTime { by => by, to => to } => GaveTime,
        WentAway(seat) => WentAway,
        CameBack(seat) => CameBack,
    }
    Finish => v2::Finish { Won => Won, Drew => Drew, Placed => Placed, Lost => Lost }
    RatingEffect => v1::Tally {
        Unrated => Unrated, Capped(cap) => Capped, Rated(season, changes) => Rated,
    }
    Notice => v2::Notice {
        Game(announcement) => Game,
        Result { thread => thread, ending => ending } => Result,
        Admin { by => by, language => language, action => decree } => Admin,
        Tournament { id => id, news => news } => Tournament,
    }
    AdminAction => v2::Decree {
        Set(setting) => Set,
        ClosedSeason(season) => ClosedSeason,
        Ended(game) => Ended,
        Voided { subject => subject, results => results, void => void } => Voided,
    }
    Setting => v2::Setting {
        Language(language) => Language, Threads(always) => Threads, Clock(clock) => Clock,
        Default(option) => Default, Cap(cap) => Cap, Standings(kind, wanted) => Standings,
        Results(wanted) => Results, Puzzles(wanted) => Puzzles, Organisers(role) => Organisers,
    }
    Subject => v1::Subject { Game(game) => Game, Player(user) => Player }
    Topic => v2::Topic {
        Standings(kind) => Standings, Card(tournament) => Card,
        Puzzle { channel => channel, day => day } => Puzzle,
    }
    Job => v2::Job {
        OpenThread { game => game, from => from } => OpenThread,
        RenameThread { game => game } => RenameThread,
        Forget { user => user, alias => alias } => Forget,
        StartGame { fixture => fixture } => StartGame,
        ReportResult { game => game } => ReportResult,
        Withdraw { game => game, seat => seat } => Withdraw,
        CallOff { game => game } => CallOff,
        ArchiveThread { thread => thread } => ArchiveThread,
        Review { user => user, source => source } => Review,
    }
}

impl Stored for Session {
    type Form = v2::Session;

    fn into_form(self) -> Self::Form {
        self.into_parts().into_form()
    }

    fn from_form(form: Self::Form) -> Result<Self> {
        metrics::counter!("hivewatch_games_replayed_total").increment(1);
        Self::from_parts(Parts::from_form(form)?)
            .ok_or_else(|| Error::Corrupt("a session's seats are not its game's".into()))
    }
}

impl Stored for DefaultOption {
    type Form = v1::DefaultOption;

    fn into_form(self) -> Self::Form {
        let (option, value) = self.name_and_value();
        v1::DefaultOption { option: option.into(), value }
    }

    fn from_form(v1::DefaultOption { option, value }: Self::Form) -> Result<Self> {
        Self::read(&option, &value)
            .ok_or_else(|| Error::Corrupt(format!("{option} cannot be {value}")))
    }
}

impl Stored for Defaults {
    type Form = BTreeMap<String, String>;

    fn into_form(self) -> Self::Form {
        self.options().map(Stored::into_form).map(|form| (form.option, form.value)).collect()
    }

    fn from_form(form: Self::Form) -> Result<Self> {
        let mut defaults = Self::default();
        for (option, value) in form {
            defaults.set(DefaultOption::from_form(v1::DefaultOption { option, value })?);
        }
        Ok(defaults)
    }
}
