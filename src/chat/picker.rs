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
use crate::rules::{OwnedView, Seat};
use crate::session::{Revision, Session};
use crate::store::Hosted;

/// One state of the panel.
pub struct Panel {
    pub message: Message,
    pub focus: Focus,
    /// The position to show in place of the real one.
    pub preview: Option<OwnedView>,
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
    prompt: Revision,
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
    pub fn confirm(&self, text: String, after: OwnedView, play: &str, back: &str) -> Panel {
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

/// The buttons for someone who is to move: one opens the panel, and against computers one gives a hint.
pub fn turn_buttons(language: Language, game: GameId, session: &Session) -> Vec<Button> {
    let prompt = session.prompt();
    let hint = session.is_solo().then(|| {
        Button::new(Tone::Plain, say!(language, "button-hint"), &Control::Hint(game, prompt))
    });
    [Controls { language, game, prompt }.button(Tone::Main, say!(language, "button-move"), "")]
        .into_iter()
        .chain(hint)
        .collect()
}

impl Chat {
    pub(super) async fn pick(
        &self,
        request: &Request,
        game: GameId,
        prompt: Revision,
        step: &str,
    ) -> Result<Reply> {
        let game = self.game(request, game).await?;
        let seat = self.mover(request, &game, prompt).await?;
        Ok(Reply::Panel(self.panel(request.language, &game, seat, step).await?))
    }

    /// Opens the panel at the preview of the computer's own choice.
    pub(super) async fn hint(
        &self,
        request: &Request,
        game: GameId,
        prompt: Revision,
    ) -> Result<Reply> {
        let (language, game) = (request.language, self.game(request, game).await?);
        let (session, seat) = (&game.session, self.mover(request, &game, prompt).await?);
        if !session.is_solo() {
            return Err(say!(language, "no-hints").into());
        }
        let step = self
            .host
            .hint(session, seat)
            .await?
            .and_then(|play| games::step_for(session.game().view(), play));
        let panel = self.panel(language, &game, seat, &step.unwrap_or_default()).await?;
        Ok(Reply::Panel(Message {
            text: say!(language, "hint", preview = panel.text.as_str()),
            ..panel
        }))
    }

    async fn panel(
        &self,
        language: Language,
        game: &Hosted,
        seat: Seat,
        step: &str,
    ) -> Result<Message> {
        let session = &game.session;
        let controls = Controls { language, game: game.id, prompt: session.prompt() };
        let panel =
            games::pick(&controls, session.game().view(), seat, step).ok_or(Problem::Unknown)?;
        let cast = self.cast(game.server, session, language).await?;
        let board =
            Board { viewer: Some(seat), focus: panel.focus, ..Board::of(session, &cast, language) };
        let board = Board { sight: panel.preview.unwrap_or(board.sight), ..board };
        Ok(panel.message.with_file(board.draw().await?))
    }
}
