//! A feature: its commands and controls, each with the function that handles it.

use std::fmt::Debug;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use super::context::Context;
use super::given::Given;
use super::options::OptionSpec;
use super::problem::Result;
use crate::chat::base::{Control, Reply};

#[derive(Default)]
pub struct Feature {
    pub commands: Vec<CommandSpec>,
    pub controls: Vec<ControlSpec>,
}

impl Feature {
    /// Adds a command. `read` makes a value of its options, once and for all, and `handler` is given that.
    pub fn command<T: Debug + Send + 'static>(
        mut self,
        path: &'static str,
        options: &[OptionSpec],
        read: fn(Given<'_>) -> Result<T>,
        handler: impl for<'a> Handler<'a, T>,
    ) -> Self {
        let read = Box::new(move |given: Given<'_>| read(given).map(|value| call(handler, value)));
        self.commands.push(CommandSpec { path, options: options.into(), read });
        self
    }

    /// Adds the controls of type `C`.
    pub fn controls<C: Control + Debug + Send + 'static>(
        mut self,
        handler: impl for<'a> Handler<'a, C>,
    ) -> Self {
        self.controls.push(ControlSpec {
            read: Box::new(move |id| C::from_id(id).map(|control| call(handler, control))),
            #[cfg(test)]
            rewrite: |id| C::from_id(id).map(|control| control.id()),
        });
        self
    }
}

/// Reads a command that has no options.
pub fn nothing(_: Given<'_>) -> Result<()> {
    Ok(())
}

type ReadCommand = dyn Fn(Given<'_>) -> Result<Box<dyn Call>> + Send + Sync;
type ReadControl = dyn Fn(&str) -> Option<Box<dyn Call>> + Send + Sync;

pub struct CommandSpec {
    /// The command and any subcommand: `play hive`.
    pub path: &'static str,
    pub options: Vec<OptionSpec>,
    pub(in crate::chat) read: Box<ReadCommand>,
}

impl CommandSpec {
    /// The path without its subcommand.
    pub fn family(&self) -> &'static str {
        self.path.split_once(' ').map_or(self.path, |(family, _)| family)
    }
}

pub struct ControlSpec {
    /// It gives none for an id that is not one of these controls'.
    pub read: Box<ReadControl>,
    #[cfg(test)]
    pub rewrite: fn(&str) -> Option<String>,
}

/// Any `async fn(&Context<'_>, T) -> Result<Reply>`.
pub trait Handler<'a, T>: Copy + Send + Sync + 'static {
    fn handle(self, context: &'a Context<'a>, value: T) -> BoxFuture<'a, Result<Reply>>;
}

impl<'a, T, F, Handling> Handler<'a, T> for F
where
    F: Fn(&'a Context<'a>, T) -> Handling + Copy + Send + Sync + 'static,
    Handling: Future<Output = Result<Reply>> + Send + 'a,
{
    fn handle(self, context: &'a Context<'a>, value: T) -> BoxFuture<'a, Result<Reply>> {
        self(context, value).boxed()
    }
}

/// A request that has been read, with its handler.
pub trait Call: Send {
    fn run<'a>(self: Box<Self>, context: &'a Context<'a>) -> BoxFuture<'a, Result<Reply>>;

    #[cfg(test)]
    fn value(&self) -> &dyn Debug;
}

impl<T: Debug + Send, H: for<'a> Handler<'a, T>> Call for (H, T) {
    fn run<'a>(self: Box<Self>, context: &'a Context<'a>) -> BoxFuture<'a, Result<Reply>> {
        self.0.handle(context, self.1)
    }

    #[cfg(test)]
    fn value(&self) -> &dyn Debug {
        &self.1
    }
}

fn call<T: Debug + Send + 'static>(
    handler: impl for<'a> Handler<'a, T>,
    value: T,
) -> Box<dyn Call> {
    Box::new((handler, value))
}
