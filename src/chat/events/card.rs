//! An event's card: its terms and entrants, and from the start its table or bracket.

use super::bracket;
use super::controls::{EventControl, ManageControl, Step};
use super::pages::{self, Content, Page};
use super::table::{self, Rows};
use super::wording::{self, podium, status};
use crate::chat::base::names::Names;
use crate::chat::base::text::dotted;
use crate::chat::base::times::moment;
use crate::chat::base::{
    Button, Choice, Control, File, Message, Row, Style, Tone, labels, list_within, off_thread, say,
};
use crate::chat::handling::Context;
use crate::chat::views::event::{bold_name, name};
use crate::chat::views::names::names;
use crate::host::events::{self, Overview, Placed, Stage};
use crate::host::{Host, Result, Stall};
use crate::ids::{Language, ServerId, TournamentId, UserId};
use crate::render::{Header, Name};
use crate::tournament::{Entrant, Phase, Refusal, Tournament};

/// In UTF-16 units.
const LONGEST_LIST: usize = 600;
const LONGEST_UNLISTED: usize = 200;

/// An event as it stands, for someone or for all.
pub struct Card {
    pub overview: Overview,
    pub names: Names,
    pub placed: Placed,
    asker: Option<UserId>,
    offers_manage: bool,
    style: Style,
}

impl Card {
    pub async fn for_all(
        host: &Host,
        server: ServerId,
        id: TournamentId,
        style: Style,
    ) -> Result<Self> {
        Self::read(host, server, id, None, style).await
    }

    pub async fn for_asker(
        &Context { host, caller, language, .. }: &Context<'_>,
        id: TournamentId,
    ) -> Result<Self> {
        let card = Self::read(host, caller.server, id, Some(language), Style::FULL).await?;
        let offers_manage = events::as_organiser(host, caller).await.is_ok();
        Ok(Self { asker: Some(caller.user()), offers_manage, ..card })
    }

    /// With no `language`, it is in the event's own.
    async fn read(
        host: &Host,
        server: ServerId,
        id: TournamentId,
        language: Option<Language>,
        style: Style,
    ) -> Result<Self> {
        let overview = events::overview(host, server, id).await?;
        let state = &overview.hosted.state;
        let users: Vec<_> = state.tournament.users().collect();
        let names =
            names(host, server, &users, language.unwrap_or(state.terms.language), style).await?;
        let placed = events::placed(host, &overview.hosted).await?;
        Ok(Self { overview, names, placed, asker: None, offers_manage: true, style })
    }

    pub fn tournament(&self) -> &Tournament {
        &self.overview.hosted.state.tournament
    }

    /// The whole card. With no `page`, it has the usual one.
    pub async fn message(&self, page: Option<usize>) -> Result<Message> {
        let terms = wording::terms(self.names.language, &self.overview.hosted);
        self.with_text([vec![self.title()], terms, self.state()].concat(), page).await
    }

    pub fn title(&self) -> String {
        format!("🏆 {}", bold_name(self.names.language, &self.overview.hosted.info, self.style))
    }

    /// How it stands, and what can be done about that.
    pub fn state(&self) -> Vec<String> {
        let language = self.names.language;
        let tournament = self.tournament();
        let mut lines = vec![status(language, &self.overview.hosted)];
        match tournament.phase() {
            Phase::Entering => lines.extend(self.entries()),
            Phase::Running => {
                let last_chance =
                    tournament.late_entry_until().filter(|_| tournament.takes_entries());
                lines.extend(
                    last_chance.map(|round| say!(language, "event-late-entry", round = round.0)),
                );
                lines.extend(self.stall());
            }
            Phase::Finished => {
                lines.extend(podium(language, &tournament.titles(), |user| self.names.bold(user)))
            }
            Phase::Cancelled => {}
        }
        lines
    }

    /// The card's picture and buttons, under other `lines`.
    pub async fn with_text(&self, lines: Vec<String>, page: Option<usize>) -> Result<Message> {
        let pages = pages::pages(self.names.language, self.tournament());
        let own = self.asker.and_then(|asker| self.tournament().seed_of(asker));
        let number =
            page.unwrap_or_else(|| pages::usual(&pages, own)).min(pages.len().saturating_sub(1));
        let mut message = Message::from(lines.join("\n")).with_buttons(self.buttons());
        message.rows.extend(self.ways_to_turn(&pages, number));
        match pages.get(number) {
            Some(page) => self.illustrate(message, page, pages.len()).await,
            None => Ok(message),
        }
    }

    fn entries(&self) -> Vec<String> {
        let language = self.names.language;
        let tournament = self.tournament();
        let (structure, entrants) = (tournament.structure(), tournament.entrants());
        let mut lines = vec![];
        if self.has_carried_over() {
            lines.push(say!(language, "event-carried-over"));
        }
        lines.push(say!(
            language,
            "event-entrants",
            count = entrants.len(),
            least = structure.fewest_entrants(),
            most = structure.seats
        ));
        if self.style.names && !entrants.is_empty() {
            let name = |entrant: &Entrant| {
                let mark =
                    if tournament.is_checking_in() && entrant.has_checked_in { "✅ " } else { "" };
                format!("{mark}{}", self.names.bold(entrant.user))
            };
            lines.push(list_within(language, LONGEST_LIST, entrants.iter().map(name)));
        }
        if tournament.is_checking_in() {
            lines.push(say!(language, "event-checking-in", count = tournament.starters().count()));
        }
        lines.extend(self.unlisted());
        lines
    }

