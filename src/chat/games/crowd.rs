//! `/play crowd`.

use futures_util::FutureExt;
use futures_util::future::ok;

use super::play::{COLOUR, LEVEL, read_colour, read_level};
use super::starting;
use crate::chat::base::times::{read_clock, suggest_clocks};
use crate::chat::base::{Choice, Reply, say};
use crate::chat::handling::options::{Takes, optional};
use crate::chat::handling::{Context, Feature, Given, Result, person};
use crate::host::games::{self, Proposal, SeatChoice, Start};
use crate::ids::{Language, Member};
use crate::level::Level;
use crate::rules::Kind;
use crate::session::{Clock, DAY};
use crate::setup::Choices;

#[derive(Clone, Debug)]
enum Opponent {
    Member(Member),
    /// None is the level that suits the asker.
    Computer(Option<Level>),
}

#[derive(Clone, Debug)]
struct CrowdOptions {
    opponent: Opponent,
    seat: SeatChoice,
    /// It is the opponent's clock too.
    vote: Clock,
}

pub fn feature() -> Feature {
    let vote = optional("vote", Takes::Text)
        .suggesting(|context, typed, _| ok(suggest(context.language, typed)).boxed());
    let options = [optional("computer", LEVEL), optional("opponent", Takes::Person), COLOUR, vote];
    Feature::default().command("play crowd", &options, read, open)
}

fn suggest(language: Language, typed: &str) -> Vec<Choice> {
    let mut choices = suggest_clocks(language, typed);
    choices.retain(|choice| matches!(choice.value.parse(), Ok(Clock::PerMove(_))));
    choices
}

fn read(given: Given<'_>) -> Result<CrowdOptions> {
    let language = given.language;
    let opponent = match (given.get("opponent"), read_level(given, "computer")?) {
        (Some(_), Some(_)) => return Err(say!(language, "crowd-has-one-opponent").into()),
        (Some(member), None) => Opponent::Member(person(language, member)?.clone()),
        (None, level) => Opponent::Computer(level.unwrap_or(Some(Level::default()))),
    };
    let Ok(vote @ Clock::PerMove(_)) =
        given.text("vote").map_or(Ok(Clock::PerMove(DAY)), read_clock)
    else {
        return Err(say!(language, "vote-is-a-time").into());
    };
    Ok(CrowdOptions { opponent, seat: read_colour(given)?, vote })
}

async fn open(context: &Context<'_>, options: CrowdOptions) -> Result<Reply> {
    let &Context { host, caller, .. } = context;
    let mut proposal = Proposal {
        seat: options.seat,
        clock: Some(options.vote),
        wants_rating: false,
        takebacks: false,
        ..Proposal::new(Start::New(Choices::none(Kind::Hive)))
    };
    match options.opponent {
        Opponent::Member(member) => proposal.invited.push(member),
        Opponent::Computer(Some(level)) => proposal.computers.push(level),
        Opponent::Computer(None) => {
            proposal.computers.push(starting::fair_level(context, Kind::Hive).await?)
        }
    }
    let draft = games::draft_for_crowd(host, caller, &proposal).await?;
    Ok(context.announce(games::open(host, caller, draft).await?))
}
