//! Messages that are owed. Each destination's go out in order, at least once.

use jiff::Timestamp;
use sqlx::FromRow;

use super::notice::{Announcement, Notice};
use super::{Claim, ClaimRow, Claimed, OUTBOX, WorkId};
use crate::ids::{ChannelId, GameId, Nonce, NoticeId, ServerId, UserId};
use crate::session::{Event, LeaveReason};
use crate::store::database::Lock;
use crate::store::format::{decode_off_thread, encode, replace_in_text};
use crate::store::sql::{exists, millis, select_ids};
use crate::store::{Result, Store, Transaction};

/// Where a message goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    pub channel: ChannelId,
    /// With a person it is a direct message, and goes to the channel only if that fails.
    pub person: Option<UserId>,
}

impl From<ChannelId> for Destination {
    fn from(channel: ChannelId) -> Self {
        Self { channel, person: None }
    }
}

/// A message, leased to whoever holds this value.
#[derive(Clone, Debug)]
pub struct OwedMessage {
    pub claim: Claim,
    pub to: Destination,
    pub nonce: Nonce,
    /// Its own, or that of a turn that waits behind it.
    pub urgency: Urgency,
    pub notice: Notice,
}

/// Which destination is served first when several are waiting. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Turn = 0,
    Result = 1,
    Aside = 2,
    Bulk = 3,
}

impl Urgency {
    fn of(notice: &Notice) -> Self {
        match notice {
            Notice::Game(announcement) if announcement.is_aside() => Self::Aside,
            Notice::Game(announcement) if is_unprompted(announcement) => Self::Result,
            Notice::Game(announcement) if announcement.session.is_live() => Self::Turn,
            Notice::Game(_) => Self::Result,
            Notice::Tournament { .. } | Notice::Welcome | Notice::Share(_) => Self::Aside,
            Notice::Result { .. } | Notice::Admin { .. } | Notice::Week { .. } => Self::Bulk,
        }
    }
}

/// Whether it follows from a restored backup, a clock that ran out or a tournament's pairing. Those can
/// come in hundreds, and must not hold up the answer to a move, which someone is watching for.
fn is_unprompted(Announcement { events, session, .. }: &Announcement) -> bool {
    events.iter().any(|event| match *event {
        Event::Restored | Event::Departed(_, LeaveReason::TimedOut | LeaveReason::Withdrew) => true,
        Event::Started => session.is_fixture(),
        Event::Moved(seat, _) => session.seat(seat).has_stand_in(),
        _ => false,
    })
}

#[derive(FromRow)]
struct Row {
    #[sqlx(flatten)]
    claim: ClaimRow,
    channel: i64,
    person: Option<i64>,
    nonce: i64,
    notice: String,
}

const FIRST_IN_LINE_FOR_A_TURN: &str = "SELECT id FROM outbox WHERE id IN \
     (SELECT (SELECT MIN(id) FROM outbox WHERE channel = turn.channel AND person IS NULL) \
      FROM outbox AS turn WHERE urgency = 0 AND due <= $1) \
     AND due <= $1 ORDER BY due, id LIMIT $2";

const OTHERS_FIRST_IN_LINE: &str = "SELECT id FROM outbox AS o WHERE urgency > 0 AND due <= $1 \
     AND CASE WHEN o.person IS NULL \
     THEN NOT EXISTS (SELECT 1 FROM outbox WHERE channel = o.channel AND id < o.id AND person IS NULL) \
     ELSE NOT EXISTS (SELECT 1 FROM outbox WHERE person = o.person AND id < o.id) END \
     ORDER BY urgency, due, id LIMIT $2";

fn message_id(id: i64) -> WorkId {
    WorkId::Message(NoticeId(id))
}

impl Store {
    /// Leases up to `limit` messages, each the oldest for its destination, other than those to `skip`.
    /// With `turns`, they are those of the channels that are owed a turn, and otherwise the rest.
    pub async fn claim_messages(
        &self,
        turns: bool,
        limit: usize,
        skip: impl Fn(WorkId) -> bool,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<Vec<Claimed<OwedMessage>>> {
        let sql = if turns { FIRST_IN_LINE_FOR_A_TURN } else { OTHERS_FIRST_IN_LINE };
        let mut due = select_ids(self.reader(), sql, &[millis(now), limit as i64], |id| id).await?;
        due.retain(|&id| !skip(message_id(id)));
        let mut claimed = vec![];
        for row in self.claim(&OUTBOX, &due, now, until, |row: &Row| row.claim.id).await? {
            let claim = row.claim.read(message_id);
            let to =
                Destination { channel: ChannelId(row.channel), person: row.person.map(UserId) };
            claimed.push(match decode_off_thread(row.notice).await {
                Ok(notice) => {
                    let urgency = if turns { Urgency::Turn } else { Urgency::of(&notice) };
                    Ok(OwedMessage { claim, to, nonce: Nonce(row.nonce), urgency, notice })
                }
                Err(error) => Err((claim, error)),
            });
        }
        Ok(claimed)
    }

    /// The messages owed in `server` that may name `user`, in order. It looks for the digits of their id,
    /// which no change of spelling can hide, and which it finds in an unreadable message too.
    pub async fn messages_naming(&self, server: ServerId, user: UserId) -> Result<Vec<NoticeId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM outbox WHERE server = $1 AND (person = $2 OR notice LIKE $3) ORDER BY id",
        );
        let select = select.bind(server.0).bind(user.0).bind(format!("%{user}%"));
        Ok(select.fetch_all(self.reader()).await?.into_iter().map(NoticeId).collect())
    }
}

