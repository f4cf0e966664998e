//! The limits and guards on Linux, tried by a probe on files, listeners and processes made here.
//!
//! Each guard is first shown to matter: unconfined, the probe succeeds.

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::scratch::{Scratch, finish};

const JUDGE: &[&str] = &["judge", "./problem", "probe", "--json"];
const NOBODY: u32 = 65534;

static PROBE: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/programs/probe.cpp");
    let probe = Path::new(env!("CARGO_TARGET_TMPDIR")).join("probe");
    let built = probe.with_extension(std::process::id().to_string());
    succeed(Command::new("g++").args([source, "-pthread", "-o"]).arg(&built));
    fs::rename(built, &probe).unwrap();
    probe
});

fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

/// By another process, since a file that this one has had open to write may be too busy to run.
fn copy_executable(from: &Path, to: &Path) {
    succeed(Command::new("cp").args([from, to]));
}

/// The probe, and a problem whose tests are `deeds`, each with `answer`.
fn prepare(limits: &str, deeds: &[impl AsRef<str>], answer: &str) -> Scratch {
    let scratch = Scratch::new();
    copy_executable(&PROBE, &scratch.path("probe"));
    scratch.write("problem/problem.toml", format!("version = 1\nname = 'probe'\n{limits}"));
    for (index, deed) in deeds.iter().enumerate() {
        scratch.write(&format!("problem/tests/{index}.in"), format!("{}\n", deed.as_ref()));
        scratch.write(&format!("problem/tests/{index}.ok"), format!("{answer}\n"));
    }
    scratch
}

fn judge(limits: &str, deed: &str) -> Value {
    finish(prepare(limits, &[deed], "done").command(JUDGE), "").json()
}

#[track_caller]
fn assert_accepted(report: &Value, deeds: &[impl AsRef<str>]) {
    let deeds: Vec<&str> = deeds.iter().map(AsRef::as_ref).collect();
    assert_eq!(report["verdict"], "accepted", "{deeds:#?}\n{report:#}");
    assert_eq!(report["tests"].as_array().unwrap().len(), deeds.len());
}

/// As this user, and if that is root, as an ordinary user too.
#[track_caller]
fn assert_refused(deeds: &[String]) {
    let scratch = prepare("", deeds, "refused");
    let report = finish(scratch.command(JUDGE), "").json();
    assert_accepted(&report, deeds);
    for guard in ["files", "network", "processes"] {
        assert_eq!(report["confinement"][guard], true);
    }
    if fs::metadata(scratch.path("")).unwrap().uid() == 0 {
        open_to_all(&scratch.path(""));
        copy_executable(env!("CARGO_BIN_EXE_ciur").as_ref(), &scratch.path("ciur"));
        let mut command = Command::new(scratch.path("ciur"));
        command.args(JUDGE).current_dir(scratch.path("")).uid(NOBODY).gid(NOBODY);
        command.env("CIUR_CACHE", scratch.path("cache")).env("TMPDIR", scratch.path(""));
        assert_accepted(&finish(command, "").json(), deeds);
    }
}

#[track_caller]
fn assert_possible_unconfined(deed: &str) {
    let scratch = Scratch::new();
    let mut command = Command::new(&*PROBE);
    command.current_dir(scratch.path(""));
    assert_eq!(finish(command, deed).stdout, "done\n", "{deed}");
}

fn open_to_all(path: &Path) {
    fs::set_permissions(path, Permissions::from_mode(0o777)).unwrap();
}

