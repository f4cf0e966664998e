//! The `ciur` command.

fn main() -> std::process::ExitCode {
    ciur::run_command_line()
}
