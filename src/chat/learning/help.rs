//! `/help`.

use super::controls::{ShowHelp, ShowRules, to_learn};
use crate::chat::base::{
    Choice, Control, File, HelpPage, HelpTopic, Message, Reply, Row, off_thread, say,
};
use crate::chat::handling::options::{Takes, optional};
use crate::chat::handling::{Context, Feature, Given, Result};
use crate::chat::home::controls::to_home;
use crate::chat::kinds;
use crate::rules::Kind;

pub fn feature() -> Feature {
    let topics = Takes::OneOf(|| HelpTopic::all().map(HelpTopic::key).collect());
    Feature::default()
        .command("help", &[optional("topic", topics)], read, page)
        .controls(page)
        .controls(rules)
}

async fn rules(context: &Context<'_>, ShowRules(kind): ShowRules) -> Result<Reply> {
    Ok(page(context, ShowHelp(HelpTopic::Game(kind))).await?.apart())
}

fn read(given: Given<'_>) -> Result<ShowHelp> {
    let topic = given.choice("topic", |key| key.to_owned().try_into().ok())?;
    Ok(ShowHelp(topic.unwrap_or(HelpTopic::Start)))
}

async fn page(context: &Context<'_>, ShowHelp(topic): ShowHelp) -> Result<Reply> {
    let language = context.language;
    let mut message = match topic {
        HelpTopic::Start => say!(language, "help-start").into(),
        HelpTopic::Clocks => say!(language, "help-clocks").into(),
        HelpTopic::Events => say!(language, "help-events").into(),
        HelpTopic::Game(kind) => illustrated(topic, kinds::help_page(language, kind)).await?,
        HelpTopic::Bug(bug) => illustrated(topic, kinds::bug_page(language, bug)).await?,
    };
    let courses = match topic {
        HelpTopic::Start => Kind::ALL,
        HelpTopic::Game(ref kind) => std::slice::from_ref(kind),
        HelpTopic::Bug(_) => &[Kind::Hive],
        HelpTopic::Clocks | HelpTopic::Events => &[],
    };
    message = message.with_buttons(
        courses.iter().filter_map(|&kind| to_learn(language, kind)).chain([to_home(language)]),
    );
    let link = |topic: HelpTopic| Choice::new(topic.name(language), ShowHelp(topic).id());
    message.rows.extend(Row::menu(say!(language, "help-menu"), HelpTopic::all().map(link)));
    Ok(Reply::Panel(message))
}

async fn illustrated(topic: HelpTopic, HelpPage { text, alt, draw }: HelpPage) -> Result<Message> {
    let file = off_thread(draw).await?.map(|png| File::picture(topic.key(), png, alt));
    Ok(Message { files: Vec::from_iter(file), ..text.into() })
}
