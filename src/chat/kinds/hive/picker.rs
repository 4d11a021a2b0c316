//! Hive by tapping: a piece, a cell, and Confirm.

use super::choices::{Action, Choices, Destination, Verb};
use super::refusals::refused;
use super::step::Step;
use super::wording::{emoji, foretell_outcome, on_a_button, short_name, tell_preview};
use crate::chat::base::picker::{Panel, Picker};
use crate::chat::base::{Button, Row, Tone, say};
use crate::render::Focus;
use crate::rules::hive::{Game, Move, Outcome, Piece, Refusal};
use crate::rules::{self, View};

const MOST_BUTTONS: usize = Row::MOST * Row::MOST_BUTTONS;

/// The picker, in one position.
struct Picking<'a> {
    picker: &'a Picker<'a>,
    game: &'a Game,
    choices: Choices,
}

pub fn pick(picker: &Picker<'_>, game: &Game, step: &str) -> Option<Panel> {
    let picking = Picking { picker, game, choices: Choices::new(game) };
    match Step::read(step)? {
        Step::Start => Some(picking.pieces()),
        Step::Why => {
            Some(picking.stuck_pieces(say!(picker.language, "hive-pick-stuck"), Focus::Turn))
        }
        Step::Stuck(piece) => {
            let why = refused(picker.language, game.why_stuck(piece)?);
            Some(picking.stuck_pieces(why, Focus::Piece(piece)))
        }
        Step::Piece(piece, page) => picking.cells(Action::of(game, piece, None), page),
        Step::Thrown(piece) => picking.cells(Action { verb: Verb::Throw, piece }, 0),
        Step::Cell(piece, number) => {
            let to = picking.choices.find(|to| (to.action.piece, to.number) == (piece, number))?;
            picking.preview(to)
        }
        Step::Landing(piece, number) => {
            let landings = picking.choices.destinations(Action { verb: Verb::Throw, piece });
            picking.preview(landings.into_iter().find(|to| to.number == number)?)
        }
    }
}

pub fn preview(picker: &Picker<'_>, game: &Game, play: Move) -> Option<Panel> {
    let picking = Picking { picker, game, choices: Choices::new(game) };
    picking.preview(picking.choices.find(|to| to.play() == play)?)
}

