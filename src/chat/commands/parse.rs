//! From a command's options, as names and values, to what it asks for.

use super::invocation::{Invocation, Value};
use crate::chat::base::text::quote;
use crate::chat::base::{
    GamesPage, HelpTopic, PuzzleControl, Showing, Upload, say, seasons, times, zones,
};
use crate::chat::games::{MoveField, MoveText};
use crate::chat::handlers::admin::AdminCommand;
use crate::chat::handlers::events::EventCommand;
use crate::chat::handlers::explore::{ExploreOptions, TypedLine};
use crate::chat::handlers::export::Format;
use crate::chat::handlers::play::PlayOptions;
use crate::chat::handlers::review::ReviewOptions;
use crate::chat::handlers::settings::SettingsCommand;
use crate::host::{SeatChoice, Setting, Subject};
use crate::ids::{GameId, Language, Member};
use crate::level::Level;
use crate::rating::Season;
use crate::rules::Kind;
use crate::rules::hive::Colour;
use crate::rules::nightwatch::{Players, Scores};
use crate::session::{Clock, ClockError, Offer, Pings, QuietHours, Reminders};
use crate::setup::{self, Choices, DefaultOption};

/// In characters.
pub const LONGEST_EVENT_NAME: usize = 60;
/// The leaderboard that is no game's.
pub const PUZZLES: &str = "puzzles";

#[derive(Clone, Debug)]
pub enum Command {
    Play(PlayOptions),
    Join,
    Move(MoveText),
    Board,
    Resign,
    Offer(Offer),
    /// With no game, this channel's.
    Export(Option<GameId>, Format),
    Explore(ExploreOptions),
    Review(ReviewOptions),
    Puzzle(PuzzleControl),
    /// With no game, it asks which.
    Learn(Option<Kind>),
    PuzzleLeaderboard,
    Games(GamesPage),
    Leaderboard {
        kind: Option<Kind>,
        season: Option<Season>,
    },
    /// With nobody, the asker's own.
    Profile(Option<Member>),
    Help(HelpTopic),
    Settings(SettingsCommand),
    Admin(AdminCommand),
    Event(EventCommand),
}

/// What suggestions are wanted for, with what has been typed so far.
#[derive(Clone, Debug)]
pub enum Completion {
    Move(MoveText, MoveField),
    Clock(String),
    Season(String),
    Zone(String),
    Event(String),
}

/// Why a command cannot be read. Any text is as it was typed.
#[derive(Clone, Debug)]
pub enum Error {
    /// It, or one of its values, is not one that was ever offered.
    Unknown,
    ChallengedBot,
    PlayerIsBot,
    LevelWithoutComputers,
    Clock(ClockError, String),
    Season(String),
    Zone(String),
    NeedsGameOrPlayer,
    NumberAndRecord,
    SeasonOfPuzzles,
    /// It is blank, too long, or could be taken for an event's number.
    EventName,
    OnlyForHive,
    NeedsWinner,
    HasNoWinner,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn explain(&self, language: Language) -> String {
        match self {
            Self::Unknown => say!(language, "unknown-request"),
            Self::ChallengedBot => say!(language, "challenged-bot"),
            Self::PlayerIsBot => say!(language, "player-is-bot"),
            Self::LevelWithoutComputers => say!(language, "level-without-computers"),
            Self::Clock(ClockError::Unreadable, typed) => {
                say!(language, "clock-unreadable", text = quote(typed))
            }
            Self::Clock(ClockError::OutOfRange, _) => say!(language, "clock-out-of-range"),
            Self::Season(typed) => say!(language, "season-unreadable", text = quote(typed)),
            Self::Zone(typed) => say!(language, "zone-unknown", text = quote(typed)),
            Self::NeedsGameOrPlayer => say!(language, "void-which"),
            Self::NumberAndRecord => say!(language, "explore-which"),
            Self::SeasonOfPuzzles => say!(language, "puzzle-no-seasons"),
            Self::EventName => say!(language, "event-bad-name", most = LONGEST_EVENT_NAME),
            Self::OnlyForHive => say!(language, "event-only-for-hive"),
            Self::NeedsWinner => say!(language, "event-needs-winner"),
            Self::HasNoWinner => say!(language, "event-has-no-winner"),
        }
    }
}

