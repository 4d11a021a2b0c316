//! `/leaderboard`, the standings message, and podiums.

use jiff::Timestamp;

use super::board::{labels, off_thread};
use super::control::Control;
use super::problem::Result;
use super::text::{clip, fold, plain};
use super::words::list;
use super::{Button, Chat, Choice, File, Invocation, Message, Reply, Request, Style, Tone, games};
use crate::ids::{Language, ServerId, UserId};
use crate::rating::{Ladder, Record, Season};
use crate::render::{self, Row};
use crate::rules::Kind;
use crate::session::DAY;
use crate::store::{Listing, Ratings, Server};

const PAGE: u32 = 10;
const HIDDEN_AFTER_DAYS: i32 = 90;
const PODIUM: [&str; 3] = ["🥇", "🥈", "🥉"];
const BEST_SCORES: i64 = 3;

/// One page of one board, for someone.
#[derive(Clone, Copy)]
pub struct Page {
    pub server: ServerId,
    pub ladder: Ladder,
    /// Counted from 0.
    pub number: u32,
    pub asker: Option<UserId>,
    pub language: Language,
    pub style: Style,
}

pub fn season_name(language: Language, season: Season) -> String {
    if season == Season::ALL_TIME {
        say!(language, "season-all")
    } else {
        say!(language, "season", number = season.0)
    }
}

impl Chat {
    pub(super) async fn leaderboard(
        &self,
        request: &Request,
        command: &Invocation,
    ) -> Result<Reply> {
        let (language, id) = (request.language, request.caller.server);
        let server = self.host.store().server(id).await?;
        let season = command.text("season").map_or(Some(server.season), |typed| {
            read_season(typed).filter(|&season| season <= server.season)
        });
        let season =
            season.ok_or_else(|| say!(language, "no-such-season", last = server.season.0))?;
        let kind = match command.text("game").and_then(Kind::from_key) {
            Some(kind) => kind,
            None => self.most_played(id, &server, season).await?,
        };
        let (language, asker) = (server.language.unwrap_or(language), Some(request.user()));
        Ok(Reply::Public(
            self.board_page(Page {
                server: id,
                ladder: Ladder { kind, season },
                number: 0,
                asker,
                language,
                style: Style::FULL,
            })
            .await?,
        ))
    }

    /// Pages are turned in private, so that nobody's reading changes what others see.
    pub(super) async fn turn_page(
        &self,
        request: &Request,
        ladder: Ladder,
        number: u32,
    ) -> Result<Reply> {
        let (server, asker, language) =
            (request.caller.server, Some(request.user()), request.language);
        Ok(Reply::Panel(
            self.board_page(Page { server, ladder, number, asker, language, style: Style::FULL })
                .await?,
        ))
    }

    pub(super) async fn suggest_seasons(
        &self,
        request: &Request,
        typed: &str,
    ) -> Result<Vec<Choice>> {
        let last = self.host.store().server(request.caller.server).await?.season;
        let value = |season: Season| {
            if season == Season::ALL_TIME { "all".to_owned() } else { season.0.to_string() }
        };
        let seasons = [0]
            .into_iter()
            .chain((1..=last.0).rev())
            .map(Season)
            .filter(|&season| value(season).starts_with(&fold(typed)));
        Ok(seasons
            .take(Choice::MOST)
            .map(|season| Choice::new(season_name(request.language, season), value(season)))
            .collect())
    }

    pub(super) async fn board_page(&self, page: Page) -> Result<Message> {
        let (Page { ladder, language, .. }, store) = (page, self.host.store());
        let listing = self.listing(page.server, &store.server(page.server).await?, ladder);
        let pages = store.count_listed(listing, None).await?.div_ceil(PAGE).max(1);
        let number = page.number.min(pages - 1);
        let listed = (number * PAGE + 1..).zip(store.listed(listing, number * PAGE, PAGE).await?);
        let mut entries: Vec<_> =
            listed.map(|(rank, (user, record))| (Some(rank), user, record)).collect();

        let title = say!(
            language,
            "leaderboard-title",
            game = games::name(language, ladder.kind),
            season = season_name(language, ladder.season)
        );
        let mut lines = vec![format!("**{title}**")];
        if let Some(asker) =
            page.asker.filter(|&asker| entries.iter().all(|&(_, user, _)| user != asker))
        {
            match self.standing(listing, asker).await? {
                Some((rank, record)) => entries.push((rank, asker, record)),
                None if entries.is_empty() => {}
                None => lines.push(say!(language, "leaderboard-not-listed")),
            }
            entries.sort_by_key(|&(rank, ..)| rank.unwrap_or(u32::MAX));
        }
        lines.push(if entries.is_empty() {
            say!(language, "leaderboard-empty")
        } else {
            say!(language, "leaderboard-page", page = number + 1, pages = pages)
        });
        lines.extend(self.best_scores(page).await?);

        let button = |key: &str, to: u32| {
            Button::new(Tone::Plain, say!(language, key), &Control::Leaderboard(ladder, to))
        };
        let turns = [
            number.checked_sub(1).map(|to| button("button-previous", to)),
            (number + 1 < pages).then(|| button("button-next", number + 1)),
        ];
        let other_game = |&kind: &Kind| {
            Button::new(
                Tone::Plain,
                games::name(language, kind),
                &Control::Leaderboard(Ladder { kind, ..ladder }, 0),
            )
        };
        let others = Kind::ALL.iter().filter(|&&kind| kind != ladder.kind).map(other_game);
        let message =
            Message::from(lines.join("\n")).with_buttons(turns.into_iter().flatten().chain(others));
        if entries.is_empty() {
            return Ok(message);
        }
        let roster = self
            .roster(
                page.server,
                entries.iter().map(|&(_, user, _)| user).collect(),
                language,
                page.style,
            )
            .await?;
        let rows: Vec<_> = entries
            .iter()
            .map(|(rank, user, record)| {
                row(*rank, roster.name(*user), record, Some(*user) == page.asker)
            })
            .collect();
        let alt = rows.iter().map(|row| in_words(language, row)).collect::<Vec<_>>().join("\n");
        let png = off_thread(move || render::standings(&title, &rows, &labels(language))).await?;
        Ok(message.with_file(File::picture("leaderboard", png, alt)))
    }

