//! Opening Explore: on a game or an upload, and with any typed moves.

use super::{cards, panel};
use crate::chat::base::text::quote;
use crate::chat::base::{Reply, Upload, say};
use crate::chat::games::{self, MoveText, upload};
use crate::chat::handlers::context::Context;
use crate::chat::handlers::problem::Result;
use crate::host::{HostedGame, Source};
use crate::ids::{GameId, Language};
use crate::rules::hive::{Game, Move};
use crate::rules::{self, Kind, View};

/// With neither a `number` nor a `record`, it is the channel's game.
#[derive(Clone, Debug)]
pub struct ExploreOptions {
    pub number: Option<GameId>,
    pub record: Option<Upload>,
    pub moves: Option<String>,
}

pub async fn run(context: &Context<'_>, options: ExploreOptions) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let game = match (options.record, options.number) {
        (Some(record), _) => {
            let _only_one = host.begin_long_request(caller)?;
            let game =
                tokio::task::spawn_blocking(move || upload::read(language, &record)).await??;
            return explore(context, host.keep_upload(caller, game).await?, options.moves).await;
        }
        (None, Some(id)) => host.view_game(caller, id).await?,
        (None, None) => host.game_to_export(caller).await?,
    };
    explore_game(context, &game, options.moves).await
}

pub async fn open(context: &Context<'_>, id: GameId) -> Result<Reply> {
    explore_game(context, &context.host.view_game(context.caller, id).await?, None).await
}

async fn explore_game(
    context: &Context<'_>,
    game: &HostedGame,
    moves: Option<String>,
) -> Result<Reply> {
    match game.session.game().kind() {
        Kind::NightWatch if moves.is_none() => cards::show(context, game, "", None).await,
        Kind::NightWatch | Kind::Hive => explore(context, Source::Game(game.id), moves).await,
    }
}

/// Moves are played from where the game stands. Those before one that is refused are kept.
async fn explore(context: &Context<'_>, source: Source, moves: Option<String>) -> Result<Reply> {
    let &Context { host, caller, language, .. } = context;
    let exploration = host.explore(caller, source).await?;
    let latest = exploration.study.latest();
    let Some(moves) = moves else {
        return panel::show(context, exploration, latest, "", None).await;
    };
    let game = exploration.study.position(latest)?.game;
    let (plays, note) =
        tokio::task::spawn_blocking(move || read_moves(language, game, &moves)).await?;
    let (exploration, end) =
        host.change_lines(caller, source, move |study| study.play(latest, &plays)).await?;
    panel::show(context, exploration, end, "", note).await
}

/// The moves up to the first that is refused, and why that is.
fn read_moves(language: Language, mut game: Game, typed: &str) -> (Vec<Move>, Option<String>) {
    let mut plays = vec![];
    let mut has_just_passed = false;
    for (number, text) in
        (1..).zip(typed.split([';', '；']).map(str::trim).filter(|text| !text.is_empty()))
    {
        let what = MoveText { what: text.into(), ..MoveText::default() };
        let played =
            match games::read_move(language, View::Hive(&game), game.to_move().seat(), &what) {
                // A forced pass has been played already, whether or not it is typed.
                Ok(rules::Move::Hive(Move::Pass)) if std::mem::take(&mut has_just_passed) => {
                    continue;
                }
                Ok(rules::Move::Hive(play)) => {
                    game.play(play).map_err(|refusal| games::refused(language, refusal.into()))
                }
                Ok(_) => Err(games::refused(language, rules::Refusal::WrongGame)),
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
