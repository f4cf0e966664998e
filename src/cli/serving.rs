//! `ciur ui`. Only starting the page is the command line's part.

use serde::Serialize;

use super::console::{Concluded, Console};
use crate::report;
use crate::tasks::TaskError;
use crate::ui::Server;

pub(super) fn ui(port: u16, opens_browser: bool, console: &Console) -> Concluded {
    #[derive(Serialize)]
    struct Started<'a> {
        address: &'a str,
    }
    let server = Server::listen(port, console.locale)?;
    let address = &server.address();
    console.result(&Started { address }, || {
        vec![report::document::Block::Line(address.as_str().into())]
    })?;
    console.remark(&report::page::serving(console.locale));
    if opens_browser {
        // If this fails, the user has just been told what to do.
        _ = open::that_detached(address);
    }
    let Err(error) = server.serve();
    Err(TaskError::Listening(port, error))
}
