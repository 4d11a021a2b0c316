//! What drawing any picture needs.

use std::sync::LazyLock;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use tokio::task::JoinError;

use super::words::translated;
use crate::ids::Language;
use crate::render::Label;

translated! {
    fn label_text(label: Label) = "picture-{}", label.key(); for Label::ALL.iter().copied();
}

/// The words on pictures.
pub fn labels(language: Language) -> impl Fn(Label) -> String {
    move |label| label_text(language, label)
}

/// Draws away from the async threads. More at once than there are cores would only cost memory.
pub async fn off_thread<T: Send + 'static>(
    draw: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    static CORES: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(cores()));
    holding(&CORES, draw).await
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The same for an animation. Those take turns, so that no board waits for one.
pub async fn slowly_off_thread<T: Send + 'static>(
    draw: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    static TURN: Semaphore = Semaphore::const_new(1);
    holding(&TURN, draw).await
}

/// The permit stays taken until the picture is done, even if nobody waits for it any more.
async fn holding<T: Send + 'static>(
    permits: &'static Semaphore,
    draw: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    // Pictures have threads of their own, since the allocator keeps for each thread the most that it has ever used.
    static PAINTERS: LazyLock<Runtime> = LazyLock::new(|| {
        let painters = Builder::new_current_thread().max_blocking_threads(cores() + 1).build();
        painters.expect("a runtime with no drivers needs nothing of the system")
    });
    let permit = permits.acquire().await;
    PAINTERS.spawn_blocking(move || (draw(), permit).0).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::nightwatch_legend;

    #[test]
    fn the_legend_shows_long_names_to_their_last_letter() {
        for (language, label) in
            [(Language::English, Label::Yellow), (Language::Japanese, Label::Bird)]
        {
            let misspelled = |each| {
                let mut text = labels(language)(each);
                if each == label {
                    text.pop();
                    text.push('ン');
                }
                text
            };
            assert!(nightwatch_legend(&labels(language)) != nightwatch_legend(&misspelled));
        }
    }
}
