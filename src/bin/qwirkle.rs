fn main() -> std::process::ExitCode {
    qwirkle_rummy::cli::run()
}
