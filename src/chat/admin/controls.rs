//! The admin's controls that other rooms lead to.

use serde::{Deserialize, Serialize};

use crate::chat::base::Control;
use crate::host::Setting;

/// The panel that sets a server up, after any change.
#[derive(Debug, Serialize, Deserialize)]
pub struct SetUp(pub Option<Setting>);

impl Control for SetUp {
    const TAG: Option<&str> = Some("set_up");
}
