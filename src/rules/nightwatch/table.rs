//! All that is in sight during a game, and the turns that change it.

use super::{
    Arrangement, Card, Cell, Gain, Move, Options, Placement, Refusal, Report, Slot, Supply, Watch,
};
use crate::rules::{Seat, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Player {
    dealt: [Card; 4],
    watch: Watch,
    score: u16,
    score_cards: u8,
    medals: u8,
    left: bool,
}

/// The public side of a game: everything but the order of the deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    options: Options,
    players: Vec<Player>,
    row: Vec<Card>,
    deck_size: usize,
    supply: Supply,
    placements: usize,
    last: Option<(Seat, Report)>,
}

impl Table {
    /// How many cards the row holds while the deck lasts.
    const ROW: usize = 8;
    /// How many turns each player has.
    pub const ROUNDS: usize = 12;

    /// Deals each player's four cards from the front of a whole deck.
    pub(super) fn new(options: Options, deck: &[Card]) -> Self {
        let new_player = |&dealt| Player {
            dealt,
            watch: Watch::default(),
            score: 0,
            score_cards: 0,
            medals: 0,
            left: false,
        };
        let players: Vec<_> =
            deck.as_chunks().0.iter().take(options.players as usize).map(new_player).collect();
        let deck_size = deck.len() - players.len() * Cell::MIDDLE.len();
        Self {
            options,
            players,
            row: vec![],
            deck_size,
            supply: Supply::FULL,
            placements: 0,
            last: None,
        }
    }

