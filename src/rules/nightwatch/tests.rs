//! Night Watch's rules, each with a deck stacked to show it.

use super::*;
use crate::rules::Seat;

/// A new game whose deck starts with the cards in `top`.
pub fn dealt(players: usize, top: &str) -> Game {
    let players = Players::new(players).unwrap();
    let mut deck = Card::deck(players);
    for (index, card) in
        top.split_whitespace().map(|card| card.parse::<Card>().unwrap()).enumerate()
    {
        let found = index + deck[index..].iter().position(|&other| other == card).unwrap();
        deck.swap(index, found);
    }
    Game::new(Options { players, ..Options::default() }, deck).unwrap()
}

/// The same, once everyone has arranged their cards as dealt.
pub fn arranged(players: usize, top: &str) -> Game {
    let mut game = dealt(players, top);
    for seat in Seat::all(players) {
        game.play(seat, Move::Arrange(Arrangement::AS_DEALT)).unwrap();
    }
    game
}

fn cards<const N: usize>(names: &str) -> [Card; N] {
    names
        .split_whitespace()
        .map(|name| name.parse().unwrap())
        .collect::<Vec<_>>()
        .try_into()
        .unwrap()
}

fn play(game: &mut Game, text: &str) -> Result<Report, Refusal> {
    game.play(game.table().to_move().unwrap_or(Seat::FIRST), text.parse().unwrap())
}

fn area(names: &str) -> Option<Scored> {
    Scored::of(Area::Row(0), cards(names))
}

fn supply(tops: [u8; 3], medals: u8) -> Supply {
    serde_json::from_value(serde_json::json!({ "tops": tops, "medals": medals })).unwrap()
}

/// Each way to score, as its piles' initials, its medals and its points.
fn ways(supply: Supply, areas: &[&str]) -> Vec<(String, u8, u16)> {
    let scored = [0, 1, 2].map(|index| areas.get(index).copied().and_then(area));

    let way = |gain: Gain| {
        (gain.take.piles().map(|pile| &pile.key()[..1]).collect(), gain.medals, gain.points)
    };
    supply.gains(scored).into_iter().map(way).collect()
}

const NOTHING: &str = "cat-sword-blue cat-sword-red frog-bow-blue bird-spear-green";
const RACE: &str = "cat-sword-blue cat-sword-red cat-bow-blue cat-spear-green";
const RACE_AND_WEAPON: &str = "cat-sword-blue cat-spear-blue cat-bow-red cat-staff-green";
const ALL_THREE: &str = "cat-sword-blue frog-sword-red bird-sword-green deer-sword-yellow";

#[test]
fn the_deck_has_each_face_once_and_four_more_for_four_players() {
    assert_eq!(
        [Players::Two, Players::Three, Players::Four].map(|players| Card::deck(players).len()),
        [64, 64, 68]
    );
    let deck = Card::deck(Players::Four);
    let doubled: Vec<_> =
        deck.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    assert_eq!(
        doubled,
        cards::<4>("cat-sword-blue frog-spear-red bird-bow-green deer-staff-yellow")
    );
    assert_eq!(Game::new(Options::default(), deck), Err(Refusal::WrongDeck));
}

#[test]
fn players_arrange_in_any_order_and_only_then_is_the_row_turned_up() {
    let mut game = dealt(2, ALL_THREE);
    let arrange = "arrange 3 1 4 2".parse().unwrap();
    assert_eq!(play(&mut game, "1 a1"), Err(Refusal::NotArranged));
    game.play(Seat::new(1), arrange).unwrap();
    assert_eq!(game.play(Seat::new(1), arrange), Err(Refusal::AlreadyArranged));
    assert_eq!(game.table().offer(), []);
    game.play(Seat::FIRST, arrange).unwrap();
    let [first, second, third, fourth] = cards(ALL_THREE).map(Some);
    assert_eq!(
        Cell::MIDDLE.map(|cell| game.table().watch(Seat::FIRST).get(cell)),
        [third, first, fourth, second]
    );
    assert_eq!(
        (game.table().offer().len(), game.table().coming().len(), game.table().deck_size()),
        (4, 4, 48)
    );
}

