//! An event's news.

use super::controls::EventControl;
use super::wording::{first_move_time, podium};
use crate::chat::base::names::{Names, mention};
use crate::chat::base::text::dotted;
use crate::chat::base::times::length;
use crate::chat::base::{Button, Message, Style, Tone, lines_within, list, say};
use crate::chat::views::event::bold_name;
use crate::chat::views::names::names;
use crate::host::{Host, HostedTournament, OwedMessage, Result, events, people};
use crate::ids::{TournamentId, UserId};
use crate::tournament::{Division, FormatKind, News, Ruling, Withdrawal};

/// In UTF-16 units.
const LONGEST_NEWS: usize = 1_750;
/// A podium that is shared more widely than this notifies only its first few.
const MOST_PINGS: usize = 10;

pub async fn word(
    host: &Host,
    owed: &OwedMessage,
    id: TournamentId,
    news: &[News],
    style: Style,
) -> Result<Message> {
    let server = owed.claim.server;
    let hosted = &events::tournament(host, server, id).await?;
    let is_in_thread = owed.to.channel != hosted.info.channel;
    let language = hosted.state.terms.language;
    let users: Vec<_> = news.iter().flat_map(News::users).collect();
    let names = &names(host, server, &users, language, style).await?;
    let mut pings = vec![];
    for user in
        news.iter().flat_map(|news| concerned(news, is_in_thread)).filter(|user| !user.is_alias())
    {
        if pings.len() < MOST_PINGS && !pings.contains(&user) {
            pings.push(user);
        }
    }
    let telling = Telling { hosted, names, pings: &pings };

    let mut lines = vec![format!("🏆 {}", bold_name(language, &hosted.info, style))];
    lines.extend(lines_within(language, LONGEST_NEWS, news.iter().map(|news| telling.tell(news))));
    let show =
        Button::new(Tone::Plain, say!(language, "button-event-show"), &EventControl::Show(id));
    let buttons = hosted.state.tournament.has_started().then_some(show);
    let message = Message::from(lines.join("\n")).with_buttons(buttons);
    Ok(message.notifying(&pings, &people::asleep(host, &pings).await?))
}

/// Those to whom something has happened that no game of theirs tells them.
fn concerned(news: &News, is_in_thread: bool) -> Vec<UserId> {
    match news {
        News::Paired { bye: Some(user), .. }
        | News::Withdrew(user, Withdrawal::Absent | Withdrawal::Removed)
        | News::Reinstated(user) => vec![*user],
        // A ruling on a live game is told in its thread too.
        News::Ruled { players, is_live, .. } if *is_live == is_in_thread => players.clone(),
        News::Finished(titles) => titles
            .iter()
            .filter(|title| title.division == Division::TOP)
            .map(|title| title.user)
            .collect(),
        _ => vec![],
    }
}

struct Telling<'a> {
    hosted: &'a HostedTournament,
    names: &'a Names,
    pings: &'a [UserId],
}

impl Telling<'_> {
    fn address(&self, user: UserId) -> String {
        if self.pings.contains(&user) {
            mention(self.names.language, user)
        } else {
            self.names.bold(user)
        }
    }

    fn tell(&self, news: &News) -> String {
        let language = self.names.language;
        let state = &self.hosted.state;
        match *news {
            News::Started { entrants } => {
                let time = length(language, first_move_time(state.terms));
                say!(language, "event-started", count = entrants, time = time)
            }
            News::UnusedSeeds(count) => say!(language, "event-unused-seeds", count = count),
            News::Paired { round, bye: None } => say!(language, "event-paired", round = round.0),
            News::Paired { round, bye: Some(user) } => {
                say!(language, "event-paired-bye", round = round.0, name = self.address(user))
            }
            News::Withdrew(user, why) => {
                let name = self.address(user);
                match why {
                    Withdrawal::Left => say!(language, "event-left", name = name),
                    Withdrawal::Removed => say!(language, "event-removed", name = name),
                    Withdrawal::Absent
                        if state.tournament.structure().format.kind() == FormatKind::League =>
                    {
                        say!(language, "event-absent-league", name = name)
                    }
                    Withdrawal::Absent => say!(language, "event-absent", name = name),
                }
            }
            News::Reinstated(user) => say!(language, "event-reinstated", name = self.address(user)),
            News::Ruled { by, game, ref players, ruling, is_live } => {
                let names = list(language, players.iter().map(|&user| self.address(user)));
                let game = dotted([say!(language, "game-number", number = game.0), names]);
                let admin = self.names.bold(by);
                let Some(ruling) = ruling else {
                    return say!(language, "event-unruled", admin = admin, game = game);
                };
                let ruled = say!(
                    language,
                    "event-ruled",
                    admin = admin,
                    game = game,
                    ruling = self.ruling(ruling, players)
                );
                if is_live {
                    format!("{ruled}\n{}", say!(language, "event-ruled-live"))
                } else {
                    ruled
                }
            }
            News::Finished(ref titles) if titles.is_empty() => {
                format!("{} {}", say!(language, "event-is-over"), say!(language, "event-no-podium"))
            }
            News::Finished(ref titles) => {
                let podium = podium(language, titles, |user| self.address(user));
                format!("{}\n{}", say!(language, "event-finished"), podium.join("\n"))
            }
            News::Reopened => say!(language, "event-reopened"),
            News::Cancelled(Some(by)) => {
                say!(language, "event-cancelled", admin = self.names.bold(by))
            }
            News::Cancelled(None) => {
                say!(
                    language,
                    "event-cancelled-too-few",
                    least = state.tournament.structure().fewest_entrants()
                )
            }
        }
    }

    fn ruling(&self, ruling: Ruling, players: &[UserId]) -> String {
        let language = self.names.language;
        match ruling {
            Ruling::Win(seat) => {
                let winner = players.get(seat.index()).map(|&user| self.names.bold(user));
                say!(language, "event-ruling-win", name = winner.unwrap_or_default())
            }
            Ruling::Draw => say!(language, "event-ruling-draw"),
            Ruling::Forfeit => say!(language, "event-ruling-forfeit"),
        }
    }
}
