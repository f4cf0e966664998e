//! The page's server, and whom it lets in. `.ci/check-page.mjs` drives the page in a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use crate::check::{STATEMENT, greatest};
use crate::scratch::{Scratch, assert_contains};

struct Served {
    child: Child,
    host: String,
    key: String,
}

impl Drop for Served {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Served {
    fn start(scratch: &Scratch) -> Self {
        let mut child = scratch
            .command(&["ui", "--no-open"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, key) =
            address.strip_prefix("http://").unwrap().trim_end_matches('/').split_once('/').unwrap();
        Self { child, host: host.into(), key: key.into() }
    }

    /// The status, and the whole response.
    fn raw(&self, start: &str, headers: &str, body: &[u8]) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!(
            "{start} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response)
    }

    fn request(&self, method: &str, path: &str, body: &[u8]) -> (u16, String) {
        self.raw(
            &format!("{method} /{}/{path}", self.key),
            &format!("Host: {}\r\n", self.host),
            body,
        )
    }

    fn view_with(&self, text: &str) -> String {
        for _ in 0..1200 {
            let (_, view) = self.request("GET", "view", b"");
            if view.contains(text) {
                return view;
            }
            thread::sleep(Duration::from_millis(100));
        }
        panic!("no {text:?} in {}", self.request("GET", "view", b"").1);
    }
}

#[test]
fn only_a_request_with_the_key_from_the_page_itself_is_let_in() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch);
    let Served { host, key, .. } = &served;
    assert!(
        host.starts_with("127.0.0.1:") && key.len() == 32 && *key != Served::start(&scratch).key
    );
    let own = format!("Host: {host}\r\n");
    for (start, headers) in [
        ("GET /".to_owned(), own.clone()),
        ("GET /page.js".to_owned(), own.clone()),
        (format!("GET /{}/", "0".repeat(32)), own.clone()),
        (format!("GET /{key}/"), "Host: other.example\r\n".to_owned()),
        (format!("POST /{key}/stop"), format!("{own}Origin: http://other.example\r\n")),
        (format!("POST /{key}/stop"), format!("{own}Origin: null\r\n")),
    ] {
        assert_eq!(served.raw(&start, &headers, b"").0, 403, "{start} {headers}");
    }
    assert_eq!(
        served.raw(&format!("POST /{key}/stop"), &format!("{own}Origin: http://{host}\r\n"), b"").0,
        204
    );
    assert_contains(&served.request("GET", "", b"").1, &["200 OK", "default-src 'none'", "posta"]);
    scratch.run(&format!("ui --no-open --port {}", &host[10..])).exits(2).remarks(&["--port"]);
}

#[test]
fn no_request_reaches_a_file_that_was_not_sent() {
    let scratch = Scratch::new();
    scratch.write("p/problem.toml", "version = 1\nname = \"unsent\"");
    let served = Served::start(&scratch);
    for path in ["p/problem.toml", "../version", "grades.csv"] {
        assert_eq!(served.request("GET", path, b"").0, 404);
    }
    for name in ["..%2Fa.cpp", "%2Fa.cpp", "a%2F..%2F..%2Fb.cpp", "C:a.cpp", "a%5C..%5Cb.cpp"] {
        assert_eq!(served.request("POST", &format!("class?name={name}"), b"x").0, 404, "{name}");
    }
    served.request("POST", "problem", b"id=p");
    served.request("POST", "draft", b"problem=..%2Fout&extension=c&text=x");
    assert!(
        !served.request("GET", "", b"").1.contains("unsent")
            && !scratch.home().join("out.program.json").exists()
    );
    assert_eq!(served.request("POST", "draft", &vec![b'x'; (2 << 20) + 1]).0, 413);
}

#[test]
fn a_program_is_checked_as_text_and_outlives_a_restart() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch);
    served.request("POST", "statement?name=a.md", STATEMENT.as_bytes());
    served.view_with("The statement says");
    served.request("POST", "file?name=main.c", greatest("int most; /* <img src=x> */").as_bytes());
    let view = served.view_with("look at line 4");
    assert!(view.contains("&lt;img src=x&gt;") && !view.contains("<img"));
    drop(served);
    assert_contains(
        &Served::start(&scratch).request("GET", "", b"").1,
        &["cel mai mare", "int most;"],
    );
}
