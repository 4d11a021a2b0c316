//! A front end that needs no account: one page on loopback, with pretend players.

mod completion;
mod line;
mod room;
mod routes;

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use self::room::Room;
use crate::delivery::Courier;
use crate::host::{Host, SignOfLife, upkeep, uptime};
use crate::ids::Shard;

/// Serves the page on `port`, or with 0 on any free one, until `stop`.
pub async fn run(port: u16, host: Arc<Host>, stop: &CancellationToken) -> io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|error| {
        io::Error::new(
            error.kind(),
            format!("cannot listen on port {port} ({error}). Choose another with --port"),
        )
    })?;
    let address = listener.local_addr()?;
    uptime::connected(&host, Shard::ONLY, SignOfLife::Constant);
    uptime::heartbeat(&host).await.map_err(io::Error::other)?;
    let welcoming = uptime::welcome(&host, room::SERVER, host.now(), room::MAIN_CHANNEL);
    welcoming.await.map_err(io::Error::other)?;
    let courier = Courier::new(Arc::clone(&host), Room::default());
    let serve = axum::serve(listener, routes::router(Arc::clone(&courier), address.port()));
    println!("The playground is at http://{address}/ until you press Ctrl-C.");
    let (served, ..) = tokio::join!(
        stop.run_until_cancelled(serve.into_future()),
        upkeep::run(&host, stop),
        courier.run(stop)
    );
    served.unwrap_or(Ok(()))
}
