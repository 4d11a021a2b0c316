//! The people whom someone is never paired with. Only they see the list.

use super::controls::FindControl;
use crate::chat::base::names::mention;
use crate::chat::base::{Button, Choice, Control, Message, Reply, Row, Tone, say};
use crate::chat::handling::{Context, Result, person};
use crate::host::matchmaking;
use crate::ids::UserId;

pub async fn add(context: &Context<'_>) -> Result<Reply> {
    let &Context { host, caller, language, chosen, .. } = context;
    let chosen = chosen.map(|value| person(language, value)).transpose()?;
    if let Some(other) = chosen.filter(|other| other.id != caller.user()) {
        matchmaking::avoid(host, caller, other.id, true).await?;
    }
    show(context).await
}

pub async fn remove(context: &Context<'_>, user: UserId) -> Result<Reply> {
    matchmaking::avoid(context.host, context.caller, user, false).await?;
    show(context).await
}

/// They go by mention and by number, since the names of people who have never played are not kept.
async fn show(context: &Context<'_>) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let mut message = Message::from(say!(language, "avoid"));
    let mut removals = vec![];
    for (number, user) in (1..).zip(matchmaking::avoided(host, caller).await?) {
        message.add_line(&format!("{number}. {}", mention(language, user)));
        removals.push(Choice::new(
            say!(language, "avoid-remove", number = number),
            FindControl::StopAvoiding(user).id(),
        ));
    }
    message.rows.push(Row::people(say!(language, "avoid-menu"), &FindControl::Avoid));
    message.rows.extend(Row::menu(say!(language, "avoid-remove-menu"), removals));
    Ok(Reply::Panel(message.with_buttons([Button::new(
        Tone::Plain,
        say!(language, "button-back"),
        &FindControl::Show,
    )])))
}
