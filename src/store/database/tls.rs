//! Reaching PostgreSQL safely by default.

use std::net::IpAddr;

use sqlx::postgres::PgConnectOptions;

/// The address with verified TLS, if its host is not local and nobody has chosen otherwise.
pub(super) fn verified(url: &str) -> Option<String> {
    let options: PgConnectOptions = url.parse().ok()?;
    let host = options.get_host().trim_matches(['[', ']']);
    let is_local = options.get_socket().is_some()
        || host.starts_with('/')
        || host.eq_ignore_ascii_case("localhost")
        || host.parse().is_ok_and(|address: IpAddr| address.is_loopback());
    let query = url.split_once('?').map(|(_, query)| query);
    let names_a_mode =
        |setting: &str| setting.starts_with("sslmode=") || setting.starts_with("ssl-mode=");
    let is_chosen = query.is_some_and(|query| query.split('&').any(names_a_mode))
        || std::env::var_os("PGSSLMODE").is_some();
    let separator = if query.is_some() { '&' } else { '?' };
    (!is_local && !is_chosen).then(|| format!("{url}{separator}sslmode=verify-full"))
}

/// Whether the server has no TLS, or a certificate that does not verify.
pub(super) fn has_failed(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(error) => error.kind() == std::io::ErrorKind::InvalidData,
        error => matches!(error, sqlx::Error::Tls(_)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_local_host_or_a_choice_goes_unverified() {
        for rest in [
            "localhost/bot",
            "127.0.0.1:5433/bot",
            "[::1]/bot",
            "%2Frun%2Fpostgresql/bot",
            "db.example/bot?host=/run/postgresql",
            "db.example/bot?application_name=a&sslmode=disable",
        ] {
            assert_eq!(verified(&format!("postgres://me@{rest}")), None, "{rest}");
        }
        for (rest, separator) in [
            ("db/bot", '?'),
            ("10.0.0.7/bot", '?'),
            ("localhost.example/bot", '?'),
            ("localhost/bot?host=db.example", '&'),
            ("db.example/bot?sslrootcert=ca.pem", '&'),
        ] {
            let url = format!("postgres://me@{rest}");
            assert_eq!(verified(&url), Some(format!("{url}{separator}sslmode=verify-full")));
        }
    }
}
