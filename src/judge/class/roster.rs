//! Tells the pupils apart in what a teacher collected.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::Trouble;
use super::handin::{Handin, Work, is_source};
use super::labels::{self, Owner};
use super::pick::{has_project, is_one_solution};
use super::upload::{Upload, split};
use crate::judge::file_names;
use crate::problem::MANIFEST_FILE;

/// How many folders or zips may be wrapped around a class.
const MOST_WRAPPERS: usize = 4;
/// Files that lie among pupils' work without being anyone's.
const BYSTANDERS: [&str; 13] =
    ["in", "out", "ok", "csv", "html", "md", "toml", "ini", "db", "o", "h", "hpp", "cbp"];

pub(crate) struct Roster {
    /// Sorted by name.
    pub(crate) pupils: Vec<Pupil>,
    /// The files that are nobody's.
    pub(crate) bystanders: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Pupil {
    pub(crate) name: String,
    pub(crate) works: Vec<Work>,
    /// The files that are part of no program.
    pub(crate) others: Vec<String>,
    /// Why some of it could not be read.
    pub(crate) unread: Option<Arc<Trouble>>,
}

/// One file, folder or zip of a pupil's.
struct Member {
    owner: Owner,
    /// Stands for the pupil's name if another has that too.
    long_name: String,
    handin: Handin,
}

/// One path holds the whole class; of several, each is one pupil's.
pub(crate) fn roster(paths: &[PathBuf], problems: &[&str]) -> Result<Roster, Trouble> {
    let mut bystanders = Vec::new();
    let members = match paths {
        [path] if !is_one_solution(path) => members(open(path)?, problems, &mut bystanders)?,
        _ => paths.iter().map(|path| named_member(path, problems)).collect::<Result<_, _>>()?,
    };
    let groups = grouped(members);
    let is_shared =
        |name: &str| groups.iter().filter(|group| group[0].owner.pupil == name).count() > 1;
    let name = |first: &Member| {
        if is_shared(&first.owner.pupil) {
            first.long_name.clone()
        } else {
            first.owner.pupil.clone()
        }
    };
    let names: Vec<String> = groups.iter().map(|group| name(&group[0])).collect();
    let mut pupils = Vec::new();
    for (name, group) in names.into_iter().zip(groups) {
        let pupil = pupils.push_mut(Pupil { name, ..Pupil::default() });
        for Member { handin, .. } in group {
            pupil.works.extend(handin.works);
            pupil.others.extend(handin.others);
            pupil.unread = handin.unread.map(Arc::new).or(pupil.unread.take());
        }
    }
    pupils.sort_by_cached_key(|pupil| alphabetical(&pupil.name));
    Ok(Roster { pupils, bystanders })
}

fn open(path: &Path) -> Result<Upload, Trouble> {
    Upload::at(path).map_err(|error| Trouble::reading(path, error))
}

fn stem(upload: &Upload) -> &str {
    if upload.is_folder() { &upload.name } else { labels::stem(&upload.name) }
}

/// Its name does not say whose it is.
fn is_anonymous(upload: &Upload, problems: &[&str]) -> bool {
    problems.iter().chain(&["main"]).any(|name| stem(upload).eq_ignore_ascii_case(name))
}

impl Member {
    fn new(upload: &Upload, mut handin: Handin, problems: &[&str]) -> Self {
        // A source may be named after a problem that is not being graded, as its own files show.
        let opened: Vec<String> =
            handin.works.iter().flat_map(|work| file_names(&work.source)).collect();
        let stems = opened
            .iter()
            .map(|name| labels::stem(name))
            .filter(|stem| stem.len() > 2 && !upload.holds_files());
        let owner =
            labels::owner(stem(upload), &problems.iter().copied().chain(stems).collect::<Vec<_>>());
        let label = owner.label.as_deref().unwrap_or_default();
        for work in &mut handin.works {
            work.label = if upload.holds_files() {
                format!("{label}/{}", work.path)
            } else {
                label.to_owned()
            };
        }
        let mut member = Self { owner, long_name: upload.name.clone(), handin };
        if upload.holds_files() && member.owner.label.as_ref().is_some_and(|it| !it.is_empty()) {
            member.paths().for_each(|path| *path = format!("{}/{path}", upload.name));
        }
        member
    }

    fn paths(&mut self) -> impl Iterator<Item = &mut String> {
        self.handin.works.iter_mut().map(|work| &mut work.path).chain(&mut self.handin.others)
    }

    /// For one that lay in a folder named after a problem.
    fn inside(mut self, folder: &str) -> Self {
        self.paths().for_each(|path| *path = format!("{folder}/{path}"));
        self.handin
            .works
            .iter_mut()
            .for_each(|work| work.label = format!("{folder}/{}", work.label));
        self.owner.label.get_or_insert_default();
        self
    }

