//! Every feature, and finding the one that a request is for.

use std::sync::LazyLock;

use crate::chat::base::{Message, QuestionControl, Reply, say};
use crate::chat::handling::{
    Call, CommandSpec, Context, ControlSpec, Feature, Given, Invocation, Result, offered,
};
use crate::chat::home::controls::to_home;
use crate::chat::{admin, events, games, home, learning, matchmaking, people, standings, study};
use crate::ids::Language;

/// In the order that their commands are listed. Those of one family must be together.
fn features() -> impl Iterator<Item = Feature> {
    [
        home::feature(),
        games::play::feature(),
        games::crowd::feature(),
        games::play::joining(),
        games::voting::feature(),
        games::starting::feature(),
        matchmaking::feature(),
        games::moves::feature(),
        games::looking::feature(),
        games::more::feature(),
        games::resign::feature(),
        games::offers::feature(),
        games::export::feature(),
        study::feature(),
        study::sharing::feature(),
        learning::review::feature(),
        learning::puzzle::feature(),
        learning::lessons::feature(),
        games::lists::feature(),
        games::archive::feature(),
        standings::leaderboard::feature(),
        standings::profile::feature(),
        learning::help::feature(),
        events::feature(),
        people::settings::feature(),
        admin::commands::feature(),
        admin::set_up::feature(),
        admin::ratings::feature(),
        admin::export::feature(),
        Feature::default().controls(cancel),
    ]
    .into_iter()
}

pub static COMMANDS: LazyLock<Vec<CommandSpec>> =
    LazyLock::new(|| features().flat_map(|feature| feature.commands).collect());
pub static CONTROLS: LazyLock<Vec<ControlSpec>> =
    LazyLock::new(|| features().flat_map(|feature| feature.controls).collect());

/// The command that only admins should be offered.
pub const ADMIN: &str = "admin";
/// The commands that are also offered in a direct message.
pub const DIRECT: [&str; 2] = ["home", "games"];

pub fn find(invocation: &Invocation) -> Option<&'static CommandSpec> {
    COMMANDS.iter().find(|command| command.path == invocation.path)
}

pub fn read(given: Given<'_>) -> Result<Box<dyn Call>> {
    (offered(find(given.invocation))?.read)(given)
}

pub fn read_control(id: &str) -> Option<Box<dyn Call>> {
    CONTROLS.iter().find_map(|control| (control.read)(id))
}

/// Whether the bot could read a command.
pub fn is_readable(invocation: &Invocation) -> bool {
    read(Given { invocation, language: Language::default() }).is_ok()
}

async fn cancel(context: &Context<'_>, _: QuestionControl) -> Result<Reply> {
    Ok(Reply::Panel(
        Message::from(say!(context.language, "cancelled"))
            .with_buttons([to_home(context.language)]),
    ))
}
