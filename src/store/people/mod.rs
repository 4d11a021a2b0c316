//! People's names and settings, and erasing them.

mod erasure;
mod members;
mod settings;
