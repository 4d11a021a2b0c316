//! The pages of the organisers' panel: the seeds, one player, and one match.

use jiff::SignedDuration;

use crate::chat::base::names::link;
use crate::chat::base::text::{dotted, plain};
use crate::chat::base::times::length;
use crate::chat::base::{Button, Choice, Control, Message, Row, Tone, lines_within, say};
use crate::chat::events::card::Card;
use crate::chat::events::controls::{ManageControl, Step};
use crate::chat::events::wording;
use crate::chat::handling::{Context, Result, offered};
use crate::chat::views::event::round_name;
use crate::host::events;
use crate::ids::{FixtureNumber, Language, UserId};
use crate::rules::Seat;
use crate::tournament::{Fixture, Phase, Points, Ruling, Seed, Tournament};

const SEEDS_A_PAGE: usize = 16;
/// In UTF-16 units.
const LONGEST_LIST: usize = 1_600;
/// In minutes.
const MORE_TIME_IF_SLOW: [u16; 3] = [24 * 60, 3 * 24 * 60, 7 * 24 * 60];
const MORE_TIME_IF_FAST: [u16; 3] = [5, 15, 60];

/// The page that a step leads to, or the question that it asks.
pub async fn page(context: &Context<'_>, card: &Card, step: Step) -> Result<Message> {
    let pages = Pages { card, tournament: card.tournament(), language: context.language };
    let mut page = match step {
        Step::Player(user) if let Some(seed) = card.tournament().seed_of(user) => {
            pages.of_player(seed)
        }
        Step::Match(number) => pages.of_match(number)?,
        Step::AskForTime(only) => pages.ask_for_time(only)?,
        Step::Rule(number, ruling, _) => context.question(
            pages.ask_to_rule(number, ruling)?,
            &pages.control(Step::Rule(number, ruling, true)),
        ),
        _ => {
            let number = if let Step::Seeds(number) = step { number } else { 0 };
            let seeds = events::seeds(context.host, &card.overview.hosted, &card.placed).await?;
            pages.of_seeds(&seeds, number)
        }
    };
    page.add_heading(&card.title());
    Ok(page)
}

struct Pages<'a> {
    card: &'a Card,
    tournament: &'a Tournament,
    language: Language,
}

