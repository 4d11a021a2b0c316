//! A whole game as a GIF, in one fixed view. Each frame stores only what has changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use weezl::BitOrder;

use super::canvas::Canvas;
use super::{Focus, Scene, hive, nightwatch, palette};
use crate::rules::Game;

/// In hundredths of a second.
const MOVE_DELAY: u16 = 90;
const RESULT_DELAY: u16 = 400;
/// The one index that the palette leaves free.
const UNCHANGED: u8 = u8::MAX;

/// A frame for each move. The last also has the scene's result and ending.
pub fn animation(game: &Game, scene: Scene<'_>) -> Vec<u8> {
    let mut turns: Vec<_> = game.choices().iter().map(|choice| choice.turn + 1).collect();
    // The last frame is the game as it stands, even if it has no move, or ends with a pass.
    turns.pop();
    turns.push(game.turns());
    let draw: Box<dyn Fn(usize, Scene<'_>) -> Canvas> = match game {
        Game::Hive(whole) => {
            let stage = hive::Stage::of(whole);
            Box::new(move |turn, scene| stage.draw(&whole.rewound(turn), scene))
        }
        Game::NightWatch(whole) => {
            Box::new(|turn, scene| nightwatch::frame(whole.rewound(turn).table(), scene))
        }
    };
    let frames = turns.into_iter().map(|turn| {
        let is_last = turn == game.turns();
        let (result, ending) = if is_last { (scene.result, scene.ending) } else { (None, None) };
        let scene = Scene { result, ending, focus: Focus::LastMove, ..scene };
        (draw(turn, scene), if is_last { RESULT_DELAY } else { MOVE_DELAY })
    });
    encode(frames).expect("a whole animation can be written to memory")
}

/// There is at least one frame, and all have the same size.
fn encode(mut frames: impl Iterator<Item = (Canvas, u16)>) -> Result<Vec<u8>, EncodingError> {
    let Some((mut last, delay)) = frames.next() else { return Ok(vec![]) };
    let (width, height) = (last.width() as u16, last.height() as u16);
    let mut colours = palette::bytes().to_vec();
    colours.resize(3 * 256, 0);
    let mut encoder = Encoder::new(vec![], width, height, &colours)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let whole = last.rows().collect::<Vec<_>>().concat().into();
    let first = Frame { delay, width, height, buffer: whole, ..Frame::default() };
    encoder.write_lzw_pre_encoded_frame(&compressed(first))?;
    for (canvas, delay) in frames {
        let frame = Frame { delay, ..changes(&last, &canvas) };
        encoder.write_lzw_pre_encoded_frame(&compressed(frame))?;
        std::mem::replace(&mut last, canvas).recycle();
    }
    last.recycle();
    encoder.into_inner()
}

/// `gif` can do this itself, but its call to the same encoder runs at half the speed under fat LTO.
fn compressed(frame: Frame<'_>) -> Frame<'_> {
    const BITS_A_PIXEL: u8 = 8;
    let mut bytes = vec![BITS_A_PIXEL];
    let mut lzw = weezl::encode::Encoder::new(BitOrder::Lsb, BITS_A_PIXEL);
    lzw.into_vec(&mut bytes).encode_all(&frame.buffer).status.expect("every byte is a colour");
    Frame { buffer: bytes.into(), ..frame }
}

/// The smallest frame that turns one picture into another.
fn changes(old: &Canvas, new: &Canvas) -> Frame<'static> {
    let spans: Vec<_> =
        old.rows().zip(new.rows()).map(|(old, new)| changed_span(old, new)).collect();
    let top = spans.iter().position(Option::is_some).unwrap_or(0);
    let bottom = spans.iter().rposition(Option::is_some).unwrap_or(0) + 1;
    let left = spans.iter().flatten().map(|span| span.start).min().unwrap_or(0);
    let width = spans.iter().flatten().map(|span| span.end).max().unwrap_or(1) - left;

    let mut pixels = vec![UNCHANGED; width * (bottom - top)];
    let rows = old.rows().zip(new.rows()).zip(spans).skip(top);
    for (stored, ((old, new), span)) in pixels.chunks_exact_mut(width).zip(rows) {
        let Some(span) = span else { continue };
        let pairs = old[span.clone()].iter().zip(&new[span.clone()]);
        for (stored, (old, &new)) in stored[span.start - left..].iter_mut().zip(pairs) {
            *stored = if *old == new { UNCHANGED } else { new };
        }
    }
    Frame {
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: (bottom - top) as u16,
        buffer: pixels.into(),
        ..Frame::default()
    }
}

/// The part of a row that holds all its changes. It is found in blocks, which compare quickly.
fn changed_span(old: &[u8], new: &[u8]) -> Option<Range<usize>> {
    const BLOCK: usize = 16;
    if old == new {
        return None;
    }
    let differing = || old.chunks(BLOCK).zip(new.chunks(BLOCK)).map(|(old, new)| old != new);
    let (first, last) =
        (differing().position(|differs| differs)?, differing().rposition(|differs| differs)?);
    Some(first * BLOCK..old.len().min((last + 1) * BLOCK))
}
