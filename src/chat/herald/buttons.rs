//! The buttons under an announcement.

use super::Herald;
use crate::chat::control::Control;
use crate::chat::picker::turn_buttons;
use crate::chat::turn::judging_buttons;
use crate::chat::{Button, Tone};
use crate::session::{Event, Occupant, Phase};

impl Herald<'_> {
    pub(super) fn buttons(&self) -> Vec<Button> {
        let (session, game, prompt) = (self.session, self.announcement.game, self.session.prompt());
        let button = |tone, key: &str, control: Control| {
            Some(Button::new(tone, say!(self.language, key), &control))
        };
        let to_move = session
            .waiting_for()
            .take(1)
            .flat_map(|_| turn_buttons(self.language, game, session))
            .map(Some);
        let to_judge =
            session.judges().take(1).flat_map(|_| judging_buttons(self.language, game)).map(Some);
        let invited = session.invited().next().is_some();
        let buttons = match (session.phase(), self.announcement.events.last()) {
            (Phase::Lobby, _) => {
                let join = match (invited, self.seats(|occupant| occupant == Occupant::Open).next())
                {
                    (true, Some(_)) => "button-accept-or-join",
                    (true, None) => "button-accept",
                    (false, _) => "button-join",
                };
                vec![
                    button(Tone::Good, join, Control::Join(game)),
                    button(Tone::Plain, "button-decline", Control::Decline(game))
                        .filter(|_| invited),
                    button(Tone::Plain, "button-withdraw", Control::Withdraw(game)),
                ]
            }
            (Phase::Playing, Some(Event::Offered(..))) if session.is_solo() => vec![],
            (Phase::Playing, Some(&Event::Offered(_, offer))) => vec![
                button(Tone::Good, "button-accept", Control::Answer(game, prompt, offer, true)),
                button(Tone::Plain, "button-decline", Control::Answer(game, prompt, offer, false)),
            ],
            (
                Phase::Playing,
                Some(Event::TurnedDown { .. } | Event::WentAway(_) | Event::CameBack(_)),
            ) => to_judge.collect(),
            (Phase::Playing, _) => to_move.chain(to_judge).collect(),
            (Phase::Housing, _) => vec![],
            (Phase::Over(_), _) => vec![
                button(Tone::Main, "button-rematch", Control::Rematch(game))
                    .filter(|_| session.result().is_some()),
            ],
        };
        buttons.into_iter().flatten().collect()
    }
}