impl Pages<'_> {
    fn of_seeds(&self, seeds: &[UserId], number: usize) -> Message {
        let &Self { tournament, language, .. } = self;
        let last = seeds.len().saturating_sub(1) / SEEDS_A_PAGE;
        let number = number.min(last);
        let shown = (1..).zip(seeds).skip(number * SEEDS_A_PAGE).take(SEEDS_A_PAGE);
        let heading = match tournament.phase() {
            _ if seeds.is_empty() => say!(language, "manage-no-entrants"),
            Phase::Entering => say!(language, "manage-seeds-so-far"),
            Phase::Running => say!(language, "manage-seeds"),
            Phase::Finished | Phase::Cancelled => say!(language, "manage-seeds-ended"),
        };
        let lines = shown.clone().map(|(place, &user)| format!("`{place}` {}", self.about(user)));
        let mut page = Message::from(
            [vec![heading], lines_within(language, LONGEST_LIST, lines)].concat().join("\n"),
        );

        let choice = |(place, &user): (usize, &UserId)| {
            Choice::new(
                format!("{place}. {}", self.name(user)),
                self.control(Step::Player(user)).id(),
            )
        };
        page.rows.extend(Row::menu(say!(language, "manage-menu-players"), shown.map(choice)));
        if tournament.takes_entries() {
            page.rows
                .push(Row::people(say!(language, "manage-menu-add"), &self.control(Step::Add)));
        }
        let mut buttons = vec![];
        if number > 0 {
            buttons.push(self.button(say!(language, "button-previous"), Step::Seeds(number - 1)));
        }
        if number < last {
            buttons.push(self.button(say!(language, "button-next"), Step::Seeds(number + 1)));
        }
        if tournament.phase() == Phase::Running {
            buttons.push(
                self.button(say!(language, "button-manage-nudge"), Step::Nudge).irreversible(),
            );
            buttons.push(
                self.button(say!(language, "button-manage-time-for-all"), Step::AskForTime(None)),
            );
        }
        page.with_buttons(buttons)
    }

    fn of_player(&self, seed: Seed) -> Message {
        let &Self { tournament, language, .. } = self;
        let user = tournament.entrant(seed).user;
        let mut page = Message::from(self.about(user));
        let own = tournament.numbered_fixtures_of(seed);
        let matches = own.filter(|&(number, _)| tournament.match_of(number)[0] == number);
        let choice = |(number, fixture)| {
            Choice::new(
                self.match_name(number, fixture, |user| self.name(user)),
                self.control(Step::Match(number)).id(),
            )
        };
        page.rows.extend(Row::menu(say!(language, "manage-menu-matches"), matches.map(choice)));
        if tournament.has_started() && tournament.check_replacement(user).is_ok() {
            page.add_line(&say!(language, "manage-replacing"));
            page.rows.push(Row::people(
                say!(language, "manage-menu-replace"),
                &self.control(Step::Replace(user)),
            ));
        }
        let remove = tournament
            .check_removal(user)
            .is_ok()
            .then(|| self.button(say!(language, "button-manage-remove"), Step::AskToRemove(user)));
        page.with_buttons(remove.into_iter().chain([self.back(Step::Seeds(0))]))
    }

    fn of_match(&self, number: FixtureNumber) -> Result<Message> {
        let &Self { card, tournament, language } = self;
        let fixture = offered(tournament.fixture(number))?;
        let numbers = tournament.match_of(number);
        let mut lines = vec![self.bold_match_name(number)?];
        lines.extend(numbers.iter().filter_map(|&each| self.game_line(each, fixture)));
        lines.push(say!(language, "manage-ruling"));

        let users = tournament.users_in(fixture);
        let is_ruled = numbers
            .iter()
            .any(|&each| tournament.fixture(each).is_some_and(|game| game.ruling.is_some()));
        let rule =
            |label, ruling| self.button(label, Step::Rule(number, ruling, false)).irreversible();
        let wins = Seat::all(users.len()).zip(users).map(|(seat, user)| {
            rule(
                say!(language, "button-manage-win", name = self.name(user)),
                Some(Ruling::Win(seat)),
            )
        });
        let mut others = vec![
            rule(say!(language, "choice-draw"), Some(Ruling::Draw)),
            rule(say!(language, "choice-forfeit"), Some(Ruling::Forfeit)),
        ];
        others.extend(is_ruled.then(|| rule(say!(language, "choice-played"), None)));
        let is_in_play = numbers
            .iter()
            .any(|each| card.overview.games.get(each).is_some_and(|game| game.is_live));
        let time = is_in_play.then(|| {
            self.button(say!(language, "button-manage-time"), Step::AskForTime(Some(number)))
        });
        let page = Message::from(lines.join("\n")).with_buttons(wins).with_buttons(others);
        Ok(page.with_buttons(time.into_iter().chain([self.back(Step::Seeds(0))])))
    }

    fn ask_for_time(&self, only: Option<FixtureNumber>) -> Result<Message> {
        let &Self { card, language, .. } = self;
        let question = match only {
            Some(number) => {
                say!(language, "manage-how-much-time", game = self.bold_match_name(number)?)
            }
            None => say!(language, "manage-how-much-time-for-all"),
        };
        let amounts = if card.overview.hosted.state.terms.clock.is_slow() {
            MORE_TIME_IF_SLOW
        } else {
            MORE_TIME_IF_FAST
        };
        let give = |minutes: u16| {
            let label = format!("+{}", length(language, SignedDuration::from_mins(minutes.into())));
            Button::new(Tone::Main, label, &self.control(Step::Extend { only, minutes }))
                .irreversible()
        };
        let back = self.back(only.map_or(Step::Seeds(0), Step::Match));
        Ok(Message::from(question).with_buttons(amounts.map(give).into_iter().chain([back])))
    }

    fn ask_to_rule(&self, number: FixtureNumber, ruling: Option<Ruling>) -> Result<String> {
        let users = self.tournament.users_in(offered(self.tournament.fixture(number))?);
        let ruling = wording::ruling(&self.card.names, ruling, &users);
        Ok(say!(
            self.language,
            "confirm-match-ruling",
            game = self.bold_match_name(number)?,
            ruling = ruling
        ))
    }

    /// "Ann · Division 2 · withdrawn".
    fn about(&self, user: UserId) -> String {
        let &Self { card, tournament, language } = self;
        let mut parts = vec![card.names.bold(user)];
        if let Some(entrant) = tournament.seed_of(user).map(|seed| tournament.entrant(seed)) {
            parts.extend(
                (tournament.divisions() > 1)
                    .then(|| say!(language, "event-division", number = entrant.division.0)),
            );
            parts.extend((!entrant.is_in()).then(|| say!(language, "event-withdrawn")));
            parts.extend(
                (tournament.is_checking_in() && !entrant.has_checked_in)
                    .then(|| say!(language, "manage-not-checked-in")),
            );
        }
        parts.extend(
            card.placed.unlisted.contains(&user).then(|| say!(language, "manage-unlisted")),
        );
        dotted(parts)
    }

    /// "Final · Ann 1½ – Bo ½".
    fn match_name(
        &self,
        number: FixtureNumber,
        fixture: &Fixture,
        call: impl Fn(UserId) -> String,
    ) -> String {
        let tournament = self.tournament;
        let games: Vec<_> = tournament
            .match_of(number)
            .into_iter()
            .filter_map(|each| tournament.fixture(each))
            .collect();
        let side = |&seed: &Seed| {
            let points: Points = games.iter().map(|game| game.points(seed)).sum();
            format!("{} {}", call(tournament.entrant(seed).user), points.with_halves())
        };
        let sides: Vec<_> = fixture.players.iter().map(side).collect();
        dotted([round_name(self.language, tournament, fixture.round), sides.join(" – ")])
    }

    fn bold_match_name(&self, number: FixtureNumber) -> Result<String> {
        Ok(self.match_name(number, offered(self.tournament.fixture(number))?, |user| {
            self.card.names.bold(user)
        }))
    }

    /// One game of a match, with its points in the order of the seats of the match's `first`.
    fn game_line(&self, number: FixtureNumber, first: &Fixture) -> Option<String> {
        let language = self.language;
        let (fixture, game) =
            (self.tournament.fixture(number)?, self.card.overview.games.get(&number));
        let points: Vec<_> =
            first.players.iter().map(|&seed| fixture.points(seed).with_halves()).collect();
        let state = match game {
            _ if fixture.ruling.is_some() => {
                say!(language, "manage-by-ruling", points = points.join(" – "))
            }
            _ if fixture.is_decided() => points.join(" – "),
            Some(_) => say!(language, "picture-in-play"),
            None => say!(language, "event-awaiting-thread"),
        };
        let place = game.map(|game| {
            dotted([say!(language, "game-number", number = game.id.0), link(game.channel)])
        });
        Some(format!("- {}", dotted([place.unwrap_or_default(), state])))
    }

    fn name(&self, user: UserId) -> String {
        plain(&self.card.names.called(user).name.display)
    }

    fn back(&self, step: Step) -> Button {
        self.button(say!(self.language, "button-back"), step)
    }

    fn button(&self, label: String, step: Step) -> Button {
        Button::new(Tone::Plain, label, &self.control(step))
    }

    fn control(&self, step: Step) -> ManageControl {
        ManageControl(self.card.overview.hosted.info.id, step)
    }
}
