//! From `/event`'s options to what it asks for.

use super::invocation::Invocation;
use super::parse::{
    Command, Error, LONGEST_EVENT_NAME, Result, choice, clock, number, player, required,
};
use crate::chat::base::text::{fold, plain};
use crate::chat::handlers::events::{EventCommand, Verb};
use crate::host::{RulingProposal, TournamentProposal};
use crate::ids::GameId;
use crate::rules::Kind;
use crate::setup::{self, Defaults};
use crate::tournament::{FormatKind, StructureChoices};

pub fn create(given: &Invocation) -> Result<Command> {
    let kind = required(choice(given, "game", Kind::from_key)?)?;
    let options = Defaults {
        expansions: choice(given, "expansions", setup::read_expansions)?,
        opening: choice(given, "opening", setup::read_opening)?,
    };
    if kind != Kind::Hive && options != Defaults::default() {
        return Err(Error::OnlyForHive);
    }
    let proposal = TournamentProposal {
        name: name(required(given.text("name"))?)?,
        format: required(choice(given, "format", FormatKind::from_key)?)?,
        structure: StructureChoices {
            table_size: number(given, "players")?,
            games: number(given, "games")?,
            rounds: number(given, "rounds")?,
            division_size: number(given, "division")?,
            seats: number(given, "seats")?,
            repeats: given.flag("repeat").unwrap_or(false),
        },
        kind,
        options,
        clock: clock(given)?,
        rated: given.flag("rated").unwrap_or(true),
        takebacks: given.flag("takebacks").unwrap_or(false),
        vacation: given.flag("vacation").unwrap_or(false),
        entry_days: number(given, "starts")?,
    };
    Ok(Command::Event(EventCommand::Create { proposal, seeds: given.file("seeds") }))
}

fn name(typed: &str) -> Result<String> {
    let name = plain(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_a_number = fold(&name).strip_prefix('#').is_some_and(|rest| rest.parse::<i64>().is_ok());
    if is_a_number || !(1..=LONGEST_EVENT_NAME).contains(&name.chars().count()) {
        return Err(Error::EventName);
    }
    Ok(name)
}

pub fn about(given: &Invocation, verb: Verb) -> Result<Command> {
    Ok(Command::Event(EventCommand::About { event: given.text("event").map(String::from), verb }))
}

pub fn remove(given: &Invocation) -> Result<Command> {
    about(given, Verb::Remove(required(player(given)?)?.id))
}

pub fn result(given: &Invocation) -> Result<Command> {
    let proposal = match (required(given.text("outcome"))?, player(given)?) {
        ("win", Some(winner)) => RulingProposal::Win(winner.id),
        ("win", None) => return Err(Error::NeedsWinner),
        (_, Some(_)) => return Err(Error::HasNoWinner),
        ("draw", None) => RulingProposal::Draw,
        ("forfeit", None) => RulingProposal::Forfeit,
        ("played", None) => RulingProposal::Played,
        _ => return Err(Error::Unknown),
    };
    Ok(Command::Event(EventCommand::Rule(given.integer("number").map(GameId), proposal)))
}