    /// The options that the game began with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.players.len()
    }

    /// Every seat, in turn order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players())
    }

    /// The four cards that `seat` was dealt.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn dealt(&self, seat: Seat) -> [Card; 4] {
        self.players[seat.index()].dealt
    }

    /// The cards that `seat` has placed: none until it has arranged.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn watch(&self, seat: Seat) -> &Watch {
        &self.players[seat.index()].watch
    }

    /// The total of a seat's score cards and medals.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn score(&self, seat: Seat) -> u16 {
        self.players[seat.index()].score
    }

    /// How many score cards `seat` holds.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn score_cards(&self, seat: Seat) -> u8 {
        self.players[seat.index()].score_cards
    }

    /// How many medals `seat` holds.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn medals(&self, seat: Seat) -> u8 {
        self.players[seat.index()].medals
    }

    /// Whether the player in `seat` has left.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn has_left(&self, seat: Seat) -> bool {
        self.players[seat.index()].left
    }

    /// The four cards that can be taken, by slot; none during set-up.
    pub fn offer(&self) -> &[Card] {
        &self.row[..self.row.len().min(Slot::ALL.len())]
    }

    /// The cards behind the arrow, in the order that they will come on offer.
    pub fn coming(&self) -> &[Card] {
        &self.row[self.offer().len()..]
    }

    /// How many cards are face down.
    pub fn deck_size(&self) -> usize {
        self.deck_size
    }

    /// The cards that are face down, sorted.
    pub fn unseen(&self) -> Vec<Card> {
        let mut unseen = Card::deck(self.options.players);
        let placed = self.players.iter().flat_map(|player| {
            let ring = Cell::all().filter(|cell| !Cell::MIDDLE.contains(cell));
            ring.filter_map(|cell| player.watch.get(cell)).chain(player.dealt)
        });
        for card in placed.chain(self.row.iter().copied()) {
            if let Ok(index) = unseen.binary_search(&card) {
                unseen.remove(index);
            }
        }
        unseen
    }

    /// The score cards and medals left.
    pub fn supply(&self) -> Supply {
        self.supply
    }

    /// How many cards have been taken from the offer.
    pub fn placements(&self) -> usize {
        self.placements
    }

    /// The last move, and whose it was.
    pub fn last(&self) -> Option<(Seat, Report)> {
        self.last
    }

    /// Whether `seat` has arranged its first four cards.
    ///
    /// # Panics
    /// If the game has no such seat.
    pub fn has_arranged(&self, seat: Seat) -> bool {
        self.watch(seat).get(Cell::MIDDLE[0]).is_some()
    }

    /// Whether some seat is yet to arrange.
    pub fn is_setting_up(&self) -> bool {
        self.row.is_empty()
    }

    /// Whose turn it is to take a card: nobody's during set-up, or once every watch is full.
    pub fn to_move(&self) -> Option<Seat> {
        let playing = !self.is_setting_up() && self.placements < Self::ROUNDS * self.players();
        playing.then(|| Seat::new((self.placements % self.players()) as u8))
    }

    /// Whether `seat` is to act. During set-up, all who have not arranged are.
    pub fn may_act(&self, seat: Seat) -> bool {
        if self.is_setting_up() {
            seat.index() < self.players() && !self.has_arranged(seat)
        } else {
            self.to_move() == Some(seat)
        }
    }

    /// Whether every watch is full.
    pub fn is_over(&self) -> bool {
        !self.is_setting_up() && self.to_move().is_none()
    }

    /// Who has won: by the scores once every watch is full, or sooner as the only one who has not left.
    pub fn winner(&self) -> Option<Seat> {
        let staying = self.players.iter().filter(|player| !player.left).count();
        let is_decided = staying == 1 || staying > 1 && self.is_over();
        if !is_decided {
            return None;
        }
        let standings = self.standings();
        self.seats().find(|seat| standings[seat.index()].place == 1)
    }

    /// The standings, in seat order: by score, a tie going to the later seat. Leavers share last place.
    pub fn standings(&self) -> Vec<Standing> {
        let mut seats = vec![];
        for (index, player) in self.players.iter().enumerate() {
            // `None` sorts below every score.
            let merit = if player.left { None } else { Some((player.score, index)) };
            seats.push((merit, Some(player.score)));
        }
        Standing::rank(&seats)
    }

    /// Every way that the player to move could score with this card on this cell, best first.
    ///
    /// # Errors
    /// If no card can be put there now.
    ///
    /// # Panics
    /// If `slot` has no card, which takes a table that is five or more [previews](Self::preview) ahead.
    pub fn gains(&self, slot: Slot, cell: Cell) -> Result<Vec<Gain>, Refusal> {
        let watch = self.watch(self.mover()?);
        match watch.get(cell) {
            Some(_) => Err(Refusal::Occupied { cell }),
            None => Ok(self.supply.gains(watch.scored_by(self.row[slot.index()], cell))),
        }
    }

    /// What the player to move would win by `placement`.
    ///
    /// # Errors
    /// Names the rule that it breaks.
    ///
    /// # Panics
    /// If the slot has no card, which takes a table that is five or more [previews](Self::preview) ahead.
    pub fn gain(&self, Placement { slot, cell, take }: Placement) -> Result<Gain, Refusal> {
        let gains = self.gains(slot, cell)?;
        if let Some(&gain) = gains.iter().find(|gain| gain.take.includes(take)) {
            return Ok(gain);
        }
        Err(match take.piles().find(|&pile| self.supply.top(pile) == 0) {
            Some(pile) => Refusal::PileEmpty { pile },
            None if gains == [Gain::default()] => Refusal::NothingToTake,
            None => Refusal::CannotTake,
        })
    }

    /// The table as it would be after a move, but for the cards that would be turned up.
    ///
    /// # Errors
    /// Names the rule that the move breaks.
    ///
    /// # Panics
    /// If a placement's slot has no card, which takes a table that is five or more [previews](Self::preview) ahead.
    pub fn preview(&self, seat: Seat, play: Move) -> Result<Self, Refusal> {
        let mut table = self.clone();
        table.play(seat, play, &[])?;
        Ok(table)
    }

    /// Every card of the row: those on offer, and then those that are coming.
    pub(crate) fn row(&self) -> &[Card] {
        &self.row
    }

    /// The table as it would be if `seat` could put any card of the row on its watch now, for the most
    /// points. No card is turned up. None if there is no such card, or the cell is taken.
    pub(crate) fn trial(&self, seat: Seat, index: usize, cell: Cell) -> Option<Self> {
        let mut table = self.clone();
        table.row.get(..=index)?;
        let card = table.row.remove(index);
        table.row.insert(0, card);
        let watch = table.players.get(seat.index())?.watch;
        let gain = *table
            .supply
            .gains(watch.scored_by(card, cell))
            .first()
            .filter(|_| watch.get(cell).is_none())?;
        let placement = Placement { slot: Slot::ALL[0], cell, take: gain.take };
        table.last = Some((seat, table.place(seat, placement, gain)));
        table.placements = self.placements;
        Some(table)
    }

    /// The table as it would be after a placement, if the same player were then to move again.
    pub(crate) fn solo(&self, placement: Placement) -> Option<Self> {
        let after = self.preview(self.to_move()?, Move::Place(placement)).ok()?;
        Some(Self { placements: self.placements, ..after })
    }

    /// Every placement of the player to move, with each way to score it as one of its own.
    pub(crate) fn legal_placements(&self) -> Vec<Placement> {
        let mut placements = vec![];
        for slot in Slot::ALL.into_iter().take(self.offer().len()) {
            for cell in Cell::all() {
                let gains = self.gains(slot, cell).unwrap_or_default();
                placements.extend(gains.iter().map(|gain| Placement {
                    slot,
                    cell,
                    take: gain.take,
                }));
            }
        }
        placements
    }

    /// Plays a move, turning cards up from `deck`, whose next card is its first.
    pub(crate) fn play(
        &mut self,
        seat: Seat,
        play: Move,
        deck: &[Card],
    ) -> Result<Report, Refusal> {
        let report = match play {
            Move::Arrange(arrangement) => self.arrange(seat, arrangement)?,
            Move::Place(_) if self.mover()? != seat => return Err(Refusal::OutOfTurn),
            Move::Place(placement) => self.place(seat, placement, self.gain(placement)?),
        };
        self.last = Some((seat, report));
        if self.seats().all(|seat| self.has_arranged(seat)) {
            let drawn = &deck[..deck.len().min(Self::ROW - self.row.len())];
            self.row.extend(drawn);
            self.deck_size -= drawn.len();
        }
        Ok(report)
    }

    pub(super) fn leave(&mut self, seat: Seat) {
        self.players[seat.index()].left = true;
    }

    fn mover(&self) -> Result<Seat, Refusal> {
        match self.to_move() {
            Some(seat) => Ok(seat),
            None if self.is_setting_up() => Err(Refusal::NotArranged),
            None => Err(Refusal::GameOver),
        }
    }

    fn arrange(&mut self, seat: Seat, arrangement: Arrangement) -> Result<Report, Refusal> {
        let player = self.players.get_mut(seat.index()).ok_or(Refusal::OutOfTurn)?;
        if player.watch != Watch::default() {
            return Err(Refusal::AlreadyArranged);
        }
        for (slot, cell) in arrangement.slots().into_iter().zip(Cell::MIDDLE) {
            player.watch.put(player.dealt[slot.index()], cell);
        }
        Ok(Report::Arranged)
    }

    fn place(&mut self, seat: Seat, Placement { slot, cell, .. }: Placement, gain: Gain) -> Report {
        let card = self.row.remove(slot.index());
        let player = &mut self.players[seat.index()];
        let report = Report::Placed {
            card,
            cell,
            scored: player.watch.scored_by(card, cell),
            gain,
            supply: self.supply,
        };
        player.watch.put(card, cell);
        player.score += gain.points;
        player.score_cards += gain.take.piles().count() as u8;
        player.medals += gain.medals;
        self.supply.pay(gain);
        self.placements += 1;
        report
    }
}
