//! What holds of the picker and of typed moves, in the positions of many games.

use std::collections::{HashSet, VecDeque};

use rand::prelude::*;

use super::*;
use crate::chat::base::picker::{Picker, Previews};
use crate::chat::base::{Button, Choice, Effect, Row, Tap};
use crate::ids::Language;
use crate::rules::hive::{self, Expansions};
use crate::rules::nightwatch::{self, Arrangement, Placement, Players, Slot};
use crate::rules::{Game, Move, Seat, Setup, View, record};

/// A position, the seat that is to act in it, and the move that it made.
struct Turn {
    game: Game,
    seat: Seat,
    made: Move,
}

fn legal_moves(game: &Game, seat: Seat) -> Vec<Move> {
    match game.view() {
        View::Hive(game) => game.legal_moves().into_iter().map(Move::Hive).collect(),
        View::NightWatch(table) if table.is_setting_up() => {
            Arrangement::all().map(|all| Move::NightWatch(nightwatch::Move::Arrange(all))).collect()
        }
        View::NightWatch(table) => {
            let mut moves = vec![];
            for (slot, cell) in Slot::ALL
                .iter()
                .flat_map(|&slot| table.watch(seat).empty_cells().map(move |cell| (slot, cell)))
            {
                let gains = table.gains(slot, cell).unwrap();
                let place = |take| {
                    Move::NightWatch(nightwatch::Move::Place(Placement { slot, cell, take }))
                };
                moves.extend(gains.iter().map(|gain| place(gain.take)));
            }
            moves
        }
    }
}

/// Every `nth` turn of a few random games of each kind.
fn random_turns(nth: usize) -> Vec<Turn> {
    let hive = Setup::Hive(hive::Options { expansions: Expansions::ALL, ..Default::default() });
    let cards = |players| Setup::NightWatch(nightwatch::Options { players, ..Default::default() });
    let mut rng = SmallRng::seed_from_u64(1);
    let mut turns = vec![];
    for setup in [hive, hive, hive, cards(Players::Two), cards(Players::Four)] {
        let mut game = Game::deal(setup, |below| rng.random_range(0..below));
        while let Some(seat) =
            game.seats().find(|&seat| game.may_act(seat)).filter(|_| game.turns() < 60)
        {
            let made = *legal_moves(&game, seat).choose(&mut rng).unwrap();
            if game.forced().is_none() {
                turns.push(Turn { game: game.clone(), seat, made });
            }
            game.play(seat, made).unwrap();
        }
    }
    turns.into_iter().step_by(nth).collect()
}

impl Turn {
    /// What a move leads to, which is the same however it was given. None if it is not legal.
    fn after(&self, play: Move) -> Option<String> {
        let mut game = self.game.clone();
        game.play(self.seat, play).ok().map(|_| game.record())
    }

    /// The buttons of one step, which must fit in a message.
    fn buttons(&self, step: &str, confirms: bool) -> Vec<Tap> {
        let target = &|tap| serde_json::to_string(&tap).unwrap();
        let previews = if confirms { Previews::All } else { Previews::Surprising };
        let picker = Picker { language: Language::English, seat: self.seat, target, previews };
        let rows = pick(&picker, self.game.view(), step).unwrap().message.rows;
        assert!(rows.len() <= Row::MOST, "{step}");
        let of_row = |row| match row {
            Row::Buttons(buttons) => buttons,
            Row::Menu { .. } | Row::People { .. } => panic!("{step} has a menu"),
        };
        let mut ids = HashSet::new();
        let tap = |Button { effect, enabled, .. }| {
            let Effect::Control(id) = effect else { panic!("{step} has a link") };
            assert!(ids.insert(id.clone()), "{step} has {id} twice");
            enabled.then(|| serde_json::from_str(&id).unwrap())
        };
        rows.into_iter().flat_map(of_row).filter_map(tap).collect()
    }

