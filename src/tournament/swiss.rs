//! Pairing a round of a Swiss, as the matching of least cost.

use std::cmp::Reverse;

use mwmatching::Matching;

use super::player::Player;
use super::{Bye, Format, News, Round, Seed, Tournament, tables};

// Each cost outweighs the next. A repeat outweighs all the others of a whole round, and the dearest
// pairing still fits the matcher's 32 bits.
const SECOND_BYE: i32 = 2 * REPEAT;
const REPEAT: i32 = 1 << 23;
/// For the square of the gap between two scores, in half points, up to [`WIDEST_GAP`].
const SCORE_GAP: i32 = 64;
const WIDEST_GAP: u32 = 30;
/// For two who are both owed the same seat. It grows steeply with how much they are owed it.
const SEAT_CLASH: i32 = 32;
/// The most for straying from the usual order, in which a score group's top half meets its bottom half.
const OUT_OF_ORDER: usize = 15;

impl Tournament {
    /// Without a choice, there are enough rounds to leave one winner, and at least three if that needs
    /// no repeat.
    pub(super) fn settle_rounds(&mut self) {
        let entrants = self.entrants().len();
        if let Format::Swiss { rounds, .. } = &mut self.structure.format {
            let to_find_a_winner = entrants.next_power_of_two().ilog2() as usize;
            let to_meet_everyone = (entrants - 1) | 1;
            rounds.get_or_insert(to_find_a_winner.max(3).min(to_meet_everyone) as u8);
        }
    }

    /// Pairs the next round, if the last is over and there is to be another.
    pub(super) fn pair_next_round(&mut self) -> Option<News> {
        let Format::Swiss { rounds, table_size } = self.structure().format else { return None };
        let round = Round(self.round().0 + 1);
        if round.0 > rounds? || !self.all_are_decided() {
            return None;
        }
        let players = self.players_by_points();
        if players.len() < 2 {
            return None;
        }
        let (pairings, bye) = if table_size > 2 {
            (tables::seat(&players, table_size), None)
        } else {
            pair(&players)
        };
        for (group, players) in pairings.into_iter().enumerate() {
            self.add_pairing(round, group, players);
        }
        self.byes.extend(bye.map(|player| Bye { round, player }));
        Some(News::Paired { round, bye: bye.map(|seed| self.entrant(seed).user) })
    }

    fn players_by_points(&self) -> Vec<Player> {
        let newcomer = |(seed, points)| Player {
            seed,
            points,
            met: vec![0; self.entrants().len()],
            seats: vec![],
            byes: 0,
        };
        let mut players: Vec<_> = self.seeds().zip(self.totals()).map(newcomer).collect();
        for pairing in self.pairings() {
            for seed in &pairing[0].players {
                pairing[0].players.iter().for_each(|rival| players[seed.0].met[rival.0] += 1);
            }
            for (seat, seed) in pairing.iter().flat_map(|fixture| fixture.seats()) {
                players[seed.0].seats.push(seat.index());
            }
        }
        self.byes().iter().for_each(|bye| players[bye.player.0].byes += 1);
        players.retain(|player| self.entrant(player.seed).is_in());
        players.sort_by_key(|player| Reverse(player.points));
        players
    }
}

/// The pairs, each in seat order, and who has the bye. `players` has the best first.
fn pair(players: &[Player]) -> (Vec<Vec<Seed>>, Option<Seed>) {
    // An odd field gets one more vertex, and whoever is matched with it has the bye.
    let nobody = players.len();
    let mut costs = vec![];
    for higher in 0..nobody {
        let level = players.iter().filter(|other| other.points == players[higher].points).count();
        for lower in higher + 1..nobody {
            let is_level = players[higher].points == players[lower].points;
            let stray = (lower - higher).abs_diff(if is_level { level / 2 } else { 1 });
            let cost =
                cost_of_pair(&players[higher], &players[lower]) + stray.min(OUT_OF_ORDER) as i32;
            costs.push((higher, lower, cost));
        }
        if nobody % 2 == 1 {
            let from_the_bottom = (nobody - 1 - higher).min(OUT_OF_ORDER) as i32;
            let cost = cost_of_bye(&players[higher], &players[nobody - 1]) + from_the_bottom;
            costs.push((higher, nobody, cost));
        }
    }
    let dearest = costs.iter().map(|&(_, _, cost)| cost).max().unwrap_or(0);
    let weights = costs.into_iter().map(|(one, other, cost)| (one, other, dearest + 1 - cost));
    let partners = Matching::new(weights.collect()).max_cardinality().solve();

    let (mut pairs, mut bye) = (vec![], None);
    for (higher, &lower) in partners.iter().enumerate().filter(|&(one, &other)| one < other) {
        match players.get(lower) {
            Some(lower) => pairs.push(in_seats(&players[higher], lower, pairs.len())),
            None => bye = Some(players[higher].seed),
        }
    }
    (pairs, bye)
}

fn cost_of_gap(half_points: u32) -> i32 {
    SCORE_GAP * half_points.min(WIDEST_GAP).pow(2) as i32
}

fn half_points_between(one: &Player, other: &Player) -> u32 {
    one.points.twelfths_from(other.points) / 6
}

fn cost_of_pair(one: &Player, other: &Player) -> i32 {
    let balances = [one.seat_balance(), other.seat_balance()];
    let both_owed = if balances[0].signum() == balances[1].signum() {
        balances[0].abs().min(balances[1].abs())
    } else {
        0
    };
    REPEAT * i32::from(one.times_met(other))
        + cost_of_gap(half_points_between(one, other))
        + SEAT_CLASH * both_owed.min(3).pow(4)
}

/// It goes to the lowest score, but not to a late entrant who has yet to play, if another can have it.
fn cost_of_bye(player: &Player, last: &Player) -> i32 {
    let gap = if player.seats.is_empty() { WIDEST_GAP } else { half_points_between(player, last) };
    SECOND_BYE * player.byes as i32 + cost_of_gap(gap)
}

/// The first seat goes to whoever has had it less, or else less lately, or else by turns down the `boards`.
fn in_seats(higher: &Player, lower: &Player, boards_above: usize) -> Vec<Seed> {
    let claim = |player: &Player| (player.seat_balance(), player.seats.last() == Some(&0));
    let mut pair = if boards_above.is_multiple_of(2) { [higher, lower] } else { [lower, higher] };
    pair.sort_by_key(|player| claim(player));
    pair.map(|player| player.seed).into()
}
