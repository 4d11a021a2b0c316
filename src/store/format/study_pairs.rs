//! Which stored form goes with each of a study's types. Every pairing reads `live => stored`.

use super::pairing::{as_they_are, numbers, structs};
use super::{Stored, v2};
use crate::store::{Result, StoredStudy};
use crate::study::{Hex, Lines, Move, Node, Plan, Reply, Spot};

as_they_are!(Hex, Move);

numbers! { Spot => u64 }

structs! {
    StoredStudy => v2::Study { upload => upload, lines => lines }
    Node => v2::Node { from => from, play => play }
    Reply => v2::Reply { turns => turns, position => position, from => from, play => play }
}

impl Stored for Lines {
    type Form = Vec<v2::Node>;

    fn into_form(self) -> Self::Form {
        self.0.into_form()
    }

    fn from_form(form: Self::Form) -> Result<Self> {
        Vec::from_form(form).map(Self)
    }
}

impl Stored for Plan {
    type Form = Vec<v2::Reply>;

    fn into_form(self) -> Self::Form {
        self.0.into_form()
    }

    fn from_form(form: Self::Form) -> Result<Self> {
        Vec::from_form(form).map(Self)
    }
}
