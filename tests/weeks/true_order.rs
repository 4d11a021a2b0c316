//! How near the boards come to the truth, in simulated clubs of players whose strengths are known.
//! `docs/performance.md` has the figures that these print.

use hivewatch::ids::{GameId, UserId};
use hivewatch::rating::{Ledger, Placing, Played, RatingList, Season, Start, Started};
use hivewatch::rules::Kind;
use hivewatch::tournament::{
    FormatKind, SeatEnd, SeatOutcome, Structure, StructureChoices, Tournament,
};
use jiff::Timestamp;
use rand::distr::weighted::WeightedIndex;
use rand::prelude::*;

const SEASONS: usize = 4;
const LEAGUES: u64 = 50;

struct Club {
    rng: SmallRng,
    /// By the players' ids, on Elo's scale.
    strengths: Vec<f64>,
    ledger: Ledger,
    season: Season,
}

impl Club {
    fn new(seed: u64, players: usize) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        let strengths = (0..players).map(|_| 1500.0 + 200.0 * normal(&mut rng)).collect();
        Self { rng, strengths, ledger: Ledger::default(), season: Season::FIRST }
    }

    fn users(&self) -> impl Iterator<Item = UserId> + use<> {
        (0..self.strengths.len() as i64).map(UserId)
    }

    fn strength(&self, user: UserId) -> f64 {
        self.strengths[user.0 as usize]
    }

    /// Plays a rated game, and gives each player's place.
    fn play(&mut self, users: [UserId; 2]) -> [u8; 2] {
        let chance = chance(self.strength(users[0]), self.strength(users[1]));
        let places = if self.rng.random_bool(chance) { [1, 2] } else { [2, 1] };
        self.ledger.rate(&Played {
            game: GameId(0),
            rating_list: list(self.season),
            at: Timestamp::UNIX_EPOCH,
            placings: users
                .into_iter()
                .zip(places)
                .map(|(user, place)| Placing { user, place })
                .collect(),
            cap: u32::MAX,
            is_outside_cap: false,
            void: false,
        });
        places
    }

    /// Everyone plays one game, against anyone.
    fn play_freely(&mut self) {
        let mut users = Vec::from_iter(self.users());
        users.shuffle(&mut self.rng);
        users.chunks(2).for_each(|pair| _ = self.play([pair[0], pair[1]]));
    }

    /// The players, by a guess at their strengths that is off by 100.
    fn guess(&mut self) -> Vec<UserId> {
        let mut users = Vec::from_iter(self.users());
        users.sort_by_cached_key(|&user| {
            -(self.strength(user) + 100.0 * normal(&mut self.rng)) as i64
        });
        users
    }

    fn start_league(&mut self, seeds: Option<Vec<UserId>>) -> Tournament {
        let structure = Structure::new(FormatKind::League, StructureChoices::default(), false);
        let mut league = Tournament::new(structure.unwrap());
        self.users().for_each(|user| league.join(user).unwrap());
        league.start(seeds.as_deref().unwrap_or_default(), &[]).unwrap();
        assert_eq!(league.divisions(), 10);
        for entrant in league.entrants().iter().filter(|_| seeds.is_some()) {
            let start = Start::Division { number: entrant.division.0, of: 10 };
            self.ledger.add_start(Started {
                user: entrant.user,
                rating_list: list(self.season),
                start,
            });
        }
        league
    }

    /// Plays a league out, and closes the season. Returns the league's next.
    fn play_season(&mut self, mut league: Tournament) -> Tournament {
        let games: Vec<_> =
            league.fixtures().map(|(number, game)| (number, league.users_in(game))).collect();
        for (number, users) in games {
            let outcome = |place| SeatOutcome { end: SeatEnd::Placed(place), has_moved: true };
            league.record(number, self.play([users[0], users[1]]).map(outcome).into());
        }
        self.season.0 += 1;
        let (mut next, due) = (league.following(), league.next_season());
        next.start(&Vec::from_iter(due.iter().map(|&(user, _)| user)), &due).unwrap();
        next
    }

    /// Those who have played, the best first.
    fn board(&self, season: Season) -> Vec<UserId> {
        let listed =
            self.users().filter(|&user| self.ledger.records.contains_key(&(list(season), user)));
        best_first(listed, |user| self.ledger.rating((list(season), user)).proven())
    }

    /// Spearman's, between an order and the true one.
    fn correlation(&self, order: &[UserId]) -> f64 {
        let truth = best_first(order.iter().copied(), |user| self.strength(user));
        let miss = |(place, user)| {
            truth.iter().position(|other| other == user).unwrap().abs_diff(place).pow(2)
        };
        let count = order.len() as f64;
        1.0 - 6.0 * order.iter().enumerate().map(miss).sum::<usize>() as f64
            / (count * (count * count - 1.0))
    }
}

fn list(season: Season) -> RatingList {
    RatingList { kind: Kind::Hive, season }
}

fn normal(rng: &mut SmallRng) -> f64 {
    (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0
}

fn chance(own: f64, other: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((other - own) / 400.0))
}

fn best_first(users: impl Iterator<Item = UserId>, by: impl Fn(UserId) -> f64) -> Vec<UserId> {
    let mut users = Vec::from_iter(users);
    users.sort_by(|&one, &other| by(other).total_cmp(&by(one)));
    users
}

/// One board's means over many leagues, after each season.
#[derive(Debug, Default)]
struct Means {
    correlation: [f64; SEASONS],
    leader_in_top_division: [f64; SEASONS],
}

