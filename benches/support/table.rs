//! Prints Markdown tables.

/// Starts a Markdown table. Rows are printed as they are measured, so they double as progress.
pub(crate) fn print_header(title: &str, note: &str, columns: &[&str]) {
    println!("\n### {title}\n\n{note}\n");
    print_row(columns);
    println!("|{}", "---|".repeat(columns.len()));
}

pub(crate) fn print_row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}
