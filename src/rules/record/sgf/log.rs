//! Gathers one game's properties into the turns that its players confirmed.

use std::iter::Peekable;

use super::properties::{Properties, Property};
use crate::rules::hive::{Colour, Expansions, Piece};
use crate::rules::record::error::excerpt;
use crate::rules::record::importer::expansions_used_by;
use crate::rules::record::text::strip_prefix_any_case;
use crate::rules::record::{Date, Decision, Details, MOST_TURNS, Reason};

/// Hive's number among the games that SGF can record.
const HIVE_GAME_NUMBER: &str = "27";

/// A turn that its player confirmed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Turn<'a> {
    pub by: Colour,
    pub action: Action<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action<'a> {
    Pass,
    /// A `done` with nothing before it, which is a pass if one is forced, and otherwise noise.
    Nothing,
    /// A piece is put down. The text starts at the verb: `dropb wA1 N 14 \\wS1`, `move W wA1 N 14 \\wS1`.
    Drop(&'a str),
}

/// The parts of an [`Action::Drop`].
pub struct Dropped<'a> {
    pub piece: Piece,
    pub column: &'a str,
    pub row: i16,
    /// The cell again, in notation. It is often wrong or missing.
    pub hint: &'a str,
}

impl<'a> Turn<'a> {
    /// What was put down where, if the turn is a well-formed drop.
    pub fn dropped(self) -> Option<Dropped<'a>> {
        let Action::Drop(text) = self.action else { return None };
        let mut words = text.split_whitespace();
        let is_move = words.next()?.to_ascii_lowercase().contains("move");
        let colour = if is_move { words.next()? } else { &self.by.key()[..1] };
        // Old files leave the colour out of the name.
        let name = words.next()?;
        let piece = name.parse().or_else(|_| format!("{colour}{name}").parse()).ok()?;
        Some(Dropped {
            piece,
            column: words.next()?,
            row: words.next()?.parse().ok()?,
            hint: words.next().unwrap_or_default(),
        })
    }
}

/// One game as the site logged it, not yet checked against the rules.
#[derive(Default)]
pub struct Log<'a> {
    game_number: Option<&'a str>,
    variant: Option<&'a str>,
    name: Option<&'a str>,
    turns: Vec<Turn<'a>>,
    /// What would be played if its player now pressed Done.
    pending: Option<Turn<'a>>,
    main_line_ended: bool,
    is_editing: bool,
    /// A piece was moved in edit mode and not as a turn. The log stops there.
    was_edited: bool,
    /// The text that says who won.
    verdict: Option<&'a str>,
    details: Details,
}

impl<'a> Log<'a> {
    /// Takes the next game's properties, if there is a next game.
    pub fn read(properties: &mut Peekable<Properties<'a>>) -> Option<Self> {
        let mut log = Self::default();
        while let Some(property) = properties.next_if(|property| !log.ends_before(property)) {
            log.add(property);
        }
        let is_game = log.game_number.is_some() || log.variant.is_some() || !log.turns.is_empty();
        is_game.then_some(log)
    }

    pub fn turns(&self) -> &[Turn<'a>] {
        &self.turns
    }

    /// Whether the position was changed by hand before the game was given up or agreed drawn.
    pub fn was_edited(&self) -> bool {
        (self.was_edited || self.has_loose_piece()) && self.details.result.is_none()
    }

    pub fn details(&self) -> Details {
        let is_named = |colour: &Colour| {
            let name = self.details.players[*colour as usize].as_deref();
            name.zip(self.verdict)
                .is_some_and(|(name, text)| text.split_whitespace().any(|word| word == name))
        };
        // The sentence is in the players' language, and names the winner alone.
        let named = match Colour::BOTH.map(|colour| Some(colour).filter(is_named)) {
            [Some(winner), None] | [None, Some(winner)] => Some(Decision::WonBy(winner)),
            _ => None,
        };
        Details { result: named.or(self.details.result), ..self.details.clone() }
    }

