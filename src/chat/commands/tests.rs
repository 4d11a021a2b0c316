//! What holds of every feature's commands and controls.

use super::table::{COMMANDS, CONTROLS, read, read_control};
use crate::chat::base::{Control, Tap, Upload};
use crate::chat::games::controls::MoveControl;
use crate::chat::handling::options::{OptionSpec, Takes};
use crate::chat::handling::{Given, Invocation, Value};
use crate::chat::learning::controls::{PuzzleAction, PuzzleControl, ReviewAction, ReviewControl};
use crate::chat::study::controls::{StudyAction, StudyControl};
use crate::host::Source;
use crate::ids::{Day, GameId, Language, Member, PuzzleId, RoleId, UploadId, UserId};
use crate::puzzles::Line;
use crate::rules::{Move, hive};
use crate::session::Revision;
use crate::study::Spot;

/// The values that a client may send for an option: all its choices, or its extremes.
fn values(option: &OptionSpec) -> Vec<Value> {
    let text = |text: &str| Value::Text(text.into());
    match option.takes {
        Takes::Text if option.name == "zone" => vec![text("UTC")],
        Takes::Text if ["clock", "vote"].contains(&option.name) => vec![text("3d")],
        Takes::Text if option.name == "at" => vec![text("19:30")],
        Takes::Text => vec![text("1")],
        Takes::OneOf(choices) => choices().into_iter().map(text).collect(),
        Takes::Integer { min, max } => {
            vec![Value::Integer(min.into()), Value::Integer(max.into())]
        }
        Takes::Flag => vec![Value::Flag(true), Value::Flag(false)],
        Takes::Person => {
            vec![Value::Person(Member { id: UserId(1), name: "A".into(), username: "a".into() })]
        }
        Takes::Role => vec![Value::Role(RoleId(1))],
        Takes::File => vec![Value::File(Upload::TooLarge)],
    }
}

#[test]
fn every_option_is_read_and_every_value_on_offer_parses() {
    for spec in COMMANDS.iter() {
        let is_winner =
            |option: &OptionSpec| (spec.path, option.name) == ("event result", "player");
        let with = |given: Option<(&OptionSpec, Value)>| {
            // Only a win has a winner, and it must have one.
            let is_win = given.as_ref().is_none_or(|(option, value)| {
                option.name != "outcome" || matches!(value, Value::Text(text) if text == "win")
            });
            let required =
                spec.options.iter().filter(|option| option.required || is_win && is_winner(option));
            let options =
                given.into_iter().chain(required.map(|each| (each, values(each).remove(0))));
            let options = options.map(|(option, value)| (option.name.into(), value)).collect();
            let invocation = &Invocation { path: spec.path.into(), options };
            let call = read(Given { invocation, language: Language::English });
            call.map(|call| format!("{:?}", call.value()))
        };
        let bare = format!("{:?}", with(None));
        for option in &spec.options {
            let parsed: Vec<_> =
                values(option).into_iter().map(|value| with(Some((option, value)))).collect();
            assert!(parsed.iter().all(Result::is_ok), "{} {}: {parsed:?}", spec.path, option.name);
            let makes_a_difference = parsed.iter().any(|command| format!("{command:?}") != bare);
            assert!(
                option.required || is_winner(option) || makes_a_difference,
                "{} {}",
                spec.path,
                option.name
            );
        }
    }
}

#[track_caller]
fn assert_one_feature_reads(id: &str) {
    let rewritten: Vec<_> = CONTROLS.iter().filter_map(|control| (control.rewrite)(id)).collect();
    assert_eq!(rewritten, [id]);
}

#[test]
fn every_released_id_is_one_features_and_keeps_its_spelling() {
    let first = include_str!("../../../tests/v1/controls.tsv").lines();
    let all = first.chain(include_str!("../../../tests/v2/controls.tsv").lines());
    // No feature has these any more, so they are answered with the game as it stands.
    let is_retired = |id: &str| id.starts_with(r#"{"play":"#) || id.starts_with(r#"{"resign":"#);
    for (_, id) in all.map(|line| line.split_once('\t').unwrap()) {
        if is_retired(id) {
            assert!(read_control(id).is_none(), "{id} has been given a new meaning");
        } else {
            assert_one_feature_reads(id);
        }
    }
}

#[test]
fn passes_keep_their_spellings() {
    assert_one_feature_reads(r#"{"study":[1,176326402548673,false,"pass"]}"#);
    assert_one_feature_reads(r#"{"review":[2,{"improve":[8,"pass"]}]}"#);
}

#[test]
fn the_longest_controls_fit_in_an_id() {
    check_controls_fit(Source::Upload(UploadId(1 << 48)), crate::chat::LONGEST_ID);
    check_controls_fit(Source::Game(GameId(999_999_999)), crate::chat::LONGEST_NUMBERED_ID);
}

fn check_controls_fit(source: Source, longest: usize) {
    let (ant, far, late) = ("wA1".parse().unwrap(), -99_999, Revision(99_999));
    let in_hive = Move::Hive(hive::Move::Play(ant, hive::Hex { r: far, q: far }));
    let in_nightwatch = Move::NightWatch("4 d4 weapon weapon weapon".parse().unwrap());
    let study = |action| StudyControl(source, Spot(1 << 48), false, action).id();
    let review = |play| ReviewControl(source, ReviewAction::Improve(9_999, Tap::Chosen(play))).id();
    let confirm = |play| MoveControl::Move(GameId(u32::MAX.into()), late, play).id();
    let tap = PuzzleAction::Tap(Tap::Chosen(in_hive));
    for id in [
        study(StudyAction::Pick("throw wA1 100".into())),
        study(StudyAction::Play(ant, far, far)),
        study(StudyAction::Preview(late, ant, far, far)),
        study(StudyAction::Plan(late, false)),
        review(in_hive),
        review(in_nightwatch),
        confirm(in_hive),
        confirm(in_nightwatch),
        PuzzleControl::At(PuzzleId(9_999), Some(Day(99_999)), Line(vec![999; 4]), tap).id(),
    ] {
        assert!(
            id.len() <= longest || (id.contains("puzzle") && id.len() <= crate::chat::LONGEST_ID),
            "{id}"
        );
        assert_one_feature_reads(&id);
    }
}
