//! What the engine's move does that the move played did not. All but the engine's reply are read off the
//! board, so they are true, though they may not be all that the engine saw.

use super::Budget;
use super::Verdict;
use super::hive::search;
use crate::computer::hive::Engine;
use crate::rules::hive::{self, Bug, Colour, Piece};
use crate::rules::nightwatch::{self, Area, Card, Report, Slot, Table, Trait};
use crate::rules::{Game, Move, Seat, View};

const MOST_REASONS: usize = 2;
const LONGEST_WIN: u8 = 3;
const LONGEST_LOSS: u8 = 2;
/// Those that it matters most to stop come first.
const BY_WORTH: [Bug; 8] = [
    Bug::Queen,
    Bug::Ant,
    Bug::Mosquito,
    Bug::Beetle,
    Bug::Pillbug,
    Bug::Ladybug,
    Bug::Grasshopper,
    Bug::Spider,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsIn(u8),
    /// The move played let the other side win in this many.
    StopsWinIn(u8),
    /// A piece of one's own no longer holds the hive together.
    Frees(Piece),
    Pins(Piece),
    Covers(Piece),
    /// One's own queen has fewer neighbours, and now this many.
    GivesQueenRoom(usize),
    /// The other queen has more, and now this many.
    ClosesIn(usize),
    BringsIn(Bug),
    /// How the engine would have answered the move played.
    AvoidsReply(hive::Turn),
    Scores {
        points: u16,
        played: u16,
    },
    /// A card in sight could score this much on the next turn, which is more than after the move played.
    SetsUp(u16),
    /// It takes a card with which the next player could have scored this much.
    Denies(u16),
    /// This many more unfinished areas can still match in some trait.
    KeepsAreas(usize),
}

/// The most telling first. There may be none.
pub fn reasons(game: &Game, verdict: &Verdict) -> Vec<Reason> {
    let before = game.rewound(verdict.turn);
    let found = match (before.view(), verdict.best, verdict.play) {
        (View::Hive(game), Move::Hive(best), Move::Hive(played)) => in_hive(game, best, played),
        (View::NightWatch(table), Move::NightWatch(best), Move::NightWatch(played)) => {
            in_nightwatch(table, verdict.seat, best, played)
        }
        _ => None,
    };
    found.unwrap_or_default()
}

fn in_hive(before: &hive::Game, best: hive::Move, played: hive::Move) -> Option<Vec<Reason>> {
    let own = before.to_move();
    let after = |play| {
        let mut game = before.clone();
        game.play(play).ok().map(|_| game)
    };
    let (with_best, with_played) = (after(best)?, after(played)?);
    if let Some(more) = with_best.moves_to_win(own, LONGEST_WIN - 1) {
        return Some(vec![Reason::WinsIn(more + 1)]);
    }
    let lost_in = with_played
        .moves_to_win(!own, LONGEST_LOSS)
        .filter(|&moves| moves > 0 && with_best.moves_to_win(!own, moves).is_none());
    let of_played = changes(before, &with_played);
    let is_shared = |reason: &Reason| {
        let both_place =
            |other: &Reason| matches!((reason, other), (Reason::BringsIn(_), Reason::BringsIn(_)));
        of_played.iter().any(|other| other == reason || both_place(other))
    };
    let others = changes(before, &with_best).into_iter().filter(|reason| !is_shared(reason));
    let seen = lost_in.map(Reason::StopsWinIn).into_iter().chain(others).take(MOST_REASONS);
    Some(seen.chain(reply_in(with_played).map(Reason::AvoidsReply)).collect())
}

fn reply_in(mut game: hive::Game) -> Option<hive::Turn> {
    if game.outcome().is_some() || game.must_pass() {
        return None;
    }
    let Move::Hive(reply) = search(&mut Engine::default(), &game, Budget::FULL.nodes).best else {
        return None;
    };
    game.play(reply).ok()
}

