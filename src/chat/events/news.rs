//! An event's news.

use super::controls::EventControl;
use super::pairings;
use super::wording::{self, first_move_time, podium, terms};
use crate::chat::base::names::{Names, link, mention};
use crate::chat::base::text::dotted;
use crate::chat::base::times::{length, moment};
use crate::chat::base::{Button, Message, Style, Tone, lines_within, list, list_within, say};
use crate::chat::views::event::bold_name;
use crate::chat::views::names::names;
use crate::host::events::{self, Overview, Stage};
use crate::host::{Host, HostedTournament, OwedMessage, Result, people};
use crate::ids::{Language, TournamentId, UserId};
use crate::tournament::{Division, FormatKind, News, Withdrawal};

/// In UTF-16 units.
const LONGEST_NEWS: usize = 1_800;
const LONGEST_LIST: usize = 600;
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
    let overview = &events::overview(host, server, id).await?;
    let HostedTournament { info, state } = &overview.hosted;
    let is_in_thread = owed.to.channel != info.channel;
    let language = state.terms.language;
    let users: Vec<_> = match news {
        [News::Pairings(_)] => state.tournament.users().collect(),
        _ => news.iter().flat_map(News::users).collect(),
    };
    let names = &names(host, server, &users, language, style).await?;
    let most_pings =
        if news.iter().any(News::stands_alone) { News::MOST_CALLED } else { MOST_PINGS };
    let mut pings = vec![];
    for user in news.iter().flat_map(|news| concerned(overview, news, is_in_thread)) {
        if !user.is_alias() && pings.len() < most_pings && !pings.contains(&user) {
            pings.push(user);
        }
    }
    let telling = Telling { overview, names, pings: &pings, is_in_thread };

    let mut message = Message::from(format!("🏆 {}", bold_name(language, info, style)));
    for line in lines_within(language, LONGEST_NEWS, news.iter().map(|news| telling.tell(news))) {
        message.add_line(&line);
    }
    if let [News::Pairings(numbers)] = news
        && let byes @ [_, ..] = &pairings::byes(overview, numbers)[..]
    {
        message.add_line(&say!(language, "event-byes", names = telling.address_all(byes)));
    }
    let message = message.with_buttons(button(language, &overview.hosted, news));
    Ok(message.notifying(&pings, &people::asleep(host, &pings).await?))
}

fn button(language: Language, hosted: &HostedTournament, news: &[News]) -> Option<Button> {
    let (id, tournament) = (hosted.info.id, &hosted.state.tournament);
    Some(match news {
        [News::Called(_)] if tournament.structure().is_club_night => Button::new(
            Tone::Good,
            say!(language, "button-event-check-in"),
            &EventControl::Join(id),
        ),
        [News::Called(_)] if hosted.info.previous.is_none() => Button::new(
            Tone::Plain,
            say!(language, "button-event-leave"),
            &EventControl::Leave(id, Stage::Entering),
        ),
        [News::Called(_)] => Button::new(
            Tone::Plain,
            say!(language, "button-event-sit-out"),
            &EventControl::SitOut(id),
        ),
        _ if tournament.has_started() || tournament.is_open() => {
            Button::new(Tone::Plain, say!(language, "button-event-show"), &EventControl::Show(id))
        }
        _ => return None,
    })
}

