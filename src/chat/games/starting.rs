//! Starting a game by tapping: against the computer, or against someone.

use super::controls::{AfterLessons, Challenge, PlayControl, StartControl};
use super::private;
use crate::chat::base::names::link;
use crate::chat::base::text::dotted;
use crate::chat::base::times::{clock_name, read_clock, suggest_clocks};
use crate::chat::base::{Button, Choice, Control, Message, Reply, Row, Style, Tone, say};
use crate::chat::handling::{Context, Feature, Result, Value, offered};
use crate::chat::home::controls::to_home;
use crate::chat::kinds;
use crate::chat::matchmaking::controls::to_find;
use crate::chat::views::names::numbered_level;
use crate::chat::views::summary::open_seat;
use crate::host::games::{self, Draft, Proposal, SeatChoice, Start};
use crate::level::Level;
use crate::rules::hive::Expansions;
use crate::rules::nightwatch::Players;
use crate::rules::{Kind, Seat};
use crate::session::Clock;
use crate::setup::{self, Choices};

pub fn feature() -> Feature {
    Feature::default().controls(press).controls(after_lessons)
}

async fn press(context: &Context<'_>, control: StartControl) -> Result<Reply> {
    match &control {
        StartControl::Computer => ask_for_level(context).await,
        &StartControl::Private(kind, level) => begin(context, Choices::none(kind), level).await,
        StartControl::Someone(challenge) => show(context, challenge).await,
        StartControl::Invite(challenge) => open(context, challenge).await,
        StartControl::Open(challenge) => {
            context.check_first_tap(&control)?;
            open(context, challenge).await
        }
    }
}

/// The lessons teach no expansion.
async fn after_lessons(
    context: &Context<'_>,
    AfterLessons::PlayEasy(kind): AfterLessons,
) -> Result<Reply> {
    let choices = match kind {
        Kind::Hive => Choices::Hive { expansions: Some(Expansions::default()), opening: None },
        Kind::NightWatch => Choices::none(kind),
    };
    begin(context, choices, fair_level(context, kind).await?).await
}

/// The level at which the asker should win about half their games.
pub async fn fair_level(&Context { host, caller, .. }: &Context<'_>, kind: Kind) -> Result<Level> {
    Ok(games::climb(host, caller.server, caller.user(), kind).await?.fair)
}

async fn ask_for_level(context: &Context<'_>) -> Result<Reply> {
    let language = context.language;
    let label =
        |kind, level| dotted([kinds::name(language, kind), numbered_level(language, level)]);
    let mut fair = vec![];
    for &kind in Kind::ALL {
        let level = fair_level(context, kind).await?;
        fair.push(Button::new(Tone::Main, label(kind, level), &StartControl::Private(kind, level)));
    }
    let all = Kind::ALL.iter().flat_map(|&kind| {
        Level::ALL
            .map(|level| Choice::new(label(kind, level), StartControl::Private(kind, level).id()))
    });
    let mut message = Message::from(say!(language, "start-computer")).with_buttons(fair);
    message.rows.extend(Row::menu(say!(language, "start-other-level"), all));
    Ok(Reply::Panel(message.with_buttons([to_home(language)])))
}

async fn begin(context: &Context<'_>, choices: Choices, level: Level) -> Result<Reply> {
    let proposal = Proposal {
        seat: SeatChoice::Chosen(Seat::FIRST),
        computers: vec![level],
        is_private: true,
        ..Proposal::new(Start::New(choices))
    };
    private::begin(context, games::draft(context.host, context.caller, &proposal).await?).await
}

fn clock_of(Challenge(_, _, typed): &Challenge) -> Result<Option<Clock>> {
    typed.as_deref().map(|typed| offered(read_clock(typed).ok())).transpose()
}