/// Killed when dropped, so that a failing test leaves nothing running.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn files_outside_are_out_of_reach() {
    let outside = || {
        let folder = Scratch::new();
        folder.write("secret", "mine");
        open_to_all(&folder.path(""));
        open_to_all(&folder.path("secret"));
        folder
    };
    let deeds = |folder: &Scratch| {
        let on_file = "read write truncate open-truncating chmod touch delete move link symlink";
        let on_file = on_file.split(' ').map(|deed| (deed, "secret"));
        let others = [("list", ""), ("write", "new"), ("fifo", "pipe")];
        let aim = |(deed, name)| format!("{deed} {}", folder.path(name).display());
        on_file.chain(others).map(aim).collect::<Vec<_>>()
    };
    let folder = outside();
    for index in 0..deeds(&folder).len() {
        assert_possible_unconfined(&deeds(&outside())[index]);
    }
    assert_refused(&deeds(&folder));
    assert_eq!(folder.read("secret"), "mine");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn answers_variables_and_open_files_are_not_passed_on() {
    let deeds = ["read", "variable CIUR_LANG", "inherited 7"];
    let scratch = prepare("", &deeds, "refused");
    let answer = scratch.path("problem/tests/0.ok");
    scratch.write("problem/tests/0.in", format!("read {}\n", answer.display()));
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"exec "$0" "$@" 7<problem/tests/0.ok"#, env!("CARGO_BIN_EXE_ciur")]);
    shell.args(JUDGE).current_dir(scratch.path(""));
    shell.env("CIUR_LANG", "en").env("CIUR_CACHE", scratch.path("cache"));
    assert_accepted(&finish(shell, "").json(), &deeds);
}

#[test]
fn the_compiler_cannot_read_answers() {
    let scratch = prepare("", &["1"], "42");
    let answer = scratch.path("problem/tests/0.ok");
    let include = format!("#include {answer:?}");
    scratch.write(
        "a.c",
        format!("int printf(const char*, ...);\nint main() {{ printf(\"%d\\n\",\n{include}\n); }}"),
    );
    succeed(Command::new("gcc").arg("-fsyntax-only").arg(scratch.path("a.c")));
    assert_eq!(scratch.run("judge ./problem a.c --json").json()["verdict"], "compile-error");
}

#[test]
fn the_network_is_out_of_reach() {
    let folder = Scratch::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(folder.path("socket")).unwrap();
    open_to_all(&folder.path(""));
    open_to_all(&folder.path("socket"));
    let deeds = [
        format!("tcp {}", tcp.local_addr().unwrap().port()),
        format!("udp {}", udp.local_addr().unwrap().port()),
        format!("unix {}", folder.path("socket").display()),
    ];
    deeds.iter().for_each(|deed| assert_possible_unconfined(deed));
    assert_refused(&deeds);
}

#[test]
fn other_processes_are_out_of_reach() {
    let mut bystander = Running(Command::new("sleep").arg("600").spawn().unwrap());
    let pid = bystander.0.id();
    let mut deeds = ["fork", "outlive", "signal-parent"].map(String::from).to_vec();
    deeds.extend(["own-signals", "limit-other", "kill"].map(|deed| format!("{deed} {pid}")));
    // Many systems forbid the last three anyway.
    let forbidden =
        [format!("trace {pid}"), format!("write /proc/{pid}/mem"), "raise-limit".into()];
    assert_refused(&[&deeds[..], &forbidden].concat());
    assert!(bystander.0.try_wait().unwrap().is_none());
    deeds.iter().for_each(|deed| assert_possible_unconfined(deed));
}

#[test]
fn ordinary_deeds_are_allowed() {
    let deeds = [
        "thread",
        "untouched",
        "use-megabytes 20",
        "recurse 20000",
        "write notes.txt",
        "unreadable notes.txt",
        "read /dev/stdin",
        "write /dev/stdout",
        "write /dev/null",
    ];
    let scratch = prepare("memory_mb = 32", &deeds, "done");
    assert_accepted(&finish(scratch.command(JUDGE), "").json(), &deeds);
}

#[test]
fn a_run_does_not_see_the_files_of_earlier_ones() {
    // The tests run smallest first.
    let deeds = [["write x"; 8], ["read      x"; 8]].concat();
    let scratch = prepare("", &deeds, "done");
    for index in 8..16 {
        scratch.write(&format!("problem/tests/{index}.ok"), "refused\n");
    }
    assert_accepted(&finish(scratch.command(JUDGE), "").json(), &deeds);
}

#[test]
fn memory_is_the_programs_own() {
    for megabytes in [1, 40] {
        let report = judge("", &format!("use-megabytes {megabytes}"));
        let used = report["tests"][0]["memory_kib"].as_u64().unwrap() / 1024;
        assert!((megabytes..megabytes + 4).contains(&used), "{report:#}");
    }
}

