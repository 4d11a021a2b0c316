//! What separates those who have the same points.
//!
//! A Swiss counts unplayed rounds as article 16 of FIDE's tie-break regulations of September 2023 does.
//! One's own count as played against someone who ends on one's own total. For one's opponents, the rounds
//! after one's withdrawal count as drawn.

use super::{Bye, Fixture, Format, How, Points, Round, Seed, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The points won from those who have the same total.
    HeadToHead,
    /// Each opponent's total, times the points won from them.
    SonnebornBerger,
    /// Games won from the second seat.
    WinsAsSecond,
    /// The sum, over the rounds, of the opponent's total or the mean of the rivals'.
    Buchholz,
}

/// One pairing or round, from one player's side.
struct Meeting {
    /// Each rival's total, and the points won from them.
    rivals: Vec<(Points, Points)>,
}

impl Tournament {
    pub fn tie_breaks(&self) -> &'static [TieBreak] {
        match self.structure().format {
            Format::League { .. } => {
                &[TieBreak::HeadToHead, TieBreak::SonnebornBerger, TieBreak::WinsAsSecond]
            }
            Format::KnockOut => &[],
            Format::Swiss { .. } => &[TieBreak::Buchholz, TieBreak::SonnebornBerger],
        }
    }

    /// In the order of [`tie_breaks`](Self::tie_breaks).
    pub(super) fn tie_breaks_of(
        &self,
        seed: Seed,
        totals: &[Points],
        as_opponents: &[Points],
    ) -> Vec<Points> {
        let own = totals[seed.0];
        let meetings = self.meetings(seed, own, as_opponents);
        let rivals = || meetings.iter().flat_map(|meeting| meeting.rivals.iter().copied());
        let mean = |Meeting { rivals }: &Meeting| {
            rivals.iter().map(|&(total, _)| total).sum::<Points>() / rivals.len()
        };
        let is_won_as_second =
            |game: &&Fixture| game.players[0] != seed && game.points(seed) == Points::ONE;
        // Those who are out rank below the rest, so they are level only with each other.
        let standing = |seed: Seed| (totals[seed.0], self.counts_as_in(seed));
        let won_from_the_level = |game: &Fixture| -> Points {
            let level = game
                .players
                .iter()
                .filter(|&&rival| rival != seed && standing(rival) == standing(seed));
            level.map(|&rival| game.points_from(seed, rival)).sum()
        };
        let value = |kind: &TieBreak| match kind {
            TieBreak::HeadToHead => self.fixtures_of(seed).map(won_from_the_level).sum(),
            TieBreak::SonnebornBerger => rivals().map(|(total, won)| total * won).sum(),
            TieBreak::WinsAsSecond => {
                Points::whole(self.fixtures_of(seed).filter(is_won_as_second).count())
            }
            TieBreak::Buchholz => meetings.iter().map(mean).sum(),
        };
        self.tie_breaks().iter().map(value).collect()
    }

    /// What each entrant's total counts as in their opponents' tie-breaks.
    pub(super) fn totals_as_opponents(&self, totals: &[Points]) -> Vec<Points> {
        let adjusted = |seed: Seed| {
            if !self.counts_unplayed_rounds() || self.entrant(seed).is_in() {
                return totals[seed.0];
            }
            let byes = self.byes().iter().filter(|bye| bye.player == seed).map(|bye| bye.round);
            let last = self.fixtures_of(seed).map(|fixture| fixture.round).chain(byes).max();
            let rounds_missed = self.round().0 - last.unwrap_or_default().0;
            totals[seed.0] + Points::whole(usize::from(rounds_missed * self.structure().games)) / 2
        };
        self.seeds().map(adjusted).collect()
    }

    fn counts_unplayed_rounds(&self) -> bool {
        matches!(self.structure().format, Format::Swiss { .. }) && !self.keeps_old_places
    }

    fn meetings(&self, seed: Seed, own_total: Points, totals: &[Points]) -> Vec<Meeting> {
        let played = |games: &[Fixture]| {
            let won_from = |rival| games.iter().map(|game| game.points_from(seed, rival)).sum();
            let rivals = games[0].players.iter().filter(|&&rival| rival != seed);
            Meeting { rivals: rivals.map(|&rival| (totals[rival.0], won_from(rival))).collect() }
        };
        let pairings: Vec<_> =
            self.pairings().filter(|games| games[0].players.contains(&seed)).collect();
        if !self.counts_unplayed_rounds() {
            return pairings.into_iter().map(played).collect();
        }
        let unplayed = |won| Meeting { rivals: vec![(own_total, won)] };
        let in_round = |round| match pairings.iter().find(|games| games[0].round == round) {
            Some(games) if is_unplayed(games, seed) => {
                unplayed(games.iter().map(|game| game.points(seed)).sum())
            }
            Some(games) => played(games),
            None if self.byes().contains(&Bye { round, player: seed }) => {
                unplayed(self.points_for_bye())
            }
            None => unplayed(Points::ZERO),
        };
        (1..=self.round().0).map(Round).map(in_round).collect()
    }
}

/// Whether all of a pairing's games were won or lost by forfeit.
pub(super) fn is_unplayed(games: &[Fixture], seed: Seed) -> bool {
    games
        .iter()
        .all(|game| game.seat_of(seed).and_then(|seat| game.how(seat)) == Some(How::Forfeit))
}
