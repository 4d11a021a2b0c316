//! A lean copy of a table, for playing out sampled games by the hundred thousand.
//!
//! It is a model, not a referee: each area simply takes from its highest pile. Moves that are really
//! played go through the rules.

use crate::rules::Seat;
use crate::rules::nightwatch::{Area, Card, Cell, Slot, Supply, Table, Trait};

/// The share of a score card that an area of up to two cards is expected to win.
const EARLY_CARD_SHARE: f32 = 0.5;
/// The share that an area of three cards is expected to win, by how many of its traits still match.
const LATE_CARD_SHARE: [f32; 4] = [0.0, 0.52, 0.8, 0.95];
/// The medals that an area of three cards is expected to win, by the same count.
const LATE_MEDALS: [f32; 4] = [0.0, 0.0, 0.25, 0.6];

/// The cards of one area: four bits a trait for the values seen, and how many there are.
#[derive(Clone, Copy, Default)]
struct Tally {
    seen: u16,
    cards: u8,
}

impl Tally {
    fn with(self, card: Card) -> Self {
        let bits =
            Trait::ALL.iter().fold(0, |bits, &of| bits | 1 << (4 * of as usize + card.value(of)));
        Self { seen: self.seen | bits, cards: self.cards + 1 }
    }

    /// A bit for each trait whose values are, so far, all the same or all different.
    fn matching(self) -> usize {
        const DISTINCT: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let matches = |of: usize| {
            [1, self.cards].contains(&DISTINCT[usize::from(self.seen >> (4 * of) & 15)])
        };
        (0..3).fold(0, |bits, of| bits | usize::from(matches(of)) << of)
    }
}

#[derive(Clone, Copy, Default)]
struct Player {
    areas: [Tally; 12],
    /// A bit for each empty cell.
    empty: u16,
    score: f32,
    left: bool,
}

/// The indices in [`Player::areas`] of the three areas that `cell` is in.
fn areas_of(cell: Cell) -> [usize; 3] {
    cell.areas().map(|area| {
        usize::from(match area {
            Area::Row(row) => row,
            Area::Column(column) => 4 + column,
            Area::Block(block) => 8 + block,
        })
    })
}

fn bit(cell: Cell) -> u16 {
    1 << (4 * cell.row() + cell.column())
}

/// The expected points of an area, by its number of cards and its matching traits.
struct AreaValues([[f32; 8]; 5]);

impl AreaValues {
    /// How much putting `card` on `cell` adds to a player's areas.
    fn gain(&self, player: &Player, card: Card, cell: Cell) -> f32 {
        let value = |tally: Tally| self.0[usize::from(tally.cards.min(4))][tally.matching()];
        areas_of(cell)
            .iter()
            .map(|&area| value(player.areas[area].with(card)) - value(player.areas[area]))
            .sum()
    }
}

#[derive(Clone, Copy)]
pub struct Playout {
    players: [Player; 4],
    player_count: usize,
    row: [Option<Card>; 8],
    tops: [u8; 3],
    medals: u8,
    placements: usize,
}

impl Playout {
    /// A copy of `table`, in which anyone who has not arranged is taken to keep their cards as dealt.
    pub fn of(table: &Table) -> Self {
        let mut players = [Player::default(); 4];
        for (seat, player) in table.seats().zip(&mut players) {
            player.score = table.score(seat).into();
            player.left = table.has_left(seat);
            for cell in Cell::all() {
                let dealt = Cell::MIDDLE
                    .iter()
                    .position(|&middle| middle == cell)
                    .map(|index| table.dealt(seat)[index]);
                match table.watch(seat).get(cell).or(dealt) {
                    Some(card) => {
                        for area in areas_of(cell) {
                            player.areas[area] = player.areas[area].with(card);
                        }
                    }
                    None => player.empty |= bit(cell),
                }
            }
        }
        let mut in_sight = table.offer().iter().chain(table.coming()).copied();
        Self {
            players,
            player_count: table.players(),
            row: std::array::from_fn(|_| in_sight.next()),
            tops: Trait::ALL.map(|pile| table.supply().top(pile)),
            medals: table.supply().medals(),
            placements: table.placements(),
        }
    }

