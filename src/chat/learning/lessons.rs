//! `/learn`. It stores nothing: each button holds its lesson.

use super::controls::{LessonControl, to_learn};
use crate::chat::base::picker::{Panel, Picker, Previews};
use crate::chat::base::{Button, Control, Message, Reply, Row, Tap, Tone, say, translated};
use crate::chat::games::controls::AfterLessons;
use crate::chat::handling::options::{GAME, optional};
use crate::chat::handling::{Context, Feature, Given, Problem, Result};
use crate::chat::home::controls::to_home;
use crate::chat::kinds;
use crate::chat::views::board::Board;
use crate::ids::Language;
use crate::puzzles::lessons::Lesson;
use crate::render::Label;
use crate::rules::{Kind, Move, Seat};

translated! {
    fn name(lesson: Lesson) = "lesson-{}.name", lesson.key(); for Lesson::all();
    fn task(lesson: Lesson) = "lesson-{}", lesson.key(); for Lesson::all();
    fn moral(lesson: Lesson) = "lesson-{}.done", lesson.key(); for Lesson::all();
    fn farewell(kind: Kind) = "lessons-done-{}", kind.key(); for Kind::ALL.iter().copied();
}

pub fn feature() -> Feature {
    let read = |given: Given<'_>| given.choice("game", Kind::from_key);
    Feature::default().command("learn", &[optional("game", GAME)], read, run).controls(press)
}

/// With no game, it asks which.
async fn run(context: &Context<'_>, kind: Option<Kind>) -> Result<Reply> {
    let language = context.language;
    match kind.and_then(|kind| Lesson::course(kind).first().copied()) {
        Some(first) => show(language, first, "", None).await,
        None => {
            let courses = Kind::ALL.iter().filter_map(|&kind| to_learn(language, kind));
            Ok(Reply::Panel(
                Message::from(say!(language, "lessons-which"))
                    .with_buttons(courses.chain([to_home(language)])),
            ))
        }
    }
}

async fn press(context: &Context<'_>, control: LessonControl) -> Result<Reply> {
    let language = context.language;
    match control {
        LessonControl::Tap(lesson, Tap::Step(step)) => show(language, lesson, &step, None).await,
        LessonControl::Tap(lesson, Tap::Chosen(play)) => match lesson
            .judge(play)
            .ok_or(Problem::Unknown)?
        {
            Ok(()) => praise(language, lesson, play).await,
            Err(miss) => show(language, lesson, "", Some(kinds::tell_miss(language, miss))).await,
        },
        LessonControl::Finish(kind) => Ok(Reply::Panel(
            Message::from(farewell(language, kind)).with_buttons([to_play(language, kind)]),
        )),
        LessonControl::Choose => run(context, None).await,
    }
}

fn heading(language: Language, lesson: Lesson) -> String {
    let count = Lesson::course(lesson.kind()).len();
    say!(
        language,
        "lesson-heading",
        number = lesson.number(),
        count = count,
        name = name(language, lesson)
    )
}

/// The picker at `step`, with why the last try was a miss.
async fn show(
    language: Language,
    lesson: Lesson,
    step: &str,
    miss: Option<String>,
) -> Result<Reply> {
    let game = lesson.game().ok_or(Problem::Unknown)?;
    let target = &|tap| LessonControl::Tap(lesson, tap).id();
    let picker = Picker { language, seat: Seat::FIRST, target, previews: Previews::None };
    let mut panel = kinds::pick(&picker, game.view(), step).ok_or(Problem::Unknown)?;
    if step.is_empty() {
        let skip = lesson.next().map_or(LessonControl::Finish(lesson.kind()), |next| {
            LessonControl::Tap(next, Tap::START)
        });
        let skip = Button::new(Tone::Plain, say!(language, "button-skip"), &skip);
        panel.message = panel.message.with_buttons([skip, to_home(language)]);
    }
    let mut lines = vec![heading(language, lesson), task(language, lesson)];
    lines.extend(miss.map(|why| say!(language, "lesson-missed", why = why)));
    let board = Board {
        viewer: Some(Seat::FIRST),
        ..Board::for_practice(game.view(), language, Label::Lesson)
    };
    Ok(Reply::Panel(board.in_panel(lines, panel).await?))
}

async fn praise(language: Language, lesson: Lesson, play: Move) -> Result<Reply> {
    let kind = lesson.kind();
    let mut game = lesson.game().ok_or(Problem::Unknown)?;
    game.play(Seat::FIRST, play).map_err(|_| Problem::Unknown)?;
    let lines = vec![
        heading(language, lesson),
        say!(language, "lesson-right", moral = moral(language, lesson)),
    ];
    let (text, button) = match lesson.next() {
        Some(next) => {
            let label = say!(language, "button-next-lesson", name = name(language, next));
            (String::new(), Button::new(Tone::Main, label, &LessonControl::Tap(next, Tap::START)))
        }
        None => (farewell(language, kind), to_play(language, kind)),
    };
    let panel =
        Panel::new(text, kinds::own_focus(kind, Seat::FIRST), vec![Row::Buttons(vec![button])]);
    let board = Board {
        viewer: Some(Seat::FIRST),
        ..Board::for_practice(game.view(), language, Label::Lesson)
    };
    Ok(Reply::Panel(board.in_panel(lines, panel).await?))
}

fn to_play(language: Language, kind: Kind) -> Button {
    Button::new(Tone::Good, say!(language, "button-play-easy"), &AfterLessons::PlayEasy(kind))
}
