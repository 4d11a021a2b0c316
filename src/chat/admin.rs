//! `/admin`, and the announcements of what admins do.

use super::commands::choice_label;
use super::control::Control;
use super::problem::{Problem, Result};
use super::times::{clock_name, read_clock};
use super::{
    Chat, Invocation, Message, Reply, Request, Style, Value, announced, confirmation, games,
};
use crate::host::Order;
use crate::ids::{GameId, Language, ServerId, UserId};
use crate::rating::Season;
use crate::rules::Kind;
use crate::session::Venue;
use crate::store::{Decree, Setting, Subject};

/// The only way to an [`Order`]. Discord's own check is a default that servers can override, and does
/// not cover buttons at all.
fn order(request: &Request) -> Result<Order<'_>> {
    if !request.is_admin {
        return Err(say!(request.language, "admins-only").into());
    }
    Ok(Order { caller: &request.caller, channel: request.channel, language: request.language })
}

fn read_setting(request: &Request, name: &str, command: &Invocation) -> Result<Setting> {
    let text = |option| command.text(option).ok_or(Problem::Unknown);
    Ok(match name {
        "language" => Setting::Language(
            Language::ALL
                .into_iter()
                .find(|language| command.text("language") == Some(language.code())),
        ),
        "threads" => Setting::Threads(command.flag("always").ok_or(Problem::Unknown)?),
        "clock" => Setting::Clock(read_clock(request.language, text("clock")?)?),
        "expansions" => Setting::Default { option: name.into(), value: text(name)?.into() },
        "cap" => Setting::Cap(
            command
                .integer("games")
                .and_then(|games| u32::try_from(games).ok())
                .filter(|&games| games > 0),
        ),
        "standings" => {
            let wanted = command.flag("show").unwrap_or(true);
            if wanted {
                request.place.check(request.language, Venue::Here)?;
            }
            Setting::Standings(Kind::from_key(text("game")?).ok_or(Problem::Unknown)?, wanted)
        }
        _ => return Err(Problem::Unknown),
    })
}

impl Chat {
    pub(super) async fn admin(
        &self,
        request: &Request,
        subcommand: &str,
        command: &Invocation,
    ) -> Result<Reply> {
        let (order, language) = (order(request)?, request.language);
        let number = command.integer("number").map(GameId);
        let done = match subcommand {
            "season" => {
                let season = self.host.store().server(request.caller.server).await?.season;
                return Ok(confirmation(
                    language,
                    say!(language, "confirm-season", number = season.0),
                    &Control::CloseSeason(season),
                ));
            }
            "end" => {
                self.host
                    .end_game(
                        order,
                        if let Some(game) = number {
                            game
                        } else {
                            self.game_here(request).await?.id
                        },
                    )
                    .await
            }
            "void" | "restore" => {
                let subject = match (number, command.get("player")) {
                    (Some(game), None) => Subject::Game(game),
                    (None, Some(Value::Person(member))) => Subject::Player(member.id),
                    _ => return Err(say!(language, "void-which").into()),
                };
                self.host.void(order, subject, subcommand == "void").await
            }
            setting => self.host.configure(order, read_setting(request, setting, command)?).await,
        };
        Ok(announced(request, done?))
    }

    pub(super) async fn close_season(&self, request: &Request, season: Season) -> Result<Reply> {
        Ok(announced(request, self.host.close_season(order(request)?, season).await?))
    }

    pub(super) async fn word_decree(
        &self,
        server: ServerId,
        by: UserId,
        language: Language,
        decree: &Decree,
        style: Style,
    ) -> Result<Message> {
        let player = if let Decree::Voided { subject: Subject::Player(user), .. } = decree {
            Some(*user)
        } else {
            None
        };
        let roster =
            self.roster(server, [by].into_iter().chain(player).collect(), language, style).await?;
        let admin = roster.bold(by);
        Ok(Message::from(match *decree {
            Decree::Set(ref setting) => {
                let (name, value) = word_setting(language, setting);
                say!(language, format!("admin-set-{name}"), admin = admin, value = value)
            }
            Decree::ClosedSeason(season) => {
                let closed = say!(
                    language,
                    "admin-closed-season",
                    admin = admin,
                    number = season.0,
                    next = season.0 + 1
                );
                [vec![closed], self.podiums(server, season, language, style).await?]
                    .concat()
                    .join("\n")
            }
            Decree::Ended(game) => say!(language, "admin-ended", admin = admin, number = game.0),
            Decree::Voided { subject, results, void } => {
                let what = match subject {
                    Subject::Game(game) => say!(language, "void-game", number = game.0),
                    Subject::Player(user) => {
                        say!(language, "void-player", name = roster.bold(user), count = results)
                    }
                };
                say!(
                    language,
                    if void { "admin-voided" } else { "admin-restored" },
                    admin = admin,
                    what = what
                )
            }
        }))
    }
}

/// The end of the setting's key, and its value in words.
fn word_setting(language: Language, setting: &Setting) -> (&str, String) {
    match *setting {
        Setting::Language(chosen) => {
            ("language", choice_label(language, chosen.map_or("auto", Language::code)))
        }
        Setting::Threads(true) => ("threads", say!(language, "threads-always")),
        Setting::Threads(false) => ("threads", say!(language, "threads-when-needed")),
        Setting::Clock(clock) => ("clock", clock_name(language, clock)),
        Setting::Default { ref option, ref value } => (option, choice_label(language, value)),
        Setting::Cap(Some(games)) => ("cap", games.to_string()),
        Setting::Cap(None) => ("cap", say!(language, "cap-none")),
        Setting::Standings(kind, true) => ("standings", games::name(language, kind)),
        Setting::Standings(kind, false) => ("no-standings", games::name(language, kind)),
    }
}
