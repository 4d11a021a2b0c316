//! Takes a request to its handler.

use super::base::{Choice, Control, Pressed, Reply, say};
use super::commands;
use super::games::controls::GamesPage;
use super::games::{lists, looking};
use super::handling::{Context, Given, Invocation, Result, Value, problem};
use super::learning::controls::ReviewControl;
use super::learning::review;
use crate::host::{Caller, Host, Source, uptime};
use crate::ids::{Language, UserId};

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
        /// Who was chosen, in a menu of people.
        person: Option<Value>,
        /// Where it was, if it is a button.
        pressed: Option<Pressed>,
    },
}

impl Input {
    /// The review in whose panel it is a tap.
    pub fn review_in_panel(&self) -> Option<Source> {
        let Self::Control { id, private: true, .. } = self else { return None };
        ReviewControl::from_id(id).map(|ReviewControl(source, _)| source)
    }
}

/// Carries out a request. Whatever goes wrong is explained in the reply.
pub async fn handle(host: &Host, Request { caller, input }: Request) -> Reply {
    let language = caller.language;
    let from_panel = matches!(input, Input::Control { private: true, .. });
    let chosen = if let Input::Control { person, .. } = &input { person.as_ref() } else { None };
    let context = &Context { host, caller: &caller, language, from_panel, chosen };
    match &input {
        Input::Complete { command, field } => {
            Reply::Choices(suggest(context, command, field).await.unwrap_or_default())
        }
        Input::Command(invocation) => {
            let handling =
                async { commands::read(Given { invocation, language })?.run(context).await };
            reply(context, handling).await
        }
        Input::Control { id, pressed, .. } => {
            let mut reply = match commands::read_control(id) {
                Some(call) => reply(context, call.run(context)).await,
                None => reply(context, looking::in_place_of_old_button(context)).await,
            };
            if let Some(pressed) = pressed.as_ref().filter(|_| from_panel)
                && let Reply::Panel(next) | Reply::Close(_, next) = &mut reply
            {
                pressed.keep_clear(next);
            }
            reply
        }
    }
}

async fn suggest(
    context: &Context<'_>,
    invocation: &Invocation,
    field: &str,
) -> Option<Vec<Choice>> {
    let option = commands::find(invocation)?.options.iter().find(|option| option.name == field)?;
    let given = Given { invocation, language: context.language };
    option.suggest?(context, given.text(field).unwrap_or_default(), given).await.ok()
}

/// Carries out a request from a direct message, where there is only the list of one's games.
pub async fn handle_direct(
    host: &Host,
    DirectRequest { user, language, input }: DirectRequest,
) -> Reply {
    let page = match input {
        Input::Complete { .. } => return Reply::Choices(vec![]),
        Input::Command(ref invocation) if commands::DIRECT.contains(&invocation.path.as_str()) => {
            lists::read(Given { invocation, language }).ok()
        }
        Input::Command(_) => None,
        Input::Control { id, .. } => GamesPage::from_id(&id),
    };
    let Some(page) = page else { return Reply::Private(say!(language, "games-only-own").into()) };
    let listing = lists::everywhere(host, user, language, page).await;
    listing.unwrap_or_else(|problem| problem.reply(language))
}

/// What a panel that was a [`Reply::Progress`] should now be. None if that cannot be told.
pub async fn watch_review(host: &Host, caller: &Caller, source: Source) -> Option<Reply> {
    let context =
        &Context { host, caller, language: caller.language, from_panel: true, chosen: None };
    review::watch(context, source).await.ok()
}

/// Adds to a private reply why its channel is paused, if it is.
async fn reply(context: &Context<'_>, handling: impl Future<Output = Result<Reply>>) -> Reply {
    let language = context.language;
    // If the store is failing, the request itself is about to say so.
    let obstacle = uptime::note_place(context.host, context.caller).await.unwrap_or_default();
    let mut reply = handling.await.unwrap_or_else(|problem| problem.reply(language));
    if let Some(obstacle) = obstacle
        && let Reply::Private(message) | Reply::Panel(message) = &mut reply
    {
        let obstacle = problem::obstacle(language, &obstacle);
        message.add_line(&say!(language, "channel-paused", obstacle = obstacle));
    }
    reply
}
