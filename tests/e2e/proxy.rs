//! A proxy on loopback between the bot and PostgreSQL, which can fail.

use std::future::pending;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::fake::Home;

#[derive(Clone, Copy, PartialEq)]
pub enum Passage {
    Open,
    /// Open connections are cut, and so is each new one.
    Cut,
    /// Open connections never pass another byte, and new ones reach a server that has forgotten them.
    FailedOver,
}

pub struct Proxy(watch::Sender<Passage>);

impl Proxy {
    /// Makes `home`'s database URL lead through a new proxy.
    pub async fn before_database_of(home: &mut Home) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let server = home.database_url.split(['@', '/']).nth(3).unwrap().to_owned();
        let address = listener.local_addr().unwrap().to_string();
        home.database_url = home.database_url.replace(&server, &address);
        let passage = watch::Sender::new(Passage::Open);
        let changes = passage.clone();
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                tokio::spawn(forward(near, server.clone(), changes.subscribe()));
            }
        });
        Self(passage)
    }

    pub fn set(&self, passage: Passage) {
        self.0.send_replace(passage);
    }
}

async fn forward(mut near: TcpStream, server: String, mut passage: watch::Receiver<Passage>) {
    if *passage.borrow() == Passage::Cut {
        return;
    }
    let mut far = TcpStream::connect(server).await.unwrap();
    near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
    tokio::select! {
        biased;
        _ = passage.changed() => {}
        _ = tokio::io::copy_bidirectional(&mut near, &mut far) => return,
    }
    drop(far);
    if *passage.borrow() == Passage::FailedOver {
        pending().await
    }
}
