//! How a game ended, and what that changed.

use super::telling::Telling;
use crate::chat::base::text::dotted;
use crate::chat::base::{list, say};
use crate::chat::kinds;
use crate::chat::views::board::verdict;
use crate::host::RatingEffect;
use crate::rules::record::MOST_TURNS;
use crate::rules::{Seat, Standing};
use crate::session::{Abort, Ending, Event, Phase, Stakes};

pub fn tell(telling: &Telling<'_>) -> String {
    let &Telling { session, language, .. } = telling;
    let Phase::Over(ending) = session.phase() else { return String::new() };
    let told = match ending {
        Ending::Played(standings) => {
            let why = kinds::why_over(language, session.game().view());
            format!("{why}\n{}", result(telling, standings))
        }
        Ending::Agreed(standings) => {
            format!("{}\n{}", say!(language, "draw-agreed"), result(telling, standings))
        }
        Ending::TurnLimit(standings) => {
            format!(
                "{}\n{}",
                say!(language, "turn-limit", turns = MOST_TURNS),
                result(telling, standings)
            )
        }
        Ending::Conceded(standings) => result(telling, standings),
        &Ending::Aborted(abort) => {
            let why = why_aborted(telling, abort);
            if telling.is_ruled
                || !session.is_fixture()
                || matches!(abort, Abort::TournamentCancelled | Abort::PlayerReplaced)
            {
                say!(language, "aborted", why = why)
            } else if session.is_won_by_forfeit() {
                let stayer = session.seats().filter(|(_, state)| state.forfeit.is_none());
                let winner = list(language, stayer.map(|(seat, _)| telling.names.bold(seat)));
                say!(language, "event-forfeited", why = why, winner = winner)
            } else {
                say!(language, "event-aborted", why = why)
            }
        }
    };
    if telling.is_ruled {
        format!("{told}\n{}", say!(language, "event-ruling-stands"))
    } else {
        told
    }
}

fn why_aborted(telling: &Telling<'_>, why: Abort) -> String {
    let &Telling { announcement, language, names, .. } = telling;
    let admin = announcement.events.iter().find_map(|event| match event {
        Event::EndedBy(admin) => Some(telling.outsiders.bold(*admin)),
        _ => None,
    });
    match why {
        Abort::Declined(seat) => say!(language, "declined", name = names.bold(seat)),
        Abort::Withdrawn => {
            say!(language, "withdrawn", name = telling.starter(), number = announcement.game.0)
        }
        Abort::Expired => say!(language, "expired", name = telling.starter()),
        Abort::Left(seat) => say!(language, "aborted-left", name = names.bold(seat)),
        Abort::TimedOut(seat) => say!(language, "aborted-timed-out", name = names.bold(seat)),
        Abort::Deserted => say!(language, "aborted-deserted"),
        Abort::NoVotes => say!(language, "aborted-no-votes"),
        Abort::NoRoom => say!(language, "aborted-no-room"),
        Abort::ByAdmin => {
            let admin = admin.unwrap_or_else(|| say!(language, "an-admin"));
            say!(language, "aborted-by-admin", admin = admin, number = announcement.game.0)
        }
        Abort::TournamentCancelled => say!(language, "event-is-cancelled"),
        Abort::PlayerReplaced => say!(language, "event-player-replaced"),
        Abort::ChannelUnusable => say!(language, "aborted-channel-unusable"),
    }
}

fn result(telling: &Telling<'_>, standings: &[Standing]) -> String {
    let language = telling.language;
    let mut placed: Vec<_> = telling.session.game().seats().zip(standings).collect();
    placed.sort_by_key(|(_, standing)| standing.place);
    let mut lines = vec![verdict(language, telling.names, standings)];
    lines.extend(placed.into_iter().map(|(seat, &standing)| place(telling, seat, standing)));
    let number = say!(language, "game-number", number = telling.announcement.game.0);
    lines.push(dotted([number, whether_rated(telling)]));
    lines.join("\n")
}

/// "#1 Ann · 52 points · rating 1500 → 1560 (+60)".
fn place(telling: &Telling<'_>, seat: Seat, standing: Standing) -> String {
    let language = telling.language;
    let mut parts =
        vec![say!(language, "placed", place = standing.place, name = telling.names.bold(seat))];
    parts.extend(standing.score.map(|points| say!(language, "points", points = points)));
    if standing.score.is_some() && telling.session.seat(seat).left {
        parts.push(say!(language, "placed-last-for-leaving"));
    }
    let rated = telling.session.seats().filter(|(_, state)| state.forfeit.is_none());
    if let RatingEffect::Rated(_, changes) = &telling.announcement.effect
        && let Some((_, rating)) = rated.zip(changes).find(|&((rated, _), _)| rated == seat)
    {
        let change = format!("{:+}", rating.after - rating.before);
        parts.push(say!(
            language,
            "rating-change",
            before = rating.before,
            after = rating.after,
            change = change
        ));
    }
    dotted(parts)
}

fn whether_rated(telling: &Telling<'_>) -> String {
    let language = telling.language;
    match (&telling.announcement.effect, telling.session.terms().stakes) {
        (RatingEffect::Rated(season, _), _) => say!(language, "counted", number = season.0),
        (RatingEffect::Capped(cap), _) => say!(language, "unrated-capped", cap = cap),
        // Only a result that is told again can have been voided by then.
        (RatingEffect::Unrated, Stakes::Rated) => say!(language, "unrated-void"),
        (RatingEffect::Unrated, Stakes::Casual) => say!(language, "unrated-casual"),
        (RatingEffect::Unrated, Stakes::Computer) => say!(language, "unrated-computer"),
        (RatingEffect::Unrated, Stakes::Continued) => say!(language, "unrated-continued"),
    }
}