#[test]
fn the_row_closes_up_in_order_and_is_refilled_at_the_back() {
    let mut game = arranged(2, "");
    let row = |game: &Game| [game.table().offer(), game.table().coming()].concat();
    let mut before = row(&game);
    play(&mut game, "2 d4").unwrap();
    assert_eq!(game.table().watch(Seat::FIRST).get("d4".parse().unwrap()), Some(before.remove(1)));
    assert_eq!((&row(&game)[..7], row(&game).len()), (&before[..], 8));
}

#[test]
fn a_card_goes_on_an_empty_cell_in_turn() {
    let mut game = arranged(2, "");
    assert_eq!(play(&mut game, "1 b2"), Err(Refusal::Occupied { cell: Cell::MIDDLE[0] }));
    assert_eq!(game.play(Seat::new(1), "1 a1".parse().unwrap()), Err(Refusal::OutOfTurn));
    assert_eq!(play(&mut game, "1 a1 race"), Err(Refusal::NothingToTake));
    assert_eq!(game, arranged(2, ""), "a refusal changes nothing");
}

#[test]
fn the_areas_are_rows_columns_and_corner_blocks() {
    let names = |area: Area| area.cells().map(|cell| cell.to_string()).join(" ");
    assert_eq!(
        "c4".parse::<Cell>().unwrap().areas().map(names),
        ["a4 b4 c4 d4", "c1 c2 c3 c4", "c3 d3 c4 d4"]
    );
}

#[test]
fn a_trait_matches_when_all_the_same_or_all_different_and_each_extra_one_is_a_medal() {
    assert_eq!(area(NOTHING), None);
    assert_eq!(ways(Supply::FULL, &[RACE]), [("r".into(), 0, 15)]);
    assert_eq!(ways(Supply::FULL, &[RACE_AND_WEAPON]), [("r".into(), 1, 20), ("w".into(), 1, 20)]);
    assert_eq!(
        ways(supply([3, 9, 5], 20), &[ALL_THREE]),
        [("w".into(), 2, 19), ("f".into(), 2, 15), ("r".into(), 2, 13)]
    );
}

#[test]
fn several_areas_take_successive_cards() {
    assert_eq!(
        ways(Supply::FULL, &[RACE, RACE_AND_WEAPON]),
        [("rw".into(), 1, 35), ("rr".into(), 1, 34)]
    );
}

#[test]
fn an_empty_pile_cannot_be_chosen_but_medals_are_still_due_while_they_last() {
    assert_eq!(ways(supply([0, 4, 9], 20), &[RACE_AND_WEAPON]), [("w".into(), 1, 9)]);
    assert_eq!(ways(supply([0, 0, 9], 20), &[RACE_AND_WEAPON]), [(String::new(), 1, 5)]);
    assert_eq!(ways(supply([0, 0, 9], 1), &[ALL_THREE]), [("f".into(), 1, 14)]);
}

#[test]
fn the_last_card_of_a_pile_goes_to_the_area_that_needs_it() {
    assert_eq!(ways(supply([1, 7, 0], 0), &[RACE_AND_WEAPON, RACE]), [("rw".into(), 0, 8)]);
}

#[test]
fn a_player_may_take_less_than_the_best_but_not_from_a_pile_that_does_not_match() {
    // The first seat completes row 2 with four cats that carry four different weapons.
    let hands = "cat-sword-blue cat-spear-blue frog-bow-red frog-bow-blue deer-bow-red deer-bow-blue deer-staff-red bird-bow-red";
    let mut game = arranged(2, &format!("{hands} cat-bow-red bird-sword-red cat-staff-green"));
    play(&mut game, "1 a2").unwrap();
    play(&mut game, "1 a1").unwrap();
    assert_eq!(play(&mut game, "1 d2 faith"), Err(Refusal::CannotTake));
    assert_eq!(play(&mut game, "1 d2 race weapon"), Err(Refusal::CannotTake));
    play(&mut game, "1 d2 weapon").unwrap();
    assert_eq!(
        (game.table().score(Seat::FIRST), game.table().supply()),
        (20, supply([15, 14, 15], 19))
    );
}

