//! `/profile`, and looking at past games.

use super::board::off_thread;
use super::control::Control;
use super::leaderboard::season_name;
use super::problem::Result;
use super::turn::record_of;
use super::words::list;
use super::{
    Button, Chat, Choice, File, Invocation, Message, Reply, Request, Row, Tone, Value, cast, games,
};
use crate::finish::Finish;
use crate::ids::{GameId, Language, UserId};
use crate::rating::{Ladder, Played, Rating, Season};
use crate::render;
use crate::rules::Kind;
use crate::store::{Entry, Hosted};

const RECENT: i64 = 8;

fn place(played: &Played, user: UserId) -> Option<u8> {
    played.placings.iter().find(|placing| placing.user == user).map(|placing| placing.place)
}

/// "3 won, 0 drawn, 1 lost", unless there are no games.
fn count_up(language: Language, finishes: impl Iterator<Item = Finish> + Clone) -> Option<String> {
    let [won, drawn, lost] = [Finish::Won, Finish::Drew, Finish::Lost]
        .map(|kind| finishes.clone().filter(|&finish| finish == kind).count());
    (won + drawn + lost > 0)
        .then(|| say!(language, "profile-record", won = won, drawn = drawn, lost = lost))
}

/// The lines for `user`'s record in these results, and against the asker.
fn record_lines(
    language: Language,
    results: &[&Played],
    user: UserId,
    asker: UserId,
) -> Vec<String> {
    let finishes = results.iter().filter_map(|played| {
        Some(Finish::of(place(played, user)?, played.placings.iter().map(|placing| placing.place)))
    });
    let against = results.iter().filter(|_| user != asker).filter_map(|played| {
        Some(match place(played, asker)?.cmp(&place(played, user)?) {
            std::cmp::Ordering::Less => Finish::Won,
            std::cmp::Ordering::Equal => Finish::Drew,
            std::cmp::Ordering::Greater => Finish::Lost,
        })
    });
    let against = count_up(language, against)
        .map(|record| say!(language, "profile-against", record = record));
    count_up(language, finishes).into_iter().chain(against).collect()
}

impl Chat {
    pub(super) async fn profile(&self, request: &Request, command: &Invocation) -> Result<Reply> {
        let (language, id, store) = (request.language, request.caller.server, self.host.store());
        let member = match command.get("player") {
            Some(Value::Person(member)) => member,
            Some(_) => return Err(say!(language, "profile-of-bot").into()),
            None => &request.caller.member,
        };
        let (name, server, results) = (
            cast::name_of(member),
            store.server(id).await?,
            store.results_of(id, member.id).await?,
        );
        let (mut lines, mut series) =
            (vec![say!(language, "profile-title", name = cast::bold(&name))], vec![]);
        for &kind in Kind::ALL {
            let played: Vec<_> = results
                .iter()
                .map(|entry| &entry.played)
                .filter(|played| played.ladder.kind == kind && !played.void)
                .collect();
            let mut details = record_lines(language, &played, member.id, request.user());
            // In the first season the two ladders are the same.
            for season in [Season::ALL_TIME]
                .into_iter()
                .chain((server.season != Season::default()).then_some(server.season))
            {
                let Some((rank, record)) = self
                    .standing(self.listing(id, &server, Ladder { kind, season }), member.id)
                    .await?
                else {
                    continue;
                };
                let rank = rank.map_or_else(
                    || say!(language, "profile-hidden"),
                    |rank| say!(language, "profile-rank", rank = rank),
                );
                let key = if record.rating.is_provisional() {
                    "profile-provisional"
                } else {
                    "profile-rating"
                };
                details.push(say!(
                    language,
                    key,
                    season = season_name(language, season),
                    rating = record.rating.shown(),
                    rank = rank
                ));
                if season == Season::ALL_TIME {
                    series.push((
                        games::name(language, kind),
                        [vec![Rating::default().shown()], record.history].concat(),
                    ));
                }
            }
            lines.extend((!details.is_empty()).then(|| {
                format!("**{}**\n- {}", games::name(language, kind), details.join("\n- "))
            }));
        }

        let mut recent = vec![];
        for game in store.past_games_of(id, member.id, RECENT).await? {
            let result = results.iter().find(|entry| entry.played.game == game.id);
            recent.push(Choice::new(
                self.describe(language, &game, member.id, result).await?,
                Control::Show(game.id).encode(),
            ));
        }
        lines.extend(recent.is_empty().then(|| say!(language, "profile-empty")));
        let mut message = Message {
            rows: Row::menu(say!(language, "profile-menu"), recent).into_iter().collect(),
            ..lines.join("\n").into()
        };
        if !series.is_empty() {
            let alt = list(
                language,
                series.iter().map(|(game, ratings)| {
                    let (lowest, highest, now) = (
                        ratings.iter().min().copied(),
                        ratings.iter().max().copied(),
                        ratings.last().copied(),
                    );
                    let [lowest, highest, now] =
                        [lowest, highest, now].map(Option::unwrap_or_default);
                    say!(
                        language,
                        "profile-alt",
                        game = game.as_str(),
                        games = ratings.len() - 1,
                        lowest = lowest,
                        highest = highest,
                        now = now
                    )
                }),
            );
            message.file = Some(File::picture(
                "ratings",
                off_thread(move || render::rating_graph(&name, &series)).await?,
                alt,
            ));
        }
        Ok(Reply::Private(message))
    }

    pub(super) async fn show_past_game(&self, request: &Request, game: GameId) -> Result<Reply> {
        let export = Button::new(
            Tone::Plain,
            say!(request.language, "button-export"),
            &Control::Export(game),
        );
        Ok(Reply::Private(
            self.board_for(request, &self.viewable(request, game).await?)
                .await?
                .with_buttons([export]),
        ))
    }

    pub(super) async fn export_past_game(&self, request: &Request, game: GameId) -> Result<Reply> {
        Ok(Reply::Private(record_of(request, &self.viewable(request, game).await?)?))
    }

    /// A game's channel may be private, so elsewhere it is for its players alone.
    async fn viewable(&self, request: &Request, game: GameId) -> Result<Hosted> {
        let game = self.game(request, game).await?;
        let allowed =
            game.channel == request.channel || game.session.seat_of(request.user()).is_some();
        if allowed { Ok(game) } else { Err(say!(request.language, "players-only").into()) }
    }

    /// "12 · Hive · won · Bo", as `user` saw it.
    async fn describe(
        &self,
        language: Language,
        game: &Hosted,
        user: UserId,
        result: Option<&Entry>,
    ) -> Result<String> {
        let cast = self.cast(game.server, &game.session, language).await?;
        let outcome = match result.and_then(|entry| Some((entry, place(&entry.played, user)?))) {
            None if game.session.is_live() => say!(language, "past-left"),
            None => say!(language, "past-aborted"),
            Some((entry, _)) if entry.played.void => say!(language, "past-void"),
            Some((_, place)) if game.session.chairs().count() > 2 => {
                say!(language, "past-place", place = place, players = game.session.chairs().count())
            }
            Some((entry, place)) => {
                say!(
                    language,
                    format!(
                        "past-{:?}",
                        Finish::of(
                            place,
                            entry.played.placings.iter().map(|placing| placing.place)
                        )
                    )
                )
            }
        };
        let others = game
            .session
            .chairs()
            .filter(|(_, chair)| chair.is_spoken_for() && chair.user() != Some(user));
        let parts = [
            say!(language, "game-number", number = game.id.0),
            games::name(language, game.session.game().kind()),
            outcome,
            list(language, others.map(|(seat, _)| cast.plain(seat))),
        ];
        Ok(parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "))
    }
}
