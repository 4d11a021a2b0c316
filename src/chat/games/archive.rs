//! `/games show:finished`.

use serde::{Deserialize, Serialize};

use super::controls::{FinishedPage, ShowGame};
use crate::chat::base::names::mention;
use crate::chat::base::text::{clip, dotted};
use crate::chat::base::{Button, Choice, Control, Message, Reply, Row, Tone, list, say};
use crate::chat::handling::{Context, Feature, Result, offered, person};
use crate::chat::home::controls::to_home;
use crate::chat::kinds;
use crate::chat::views::results::{outcome, tally};
use crate::host::games::{self, ArchivePage, Filter, FinishedGame};
use crate::rules::Kind;

/// In UTF-16 units, so that a page of four long names each fits in a message.
const LONGEST_OUTCOME: usize = 150;

/// The asker's games against whoever a menu of people says or, if that is the asker, all of theirs.
#[derive(Debug, Serialize, Deserialize)]
struct Against(Option<Kind>);

impl Control for Against {
    const TAG: Option<&str> = Some("against");
}

pub fn feature() -> Feature {
    Feature::default().controls(show).controls(against)
}

async fn against(context: &Context<'_>, Against(kind): Against) -> Result<Reply> {
    let (own, chosen) =
        (context.caller.user(), person(context.language, offered(context.chosen)?)?.id);
    show(context, FinishedPage(Filter(Some(own), (chosen != own).then_some(chosen), kind), 0)).await
}

pub async fn show(
    context: &Context<'_>,
    FinishedPage(filter, page): FinishedPage,
) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let Filter(player, opponent, kind) = filter;
    let ArchivePage { games, has_more, score } = games::archive(host, caller, filter, page).await?;
    let players =
        list(language, player.into_iter().chain(opponent).map(|user| mention(language, user)));
    let kind_name = kind.map(|kind| kinds::name(language, kind)).unwrap_or_default();
    let mut lines = vec![dotted([say!(language, "finished-title"), players, kind_name])];
    if let Some((player, record)) = player.zip(tally(language, score.into_iter())) {
        lines.push(say!(
            language,
            "finished-score",
            name = mention(language, player),
            record = record
        ));
    }
    let mut choices = vec![];
    for FinishedGame { game, at, is_void } in &games {
        let (session, names) = (&game.session, context.seat_names(game).await?);
        let number = say!(language, "game-number", number = game.id.0);
        let kind = kinds::name(language, session.game().kind());
        let mark = match (is_void, session.is_private()) {
            (true, _) => say!(language, "finished-void"),
            (_, true) => say!(language, "terms-private"),
            _ => String::new(),
        };
        let (day, outcome) = (
            format!("<t:{}:d>", at.as_second()),
            clip(outcome(language, session, &names), LONGEST_OUTCOME),
        );
        lines.push(format!("- {}", dotted([number.clone(), day, kind.clone(), outcome, mark])));
        let seated = list(language, session.game().seats().map(|seat| names.plain(seat)));
        choices.push(Choice::new(dotted([number, seated, kind]), ShowGame(game.id).id()));
    }
    lines.extend(games.is_empty().then(|| say!(language, "games-empty")));
    lines.extend((!caller.is_admin).then(|| say!(language, "finished-in-sight")));

    let mut message = Message::from(lines.join("\n"));
    message.rows.extend(Row::menu(say!(language, "finished-menu"), choices));
    message.rows.push(Row::people(say!(language, "finished-against-menu"), &Against(kind)));
    let turn_to = |label, page| Button::new(Tone::Plain, label, &FinishedPage(filter, page));
    let pages = [
        page.checked_sub(1).map(|page| turn_to(say!(language, "button-previous"), page)),
        has_more.then(|| turn_to(say!(language, "button-next"), page.saturating_add(1))),
    ];
    Ok(Reply::Panel(message.with_buttons(pages.into_iter().flatten().chain([to_home(language)]))))
}
