fn main() -> std::process::ExitCode {
    karmadm::cli::main()
}