#[test]
fn a_tie_goes_to_the_later_seat_and_a_leaver_is_last() {
    let mut game = arranged(3, "");
    let places = |game: &Game| {
        game.table().standings().iter().map(|standing| standing.place).collect::<Vec<_>>()
    };
    assert_eq!(places(&game), [3, 2, 1]);
    game.leave(Seat::new(2));
    assert_eq!((places(&game), game.table().winner()), (vec![2, 1, 3], None));
    game.leave(Seat::new(1));
    assert_eq!(game.table().winner(), Some(Seat::FIRST));
}

#[test]
fn a_pile_that_has_run_out_is_named() {
    // In the sorted deck nearly every area matches, so piles go quickly.
    let mut game = arranged(4, "");
    while game.table().supply().top(Trait::Race) > 0 {
        let table = game.table();
        let cells = table.watch(table.to_move().unwrap()).empty_cells();
        let moves: Vec<_> =
            cells.flat_map(|cell| Slot::ALL.map(|slot| format!("{slot} {cell}"))).collect();
        if !moves.iter().any(|text| play(&mut game, &format!("{text} race")).is_ok()) {
            play(&mut game, &moves[0]).unwrap();
        }
    }
    let cell = game.table().watch(game.table().to_move().unwrap()).empty_cells().next().unwrap();
    assert_eq!(
        play(&mut game, &format!("1 {cell} race")),
        Err(Refusal::PileEmpty { pile: Trait::Race })
    );
}

/// Plays a game at random, counting the cards, medals and points after every move.
fn play_a_counted_game(players: usize, seed: u64) {
    use rand::prelude::*;

    let mut rng = SmallRng::seed_from_u64(seed);
    let options = Options { players: Players::new(players).unwrap(), ..Options::default() };
    let mut game = Game::deal(options, |below| rng.random_range(0..below));
    for seat in Seat::all(players).collect::<Vec<_>>().into_iter().rev() {
        game.play(seat, Move::Arrange(Arrangement::all().choose(&mut rng).unwrap())).unwrap();
    }
    while let Some(seat) = game.table().to_move() {
        let table = game.table();
        let (slot, cell) = (
            *Slot::ALL.choose(&mut rng).unwrap(),
            table.watch(seat).empty_cells().choose(&mut rng).unwrap(),
        );
        let play = Move::Place(Placement {
            slot,
            cell,
            take: table.gains(slot, cell).unwrap().choose(&mut rng).unwrap().take,
        });
        assert_eq!(play.to_string().parse(), Ok(play));
        game.play(seat, play).unwrap();

        let table = game.table();
        let placed = table
            .seats()
            .flat_map(|seat| Cell::all().filter_map(move |cell| table.watch(seat).get(cell)));
        let mut all =
            [table.offer(), table.coming(), &table.unseen(), &placed.collect::<Vec<_>>()].concat();
        all.sort_unstable();
        assert_eq!((all, table.unseen().len()), (Card::deck(options.players), table.deck_size()));
        assert_eq!(
            table.seats().map(|seat| table.medals(seat)).sum::<u8>() + table.supply().medals(),
            20
        );
        let left = Trait::ALL
            .map(|pile| (1..=u16::from(table.supply().top(pile))).sum::<u16>())
            .iter()
            .sum::<u16>();
        assert_eq!(
            table.seats().map(|seat| table.score(seat)).sum::<u16>()
                + left
                + 5 * u16::from(table.supply().medals()),
            460
        );
    }
    assert_eq!(
        (game.table().placements(), play(&mut game.clone(), "1 a1")),
        (12 * players, Err(Refusal::GameOver))
    );
    let read = crate::rules::record::read(&game.to_string()).next().unwrap().unwrap();
    assert_eq!((read.record(), read.standings()), (game.to_string(), game.table().standings()));
    assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
}

proptest::proptest! {
    #![proptest_config(crate::rules::seeded(60))]

    #[test]
    fn cards_and_medals_are_conserved_and_the_record_reads_back(players in 2..=4_usize, seed: u64) {
        play_a_counted_game(players, seed);
    }
}
