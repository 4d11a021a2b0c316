//! Putting notices into words.

use super::board::Board;
use super::cast::{Cast, mention};
use super::control::Control;
use super::picker::move_button;
use super::problem::Result;
use super::words::list;
use super::{Button, Chat, Message, Tone, games};
use crate::ids::{Language, UserId};
use crate::rules::{Seat, Standing};
use crate::session::{Abort, Ending, Event, Occupant, Phase, Session, Stakes};
use crate::store::{Announcement, Notice, Owed};

/// How much of a notice to send, for when a channel will not take all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Full,
    /// With nothing that a person wrote, to get past a filter.
    Nameless,
    /// With the picture's alt text in its place.
    TextOnly,
}

impl Chat {
    /// The public message for a notice.
    pub async fn word(&self, owed: &Owed, style: Style) -> Result<Message> {
        let mut message = match &owed.notice {
            Notice::Game(announcement) => self.word_announcement(owed, announcement, style).await?,
            Notice::Admin { by, language, decree } => {
                self.word_decree(owed.server, *by, *language, decree, style).await?
            }
        };
        if style == Style::TextOnly {
            let alt =
                message.file.take().and_then(|file| file.alt).unwrap_or_default().replace('`', "'");
            message.text = Message::from(format!("{}\n```\n{alt}\n```", message.text)).text;
        }
        Ok(message)
    }

    async fn word_announcement(
        &self,
        owed: &Owed,
        announcement: &Announcement,
        style: Style,
    ) -> Result<Message> {
        let session = &announcement.session;
        let language = session.terms().language;
        let cast = match style {
            Style::Nameless => Cast::new(session, &[], language),
            Style::Full | Style::TextOnly => self.cast(owed.server, session, language).await?,
        };
        let herald = Herald { announcement, session, cast: &cast, language };
        let message = herald.message();
        Ok(if herald.shows_board() {
            message.with_file(Board::of(session, &cast, language).draw().await?)
        } else {
            message
        })
    }
}

/// Words one announcement: what happened, then what comes next and who is to do it.
struct Herald<'a> {
    announcement: &'a Announcement,
    session: &'a Session,
    cast: &'a Cast,
    language: Language,
}

