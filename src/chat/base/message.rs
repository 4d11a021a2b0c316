//! What the bot says. Constructors cut text to Discord's limits, counted in UTF-16 units.

use bytes::Bytes;
use serde::Serialize;

use super::control::Control;
use super::text::{clip, fold};
use crate::host::{OwedMessage, Source};
use crate::ids::{ChannelId, Language, MessageId, ServerId, UserId};

/// The answer to a request.
#[derive(Debug)]
pub enum Reply {
    Public(Message),
    Private(Message),
    /// Replaces the private message whose control was used, and is otherwise private.
    Panel(Message),
    /// The notice is the answer. If it cannot be, it is posted, and the message is the answer.
    Announce(OwedMessage, Message),
    /// The message replaces the panel that was used, and the notice is posted.
    Close(OwedMessage, Message),
    /// A panel that says how far a review has got, and is to be kept current.
    Progress(Message, Source),
    Choices(Vec<Choice>),
    /// The request was a repeat, and has had its answer.
    Nothing,
}

impl Reply {
    /// The same in a new message, which leaves the panel that was used as it is.
    pub(in crate::chat) fn apart(self) -> Self {
        if let Self::Panel(message) = self { Self::Private(message) } else { self }
    }
}

/// How much of a message to send, for when a channel will not take all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Without them it holds nothing that a person wrote, which gets it past a filter.
    pub names: bool,
    /// Without it, its alt text goes in the message.
    pub picture: bool,
}

impl Style {
    pub const FULL: Self = Self { names: true, picture: true };
    pub const NAMELESS: Self = Self { names: false, ..Self::FULL };
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    /// The only people whom it may notify.
    pub pings: Vec<UserId>,
    /// Its pings show as unread, and make no sound.
    pub is_silent: bool,
    /// One picture, or files to download.
    pub files: Vec<File>,
    pub rows: Vec<Row>,
    /// For a game's board, or its list of seats: all that is left of it once the next is posted.
    pub shrinks_to: Option<String>,
    /// An earlier message in its channel, if it is to be shown as a reply to that.
    pub reply_to: Option<MessageId>,
}

impl Message {
    const LONGEST: usize = 2000;

    pub(in crate::chat) fn with_file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    pub(in crate::chat) fn add_line(&mut self, line: &str) {
        self.text = clip(format!("{}\n{line}", self.text), Self::LONGEST);
    }

    pub(in crate::chat) fn add_heading(&mut self, heading: &str) {
        self.text = clip(format!("{heading}\n{}", self.text).trim().into(), Self::LONGEST);
    }

    /// Adds a picture's alt text in place of the picture.
    pub(in crate::chat) fn with_alt_text(mut self, alt: String) -> Self {
        let alt = clip(alt, File::LONGEST_ALT).replace('`', "'");
        self.add_line(&format!("```\n{alt}\n```"));
        self
    }

    /// Lets it notify `users`, with no sound for those who are `hushed`. A message is silent for all or
    /// for none, so if anyone is to hear it, the others are only mentioned.
    pub(in crate::chat) fn notifying(self, users: &[UserId], hushed: &[UserId]) -> Self {
        let rest: Vec<_> = users.iter().copied().filter(|user| !hushed.contains(user)).collect();
        let is_silent = rest.is_empty() && !hushed.is_empty();
        Self { pings: if is_silent { users.to_vec() } else { rest }, is_silent, ..self }
    }

    pub fn has_file(&self) -> bool {
        !self.files.is_empty()
    }

    pub fn has_picture(&self) -> bool {
        self.files.iter().any(|file| file.alt.is_some())
    }

    /// The same with its picture's alt text in place of the picture.
    pub fn without_picture(mut self) -> Self {
        match self.files.pop().and_then(|file| file.alt) {
            Some(alt) => self.with_alt_text(alt),
            None => self,
        }
    }

