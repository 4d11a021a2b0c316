//! Each release's database and buttons, under today's code.

mod from_v1;
mod from_v2;

use hivewatch::ids::{ChannelId, ServerId};

use crate::sim::{Said, Sim, Who, hours};
use crate::{database, v1};

const fn person(number: i64, name: &'static str) -> Who {
    Who { server: ServerId(v1::SERVER), ..Who::new(v1::user(number), name) }
}

const ANN: Who = person(1, "Ann");
const BO: Who = person(2, "Bo");
const CY: Who = person(3, "Cy");
const DI: Who = person(4, "O'Di");
const EMI: Who = person(5, "恵美");
const FAY: Who = person(6, "Fay");
const GUS: Who = person(8, "Gus");
const MO: Who = Who { is_admin: true, ..person(9, "Mo") };
const HAL: Who = person(10, "Hal");
const IVY: Who = person(11, "Ivy");

/// The bot, started an hour after a release left its database. It has done nothing yet.
async fn upgraded(load: impl AsyncFnOnce(&str), saved_at: &str) -> Sim {
    let folder = tempfile::tempdir().unwrap();
    let url = database::fresh(folder.path()).await;
    load(&url).await;
    let mut sim = Sim::on(folder, url, saved_at).await;
    sim.outside.0.lock().unwrap().allows_threads = true;
    sim.restart(hours(1)).await;
    sim
}

fn posts(sim: &Sim, channel: i64) -> Vec<Said> {
    sim.saying("").into_iter().filter(|said| said.channel == Some(ChannelId(channel))).collect()
}

#[track_caller]
fn assert_posts(sim: &Sim, channel: i64, expected: &[&str]) {
    let posts = posts(sim, channel);
    let texts: Vec<_> = posts.iter().map(|said| &said.message.text).collect();
    assert_eq!(posts.len(), expected.len(), "{texts:#?}");
    for (post, text) in posts.iter().zip(expected) {
        post.says(text);
    }
}
