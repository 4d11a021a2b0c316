//! The `hivewatch` program.

fn main() -> std::process::ExitCode {
    hivewatch::cli::main()
}
