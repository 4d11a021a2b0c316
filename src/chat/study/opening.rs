//! Opening Explore: on a game or an upload, and with any typed moves.

use super::controls::ExploreControl;
use super::panel::{self, StudyAt};
use super::{cards, looking_back};
use crate::chat::base::text::quote;
use crate::chat::base::{Reply, Upload, say};
use crate::chat::handling::{Context, Given, Result};
use crate::chat::kinds::{self, MoveText, upload};
use crate::host::{Error, HostedGame, Source, games, study};
use crate::ids::{GameId, Language};
use crate::rules::hive::{Expansions, Game, Move, Options};
use crate::rules::{self, Kind, View};
use crate::study::Refusal;

const SEPARATORS: [char; 5] = [';', '；', ',', '，', '、'];

/// With neither a `number` nor a `record`, it is the channel's game, or else an empty board.
#[derive(Clone, Debug)]
pub struct ExploreOptions {
    number: Option<GameId>,
    record: Option<Upload>,
    line: TypedLine,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct TypedLine {
    /// How many of the game's moves come first, if not all.
    after: Option<usize>,
    moves: Option<String>,
}

pub fn read(given: Given<'_>) -> Result<ExploreOptions> {
    let line =
        TypedLine { after: given.integer("after")?, moves: given.text("moves").map(str::to_owned) };
    let (number, record) = given.number_or_record()?;
    Ok(ExploreOptions { number, record, line })
}

pub async fn run(context: &Context<'_>, options: ExploreOptions) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let game = match (options.record, options.number) {
        (Some(record), _) => {
            let _only_one = host.begin_long_request(caller)?;
            let game =
                tokio::task::spawn_blocking(move || upload::read(language, &record)).await??;
            if game.kind() != Kind::Hive {
                return Err(Refusal::NotHive.into());
            }
            return explore(context, study::keep_upload(host, caller, game).await?, options.line)
                .await;
        }
        (None, Some(id)) => games::view_game(host, caller, id).await?,
        (None, None) => match games::latest_game_with_moves(host, caller).await {
            Err(Error::NoGame | Error::PlaysElsewhere(_)) => {
                let empty =
                    Game::new(Options { expansions: Expansions::ALL, ..Options::default() });
                let source = study::keep_upload(host, caller, empty.into()).await?;
                return explore(context, source, options.line).await;
            }
            found => found?,
        },
    };
    explore_game(context, &game, options.line).await
}

pub async fn press(context: &Context<'_>, control: ExploreControl) -> Result<Reply> {
    match control {
        ExploreControl::Explore(id) => {
            let game = games::view_game(context.host, context.caller, id).await?;
            let reply = explore_game(context, &game, TypedLine::default()).await?;
            // A private game's panel is its only board.
            Ok(if game.session.is_private() { reply.apart() } else { reply })
        }
        ExploreControl::Try(id, revision, step) => {
            cards::try_cards(context, id, revision, &step).await
        }
        ExploreControl::LookBack(id, after, action) => {
            looking_back::press(context, id, after, action).await
        }
    }
}

async fn explore_game(context: &Context<'_>, game: &HostedGame, line: TypedLine) -> Result<Reply> {
    match game.session.game().kind() {
        Kind::NightWatch if !game.session.is_live() && line.moves.is_none() => {
            let after = line.after.unwrap_or(game.session.game().turns());
            looking_back::show(context, game, after, "").await
        }
        Kind::NightWatch if line == TypedLine::default() => {
            cards::show(context, game, "", None).await
        }
        Kind::NightWatch | Kind::Hive => explore(context, Source::Game(game.id), line).await,
    }
}

/// The moves before one that is refused are kept.
async fn explore(context: &Context<'_>, source: Source, line: TypedLine) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let exploration = study::explore(host, caller, source).await?;
    let study = &exploration.study;
    let start = study
        .after_moves(line.after.unwrap_or(study.moves()))
        .ok_or_else(|| say!(language, "explore-too-late", turns = study.moves()))?;
    let at = |spot| StudyAt { source, spot, with_engine: false };
    let Some(moves) = line.moves else {
        return panel::show(context, exploration, at(start), "", None).await;
    };
    let game = study.position(start)?.game;
    if game.outcome().is_some() {
        return Err(say!(language, "explore-ends-there").into());
    }
    let (plays, note) =
        tokio::task::spawn_blocking(move || read_moves(language, game, &moves)).await?;
    let (exploration, end) =
        study::change_lines(host, caller, source, move |study| study.play(start, &plays)).await?;
    panel::show(context, exploration, at(end), "", note).await
}

/// The moves up to the first that is refused, and why that is.
fn read_moves(language: Language, mut game: Game, typed: &str) -> (Vec<Move>, Option<String>) {
    let mut plays = vec![];
    let mut has_just_passed = false;
    for (number, text) in
        (1..).zip(typed.split(SEPARATORS).map(str::trim).filter(|text| !text.is_empty()))
    {
        let what = MoveText { what: text.into(), ..MoveText::default() };
        let played =
            match kinds::read_move(language, View::Hive(&game), game.to_move().seat(), &what) {
                // A forced pass has been played already, whether or not it is typed.
                Ok(rules::Move::Hive(Move::Pass)) if std::mem::take(&mut has_just_passed) => {
                    continue;
                }
                Ok(rules::Move::Hive(play)) => {
                    game.play(play).map_err(|refusal| kinds::refused(language, refusal.into()))
                }
                Ok(_) => Err(kinds::refused(language, rules::Refusal::WrongGame)),
                Err(why) => Err(why),
            };
        match played {
            Ok(turn) => plays.push(turn.play),
            Err(why) => {
                return (
                    plays,
                    Some(say!(
                        language,
                        "explore-stopped",
                        number = number,
                        text = quote(text),
                        why = why
                    )),
                );
            }
        }
        has_just_passed = game.must_pass() && game.play(Move::Pass).is_ok();
    }
    (plays, None)
}
