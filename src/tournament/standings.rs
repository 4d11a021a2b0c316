//! The table, its tie-breaks, and the titles that it gives.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Division, Fixture, Format, Phase, Points, Seed, Tournament, Withdrawal};
use crate::ids::UserId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seed: Seed,
    pub division: Division,
    /// In the division, from 1. Those who are level on everything share one.
    pub rank: usize,
    pub points: Points,
    /// In the order of [`Tournament::tie_breaks`].
    pub tie_breaks: Vec<Points>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The points won from those who have the same total.
    HeadToHead,
    /// Each opponent's total, times the points won from them.
    SonnebornBerger,
    /// Games won from the second seat.
    WinsAsSecond,
    /// The sum, over the rounds, of the opponent's total or the mean of the rivals'. A bye adds nothing.
    Buchholz,
}

/// A place on the podium, or first place in a lower division.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub user: UserId,
    pub division: Division,
    pub rank: usize,
}

const PODIUM: usize = 3;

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

    /// A Swiss bye is worth winning the pairing's every game. In a knock-out it only passes the round.
    pub fn points_for_bye(&self) -> Points {
        match self.structure().format {
            Format::Swiss { .. } => Points::whole(self.structure().games.into()),
            Format::League { .. } | Format::KnockOut => Points::ZERO,
        }
    }

    /// Everyone, by division and then by rank. A knock-out ranks by how far each has got.
    pub fn standings(&self) -> Vec<Standing> {
        let totals = self.totals();
        let survived = self.rounds_survived();
        let unranked = |seed: Seed| Standing {
            seed,
            division: self.entrant(seed).division,
            rank: 0,
            points: totals[seed.0],
            tie_breaks: self
                .tie_breaks()
                .iter()
                .map(|&kind| self.tie_break(kind, seed, &totals))
                .collect(),
        };
        let merit = |standing: &Standing| match self.structure().format {
            Format::KnockOut => (Points::whole(survived[standing.seed.0]), vec![]),
            _ => (standing.points, standing.tie_breaks.clone()),
        };
        let mut standings: Vec<_> = self.seeds().map(unranked).collect();
        standings.sort_by_cached_key(|standing| (standing.division, Reverse(merit(standing))));
        for table in standings.chunk_by_mut(|a, b| a.division == b.division) {
            let mut rank = 1;
            for level in table.chunk_by_mut(|a, b| merit(a) == merit(b)) {
                level.iter_mut().for_each(|standing| standing.rank = rank);
                rank += level.len();
            }
        }
        standings
    }

    /// There are none until it is finished, and none for anyone who was removed, or who withdrew
    /// without ever moving.
    pub fn titles(&self) -> Vec<Title> {
        if self.phase() != Phase::Finished {
            return vec![];
        }
        let title = |Standing { seed, division, rank, .. }| {
            let places = if division == Division::TOP { PODIUM } else { 1 };
            (rank <= places && self.may_have_title(seed)).then(|| Title {
                user: self.entrant(seed).user,
                division,
                rank,
            })
        };
        self.standings().into_iter().filter_map(title).collect()
    }

    fn may_have_title(&self, seed: Seed) -> bool {
        match self.entrant(seed).withdrawal {
            None => true,
            Some(Withdrawal::Removed) => false,
            Some(_) => self.has_ever_moved(seed),
        }
    }

    /// Everyone's points, in the order of their seeds.
    pub(super) fn totals(&self) -> Vec<Points> {
        let mut totals = vec![Points::ZERO; self.entrants().len()];
        for fixture in &self.fixtures {
            fixture.players.iter().for_each(|&seed| totals[seed.0] += fixture.points(seed));
        }
        self.byes().iter().for_each(|bye| totals[bye.player.0] += self.points_for_bye());
        totals
    }

    /// The games of each pairing.
    pub(super) fn pairings(&self) -> impl Iterator<Item = &[Fixture]> {
        self.fixtures.chunks(self.structure().games.into())
    }

    fn tie_break(&self, kind: TieBreak, seed: Seed, totals: &[Points]) -> Points {
        let won_from_each = self.fixtures_of(seed).flat_map(|fixture| {
            fixture
                .players
                .iter()
                .map(move |&rival| (totals[rival.0], fixture.points_from(seed, rival)))
        });
        match kind {
            TieBreak::HeadToHead => won_from_each
                .filter(|&(total, _)| total == totals[seed.0])
                .map(|(_, won)| won)
                .sum(),
            TieBreak::SonnebornBerger => won_from_each.map(|(total, won)| total * won).sum(),
            TieBreak::WinsAsSecond => {
                let is_one =
                    |game: &&Fixture| game.players[0] != seed && game.points(seed) == Points::ONE;
                Points::whole(self.fixtures_of(seed).filter(is_one).count())
            }
            TieBreak::Buchholz => {
                let tables = self.pairings().map(|games| &games[0].players);
                let mean_of_rivals = |players: &Vec<Seed>| {
                    let rivals = players.iter().filter(|&&rival| rival != seed);
                    rivals.map(|rival| totals[rival.0]).sum::<Points>() / (players.len() - 1)
                };
                tables.filter(|players| players.contains(&seed)).map(mean_of_rivals).sum()
            }
        }
    }
}