    /// How many points a move is expected to add, with unfinished areas weighted by `potential_weight`.
    pub fn move_value(&self, seat: Seat, slot: Slot, cell: Cell, potential_weight: f32) -> f32 {
        self.row[slot.index()].map_or(0.0, |card| {
            self.area_values(potential_weight).gain(&self.players[seat.index()], card, cell)
        })
    }

    /// How far ahead of its best rival `seat` ends. A lead counts for less the larger it is: it is the
    /// win that matters.
    pub fn play_out(self, deck: &[Card], seat: Seat) -> f32 {
        let scores = self.final_scores(deck, || 0.0);
        let rivals = (0..self.player_count)
            .filter(|&index| index != seat.index() && !self.players[index].left);
        let lead = scores[seat.index()] - rivals.map(|index| scores[index]).fold(0.0, f32::max);
        lead / (lead.abs() + 40.0)
    }

    /// Each seat's score in the end, if everyone makes the moves of most value, each misjudged by some `error`.
    pub fn final_scores(mut self, deck: &[Card], mut error: impl FnMut() -> f32) -> [f32; 4] {
        let mut deck = deck.iter().copied();
        self.row = self.row.map(|card| card.or_else(|| deck.next()));
        for turn in self.placements..Table::ROUNDS * self.player_count {
            let values = self.area_values(1.0);
            let mover = turn % self.player_count;
            let player = &self.players[mover];
            let mut best: Option<(f32, usize, Card, Cell)> = None;
            for cell in Cell::all().filter(|&cell| player.empty & bit(cell) != 0) {
                for (slot, &card) in self.row[..Slot::ALL.len()].iter().flatten().enumerate() {
                    let value = values.gain(player, card, cell) + error();
                    if best.is_none_or(|(most, ..)| value > most) {
                        best = Some((value, slot, card, cell));
                    }
                }
            }
            let Some((_, slot, card, cell)) = best else { break };
            self.row.copy_within(slot + 1.., slot);
            self.row[7] = deck.next();
            self.place(mover, card, cell);
        }
        self.players.map(|player| player.score)
    }

    fn place(&mut self, mover: usize, card: Card, cell: Cell) {
        self.players[mover].empty &= !bit(cell);
        for area in areas_of(cell) {
            let tally = self.players[mover].areas[area].with(card);
            self.players[mover].areas[area] = tally;
            if tally.cards == 4
                && let Some(pile) = self.best_pile(tally.matching())
            {
                let medals = self.medals.min(tally.matching().count_ones() as u8 - 1);
                self.players[mover].score += f32::from(self.tops[pile])
                    + f32::from(medals) * f32::from(Supply::MEDAL_POINTS);
                self.tops[pile] = self.tops[pile].saturating_sub(1);
                self.medals -= medals;
            }
        }
    }

    /// The highest of the piles whose traits have their bits set in `matching`.
    fn best_pile(&self, matching: usize) -> Option<usize> {
        (0..3).filter(|pile| matching >> pile & 1 == 1).max_by_key(|&pile| self.tops[pile])
    }

    fn area_values(&self, potential_weight: f32) -> AreaValues {
        let medal = if self.medals > 0 { f32::from(Supply::MEDAL_POINTS) } else { 0.0 };
        let top =
            |matching| self.best_pile(matching).map_or(0.0, |pile| f32::from(self.tops[pile]));
        let traits = |matching: usize| matching.count_ones() as usize;
        let early = [potential_weight * EARLY_CARD_SHARE * top(0b111); 8];
        let late = std::array::from_fn(|matching| {
            potential_weight
                * (LATE_CARD_SHARE[traits(matching)] * top(matching)
                    + LATE_MEDALS[traits(matching)] * medal)
        });
        let complete = std::array::from_fn(|matching| {
            top(matching) + traits(matching).saturating_sub(1) as f32 * medal
        });
        AreaValues([early, early, early, late, complete])
    }
}
