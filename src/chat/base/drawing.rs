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
    static BOARDS: LazyLock<Painters> = LazyLock::new(|| {
        Painters::new(std::thread::available_parallelism().map_or(1, usize::from))
    });
    BOARDS.run(draw).await
}

/// The same for an animation. Those take turns, so that no board waits for one.
pub async fn slowly_off_thread<T: Send + 'static>(
    draw: impl FnOnce() -> T + Send + 'static,
) -> Result<T, JoinError> {
    static ANIMATIONS: LazyLock<Painters> = LazyLock::new(|| Painters::new(1));
    ANIMATIONS.run(draw).await
}

/// Moves a picture to the heap of the one thread that keeps them. Hundreds wait for their uploads at once, and
/// spread over the heaps of several threads they would hold much more memory than they fill.
pub async fn in_one_heap(picture: Vec<u8>) -> Result<Vec<u8>, JoinError> {
    static KEEPER: LazyLock<Painters> = LazyLock::new(|| Painters::new(1));
    KEEPER.run(move || picture.clone()).await
}

/// Pictures have threads of their own, since the allocator keeps for each thread the most that it has ever used.
struct Painters {
    threads: Runtime,
    /// A picture that nobody waits for any more is not begun.
    free: Semaphore,
}

impl Painters {
    fn new(count: usize) -> Self {
        let threads = Builder::new_current_thread().max_blocking_threads(count).build();
        let threads = threads.expect("a runtime with no drivers needs nothing of the system");
        Self { threads, free: Semaphore::new(count) }
    }

    async fn run<T: Send + 'static>(
        &'static self,
        draw: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let permit = self.free.acquire().await;
        self.threads.spawn_blocking(move || (draw(), permit).0).await
    }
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