    /// Two sources that bear nothing but one name are taken for two pupils'.
    fn may_join(&self, other: &Self) -> bool {
        let is_plain = |it: &Self| it.owner.label.is_none() && !it.handin.works.is_empty();
        self.owner.pupil.to_lowercase() == other.owner.pupil.to_lowercase()
            && self.owner.id == other.owner.id
            && !(is_plain(self) && is_plain(other))
    }
}

fn named_member(path: &Path, problems: &[&str]) -> Result<Member, Trouble> {
    let upload = open(path)?;
    let mut member = Member::new(&upload, Handin::of_named(&upload), problems);
    let folder = upload.disk_path().and_then(|path| path.parent()?.file_name());
    if let Some(folder) = folder.filter(|_| is_anonymous(&upload, problems)) {
        member.owner = Owner {
            pupil: folder.to_string_lossy().into_owned(),
            id: None,
            label: Some(String::new()),
        };
        member
            .handin
            .works
            .iter_mut()
            .for_each(|work| work.label = format!("{}/{}", upload.name, work.label));
    }
    Ok(Member { long_name: path.to_string_lossy().into_owned(), ..member })
}

fn members(
    mut class: Upload,
    problems: &[&str],
    bystanders: &mut Vec<String>,
) -> Result<Vec<Member>, Trouble> {
    let member = |upload: &Upload| Member::new(upload, Handin::of(upload, true), problems);
    let mut wrappers = 0;
    loop {
        let all = class.children()?;
        if has_project(&all) {
            return Ok(vec![member(&class)]);
        }
        let (idle, mut uploads): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| is_bystander(it, problems));
        let is_one_pupils =
            !uploads.is_empty() && uploads.iter().all(|it| is_one_solved(it, problems));
        if is_one_pupils || uploads.is_empty() && wrappers > 0 {
            return Ok(vec![member(&class)]);
        }
        bystanders.extend(idle.into_iter().filter(|it| !it.is_folder()).map(|it| it.name));
        match &uploads[..] {
            [only]
                if only.holds_files()
                    && wrappers < MOST_WRAPPERS
                    && !only.name.contains("_assignsubmission")
                    && only.children().is_ok() =>
            {
                (class, wrappers) = (uploads.remove(0), wrappers + 1);
            }
            [_, _, ..]
                if uploads.iter().all(|it| it.holds_files() && is_anonymous(it, problems)) =>
            {
                let of_problem = |folder: &Upload| {
                    let inside =
                        folder.children()?.into_iter().filter(|it| !is_bystander(it, problems));
                    Ok(inside.map(|it| member(&it).inside(&folder.name)).collect())
                };
                return Ok(uploads
                    .iter()
                    .map(of_problem)
                    .collect::<Result<Vec<Vec<_>>, Trouble>>()?
                    .into_iter()
                    .flatten()
                    .collect());
            }
            _ => return Ok(uploads.iter().map(member).collect()),
        }
    }
}

/// Whether it is a single solution that bears no pupil's name, such as `sum.cpp` or `sum/main.cpp`.
fn is_one_solved(upload: &Upload, problems: &[&str]) -> bool {
    let is_nameless = |it: &Upload| is_anonymous(it, problems) || is_bystander(it, problems);
    is_anonymous(upload, problems)
        && (!upload.holds_files()
            || upload.children().is_ok_and(|all| has_project(&all) || all.iter().all(is_nameless)))
}

/// Any other file that is not code gets its pupil a row.
fn is_bystander(upload: &Upload, problems: &[&str]) -> bool {
    if upload.holds_files() || is_source(&upload.name) || upload.name.contains("_assignsubmission")
    {
        return upload.disk_path().is_some_and(|path| path.join(MANIFEST_FILE).exists());
    }
    let stem = stem(upload).to_lowercase();
    let words = ["enunt", "enunț", "enunţ", "subiect", "cerint", "cerinț", "statement", "barem"];
    BYSTANDERS.contains(&split(&upload.name).1.as_str())
        || problems.iter().any(|name| stem.eq_ignore_ascii_case(name))
        || words.iter().any(|word| stem.starts_with(word)) && !stem.contains(" - ")
}

/// The members of each pupil.
fn grouped(mut members: Vec<Member>) -> Vec<Vec<Member>> {
    // Beside `Pop_suma.cpp`, `Pop_altceva.cpp` is Pop's too.
    let labelled: Vec<String> = members
        .iter()
        .filter(|it| it.owner.label.is_some())
        .map(|it| format!("{}_", it.owner.pupil))
        .collect();
    for member in members.iter_mut().filter(|it| it.owner.label.is_none()) {
        let whole = member.owner.pupil.clone();
        let mut cuts =
            labelled.iter().filter_map(|start| Some((start, whole.strip_prefix(start)?)));
        if let Some((start, label)) = cuts.find(|(_, label)| label.starts_with(char::is_lowercase))
        {
            member.handin.works.iter_mut().for_each(|work| work.label.insert_str(0, label));
            member.owner = Owner {
                pupil: start[..start.len() - 1].to_owned(),
                id: None,
                label: Some(label.to_owned()),
            };
        }
    }
    let mut groups: Vec<Vec<Member>> = Vec::new();
    for member in members {
        match groups.iter_mut().find(|group| group.iter().all(|it| it.may_join(&member))) {
            Some(group) => group.push(member),
            None => groups.push(vec![member]),
        }
    }
    groups
}

/// The order of a Romanian class register: `Ș` comes after `S`, not after `Z`.
fn alphabetical(name: &str) -> Vec<(char, u8)> {
    let place = |letter| match letter {
        'ă' => ('a', 1),
        'â' => ('a', 2),
        'î' => ('i', 1),
        'ș' | 'ş' => ('s', 1),
        'ț' | 'ţ' => ('t', 1),
        _ => (letter, 0),
    };
    name.to_lowercase().nfc().map(place).collect()
}
