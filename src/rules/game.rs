//! The one interface to every game.

use serde::{Deserialize, Serialize};

use super::{Seat, Standing, hive, nightwatch};

/// Which game, apart from any options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Hive.
    Hive,
    /// Night Watch of Hydrangea.
    NightWatch,
}

impl Kind {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Hive, Self::NightWatch];

    /// The game's name in commands, records and storage.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Hive => "hive",
            Self::NightWatch => "nightwatch",
        }
    }

    /// The game with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.key() == key)
    }

    /// Whether players may agree a draw or a takeback.
    pub const fn allows_offers(self) -> bool {
        match self {
            Self::Hive => true,
            Self::NightWatch => false,
        }
    }
}

/// A game's options: all that is chosen before anything is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setup {
    /// Hive's.
    Hive(hive::Options),
    /// Night Watch's.
    NightWatch(nightwatch::Options),
}

/// A move in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// In Hive.
    Hive(hive::Move),
    /// In Night Watch.
    NightWatch(nightwatch::Move),
}

/// A move that was chosen in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// How many turns came before it.
    pub turn: usize,
    pub seat: Seat,
    pub play: Move,
}

/// What a move did, for telling the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Report {
    /// In Hive.
    Hive(hive::Turn),
    /// In Night Watch.
    NightWatch(nightwatch::Report),
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The seat may not act now.
    #[error("it is not that seat's turn")]
    OutOfTurn,
    /// The move is of another game.
    #[error("that move belongs to another game")]
    WrongGame,
    /// It breaks a rule of Hive.
    #[error(transparent)]
    Hive(#[from] hive::Refusal),
    /// It breaks a rule of Night Watch.
    #[error(transparent)]
    NightWatch(#[from] nightwatch::Refusal),
}

/// What anyone at the table can know. No variant can reach the order of a deck.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum View<'a> {
    /// Hive hides nothing.
    Hive(&'a hive::Game),
    /// Night Watch's cards in sight.
    NightWatch(&'a nightwatch::Table),
}

/// Each is as for the [`Game`] that it is a view of.
impl View<'_> {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::Hive(_) => Kind::Hive,
            Self::NightWatch(_) => Kind::NightWatch,
        }
    }

    pub(crate) fn seats(self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(match self {
            Self::Hive(_) => hive::Colour::BOTH.len(),
            Self::NightWatch(table) => table.players(),
        })
    }

    pub(crate) fn is_over(self) -> bool {
        match self {
            Self::Hive(game) => game.outcome().is_some(),
            Self::NightWatch(table) => table.is_over(),
        }
    }

    pub(crate) fn standings(self) -> Vec<Standing> {
        match self {
            Self::Hive(game) => {
                let has_won = |colour| game.outcome() == Some(hive::Outcome::Won(colour));
                Standing::rank(&hive::Colour::BOTH.map(|colour| (has_won(colour), None)))
            }
            Self::NightWatch(table) => table.standings(),
        }
    }

    /// Whether the player in `seat` has left a game that goes on without them.
    pub(crate) fn has_left(self, seat: Seat) -> bool {
        matches!(self, Self::NightWatch(table) if table.has_left(seat))
    }

    /// A move in the notation of records, for the position as it stands.
    pub(crate) fn notate(self, play: Move) -> String {
        match (self, play) {
            (Self::Hive(game), Move::Hive(play)) => game.notate(play).to_string(),
            (_, Move::NightWatch(play)) => play.to_string(),
            (Self::NightWatch(_), Move::Hive(_)) => String::new(),
        }
    }
}

/// A [`View`] that owns what it shows, for handing to another thread.
#[derive(Clone, Debug)]
pub(crate) enum OwnedView {
    Hive(Box<hive::Game>),
    NightWatch(Box<nightwatch::Table>),
}

impl From<View<'_>> for OwnedView {
    fn from(view: View<'_>) -> Self {
        match view {
            View::Hive(game) => Self::Hive(Box::new(game.clone())),
            View::NightWatch(table) => Self::NightWatch(Box::new(table.clone())),
        }
    }
}

