//! The bot, with an injected clock and a front end that only remembers.

use std::collections::HashSet;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};

use hivewatch::chat::{
    Button, DirectRequest, Effect, Input, Invocation, LONGEST_ID, LONGEST_NUMBERED_ID, Message,
    Pressed, Request, Row, Upload, Value,
};
use hivewatch::computer::review::Budget;
use hivewatch::config::Config;
use hivewatch::delivery::{Answer, Audience, Courier, Failure, Responder, Transport};
use hivewatch::host::{
    Caller, Host, Place, SignOfLife, Urgency, digest, games, learning, matchmaking, upkeep, uptime,
};
use hivewatch::ids::{
    ChannelId, Language, Member, MessageId, Nonce, RequestId, RoleId, ServerId, Shard, UserId,
};
use hivewatch::rules::{View, hive, record};
use hivewatch::store::Store;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use sqlx::AnyConnection;

use crate::database;

pub const HERE: ChannelId = ChannelId(100);
pub const ANN: Who = Who::new(1, "Ann");
pub const BO: Who = Who::new(2, "Bo");
pub const CY: Who = Who::new(3, "Cy");
pub const DI: Who = Who::new(4, "Di");
pub const PEOPLE: [Who; 4] = [ANN, BO, CY, DI];

pub const fn hours(count: i64) -> SignedDuration {
    SignedDuration::from_hours(count)
}

pub const fn days(count: i64) -> SignedDuration {
    hours(24 * count)
}

/// A person, somewhere.
#[derive(Clone, Copy)]
pub struct Who {
    pub id: UserId,
    pub name: &'static str,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The channel that theirs is a public thread of.
    pub parent: Option<ChannelId>,
    pub is_admin: bool,
    pub role: Option<RoleId>,
    pub language: Language,
}

impl Who {
    pub const fn new(id: i64, name: &'static str) -> Self {
        Self {
            id: UserId(id),
            name,
            server: ServerId(1),
            channel: HERE,
            parent: None,
            is_admin: false,
            role: None,
            language: Language::English,
        }
    }

    pub fn at(self, channel: i64) -> Self {
        Self { channel: ChannelId(channel), parent: None, ..self }
    }

    pub fn in_thread(self, thread: i64, parent: i64) -> Self {
        Self { parent: Some(ChannelId(parent)), ..self.at(thread) }
    }

    /// As the maker of a new request.
    pub fn caller(self) -> Caller {
        // It begins above any that a release's database has noted.
        static REQUESTS: AtomicI64 = AtomicI64::new(1_000_000_000);
        Caller {
            request: RequestId(REQUESTS.fetch_add(1, Ordering::Relaxed)),
            server: self.server,
            member: Member {
                id: self.id,
                name: self.name.into(),
                username: format!("user{}", self.id),
            },
            is_admin: self.is_admin,
            roles: Vec::from_iter(self.role),
            language: self.language,
            control_made: None,
            place: match self.parent {
                Some(parent) => Place::thread(self.channel, parent),
                None => Place::channel(self.channel),
            },
        }
    }

    /// As the value of an option.
    pub fn named(self) -> serde_json::Value {
        json!([self.id, self.name])
    }
}

#[derive(Clone, Debug)]
pub struct Said {
    pub at: Timestamp,
    /// None for a private answer.
    pub channel: Option<ChannelId>,
    pub message: Message,
    /// Whether it takes the place of the panel that was used.
    pub replaces_panel: bool,
}

