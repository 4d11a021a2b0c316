//! `/help`.

use super::problem::Result;
use crate::chat::base::{
    Choice, Control, File, HelpPage, HelpTopic, Message, Reply, Row, off_thread, say,
};
use crate::chat::games;
use crate::chat::views::buttons::to_learn;
use crate::ids::Language;
use crate::rules::Kind;

pub async fn page(language: Language, topic: HelpTopic) -> Result<Reply> {
    let mut message = match topic {
        HelpTopic::Start => say!(language, "help-start").into(),
        HelpTopic::Clocks => say!(language, "help-clocks").into(),
        HelpTopic::Events => say!(language, "help-events").into(),
        HelpTopic::Game(kind) => illustrated(topic, games::help_page(language, kind)).await?,
        HelpTopic::Bug(bug) => illustrated(topic, games::bug_page(language, bug)).await?,
    };
    let courses = match topic {
        HelpTopic::Start => Kind::ALL,
        HelpTopic::Game(ref kind) => std::slice::from_ref(kind),
        HelpTopic::Bug(_) => &[Kind::Hive],
        HelpTopic::Clocks | HelpTopic::Events => &[],
    };
    message = message.with_buttons(courses.iter().filter_map(|&kind| to_learn(language, kind)));
    let link = |topic: HelpTopic| Choice::new(topic.name(language), Control::Help(topic).encode());
    message.rows.extend(Row::menu(say!(language, "help-menu"), HelpTopic::all().map(link)));
    Ok(Reply::Panel(message))
}

async fn illustrated(topic: HelpTopic, HelpPage { text, alt, draw }: HelpPage) -> Result<Message> {
    let file = off_thread(draw).await?.map(|png| File::picture(topic.key(), png, alt));
    Ok(Message { files: Vec::from_iter(file), ..text.into() })
}
