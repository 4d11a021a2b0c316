//! `/play`, `/join` and rematches.

use serde::{Deserialize, Serialize};

use crate::chat::base::{Control, Reply, Upload, say};
use crate::chat::handling::options::{
    CLOCK, EXPANSIONS, OPENING, RATED, RECORD, TAKEBACKS, Takes, VACATION, optional, within,
};
use crate::chat::handling::{Context, Feature, Given, Result, Value, nothing, offered};
use crate::chat::kinds::upload;
use crate::host::games::{self, Proposal, SeatChoice, Start};
use crate::ids::{GameId, Member};
use crate::level::Level;
use crate::rules::hive::Colour;
use crate::rules::nightwatch::{Players, Scores};
use crate::session::{Action, Clock};
use crate::setup::{self, Choices};

#[derive(Clone, Debug)]
struct PlayOptions {
    choices: Choices,
    /// A game to continue, in place of a new one.
    record: Option<Upload>,
    seat: SeatChoice,
    invited: Vec<Member>,
    computers: Vec<Level>,
    rated: bool,
    clock: Option<Clock>,
    takebacks: bool,
    vacation: bool,
    thread: Option<bool>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayControl {
    Join(GameId),
    Decline(GameId),
    Withdraw(GameId),
    Rematch(GameId),
}

impl Control for PlayControl {}

pub fn feature() -> Feature {
    let level = Takes::OneOf(|| Level::ALL.map(Level::key).into());
    let terms = [CLOCK, RATED, optional("thread", Takes::Flag), TAKEBACKS, VACATION];
    let hive = [
        optional("opponent", Takes::Person),
        optional("computer", level),
        optional("expansions", EXPANSIONS),
        optional("opening", OPENING),
        optional("colour", Takes::OneOf(|| vec!["white", "black", "random"])),
        RECORD,
    ];
    let nightwatch = [
        optional("players", within(2..=4)),
        optional("opponent", Takes::Person),
        optional("opponent2", Takes::Person),
        optional("opponent3", Takes::Person),
        optional("computers", within(0..=3)),
        optional("level", level),
        optional("scores", Takes::OneOf(|| vec!["hidden", "open"])),
    ];
    Feature::default()
        .command("play hive", &[&hive[..], &terms].concat(), read_hive, propose)
        .command("play nightwatch", &[&nightwatch[..], &terms].concat(), read_nightwatch, propose)
        .command("join", &[], nothing, join)
        .controls(press)
}

fn read_hive(given: Given<'_>) -> Result<PlayOptions> {
    let opening = given.choice("opening", setup::read_opening)?;
    let colour = given.choice("colour", |value| match value {
        "white" => Some(SeatChoice::Chosen(Colour::White.seat())),
        "black" => Some(SeatChoice::Chosen(Colour::Black.seat())),
        "random" => Some(SeatChoice::Drawn),
        _ => None,
    })?;
    let expansions = given.choice("expansions", setup::read_expansions)?;
    let mut options = read(given, Choices::Hive { expansions, opening })?;
    options.seat = colour.unwrap_or(SeatChoice::Unsaid);
    options.computers.extend(given.choice("computer", Level::from_key)?);
    options.record = given.file("record");
    Ok(options)
}

fn read_nightwatch(given: Given<'_>) -> Result<PlayOptions> {
    let seats: Option<usize> = given.integer("players")?;
    let players = seats.map(|seats| offered(Players::new(seats))).transpose()?;
    let scores = given.choice("scores", |value| match value {
        "hidden" => Some(Scores::Hidden),
        "open" => Some(Scores::Open),
        _ => None,
    })?;
    let mut options = read(given, Choices::NightWatch { players, scores })?;
    let level = given.choice("level", Level::from_key)?;
    // A level alone asks for computers in all the other seats, or for one if the seats are not counted.
    let computers = match (given.integer::<u8>("computers")?, level, seats) {
        (Some(count), _, _) => count.into(),
        (None, Some(_), Some(seats)) => seats.saturating_sub(1 + options.invited.len()),
        (None, Some(_), None) => 1,
        (None, None, _) => 0,
    };
    if level.is_some() && computers == 0 {
        return Err(say!(given.language, "level-without-computers").into());
    }
    options.computers = vec![level.unwrap_or_default(); computers];
    Ok(options)
}

/// The options that every game has.
fn read(given: Given<'_>, choices: Choices) -> Result<PlayOptions> {
    let mut invited = vec![];
    for option in ["opponent", "opponent2", "opponent3"] {
        match given.get(option) {
            Some(Value::Person(member)) => invited.push(member.clone()),
            Some(_) => return Err(say!(given.language, "challenged-bot").into()),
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
        clock: given.clock()?,
        takebacks: given.flag("takebacks").unwrap_or(true),
        vacation: given.flag("vacation").unwrap_or(true),
        thread: given.flag("thread"),
    })
}

async fn propose(context: &Context<'_>, options: PlayOptions) -> Result<Reply> {
    let choices = options.choices;
    let start = match options.record {
        Some(record) => {
            let _only_one = context.host.begin_long_request(context.caller)?;
            let language = context.language;
            let read = move || upload::read_unfinished(language, choices, &record);
            Start::Continued(tokio::task::spawn_blocking(read).await??)
        }
        None => Start::New(choices),
    };
    let proposal = Proposal {
        start,
        seat: options.seat,
        invited: options.invited,
        computers: options.computers,
        wants_rating: options.rated,
        clock: options.clock,
        takebacks: options.takebacks,
        vacation: options.vacation,
        wants_thread: options.thread,
    };
    Ok(context.announce(games::propose(context.host, context.caller, &proposal).await?))
}

async fn join(context: &Context<'_>, (): ()) -> Result<Reply> {
    context.act(&games::game_to_join(context.host, context.caller).await?, Action::Join).await
}

async fn press(context: &Context<'_>, control: PlayControl) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    match control {
        PlayControl::Join(game) => context.act_in(game, Action::Join).await,
        PlayControl::Decline(game) => context.act_in(game, Action::Decline).await,
        PlayControl::Withdraw(game) => context.act_in(game, Action::Withdraw).await,
        PlayControl::Rematch(game) => Ok(context.announce(
            games::rematch(host, caller, &games::game(host, caller, game).await?).await?,
        )),
    }
}
