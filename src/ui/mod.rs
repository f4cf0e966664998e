//! The second front end: a page that ciur serves to its user's own browser.

mod actions;
mod desk;
mod guard;
mod keeping;
mod routes;
mod work;

use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};

use crate::problem::Home;
use crate::report::Locale;
use crate::tasks::TaskError;
use desk::Desk;
use guard::Guard;

pub(crate) struct Server {
    listener: TcpListener,
    guard: Arc<Guard>,
    desk: Arc<Desk>,
}

impl Server {
    /// Port 0 is any free one. `locale` holds until the user has chosen a language in the page.
    pub(crate) fn listen(port: u16, locale: Locale) -> Result<Self, TaskError> {
        let bound = || {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            listener.set_nonblocking(true)?;
            Ok((Guard::new(listener.local_addr()?.port())?, listener))
        };
        let (guard, listener) = bound().map_err(|error| TaskError::Listening(port, error))?;
        Ok(Self { listener, guard: Arc::new(guard), desk: Desk::restored(Home::open()?, locale) })
    }

    pub(crate) fn address(&self) -> String {
        self.guard.address()
    }

    /// Until the process ends.
    pub(crate) fn serve(self) -> io::Result<Infallible> {
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            loop {
                let Ok((stream, _)) = listener.accept().await else {
                    tokio::time::sleep(Duration::from_millis(100)).await;
                    continue;
                };
                let (guard, desk) = (self.guard.clone(), self.desk.clone());
                let service = service_fn(move |request| {
                    routes::respond(guard.clone(), desk.clone(), request)
                });
                tokio::spawn(
                    http1::Builder::new()
                        .timer(TokioTimer::new())
                        .serve_connection(TokioIo::new(stream), service),
                );
            }
        })
    }
}
