//! Answering interactions.

use std::sync::Arc;

use serde_json::{Value, json};
use serenity::all::{ApplicationId, InteractionId};
use serenity::http::{LightMethod, Request, Route};

use super::payload::{self, Body, id_of};
use super::rest::{Refused, Rest};
use crate::chat::{File, Message};
use crate::delivery::{Answer, Audience, Failure, Responder};
use crate::ids::MessageId;

const EPHEMERAL: u64 = 64;
const ALREADY_ACKNOWLEDGED: u64 = 40_060;

/// The kinds of first response.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Update = 7,
    Choices = 8,
}

/// What kind of interaction is being answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    /// By a command, or a control on a public message.
    Afresh,
    /// By a control on a private message.
    FromPanel,
    ForChoices,
}

/// One interaction. It has no `Debug`, so that its token cannot reach a log.
pub struct Interaction {
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
    pub id: InteractionId,
    pub token: String,
    pub asked: Asked,
    pub has_responded: bool,
}

impl Interaction {
    /// Sends the first response. A second try is safe, and also tells whether the first arrived.
    async fn call_back(
        &self,
        kind: Callback,
        data: Option<Value>,
        files: &[File],
    ) -> Result<Value, Failure> {
        let mut body = json!({ "type": kind as u8 });
        if let Some(data) = data {
            body["data"] = data;
        }
        let body = Body::new(body, files);
        let send = || {
            let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
            let params = vec![("with_response", "true".into())];
            self.rest
                .exempt(body.sent_with(Request::new(route, LightMethod::Post).params(Some(params))))
        };
        match send().await {
            Err(Refused { failure: Failure::Transient(_), .. }) => match send().await {
                Err(Refused { code: Some(ALREADY_ACKNOWLEDGED), .. }) => Ok(Value::Null),
                second => Ok(second?),
            },
            first => Ok(first?),
        }
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application,
            token: &self.token,
        }
    }

    /// Fills in a deferred answer. A second try is safe.
    async fn edit_original(&self, message: &Message) -> Result<Value, Failure> {
        let body = Body::of(message);
        let send =
            || self.rest.exempt(body.sent_with(Request::new(self.original(), LightMethod::Patch)));
        match send().await {
            Err(Refused { failure: Failure::Transient(_), .. }) => Ok(send().await?),
            first => Ok(first?),
        }
    }

    async fn publish(&self, message: &Message) -> Result<Option<MessageId>, Failure> {
        if self.has_responded {
            return Ok(id_of(&self.edit_original(message).await?).map(MessageId));
        }
        let response = self
            .call_back(Callback::Message, Some(payload::message(message)), &message.files)
            .await?;
        if let Some(id) = id_of(&response["resource"]["message"]) {
            return Ok(Some(MessageId(id)));
        }
        let fetched = self.rest.exempt(Request::new(self.original(), LightMethod::Get)).await;
        Ok(fetched.ok().as_ref().and_then(id_of).map(MessageId))
    }

    /// Shows a message to the asker alone, in place of the panel if `replace`.
    async fn show_privately(&self, message: &Message, replace: bool) -> Result<Value, Failure> {
        let files = &message.files;
        let as_new = || {
            let mut body = payload::message(message);
            body["flags"] = EPHEMERAL.into();
            body
        };
        let from_panel = self.asked == Asked::FromPanel;
        match (self.has_responded, from_panel && replace) {
            (false, true) => {
                self.call_back(Callback::Update, Some(payload::message(message)), files).await
            }
            (false, false) => self.call_back(Callback::Message, Some(as_new()), files).await,
            (true, false) if from_panel => {
                let route = Route::WebhookFollowupMessages {
                    application_id: self.application,
                    token: &self.token,
                };
                let call =
                    Body::new(as_new(), files).sent_with(Request::new(route, LightMethod::Post));
                Ok(self.rest.exempt(call).await?)
            }
            (true, _) => self.edit_original(message).await,
        }
    }
}

impl Responder for Interaction {
    async fn defer(&mut self, audience: Audience) -> Result<(), Failure> {
        let (kind, data) = match self.asked {
            Asked::Afresh if audience == Audience::Channel => (Callback::Thinking, None),
            Asked::Afresh => (Callback::Thinking, Some(json!({ "flags": EPHEMERAL }))),
            Asked::FromPanel => (Callback::Acknowledge, None),
            // Suggestions cannot be deferred, only late.
            Asked::ForChoices => return Ok(()),
        };
        self.has_responded = true;
        self.call_back(kind, data, &[]).await.map(drop)
    }

    async fn answer(&mut self, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        let choices = match answer {
            Answer::Choices(choices) => choices,
            _ if self.asked == Asked::ForChoices => &[],
            Answer::Public(message) => return self.publish(message).await,
            Answer::Private(message) => {
                return self.show_privately(message, false).await.map(|_| None);
            }
            Answer::Panel(message) => {
                self.show_privately(message, true).await?;
                self.has_responded = true;
                return Ok(None);
            }
        };
        let choices: Vec<_> = choices
            .iter()
            .map(|choice| json!({ "name": choice.label, "value": choice.value }))
            .collect();
        self.call_back(Callback::Choices, Some(json!({ "choices": choices })), &[])
            .await
            .map(|_| None)
    }
}
