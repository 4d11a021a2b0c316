//! What an admin did.

use crate::chat::base::names::role;
use crate::chat::base::text::dotted;
use crate::chat::base::times::clock_name;
use crate::chat::base::{Style, list_within, say, translated};
use crate::chat::kinds;
use crate::chat::views::names::names;
use crate::host::standings::{self, Podium, Ranked};
use crate::host::{AdminAction, Host, Result, Setting, Subject, events};
use crate::ids::{Language, ServerId, UserId};
use crate::rating::{PODIUM_OPPONENTS, Season};
use crate::setup::DefaultOption;

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// In UTF-16 units.
const LONGEST_LIST: usize = 200;

translated! {
    /// With none, each game's is its starter's.
    pub fn language_name(chosen: Option<Language>) = "choice-{}", chosen.map_or("starters", Language::code);
    for Language::ALL.map(Some).into_iter().chain([None]);
}

pub async fn word(
    host: &Host,
    server: ServerId,
    by: UserId,
    action: AdminAction,
    language: Language,
    style: Style,
) -> Result<String> {
    let bold = async |user| {
        names(host, server, &[user], language, style).await.map(|names| names.bold(user))
    };
    let admin = bold(by).await?;
    Ok(match action {
        AdminAction::Set(setting) => word_setting(language, admin, setting),
        AdminAction::ClosedSeason(season) => {
            let closed = say!(
                language,
                "admin-closed-season",
                admin = admin,
                number = season.0,
                next = season.0 + 1
            );
            format!("{closed}\n{}", podiums(host, server, season, language, style).await?)
        }
        AdminAction::Ended(game) => say!(language, "admin-ended", admin = admin, number = game.0),
        AdminAction::Imported { kind, people } => say!(
            language,
            "admin-imported",
            admin = admin,
            game = kinds::name(language, kind),
            count = people
        ),
        AdminAction::UndidImport(kind) => {
            say!(language, "admin-undid-import", admin = admin, game = kinds::name(language, kind))
        }
        AdminAction::Voided { subject, results, void } => {
            let what = match subject {
                Subject::Game(game) => say!(language, "void-game", number = game.0),
                Subject::Player(user) => {
                    let name = bold(user).await?;
                    say!(language, "void-player", name = name, count = results)
                }
            };
            let done = if void {
                say!(language, "admin-voided", admin = admin, what = what)
            } else {
                say!(language, "admin-restored", admin = admin, what = what)
            };
            if events::is_in_a_tournament(host, server, subject).await? {
                format!("{done}\n{}", say!(language, "event-void-note"))
            } else {
                done
            }
        }
    })
}

fn word_setting(language: Language, admin: String, setting: Setting) -> String {
    match setting {
        Setting::Language(chosen) => {
            let value = language_name(language, chosen);
            say!(language, "admin-set-language", admin = admin, value = value)
        }
        Setting::Threads(always) => {
            let value = if always {
                say!(language, "threads-always")
            } else {
                say!(language, "threads-when-needed")
            };
            say!(language, "admin-set-threads", admin = admin, value = value)
        }
        Setting::Clock(clock) => {
            say!(language, "admin-set-clock", admin = admin, value = clock_name(language, clock))
        }
        Setting::Default(DefaultOption::Expansions(expansions)) => {
            let value = kinds::expansions_name(language, expansions);
            say!(language, "admin-set-expansions", admin = admin, value = value)
        }
        Setting::Default(DefaultOption::Opening(opening)) => {
            let value = kinds::opening_name(language, opening);
            say!(language, "admin-set-opening", admin = admin, value = value)
        }
        Setting::Lobby(true) => say!(language, "admin-set-lobby", admin = admin),
        Setting::Lobby(false) => say!(language, "admin-set-no-lobby", admin = admin),
        Setting::KeepBoards(true) => say!(language, "admin-set-keep-boards", admin = admin),
        Setting::KeepBoards(false) => say!(language, "admin-set-one-board", admin = admin),
        Setting::Digest(true) => say!(language, "admin-set-digest", admin = admin),
        Setting::Digest(false) => say!(language, "admin-set-no-digest", admin = admin),
        Setting::Results(true) => say!(language, "admin-set-results", admin = admin),
        Setting::Results(false) => say!(language, "admin-set-no-results", admin = admin),
        Setting::Puzzles(true) => say!(language, "admin-set-puzzles", admin = admin),
        Setting::Puzzles(false) => say!(language, "admin-set-no-puzzles", admin = admin),
        Setting::Organisers(Some(chosen)) => {
            say!(language, "admin-set-organisers", admin = admin, role = role(chosen))
        }
        Setting::Organisers(None) => say!(language, "admin-set-no-organisers", admin = admin),
        Setting::Cap(cap) => {
            let value = cap.map_or_else(|| say!(language, "cap-none"), |games| games.to_string());
            say!(language, "admin-set-cap", admin = admin, value = value)
        }
        Setting::Standings(kind, true) => {
            say!(
                language,
                "admin-set-standings",
                admin = admin,
                value = kinds::name(language, kind)
            )
        }
        Setting::Standings(kind, false) => {
            say!(
                language,
                "admin-set-no-standings",
                admin = admin,
                value = kinds::name(language, kind)
            )
        }
    }
}

/// A line for each game, and one for its most improved.
async fn podiums(
    host: &Host,
    server: ServerId,
    season: Season,
    language: Language,
    style: Style,
) -> Result<String> {
    let mut lines = vec![];
    for Podium { kind, places, most_improved } in standings::podiums(host, server, season).await? {
        let users: Vec<_> = places
            .iter()
            .map(|ranked| ranked.user)
            .chain(most_improved.iter().map(|&(user, _)| user))
            .collect();
        let names = names(host, server, &users, language, style).await?;
        let steps = places.iter().filter_map(|Ranked { rank, user, record }| {
            let medal = MEDALS.get((*rank)? as usize - 1)?;
            Some(format!("{medal} {} {}", names.bold(*user), record.rating.shown()))
        });
        let podium = if places.is_empty() { say!(language, "podium-empty") } else { dotted(steps) };
        lines.push(say!(language, "podium", game = kinds::name(language, kind), podium = podium));
        if let [(_, record), ..] = &most_improved[..] {
            let all = most_improved.iter().map(|&(user, _)| names.bold(user));
            lines.push(say!(
                language,
                "podium-most-improved",
                names = list_within(language, LONGEST_LIST, all),
                gain = record.gain()
            ));
        }
    }
    lines.push(say!(language, "leaderboard-medals", least = PODIUM_OPPONENTS));
    Ok(lines.join("\n"))
}
