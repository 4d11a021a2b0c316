//! Sessions, driven directly, with no store or host.

use super::*;
use crate::rules::{View, hive, nightwatch};

pub const USERS: [UserId; 4] = [UserId(1), UserId(2), UserId(3), UserId(4)];
pub const ANN: UserId = USERS[0];
pub const BO: UserId = USERS[1];

pub fn terms() -> Terms {
    Terms {
        starter: Some(ANN),
        language: Language::English,
        stakes: Stakes::Rated,
        clock: Clock::default(),
        takebacks: true,
        vacation: true,
        venue: Venue::Here,
        rematch_of: None,
        fixture: None,
        is_found: false,
        hints: None,
    }
}

fn seated(game: impl Into<Game>) -> Session {
    let game = game.into();
    let people: Vec<_> = game.seats().map(|seat| Occupant::Person(USERS[seat.index()])).collect();
    Session::open(terms(), game, &people, Timestamp::UNIX_EPOCH, DAY).unwrap().0
}

fn play_hive(session: &mut Session, user: UserId, text: &str, revision: Revision) -> Outcome {
    let View::Hive(game) = session.game().view() else { panic!("not Hive") };
    let play = Move::Hive(game.resolve(text.parse().unwrap()).unwrap());
    session.act(user, Action::Play(play, revision))
}

fn places(session: &Session) -> Vec<u8> {
    session.result().unwrap().iter().map(|standing| standing.place).collect()
}

#[test]
fn a_control_is_stale_once_its_own_seat_has_moved() {
    let mut session = seated(hive::tests::played(""));
    let first = session.revision();
    play_hive(&mut session, ANN, "wQ", first).unwrap();
    play_hive(&mut session, BO, "bQ wQ-", first).unwrap();
    assert_eq!(play_hive(&mut session, ANN, "wA1 -wQ", first), Err(Refusal::Stale));
}

#[test]
fn one_players_set_up_spoils_no_other_players_control() {
    let mut session = seated(nightwatch::tests::dealt(3, ""));
    let arrange =
        Action::Play(Move::NightWatch("arrange 1 2 3 4".parse().unwrap()), session.revision());
    for user in [USERS[2], ANN, BO] {
        assert!(session.waiting_for().any(|waited| waited == user));
        session.act(user, arrange).unwrap();
    }
    assert_eq!(session.waiting_for().collect::<Vec<_>>(), [ANN]);
}

#[test]
fn leavers_share_last_place_and_the_last_to_stay_wins() {
    let mut session = seated(nightwatch::tests::arranged(3, ""));
    assert_eq!(
        session.act(ANN, Action::Leave),
        Ok(vec![Event::Departed(Seat::FIRST, LeaveReason::Resigned)])
    );
    assert_eq!(session.computer_task(), Some((Seat::FIRST, ComputerTask::Move)));
    session.act(USERS[2], Action::Leave).unwrap();
    assert_eq!(places(&session), [2, 1, 2]);
}
