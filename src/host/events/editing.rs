//! Changing a tournament before it starts, and moving it to another channel at any time.

use super::change::{self, Change};
use super::choices::TournamentChoices;
use super::creating;
use super::organiser::Organiser;
use crate::host::base::{Host, Result, TournamentError};
use crate::ids::TournamentId;
use crate::store::{HostedTournament, OwedMessage};
use crate::tournament::{News, Structure};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edit {
    pub name: Option<String>,
    pub choices: TournamentChoices,
    /// Usernames in lower case, the top seed first.
    pub seeds: Option<Vec<String>>,
    /// Whether it is to move to the organiser's channel.
    pub moves_here: bool,
}

pub async fn edit_tournament(
    host: &Host,
    Organiser(caller): Organiser<'_>,
    id: TournamentId,
    edit: &Edit,
) -> Result<Option<OwedMessage>> {
    let (mut tx, mut change) = change::begin_changing(host, caller, id).await?;
    change.tournament().check_is_open()?;
    if edit.name.is_some() || edit.choices != TournamentChoices::default() {
        change.news.push(News::Edited(caller.user()));
        choose_again(host, &mut change, edit.choices)?;
    }
    let HostedTournament { info, state } = &mut change.hosted;
    if let Some(seeds) = &edit.seeds {
        state.tournament.check_is_entering()?;
        tx.set_seeds(info, seeds).await?;
        change.news.insert(0, News::Reseeded(caller.user()));
    }
    if let Some(name) = &edit.name {
        info.name.clone_from(name);
        creating::other_open_ones(host, &mut tx, info).await?;
    }
    if edit.moves_here {
        creating::check_place(caller)?;
        (info.channel, state.stall) = (caller.channel(), None);
        change.news.insert(0, News::Relocated(caller.user()));
    }
    change::finish_changing(host, tx, change).await
}

fn choose_again(host: &Host, change: &mut Change, choices: TournamentChoices) -> Result<()> {
    let HostedTournament { info, state } = &mut change.hosted;
    state.tournament.check_is_entering()?;
    let old = state.tournament.structure();
    let structure = Structure::new(old.format.kind(), choices.structure.or(old), old.is_club_night)
        .map_err(TournamentError::Impossible)?;
    state.tournament.restructure(structure)?;
    state.terms = choices.apply_to(state.terms, structure)?;
    if info.previous.is_none() {
        info.season = structure.repeats().then_some(1);
    }
    if let Some(start) = choices.start {
        state.starts = start.from(host.now())?;
        // Whoever has been called was told another time.
        state.tournament.take_back_call();
    }
    change.news.extend(creating::call_if_near(state, host.now()));
    Ok(())
}