impl OwnedView {
    pub fn view(&self) -> View<'_> {
        match self {
            Self::Hive(game) => View::Hive(game),
            Self::NightWatch(table) => View::NightWatch(table),
        }
    }

    /// Plays a move for whoever is to move, and turns up no card. None, with nothing changed, if it is not
    /// legal. As in a record, a repetition has not ended a game of Hive.
    pub fn advance(&mut self, play: Move) -> Option<(Seat, Report)> {
        match (self, play) {
            (Self::Hive(game), Move::Hive(play)) => {
                game.play_recorded(play).ok().map(|turn| (turn.by.seat(), Report::Hive(turn)))
            }
            (Self::NightWatch(table), Move::NightWatch(play)) => {
                let seat = table.to_move()?;
                Some((seat, Report::NightWatch(table.play(seat, play, &[]).ok()?)))
            }
            (Self::Hive(_) | Self::NightWatch(_), _) => None,
        }
    }
}

/// A game in progress or finished. It serialises as its options, its deck and its moves, and is
/// checked against the rules when read back.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Game {
    /// Of Hive.
    Hive(Box<hive::Game>),
    /// Of Night Watch.
    NightWatch(Box<nightwatch::Game>),
}

impl From<hive::Game> for Game {
    fn from(game: hive::Game) -> Self {
        Self::Hive(Box::new(game))
    }
}

impl From<nightwatch::Game> for Game {
    fn from(game: nightwatch::Game) -> Self {
        Self::NightWatch(Box::new(game))
    }
}

impl Game {
    /// Starts a game. `random(n)` must give a uniformly random number below `n`.
    pub fn deal(setup: Setup, random: impl FnMut(usize) -> usize) -> Self {
        match setup {
            Setup::Hive(options) => hive::Game::new(options).into(),
            Setup::NightWatch(options) => nightwatch::Game::deal(options, random).into(),
        }
    }

    /// Which game this is.
    pub fn kind(&self) -> Kind {
        self.view().kind()
    }

    /// The options that it was started with.
    pub fn setup(&self) -> Setup {
        match self {
            Self::Hive(game) => Setup::Hive(game.options()),
            Self::NightWatch(game) => Setup::NightWatch(game.table().options()),
        }
    }