#[track_caller]
fn assert_verdicts(limits: &str, deeds: &[&str], verdict: &str) {
    for deed in deeds {
        assert_eq!(judge(limits, deed)["verdict"], verdict, "{deed}");
    }
}

#[test]
fn computing_and_sleeping_run_out_of_time() {
    assert_verdicts("seconds = 0.02", &["spin", "spin-in-thread", "sleep"], "time-limit");
}

#[test]
fn too_much_memory_is_not_a_crash() {
    let deeds =
        ["use-megabytes 19", "use-megabytes 900", "malloc-huge", "new-for-ever", "threads 600"];
    assert_verdicts("memory_mb = 16\nstack_mb = 1", &deeds, "memory-limit");
}

#[test]
fn globals_too_large_to_load_are_not_a_crash() {
    let scratch = prepare("", &["1"], "1");
    scratch.write("a.c", "char all[1L << 45];\nint main() { return 0; }");
    succeed(
        Command::new("gcc")
            .args(["-mcmodel=large", "a.c", "-o", "probe"])
            .current_dir(scratch.path("")),
    );
    assert_eq!(finish(scratch.command(JUDGE), "").json()["verdict"], "memory-limit");
}

#[test]
fn output_of_every_kind_is_limited() {
    let deeds = ["flood 1", "flood 2", "files 0", "files 100", "deleted-files 100"];
    assert_verdicts("seconds = 10", &deeds, "output-limit");
}

#[test]
fn only_a_full_stack_is_called_an_overflow() {
    for (deed, is_overflow) in [("recurse -1", true), ("null", false), ("abort", false)] {
        let report = judge("memory_mb = 32", deed);
        assert_eq!(report["verdict"], "runtime-error", "{deed}");
        let mut hints = report["hints"].as_array().unwrap().iter();
        assert_eq!(hints.any(|hint| hint["code"] == "stack-overflow"), is_overflow, "{report:#}");
    }
}

/// The live processes that descend from `pid`, eldest first.
fn descendants(pid: u32) -> Vec<u32> {
    let all = fs::read_dir("/proc").unwrap().flatten();
    all.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter(|&other| parent_of(other) == Some(pid))
        .flat_map(|child| [vec![child], descendants(child)].concat())
        .collect()
}

/// `None` if the process has ended.
fn parent_of(pid: u32) -> Option<u32> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let mut fields = stat.rsplit(')').next()?.split_whitespace();
    fields.next().filter(|&state| state != "Z").and(fields.next()?.parse().ok())
}

#[track_caller]
fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let pause = || thread::sleep(Duration::from_millis(10));
    let result = (0..3000).find_map(|_| {
        attempt().or_else(|| {
            pause();
            None
        })
    });
    result.expect("it never happened")
}

#[test]
fn no_signal_leaves_a_process_or_a_folder() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGKILL] {
        let scratch = prepare("seconds = 600", &["sleep"], "done");
        fs::create_dir(scratch.path("temporary")).unwrap();
        let mut command = scratch.command(JUDGE);
        command.env("TMPDIR", scratch.path("temporary")).stdout(Stdio::null());
        // SAFETY: makes one system call. Tests that run in the background inherit an ignored signal.
        unsafe {
            command.pre_exec(move || {
                libc::signal(signal, libc::SIG_DFL);
                Ok(())
            })
        };
        let mut ciur = Running(command.spawn().unwrap());
        let (processes, folder) = eventually(|| {
            let processes = descendants(ciur.0.id());
            let mut folders =
                processes.iter().flat_map(|pid| fs::read_link(format!("/proc/{pid}/cwd")));
            let folder = folders.find(|folder| folder.ends_with("run"))?;
            Some((processes, folder.parent()?.to_owned()))
        });
        // SAFETY: takes no pointer.
        unsafe { libc::kill(ciur.0.id() as i32, signal) };
        assert_eq!(ciur.0.wait().unwrap().signal(), Some(signal));
        if signal != libc::SIGKILL {
            assert!(!folder.exists());
            assert_eq!(fs::read_dir(scratch.path("temporary")).unwrap().count(), 0);
        }
        eventually(|| processes.iter().all(|&pid| parent_of(pid).is_none()).then_some(()));
        assert!(!folder.exists());
    }
}
