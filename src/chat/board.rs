//! Boards as attachments.

use std::sync::LazyLock;

use tokio::sync::Semaphore;

use super::cast::{Cast, ours};
use super::problem::Result;
use super::{File, games};
use crate::ids::Language;
use crate::render::{self, Focus, Label, Scene};
use crate::rules::{Game, OwnedView, Seat, Standing};
use crate::session::Session;

/// All that goes into one picture of a game.
pub struct Board {
    pub sight: OwnedView,
    pub cast: Cast,
    pub language: Language,
    pub result: Option<Vec<Standing>>,
    pub viewer: Option<Seat>,
    pub focus: Focus,
}

impl Board {
    /// The session's board as everyone may see it.
    pub fn of(session: &Session, cast: &Cast, language: Language) -> Self {
        Self {
            sight: session.game().view().into(),
            cast: cast.clone(),
            language,
            result: session.result().map(<[_]>::to_vec),
            viewer: None,
            focus: if session.is_live() { Focus::Turn } else { Focus::LastMove },
        }
    }

    pub async fn draw(self) -> Result<File> {
        let Self { sight, cast, language, result, viewer, focus } = self;
        off_thread(move || {
            let words = labels(language);
            let scene = Scene {
                names: cast.names(),
                words: &words,
                result: result.as_deref(),
                viewer,
                focus,
            };
            let alt = games::alt_text(language, sight.view(), &cast, focus == Focus::LastMove);
            File::picture("board", render::board(sight.view(), scene), alt)
        })
        .await
    }
}

/// A game that nobody is seated at, as a PNG in English.
pub fn picture_of(game: &Game) -> Vec<u8> {
    let language = Language::English;
    let names: Vec<_> =
        game.seats().map(|seat| ours(games::seat_name(language, game.kind(), seat))).collect();
    let result = game.is_over().then(|| game.standings());
    let scene = Scene {
        names: &names,
        words: &labels(language),
        result: result.as_deref(),
        viewer: None,
        focus: Focus::LastMove,
    };
    render::board(game.view(), scene)
}

/// The words on pictures.
pub fn labels(language: Language) -> impl Fn(Label) -> String {
    move |label| say!(language, format!("picture-{}", label.key()))
}

/// Draws away from the async threads. More at once than there are cores would only cost memory.
pub async fn off_thread<T: Send + 'static>(draw: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    static EASELS: LazyLock<Semaphore> = LazyLock::new(|| {
        Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from))
    });
    let _easel = EASELS.acquire().await;
    Ok(tokio::task::spawn_blocking(draw).await?)
}
