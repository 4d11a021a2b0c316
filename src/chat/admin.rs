//! `/admin`: a server's settings.

use super::cast::{bold, name_of};
use super::commands::choice_label;
use super::problem::{Problem, Result};
use super::times::{clock_name, read_clock};
use super::{Chat, Invocation, Message, Reply, Request, Style, announced};
use crate::ids::{Language, ServerId, UserId};
use crate::store::{Decree, Setting};

impl Chat {
    /// Discord's own check is only a default that servers can override, so every use is checked here.
    pub(super) async fn admin(
        &self,
        request: &Request,
        subcommand: &str,
        command: &Invocation,
    ) -> Result<Reply> {
        if !request.is_admin {
            return Err(say!(request.language, "admins-only").into());
        }
        let setting = match subcommand {
            "language" => Setting::Language(
                Language::ALL
                    .into_iter()
                    .find(|language| command.text("language") == Some(language.code())),
            ),
            "threads" => Setting::Threads(command.flag("always").ok_or(Problem::Unknown)?),
            "clock" => Setting::Clock(read_clock(
                request.language,
                command.text("clock").unwrap_or_default(),
            )?),
            _ => return Err(Problem::Unknown),
        };
        Ok(announced(
            request,
            self.host
                .configure(&request.caller, request.channel, request.language, setting)
                .await?,
        ))
    }

    pub(super) async fn word_decree(
        &self,
        server: ServerId,
        by: UserId,
        language: Language,
        decree: &Decree,
        style: Style,
    ) -> Result<Message> {
        let members = if style == Style::Nameless {
            vec![]
        } else {
            self.host.store().members(server, &[by]).await?
        };
        let admin = members
            .first()
            .map_or_else(|| say!(language, "an-admin"), |member| bold(&name_of(member)));
        let Decree::Set(setting) = decree;
        let (name, value) = match setting {
            Setting::Language(chosen) => {
                ("language", choice_label(language, chosen.map_or("auto", Language::code)))
            }
            Setting::Threads(true) => ("threads", say!(language, "threads-always")),
            Setting::Threads(false) => ("threads", say!(language, "threads-when-needed")),
            Setting::Clock(clock) => ("clock", clock_name(language, *clock)),
        };
        Ok(say!(language, format!("admin-set-{name}"), admin = admin, value = value).into())
    }
}