impl Said {
    pub fn has(&self, text: &str) -> bool {
        self.message.text.contains(text)
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.has(text), "expected {text:?} in {:?}", self.message.text);
        self
    }

    pub fn buttons(&self) -> Vec<&Button> {
        let rows = self.message.rows.iter();
        rows.flat_map(|row| if let Row::Buttons(buttons) = row { &buttons[..] } else { &[] })
            .collect()
    }

    fn assert_discord_would_take_it(&self) {
        let Message { text, rows, .. } = &self.message;
        assert!(rows.len() <= 5 && text.encode_utf16().count() <= 2_000, "{text} {rows:?}");
        assert!(
            rows.iter().all(|row| !matches!(row, Row::Buttons(row) if row.len() > 5)),
            "{rows:?}"
        );
        let mut ids = HashSet::new();
        for button in self.buttons() {
            if let Effect::Control(id) = &button.effect {
                let is_numbered = !id.contains("puzzle") && !id.contains("[-");
                let longest = if is_numbered { LONGEST_NUMBERED_ID } else { LONGEST_ID };
                assert!(id.len() <= longest && ids.insert(id), "{id} in {rows:?}");
            }
        }
    }

    /// The ids of the buttons that can be pressed, if they contain `part`.
    pub fn ids_with(&self, part: &str) -> impl Iterator<Item = String> {
        self.buttons().into_iter().filter_map(move |button| match &button.effect {
            Effect::Control(id) if button.enabled && id.contains(part) => Some(id.clone()),
            _ => None,
        })
    }

    /// The use of one of its controls.
    pub fn control(&self, id: String) -> Input {
        let pressed = Pressed::in_rows(&self.message.rows, &id);
        Input::Control { id, private: self.channel.is_none(), person: None, pressed }
    }

    /// Whose phones it makes a sound on.
    pub fn sounds(&self) -> &[UserId] {
        if self.message.is_silent { &[] } else { &self.message.pings }
    }

    pub fn text_of_file(&self) -> String {
        String::from_utf8(self.message.files[0].bytes.to_vec()).unwrap()
    }

    pub fn labels(&self) -> Vec<&str> {
        let is_gap = |it: &&Button| matches!(&it.effect, Effect::Control(id) if id.contains("gap"));
        self.buttons().into_iter().filter(|it| !is_gap(it)).map(|it| it.label.as_str()).collect()
    }

    #[track_caller]
    pub fn refuses(&self, text: &str) {
        assert_eq!(self.says(text).channel, None);
    }
}

#[derive(Default)]
pub struct World {
    now: Timestamp,
    pub posted: Vec<Said>,
    /// Makes one look at the clock panic, after this many more.
    pub panics_after: Option<usize>,
    /// Channels that cannot be posted in. A person's DMs are the channel with their id.
    pub closed: HashSet<ChannelId>,
    /// Channels in which every request fails in a way that is worth another try.
    pub failing: HashSet<ChannelId>,
    /// What every edit is refused with.
    pub refuses_edits: Option<Failure>,
    /// The channel of each probe.
    pub probes: Vec<ChannelId>,
    /// Whether threads can be opened.
    pub allows_threads: bool,
    /// How many threads may be active at once, if there is a limit.
    pub most_threads: Option<usize>,
    /// Until when a rate limit refuses every new thread.
    pub no_threads_until: Timestamp,
    /// The name of each thread that was opened.
    pub threads: Vec<String>,
    pub archived: Vec<ChannelId>,
    /// Each thread that was renamed, with its new name.
    pub renamed: Vec<(ChannelId, String)>,
    /// From the next start, a gap between heartbeats is an outage, as it is for the real bot.
    pub notices_silence: bool,
    /// By how much the clock goes on at each look.
    pub drift: SignedDuration,
    /// How many times the bot has looked at the clock.
    pub looks: usize,
    last_id: i64,
}

impl World {
    fn take_write(&self, channel: ChannelId) -> Result<(), Failure> {
        if self.closed.contains(&channel) {
            Err(Failure::Unusable)
        } else if self.failing.contains(&channel) {
            Err(Failure::Transient("503".into()))
        } else {
            Ok(())
        }
    }

    fn new_id(&mut self) -> i64 {
        self.last_id += 1;
        1_000_000_000_000_000_000 + self.last_id
    }
}

#[derive(Clone, Default)]
pub struct Outside(pub Arc<Mutex<World>>);

impl Outside {
    fn say(&self, channel: Option<ChannelId>, message: &Message) -> Result<Said, Failure> {
        let mut world = self.0.lock().unwrap();
        channel.map_or(Ok(()), |channel| world.take_write(channel))?;
        let said = Said { at: world.now, channel, message: message.clone(), replaces_panel: false };
        said.assert_discord_would_take_it();
        world.posted.extend(channel.map(|_| said.clone()));
        Ok(said)
    }
}

impl Transport for Outside {
    async fn download(&self, _: &str, _: usize) -> Result<Vec<u8>, Failure> {
        Err(Failure::Gone)
    }

