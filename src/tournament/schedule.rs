//! Looking ahead in a Swiss of nearly as many rounds as players, where one round's pairs can leave a later
//! round with no way round a repeat.

/// Indices into the field, the lower first.
pub(super) type Pairs = Vec<(usize, usize)>;

/// A larger field always has a way, within the most rounds that a Swiss can have.
const LARGEST_FIELD: usize = u32::BITS as usize;
/// How many pairs one search tries. One that gives up has found nothing wrong.
const MOST_STEPS: u32 = 20_000;

/// If the `chosen` pairs would force a repeat in the `later` rounds, some ways to pair this round that
/// would not. `unmet` has the pairs that would be no repeat.
pub(super) fn instead_of(chosen: &Pairs, field: usize, unmet: &Pairs, later: usize) -> Vec<Pairs> {
    if field > LARGEST_FIELD || later == 0 {
        return vec![];
    }
    let mut after = Search::new(field, unmet.iter().filter(|pair| !chosen.contains(pair)));
    if after.fill(later, 0) || after.steps_left == 0 {
        return vec![];
    }
    // The rounds of a whole schedule can be played in any order.
    let mut whole = Search::new(field, unmet.iter());
    whole.fill(later + 1, 0);
    whole.pairs.chunks(field / 2).map(Pairs::from).collect()
}

struct Search {
    /// For each player, a bit for each later one whom they may still meet.
    unmet: Vec<u32>,
    /// Round after round.
    pairs: Pairs,
    steps_left: u32,
}

impl Search {
    fn new<'a>(field: usize, pairs: impl Iterator<Item = &'a (usize, usize)>) -> Self {
        let mut unmet = vec![0; field];
        pairs.for_each(|&(one, other)| unmet[one] |= 1 << other);
        Self { unmet, pairs: vec![], steps_left: MOST_STEPS }
    }

    /// Adds the pairs of this many `rounds`, or none if it cannot. Those `seated` are paired in the first.
    fn fill(&mut self, rounds: usize, seated: u32) -> bool {
        let one = seated.trailing_ones() as usize;
        if one == self.unmet.len() {
            return rounds == 1 || self.fill(rounds - 1, 0);
        }
        let mut rivals = self.unmet[one] & !seated;
        while rivals != 0 && self.steps_left > 0 {
            self.steps_left -= 1;
            let other = rivals.trailing_zeros() as usize;
            rivals ^= 1 << other;
            self.unmet[one] ^= 1 << other;
            self.pairs.push((one, other));
            if self.fill(rounds, seated | 1 << one | 1 << other) {
                return true;
            }
            self.pairs.pop();
            self.unmet[one] ^= 1 << other;
        }
        false
    }
}
