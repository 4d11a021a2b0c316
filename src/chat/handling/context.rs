//! What every handler is given, and the replies that several make.

use super::invocation::Value;
use super::problem::Result;
use crate::chat::base::names::{SeatNames, link};
use crate::chat::base::{Button, Control, Message, QuestionControl, Reply, Style, Tone, say};
use crate::chat::views::board::Board;
use crate::chat::views::names::seat_names;
use crate::host::{Caller, Host, HostedGame, OwedMessage};
use crate::ids::Language;
use crate::rules::Game;

/// In moves. It keeps the file well within what Discord takes.
const LONGEST_ANIMATION: usize = 400;

pub struct Context<'a> {
    pub host: &'a Host,
    pub caller: &'a Caller,
    /// The caller's, which private replies are in.
    pub language: Language,
    /// Whether the request came from a control on a private message.
    pub from_panel: bool,
    /// Who was chosen, if it came from a menu of people.
    pub chosen: Option<&'a Value>,
}

impl Context<'_> {
    /// The reply to a request that changed something, given its announcement if that is the caller's to send.
    pub fn announce(&self, owed: Option<OwedMessage>) -> Reply {
        self.announce_with(owed, say!(self.language, "done").into())
    }

    /// The same, with the `receipt` that the asker gets if the announcement is not their answer.
    pub fn announce_with(&self, owed: Option<OwedMessage>, mut receipt: Message) -> Reply {
        match owed {
            None => {
                receipt.add_line(&say!(self.language, "done-queued"));
                Reply::Panel(receipt)
            }
            Some(owed) if owed.to.channel != self.caller.channel() => {
                let channel = link(owed.to.channel);
                receipt.add_line(&say!(self.language, "done-elsewhere", channel = channel));
                Reply::Close(owed, receipt)
            }
            Some(owed) if self.from_panel => Reply::Close(owed, receipt),
            Some(owed) => Reply::Announce(owed, receipt),
        }
    }

    /// The same, but the asker is shown `panel` however the announcement goes.
    pub fn announce_beside(&self, owed: Option<OwedMessage>, panel: Message) -> Reply {
        match owed {
            Some(owed) => Reply::Close(owed, panel),
            None => Reply::Panel(panel),
        }
    }

    /// Asks before something that cannot be taken back. The control must hold all that the question promises.
    pub fn confirm(&self, question: String, control: &impl Control) -> Reply {
        Reply::Panel(self.question(question, control))
    }

    pub fn question(&self, question: String, control: &impl Control) -> Message {
        self.question_or(question, control, &QuestionControl::Cancel)
    }

    /// The same, where Cancel leads `back` somewhere.
    pub fn question_or(
        &self,
        question: String,
        control: &impl Control,
        back: &impl Control,
    ) -> Message {
        Message::from(question).with_buttons([
            Button::new(Tone::Danger, say!(self.language, "button-confirm"), control),
            Button::new(Tone::Plain, say!(self.language, "button-cancel"), back),
        ])
    }

    /// For a control that would do its work again at a second tap.
    pub fn check_first_tap(&self, control: &impl Control) -> Result<()> {
        Ok(self.host.check_first_tap(self.caller, control.id())?)
    }

    /// All of a game that has led to `board`, as a GIF.
    pub async fn animate(&self, board: Board, game: Game) -> Result<Reply> {
        let moves = game.choices().len();
        if moves == 0 {
            return Err(say!(self.language, "review-no-moves").into());
        }
        if moves > LONGEST_ANIMATION {
            return Err(say!(self.language, "animation-too-long", most = LONGEST_ANIMATION).into());
        }
        let _only_one = self.host.begin_long_request(self.caller)?;
        let text = say!(self.language, "animation", moves = moves);
        let alt = format!("{text}\n{}", board.alt_text());
        Ok(Reply::Private(Message::from(text).with_file(board.animate(game, alt).await?)))
    }

    pub async fn seat_names(&self, game: &HostedGame) -> Result<SeatNames> {
        Ok(seat_names(self.host, game.server, &game.session, self.language, Style::FULL).await?)
    }
}