    /// The public view.
    pub fn view(&self) -> View<'_> {
        match self {
            Self::Hive(game) => View::Hive(game),
            Self::NightWatch(game) => View::NightWatch(game.table()),
        }
    }

    /// Every seat, in turn order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.view().seats()
    }

    /// Whether `seat` is to act. Several seats may be at once, and none is once the game is over.
    pub fn may_act(&self, seat: Seat) -> bool {
        match self {
            Self::Hive(game) => game.outcome().is_none() && game.to_move().seat() == seat,
            Self::NightWatch(game) => game.table().may_act(seat),
        }
    }

    /// A move that the rules leave no choice about, and that nobody should be asked for.
    pub fn forced(&self) -> Option<(Seat, Move)> {
        match self {
            Self::Hive(game) => {
                game.must_pass().then(|| (game.to_move().seat(), Move::Hive(hive::Move::Pass)))
            }
            Self::NightWatch(_) => None,
        }
    }

    /// Plays a move for `seat`.
    ///
    /// # Errors
    /// Names the rule that the move breaks, and changes nothing.
    pub fn play(&mut self, seat: Seat, play: Move) -> Result<Report, Refusal> {
        if !self.is_over() && !self.may_act(seat) {
            return Err(Refusal::OutOfTurn);
        }
        match (self, play) {
            (Self::Hive(game), Move::Hive(play)) => Ok(Report::Hive(game.play(play)?)),
            (Self::NightWatch(game), Move::NightWatch(play)) => {
                Ok(Report::NightWatch(game.play(seat, play)?))
            }
            (Self::Hive(_) | Self::NightWatch(_), _) => Err(Refusal::WrongGame),
        }
    }

    /// Notes that the player in `seat` left, in a game whose record says so.
    pub fn leave(&mut self, seat: Seat) {
        match self {
            Self::Hive(_) => {}
            Self::NightWatch(game) => game.leave(seat),
        }
    }

    /// Whether the game has gone far enough that leaving it is a loss.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Hive(game) => game.history().len() >= hive::Colour::BOTH.len(),
            Self::NightWatch(_) => true,
        }
    }

    /// Takes back the last move that `seat` chose and all that followed. Returns false, changing
    /// nothing, if there is none or the game has no takebacks.
    pub fn take_back(&mut self, seat: Seat) -> bool {
        match self {
            Self::Hive(game) => {
                let Some(kept) = last_chosen(game, seat) else { return false };
                while game.history().len() > kept {
                    game.undo();
                }
                true
            }
            Self::NightWatch(_) => false,
        }
    }

    /// How many moves others have chosen since the last that `seat` did, and so would be
    /// [taken back](Self::take_back) with it. None if there is nothing to take back.
    pub(crate) fn replies_to(&self, seat: Seat) -> Option<u32> {
        match self {
            Self::Hive(game) => {
                let later = &game.history()[last_chosen(game, seat)? + 1..];
                Some(later.iter().filter(|turn| turn.play != hive::Move::Pass).count() as u32)
            }
            Self::NightWatch(_) => None,
        }
    }

    /// Whether the last move that `seat` chose was `play`.
    pub(crate) fn was_last_move(&self, seat: Seat, play: Move) -> bool {
        match (self, play) {
            (Self::Hive(game), Move::Hive(play)) => {
                last_chosen(game, seat).is_some_and(|index| game.history()[index].play == play)
            }
            (Self::NightWatch(game), Move::NightWatch(play)) => game.was_last_move(seat, play),
            (Self::Hive(_) | Self::NightWatch(_), _) => false,
        }
    }

    /// How many turns have been taken, passes included.
    pub(crate) fn turns(&self) -> usize {
        match self {
            Self::Hive(game) => game.history().len(),
            Self::NightWatch(game) => game.table().placements(),
        }
    }

    /// Like [`play`](Self::play), but a repetition has not ended a game of Hive, as in a record.
    pub(crate) fn play_recorded(&mut self, seat: Seat, play: Move) -> Result<Report, Refusal> {
        match (self, play) {
            (Self::Hive(game), Move::Hive(play)) => Ok(Report::Hive(game.play_recorded(play)?)),
            (game, play) => game.play(seat, play),
        }
    }

    /// Each move that someone chose, in order. Forced passes and set-up are left out.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        match self {
            Self::Hive(game) => {
                let turns = game.history().iter().enumerate();
                turns
                    .filter(|(_, made)| made.play != hive::Move::Pass)
                    .map(|(turn, made)| Choice {
                        turn,
                        seat: made.by.seat(),
                        play: Move::Hive(made.play),
                    })
                    .collect()
            }
            Self::NightWatch(game) => {
                let placements = game.placements().enumerate();
                placements
                    .map(|(turn, (seat, play))| Choice { turn, seat, play: Move::NightWatch(play) })
                    .collect()
            }
        }
    }

    /// The game as it stood after this many [`turns`](Self::turns).
    pub(crate) fn rewound(&self, turns: usize) -> Self {
        match self {
            Self::Hive(game) => game.rewound(turns).into(),
            Self::NightWatch(game) => game.rewound(turns).into(),
        }
    }

    /// Whether the rules have ended the game.
    pub fn is_over(&self) -> bool {
        self.view().is_over()
    }

    /// How each seat would finish if the game ended now, in seat order.
    pub fn standings(&self) -> Vec<Standing> {
        self.view().standings()
    }

    /// Whether the [`record`](Self::record) would tell players what they must not know yet.
    pub fn has_secrets(&self) -> bool {
        match self {
            Self::Hive(_) => false,
            Self::NightWatch(_) => true,
        }
    }

    /// The game as text: a UHP game string, or a Night Watch record.
    pub fn record(&self) -> String {
        match self {
            Self::Hive(game) => format!("{game}\n"),
            Self::NightWatch(game) => game.to_string(),
        }
    }
}

/// The index of the last turn of `seat` that was not a pass.
fn last_chosen(game: &hive::Game, seat: Seat) -> Option<usize> {
    game.history().iter().rposition(|turn| turn.by.seat() == seat && turn.play != hive::Move::Pass)
}

#[cfg(test)]
mod tests {
    use super::Kind;

    #[test]
    fn every_kind_is_in_all() {
        // One list makes both the match and the assertion. A new kind does not compile until it is in
        // the list, and then fails until it is in `Kind::ALL`.
        macro_rules! assert_all_is {
            ($($kind:path),+) => {
                let _exhaustive = |kind: Kind| match kind { $($kind => ()),+ };
                assert_eq!(Kind::ALL, [$($kind),+]);
            };
        }
        assert_all_is!(Kind::Hive, Kind::NightWatch);
    }
}
