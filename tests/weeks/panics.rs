//! Faults of the bot's own.

use serde_json::json;

use crate::sim::{ANN, BO, Sim};

#[tokio::test]
async fn a_panic_in_a_handler_costs_one_private_reply() {
    let sim = Sim::new().await;
    sim.hive(ANN, BO, json!({})).await;
    // The first look only notes when the request arrived.
    sim.outside.0.lock().unwrap().panics_after = Some(1);
    sim.plays(ANN, "wA1 -wQ").await.refuses("went wrong on my side");
    sim.plays(ANN, "wA1 -wQ").await.says("placed");
}
