//! Takes a request to its handler.

use super::base::{Choice, Control, Reply, say, times, zones};
use super::commands::{self, Command, Completion, Invocation};
use super::handlers::context::Context;
use super::handlers::problem::{self, Problem, Result};
use super::handlers::{
    admin, events, help, leaderboard, lists, looking, moves, offers, play, profile, resign,
    settings,
};
use crate::host::{Caller, Host};
use crate::ids::{Language, UserId};
use crate::session::Action;

/// What a person asked for.
#[derive(Clone, Debug)]
pub struct Request {
    pub caller: Caller,
    pub input: Input,
}

/// What a person asked for in a direct message, which belongs to no server.
#[derive(Clone, Debug)]
pub struct DirectRequest {
    pub user: UserId,
    pub language: Language,
    pub input: Input,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command(Invocation),
    /// A command is being typed, and wants suggestions for `field`.
    Complete {
        command: Invocation,
        field: String,
    },
    /// A button was pressed or a menu's option chosen.
    Control {
        id: String,
        /// Whether it is on a private message, which the answer can replace.
        private: bool,
    },
}

/// Carries out a request. Whatever goes wrong is explained in the reply.
pub async fn handle(host: &Host, Request { caller, input }: Request) -> Reply {
    let language = caller.language;
    let from_panel = matches!(input, Input::Control { private: true, .. });
    let context = &Context { host, caller: &caller, language, from_panel };
    match input {
        Input::Complete { command, field } => {
            let Some(completion) = commands::completion(&command, &field) else {
                return Reply::Choices(vec![]);
            };
            Reply::Choices(suggest(context, completion).await.unwrap_or_default())
        }
        Input::Command(invocation) => {
            let handling = async {
                let parsed = commands::parse(&invocation);
                run(context, parsed.map_err(|error| error.explain(language))?).await
            };
            reply(context, handling).await
        }
        Input::Control { id, .. } => {
            let handling =
                async { press(context, Control::decode(&id).ok_or(Problem::Unknown)?).await };
            reply(context, handling).await
        }
    }
}

/// Carries out a request from a direct message, where there is only the list of one's games.
pub async fn handle_direct(
    host: &Host,
    DirectRequest { user, language, input }: DirectRequest,
) -> Reply {
    let page = match input {
        Input::Complete { .. } => return Reply::Choices(vec![]),
        Input::Command(invocation) => match commands::parse(&invocation) {
            Ok(Command::Games(page)) => Some(page),
            _ => None,
        },
        Input::Control { id, .. } => match Control::decode(&id) {
            Some(Control::Games(page)) => Some(page),
            _ => None,
        },
    };
    let Some(page) = page else { return Reply::Private(say!(language, "games-only-own").into()) };
    let listing = lists::everywhere(host, user, language, page).await;
    listing.unwrap_or_else(|problem| problem.reply(language))
}

/// Adds to a private reply why its channel is paused, if it is.
async fn reply(context: &Context<'_>, handling: impl Future<Output = Result<Reply>>) -> Reply {
    let language = context.language;
    // If the store is failing, the request itself is about to say so.
    let obstacle = context.host.note_place(context.caller).await.unwrap_or_default();
    let mut reply = handling.await.unwrap_or_else(|problem| problem.reply(language));
    if let Some(obstacle) = obstacle
        && let Reply::Private(message) | Reply::Panel(message) = &mut reply
    {
        let obstacle = problem::obstacle(language, &obstacle);
        message.add_line(&say!(language, "channel-paused", obstacle = obstacle));
    }
    reply
}

async fn run(context: &Context<'_>, command: Command) -> Result<Reply> {
    match command {
        Command::Play(options) => play::propose(context, options).await,
        Command::Join => play::join(context).await,
        Command::Move(text) => moves::play_typed(context, &text).await,
        Command::Board => looking::board(context).await,
        Command::Resign => resign::ask(context).await,
        Command::Offer(offer) => offers::make(context, offer).await,
        Command::Export => looking::export(context).await,
        Command::Games(page) => lists::in_server(context, page).await,
        Command::Leaderboard { kind, season } => leaderboard::show(context, kind, season).await,
        Command::Profile(member) => profile::show(context, member.as_ref()).await,
        Command::Help(topic) => help::page(context.language, topic).await,
        Command::Settings(command) => settings::run(context, command).await,
        Command::Event(command) => events::run(context, command).await,
        Command::Admin(command) => admin::run(context, command).await,
    }
}

async fn press(context: &Context<'_>, control: Control) -> Result<Reply> {
    match control {
        Control::Join(game) => context.act_in(game, Action::Join).await,
        Control::Decline(game) => context.act_in(game, Action::Decline).await,
        Control::Withdraw(game) => context.act_in(game, Action::Withdraw).await,
        Control::Answer { at, offer, accept } => offers::answer(context, at, offer, accept).await,
        Control::Claim(game) => context.act_in(game, Action::Claim).await,
        Control::GiveTime(game) => context.act_in(game, Action::GiveTime).await,
        Control::Rematch(game) => play::rematch(context, game).await,
        Control::Relocate(game) => lists::relocate(context, game).await,
        Control::AskToLeave(game) => resign::ask_about(context, game).await,
        Control::Leave(game, promised) => resign::confirm(context, game, promised).await,
        Control::Resign(game) => resign::confirm_unknown_promise(context, game).await,
        Control::Cancel => Ok(Reply::Panel(say!(context.language, "cancelled").into())),
        Control::Pick { at, step } => moves::pick(context, at, &step).await,
        Control::Play { at, play } => moves::play_picked(context, at, play).await,
        Control::PlayText { at, text } => moves::play_text(context, at, text).await,
        Control::Hint(at) => moves::hint(context, at).await,
        Control::Help(topic) => help::page(context.language, topic).await,
        Control::Leaderboard { ladder, page } => leaderboard::turn_to(context, ladder, page).await,
        Control::Games(page) => lists::in_server(context, page).await,
        Control::Show(game) => looking::show_numbered(context, game).await,
        Control::Export(game) => looking::export_numbered(context, game).await,
        Control::CloseSeason(season) => admin::close_season(context, season).await,
        Control::Forget => settings::forget(context).await,
        Control::End(game) => admin::end(context, game).await,
        Control::Event(control) => events::press(context, control).await,
    }
}

async fn suggest(context: &Context<'_>, completion: Completion) -> Result<Vec<Choice>> {
    match completion {
        Completion::Move(text, field) => moves::suggest(context, &text, field).await,
        Completion::Clock(typed) => Ok(times::suggest_clocks(context.language, &typed)),
        Completion::Season(typed) => leaderboard::suggest_seasons(context, &typed).await,
        Completion::Event(typed) => events::suggest(context, &typed).await,
        Completion::Zone(typed) => Ok(zones::suggest(&typed)),
    }
}
