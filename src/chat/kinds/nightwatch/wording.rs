//! Night Watch in words.

use crate::chat::base::names::SeatNames;
use crate::chat::base::{HelpPage, labels, list, say, translated};
use crate::ids::Language;
use crate::render;
use crate::rules::Seat;
use crate::rules::nightwatch::{
    Area, Card, Cell, Faith, Gain, Options, Race, Refusal, Report, Scored, Scores, Slot, Supply,
    Table, Trait, Weapon,
};

translated! {
    pub fn trait_name(of: Trait) = "nightwatch-{}", of.key(); for Trait::ALL;
    fn race_name(race: Race) = "nightwatch-{}", race.key(); for Race::ALL;
    fn weapon_name(weapon: Weapon) = "nightwatch-{}", weapon.key(); for Weapon::ALL;
    fn faith_name(faith: Faith) = "nightwatch-{}", faith.key(); for Faith::ALL;
}

pub fn help_page(language: Language) -> HelpPage {
    HelpPage {
        text: say!(language, "help-nightwatch"),
        alt: say!(language, "help-nightwatch.alt"),
        draw: Box::new(move || Some(render::nightwatch_legend(&labels(language)))),
    }
}

pub fn card_name(language: Language, card: Card) -> String {
    let race = race_name(language, card.race());
    let weapon = weapon_name(language, card.weapon());
    let faith = faith_name(language, card.faith());
    say!(language, "nightwatch-card", race = race, weapon = weapon, faith = faith)
}

/// "1 · cat/sword/blue wave".
pub fn slot_name(language: Language, slot: Slot, card: Card) -> String {
    format!("{slot} · {}", card_name(language, card))
}

/// "1 🐱 cat/sword/blue wave".
pub fn card_button(language: Language, slot: Slot, card: Card) -> String {
    format!("{slot} {} {}", emojis(card)[0], card_name(language, card))
}

/// A card's race, weapon and faith.
pub fn emojis(card: Card) -> [&'static str; 3] {
    [
        ["🐱", "🐸", "🐦", "🦌"][card.race() as usize],
        ["🗡️", "🔱", "🏹", "🪄"][card.weapon() as usize],
        ["🌊", "☀️", "🌳", "⛰️"][card.faith() as usize],
    ]
}

/// "20 points (race 15, 1 medal)".
pub fn gain_name(language: Language, supply: Supply, gain: Gain) -> String {
    match gain.points {
        0 => say!(language, "nightwatch-no-points"),
        points => say!(
            language,
            "nightwatch-gain",
            things = winnings(language, supply, gain),
            points = points
        ),
    }
}

/// "race 15, 1 medal".
fn winnings(language: Language, supply: Supply, gain: Gain) -> String {
    let cards = supply.cards(gain.take).map(|(pile, value)| {
        say!(language, "nightwatch-score-card", pile = trait_name(language, pile), value = value)
    });
    let medals =
        (gain.medals > 0).then(|| say!(language, "nightwatch-medals", count = gain.medals));
    cards.chain(medals).collect::<Vec<_>>().join(&say!(language, "nightwatch-and"))
}

pub fn area_name(language: Language, area: Area) -> String {
    let [first, .., last] = area.cells();
    match area {
        Area::Row(row) => say!(language, "nightwatch-row", row = row + 1),
        Area::Column(column) => {
            say!(language, "nightwatch-column", column = char::from(b'a' + column).to_string())
        }
        Area::Block(_) => {
            say!(language, "nightwatch-block", first = first.to_string(), last = last.to_string())
        }
    }
}

fn scored_name(language: Language, scored: Scored) -> String {
    say!(
        language,
        "nightwatch-scored",
        area = area_name(language, scored.area()),
        traits = list(language, scored.traits().map(|of| trait_name(language, of)))
    )
}

pub fn describe(language: Language, options: Options) -> Vec<String> {
    let scores = match options.scores {
        Scores::Open => say!(language, "nightwatch-open-scores"),
        Scores::Hidden => say!(language, "nightwatch-hidden-scores"),
    };
    vec![say!(language, "nightwatch-players", count = options.players as u8), scores]
}

pub fn tell(language: Language, name: &str, report: Report) -> String {
    let Report::Placed { card, cell, scored, gain, supply } = report else {
        return say!(language, "nightwatch-arranged", name = name);
    };
    let placed = say!(
        language,
        "nightwatch-placed",
        name = name,
        card = card_name(language, card),
        cell = cell.to_string()
    );
    let areas = areas(language, scored);
    let won = match gain.points {
        _ if areas.is_empty() => return placed,
        0 => say!(language, "nightwatch-won-nothing", areas = areas),
        points => {
            let things = winnings(language, supply, gain);
            say!(language, "nightwatch-won", areas = areas, points = points, things = things)
        }
    };
    [placed, won]
        .into_iter()
        .chain(shortfalls(language, scored, gain, supply))
        .collect::<Vec<_>>()
        .join("\n")
}

/// What a placement would do, as a phrase.
pub fn foretell(language: Language, report: Report) -> String {
    tell_placement(language, report, |card, cell, points, things| {
        say!(
            language,
            "nightwatch-foretold",
            card = card,
            cell = cell,
            points = points,
            things = things
        )
    })
}

