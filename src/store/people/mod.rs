//! People's names and settings, lists of them, and erasing them.

mod erasure;
mod members;
mod settings;
mod sheets;
