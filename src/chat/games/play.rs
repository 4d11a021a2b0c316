//! `/play`, `/join` and rematches.

use super::acting::{act, act_in};
use super::controls::PlayControl;
use super::{private, starting};
use crate::chat::base::{Reply, Upload, say};
use crate::chat::handling::options::{
    CLOCK, EXPANSIONS, OPENING, OptionSpec, RATED, RECORD, TAKEBACKS, Takes, VACATION, optional,
    within,
};
use crate::chat::handling::{Context, Feature, Given, Result, Value, nothing, offered};
use crate::chat::kinds::upload;
use crate::host;
use crate::host::games::{self, Draft, Proposal, SeatChoice, Start};
use crate::ids::{GameId, Language, Member};
use crate::level::Level;
use crate::rules::Seat;
use crate::rules::hive::Colour;
use crate::rules::nightwatch::{Players, Scores};
use crate::session::{Action, Clock, Stakes, Venue};
use crate::setup::{self, Choices};

const AUTO: &str = "auto";
pub(super) const LEVEL: Takes = Takes::OneOf(|| [AUTO].into_iter().chain(Level::KEYS).collect());
pub(super) const COLOUR: OptionSpec =
    optional("colour", Takes::OneOf(|| vec!["white", "black", "random"]));

#[derive(Clone, Debug)]
struct PlayOptions {
    choices: Choices,
    /// A game to continue, in place of a new one.
    record: Option<Upload>,
    seat: SeatChoice,
    invited: Vec<Member>,
    /// None is the level that suits the asker.
    computers: Vec<Option<Level>>,
    is_private: bool,
    asked: Asked,
}

/// The terms that were named.
#[derive(Clone, Copy, Debug)]
struct Asked {
    rated: Option<bool>,
    clock: Option<Clock>,
    takebacks: Option<bool>,
    vacation: Option<bool>,
    thread: Option<bool>,
    hints: Option<u8>,
}

impl Asked {
    /// A sentence for each that the game does not have.
    fn unmet(self, language: Language, Draft { terms, game, .. }: &Draft) -> Vec<String> {
        let has_thread = terms.venue == Venue::Thread;
        let unmet = [
            (self.rated == Some(true) && terms.stakes != Stakes::Rated)
                .then(|| say!(language, "unmet-rated")),
            self.clock
                .is_some_and(|clock| clock != terms.clock)
                .then(|| say!(language, "unmet-clock")),
            (self.takebacks == Some(true) && !game.kind().allows_offers())
                .then(|| say!(language, "unmet-takebacks")),
            (self.vacation == Some(true) && !terms.stops_for_vacations())
                .then(|| say!(language, "unmet-vacation")),
            (self.thread == Some(true) && !has_thread).then(|| say!(language, "unmet-thread")),
            (self.thread == Some(false) && has_thread).then(|| say!(language, "unmet-no-thread")),
            (self.hints.is_some() && terms.hints.is_none()).then(|| say!(language, "unmet-hints")),
        ];
        unmet.into_iter().flatten().collect()
    }
}

pub fn feature() -> Feature {
    let flag = |name| optional(name, Takes::Flag);
    let terms = [
        flag("private"),
        CLOCK,
        RATED,
        flag("thread"),
        TAKEBACKS,
        VACATION,
        optional("hints", within(1..=10)),
    ];
    let hive = [
        optional("opponent", Takes::Person),
        optional("computer", LEVEL),
        optional("expansions", EXPANSIONS),
        optional("opening", OPENING),
        COLOUR,
        RECORD,
    ];
    let nightwatch = [
        optional("players", within(2..=4)),
        optional("opponent", Takes::Person),
        optional("opponent2", Takes::Person),
        optional("opponent3", Takes::Person),
        optional("computers", within(0..=3)),
        optional("level", LEVEL),
        optional("scores", Takes::OneOf(|| vec!["hidden", "open"])),
    ];
    Feature::default()
        .command("play hive", &[&hive[..], &terms].concat(), read_hive, propose)
        .command("play nightwatch", &[&nightwatch[..], &terms].concat(), read_nightwatch, propose)
}

pub fn joining() -> Feature {
    Feature::default().command("join", &[], nothing, join).controls(press)
}

fn read_hive(given: Given<'_>) -> Result<PlayOptions> {
    let opening = given.choice("opening", setup::read_opening)?;
    let expansions = given.choice("expansions", setup::read_expansions)?;
    let mut options = read(given, Choices::Hive { expansions, opening })?;
    options.seat = read_colour(given)?;
    options.computers.extend(read_level(given, "computer")?);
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
    let level = read_level(given, "level")?;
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
    options.computers = vec![level.unwrap_or(Some(Level::default())); computers];
    Ok(options)
}