    /// Adds a row of buttons, or as many as they need.
    pub(in crate::chat) fn with_buttons(
        mut self,
        buttons: impl IntoIterator<Item = Button>,
    ) -> Self {
        self.rows.extend(Row::wrap(Row::MOST_BUTTONS, buttons));
        self
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { text: clip(text, Self::LONGEST), ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
    /// For those who cannot see the picture.
    pub alt: Option<String>,
}

impl File {
    const LONGEST_ALT: usize = 1024;

    pub(in crate::chat) fn picture(name: &str, png: Vec<u8>, alt: String) -> Self {
        Self {
            name: format!("{name}.png"),
            bytes: png.into(),
            alt: Some(clip(alt, Self::LONGEST_ALT)),
        }
    }

    pub(in crate::chat) fn animation(name: &str, gif: Vec<u8>, alt: String) -> Self {
        Self { name: format!("{name}.gif"), ..Self::picture(name, gif, alt) }
    }

    pub(in crate::chat) fn download(name: String, bytes: Vec<u8>) -> Self {
        Self { name, bytes: bytes.into(), alt: None }
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Row {
    Buttons(Vec<Button>),
    /// Each option's value is the id of the control that choosing it uses.
    Menu {
        title: String,
        options: Vec<Choice>,
    },
    /// The client lists the server's people itself. Choosing one uses the control with this id.
    People {
        title: String,
        id: String,
    },
}

impl Row {
    /// How many a message holds.
    pub(in crate::chat) const MOST: usize = 5;
    pub(in crate::chat) const MOST_BUTTONS: usize = 5;
    const LONGEST_TITLE: usize = 150;

    /// Rows of `length` buttons. Where any is irreversible, they leave room for a [gap](super::Pressed).
    pub(in crate::chat) fn wrap(
        length: usize,
        buttons: impl IntoIterator<Item = Button>,
    ) -> Vec<Self> {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let gap = usize::from(buttons.iter().any(|button| button.is_irreversible));
        buttons
            .chunks(length.min(Self::MOST_BUTTONS - gap))
            .map(|row| Self::Buttons(row.to_vec()))
            .collect()
    }

    /// Starts a row for each group, unless the buttons fit in a message only when packed.
    pub(in crate::chat) fn of_groups(groups: &[Vec<Button>]) -> Vec<Self> {
        Self::of_groups_within(Self::MOST, groups)
    }

    /// The same, for a part of a message that has room for `most` rows.
    pub(in crate::chat) fn of_groups_within(most: usize, groups: &[Vec<Button>]) -> Vec<Self> {
        let wrap = |buttons: &[Button]| Self::wrap(Self::MOST_BUTTONS, buttons.to_vec());
        let apart: Vec<_> = groups.iter().flat_map(|group| wrap(group)).collect();
        if apart.len() <= most { apart } else { wrap(&groups.concat()) }
    }

    /// A menu of as many of `options` as fit, if there are any.
    pub(in crate::chat) fn menu(
        title: String,
        options: impl IntoIterator<Item = Choice>,
    ) -> Option<Self> {
        let options: Vec<_> = options.into_iter().take(Choice::MOST).collect();
        (!options.is_empty())
            .then(|| Self::Menu { title: clip(title, Self::LONGEST_TITLE), options })
    }

    pub(in crate::chat) fn people(title: String, control: &impl Control) -> Self {
        Self::People { title: clip(title, Self::LONGEST_TITLE), id: control.id() }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Button {
    pub enabled: bool,
    #[serde(flatten)]
    pub effect: Effect,
    pub label: String,
    pub tone: Tone,
    /// What it does cannot be undone, so it is kept from under a finger that may tap twice.
    #[serde(skip)]
    pub is_irreversible: bool,
}

/// What pressing a button does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Effect {
    /// It sends the bot this id.
    #[serde(rename = "id")]
    Control(String),
    /// The client opens a channel, and the bot hears nothing.
    #[serde(rename = "link")]
    Link { server: ServerId, channel: ChannelId },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Main,
    Good,
    Danger,
}

impl Button {
    const LONGEST_LABEL: usize = 80;

    pub(in crate::chat) fn new(tone: Tone, label: String, control: &impl Control) -> Self {
        Self::with_effect(tone, label, Effect::Control(control.id()))
    }

    pub(in crate::chat) fn link(label: String, server: ServerId, channel: ChannelId) -> Self {
        Self::with_effect(Tone::Plain, label, Effect::Link { server, channel })
    }

    pub(super) fn with_effect(tone: Tone, label: String, effect: Effect) -> Self {
        let (label, is_irreversible) = (clip(label, Self::LONGEST_LABEL), tone == Tone::Danger);
        Self { effect, label, tone, enabled: true, is_irreversible }
    }

    /// One in the tone of danger already is.
    pub(in crate::chat) fn irreversible(self) -> Self {
        Self { is_irreversible: true, ..self }
    }

    pub(in crate::chat) fn disabled(self) -> Self {
        Self { enabled: false, ..self }
    }
}

/// A suggestion while typing, or an option of a menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

impl Choice {
    /// How many a menu or a list of suggestions holds.
    pub(in crate::chat) const MOST: usize = 25;
    const LONGEST: usize = 100;

    pub(in crate::chat) fn new(label: String, value: String) -> Self {
        Self { label: clip(label, Self::LONGEST), value }
    }

    /// One whose label is its value, and then what that means: "3d · 3 days a move".
    pub(in crate::chat) fn explained(value: impl ToString, meaning: &str) -> Self {
        let value = value.to_string();
        Self::new(format!("{value} · {meaning}"), value)
    }

    /// Clients sometimes send a suggestion's label in place of its value. This gives the value, if
    /// `typed` is the label of anything that would be suggested in any language. `suggest` is given
    /// nothing, and what may be the value at the start of the label.
    pub(in crate::chat) fn value_of(
        typed: &str,
        suggest: impl Fn(Language, &str) -> Vec<Self>,
    ) -> Option<String> {
        let label = fold(typed);
        let start = typed.split_once(" · ").map(|(value, _)| value);
        let texts = start.into_iter().chain([""]);
        let all = texts.flat_map(|text| Language::ALL.map(|language| suggest(language, text)));
        all.flatten().find(|choice| fold(&choice.label) == label).map(|choice| choice.value)
    }
}