/// What one move has done for the side that made it.
fn changes(before: &hive::Game, after: &hive::Game) -> Vec<Reason> {
    let own = before.to_move();
    let is_covered = |game: &hive::Game, piece| {
        game.locate(piece).is_some_and(|hex| game.stack(hex).next() != Some(piece))
    };
    let is_free = |game: &hive::Game, piece| {
        game.locate(piece).is_some() && !is_covered(game, piece) && !game.is_pinned(piece)
    };
    let of_piece =
        |piece: Piece| match (piece.colour() == own, is_free(before, piece), is_free(after, piece))
        {
            (true, false, true) if before.locate(piece).is_some() => Some(Reason::Frees(piece)),
            (false, _, _) if !is_covered(before, piece) && is_covered(after, piece) => {
                Some(Reason::Covers(piece))
            }
            (false, true, false) => Some(Reason::Pins(piece)),
            _ => None,
        };
    let copies = |bug: Bug| {
        Colour::BOTH.into_iter().flat_map(move |colour| {
            (1..=bug.copies()).filter_map(move |number| Piece::new(colour, bug, number))
        })
    };
    let mut found: Vec<_> = BY_WORTH.into_iter().flat_map(copies).filter_map(of_piece).collect();
    let [ours, theirs] =
        [own, !own].map(|colour| (before.around_queen(colour), after.around_queen(colour)));
    found.extend((ours.1 < ours.0).then_some(Reason::GivesQueenRoom(ours.1)));
    found.extend((theirs.1 > theirs.0).then_some(Reason::ClosesIn(theirs.1)));
    let placed = before.reserve(own).find(|&piece| after.locate(piece).is_some());
    found.extend(placed.map(|piece| Reason::BringsIn(piece.bug())));
    found
}

fn in_nightwatch(
    before: &Table,
    seat: Seat,
    best: nightwatch::Move,
    played: nightwatch::Move,
) -> Option<Vec<Reason>> {
    let (with_best, with_played) =
        (before.preview(seat, best).ok()?, before.preview(seat, played).ok()?);
    let [points, played] =
        [&with_best, &with_played].map(|after| after.score(seat) - before.score(seat));
    let mut found = Vec::from_iter((points > played).then_some(Reason::Scores { points, played }));
    let next = most_in_sight(&with_best, seat);
    found.extend(
        (next > most_in_sight(&with_played, seat) + played.saturating_sub(points))
            .then_some(Reason::SetsUp(next)),
    );
    if let Some((_, Report::Placed { card, .. })) = with_best.last() {
        let denied = most_for_next(&with_played, |offered| offered == card);
        found.extend(
            (denied > most_for_next(&with_best, |_| true)).then_some(Reason::Denies(denied)),
        );
    }
    let more = open_areas(&with_best, seat).saturating_sub(open_areas(&with_played, seat));
    found.extend((more > 0).then_some(Reason::KeepsAreas(more)));
    found.truncate(MOST_REASONS);
    Some(found)
}

/// The most that any card in sight would score on a seat's watch.
fn most_in_sight(table: &Table, seat: Seat) -> u16 {
    let trials = (0..table.row().len()).flat_map(|index| {
        table.watch(seat).empty_cells().filter_map(move |cell| table.trial(seat, index, cell))
    });
    trials.map(|after| after.score(seat) - table.score(seat)).max().unwrap_or(0)
}

/// The most that the next player could score with one of the `wanted` cards on offer.
fn most_for_next(table: &Table, wanted: impl Fn(Card) -> bool) -> u16 {
    let Some(next) = table.to_move() else { return 0 };
    let slots = Slot::ALL.into_iter().zip(table.offer()).filter(|&(_, &card)| wanted(card));
    let gains = slots.flat_map(|(slot, _)| {
        table
            .watch(next)
            .empty_cells()
            .flat_map(move |cell| table.gains(slot, cell).unwrap_or_default())
    });
    gains.map(|gain| gain.points).max().unwrap_or(0)
}

fn open_areas(table: &Table, seat: Seat) -> usize {
    let can_match = |area: &Area| {
        let cards: Vec<_> =
            area.cells().into_iter().filter_map(|cell| table.watch(seat).get(cell)).collect();
        let values = |of| {
            cards.iter().fold(0_u8, |seen, card| seen | 1 << card.value(of)).count_ones() as usize
        };
        cards.len() < 4 && Trait::ALL.into_iter().any(|of| [1, cards.len()].contains(&values(of)))
    };
    (0..4)
        .flat_map(|index| [Area::Row(index), Area::Column(index), Area::Block(index)])
        .filter(can_match)
        .count()
}