    /// The fewest taps from the public board that play a move which is `wanted`. It tries the steps
    /// in the order of their distance.
    fn taps(&self, confirms: bool, mut wanted: impl FnMut(Move) -> bool) -> Option<usize> {
        let mut seen = HashSet::new();
        let mut waiting = VecDeque::from([(String::new(), 1)]);
        while let Some((step, taps)) = waiting.pop_front() {
            for tap in self.buttons(&step, confirms) {
                match tap {
                    Tap::Chosen(play) if wanted(play) => return Some(taps + 1),
                    Tap::Step(step) if seen.insert(step.clone()) => {
                        waiting.push_back((step, taps + 1))
                    }
                    _ => {}
                }
            }
        }
        None
    }

    fn taps_for_the_move_made(&self, confirms: bool) -> usize {
        let made = self.after(self.made);
        let is_like = |play| match (play, self.made) {
            (Move::Hive(_), _) => play == self.made,
            _ => self.after(play) == made,
        };
        self.taps(confirms, is_like).unwrap()
    }

    fn read(&self, text: &MoveText) -> Result<Move, String> {
        read_move(Language::English, self.game.view(), self.seat, text)
    }

    fn suggested(&self, language: Language, text: &MoveText, field: MoveField) -> Vec<Choice> {
        suggest(language, self.game.view(), self.seat, text, field)
    }
}

fn what(text: &str) -> MoveText {
    MoveText { what: text.into(), ..MoveText::default() }
}

fn mean_taps<'a>(turns: impl Iterator<Item = &'a Turn>, confirms: bool) -> f64 {
    let taps: Vec<_> = turns.map(|turn| turn.taps_for_the_move_made(confirms)).collect();
    assert!(taps.len() >= 10);
    taps.iter().sum::<usize>() as f64 / taps.len() as f64
}

#[test]
fn the_picker_reaches_every_legal_move_and_no_other() {
    for turn in random_turns(17) {
        let legal: HashSet<_> =
            legal_moves(&turn.game, turn.seat).into_iter().map(|play| turn.after(play)).collect();
        for confirms in [true, false] {
            let mut reached = HashSet::new();
            turn.taps(confirms, |play| {
                reached.insert(turn.after(play));
                false
            });
            assert_eq!(reached, legal);
        }
    }
}

#[test]
fn going_without_confirm_saves_about_a_tap() {
    let turns = random_turns(9);
    let [with, without] = [true, false].map(|confirms| mean_taps(turns.iter(), confirms));
    assert!(with < 4.5 && without < with - 0.6, "{with} and {without}");
}

/// Every turn of the games in a folder of outside data, after the first few.
fn real_turns(folder: &str, extension: &str) -> Vec<Turn> {
    let data = std::path::PathBuf::from(std::env::var_os("HIVEWATCH_DATA").unwrap());
    let files = data.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut turns = vec![];
    for file in files.filter(|file| file.extension().is_some_and(|found| found == extension)) {
        let whole =
            record::read(&std::fs::read_to_string(file).unwrap()).next().unwrap().unwrap().record();
        let ends = whole.match_indices([';', '\n']).map(|(index, _)| index);
        let games: Vec<_> =
            ends.filter_map(|end| record::read(&whole[..end]).next()?.ok()).collect();
        for [game, next] in games.array_windows() {
            let Some(seat) = game.seats().find(|&seat| game.may_act(seat)) else { continue };
            let is_middle =
                game.turns() >= 8 && next.turns() > game.turns() && game.forced().is_none();
            let made =
                legal_moves(game, seat).into_iter().find(|&play| next.was_last_move(seat, play));
            turns.extend(made.filter(|_| is_middle).map(|made| Turn {
                game: game.clone(),
                seat,
                made,
            }));
        }
    }
    turns
}

