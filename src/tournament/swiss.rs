//! Pairing a round of a Swiss, as the matching of least cost.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use mwmatching::Matching;

use super::player::Player;
use super::schedule::{self, Pairs};
use super::tie_breaks::is_unplayed;
use super::{Bye, Format, News, Points, Round, Seed, Tournament, tables};

// Each cost outweighs the next, and the dearest pairing still fits the matcher's 32 bits.
const SECOND_BYE: i32 = 2 * REPEAT;
const REPEAT: i32 = 1 << 24;
const BYE_AFTER_WALKOVER: i32 = 1 << 22;
/// For two of whom one must have the same seat three times running.
const THIRD_RUNNING: i32 = 1 << 20;
/// For each lower score that the bye passes over, up to [`MOST_PASSED_OVER`].
const PASSING_OVER: i32 = 1 << 16;
const MOST_PASSED_OVER: usize = 15;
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
            in_order(&players, choose_pairs(&players, (rounds? - round.0).into()))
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
            had_walkover: false,
            run: None,
        };
        let mut players: Vec<_> = self.seeds().zip(self.totals()).map(newcomer).collect();
        for pairing in self.pairings() {
            for seed in &pairing[0].players {
                pairing[0].players.iter().for_each(|rival| players[seed.0].met[rival.0] += 1);
                let has_scored = pairing.iter().any(|game| game.points(*seed) > Points::ZERO);
                players[seed.0].had_walkover |= has_scored && is_unplayed(pairing, *seed);
            }
            for (seat, seed) in pairing.iter().flat_map(|fixture| fixture.seats()) {
                players[seed.0].seats.push(seat.index());
            }
        }
        self.byes().iter().for_each(|bye| players[bye.player.0].byes += 1);
        for player in &mut players {
            if let [.., before, last] = player.seats[..]
                && before == last
                && self.structure().games == 1
            {
                player.run = Some(last);
            }
        }
        players.retain(|player| self.entrant(player.seed).is_in());
        players.sort_by_key(|player| Reverse(player.points));
        players
    }
}

/// The cheapest pairs, unless they would force a repeat in the `later` rounds that others would not.
/// `players` has the best first, and an odd field gets one more index, whose partner has the bye.
fn choose_pairs(players: &[Player], later: usize) -> Pairs {
    let field = players.len().next_multiple_of(2);
    let every_pair =
        (0..field).flat_map(|higher| (higher + 1..field).map(move |lower| (higher, lower)));
    let costs: BTreeMap<_, _> = every_pair.map(|pair| (pair, cost(players, pair))).collect();
    let dearest = costs.values().copied().max().unwrap_or(0);
    let weights = costs.iter().map(|(&(one, other), cost)| (one, other, dearest + 1 - cost));
    let partners = Matching::new(weights.collect()).max_cardinality().solve();
    let cheapest: Pairs =
        partners.into_iter().enumerate().filter(|(one, other)| one < other).collect();

    let unmet: Pairs =
        costs.iter().filter(|&(_, &cost)| cost < REPEAT).map(|(&pair, _)| pair).collect();
    let total = |pairs: &Pairs| pairs.iter().map(|pair| costs[pair]).sum::<i32>();
    let others = schedule::instead_of(&cheapest, field, &unmet, later);
    others.into_iter().min_by_key(total).unwrap_or(cheapest)
}

/// The pairs from the top board down, each in seat order, and who has the bye.
fn in_order(players: &[Player], mut pairs: Pairs) -> (Vec<Vec<Seed>>, Option<Seed>) {
    pairs.sort_unstable();
    let (mut seated, mut bye) = (vec![], None);
    for (higher, lower) in pairs {
        match players.get(lower) {
            Some(lower) => seated.push(in_seats(&players[higher], lower, seated.len())),
            None => bye = Some(players[higher].seed),
        }
    }
    (seated, bye)
}

fn cost(players: &[Player], (higher, lower): (usize, usize)) -> i32 {
    let own = &players[higher];
    let Some(rival) = players.get(lower) else { return cost_of_bye(own, &players[higher + 1..]) };
    let usual_distance = if own.points == rival.points {
        players.iter().filter(|other| other.points == own.points).count() / 2
    } else {
        1
    };
    cost_of_pair(own, rival) + (lower - higher).abs_diff(usual_distance).min(OUT_OF_ORDER) as i32
}

fn cost_of_pair(one: &Player, other: &Player) -> i32 {
    let balances = [one.seat_balance(), other.seat_balance()];
    let both_owed = if balances[0].signum() == balances[1].signum() {
        balances[0].abs().min(balances[1].abs())
    } else {
        0
    };
    let half_points = one.points.twelfths_from(other.points) / 6;
    REPEAT * i32::from(one.times_met(other))
        + THIRD_RUNNING * i32::from(one.run.is_some() && one.run == other.run)
        + SCORE_GAP * half_points.min(WIDEST_GAP).pow(2) as i32
        + SEAT_CLASH * both_owed.min(3).pow(4)
}

/// It goes to the lowest score, but not to a late entrant who has yet to play, if another can have it.
fn cost_of_bye(player: &Player, below: &[Player]) -> i32 {
    let scores = below.chunk_by(|a, b| a.points == b.points);
    let lower_scores = scores.filter(|level| level[0].points < player.points).count();
    let passed_over = if player.seats.is_empty() { MOST_PASSED_OVER } else { lower_scores };
    SECOND_BYE * player.byes as i32
        + BYE_AFTER_WALKOVER * i32::from(player.had_walkover)
        + PASSING_OVER * passed_over.min(MOST_PASSED_OVER) as i32
        + below.len().min(OUT_OF_ORDER) as i32
}

/// The first seat goes so as to end a run, or else to whoever has had it less, or else less lately, or
/// else by turns down the boards.
fn in_seats(higher: &Player, lower: &Player, boards_above: usize) -> Vec<Seed> {
    let run = |player: &Player| player.run.map_or(0, |seat| if seat == 0 { 1 } else { -1 });
    let claim =
        |player: &Player| (run(player), player.seat_balance(), player.seats.last() == Some(&0));
    let mut pair = if boards_above.is_multiple_of(2) { [higher, lower] } else { [lower, higher] };
    pair.sort_by_key(|player| claim(player));
    pair.map(|player| player.seed).into()
}