    /// Whether both log one game. One may stop sooner than the other only if they have a name to share.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let turns_agree = self.turns.iter().zip(&other.turns).all(|(a, b)| a == b);
        let same_length = self.turns.len() == other.turns.len();
        let is_named = self.name.is_some_and(|name| !name.is_empty());
        self.name == other.name && turns_agree && (same_length || is_named)
    }

    /// The expansions that the variant names or, if there is no variant, that the turns use.
    pub fn expansions(&self) -> Result<Expansions, Reason> {
        if let Some(variant) = self.variant {
            return parse_variant(variant);
        }
        if let Some(number) = self.game_number
            && number != HIVE_GAME_NUMBER
        {
            return Err(Reason::OtherGame(format!("GM[{}]", excerpt(number))));
        }
        let drops = self.turns.iter().filter_map(|turn| turn.dropped());
        Ok(expansions_used_by(drops.map(|dropped| dropped.piece)))
    }

    /// Whether `property` begins the next game: it is a header that is repeated, or follows some turns.
    fn ends_before(&self, property: &Property<'_>) -> bool {
        let Property::Value(name, _) = property else { return false };
        let has_turns = !self.turns.is_empty();
        if name.eq_ignore_ascii_case("GM") {
            self.game_number.is_some() || has_turns
        } else if name.eq_ignore_ascii_case("SU") {
            self.variant.is_some() || has_turns
        } else {
            false
        }
    }

    fn add(&mut self, property: Property<'a>) {
        match property {
            Property::Close => self.main_line_ended = true,
            Property::Value(..) if self.main_line_ended => {}
            Property::Value(name, value) => match name.to_ascii_uppercase().as_str() {
                "GM" => self.game_number = Some(value),
                "SU" => self.variant = value.split_whitespace().next(),
                "GN" => self.name = Some(value),
                "DT" => self.details.date = Date::read(value),
                "RE" => self.verdict = Some(value),
                "P0" => self.add_action(Colour::White, value),
                "P1" => self.add_action(Colour::Black, value),
                _ => {}
            },
        }
    }

    fn add_action(&mut self, by: Colour, value: &'a str) {
        let text = value.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
        let word = text.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
        // `done` comes alone, or joined to a verb as in `movedone`.
        let is_done = word.ends_with("done");
        let verb = word.strip_suffix("done").unwrap_or(&word);
        self.was_edited |=
            self.has_loose_piece() && !verb.is_empty() || self.is_editing && verb == "drop";
        if self.was_edited {
            return;
        }
        match verb {
            "id" => self.details.players[by as usize] = text.split('"').nth(1).map(String::from),
            "edit" | "start" => {
                self.is_editing = verb == "edit";
                self.pending = self.pending.filter(|_| !self.is_editing);
            }
            "resign" => self.details.result = Some(Decision::WonBy(!by)),
            "acceptdraw" => self.details.result = Some(Decision::Drawn),
            _ => {}
        }
        let action = match verb {
            "dropb" | "pdropb" | "move" | "pmove" => Some(Action::Drop(text)),
            "pass" => Some(Action::Pass),
            // Taking a piece up, or turning to something else, takes back what was put down.
            "pick" | "pickb" | "drop" | "reset" | "resign" | "offerdraw" | "acceptdraw"
            | "declinedraw" => None,
            "" if is_done => return self.confirm(by),
            _ => return,
        };
        // A resignation that is not confirmed may be taken back.
        if action.is_some() && !self.is_editing {
            self.details.result = None;
        }
        // A player can only be taking a turn because the other player's was confirmed.
        let is_taking_turn = action.is_some() || verb.starts_with("pick");
        if is_taking_turn
            && let Some(pending) = self.pending
            && pending.by != by
        {
            self.confirm(pending.by);
        }
        self.pending = action.map(|action| Turn { by, action });
        if is_done {
            self.confirm(by);
        }
    }

    /// Whether a piece has been put down in edit mode, and not confirmed as a turn.
    fn has_loose_piece(&self) -> bool {
        self.is_editing && matches!(self.pending, Some(Turn { action: Action::Drop(_), .. }))
    }

    /// Keeps one turn more than is allowed, which is enough for the game to be refused.
    fn confirm(&mut self, by: Colour) {
        let turn = self.pending.take().unwrap_or(Turn { by, action: Action::Nothing });
        if self.turns.len() <= MOST_TURNS {
            self.turns.push(turn);
        }
    }
}

/// Reads a variant such as `Hive-PLM`.
fn parse_variant(variant: &str) -> Result<Expansions, Reason> {
    let other_game = || Reason::OtherGame(excerpt(variant));
    let letters =
        strip_prefix_any_case(variant, "hive").ok_or_else(other_game)?.trim_start_matches('-');
    if letters.eq_ignore_ascii_case("ultimate") {
        return Err(Reason::OtherGame("Hive-Ultimate".into()));
    }
    Expansions::from_letters(letters).ok_or_else(other_game)
}