impl Herald<'_> {
    fn message(&self) -> Message {
        let pings = self.pings();
        let happened = self.announcement.events.iter().map(|&event| self.tell(event));
        let lines: Vec<_> = happened.chain(self.next(&pings)).collect();
        Message { pings, ..Message::from(lines.join("\n")) }.with_buttons(self.buttons())
    }

    fn shows_board(&self) -> bool {
        self.session.phase() == &Phase::Playing || self.session.result().is_some()
    }

    /// Who has something new to do or to learn. Nobody is called twice for one turn.
    fn pings(&self) -> Vec<UserId> {
        let (session, events) = (self.session, &self.announcement.events);
        let is_news = |event: &Event| match event {
            Event::Proposed | Event::Started => true,
            Event::Moved(_, report) => games::passes_the_turn(session.game().view(), report),
            Event::Joined(_) | Event::Resigned(_) | Event::Ended => false,
        };
        match session.phase() {
            Phase::Over(Ending::Aborted(Abort::Withdrawn)) => vec![],
            Phase::Over(ending) => {
                let told = |seat| *ending != Ending::Aborted(Abort::Left(seat));
                session
                    .chairs()
                    .filter(|&(seat, _)| told(seat))
                    .filter_map(|(_, chair)| chair.player())
                    .collect()
            }
            _ if events.iter().any(is_news) => session.waiting_for().collect(),
            _ => vec![],
        }
    }

    fn tell(&self, event: Event) -> String {
        let (language, game) = (self.language, self.session.game());
        match event {
            Event::Proposed => {
                let starter =
                    self.session.seat_of(self.session.terms().starter).unwrap_or(Seat::FIRST);
                say!(language, "proposed", name = self.cast.bold(starter), game = self.title())
            }
            Event::Joined(seat) => say!(language, "joined", name = self.cast.bold(seat)),
            Event::Started => {
                let seated = |seat| {
                    say!(
                        language,
                        "seated",
                        name = self.cast.bold(seat),
                        seat = games::seat_name(language, game.kind(), seat)
                    )
                };
                say!(
                    language,
                    "started",
                    game = self.title(),
                    players = list(language, game.seats().map(seated))
                )
            }
            Event::Moved(seat, report) => games::tell(language, &self.mover(seat), report),
            Event::Resigned(seat) if self.session.is_live() => {
                say!(language, "left-to-stand-in", name = self.cast.bold(seat))
            }
            Event::Resigned(seat) => say!(language, "resigned", name = self.cast.bold(seat)),
            Event::Ended => self.ending(),
        }
    }

    fn title(&self) -> String {
        let rated = match self.session.terms().stakes {
            Stakes::Rated => "terms-rated",
            Stakes::Casual => "terms-casual",
            Stakes::Continued => "terms-continued",
        };
        games::title(self.language, self.session.game().setup(), [say!(self.language, rated)])
    }

    fn mover(&self, seat: Seat) -> String {
        let name = self.cast.bold(seat);
        if self.session.chair(seat).left {
            say!(self.language, "stand-in", name = name)
        } else {
            name
        }
    }

    fn ending(&self) -> String {
        let language = self.language;
        let Phase::Over(ending) = self.session.phase() else { return String::new() };
        match ending {
            Ending::Played(standings) => {
                format!(
                    "{}\n{}",
                    games::why_over(language, self.session.game().view()),
                    self.result(standings)
                )
            }
            Ending::Conceded(standings) => self.result(standings),
            Ending::Aborted(Abort::Declined(seat)) => {
                say!(language, "declined", name = self.cast.bold(*seat))
            }
            Ending::Aborted(Abort::Withdrawn) => say!(language, "withdrawn"),
            Ending::Aborted(Abort::Left(seat)) => {
                say!(language, "aborted-left", name = self.cast.bold(*seat))
            }
        }
    }

    fn result(&self, standings: &[Standing]) -> String {
        let language = self.language;
        let mut seats: Vec<_> = self.session.game().seats().zip(standings).collect();
        seats.sort_by_key(|(_, standing)| standing.place);
        let mut lines = vec![match seats[..] {
            [(winner, first), (_, second), ..] if first.place < second.place => {
                say!(language, "won", name = self.cast.bold(winner))
            }
            _ => say!(language, "drawn"),
        }];
        for (seat, standing) in seats {
            let score = standing.score.map(|points| say!(language, "points", points = points));
            let rating = self.announcement.ratings.get(seat.index()).map(|rating| {
                let change = format!("{:+}", rating.after - rating.before);
                say!(
                    language,
                    "rating-change",
                    before = rating.before,
                    after = rating.after,
                    change = change
                )
            });
            let who = say!(language, "placed", place = standing.place, name = self.cast.bold(seat));
            lines.push(
                [Some(who), score, rating].into_iter().flatten().collect::<Vec<_>>().join(" · "),
            );
        }
        if self.announcement.ratings.is_empty() {
            lines.push(match self.session.terms().stakes {
                Stakes::Rated | Stakes::Casual => say!(language, "unrated-casual"),
                Stakes::Continued => say!(language, "unrated-continued"),
            });
        }
        lines.join("\n")
    }

    /// The lines that say what is waited for. They hold the mention of everyone in `pings`.
    fn next(&self, pings: &[UserId]) -> Vec<String> {
        let (language, session) = (self.language, self.session);
        let call = |seat| match session.chair(seat).user().filter(|user| pings.contains(user)) {
            Some(user) => mention(user),
            None => self.mover(seat),
        };
        match session.phase() {
            Phase::Lobby => {
                let invited: Vec<_> = self
                    .seats(|occupant| matches!(occupant, Occupant::Invited(_)))
                    .map(call)
                    .collect();
                let open = self.seats(|occupant| occupant == Occupant::Open).count();
                let invited = (!invited.is_empty())
                    .then(|| say!(language, "invited", names = list(language, invited)));
                invited
                    .into_iter()
                    .chain((open > 0).then(|| say!(language, "open-seats", count = open)))
                    .collect()
            }
            Phase::Playing => vec![games::call_to_act(
                language,
                session.game().view(),
                &list(language, session.to_act().map(call)),
            )],
            Phase::Over(_) if pings.is_empty() => vec![],
            Phase::Over(_) => {
                vec![pings.iter().copied().map(mention).collect::<Vec<_>>().join(" ")]
            }
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let (language, game) = (self.language, self.announcement.game);
        let invited = self.seats(|occupant| matches!(occupant, Occupant::Invited(_))).count() > 0;
        let open = self.seats(|occupant| occupant == Occupant::Open).count() > 0;
        let join = match (invited, open) {
            (true, true) => say!(language, "button-accept-or-join"),
            (true, false) => say!(language, "button-accept"),
            (false, _) => say!(language, "button-join"),
        };
        match self.session.phase() {
            Phase::Lobby => {
                let decline = invited.then(|| {
                    Button::new(
                        Tone::Plain,
                        say!(language, "button-decline"),
                        &Control::Decline(game),
                    )
                });
                [Button::new(Tone::Good, join, &Control::Join(game))]
                    .into_iter()
                    .chain(decline)
                    .collect()
            }
            Phase::Playing if self.session.waiting_for().next().is_some() => {
                vec![move_button(language, game, self.session.prompt())]
            }
            Phase::Playing | Phase::Over(_) => vec![],
        }
    }

    fn seats(&self, wanted: impl Fn(Occupant) -> bool) -> impl Iterator<Item = Seat> {
        self.session.chairs().filter(move |(_, chair)| wanted(chair.occupant)).map(|(seat, _)| seat)
    }
}
