//! Which stored form goes with each type of reviews and puzzles. Every pairing reads `live => stored`.

use super::pairing::{as_they_are, enums, numbers, structs};
use super::{Stored, v2};
use crate::computer::review::{Chance, Mark, Review, Verdict};
use crate::ids::{Day, UploadId};
use crate::puzzles::Outcome;
use crate::rules::{Move, nightwatch};
use crate::store::{Result, Source};

as_they_are!(nightwatch::Move);

numbers! { Chance => u16, Day => i64, UploadId => i64 }

structs! {
    Verdict => v2::Verdict {
        turn => turn, seat => seat, play => play, chances => chances, best => best,
        with_best => with_best, mark => mark,
    }
}

enums! {
    Source => v2::Source { Game(game) => Game, Upload(upload) => Upload }
    Move => v2::AnyMove { Hive(play) => Hive, NightWatch(play) => NightWatch }
    Mark => v2::Mark {
        Inaccuracy => Inaccuracy, Mistake => Mistake, Blunder => Blunder, MissedWin => MissedWin,
    }
    Outcome => v2::PuzzleOutcome {
        Slipped => Slipped, SolvedAtOnce => SolvedAtOnce, SolvedLater => SolvedLater, Shown => Shown,
    }
}

impl Stored for Review {
    type Form = Vec<v2::Verdict>;

    fn into_form(self) -> Self::Form {
        self.0.into_form()
    }

    fn from_form(form: Self::Form) -> Result<Self> {
        Vec::from_form(form).map(Self)
    }
}
