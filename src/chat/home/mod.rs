//! The front door: the welcome, the lobby's card, and `/home`.

pub mod card;
pub mod controls;
mod doors;
mod panel;

use self::controls::HomeControl;
use super::handling::Feature;

pub fn feature() -> Feature {
    Feature::default()
        .command("home", &[], |_| Ok(HomeControl::Home), panel::show)
        .controls(panel::show)
}
