//! The table and the titles that it gives.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Division, Format, Phase, Points, Seed, Tournament, Withdrawal};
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
    /// A Swiss bye is worth winning the pairing's every game. In a knock-out it only passes the round.
    pub fn points_for_bye(&self) -> Points {
        match self.structure().format {
            Format::Swiss { .. } => Points::whole(self.structure().games.into()),
            Format::League { .. } | Format::KnockOut => Points::ZERO,
        }
    }

    /// Everyone, by division and then by rank. A knock-out ranks by how far each has got. Those who are out
    /// come last.
    pub fn standings(&self) -> Vec<Standing> {
        let totals = self.totals();
        let as_opponents = self.totals_as_opponents(&totals);
        let survived = self.rounds_survived();
        let unranked = |seed: Seed| Standing {
            seed,
            division: self.entrant(seed).division,
            rank: 0,
            points: totals[seed.0],
            tie_breaks: self.tie_breaks_of(seed, &totals, &as_opponents),
        };
        let merit = |standing: &Standing| {
            let is_in = self.counts_as_in(standing.seed);
            match self.structure().format {
                Format::KnockOut => (is_in, Points::whole(survived[standing.seed.0]), vec![]),
                _ => (is_in, standing.points, standing.tie_breaks.clone()),
            }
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

    /// There are none until it is finished, none for anyone who is out, and none in a division where
    /// nobody who is in has scored.
    pub fn titles(&self) -> Vec<Title> {
        if self.phase() != Phase::Finished {
            return vec![];
        }
        let mut standings = self.standings();
        standings.retain(|standing| self.may_have_title(standing.seed));
        let has_scorer = |table: &&[Standing]| {
            self.keeps_old_places || table.iter().any(|standing| standing.points > Points::ZERO)
        };
        let title = |&Standing { seed, division, rank, .. }| {
            let places = if division == Division::TOP { PODIUM } else { 1 };
            (rank <= places).then(|| Title { user: self.entrant(seed).user, division, rank })
        };
        let tables = standings.chunk_by(|a, b| a.division == b.division);
        tables.filter(has_scorer).flatten().filter_map(title).collect()
    }

    fn may_have_title(&self, seed: Seed) -> bool {
        match self.entrant(seed).withdrawal {
            None => true,
            Some(Withdrawal::Removed) => false,
            Some(_) => self.keeps_old_places && self.has_ever_moved(seed),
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
}