#[test]
#[ignore = "needs HIVEWATCH_DATA"]
fn a_real_move_takes_few_taps() {
    for (folder, extension) in [("hive/records", "sgf"), ("nightwatch/games", "txt")] {
        let turns = real_turns(folder, extension);
        let [with, without] = [true, false].map(|confirms| mean_taps(turns.iter(), confirms));
        println!(
            "{folder}: {} moves take {with:.2} taps, or {without:.2} without Confirm",
            turns.len()
        );
        assert!(with <= 4.3);
    }
}

#[test]
fn a_suggestions_label_and_value_both_give_the_move_that_it_describes() {
    for (turn, language) in random_turns(11).iter().zip(Language::ALL.into_iter().cycle()) {
        for first in turn.suggested(language, &MoveText::default(), MoveField::What) {
            let cells = turn.suggested(language, &what(&first.value), MoveField::Where);
            assert_eq!(turn.suggested(language, &what(&first.label), MoveField::Where), cells);
            if cells.is_empty() {
                assert_eq!(
                    turn.read(&what(&first.label)).unwrap(),
                    turn.read(&what(&first.value)).unwrap()
                );
            }
            for cell in cells.iter().step_by(7) {
                let values = MoveText { place: cell.value.clone(), ..what(&first.value) };
                let labels = MoveText { place: cell.label.clone(), ..what(&first.label) };
                let play = turn.read(&values).unwrap();
                assert_eq!(turn.read(&labels), Ok(play), "{labels:?}");

                // Typed all in one field, the move is described first, in the words of its parts.
                let whole = turn
                    .suggested(language, &what(values.joined().trim()), MoveField::What)
                    .remove(0);
                let meaning =
                    |choice: &Choice| choice.label.rsplit(" · ").next().unwrap().to_owned();
                let describes_it =
                    [&first, cell].iter().all(|part| whole.label.contains(&meaning(part)));
                assert!(
                    describes_it || whole.label.ends_with('…') || first.value.starts_with("throw"),
                    "{whole:?}"
                );
                for text in [&whole.label, &whole.value] {
                    assert_eq!(turn.read(&what(text)), Ok(play), "{text}");
                }
                for piles in turn.suggested(language, &values, MoveField::Take) {
                    let with = |take: &String| {
                        turn.read(&MoveText { take: take.clone(), ..labels.clone() })
                    };
                    assert_eq!(with(&piles.label), Ok(with(&piles.value).unwrap()));
                }
            }
        }
    }
}

#[test]
fn the_first_suggestion_says_what_the_text_as_typed_would_do() {
    let game = hive::tests::played("wQ;bQ wQ-;wA1 -wQ;bA1 bQ-").into();
    let turn = Turn { game, seat: Seat::FIRST, made: Move::Hive(hive::Move::Pass) };
    let first = |typed| turn.suggested(Language::English, &what(typed), MoveField::What).remove(0);
    assert_eq!(first("ant 1").label, "wA2 1 · Place ant 2: above left of White's ant 1");
    let refused = first("queen 3");
    assert_eq!(refused.label, "queen 3 · ⚠️ Lifting that queen would split the hive.");
    assert_eq!(turn.read(&what(&refused.label)), turn.read(&what("queen 3")));
    let stale = MoveText { place: "7 · right of Black's beetle 1".into(), ..what("wA1") };
    assert!(turn.read(&stale).is_err());
}

#[test]
fn a_number_that_is_typed_after_place_is_the_cell_but_a_label_plays_nothing() {
    let game = hive::tests::played("wQ;bQ wQ-;wA1 -wQ;bA1 bQ-");
    let on_cell_2 = hive::Move::Play("wA2".parse().unwrap(), game.destinations()[1]);
    let turn = Turn { game: game.into(), seat: Seat::FIRST, made: Move::Hive(on_cell_2) };
    assert_eq!(turn.read(&what("place ant 2")), Ok(turn.made));
    for label in ["Place ant 2", "アリ2を置く"] {
        assert!(turn.read(&what(label)).unwrap_err().contains("Say where"));
    }
}

