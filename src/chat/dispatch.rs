//! Takes a request to its handler.

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::base::{Choice, Control, Reply, say, times, zones};
use super::commands::{self, Command, Completion, Invocation};
use super::handlers::context::Context;
use super::handlers::problem::{self, Problem, Result};
use super::handlers::{
    admin, events, explore, export, help, leaderboard, learn, lists, looking, moves, offers, play,
    profile, puzzle, resign, review, settings,
};
use crate::host::{Caller, Host, Source};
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

impl Input {
    /// The review in whose panel it is a tap.
    pub fn review_in_panel(&self) -> Option<Source> {
        let Self::Control { id, private: true } = self else { return None };
        if let Control::Review(control) = Control::decode(id)? {
            Some(control.source)
        } else {
            None
        }
    }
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

/// What a panel that was a [`Reply::Progress`] should now be. None if that cannot be told.
pub async fn watch_review(host: &Host, caller: &Caller, source: Source) -> Option<Reply> {
    let context = &Context { host, caller, language: caller.language, from_panel: true };
    review::watch(context, source).await.ok()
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

/// It is boxed so that the stack holds only the handler that runs, and not room for each of them.
type Handling<'a> = BoxFuture<'a, Result<Reply>>;

fn run<'a>(context: &'a Context<'_>, command: Command) -> Handling<'a> {
    match command {
        Command::Play(options) => play::propose(context, options).boxed(),
        Command::Join => play::join(context).boxed(),
        Command::Move(text) => async move { moves::play_typed(context, &text).await }.boxed(),
        Command::Board => looking::board(context).boxed(),
        Command::Resign => resign::ask(context).boxed(),
        Command::Offer(offer) => offers::make(context, offer).boxed(),
        Command::Export(number, format) => export::export(context, number, format).boxed(),
        Command::Explore(options) => explore::run(context, options).boxed(),
        Command::Review(options) => review::run(context, options).boxed(),
        Command::Puzzle(control) => puzzle::press(context, control).boxed(),
        Command::Learn(kind) => learn::run(context, kind).boxed(),
        Command::PuzzleLeaderboard => puzzle::leaderboard(context).boxed(),
        Command::Games(page) => lists::in_server(context, page).boxed(),
        Command::Leaderboard { kind, season } => leaderboard::show(context, kind, season).boxed(),
        Command::Profile(member) => {
            async move { profile::show(context, member.as_ref()).await }.boxed()
        }
        Command::Help(topic) => help::page(context.language, topic).boxed(),
        Command::Settings(command) => settings::run(context, command).boxed(),
        Command::Event(command) => events::run(context, command).boxed(),
        Command::Admin(command) => admin::run(context, command).boxed(),
    }
}

fn press<'a>(context: &'a Context<'_>, control: Control) -> Handling<'a> {
    match control {
        Control::Join(game) => context.act_in(game, Action::Join).boxed(),
        Control::Decline(game) => context.act_in(game, Action::Decline).boxed(),
        Control::Withdraw(game) => context.act_in(game, Action::Withdraw).boxed(),
        Control::Answer { at, offer, accept } => offers::answer(context, at, offer, accept).boxed(),
        Control::Claim(game) => context.act_in(game, Action::Claim).boxed(),
        Control::GiveTime(game) => context.act_in(game, Action::GiveTime).boxed(),
        Control::Rematch(game) => play::rematch(context, game).boxed(),
        Control::Relocate(game) => lists::relocate(context, game).boxed(),
        Control::AskToLeave(game) => resign::ask_about(context, game).boxed(),
        Control::Leave(game, promised) => resign::confirm(context, game, promised).boxed(),
        Control::Resign(game) => resign::confirm_unknown_promise(context, game).boxed(),
        Control::Cancel => {
            async { Ok(Reply::Panel(say!(context.language, "cancelled").into())) }.boxed()
        }
        Control::Pick { at, step } => async move { moves::pick(context, at, &step).await }.boxed(),
        Control::Play { at, play } => moves::play_picked(context, at, play).boxed(),
        Control::PlayText { at, text } => moves::play_text(context, at, text).boxed(),
        Control::Hint(at) => moves::hint(context, at).boxed(),
        Control::Help(topic) => help::page(context.language, topic).boxed(),
        Control::Leaderboard { rating_list, page } => {
            leaderboard::turn_to(context, rating_list, page).boxed()
        }
        Control::Games(page) => lists::in_server(context, page).boxed(),
        Control::Show(game) => looking::show_numbered(context, game).boxed(),
        Control::Export(game) => export::export(context, Some(game), export::Format::Text).boxed(),
        Control::CloseSeason(season) => admin::close_season(context, season).boxed(),
        Control::Forget => settings::forget(context).boxed(),
        Control::Explore(game) => explore::open(context, game).boxed(),
        Control::Study(control) => explore::press(context, control).boxed(),
        Control::Try { at, step } => {
            async move { explore::try_cards(context, at, &step).await }.boxed()
        }
        Control::Plan(game, action) => explore::my_plan(context, game, action).boxed(),
        Control::Review(control) => review::press(context, control).boxed(),
        Control::Puzzle(control) => puzzle::press(context, control).boxed(),
        Control::Lesson(control) => learn::press(context, control).boxed(),
        Control::End(game) => admin::end(context, game).boxed(),
        Control::Event(control) => events::press(context, control).boxed(),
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
