//! A game's board, as a picture and in words.

use tokio::task::JoinError;

use crate::chat::base::names::{Called, SeatNames};
use crate::chat::base::picker::Panel;
use crate::chat::base::text::dotted;
use crate::chat::base::times::length_in;
use crate::chat::base::{
    Button, File, Message, QuestionControl, Style, Tone, in_one_heap, labels, off_thread, say,
    slowly_off_thread,
};
use crate::chat::kinds;
use crate::ids::Language;
use crate::render::{self, Focus, Label, Scene};
use crate::rules::{Game, OwnedView, Seat, Setup, Standing, View, nightwatch};
use crate::session::{Ending, Phase, Session};

/// All that goes into one picture of a game.
pub struct Board {
    pub position: OwnedView,
    pub names: SeatNames,
    pub language: Language,
    pub result: Option<Vec<Standing>>,
    /// How it ended, if not by the rules.
    pub ending: Option<Label>,
    pub viewer: Option<Seat>,
    pub focus: Focus,
    /// What it is, if it is not a real game's board.
    pub banner: Option<Label>,
}

impl Board {
    /// The session's board as everyone may see it.
    pub fn of(session: &Session, names: SeatNames, language: Language) -> Self {
        Self {
            position: session.game().view().into(),
            names,
            language,
            result: session.result().map(<[_]>::to_vec),
            ending: ending(session),
            viewer: None,
            focus: if session.is_live() { Focus::Turn } else { Focus::LastMove },
            banner: None,
        }
    }

    /// A game that nobody is seated at.
    pub fn unseated(position: View<'_>, language: Language) -> Self {
        let name = |seat| Called::our_own(kinds::seat_name(language, position.kind(), seat));
        Self {
            position: position.into(),
            names: SeatNames(position.seats().map(name).collect()),
            language,
            result: position.is_over().then(|| position.standings()),
            ending: None,
            viewer: None,
            focus: Focus::LastMove,
            banner: None,
        }
    }

    /// The same under a banner, which says what it is in place of a real game.
    pub fn for_practice(position: View<'_>, language: Language, banner: Label) -> Self {
        Self { banner: Some(banner), ..Self::unseated(position, language) }
    }

    /// The message of a picker's panel under these lines, with this board as the panel would have it.
    pub async fn in_panel(
        mut self,
        lines: Vec<String>,
        panel: Panel,
    ) -> Result<Message, JoinError> {
        let Panel { mut message, focus, preview } = panel;
        message.add_heading(&lines.join("\n"));
        (self.focus, self.position) = (focus, preview.unwrap_or(self.position));
        Ok(message.with_file(self.draw().await?))
    }

    /// The message with this board, in words if the `style` has no picture.
    pub async fn added_to(self, message: Message, style: Style) -> Result<Message, JoinError> {
        Ok(if style.picture {
            message.with_file(self.draw().await?)
        } else {
            message.with_alt_text(self.alt_text())
        })
    }

    pub async fn draw(self) -> Result<File, JoinError> {
        let (png, alt) = off_thread(move || (self.png(), self.alt_text())).await?;
        Ok(File::picture("board", in_one_heap(png).await?, alt))
    }

    pub fn alt_text(&self) -> String {
        let text = kinds::alt_text(self.language, self.position.view(), &self.names, self.focus);
        let headings = self.banner.into_iter().chain(self.ending).map(labels(self.language));
        Vec::from_iter(headings.chain([text])).join("\n")
    }

    /// All of a game that has led to this board, move by move.
    pub async fn animate(self, game: Game, alt: String) -> Result<File, JoinError> {
        slowly_off_thread(move || File::animation("game", self.gif(&game), alt)).await
    }

    fn png(&self) -> Vec<u8> {
        self.in_scene(|scene| match self.banner {
            Some(banner) => render::practice_board(self.position.view(), scene, banner),
            None => render::board(self.position.view(), scene),
        })
    }

    fn gif(&self, game: &Game) -> Vec<u8> {
        self.in_scene(|scene| render::animation(game, scene))
    }

    fn in_scene(&self, draw: impl FnOnce(Scene<'_>) -> Vec<u8>) -> Vec<u8> {
        draw(Scene {
            names: &self.names.for_pictures(),
            words: &labels(self.language),
            result: self.result.as_deref(),
            ending: self.ending,
            viewer: self.viewer,
            focus: self.focus,
        })
    }
}

/// At a larger table each leaver is marked already, and they may have left for different reasons.
fn ending(session: &Session) -> Option<Label> {
    let Phase::Over(ending) = session.phase() else { return None };
    match ending {
        Ending::Conceded(standings) if standings.len() == 2 => {
            Some(if session.was_lost_on_time() { Label::OutOfTime } else { Label::Resigned })
        }
        Ending::Agreed(_) => Some(Label::DrawAgreed),
        Ending::Aborted(_) => Some(Label::Aborted),
        Ending::Conceded(_) | Ending::Played(_) | Ending::TurnLimit(_) => None,
    }
}

/// A game that nobody is seated at, as a PNG in English.
pub fn picture_of(game: &Game) -> Vec<u8> {
    Board::unseated(game.view(), Language::English).png()
}

/// The same as a GIF of every move.
pub fn animation_of(game: &Game) -> Vec<u8> {
    Board::unseated(game.view(), Language::English).gif(game)
}

/// A message like a turn's, with a button that does no harm, for trying a channel.
pub fn sample_board() -> Message {
    let options = nightwatch::Options { players: nightwatch::Players::Four, ..Default::default() };
    let game = Game::deal(Setup::NightWatch(options), |below| below / 2);
    let text = "hivewatch check".to_owned();
    let button = Button::new(Tone::Plain, text.clone(), &QuestionControl::Cancel);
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
