fn main() -> std::process::ExitCode {
    nonet::run()
}
