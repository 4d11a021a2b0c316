//! What the buttons of My plan do.

use serde::{Deserialize, Serialize};

use crate::study::Fingerprint;

/// Those that change the plan say which plan they were made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanAction {
    /// Shows its lines from this one on, counted from 0.
    Show(usize),
    RemoveLine(Fingerprint, usize),
    Cancel(Fingerprint),
}

/// Its part of a control's id. A released variant never changes.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PlanActionId {
    Show(usize),
    RemoveLine(u64, usize),
    Cancel(u64),
}

impl From<PlanAction> for PlanActionId {
    fn from(action: PlanAction) -> Self {
        match action {
            PlanAction::Show(first) => Self::Show(first),
            PlanAction::RemoveLine(plan, line) => Self::RemoveLine(plan.0, line),
            PlanAction::Cancel(plan) => Self::Cancel(plan.0),
        }
    }
}

impl From<PlanActionId> for PlanAction {
    fn from(id: PlanActionId) -> Self {
        match id {
            PlanActionId::Show(first) => Self::Show(first),
            PlanActionId::RemoveLine(plan, line) => Self::RemoveLine(Fingerprint(plan), line),
            PlanActionId::Cancel(plan) => Self::Cancel(Fingerprint(plan)),
        }
    }
}