pub fn completion(given: &Invocation, field: &str) -> Option<Completion> {
    let typed = given.text(field).unwrap_or_default().to_owned();
    Some(match field {
        "what" => Completion::Move(move_text(given), MoveField::What),
        "where" => Completion::Move(move_text(given), MoveField::Where),
        "take" => Completion::Move(move_text(given), MoveField::Take),
        "clock" => Completion::Clock(typed),
        "season" => Completion::Season(typed),
        "zone" => Completion::Zone(typed),
        "event" => Completion::Event(typed),
        _ => return None,
    })
}

pub fn required<T>(value: Option<T>) -> Result<T> {
    value.ok_or(Error::Unknown)
}

/// An option with fixed choices, if it is given.
pub fn choice<T>(
    given: &Invocation,
    name: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>> {
    given.text(name).map(|value| required(read(value))).transpose()
}

/// An integer option, if it is given.
pub fn number<T: TryFrom<i64>>(given: &Invocation, name: &str) -> Result<Option<T>> {
    given.integer(name).map(|number| required(number.try_into().ok())).transpose()
}

pub fn clock(given: &Invocation) -> Result<Option<Clock>> {
    let read =
        |typed: &str| times::read_clock(typed).map_err(|why| Error::Clock(why, typed.into()));
    given.text("clock").map(read).transpose()
}

pub fn play_hive(given: &Invocation) -> Result<Command> {
    let opening = choice(given, "opening", setup::read_opening)?;
    let colour = choice(given, "colour", |value| match value {
        "white" => Some(SeatChoice::Chosen(Colour::White.seat())),
        "black" => Some(SeatChoice::Chosen(Colour::Black.seat())),
        "random" => Some(SeatChoice::Drawn),
        _ => None,
    })?;
    let expansions = choice(given, "expansions", setup::read_expansions)?;
    let mut options = play(given, Choices::Hive { expansions, opening })?;
    options.seat = colour.unwrap_or(SeatChoice::Unsaid);
    options.computers.extend(choice(given, "computer", Level::from_key)?);
    options.record = given.file("record");
    Ok(Command::Play(options))
}

pub fn play_nightwatch(given: &Invocation) -> Result<Command> {
    let seats: Option<usize> = number(given, "players")?;
    let players = seats.map(|seats| required(Players::new(seats))).transpose()?;
    let scores = choice(given, "scores", |value| match value {
        "hidden" => Some(Scores::Hidden),
        "open" => Some(Scores::Open),
        _ => None,
    })?;
    let mut options = play(given, Choices::NightWatch { players, scores })?;
    let level = choice(given, "level", Level::from_key)?;
    // A level alone asks for computers in all the other seats, or for one if the seats are not counted.
    let computers = match (number::<u8>(given, "computers")?, level, seats) {
        (Some(count), _, _) => count.into(),
        (None, Some(_), Some(seats)) => seats.saturating_sub(1 + options.invited.len()),
        (None, Some(_), None) => 1,
        (None, None, _) => 0,
    };
    if level.is_some() && computers == 0 {
        return Err(Error::LevelWithoutComputers);
    }
    options.computers = vec![level.unwrap_or_default(); computers];
    Ok(Command::Play(options))
}

/// The options that every game has.
fn play(given: &Invocation, choices: Choices) -> Result<PlayOptions> {
    let mut invited = vec![];
    for option in ["opponent", "opponent2", "opponent3"] {
        match given.get(option) {
            Some(Value::Person(member)) => invited.push(member.clone()),
            Some(_) => return Err(Error::ChallengedBot),
            None => {}
        }
    }
    Ok(PlayOptions {
        choices,
        record: None,
        seat: SeatChoice::Unsaid,
        invited,
        computers: vec![],
        rated: given.flag("rated").unwrap_or(true),
        clock: clock(given)?,
        takebacks: given.flag("takebacks").unwrap_or(true),
        vacation: given.flag("vacation").unwrap_or(true),
        thread: given.flag("thread"),
    })
}

pub fn move_text(given: &Invocation) -> MoveText {
    let field = |name| given.text(name).unwrap_or_default().to_owned();
    MoveText { what: field("what"), place: field("where"), take: field("take") }
}

pub fn export(given: &Invocation) -> Result<Command> {
    let format = choice(given, "format", Format::from_key)?.unwrap_or_default();
    Ok(Command::Export(given.integer("number").map(GameId), format))
}

fn number_or_record(given: &Invocation) -> Result<(Option<GameId>, Option<Upload>)> {
    match (given.integer("number").map(GameId), given.file("record")) {
        (Some(_), Some(_)) => Err(Error::NumberAndRecord),
        one => Ok(one),
    }
}

pub fn review(given: &Invocation) -> Result<Command> {
    let (number, record) = number_or_record(given)?;
    Ok(Command::Review(ReviewOptions { number, record }))
}

pub fn puzzle(given: &Invocation) -> Result<Command> {
    match given.text("which") {
        None | Some("daily") => Ok(Command::Puzzle(PuzzleControl::Daily)),
        Some("next") => Ok(Command::Puzzle(PuzzleControl::Next)),
        Some(_) => Err(Error::Unknown),
    }
}

pub fn learn(given: &Invocation) -> Result<Command> {
    Ok(Command::Learn(choice(given, "game", Kind::from_key)?))
}

pub fn explore(given: &Invocation) -> Result<Command> {
    let line =
        TypedLine { after: number(given, "after")?, moves: given.text("moves").map(str::to_owned) };
    let (number, record) = number_or_record(given)?;
    Ok(Command::Explore(ExploreOptions { number, record, line }))
}

pub fn leaderboard(given: &Invocation) -> Result<Command> {
    let read = |typed: &str| seasons::read(typed).ok_or_else(|| Error::Season(typed.into()));
    let season = given.text("season").map(read).transpose()?;
    if given.text("game") == Some(PUZZLES) {
        let is_all_time = season.is_none_or(|season| season == Season::ALL_TIME);
        return if is_all_time {
            Ok(Command::PuzzleLeaderboard)
        } else {
            Err(Error::SeasonOfPuzzles)
        };
    }
    Ok(Command::Leaderboard { kind: choice(given, "game", Kind::from_key)?, season })
}

pub fn player(given: &Invocation) -> Result<Option<&Member>> {
    match given.get("player") {
        Some(Value::Person(member)) => Ok(Some(member)),
        Some(_) => Err(Error::PlayerIsBot),
        None => Ok(None),
    }
}

pub fn games(given: &Invocation) -> Result<Command> {
    let showing = choice(given, "show", Showing::from_key)?.unwrap_or(Showing::Mine);
    let player = player(given)?.map(|member| member.id);
    Ok(Command::Games(GamesPage { showing, player, skip: 0 }))
}

pub fn profile(given: &Invocation) -> Result<Command> {
    Ok(Command::Profile(player(given)?.cloned()))
}

pub fn help(given: &Invocation) -> Result<Command> {
    Ok(Command::Help(choice(given, "topic", HelpTopic::from_key)?.unwrap_or(HelpTopic::Start)))
}

pub fn settings_timezone(given: &Invocation) -> Result<Command> {
    let typed = required(given.text("zone"))?;
    let zone = zones::find(typed).ok_or_else(|| Error::Zone(typed.into()))?;
    Ok(Command::Settings(SettingsCommand::Zone(zone)))
}

pub fn settings_quiet(given: &Invocation) -> Result<Command> {
    let hour = |name| required(number::<u8>(given, name)?.filter(|&hour| hour < 24));
    let hours = QuietHours { from: hour("from")?, until: hour("until")? };
    Ok(Command::Settings(SettingsCommand::Quiet((hours.from != hours.until).then_some(hours))))
}

pub fn settings_reminders(given: &Invocation) -> Result<Command> {
    let reminders = match required(given.text("by"))? {
        "channel" => Reminders::Channel,
        "dm" => Reminders::Direct,
        "off" => Reminders::Off,
        _ => return Err(Error::Unknown),
    };
    Ok(Command::Settings(SettingsCommand::Reminders(reminders)))
}

pub fn settings_pings(given: &Invocation) -> Result<Command> {
    let pings = match required(given.text("when"))? {
        "always" => Pings::Always,
        "awake" => Pings::Awake,
        _ => return Err(Error::Unknown),
    };
    Ok(Command::Settings(SettingsCommand::Pings(pings)))
}

pub fn settings_confirm(given: &Invocation) -> Result<Command> {
    Ok(Command::Settings(SettingsCommand::Confirm { ask: required(given.flag("ask"))? }))
}

pub fn settings_vacation(given: &Invocation) -> Result<Command> {
    Ok(Command::Settings(SettingsCommand::Vacation { days: required(number(given, "days")?)? }))
}

pub fn settings_challenges(given: &Invocation) -> Result<Command> {
    Ok(Command::Settings(SettingsCommand::Challenges { allow: required(given.flag("allow"))? }))
}

pub fn admin_end(given: &Invocation) -> Result<Command> {
    Ok(Command::Admin(AdminCommand::End(given.integer("number").map(GameId))))
}

pub fn admin_void(given: &Invocation, void: bool) -> Result<Command> {
    let subject = match (given.integer("number"), player(given)?) {
        (Some(game), None) => Subject::Game(GameId(game)),
        (None, Some(member)) => Subject::Player(member.id),
        _ => return Err(Error::NeedsGameOrPlayer),
    };
    Ok(Command::Admin(AdminCommand::Void { subject, void }))
}

fn set(setting: Setting) -> Command {
    Command::Admin(AdminCommand::Set(setting))
}

pub fn admin_standings(given: &Invocation) -> Result<Command> {
    let kind = required(choice(given, "game", Kind::from_key)?)?;
    Ok(set(Setting::Standings(kind, given.flag("show").unwrap_or(true))))
}

pub fn admin_results(given: &Invocation) -> Result<Command> {
    Ok(set(Setting::Results(given.flag("show").unwrap_or(true))))
}

pub fn admin_puzzles(given: &Invocation) -> Result<Command> {
    Ok(set(Setting::Puzzles(given.flag("show").unwrap_or(true))))
}

pub fn admin_organisers(given: &Invocation) -> Result<Command> {
    Ok(set(Setting::Organisers(match given.get("role") {
        Some(Value::Role(role)) => Some(*role),
        Some(_) => return Err(Error::Unknown),
        None => None,
    })))
}

pub fn admin_opening(given: &Invocation) -> Result<Command> {
    let opening = required(choice(given, "opening", setup::read_opening)?)?;
    Ok(set(Setting::Default(DefaultOption::Opening(opening))))
}

pub fn admin_cap(given: &Invocation) -> Result<Command> {
    let games: u32 = required(number(given, "games")?)?;
    Ok(set(Setting::Cap((games > 0).then_some(games))))
}

pub fn admin_expansions(given: &Invocation) -> Result<Command> {
    let expansions = required(choice(given, "expansions", setup::read_expansions)?)?;
    Ok(set(Setting::Default(DefaultOption::Expansions(expansions))))
}

pub fn admin_threads(given: &Invocation) -> Result<Command> {
    Ok(set(Setting::Threads(required(given.flag("always"))?)))
}

pub fn admin_clock(given: &Invocation) -> Result<Command> {
    Ok(set(Setting::Clock(required(clock(given)?)?)))
}

pub fn admin_language(given: &Invocation) -> Result<Command> {
    let language = match required(given.text("language"))? {
        "auto" => None,
        code => Some(required(Language::from_code(code))?),
    };
    Ok(set(Setting::Language(language)))
}
