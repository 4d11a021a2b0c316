//! The words that pictures need.

macro_rules! labels {
    ($($(#[$doc:meta])+ $variant:ident $key:literal,)+) => {
        /// A word or phrase on a picture. The caller translates it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Label {
            $($(#[$doc])+ $variant),+
        }

        impl Label {
            /// Every label.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The label's name among the translations.
            pub const fn key(self) -> &'static str {
                [$($key),+][self as usize]
            }
        }
    };
}

labels! {
    /// Marks whose turn it is.
    ToMove "to-move",
    /// Marks who won.
    Winner "winner",
    /// Marks both players of a drawn game.
    Draw "draw",
    /// Marks both players, if they agreed to it.
    DrawAgreed "draw-agreed",
    /// Marks who lost by leaving.
    Resigned "resigned",
    /// Marks who lost on time.
    OutOfTime "out-of-time",
    /// Marks every player of a game that has no result.
    Aborted "aborted",
    /// Heads the list of Hive's stacks, each from the top down.
    Stacks "stacks",
    /// Heads the list of Hive's pieces that can be climbed onto.
    Climb "climb",
    /// Marks a seat that has yet to arrange its dealt cards.
    Arranging "arranging",
    /// Marks a player who has left, even if they have come back.
    Left "left",
    /// Comes before the cell of the last card placed.
    Last "last",
    /// Heads the cards behind the arrow.
    Coming "coming",
    /// Heads the face-down cards.
    Deck "deck",
    /// Heads the points from score cards.
    ScoreCards "score-cards",
    /// Names the medals.
    Medals "medals",
    /// Heads the final scores.
    Total "total",
    /// A trait, and its pile.
    Race "race",
    /// A trait, and its pile.
    Weapon "weapon",
    /// A trait, and its pile.
    Faith "faith",
    /// A race.
    Cat "cat",
    /// A race.
    Frog "frog",
    /// A race.
    Bird "bird",
    /// A race.
    Deer "deer",
    /// A weapon.
    Sword "sword",
    /// A weapon.
    Spear "spear",
    /// A weapon.
    Bow "bow",
    /// A weapon.
    Staff "staff",
    /// The faith of the wave.
    Blue "blue",
    /// The faith of the sun.
    Red "red",
    /// The faith of the tree.
    Green "green",
    /// The faith of the mountain.
    Yellow "yellow",
    /// Heads the legend's example of an area.
    Example "example",
    /// Heads the legend's twelve areas.
    Areas "areas",
    /// Four of the areas.
    Rows "rows",
    /// Four of the areas.
    Columns "columns",
    /// Four of the areas.
    Blocks "blocks",
    /// A trait that matches with one value.
    AllSame "all-same",
    /// A trait that matches with four values.
    AllDifferent "all-different",
    /// A trait that does not match.
    NoMatch "no-match",
    /// Heads a column of the leaderboard.
    Rating "rating",
    /// Heads a column of the leaderboard.
    Games "games",
    /// Heads a column of the leaderboard.
    Wins "wins",
    /// Heads the leaderboard's latest results.
    Form "form",
    /// Heads a column of an event's table.
    Points "points",
    /// Explains the mark on a pairing that is not decided.
    InPlay "in-play",
    /// Explains the mark on a promotion place.
    GoesUp "goes-up",
    /// Explains the mark on a relegation place.
    GoesDown "goes-down",
    /// Stands for the missing opponent in a round.
    Bye "bye",
    /// Heads a board that is not the real one.
    Exploring "exploring",
    /// The same, in a review.
    Review "review",
    /// The same, for a position that someone has shared.
    Shared "shared",
    /// The same, for a puzzle.
    Puzzle "puzzle",
    /// The same, for a lesson.
    Lesson "lesson",
}
