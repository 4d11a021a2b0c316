//! The votes of one turn of a crowd.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::ids::UserId;
use crate::rules::Move;

/// What can be voted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ballot {
    Play(Move),
    Resign,
}

/// A ballot as it was first proposed. It keeps its place and its proposer for as long as anyone backs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub ballot: Ballot,
    pub proposer: UserId,
    /// A later proposal has a greater one.
    pub number: i64,
}

/// Each voter, once, with whom they back.
#[derive(Clone, Debug, Default)]
pub struct Tally(pub Vec<(UserId, Candidate)>);

impl Tally {
    /// Replaces any vote of theirs. A move joins the candidate that `gives_same_position`, if there is one.
    pub fn cast(
        &mut self,
        voter: UserId,
        ballot: Ballot,
        gives_same_position: impl Fn(Move) -> bool,
    ) -> Candidate {
        let candidates = self.ranked().into_iter().map(|(candidate, _)| candidate);
        let number = candidates.clone().map(|candidate| candidate.number + 1).max().unwrap_or(0);
        let is_same = |candidate: &Candidate| match (candidate.ballot, ballot) {
            (Ballot::Play(proposed), Ballot::Play(_)) => gives_same_position(proposed),
            (proposed, _) => proposed == ballot,
        };
        let backed = candidates.clone().find(is_same).unwrap_or(Candidate {
            ballot,
            proposer: voter,
            number,
        });
        self.0.retain(|&(user, _)| user != voter);
        self.0.push((voter, backed));
        backed
    }

    pub fn vote_of(&self, voter: UserId) -> Option<Candidate> {
        self.0.iter().find(|&&(user, _)| user == voter).map(|&(_, candidate)| candidate)
    }

    pub fn voters(&self) -> usize {
        self.0.len()
    }

    /// The candidates with their votes, the leader first. The earlier proposal wins a tie.
    pub fn ranked(&self) -> Vec<(Candidate, usize)> {
        let mut backed: Vec<_> = self.0.iter().map(|&(_, candidate)| candidate).collect();
        backed.sort_by_key(|candidate| candidate.number);
        let by_candidate = backed.chunk_by(|one, other| one.number == other.number);
        let mut ranked: Vec<_> = by_candidate.map(|votes| (votes[0], votes.len())).collect();
        ranked.sort_by_key(|&(_, votes)| Reverse(votes));
        ranked
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::hive;

    const PASS: Ballot = Ballot::Play(Move::Hive(hive::Move::Pass));

    #[test]
    fn a_proposal_keeps_its_place_and_its_proposer_while_anyone_backs_it() {
        let mut tally = Tally::default();
        let mut cast = |voter, ballot| {
            tally.cast(UserId(voter), ballot, |_| true);
            let (leader, votes) = tally.ranked()[0];
            (leader.ballot, leader.proposer.0, votes)
        };
        assert_eq!(cast(1, PASS), (PASS, 1, 1));
        assert_eq!(cast(2, Ballot::Resign), (PASS, 1, 1));
        assert_eq!(cast(3, PASS), (PASS, 1, 2));
        assert_eq!(cast(1, Ballot::Resign), (Ballot::Resign, 2, 2));
        assert_eq!(cast(4, PASS), (PASS, 1, 2));
        cast(3, Ballot::Resign);
        cast(4, Ballot::Resign);
        cast(3, PASS);
        assert_eq!(cast(4, PASS), (Ballot::Resign, 2, 2));
    }
}
