fn main() -> std::process::ExitCode {
    garden_party::main()
}