#[test]
fn a_preview_tells_a_throw_as_the_post_will() {
    let (mut by_either, mut also_walked) = (0, 0);
    let either = hive::tests::played(r"wP;bQ wP-;wM /wP;bA1 bQ-;wQ -wP;bA1 bQ/").into();
    let either = Turn { game: either, seat: Seat::FIRST, made: Move::Hive(hive::Move::Pass) };
    for Turn { game: whole, seat, .. } in random_turns(1).into_iter().chain([either]) {
        let View::Hive(game) = whole.view() else { continue };
        let target = &|tap| serde_json::to_string(&tap).unwrap();
        let picker = Picker { language: Language::English, seat, target, previews: Previews::All };
        let throws = game.throws();
        for throw in &throws {
            let number = 1 + game.destinations().binary_search(&throw.to).unwrap();
            let step = format!("^{} {number}", throw.piece);
            let preview = pick(&picker, whole.view(), &step).unwrap().message.text;
            let mut after = whole.clone();
            let report = after.play(seat, Move::Hive(hive::Move::Play(throw.piece, throw.to)));
            let post = tell(Language::English, after.view(), "Ann", report.unwrap());
            let thrower = |text: &str, before: &str| {
                ["pillbug", "mosquito"].map(|bug| text.contains(&format!("{before} {bug}")))
            };
            assert_eq!(thrower(&preview, "with the"), thrower(&post, "their"), "{preview} {post}");
            assert_eq!(preview.starts_with("Throw"), post.contains("threw"), "{preview} {post}");
            let alike =
                throws.iter().filter(|other| (other.piece, other.to) == (throw.piece, throw.to));
            by_either += usize::from(alike.count() > 1 && post.contains("threw"));
            also_walked += usize::from(post.contains("moved"));
        }
    }
    assert!(by_either > 0 && also_walked > 0, "{by_either} and {also_walked}");
}

#[test]
fn a_move_that_is_only_spoken_of_is_a_phrase() {
    let phrase = |language, turn: &Turn| {
        foretell(language, turn.game.clone().play(turn.seat, turn.made).unwrap())
    };
    let turns = random_turns(1);
    for turn in &turns {
        for language in Language::ALL {
            let phrase = phrase(language, turn);
            let first = phrase.lines().next().unwrap_or_default();
            assert!(!first.contains([':', '：', '。']) && !first.ends_with('.'), "{phrase}");
        }
    }
    let is_said = |text| turns.iter().any(|turn| phrase(Language::Japanese, turn).contains(text));
    assert!(
        ["に置く（得点なし）", "に置いて15点（", "の左に置く `", "の右へ動かす `"]
            .into_iter()
            .all(is_said)
    );
}

#[test]
fn a_typed_verb_is_never_contradicted() {
    let mut played = [0; 3];
    for turn in random_turns(7) {
        let View::Hive(game) = turn.game.view() else { continue };
        let throws = game.throws();
        let cells = (1..=game.destinations().len()).step_by(3);
        for (cell, bug) in cells.flat_map(|cell| hive::Bug::ALL.map(|bug| (cell, bug))) {
            for (verb, (english, japanese)) in
                [("place", "置く"), ("move", "動かす"), ("throw", "投げる")].into_iter().enumerate()
            {
                let read =
                    |text: String| read_words(Language::English, turn.game.view(), &text).ok();
                let meant = read(format!("{english} {bug} to {cell}"));
                assert_eq!(read(format!("{bug}を{cell}へ{japanese}")), meant);
                let Some(Move::Hive(play @ hive::Move::Play(piece, to))) = meant else { continue };
                let made = game.clone().play(play).unwrap();
                let is_throw = throws.iter().any(|throw| (throw.piece, throw.to) == (piece, to));
                let did =
                    [made.from.is_none(), made.from.is_some() && made.thrower.is_none(), is_throw];
                assert!(did[verb] && piece.bug() == bug, "{english} {bug} to {cell} in {game}");
                played[verb] += 1;
            }
        }
    }
    assert!(played.iter().all(|&count| count > 0), "{played:?}");
}