impl Transaction {
    /// Adds a message. With a `lease`, and nothing older owed in the channel, it is the caller's to send.
    pub async fn owe_message(
        &mut self,
        server: ServerId,
        to: Destination,
        notice: Notice,
        now: Timestamp,
        lease: Option<Timestamp>,
    ) -> Result<Option<OwedMessage>> {
        let game = notice.announcement().map(|announcement| announcement.game);
        let restates =
            notice.announcement().is_some_and(|told| told.events.contains(&Event::Restated));
        let nonce = Nonce::random();
        let urgency = Urgency::of(&notice);
        let (id, due): (i64, Option<i64>) = sqlx::query_as(
            "INSERT INTO outbox (server, channel, person, game, urgency, nonce, notice, restates, attempts, created, due) \
             VALUES ($1, $2, $3, $4, $5, $6, $7, $10, 0, $8, CASE WHEN $3 IS NOT NULL THEN $8 \
             WHEN EXISTS (SELECT 1 FROM outbox WHERE channel = $2 AND due IS NULL) THEN NULL \
             WHEN EXISTS (SELECT 1 FROM outbox WHERE channel = $2 AND person IS NULL) THEN $8 \
             ELSE $9 END) RETURNING id, due",
        )
        .bind(server.0)
        .bind(to.channel.0)
        .bind(to.person.map(|person| person.0))
        .bind(game.map(|game| game.0))
        .bind(urgency as i64)
        .bind(nonce.0)
        .bind(encode(&notice)?)
        .bind(millis(now))
        .bind(millis(lease.unwrap_or(now))).bind(i64::from(restates))
        .fetch_one(self.connection())
        .await?;
        let is_leased = due.is_some_and(|due| due > millis(now));
        if !is_leased {
            self.new_work.messages = true;
            return Ok(None);
        }
        let claim = Claim { id: message_id(id), server, game, attempts: 0, faults: 0 };
        Ok(Some(OwedMessage { claim, to, nonce, urgency, notice }))
    }

    /// Whether a message other than `except` is owed that shows how `game` stands.
    pub async fn owes_board(
        &mut self,
        game: GameId,
        channel: ChannelId,
        except: Option<NoticeId>,
    ) -> Result<bool> {
        let sql =
            "SELECT id FROM outbox WHERE channel = $1 AND game = $2 AND id <> $3 AND urgency <= $4";
        let except = except.map_or(0, |id| id.0);
        exists(self.connection(), sql, &[channel.0, game.0, except, Urgency::Result as i64]).await
    }

    /// Whether a message stands in for one that was lost.
    pub async fn is_restatement(&mut self, id: NoticeId) -> Result<bool> {
        let sql = "SELECT id FROM outbox WHERE id = $1 AND restates = 1";
        exists(self.connection(), sql, &[id.0]).await
    }

    /// Sends a direct message to its channel instead.
    pub async fn redirect_to_channel(&mut self, id: WorkId, now: Timestamp) -> Result<()> {
        self.new_work.messages = true;
        let update = "UPDATE outbox SET person = NULL, due = $2 WHERE id = $1";
        self.change_work(id, |_| update.into(), &[millis(now)]).await?;
        Ok(())
    }

    /// Gives up on what a game owes to `channel`.
    pub async fn cancel_messages(&mut self, game: GameId, channel: ChannelId) -> Result<()> {
        self.taking(Lock::Outbox);
        let rows = self.in_order("outbox", "channel = $1 AND game = $2");
        self.execute(&format!("DELETE FROM outbox WHERE {rows}"), &[channel.0, game.0]).await?;
        Ok(())
    }

    /// Puts `alias` in a person's place in an owed message. One that is for them alone goes.
    pub async fn replace_in_message(
        &mut self,
        id: NoticeId,
        user: UserId,
        alias: UserId,
    ) -> Result<()> {
        self.taking(Lock::Outbox);
        self.execute("DELETE FROM outbox WHERE id = $1 AND person = $2", &[id.0, user.0]).await?;
        let select = sqlx::query_scalar("SELECT notice FROM outbox WHERE id = $1");
        let stored: Option<String> = select.bind(id.0).fetch_optional(self.connection()).await?;
        let Some(stored) = stored else { return Ok(()) };
        let replaced = match decode_off_thread::<Notice>(stored.clone()).await {
            Ok(mut notice) => {
                notice.replace_user(user, alias);
                encode(notice)?
            }
            // It stays, so that it is set aside and its game is announced afresh.
            Err(_) => replace_in_text(&stored, user, alias),
        };
        let update = sqlx::query("UPDATE outbox SET notice = $2 WHERE id = $1");
        update.bind(id.0).bind(replaced).execute(self.connection()).await?;
        Ok(())
    }
}