/// The same as a sentence, above its picture.
pub fn tell_preview(language: Language, report: Report) -> String {
    tell_placement(language, report, |card, cell, points, things| {
        say!(
            language,
            "nightwatch-preview",
            card = card,
            cell = cell,
            points = points,
            things = things
        )
    })
}

/// `word` is given the card, the cell, the points and what is won. Any shortfalls follow.
fn tell_placement(
    language: Language,
    report: Report,
    word: impl Fn(String, String, u16, String) -> String,
) -> String {
    let Report::Placed { card, cell, scored, gain, supply } = report else { return String::new() };
    let things = winnings(language, supply, gain);
    let placed = word(card_name(language, card), cell.to_string(), gain.points, things);
    Vec::from_iter([placed].into_iter().chain(shortfalls(language, scored, gain, supply)))
        .join("\n")
}

fn areas(language: Language, scored: [Option<Scored>; 3]) -> String {
    list(language, scored.into_iter().flatten().map(|scored| scored_name(language, scored)))
}

/// Why the `scored` areas won less than they usually do. `supply` is as it was before.
fn shortfalls(
    language: Language,
    scored: [Option<Scored>; 3],
    gain: Gain,
    supply: Supply,
) -> Vec<String> {
    let areas = scored.into_iter().flatten();
    let mut lines = vec![];
    if gain.take.piles().count() < areas.clone().count() {
        let ran_out = |&pile: &Trait| {
            gain.take.count(pile) == supply.top(pile)
                && areas.clone().flat_map(Scored::traits).any(|matching| matching == pile)
        };
        let piles: Vec<_> =
            Trait::ALL.into_iter().filter(ran_out).map(|pile| trait_name(language, pile)).collect();
        let count = piles.len();
        lines.push(say!(
            language,
            "nightwatch-no-cards-left",
            count = count,
            piles = list(language, piles)
        ));
    }
    let medals_due: usize = areas.map(|area| area.traits().count() - 1).sum();
    if usize::from(gain.medals) < medals_due {
        lines.push(say!(language, "nightwatch-no-medals-left"));
    }
    lines
}

pub fn call_to_act(language: Language, table: &Table, names: &str) -> String {
    if table.is_setting_up() {
        say!(language, "nightwatch-set-up", names = names)
    } else {
        let round = table.placements() / table.players() + 1;
        say!(language, "nightwatch-turn", names = names, round = round, rounds = Table::ROUNDS)
    }
}

pub fn why_over(language: Language, table: &Table) -> String {
    let mut scores: Vec<_> =
        table.seats().filter(|&seat| !table.has_left(seat)).map(|seat| table.score(seat)).collect();
    scores.sort_unstable();
    let tied = scores.array_windows().any(|[a, b]| a == b);
    if tied { say!(language, "nightwatch-over-tied") } else { say!(language, "nightwatch-over") }
}

pub fn refused(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => say!(language, "game-over"),
        Refusal::OutOfTurn => say!(language, "not-your-turn"),
        Refusal::NotArranged => say!(language, "nightwatch-not-arranged"),
        Refusal::AlreadyArranged => say!(language, "nightwatch-already-arranged"),
        Refusal::Occupied { cell } => {
            say!(language, "nightwatch-occupied", cell = cell.to_string())
        }
        Refusal::NothingToTake => say!(language, "nightwatch-nothing-to-take"),
        Refusal::PileEmpty { pile } => {
            say!(language, "nightwatch-pile-empty", pile = trait_name(language, pile))
        }
        Refusal::CannotTake => say!(language, "nightwatch-cannot-take"),
        Refusal::WrongDeck => say!(language, "nightwatch-wrong-deck"),
    }
}

/// What there is to choose from comes first, and then the watches, whoever is to move first, since
/// the end may be cut.
pub fn alt_text(language: Language, table: &Table, names: &SeatNames) -> String {
    let numbered = |cards: &[Card]| {
        Slot::ALL
            .into_iter()
            .zip(cards)
            .map(|(slot, &card)| slot_name(language, slot, card))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let mut parts = vec![];
    if !table.offer().is_empty() && !table.is_over() {
        let coming: Vec<_> = table.coming().iter().map(|&card| card_name(language, card)).collect();
        parts.push(say!(
            language,
            "nightwatch-alt-offer",
            offer = numbered(table.offer()),
            coming = coming.join("; ")
        ));
    }
    let [race, weapon, faith] = Trait::ALL.map(|pile| table.supply().top(pile));
    parts.push(say!(
        language,
        "nightwatch-alt-supply",
        race = race,
        weapon = weapon,
        faith = faith,
        medals = table.supply().medals()
    ));
    let watch = |seat: Seat| {
        let placed = Cell::all().filter_map(|cell| {
            Some(format!("{cell} {}", card_name(language, table.watch(seat).get(cell)?)))
        });
        let cards = if table.has_arranged(seat) {
            placed.collect::<Vec<_>>().join("; ")
        } else {
            numbered(&table.dealt(seat))
        };
        say!(language, "nightwatch-alt-watch", name = names.plain(seat), cards = cards)
    };
    let first = table.to_move().unwrap_or(Seat::FIRST).index();
    parts.extend(table.seats().cycle().skip(first).take(table.players()).map(watch));
    parts.join(" ")
}