    async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        _: Nonce,
        _: Urgency,
    ) -> Result<MessageId, Failure> {
        self.say(Some(channel), message)?;
        Ok(MessageId(self.0.lock().unwrap().new_id()))
    }

    async fn probe(&self, channel: ChannelId) -> Result<(), Failure> {
        let mut world = self.0.lock().unwrap();
        world.probes.push(channel);
        world.take_write(channel)
    }

    async fn send_direct(&self, user: UserId, message: &Message, _: Nonce) -> Result<(), Failure> {
        self.say(Some(ChannelId(user.0)), message).map(drop)
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        from: Option<MessageId>,
        name: &str,
        _: Urgency,
    ) -> Result<ChannelId, Failure> {
        let mut world = self.0.lock().unwrap();
        if world.failing.contains(&channel) {
            Err(Failure::Transient("503".into()))
        } else if world.now < world.no_threads_until {
            Err(Failure::SlowDown(world.no_threads_until.duration_since(world.now).unsigned_abs()))
        } else if world
            .most_threads
            .is_some_and(|most| world.threads.len() - world.archived.len() >= most)
        {
            Err(Failure::TooManyThreads)
        } else if world.allows_threads {
            world.threads.push(name.into());
            Ok(ChannelId(from.map_or_else(|| world.new_id(), |message| message.0)))
        } else {
            Err(Failure::Unusable)
        }
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), Failure> {
        self.0.lock().unwrap().archived.push(thread);
        Ok(())
    }

    /// An edit is remembered as a message in the channel with the opposite id.
    async fn replace(
        &self,
        channel: ChannelId,
        _: MessageId,
        message: &Message,
    ) -> Result<(), Failure> {
        self.0.lock().unwrap().refuses_edits.clone().map_or(Ok(()), Err)?;
        self.say(Some(ChannelId(-channel.0)), message).map(drop)
    }

    async fn rename_thread(&self, thread: ChannelId, name: &str) -> Result<(), Failure> {
        self.0.lock().unwrap().renamed.push((thread, name.into()));
        Ok(())
    }

    async fn retire(&self, _: ChannelId, _: MessageId, _: Option<&str>) -> Result<(), Failure> {
        Ok(())
    }
}

struct Asker<'a>(&'a Outside, ChannelId, &'a mut Option<Said>);

impl Responder for Asker<'_> {
    async fn defer(&mut self, _: Audience) -> Result<(), Failure> {
        Ok(())
    }

    async fn answer(&mut self, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        let (channel, message) = match answer {
            Answer::Public(message) => (Some(self.1), message),
            Answer::Private(message) | Answer::Panel(message) => (None, message),
            Answer::Choices(_) => unreachable!("nothing here is typed"),
        };
        // It is the bot's answer even if the test has made its channel fail.
        let (at, replaces_panel) =
            (self.0.0.lock().unwrap().now, matches!(answer, Answer::Panel(_)));
        *self.2 = Some(Said { at, channel, message: message.clone(), replaces_panel });
        self.0.say(channel, message)?;
        Ok(Some(MessageId(self.0.0.lock().unwrap().new_id())))
    }
}

pub struct Sim {
    pub outside: Outside,
    pub courier: Arc<Courier<Outside>>,
    pub url: String,
    _folder: tempfile::TempDir,
}

impl Sim {
    pub async fn new() -> Self {
        Self::starting("2027-01-04T12:00Z").await
    }

    pub async fn starting(now: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = database::fresh(folder.path()).await;
        Self::on(folder, url, now).await
    }

    /// Starts on the database at `url`, which may be in `folder`.
    pub async fn on(folder: tempfile::TempDir, url: String, now: &str) -> Self {
        let outside = Outside::default();
        outside.0.lock().unwrap().now = now.parse().unwrap();
        Self { courier: Self::boot(&url, &outside).await, outside, url, _folder: folder }
    }

