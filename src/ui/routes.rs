//! From a request to its response. No path leads to a file.

use std::convert::Infallible;
use std::sync::Arc;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};

use super::actions::{self, Fields, Refusal};
use super::desk::Desk;
use super::guard::{Guard, HEADERS};
use crate::report::class;
use crate::report::page::{self, Screen};
use crate::text::archive;

type Reply = (StatusCode, &'static str, Bytes);

const TEXT: &str = "text/plain; charset=utf-8";
const HTML: &str = "text/html; charset=utf-8";

pub(super) async fn respond(
    guard: Arc<Guard>,
    desk: Arc<Desk>,
    request: Request<Incoming>,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let (head, body) = request.into_parts();
    let query = Fields::of(head.uri.query().unwrap_or_default().as_bytes());
    let (status, kind, text) = match (guard.admit(&head).map(str::to_owned), head.method) {
        (None, _) => (StatusCode::FORBIDDEN, TEXT, page::NO_KEY.into()),
        (Some(path), Method::GET) => get(&desk, &path, &query).unwrap_or_else(not_found),
        (Some(path), Method::POST) => {
            let most_mb = actions::most_mb(&path);
            let body = Limited::new(body, most_mb << 20)
                .collect()
                .await
                .map_err(|_| Refusal::TooLarge { most_mb });
            match body.and_then(|body| actions::act(&desk, &path, &query, &body.to_bytes())) {
                Ok(()) => (StatusCode::NO_CONTENT, TEXT, Bytes::new()),
                Err(Refusal::TooLarge { most_mb }) => (
                    StatusCode::PAYLOAD_TOO_LARGE,
                    TEXT,
                    page::too_large(desk.look().view.locale, most_mb).into(),
                ),
                Err(Refusal::Unknown) => not_found(),
            }
        }
        (Some(_), _) => (StatusCode::METHOD_NOT_ALLOWED, TEXT, Bytes::new()),
    };
    let mut response = Response::new(Full::from(text));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(kind));
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    Ok(response)
}

fn not_found() -> Reply {
    (StatusCode::NOT_FOUND, TEXT, Bytes::new())
}

fn get(desk: &Desk, path: &str, query: &Fields) -> Option<Reply> {
    let state = desk.look();
    let (view, version) = (&state.view, state.version.to_string());
    let screen = if path.starts_with("class") { Screen::Teacher } else { Screen::Pupil };
    let graded = view.class.report.as_ref();
    let (kind, text) = match path {
        "" | "class" => (HTML, view.shell(screen)),
        "page.css" => ("text/css; charset=utf-8", page::STYLE.to_owned()),
        "page.js" => ("text/javascript; charset=utf-8", page::SCRIPT.to_owned()),
        "view" | "class-view" if query.get("since") == version => return Some((StatusCode::NO_CONTENT, TEXT, Bytes::new())),
        "view" | "class-view" => ("application/json", serde_json::json!({ "version": version, "shell": view.shell_id(), "regions": view.regions(screen) }).to_string()),
        "grades.csv" => ("text/csv; charset=utf-8", class::totals_csv(view.locale, graded?)),
        "grades.html" => (HTML, class::html(view.locale, graded?)),
        "pupils.zip" => return Some((StatusCode::OK, "application/zip", archive::zipped(&class::pupils_pages(view.locale, graded?)).ok()?.into())),
        _ => return None,
    };
    Some((StatusCode::OK, kind, text.into()))
}
