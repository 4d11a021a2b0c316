//! How long a Swiss of 256 takes to pair a round: `cargo bench --bench pairing`. It fails above 1 s.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use hivewatch::ids::UserId;
use hivewatch::tournament::{
    FormatKind, SeatEnd, SeatOutcome, Structure, StructureChoices, Tournament,
};
use rand::prelude::*;

const BUDGET: Duration = Duration::from_secs(1);

/// Plays the most rounds that there can be, with random results, and gives the slowest change.
fn slowest_round(table_size: usize) -> Duration {
    let choices = StructureChoices {
        table_size: Some(table_size),
        rounds: Some(*Structure::ROUNDS.end()),
        ..StructureChoices::default()
    };
    let structure = Structure::new(FormatKind::Swiss, choices, false).unwrap();
    let mut swiss = Tournament::new(structure);
    (1..=structure.seats as i64).for_each(|user| swiss.join(UserId(user)).unwrap());
    let mut rng = SmallRng::seed_from_u64(1);
    let began = Instant::now();
    swiss.start(&[], &[]).unwrap();
    let mut slowest = began.elapsed();
    while swiss.is_open() {
        let (number, fixture) =
            swiss.fixtures().find(|(_, fixture)| !fixture.is_decided()).unwrap();
        let mut places: Vec<_> = (1..=fixture.players.len() as u8).collect();
        places.shuffle(&mut rng);
        let outcome = places
            .into_iter()
            .map(|place| SeatOutcome { end: SeatEnd::Placed(place), has_moved: true });
        let began = Instant::now();
        swiss.record(number, outcome.collect());
        slowest = slowest.max(began.elapsed());
    }
    slowest
}

fn main() -> ExitCode {
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut within_budget = true;
    for table_size in Structure::TABLE_SIZES {
        let slowest = slowest_round(table_size);
        println!("tables of {table_size}: the slowest round took {slowest:.0?}");
        within_budget &= slowest <= BUDGET;
    }
    if within_budget { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
