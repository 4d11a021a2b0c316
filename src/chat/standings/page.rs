//! A page of a leaderboard.

use super::controls::LeaderboardPage;
use crate::chat::base::names::Names;
use crate::chat::base::text::{clip, dotted, plain};
use crate::chat::base::{
    Button, File, Message, Style, Tone, labels, list, off_thread, say, seasons,
};
use crate::chat::kinds;
use crate::chat::views::names::names;
use crate::finish::Finish;
use crate::host::standings::{self, BestScores, Leaderboard, Ranked};
use crate::host::{Host, Result};
use crate::ids::{Language, ServerId, UserId};
use crate::rating::{PODIUM_OPPONENTS, RatingList};
use crate::render::{self, Row};
use crate::rules::Kind;

/// Short, so that eleven rows with the longest names fit in alt text.
const LONGEST_NAME: usize = 32;

/// One page of one board, for someone.
#[derive(Clone, Copy)]
pub struct Page {
    pub server: ServerId,
    pub rating_list: RatingList,
    /// Counted from 0.
    pub number: u32,
    pub asker: Option<UserId>,
    pub language: Language,
    pub style: Style,
}

impl Page {
    pub async fn message(self, host: &Host) -> Result<Message> {
        let language = self.language;
        let board =
            standings::leaderboard(host, self.server, self.rating_list, self.number, self.asker)
                .await?;
        let scorers = board.best_scores.iter().flat_map(|best| &best.scores).map(|&(user, _)| user);
        let users: Vec<_> = board.rows.iter().map(|row| row.user).chain(scorers).collect();
        let names = names(host, self.server, &users, language, self.style).await?;

        let message = Message::from(self.text(&board, &names)).with_buttons(self.buttons(&board));
        if board.rows.is_empty() {
            return Ok(message);
        }
        let rows: Vec<_> =
            board.rows.iter().map(|ranked| self.row(&board, ranked, &names)).collect();
        let alt = rows.iter().map(|row| in_words(language, row)).collect::<Vec<_>>().join("\n");
        if !self.style.picture {
            return Ok(message.with_alt_text(alt));
        }
        let title = self.title();
        let png = off_thread(move || render::leaderboard(&title, &rows, &labels(language))).await?;
        Ok(message.with_file(File::picture("leaderboard", png, alt)))
    }

    fn title(self) -> String {
        let game = kinds::name(self.language, self.rating_list.kind);
        let season = seasons::name(self.language, self.rating_list.season);
        say!(self.language, "leaderboard-title", game = game, season = season)
    }

    fn text(self, board: &Leaderboard, names: &Names) -> String {
        let language = self.language;
        let mut lines = vec![format!("**{}**", self.title())];
        if board.rows.is_empty() {
            lines.push(say!(language, "leaderboard-empty"));
        } else {
            if self.asker.is_some_and(|asker| board.rows.iter().all(|row| row.user != asker)) {
                lines.push(say!(language, "leaderboard-not-listed"));
            }
            lines.push(say!(
                language,
                "leaderboard-page",
                page = board.page + 1,
                pages = board.pages
            ));
            if board.podium.is_some()
                && board.rows.iter().any(|row| row.record.opponents_lacking() > 0)
            {
                lines.push(say!(language, "leaderboard-medals", least = PODIUM_OPPONENTS));
            }
        }
        for BestScores { players, scores } in &board.best_scores {
            let scores =
                scores.iter().map(|&(user, score)| format!("{} {score}", names.bold(user)));
            lines.push(say!(
                language,
                "best-scores",
                players = players,
                scores = list(language, scores)
            ));
        }
        lines.join("\n")
    }

    fn buttons(self, board: &Leaderboard) -> Vec<Button> {
        let Self { language, rating_list, .. } = self;
        let button = |label, rating_list, page| {
            Button::new(Tone::Plain, label, &LeaderboardPage(rating_list, page))
        };
        let mut buttons = vec![];
        if board.page > 0 {
            buttons.push(button(say!(language, "button-previous"), rating_list, board.page - 1));
        }
        if board.page + 1 < board.pages {
            buttons.push(button(say!(language, "button-next"), rating_list, board.page + 1));
        }
        for &kind in Kind::ALL.iter().filter(|&&kind| kind != rating_list.kind) {
            buttons.push(button(
                kinds::name(language, kind),
                RatingList { kind, ..rating_list },
                0,
            ));
        }
        buttons
    }

    fn row(
        self,
        board: &Leaderboard,
        Ranked { rank, user, record }: &Ranked,
        names: &Names,
    ) -> Row {
        let (medal, lacking) = match &board.podium {
            Some(podium) => (
                podium.iter().find(|place| place.user == *user).and_then(|place| place.rank),
                record.opponents_lacking(),
            ),
            None => (*rank, 0),
        };
        Row {
            rank: *rank,
            medal,
            note: (lacking > 0).then(|| say!(self.language, "leaderboard-lacks", count = lacking)),
            name: names.called(*user).name,
            rating: record.rating.shown(),
            provisional: record.is_provisional(),
            games: record.games(),
            wins: record.wins,
            form: record.form.clone(),
            is_asker: Some(*user) == self.asker,
        }
    }
}

fn in_words(language: Language, row: &Row) -> String {
    let letter = |finish: &Finish| match finish {
        Finish::Won => say!(language, "form-won"),
        Finish::Drew => say!(language, "form-drew"),
        Finish::Placed => say!(language, "form-placed"),
        Finish::Lost => say!(language, "form-lost"),
    };
    let line = say!(
        language,
        "leaderboard-row",
        rank = row.rank.map_or("–".to_owned(), |rank| rank.to_string()),
        name = clip(plain(&row.name.display), LONGEST_NAME),
        rating = format!("{}{}", row.rating, if row.provisional { "?" } else { "" }),
        games = row.games,
        wins = row.wins,
        form = row.form.iter().map(letter).collect::<String>()
    );
    dotted([line, row.note.clone().unwrap_or_default()])
}
