fn main() -> std::process::ExitCode {
    warpfall::run()
}