    /// A person's record on a ladder, with their rank unless they are hidden.
    pub(super) async fn standing(
        &self,
        listing: Listing,
        user: UserId,
    ) -> Result<Option<(Option<u32>, Record)>> {
        let Some(record) = self.host.store().record(listing.ratings, listing.ladder, user).await?
        else {
            return Ok(None);
        };
        let ahead = self.host.store().count_listed(listing, Some((user, &record))).await?;
        Ok(Some(((record.last_played >= listing.since).then_some(ahead + 1), record)))
    }

    /// A closed season's board stays as it ended, so nobody is hidden from it.
    pub(super) fn listing(&self, id: ServerId, server: &Server, ladder: Ladder) -> Listing {
        let is_open = [server.season, Season::ALL_TIME].contains(&ladder.season);
        let since =
            if is_open { self.host.now() - DAY * HIDDEN_AFTER_DAYS } else { Timestamp::MIN };
        Listing { ratings: Ratings { server: id, generation: server.generation }, ladder, since }
    }

    /// The lines that give each game's podium for a closed season.
    pub(super) async fn podiums(
        &self,
        id: ServerId,
        season: Season,
        language: Language,
        style: Style,
    ) -> Result<Vec<String>> {
        let (server, mut lines) = (self.host.store().server(id).await?, vec![]);
        for &kind in Kind::ALL {
            let mut best = self
                .host
                .store()
                .listed(self.listing(id, &server, Ladder { kind, season }), 0, 100 * PAGE)
                .await?;
            best.retain(|(_, record)| record.may_take_podium());
            best.truncate(PODIUM.len());
            let roster = self
                .roster(id, best.iter().map(|&(user, _)| user).collect(), language, style)
                .await?;
            let steps = PODIUM.iter().zip(&best).map(|(medal, (user, record))| {
                format!("{medal} {} {}", roster.bold(*user), record.rating.shown())
            });
            let podium = if best.is_empty() {
                say!(language, "podium-empty")
            } else {
                steps.collect::<Vec<_>>().join(" · ")
            };
            lines.push(say!(
                language,
                "podium",
                game = games::name(language, kind),
                podium = podium
            ));
        }
        Ok(lines)
    }

    async fn most_played(&self, id: ServerId, server: &Server, season: Season) -> Result<Kind> {
        let mut most = (Kind::ALL[0], 0);
        for &kind in Kind::ALL {
            let listed = self
                .host
                .store()
                .count_listed(self.listing(id, server, Ladder { kind, season }), None)
                .await?;
            most = if listed > most.1 { (kind, listed) } else { most };
        }
        Ok(most.0)
    }

    async fn best_scores(
        &self,
        Page { server, ladder, language, style, .. }: Page,
    ) -> Result<Vec<String>> {
        let mut lines = vec![];
        for &players in games::scored_player_counts(ladder.kind) {
            let best = self.host.store().best_scores(server, ladder, players, BEST_SCORES).await?;
            let roster = self
                .roster(server, best.iter().map(|&(user, _)| user).collect(), language, style)
                .await?;
            let scores = list(
                language,
                best.iter().map(|&(user, score)| format!("{} {score}", roster.bold(user))),
            );
            lines.extend(
                (!best.is_empty())
                    .then(|| say!(language, "best-scores", players = players, scores = scores)),
            );
        }
        Ok(lines)
    }
}

fn read_season(typed: &str) -> Option<Season> {
    let typed = fold(typed);
    let all_time = typed == "all"
        || Language::ALL
            .into_iter()
            .any(|language| fold(&season_name(language, Season::ALL_TIME)) == typed);
    if all_time {
        Some(Season::ALL_TIME)
    } else {
        typed.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().ok().map(Season)
    }
}

fn row(rank: Option<u32>, name: render::Name, record: &Record, is_asker: bool) -> Row {
    let (rating, provisional) = (record.rating.shown(), record.rating.is_provisional());
    Row {
        rank,
        name,
        rating,
        provisional,
        games: record.games(),
        wins: record.wins,
        form: record.form.clone(),
        is_asker,
    }
}

/// Short, so that eleven rows with the longest names fit in alt text.
fn in_words(language: Language, row: &Row) -> String {
    let form = row
        .form
        .iter()
        .map(|finish| say!(language, format!("form-{finish:?}")))
        .collect::<String>();
    say!(
        language,
        "leaderboard-row",
        rank = row.rank.map_or("–".to_owned(), |rank| rank.to_string()),
        name = clip(plain(&row.name.display), 36),
        rating = format!("{}{}", row.rating, if row.provisional { "?" } else { "" }),
        games = row.games,
        wins = row.wins,
        form = form,
    )
}
