//! `ciur completions`.

use super::failure::{Ending, Finding};
use super::language::tr;
use super::output::Output;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(hide_possible_values = true, help = tr!(
        "bash, elvish, fish, powershell or zsh",
        "bash, elvish, fish, powershell sau zsh"
    ))]
    shell: clap_complete::Shell,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let mut script = Vec::new();
    clap_complete::generate(
        arguments.shell,
        &mut super::arguments::interface(),
        "ciur",
        &mut script,
    );
    let script = String::from_utf8_lossy(&script);
    output.result(&serde_json::json!({ "script": script }), || script.to_string())?;
    Ok(Finding::Fine)
}
