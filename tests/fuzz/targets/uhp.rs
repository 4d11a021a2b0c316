//! A conversation in the Universal Hive Protocol.

#![no_main]

use hivewatch::cli::serve_uhp;
use hivewatch::rules::record;

/// Whether a line may rightly ask for more time or memory than a run has.
fn may_be_costly(line: &[u8]) -> bool {
    let line = record::decode(line).to_lowercase();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["bestmove", "depth", "0" | "1" | "2"]
        | ["bestmove", "seconds", "0" | "0.001"]
        | ["bestmove", "time", "00:00:00"]
        | ["perft", "0" | "1" | "2"]
        | ["options", "set", "numthreads" | "tablesizemib", "1" | "2"] => false,
        ["bestmove" | "perft", ..] | ["options", "set", "numthreads" | "tablesizemib", ..] => true,
        _ => false,
    }
}

/// The reply to each line, without its `ok`.
fn replies(script: &[u8]) -> Vec<String> {
    let mut output = vec![];
    serve_uhp(script, &mut output, Default::default()).unwrap();
    let output = String::from_utf8(output).unwrap();
    assert!(output.ends_with("\nok\n"), "{output}");
    let replies = Vec::from_iter(output.split_terminator("\nok\n").skip(1).map(String::from));
    for reply in &replies {
        let is_error = reply.starts_with("err ") || reply.starts_with("invalidmove ");
        assert!(!is_error || !reply.contains(char::is_control), "{reply:?}");
    }
    assert!(replies.len() <= script.split(|&byte| byte == b'\n').count(), "{output}");
    replies
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (costly, cheap): (Vec<_>, Vec<_>) =
        bytes.split(|&byte| byte == b'\n').partition(|line| may_be_costly(line));
    // With no game, these are read but start no search.
    replies(&costly.join(&b'\n'));

    let played = replies(&[b"options set TableSizeMiB 1\n", &cheap.join(&b'\n')[..]].concat());
    if let Some(game) = played.iter().rfind(|reply| reply.starts_with("Base")) {
        let again = replies(format!("options set FreeOpening True\nnewgame {game}").as_bytes());
        assert_eq!(&again[1], game);
        assert_eq!(record::read(game).next().unwrap().unwrap().record().trim_end(), game);
    }
});