    /// Whom the seed list does not match, if anyone.
    pub fn unlisted(&self) -> Option<String> {
        let language = self.names.language;
        let unlisted = &self.placed.unlisted;
        let names = unlisted.iter().map(|&user| self.names.bold(user));
        let names = list_within(language, LONGEST_UNLISTED, names);
        (!unlisted.is_empty()).then(|| say!(language, "event-unlisted", names = names))
    }

    fn stall(&self) -> Option<String> {
        let language = self.names.language;
        let count = self.overview.waiting();
        Some(match self.overview.hosted.state.stall.filter(|_| count > 0)? {
            Stall::TooManyThreads => say!(language, "event-stall-threads", count = count),
            Stall::Forbidden => say!(language, "event-stall-forbidden", count = count),
            Stall::LimitedUntil(until) => {
                say!(language, "event-stall-limited", count = count, when = moment(language, until))
            }
        })
    }

    fn buttons(&self) -> Vec<Button> {
        let language = self.names.language;
        let info = &self.overview.hosted.info;
        let tournament = self.tournament();
        // The public card is for those who are in and those who are not.
        let suits = |applies: &dyn Fn(UserId) -> bool| self.asker.is_none_or(applies);
        let is_in = |user| tournament.check_withdrawal(user).is_ok();
        let mut buttons = vec![];
        if tournament.takes_entries()
            && suits(&|user| tournament.check_admission(user) != Err(Refusal::AlreadyIn))
        {
            let label = if tournament.is_checking_in() {
                say!(language, "button-event-check-in")
            } else {
                say!(language, "button-join")
            };
            buttons.push(Button::new(Tone::Good, label, &EventControl::Join(info.id)));
        }
        if tournament.has_started() {
            buttons.push(Button::new(
                Tone::Main,
                say!(language, "button-event-mine"),
                &EventControl::Show(info.id),
            ));
        }
        if self.has_carried_over() && tournament.structure().repeats() && suits(&is_in) {
            buttons.push(Button::new(
                Tone::Plain,
                say!(language, "button-event-sit-out"),
                &EventControl::SitOut(info.id),
            ));
        }
        if tournament.is_open() && suits(&|user| is_in(user) || tournament.is_resting(user)) {
            buttons.push(Button::new(
                Tone::Plain,
                say!(language, "button-event-leave"),
                &EventControl::Leave(info.id, Stage::Entering),
            ));
        }
        if self.offers_manage && tournament.phase() != Phase::Cancelled {
            buttons.push(Button::new(
                Tone::Plain,
                say!(language, "button-event-manage"),
                &ManageControl(info.id, Step::Seeds(0)),
            ));
        }
        buttons
    }

    /// Whether it is a later season that has not started.
    fn has_carried_over(&self) -> bool {
        self.overview.hosted.info.previous.is_some() && self.tournament().phase() == Phase::Entering
    }

    /// A button for each other page if they fit in a row, and otherwise for the two beside it, and a menu.
    fn ways_to_turn(&self, pages: &[Page], shown: usize) -> Vec<Row> {
        let turn_to = |number| EventControl::Page(self.overview.hosted.info.id, number);
        let has_menu = pages.len() > Row::MOST_BUTTONS;
        let numbered = pages.iter().enumerate();
        let near = numbered
            .clone()
            .filter(|&(number, _)| number != shown && (!has_menu || number.abs_diff(shown) == 1));
        let buttons = near
            .map(|(number, page)| Button::new(Tone::Plain, page.label.clone(), &turn_to(number)));
        let mut rows = Row::wrap(Row::MOST_BUTTONS, buttons);
        if has_menu {
            let first = shown
                .saturating_sub(Choice::MOST / 2)
                .min(pages.len().saturating_sub(Choice::MOST));
            let options = numbered
                .skip(first)
                .map(|(number, page)| Choice::new(page.label.clone(), turn_to(number).id()));
            rows.extend(Row::menu(say!(self.names.language, "event-menu-pages"), options));
        }
        rows
    }

    async fn illustrate(&self, message: Message, page: &Page, pages: usize) -> Result<Message> {
        let Self { names, asker, style, .. } = self;
        let (language, tournament) = (names.language, self.tournament());
        let info = &self.overview.hosted.info;
        let title = Name {
            display: name(language, info, *style),
            username: name(language, info, Style::NAMELESS),
        };
        let format = wording::format_name(language, tournament.structure().format.kind());
        let subtitle = dotted([format, if pages > 1 { page.label.clone() } else { String::new() }]);
        let header = Header { title, subtitle: subtitle.clone() };

        let (lines, draw): (_, Box<dyn FnOnce() -> Vec<u8> + Send>) = match &page.content {
            Content::Division(rows) | Content::Places(rows) => {
                let rows = Rows { tournament, rows, names, asker: *asker };
                let is_division = matches!(page.content, Content::Division(_));
                let table =
                    if is_division { rows.crosstable(header) } else { rows.by_rounds(header) };
                (table::in_words(language, &table), Box::new(move || table.draw(&labels(language))))
            }
            Content::Bracket(rounds) => {
                let bracket = bracket::bracket(header, tournament, rounds, names, *asker);
                (
                    bracket::in_words(language, &bracket),
                    Box::new(move || bracket.draw(&labels(language))),
                )
            }
        };
        let alt = format!("{subtitle}\n{}", lines.join("\n"));
        Ok(if style.picture {
            message.with_file(File::picture("event", off_thread(draw).await?, alt))
        } else {
            message.with_alt_text(alt)
        })
    }
}
