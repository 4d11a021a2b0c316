//! The serde form of a game: its options and its moves.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Game, Notation, Options, Refusal};

#[derive(Serialize, Deserialize)]
struct Stored {
    // The serde names are spelled out so that renaming a private field cannot change the stored form.
    #[serde(rename = "options")]
    options: Options,
    #[serde(rename = "moves")]
    moves: Vec<Notation>,
}

impl Stored {
    fn replay(self) -> Result<Game, Refusal> {
        let mut game = Game::new(self.options);
        for notation in self.moves {
            game.play_recorded(game.resolve(notation)?)?;
        }
        Ok(game)
    }
}

// `#[serde(into = "Stored")]` would clone the whole game first.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self.history().iter().map(|turn| turn.notation).collect();
        Stored { options: self.options(), moves }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.replay().map_err(de::Error::custom)
    }
}
