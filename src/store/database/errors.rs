//! Telling a database that is failing from a statement that will never work.

/// Whether the fault is the database's or the network's, and so may pass.
pub(in crate::store) fn is_transient(error: &sqlx::Error) -> bool {
    use sqlx::Error;

    match error {
        Error::Database(refusal) => {
            !is_statements_own(&refusal.code().unwrap_or_default(), refusal.message())
        }
        Error::Io(_) | Error::Tls(_) | Error::Protocol(_) => true,
        Error::PoolTimedOut | Error::PoolClosed | Error::WorkerCrashed | Error::BeginFailed => true,
        _ => false,
    }
}

/// A missing table or right fails every statement alike, and the operator can mend it.
fn is_statements_own(code: &str, message: &str) -> bool {
    /// Of SQLite: a faulty statement, a value too large, a constraint, a wrong type, a wrong parameter.
    const PRIMARY_CODES: [u16; 5] = [1, 18, 19, 20, 25];
    /// Of PostgreSQL: unsupported, too many rows, bad data, a constraint, a faulty statement, a limit, a trigger.
    const CLASSES: [&str; 7] = ["0A", "21", "22", "23", "42", "54", "P0"];
    const NO_TABLE_OR_RIGHT: [&str; 2] = ["42P01", "42501"];

    // PostgreSQL's codes have five characters, and SQLite's fewer.
    if code.len() == 5 {
        CLASSES.iter().any(|class| code.starts_with(class)) && !NO_TABLE_OR_RIGHT.contains(&code)
    } else {
        code.parse().is_ok_and(|code: u16| PRIMARY_CODES.contains(&(code & 0xff)))
            && !message.starts_with("no such table")
    }
}
