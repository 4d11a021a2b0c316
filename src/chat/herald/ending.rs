//! How a game ended, and what that changed.

use super::Herald;
use crate::chat::cast::Cast;
use crate::chat::games;
use crate::ids::Language;
use crate::rules::{Seat, Standing};
use crate::session::{Abort, Ending, Phase, Stakes};
use crate::store::Tally;

/// Who won, or that nobody did.
pub fn verdict(language: Language, cast: &Cast, standings: &[Standing]) -> String {
    let first =
        Seat::all(standings.len()).zip(standings).filter(|(_, standing)| standing.place == 1);
    match first.collect::<Vec<_>>()[..] {
        [(winner, _)] => say!(language, "won", name = cast.bold(winner)),
        _ => say!(language, "drawn"),
    }
}

impl Herald<'_> {
    pub(super) fn ending(&self) -> String {
        let language = self.language;
        let Phase::Over(ending) = self.session.phase() else { return String::new() };
        match ending {
            Ending::Played(standings) => format!(
                "{}\n{}",
                games::why_over(language, self.session.game().view()),
                self.result(standings)
            ),
            Ending::Agreed(standings) => {
                format!("{}\n{}", say!(language, "draw-agreed"), self.result(standings))
            }
            Ending::Conceded(standings) => self.result(standings),
            &Ending::Aborted(why) => say!(language, "aborted", why = self.why_aborted(why)),
        }
    }

    fn why_aborted(&self, why: Abort) -> String {
        let language = self.language;
        match why {
            Abort::Declined(seat) => say!(language, "declined", name = self.cast.bold(seat)),
            Abort::Withdrawn => say!(language, "withdrawn"),
            Abort::Expired => say!(language, "expired"),
            Abort::Left(seat) => say!(language, "aborted-left", name = self.cast.bold(seat)),
            Abort::TimedOut(seat) => {
                say!(language, "aborted-timed-out", name = self.cast.bold(seat))
            }
            Abort::Deserted => say!(language, "aborted-deserted"),
            Abort::NoRoom => say!(language, "aborted-no-room"),
            Abort::ByAdmin => say!(language, "aborted-by-admin"),
            Abort::Stranded => say!(language, "aborted-stranded"),
        }
    }

    fn result(&self, standings: &[Standing]) -> String {
        let language = self.language;
        let mut seats: Vec<_> = self.session.game().seats().zip(standings).collect();
        seats.sort_by_key(|(_, standing)| standing.place);
        let mut lines = vec![verdict(language, self.cast, standings)];
        let (changes, counted) = match (&self.announcement.tally, self.session.terms().stakes) {
            (Tally::Rated(season, changes), _) => {
                (&changes[..], say!(language, "counted", number = season.0))
            }
            (Tally::Capped(cap), _) => (&[][..], say!(language, "unrated-capped", cap = cap)),
            (Tally::Unrated, Stakes::Rated | Stakes::Casual) => {
                (&[][..], say!(language, "unrated-casual"))
            }
            (Tally::Unrated, Stakes::Computer) => (&[][..], say!(language, "unrated-computer")),
            (Tally::Unrated, Stakes::Continued) => (&[][..], say!(language, "unrated-continued")),
        };
        for (seat, standing) in seats {
            let score = standing.score.map(|points| say!(language, "points", points = points));
            let rating = changes.get(seat.index()).map(|rating| {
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
        lines.push(format!(
            "{} · {counted}",
            say!(language, "game-number", number = self.announcement.game.0)
        ));
        lines.join("\n")
    }
}
