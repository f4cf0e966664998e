//! Which files a program may reach, as Landlock rules.

use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::fs::MetadataExt;
use std::{fs, io, iter};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::run::launch::{Launch, ProcessKind, Streams};

/// The newest version whose rights are used. An older kernel enforces those that it knows.
const VERSION: ABI = ABI::V6;

/// Not all of `/usr`, because people keep their work in `/usr/src`, and in `/usr/share`.
const SYSTEM: &[&str] = &[
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/nix/store",
    "/gnu/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/random",
    "/dev/urandom",
];

const TOOLCHAIN: &[&str] =
    &["/usr/include", "/usr/libexec", "/usr/local/bin", "/usr/local/include", "/usr/local/libexec"];

/// Enough for a solution, a reference, a checker and a generator that take turns.
const RULESETS_KEPT: usize = 8;

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

pub(super) fn can_restrict() -> bool {
    strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Whether Landlock also keeps a program from signalling other processes, as from Linux 6.12.
pub(super) fn can_restrict_signals() -> bool {
    strict().scope(Scope::Signal).is_ok()
}

/// A rule holds for an inode, and a rebuilt program has a new one under its old name.
type Inodes = Vec<Option<(u64, u64)>>;

/// The rulesets of the latest programs. Making one takes longer than a short run.
#[derive(Default)]
pub(super) struct Rulesets(Vec<(Inodes, Option<OwnedFd>)>);

impl Rulesets {
    /// `None` on a kernel without Landlock. The descriptor is good until the next call.
    pub(super) fn get(&mut self, launch: &Launch, streams: &Streams) -> io::Result<Option<RawFd>> {
        let paths = [&launch.folder, &launch.command].into_iter().chain(&launch.readable);
        let inode = |path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
        let inodes: Inodes = paths.map(inode).collect();
        let (_, ruleset) = match self.0.iter().position(|(known, _)| *known == inodes) {
            Some(index) => &self.0[index],
            None => {
                self.0.truncate(RULESETS_KEPT - 1);
                self.0.insert(0, (inodes, ruleset(launch, streams).map_err(io::Error::other)?));
                &self.0[0]
            }
        };
        Ok(ruleset.as_ref().map(AsRawFd::as_raw_fd))
    }
}

fn ruleset(launch: &Launch, streams: &Streams) -> Result<Option<OwnedFd>, RulesetError> {
    let read = AccessFs::from_read(VERSION);
    let write = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    let mut own = read | write | AccessFs::MakeReg | AccessFs::RemoveFile | AccessFs::Refer;
    let mut toolchain: &[&str] = &[];
    if launch.kind == ProcessKind::Tool {
        own |= AccessFs::MakeDir | AccessFs::RemoveDir;
        toolchain = TOOLCHAIN;
    }
    let ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM.iter().chain(toolchain), read))?
        .add_rules(path_beneath_rules(iter::once(&launch.command).chain(&launch.readable), read))?
        .add_rules(path_beneath_rules([&launch.folder], own))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?
        // Some programs open `/dev/stdin` and `/dev/stdout`, which lead here.
        .add_rules(path_beneath_rules([&streams.stdin], AccessFs::ReadFile))?
        .add_rules(path_beneath_rules([&streams.stdout, &streams.stderr], write))?;
    Ok(ruleset.into())
}