pub(super) fn read_colour(given: Given<'_>) -> Result<SeatChoice> {
    let read = |value: &str| match value {
        "white" => Some(SeatChoice::Chosen(Colour::White.seat())),
        "black" => Some(SeatChoice::Chosen(Colour::Black.seat())),
        "random" => Some(SeatChoice::Drawn),
        _ => None,
    };
    Ok(given.choice("colour", read)?.unwrap_or(SeatChoice::Unsaid))
}

/// A private game needs no level to be named.
pub(super) fn read_level(given: Given<'_>, option: &str) -> Result<Option<Option<Level>>> {
    let implied = given.flag("private").unwrap_or(false).then_some(None);
    let read = |key: &str| if key == AUTO { Some(None) } else { Level::from_key(key).map(Some) };
    Ok(given.choice(option, read)?.or(implied))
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
    let is_private = given.flag("private").unwrap_or(false);
    if is_private && !invited.is_empty() {
        return Err(host::Error::PrivateIsSolo.into());
    }
    Ok(PlayOptions {
        choices,
        record: None,
        seat: SeatChoice::Unsaid,
        invited,
        computers: vec![],
        is_private,
        asked: Asked {
            rated: given.flag("rated"),
            clock: given.clock()?,
            takebacks: given.flag("takebacks"),
            vacation: given.flag("vacation"),
            thread: given.flag("thread"),
            hints: given.integer("hints")?,
        },
    })
}

async fn propose(context: &Context<'_>, options: PlayOptions) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let PlayOptions { choices, asked, is_private, .. } = options;
    let start = match options.record {
        Some(record) => {
            let _only_one = host.begin_long_request(caller)?;
            let read = move || upload::read_unfinished(language, choices, &record);
            Start::Continued(tokio::task::spawn_blocking(read).await??)
        }
        None => Start::New(choices),
    };
    let fair = starting::fair_level(context, choices.kind()).await?;
    let proposal = Proposal {
        start,
        seat: options.seat,
        invited: options.invited,
        computers: options.computers.iter().map(|level| level.unwrap_or(fair)).collect(),
        wants_rating: asked.rated.unwrap_or(true),
        clock: asked.clock,
        takebacks: asked.takebacks.unwrap_or(true),
        vacation: asked.vacation.unwrap_or(true),
        wants_thread: asked.thread,
        is_private,
        hints: asked.hints,
    };
    let draft = games::draft(host, caller, &proposal).await?;
    let unmet = asked.unmet(language, &draft).join("\n");
    if is_private {
        let mut reply = private::begin(context, draft).await?;
        if let Reply::Panel(message) = &mut reply {
            message.add_heading(&unmet);
        }
        return Ok(reply);
    }
    let seat = if let SeatChoice::Chosen(seat) = options.seat { Some(seat) } else { None };
    if let Some(offer) = starting::offer_instead(context, &draft, seat).await? {
        return Ok(offer);
    }
    let owed = games::open(host, caller, draft).await?;
    Ok(if unmet.is_empty() {
        context.announce(owed)
    } else {
        context.announce_beside(owed, unmet.into())
    })
}

async fn join(context: &Context<'_>, (): ()) -> Result<Reply> {
    act(context, &games::game_to_join(context.host, context.caller).await?, Action::Join).await
}

async fn press(context: &Context<'_>, control: PlayControl) -> Result<Reply> {
    let (game, action) = match control {
        PlayControl::Join(game) => (game, Action::Join),
        PlayControl::Decline(game) => (game, Action::Decline),
        PlayControl::Withdraw(game) => (game, Action::Withdraw),
        PlayControl::FillSeats(game) => (game, Action::FillSeats),
        PlayControl::OpenLike(game, seat) => {
            context.check_first_tap(&control)?;
            return open_like(context, game, seat).await;
        }
        PlayControl::Rematch(game) => return rematch(context, game).await,
    };
    act_in(context, game, action).await
}

async fn open_like(context: &Context<'_>, id: GameId, seat: Option<Seat>) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let session = games::view_game(host, caller, id).await?.session;
    let draft = games::draft(host, caller, &Proposal::like(&session, seat)).await?;
    Ok(context.announce(games::open(host, caller, draft).await?))
}

async fn rematch(context: &Context<'_>, id: GameId) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let last = games::game(host, caller, id).await?;
    if last.session.is_private() {
        return private::begin(context, games::draft_rematch(host, caller, &last).await?).await;
    }
    Ok(context.announce(games::rematch(host, caller, &last).await?))
}