    async fn boot(url: &str, outside: &Outside) -> Arc<Courier<Outside>> {
        let world = Arc::clone(&outside.0);
        let mut settings = Config::default().host_settings();
        settings.review = Budget::SLIGHT;
        // Most tests turn the clock in long steps.
        if !world.lock().unwrap().notices_silence {
            settings.longest_silence = days(10_000).unsigned_abs();
        }
        let host = Host::new(
            Store::open(url).await.unwrap(),
            settings,
            Arc::new(move || {
                let mut world = world.lock().unwrap();
                world.looks += 1;
                let panics = world.panics_after == Some(0);
                world.panics_after = world.panics_after.and_then(|looks| looks.checked_sub(1));
                let (now, drift) = (world.now, world.drift);
                world.now += drift;
                drop(world);
                assert!(!panics, "a fault in a handler");
                now
            }),
        );
        upkeep::recover(&host).await.unwrap();
        // Timers that come before the connection must find nothing to do.
        upkeep::tick(&host).await.unwrap();
        uptime::connected(&host, Shard::ONLY, SignOfLife::Constant);
        uptime::heartbeat(&host).await.unwrap();
        Courier::new(Arc::new(host), outside.clone())
    }

    pub fn host(&self) -> &Host {
        self.courier.host()
    }

    pub fn now(&self) -> Timestamp {
        self.outside.0.lock().unwrap().now
    }

    /// Turns the clock, and nothing else happens.
    pub fn turn_clock(&self, time: SignedDuration) {
        self.outside.0.lock().unwrap().now += time;
    }

    /// Turns the clock while the bot is up but looks at nothing.
    pub async fn jump(&self, time: SignedDuration) {
        self.turn_clock(time);
        uptime::heartbeat(self.host()).await.unwrap();
    }

    /// Turns the clock in steps, with the bot at work. Steps in which nothing falls due are taken together.
    pub async fn pass(&self, time: SignedDuration) {
        let end = self.now() + time;
        let step = if time > days(8) { hours(6) } else { SignedDuration::from_mins(15) };
        let mut connection = database::connect(&self.url).await;
        self.work().await;
        while self.now() < end {
            let mut next = self.now() + step;
            if next < end && uptime::health(self.host(), 1).is_ok() {
                let due = self.next_due(&mut connection).await;
                while next < due.min(end) {
                    next += step;
                }
            }
            self.turn_clock(next.min(end).duration_since(self.now()));
            // An outage ends with the next heartbeat.
            if uptime::health(self.host(), 1).is_err() {
                uptime::heartbeat(self.host()).await.unwrap();
            }
            self.work().await;
        }
        uptime::heartbeat(self.host()).await.unwrap();
    }

    /// When anything that is stored next falls due, or the day's puzzle changes.
    async fn next_due(&self, connection: &mut AnyConnection) -> Timestamp {
        let sql = "SELECT due FROM (SELECT due FROM games UNION ALL SELECT think FROM games \
                   UNION ALL SELECT due FROM tournaments UNION ALL SELECT due FROM outbox \
                   UNION ALL SELECT due FROM jobs UNION ALL SELECT due FROM updating_messages WHERE dirty > 0 \
                   UNION ALL SELECT 0 FROM finds WHERE paused = 0 \
                   UNION ALL SELECT 0 FROM updating_messages WHERE kind = 'lobby' \
                   UNION ALL SELECT (day + 1) * 86400000 FROM puzzle_channels) AS times \
                   WHERE due IS NOT NULL ORDER BY due LIMIT 1";
        let due = sqlx::query_scalar(sql).fetch_optional(connection).await.unwrap();
        due.map_or(Timestamp::MAX, |due| Timestamp::from_millisecond(due).unwrap())
    }

    /// Turns the clock a second at a time, with the bot at work.
    pub async fn pass_seconds(&self, seconds: u32) {
        for _ in 0..seconds {
            self.pass(SignedDuration::from_secs(1)).await;
        }
    }

    /// Does all that is due.
    pub async fn work(&self) {
        let host = self.host();
        matchmaking::pair_all(host).await.unwrap();
        while upkeep::tick(host).await.unwrap()
            | self.courier.flush_probes().await.unwrap()
            | games::think_once(host).await.unwrap()
            | learning::post_a_puzzle(host).await.unwrap()
            | digest::post_a_digest(host).await.unwrap()
        {
            // A probe that is refused is made again, until a message has settled what is wrong.
            if !self.outside.0.lock().unwrap().closed.is_empty() {
                self.courier.flush().await.unwrap();
            }
        }
        self.courier.flush().await.unwrap();
    }

    /// Stops the bot for this long.
    pub async fn restart(&mut self, downtime: SignedDuration) {
        self.host().store().close().await;
        self.turn_clock(downtime);
        self.courier = Self::boot(&self.url, &self.outside).await;
    }

