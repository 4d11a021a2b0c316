//! The private panel in which a move is made by tapping.
//!
//! It keeps no state. Each control holds the choices made so far as a `step`, whose meaning is the
//! game's own, and Confirm holds the move as it could have been typed.

use super::board::Board;
use super::control::Control;
use super::problem::{Problem, Result};
use super::{Button, Chat, Choice, Message, Reply, Request, Row, Tone, games};
use crate::ids::{GameId, Language};
use crate::render::Focus;
use crate::rules::Sight;
use crate::session::Prompt;

/// One state of the panel.
pub struct Panel {
    pub message: Message,
    pub focus: Focus,
    /// The position to show in place of the real one.
    pub preview: Option<Sight>,
}

impl Panel {
    pub fn new(text: String, rows: impl IntoIterator<Item = Row>) -> Self {
        Self {
            message: Message { rows: rows.into_iter().collect(), ..text.into() },
            focus: Focus::Turn,
            preview: None,
        }
    }
}

/// Makes the controls of one turn's panels.
pub struct Controls {
    pub language: Language,
    game: GameId,
    prompt: Prompt,
}

impl Controls {
    fn to(&self, step: &str) -> Control {
        Control::Pick(self.game, self.prompt, step.to_owned())
    }

    pub fn button(&self, tone: Tone, label: String, step: &str) -> Button {
        Button::new(tone, label, &self.to(step))
    }

    pub fn option(&self, label: String, step: &str) -> Choice {
        Choice::new(label, self.to(step).encode())
    }

    pub fn back(&self, step: &str) -> Row {
        Row::Buttons(vec![self.back_button(step)])
    }

    /// Shows the position that `play` leads to, with Confirm and Back.
    pub fn confirm(&self, text: String, after: Sight, play: &str, back: &str) -> Panel {
        let play = Control::Play(self.game, self.prompt, play.to_owned());
        let buttons = vec![
            Button::new(Tone::Good, say!(self.language, "button-confirm"), &play),
            self.back_button(back),
        ];
        Panel {
            focus: Focus::LastMove,
            preview: Some(after),
            ..Panel::new(text, [Row::Buttons(buttons)])
        }
    }

    fn back_button(&self, step: &str) -> Button {
        self.button(Tone::Plain, say!(self.language, "button-back"), step)
    }
}

/// The button that opens the panel.
pub fn move_button(language: Language, game: GameId, prompt: Prompt) -> Button {
    Controls { language, game, prompt }.button(Tone::Main, say!(language, "button-move"), "")
}

impl Chat {
    pub(super) async fn pick(
        &self,
        request: &Request,
        game: GameId,
        prompt: Prompt,
        step: &str,
    ) -> Result<Reply> {
        let game = self.game(request, game).await?;
        let (language, session) = (request.language, &game.session);
        let seat = self.mover(request, &game, prompt).await?;
        let controls = Controls { language, game: game.id, prompt: session.prompt() };
        let panel =
            games::pick(&controls, session.game().view(), seat, step).ok_or(Problem::Unknown)?;
        let cast = self.cast(game.server, session, language).await?;
        let board =
            Board { viewer: Some(seat), focus: panel.focus, ..Board::of(session, &cast, language) };
        let board = Board { sight: panel.preview.unwrap_or(board.sight), ..board };
        Ok(Reply::Panel(panel.message.with_file(board.draw().await?)))
    }
}
