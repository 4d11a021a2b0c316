//! Set up: the lobby, the language and the defaults, in one panel. What is chosen in it is not announced.

use super::announcement::language_name;
use super::controls::SetUp;
use crate::chat::base::names::link;
use crate::chat::base::times::{clock_name, read_clock, suggest_clocks};
use crate::chat::base::{Button, Choice, Control, Message, Reply, Row, Tone, say};
use crate::chat::handling::options::EXPANSION_VALUES;
use crate::chat::handling::{Context, Feature, Result, problem};
use crate::chat::home::controls::to_home;
use crate::chat::kinds;
use crate::host::{PlaceKind, Setting, admin};
use crate::ids::Language;
use crate::setup::{self, DefaultOption};

pub fn feature() -> Feature {
    Feature::default().controls(press)
}

async fn press(context: &Context<'_>, SetUp(setting): SetUp) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let admin = caller.as_admin()?;
    let is_lobby = host.lobby(caller.server).await? == Some(caller.channel());
    // A second tap puts up no second card.
    if let Some(setting) = setting.filter(|&setting| setting != Setting::Lobby(is_lobby)) {
        admin::configure_quietly(host, admin, setting).await?;
    }
    let server = host.server(caller.server).await?;
    let lobby = host.lobby(caller.server).await?;
    let is_lobby = lobby == Some(caller.channel());

    let mut message = Message::from(say!(
        language,
        "set-up",
        lobby = lobby.map_or_else(|| say!(language, "set-up-no-lobby"), link),
        language = language_name(language, server.language),
        clock = clock_name(language, server.clock),
        expansions =
            kinds::expansions_name(language, server.defaults.expansions.unwrap_or_default()),
    ));
    let (is_channel, obstacle) =
        (caller.place.kind == PlaceKind::Channel, caller.place.obstacle_to_threads());
    message.add_line(&match &obstacle {
        _ if !is_channel => say!(language, "set-up-not-a-channel"),
        Some(obstacle) => format!("⚠️ {}", problem::obstacle(language, obstacle)),
        None if is_lobby => say!(language, "set-up-pin"),
        None => say!(language, "set-up-ready"),
    });
    let control = SetUp(Some(Setting::Lobby(!is_lobby)));
    let lobby = if is_lobby {
        Button::new(Tone::Plain, say!(language, "button-close-lobby"), &control)
    } else {
        Button::new(Tone::Good, say!(language, "button-make-lobby"), &control)
    };
    let enabled = is_lobby || is_channel && obstacle.is_none();
    message.rows.extend(menus(language));
    Ok(Reply::Panel(
        message.with_buttons([Button { enabled, ..lobby.irreversible() }, to_home(language)]),
    ))
}

fn menus(language: Language) -> impl Iterator<Item = Row> {
    let choice = |label, setting| Choice::new(label, SetUp(Some(setting)).id());
    let languages = Language::ALL.map(Some).into_iter().chain([None]);
    let languages = languages.map(|it| choice(language_name(language, it), Setting::Language(it)));
    let clocks = suggest_clocks(language, "").into_iter();
    let clocks =
        clocks.filter_map(|it| Some(choice(it.label, Setting::Clock(read_clock(&it.value).ok()?))));
    let expansions = EXPANSION_VALUES.into_iter().filter_map(setup::read_expansions).map(|it| {
        choice(
            kinds::expansions_name(language, it),
            Setting::Default(DefaultOption::Expansions(it)),
        )
    });
    let menus = [
        Row::menu(say!(language, "set-up-language-menu"), languages),
        Row::menu(say!(language, "set-up-clock-menu"), clocks),
        Row::menu(say!(language, "set-up-expansions-menu"), expansions),
    ];
    menus.into_iter().flatten()
}
