//! Playing many games, and saying how sure the result is.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

/// Plays `games` in pairs, `jobs` at a time, and prints the first player's share of the points.
///
/// `start` makes one job's players. Given a pair's number, they play both of its games, and return the
/// first player's points in each: 1, 0.5 or 0. No more are begun once those so far are `enough`.
pub fn report<P: FnMut(u64) -> [f64; 2]>(
    title: &str,
    games: u64,
    jobs: usize,
    enough: impl Fn(&[[f64; 2]]) -> bool + Sync,
    start: impl Fn() -> P + Sync,
) {
    let (next, pairs) = (AtomicU64::new(0), Mutex::new(vec![]));
    let job = || {
        let mut play = start();
        for pair in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&pair| pair < games.div_ceil(2))
        {
            let points = play(pair);
            let mut pairs = pairs.lock().unwrap();
            pairs.push(points);
            eprint!("\r{}  ", summary(&pairs));
            if enough(&pairs) {
                next.store(games, Ordering::Relaxed);
            }
        }
    };
    std::thread::scope(|scope| (0..jobs).for_each(|_| drop(scope.spawn(job))));
    eprintln!();
    println!("{title}: {}", summary(&pairs.into_inner().unwrap()));
}

/// The interval is Wilson's, at 95%, counting a draw as half a win, which makes it a little wide.
fn summary(pairs: &[[f64; 2]]) -> String {
    let games = pairs.as_flattened();
    let [won, drawn, lost] =
        [1.0, 0.5, 0.0].map(|points| games.iter().filter(|&&game| game == points).count());
    let (n, z2) = (games.len() as f64, 1.96_f64.powi(2));
    let share = games.iter().sum::<f64>() / n;
    let (middle, spread) =
        (share + z2 / (2.0 * n), (z2 * (share * (1.0 - share) / n + z2 / (4.0 * n * n))).sqrt());
    let [low, high] =
        [middle - spread, middle + spread].map(|bound| 100.0 * bound / (1.0 + z2 / n));
    format!("+{won} ={drawn} -{lost}, {:.1}% ({low:.0} to {high:.0})", 100.0 * share)
}