    /// The public messages that contain `text`.
    pub fn saying(&self, text: &str) -> Vec<Said> {
        self.outside
            .0
            .lock()
            .unwrap()
            .posted
            .iter()
            .filter(|said| said.has(text))
            .cloned()
            .collect()
    }

    /// Every value in the database.
    pub async fn dump(&self) -> String {
        database::contents(&self.url).await.into_values().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn last(&self) -> Said {
        self.outside.0.lock().unwrap().posted.last().unwrap().clone()
    }

    pub async fn answer(&self, who: Who, input: Input) -> Option<Said> {
        let request = Request { caller: who.caller(), input };
        let mut answer = None;
        self.courier.answer(request, Asker(&self.outside, who.channel, &mut answer)).await;
        self.courier.flush().await.unwrap();
        answer
    }

    /// The answer or, if that only says that the request was done, the announcement that followed:
    /// in the asker's channel, or else elsewhere.
    async fn ask(&self, who: Who, input: Input) -> Said {
        let before = self.outside.0.lock().unwrap().posted.len();
        let answer = self.answer(who, input).await;
        if let Some(answer) =
            answer.as_ref().filter(|answer| !answer.message.text.starts_with("Done"))
        {
            return answer.clone();
        }
        let mut posted = self.outside.0.lock().unwrap().posted[before..].to_vec();
        let here = posted.iter().position(|said| said.channel == Some(who.channel));
        here.map(|at| posted.remove(at))
            .or(posted.pop())
            .or(answer)
            .expect("the request has no answer")
    }

    pub async fn run(&self, who: Who, path: &str, options: serde_json::Value) -> Said {
        let value = |value: &serde_json::Value| match value {
            serde_json::Value::Bool(flag) => Value::Flag(*flag),
            serde_json::Value::String(text) => Value::Text(text.clone()),
            serde_json::Value::Array(who) => Value::Person(Member {
                id: UserId(who[0].as_i64().unwrap()),
                name: who[1].as_str().unwrap().into(),
                username: format!("user{}", who[0]),
            }),
            serde_json::Value::Object(role) if role.contains_key("role") => {
                Value::Role(RoleId(role["role"].as_i64().unwrap()))
            }
            serde_json::Value::Object(upload) => {
                Value::File(Upload::Received(upload["file"].as_str().unwrap().into()))
            }
            number => Value::Integer(number.as_i64().unwrap()),
        };
        let options = options
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, given)| (name.clone(), value(given)))
            .collect();
        self.ask(who, Input::Command(Invocation { path: path.into(), options })).await
    }

    pub async fn plain(&self, who: Who, path: &str) -> Said {
        self.run(who, path, json!({})).await
    }

    pub async fn plays(&self, who: Who, what: &str) -> Said {
        self.run(who, "move", json!({ "what": what })).await
    }

    /// `/games`, in a direct message.
    pub async fn games_by_dm(&self, who: Who) -> Said {
        let input = Input::Command(Invocation { path: "games".into(), options: vec![] });
        let request = DirectRequest { user: who.id, language: Language::English, input };
        let mut answer = None;
        self.courier.answer_direct(request, Asker(&self.outside, who.channel, &mut answer)).await;
        answer.unwrap()
    }

    /// Presses the first button, or chooses the first option, whose label contains `label`.
    pub async fn tap(&self, who: Who, said: &Said, label: &str) -> Said {
        self.ask(who, Self::control(said, label)).await
    }

    /// The same, but returns the answer even if it is only a receipt.
    pub async fn tap_for_answer(&self, who: Who, said: &Said, label: &str) -> Said {
        self.answer(who, Self::control(said, label)).await.unwrap()
    }

    /// Chooses someone in the panel's menu of people.
    pub async fn choose(&self, who: Who, panel: &Said, chosen: Who) -> Said {
        let id =
            panel.message.rows.iter().find_map(|row| {
                if let Row::People { id, .. } = row { Some(id.clone()) } else { None }
            });
        let person = Some(Value::Person(chosen.caller().member));
        self.answer(
            who,
            Input::Control {
                id: id.expect("a menu of people"),
                private: true,
                person,
                pressed: None,
            },
        )
        .await
        .unwrap()
    }

    /// Taps each label in turn, starting on `board`.
    pub async fn taps(&self, who: Who, board: &Said, labels: &[&str]) -> Said {
        let mut shown = board.clone();
        for label in labels {
            shown = self.tap_for_answer(who, &shown, label).await;
        }
        shown
    }

    /// Plays moves that are separated by semicolons, in turn, and returns the last announcement.
    pub async fn play_all(&self, first: Who, second: Who, moves: &str) -> Said {
        for (what, who) in moves.split(';').zip([first, second].into_iter().cycle()) {
            let said = self.plays(who, what).await;
            assert!(said.channel.is_some(), "{what}: {}", said.message.text);
        }
        self.last()
    }

    pub async fn explore(&self, who: Who, moves: &str) -> Said {
        self.run(who, "explore", json!({ "moves": moves })).await
    }

    /// Adds a line to a plan.
    pub async fn plan(&self, who: Who, moves: &str) -> Said {
        self.taps(who, &self.explore(who, moves).await, &["Save as my plan", "Confirm"]).await
    }

    /// The channel's game of Hive, as it is exported.
    pub async fn position(&self, who: Who) -> hive::Game {
        let text = self.plain(who, "export").await.text_of_file();
        let game = record::read(&text).next().unwrap().unwrap();
        let View::Hive(game) = game.view() else { panic!("not Hive") };
        game.clone()
    }

    fn control(said: &Said, label: &str) -> Input {
        let id = said.message.rows.iter().find_map(|row| match row {
            Row::Buttons(buttons) => {
                match &buttons.iter().find(|it| it.enabled && it.label.contains(label))?.effect {
                    Effect::Control(id) => Some(id),
                    Effect::Link { .. } => None,
                }
            }
            Row::Menu { options, .. } => options
                .iter()
                .find(|option| option.label.contains(label))
                .map(|option| &option.value),
            Row::People { .. } => None,
        });
        let id = id.unwrap_or_else(|| panic!("no {label} in {:?}", said.message.rows)).clone();
        said.control(id)
    }

    /// Makes a move of Hive in two taps, in a picker that has no Confirm.
    pub async fn pick(&self, who: Who, panel: &Said, play: hive::Move) -> Said {
        let hive::Move::Play(piece, to) = play else { panic!("a pass is never picked") };
        let wanted = format!("\"{piece}\",{},{}]", to.r, to.q);
        let mut steps = Vec::from_iter(panel.ids_with(&piece.to_string()));
        let mut seen = HashSet::new();
        while let Some(id) = steps.pop() {
            let cells = self.press_in_panel(who, &id).await;
            if let Some(id) = cells.ids_with(&wanted).next() {
                return self.press_in_panel(who, &id).await;
            }
            let pages = cells.ids_with("step").filter(|id| id.contains(&piece.to_string()));
            steps.extend(pages.filter(|id| seen.insert(id.clone())));
        }
        panic!("no way to {play:?} in {:?}", panel.message.rows)
    }

    /// Presses a button of a public message by its id.
    pub async fn press(&self, who: Who, id: &str) -> Said {
        self.ask(who, Input::Control { id: id.into(), private: false, person: None, pressed: None })
            .await
    }

    pub async fn press_in_panel(&self, who: Who, id: &str) -> Said {
        self.answer(
            who,
            Input::Control { id: id.into(), private: true, person: None, pressed: None },
        )
        .await
        .unwrap()
    }

    pub async fn resign(&self, who: Who) -> Said {
        self.tap(who, &self.plain(who, "resign").await, "Confirm").await
    }

    /// Starts Hive, with both queens placed and `white` to move.
    pub async fn hive(&self, white: Who, black: Who, mut options: serde_json::Value) -> Said {
        options["opponent"] = black.named();
        options["colour"] = "white".into();
        self.run(white, "play hive", options).await.says("accept");
        self.plain(black, "join").await.says("begins");
        self.plays(white, "wQ").await;
        self.plays(black, "bQ wQ-").await
    }

    /// Starts Night Watch, and returns the people in seat order.
    pub async fn nightwatch(&self, players: usize) -> Vec<Who> {
        self.run(ANN, "play nightwatch", json!({ "players": players })).await;
        for &who in &PEOPLE[1..players] {
            self.plain(who, "join").await;
        }
        self.last().message.pings.iter().map(|id| PEOPLE[id.0 as usize - 1]).collect()
    }
}