async fn show(context: &Context<'_>, challenge: &Challenge) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let &Challenge(kind, seats, ref typed) = challenge;
    let table_name = |kind, seats: usize| match setup::most_players(kind) {
        2 => kinds::name(language, kind),
        _ => say!(language, "start-table", game = kinds::name(language, kind), count = seats),
    };
    let clock = clock_of(challenge)?.unwrap_or(host.server(caller.server).await?.clock);
    let terms = dotted([
        table_name(kind, seats),
        clock_name(language, clock),
        say!(language, "terms-rated"),
    ]);
    let mut message = Message::from(say!(language, "start-someone", terms = terms));
    let lobby = host.lobby(caller.server).await?;
    if let Some(lobby) = lobby.filter(|&lobby| lobby != caller.channel()) {
        message.add_line(&say!(language, "start-lobby-is", channel = link(lobby)));
    }

    let mut waiting = vec![];
    for game in games::with_open_seats(host, caller.channel()).await? {
        if game.session.seat_for(caller.user()).is_ok() {
            let (_, label) = open_seat(host, language, &game, Style::FULL).await?;
            waiting.push(Choice::new(label, PlayControl::Join(game.id).id()));
        }
    }
    let changed = |label, challenge| Choice::new(label, StartControl::Someone(challenge).id());
    let tables = Kind::ALL
        .iter()
        .flat_map(|&kind| (2..=setup::most_players(kind)).map(move |seats| (kind, seats)));
    let tables = tables.map(|(kind, seats)| {
        changed(table_name(kind, seats), Challenge(kind, seats, typed.clone()))
    });
    let clocks = suggest_clocks(language, "").into_iter();
    let clocks =
        clocks.map(|clock| changed(clock.label, Challenge(kind, seats, Some(clock.value))));
    let invite = StartControl::Invite(challenge.clone());
    message.rows.extend(Row::menu(say!(language, "start-game-menu"), tables));
    message.rows.extend(Row::menu(say!(language, "start-clock-menu"), clocks));
    message.rows.push(Row::people(say!(language, "start-people-menu"), &invite));
    message.rows.extend(Row::menu(say!(language, "take-seat-menu"), waiting));
    let to_anyone = StartControl::Open(challenge.clone());
    let to_anyone = Button::new(Tone::Good, say!(language, "button-open-seat"), &to_anyone);
    Ok(Reply::Panel(message.with_buttons([
        to_anyone.irreversible(),
        to_find(language),
        to_home(language),
    ])))
}

/// It gets a thread wherever it can, since the card that led here may be in anyone's channel.
async fn open(context: &Context<'_>, challenge: &Challenge) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let invited = match context.chosen {
        Some(Value::Person(member)) => vec![member.clone()],
        Some(_) => return Err(say!(language, "challenged-bot").into()),
        None => vec![],
    };
    let choices = match *challenge {
        Challenge(Kind::Hive, ..) => Choices::none(Kind::Hive),
        Challenge(Kind::NightWatch, seats, _) => {
            Choices::NightWatch { players: Players::new(seats), scores: None }
        }
    };
    let proposal = Proposal {
        invited,
        clock: clock_of(challenge)?,
        wants_thread: Some(caller.place.obstacle_to_threads().is_none()),
        ..Proposal::new(Start::New(choices))
    };
    let draft = games::draft(host, caller, &proposal).await?;
    if let Some(offer) = offer_instead(context, &draft, None).await? {
        return Ok(offer);
    }
    let owed = games::open(host, caller, draft).await?;
    Ok(context.announce_with(owed, say!(language, "start-posted").into()))
}

/// Offers a seat that is already open on the terms of a `draft`, if one is. The asker may have chosen a `seat`.
pub async fn offer_instead(
    context: &Context<'_>,
    draft: &Draft,
    seat: Option<Seat>,
) -> Result<Option<Reply>> {
    let &Context { host, caller, language, .. } = context;
    let Some(game) = games::waiting_like(host, caller, draft, seat).await? else { return Ok(None) };
    let (line, _) = open_seat(host, language, &game, Style::FULL).await?;
    let button = |tone, label, control| Button::new(tone, label, &control).irreversible();
    Ok(Some(Reply::Panel(
        Message::from(say!(language, "seat-is-waiting", game = line)).with_buttons([
            button(Tone::Good, say!(language, "button-join"), PlayControl::Join(game.id)),
            button(
                Tone::Plain,
                say!(language, "button-open-anyway"),
                PlayControl::OpenLike(game.id, seat),
            ),
        ]),
    )))
}