/// Those to whom something has happened that no game of theirs tells them.
fn concerned(overview: &Overview, news: &News, is_in_thread: bool) -> Vec<UserId> {
    match news {
        News::Paired { bye: Some(user), .. }
        | News::Withdrew(user, Withdrawal::Absent | Withdrawal::Removed)
        | News::Reinstated(user)
        | News::WonOnSeed { loser: user, .. }
        | News::Added { user, .. } => vec![*user],
        News::Replaced { old, new, .. } => vec![*old, *new],
        News::Called(users) | News::MovedUp(users) | News::MovedDown(users) => users.clone(),
        News::Nudged { late, .. } => late.iter().map(|&(user, _)| user).collect(),
        News::Pairings(numbers) => pairings::byes(overview, numbers),
        News::RuledOnMatch { players, .. } if !is_in_thread => players.clone(),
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
    overview: &'a Overview,
    names: &'a Names,
    pings: &'a [UserId],
    is_in_thread: bool,
}

impl Telling<'_> {
    fn address(&self, user: UserId) -> String {
        if self.pings.contains(&user) {
            mention(self.names.language, user)
        } else {
            self.names.bold(user)
        }
    }

    fn address_all(&self, users: &[UserId]) -> String {
        let language = self.names.language;
        let room = if self.pings.len() > MOST_PINGS { LONGEST_NEWS } else { LONGEST_LIST };
        list_within(language, room, users.iter().map(|&user| self.address(user)))
    }

    fn tell(&self, news: &News) -> String {
        let language = self.names.language;
        let state = &self.overview.hosted.state;
        let bold = |user| self.names.bold(user);
        let starts = || moment(language, state.starts);
        match *news {
            News::Started { entrants } => {
                let time = length(language, first_move_time(state.terms));
                say!(language, "event-started", count = entrants, time = time)
            }
            News::UnusedSeeds(count) => say!(language, "event-unused-seeds", count = count),
            News::Called(ref users) if state.tournament.structure().is_club_night => say!(
                language,
                "event-called-to-check-in",
                names = self.address_all(users),
                when = starts()
            ),
            News::Called(ref users) if self.overview.hosted.info.previous.is_none() => {
                say!(
                    language,
                    "event-called-first",
                    names = self.address_all(users),
                    when = starts()
                )
            }
            News::Called(ref users) => {
                say!(language, "event-called", names = self.address_all(users), when = starts())
            }
            News::LeftOut(ref users) => {
                say!(language, "event-left-out", names = self.address_all(users))
            }
            News::MovedUp(ref users) => {
                say!(language, "event-moved-up", names = self.address_all(users))
            }
            News::MovedDown(ref users) => {
                say!(language, "event-moved-down", names = self.address_all(users))
            }
            News::Pairings(ref numbers) => pairings::tell(self.overview, numbers, self.names),
            News::WonOnSeed { winner, loser } => say!(
                language,
                "event-won-on-seed",
                winner = bold(winner),
                loser = self.address(loser)
            ),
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
                if ruling.is_none() {
                    return say!(language, "event-unruled", admin = admin, game = game);
                }
                let ruled = say!(
                    language,
                    "event-ruled",
                    admin = admin,
                    game = game,
                    ruling = wording::ruling(self.names, ruling, players)
                );
                if is_live {
                    format!("{ruled}\n{}", say!(language, "event-ruled-live"))
                } else {
                    ruled
                }
            }
            News::RuledOnMatch { by, ref players, ruling } => {
                let (admin, game) = (bold(by), self.address_all(players));
                let ruled = match ruling {
                    Some(_) => say!(
                        language,
                        "event-ruled-on-match",
                        admin = admin,
                        game = game,
                        ruling = wording::ruling(self.names, ruling, players)
                    ),
                    None => say!(language, "event-unruled-match", admin = admin, game = game),
                };
                if self.is_in_thread && ruling.is_some() {
                    format!("{ruled}\n{}", say!(language, "event-ruled-live"))
                } else {
                    ruled
                }
            }
            News::Edited(by) => {
                let edited = say!(language, "event-edited", admin = bold(by));
                [
                    vec![edited],
                    terms(language, &self.overview.hosted),
                    vec![say!(language, "event-starts", when = starts())],
                ]
                .concat()
                .join("\n")
            }
            News::Reseeded(by) if self.overview.hosted.info.previous.is_some() => {
                say!(language, "event-reseeded-newcomers", admin = bold(by))
            }
            News::Reseeded(by) => say!(language, "event-reseeded", admin = bold(by)),
            News::Relocated(by) => say!(language, "event-relocated", admin = bold(by)),
            News::Added { by, user } => {
                say!(language, "event-added", admin = bold(by), name = self.address(user))
            }
            News::Replaced { by, old, new } => say!(
                language,
                "event-replaced",
                admin = bold(by),
                old = self.address(old),
                new = self.address(new)
            ),
            News::Extended { by, time, ref players } if players.is_empty() => say!(
                language,
                "event-extended-all",
                admin = bold(by),
                time = length(language, time)
            ),
            News::Extended { by, time, ref players } => say!(
                language,
                "event-extended",
                admin = bold(by),
                time = length(language, time),
                names = self.address_all(players)
            ),
            News::Nudged { by, ref late } => {
                let lines = late
                    .iter()
                    .map(|&(user, channel)| format!("\n{} {}", self.address(user), link(channel)));
                say!(language, "event-nudged", admin = bold(by)) + &lines.collect::<String>()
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
}