/// The season's board and the all-time one, in leagues of 60 whose seed list is made by `seed`.
fn leagues(name: &str, seed: impl Fn(&mut Club) -> Option<Vec<UserId>>) -> [Means; 2] {
    let mut boards = <[Means; 2]>::default();
    for mut club in (0..LEAGUES).map(|run| Club::new(run, 60)) {
        let seeds = seed(&mut club);
        let mut league = club.start_league(seeds);
        for index in 0..SEASONS {
            let (season, entrants) = (club.season, league.entrants().to_vec());
            league = club.play_season(league);
            for (means, season) in boards.iter_mut().zip([season, Season::ALL_TIME]) {
                let board = club.board(season);
                let leader = entrants.iter().find(|entrant| entrant.user == board[0]).unwrap();
                means.correlation[index] += club.correlation(&board) / LEAGUES as f64;
                means.leader_in_top_division[index] +=
                    f64::from(leader.division.0 == 1) / LEAGUES as f64;
            }
        }
    }
    println!("{name}: the season's {:.3?}, all time {:.3?}", boards[0], boards[1]);
    boards
}

#[test]
#[ignore = "slow"]
fn a_seeded_leagues_boards_are_true_from_the_first_season() {
    for earlier_games in [0, 2] {
        for means in leagues(&format!("seeded after {earlier_games} games"), |club| {
            (0..earlier_games).for_each(|_| club.play_freely());
            Some(club.guess())
        }) {
            let mut all = means.correlation.iter().chain(&means.leader_in_top_division);
            assert!(all.all(|&mean| mean >= 0.9), "{means:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn with_an_upside_down_seed_list_or_none_they_improve_each_season() {
    let upside_down = leagues("upside down", |club| Some(club.guess().into_iter().rev().collect()));
    for means in upside_down.into_iter().chain(leagues("unseeded", |_| None)) {
        assert!(means.correlation.is_sorted(), "{means:?}");
    }
}

#[test]
fn a_newcomer_far_stronger_than_their_seed_climbs_to_their_strength() {
    const STRENGTH: f64 = 1900.0;
    let newcomer = UserId(0);
    let games_to_get_near = |run, is_in_league: bool| {
        let mut club = Club::new(run, 60);
        club.strengths[0] = STRENGTH;
        let mut seeds = club.guess();
        seeds.sort_by_key(|&user| user == newcomer);
        let mut league = club.start_league(Some(seeds));
        let key = (list(Season::ALL_TIME), newcomer);
        while club.ledger.rating(key).mean < STRENGTH - 200.0 {
            if is_in_league {
                league = club.play_season(league);
            } else {
                club.play_freely();
            }
        }
        club.ledger.records[&key].games()
    };
    for (how, is_in_league, most) in
        [("in the league alone", true, 100), ("against anyone", false, 50)]
    {
        let mut games: Vec<_> = (0..21).map(|run| games_to_get_near(run, is_in_league)).collect();
        games.sort_unstable();
        println!(
            "a newcomer, {how}: a median of {} games, from {} to {}",
            games[10], games[0], games[20]
        );
        assert!(games[10] <= most);
    }
}

#[test]
fn in_free_play_a_season_that_goes_on_from_the_last_is_truer_than_one_begun_afresh() {
    let fourth_season = |is_afresh: bool| {
        let correlation = |run| {
            let mut club = Club::new(run, 60);
            for season in 1..=SEASONS as u32 {
                club.season = Season(season);
                club.ledger.records.retain(|_, _| !is_afresh);
                (0..10).for_each(|_| club.play_freely());
            }
            club.correlation(&club.board(club.season))
        };
        (0..LEAGUES).map(correlation).sum::<f64>() / LEAGUES as f64
    };
    let [going_on, afresh] = [false, true].map(fourth_season);
    println!("free play: {going_on:.3}, or afresh {afresh:.3}");
    assert!(going_on > afresh);
}

/// How well the board and plain Elo (K = 32) rank 30 players after 150 games. Their activity is
/// log-normal, with this `unevenness`.
fn board_and_elo(seed: u64, unevenness: f64) -> [f64; 2] {
    let mut club = Club::new(seed, 30);
    let activity =
        WeightedIndex::new([(); 30].map(|()| (unevenness * normal(&mut club.rng)).exp())).unwrap();
    let (mut elo, mut games) = ([0.0; 30], 0);
    while games < 150 {
        let [one, other] = [(); 2].map(|()| activity.sample(&mut club.rng));
        if one != other {
            let has_won = club.play([one, other].map(|index| UserId(index as i64)))[0] == 1;
            let change = 32.0 * (f64::from(has_won) - chance(elo[one], elo[other]));
            (elo[one], elo[other], games) = (elo[one] + change, elo[other] - change, games + 1);
        }
    }
    let board = club.board(club.season);
    let by_elo = best_first(board.iter().copied(), |user| elo[user.0 as usize]);
    [board, by_elo].map(|order| club.correlation(&order))
}

#[test]
fn the_board_ranks_a_small_community_as_well_as_elo_does() {
    for (activity, unevenness) in [("equal", 0.0), ("uneven", 1.0)] {
        let runs = (0..1_000).map(|seed| board_and_elo(seed, unevenness));
        let [board, elo] =
            runs.fold([0.0; 2], |[a, b], [board, elo]| [a + board / 1e3, b + elo / 1e3]);
        println!("{activity} activity: the board {board:.3}, Elo {elo:.3}");
        assert!(board >= elo - 0.01 && elo > 0.65);
    }
}
