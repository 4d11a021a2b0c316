//! Seating a round of a Swiss at tables of three or four.
//!
//! No matching finds the best tables, so it starts from the standings and swaps two players while
//! that lowers the cost.

use std::cmp::Reverse;

use super::Seed;
use super::league::even_sizes;
use super::player::Player;

/// For the square of how often two at a table have met. It outweighs any gap in scores.
const REPEAT: u32 = 1 << 20;
/// For each first seat that the table's next first player has had. It is as much as a gap of a
/// point and a half between two players, which is counted as the square of its twelfths.
const FIRST_SEAT: u32 = 18 * 18;

/// Tables of at most `size` that differ by at most one seat, each in seat order. `players` has the best first.
pub(super) fn seat(players: &[Player], size: usize) -> Vec<Vec<Seed>> {
    let sizes = even_sizes(players.len(), players.len().div_ceil(size));
    let mut in_order = players.iter();
    let mut tables: Vec<Vec<_>> =
        sizes.iter().map(|&size| in_order.by_ref().take(size).collect()).collect();
    while improve(&mut tables) {}
    let seated = |mut table: Vec<&Player>| {
        table.sort_by_key(|player| {
            (player.first_seats(), Reverse(player.seats.iter().sum::<usize>()))
        });
        // The other seats go first to those who have sat latest.
        table[1..].sort_by_key(|player| Reverse(player.seats.iter().sum::<usize>()));
        table.iter().map(|player| player.seed).collect()
    };
    tables.into_iter().map(seated).collect()
}

/// Makes every swap that helps, in one pass. False if there was none.
fn improve(tables: &mut [Vec<&Player>]) -> bool {
    let mut has_improved = false;
    for split in 1..tables.len() {
        let (above, below) = tables.split_at_mut(split);
        for upper in above.iter_mut().rev() {
            has_improved |= swap_between(upper, &mut below[0]);
        }
    }
    has_improved
}

/// Makes the first swap between two tables that helps, if there is one.
fn swap_between<'a>(upper: &mut [&'a Player], lower: &mut [&'a Player]) -> bool {
    let before = cost(upper) + cost(lower);
    for one in (0..upper.len()).rev() {
        for other in 0..lower.len() {
            std::mem::swap(&mut upper[one], &mut lower[other]);
            if cost(upper) + cost(lower) < before {
                return true;
            }
            std::mem::swap(&mut upper[one], &mut lower[other]);
        }
    }
    false
}

fn cost(table: &[&Player]) -> u32 {
    let fewest_first_seats = table.iter().map(|player| player.first_seats()).min().unwrap_or(0);
    let mut cost = FIRST_SEAT * fewest_first_seats as u32;
    for (index, one) in table.iter().enumerate() {
        for other in &table[..index] {
            cost += REPEAT * u32::from(one.times_met(other)).pow(2);
            cost += one.points.twelfths_from(other.points).pow(2);
        }
    }
    cost
}
