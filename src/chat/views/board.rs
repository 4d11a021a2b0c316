//! A game's board, as a picture and in words.

use tokio::task::JoinError;

use crate::chat::base::names::{Called, SeatNames};
use crate::chat::base::text::dotted;
use crate::chat::base::times::length_in;
use crate::chat::base::{Button, Control, File, Message, Tone, labels, off_thread, say};
use crate::chat::games;
use crate::ids::Language;
use crate::render::{self, Focus, Scene};
use crate::rules::{Game, OwnedView, Seat, Setup, Standing, nightwatch};
use crate::session::Session;

/// All that goes into one picture of a game.
pub struct Board {
    pub position: OwnedView,
    pub names: SeatNames,
    pub language: Language,
    pub result: Option<Vec<Standing>>,
    pub viewer: Option<Seat>,
    pub focus: Focus,
    /// Whether it is only being explored.
    pub is_explored: bool,
}

impl Board {
    /// The session's board as everyone may see it.
    pub fn of(session: &Session, names: SeatNames, language: Language) -> Self {
        Self {
            position: session.game().view().into(),
            names,
            language,
            result: session.result().map(<[_]>::to_vec),
            viewer: None,
            focus: if session.is_live() { Focus::Turn } else { Focus::LastMove },
            is_explored: false,
        }
    }

    /// A game that nobody is seated at.
    pub fn unseated(game: &Game, language: Language) -> Self {
        let name = |seat| Called::our_own(games::seat_name(language, game.kind(), seat));
        Self {
            position: game.view().into(),
            names: SeatNames(game.seats().map(name).collect()),
            language,
            result: game.is_over().then(|| game.standings()),
            viewer: None,
            focus: Focus::LastMove,
            is_explored: false,
        }
    }

    pub async fn draw(self) -> Result<File, JoinError> {
        off_thread(move || File::picture("board", self.png(), self.alt_text())).await
    }

    pub fn alt_text(&self) -> String {
        let text = games::alt_text(self.language, self.position.view(), &self.names, self.focus);
        if self.is_explored {
            format!("{}\n{text}", say!(self.language, "picture-exploring"))
        } else {
            text
        }
    }

    fn png(&self) -> Vec<u8> {
        let scene = Scene {
            names: &self.names.for_pictures(),
            words: &labels(self.language),
            result: self.result.as_deref(),
            viewer: self.viewer,
            focus: self.focus,
        };
        let draw = if self.is_explored { render::explored_board } else { render::board };
        draw(self.position.view(), scene)
    }
}

/// A game that nobody is seated at, as a PNG in English.
pub fn picture_of(game: &Game) -> Vec<u8> {
    Board::unseated(game, Language::English).png()
}

/// A message like a turn's, with a button that does no harm, for trying a channel.
pub fn sample_board() -> Message {
    let options = nightwatch::Options { players: nightwatch::Players::Four, ..Default::default() };
    let game = Game::deal(Setup::NightWatch(options), |below| below / 2);
    let text = "hivewatch check".to_owned();
    let button = Button::new(Tone::Plain, text.clone(), &Control::Cancel);
    Message::from(text.clone())
        .with_file(File::picture("board", picture_of(&game), text))
        .with_buttons([button])
}

/// Who won, or that nobody did.
pub fn verdict(language: Language, names: &SeatNames, standings: &[Standing]) -> String {
    let first: Vec<_> =
        Seat::all(standings.len()).filter(|seat| standings[seat.index()].place == 1).collect();
    match first[..] {
        [winner] => say!(language, "won", name = names.bold(winner)),
        _ => say!(language, "drawn"),
    }
}

/// What each person has left, if the clock is a bank.
pub fn banks(language: Language, session: &Session, names: &SeatNames) -> Option<String> {
    let banks = session.banks();
    let bank = |&(seat, left): &_| format!("{} {}", names.bold(seat), length_in(language, left, 2));
    (!banks.is_empty()).then(|| say!(language, "banks", banks = dotted(banks.iter().map(bank))))
}