impl Picking<'_> {
    fn pieces(&self) -> Panel {
        let language = self.picker.language;
        let mut actions = self.choices.actions();
        // A pillbug that cannot move is still where a player looks for its throws.
        actions.extend(self.choices.throwers().map(|piece| Action { verb: Verb::Move, piece }));
        actions.sort_unstable();
        actions.dedup();
        let rows = self.picker.previews.rows();
        // Throws can also be reached from their thrower.
        if actions.len() >= rows * Row::MOST_BUTTONS {
            actions.retain(|action| action.verb != Verb::Throw);
        }
        let group =
            |actions: &[Action]| actions.iter().map(|&action| self.button(action)).collect();
        let mut groups: Vec<_> = actions.chunk_by(|a, b| a.verb == b.verb).map(group).collect();
        if !self.stuck().is_empty() {
            groups.push(vec![self.picker.button(
                Tone::Plain,
                say!(language, "button-why"),
                Step::Why,
            )]);
        }
        let text = if actions.iter().all(|action| action.verb == Verb::Place) {
            say!(language, "hive-pick-new-piece")
        } else {
            say!(language, "hive-pick-piece")
        };
        Panel::new(text, Focus::Turn, Row::of_groups_within(rows, &groups))
    }

    fn button(&self, action: Action) -> Button {
        let language = self.picker.language;
        let name = on_a_button(language, action.piece, action.verb == Verb::Throw);
        let (tone, label) = match action.verb {
            Verb::Move => (Tone::Main, name),
            Verb::Place => (Tone::Good, format!("+ {name}")),
            Verb::Throw => (Tone::Plain, say!(language, "hive-label-throw", piece = name)),
        };
        self.picker.button(tone, label, step_for(action))
    }

    fn can_throw(&self, piece: Piece) -> bool {
        self.choices.throwers().any(|thrower| thrower == piece)
    }

    /// The pieces that a player might expect to play, but cannot: their own, and any beside their pillbug.
    fn stuck(&self) -> Vec<Piece> {
        let game = self.game;
        let mover = game.to_move();
        let in_play = game.occupied().into_iter().flat_map(|hex| game.stack(hex));
        let mut pieces: Vec<_> = in_play.chain(game.reserve(mover)).collect();
        pieces.sort_by_key(|&piece| (piece.colour() != mover, piece));
        // Of several like pieces in the reserve, the first speaks for all.
        pieces.dedup_by(|later, earlier| {
            game.locate(*earlier).is_none()
                && (later.colour(), later.bug()) == (earlier.colour(), earlier.bug())
        });
        pieces.retain(|&piece| {
            !self.can_throw(piece)
                && !matches!(game.why_stuck(piece), None | Some(Refusal::NotYours { .. }))
        });
        pieces
    }

    fn stuck_pieces(&self, text: String, focus: Focus) -> Panel {
        let button = |piece: Piece| {
            let is_theirs = piece.colour() != self.game.to_move();
            let label = on_a_button(self.picker.language, piece, is_theirs);
            self.picker.button(Tone::Plain, label, Step::Stuck(piece))
        };
        let pieces = self.stuck().into_iter().take(MOST_BUTTONS - 1).map(button).collect();
        Panel::new(text, focus, Row::of_groups(&[pieces, vec![self.picker.back(Step::Start)]]))
    }

    /// One page of the cells that an action reaches, and the pieces that its piece can throw.
    fn cells(&self, action: Action, page: usize) -> Option<Panel> {
        let language = self.picker.language;
        let cells = self.choices.destinations(action);
        let throws = self.throw_buttons(action);
        let focus = match action.verb {
            Verb::Throw => Focus::Thrown(action.piece),
            Verb::Move | Verb::Place => Focus::Piece(action.piece),
        };
        let back = self.picker.back(Step::Start);
        let piece = short_name(language, action.piece);
        match (&cells[..], &throws[..]) {
            ([], []) => return None,
            (&[only], []) if self.picker.previews.is_for_real() => return self.preview(only),
            ([], _) => {
                let text = say!(language, "hive-pick-throw", piece = piece);
                return Some(Panel::new(text, focus, Row::of_groups(&[throws, vec![back]])));
            }
            _ => {}
        }
        let question = if throws.is_empty() {
            say!(language, "hive-pick-cell", action = action.label(language))
        } else {
            say!(language, "hive-pick-cell-or-throw", piece = piece)
        };
        let gaps = if self.picker.previews.commits_at_once() { Row::MOST } else { 0 };
        let size = page_size(cells.len(), throws.len() + 1 + gaps);
        let pages: Vec<_> = cells.chunks(size).collect();
        let mut after = self.game.clone();
        let shown = pages.get(page)?.iter().map(|&to| self.cell_button(&mut after, to)).collect();
        let other_pages = pages.iter().enumerate().filter(|&(index, _)| index != page);
        let turn_to = other_pages.map(|(index, cells)| {
            let (first, last) = (cells[0].number, cells[cells.len() - 1].number);
            let label = say!(language, "button-cells", first = first, last = last);
            self.picker.button(Tone::Plain, label, Step::Piece(action.piece, index))
        });
        let rows = Row::of_groups(&[shown, throws, turn_to.chain([back]).collect()]);
        Some(Panel::new(self.picker.last_question(question), focus, rows))
    }

    fn throw_buttons(&self, Action { verb, piece }: Action) -> Vec<Button> {
        let thrown = if verb == Verb::Move { self.choices.thrown_by(piece) } else { vec![] };
        thrown.into_iter().map(|piece| self.button(Action { verb: Verb::Throw, piece })).collect()
    }

    /// `trial` is a copy of the game, and is left as it was.
    fn cell_button(&self, trial: &mut Game, to: Destination) -> Button {
        let label = match self.game.stack(to.hex).next() {
            Some(beneath) => format!("{} {}", to.number, emoji(beneath.bug())),
            None => to.number.to_string(),
        };
        let step = match to.action {
            Action { verb: Verb::Throw, piece } => Step::Landing(piece, to.number),
            Action { piece, .. } => Step::Cell(piece, to.number),
        };
        if self.picker.previews.is_for_real() && ends_without_winning(trial, to.play()) {
            self.picker.button(Tone::Main, label, step)
        } else {
            self.picker.last_button(Tone::Main, label, rules::Move::Hive(to.play()), step)
        }
    }

    fn preview(&self, to: Destination) -> Option<Panel> {
        let language = self.picker.language;
        let Destination { action, .. } = to;
        let mut after = self.game.clone();
        let outcome = outcome_of(&mut after, to.play());
        let turn = after.play(to.play()).ok()?;
        let mut lines = vec![tell_preview(language, turn)];
        lines.extend(outcome.map(|outcome| foretell_outcome(language, outcome, turn.by)));
        let had_a_choice =
            self.choices.destinations(action).len() + self.throw_buttons(action).len() > 1;
        let back = if had_a_choice { step_for(action) } else { Step::Start };
        let rows = vec![self.picker.confirm(rules::Move::Hive(to.play()), back)];
        let panel = Panel::new(lines.join("\n"), Focus::LastMove, rows);
        Some(Panel { preview: Some(View::Hive(&after).into()), ..panel })
    }
}

fn step_for(Action { verb, piece }: Action) -> Step {
    if verb == Verb::Throw { Step::Thrown(piece) } else { Step::Piece(piece, 0) }
}

/// How many of `cells` go on a page that also has `others` buttons, and one for each other page.
fn page_size(cells: usize, others: usize) -> usize {
    let room = MOST_BUTTONS - others;
    let mut sizes = (1..=room).map(|pages| (pages, room + 1 - pages));
    sizes.find(|&(pages, size)| pages * size >= cells).map_or(1, |(_, size)| size)
}

/// Whether a legal move would lose or draw the game. It leaves the game as it was.
pub fn ends_without_winning(game: &mut Game, play: Move) -> bool {
    let win = Outcome::Won(game.to_move());
    outcome_of(game, play).is_some_and(|outcome| outcome != win)
}

/// How the game would end with a legal move. It leaves the game as it was.
fn outcome_of(game: &mut Game, play: Move) -> Option<Outcome> {
    game.play(play).ok()?;
    // The pass that it forces, if it does, may be what repeats the position.
    let passed = game.must_pass() && game.play(Move::Pass).is_ok();
    let outcome = game.outcome();
    for _ in 0..=usize::from(passed) {
        game.undo();
    }
    outcome
}
