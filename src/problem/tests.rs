//! The built-in folders agree with their solvers, and a manifest survives being written.

use super::*;

fn accepts(format: &Format, values: impl IntoIterator<Item = u64>) -> bool {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    format.validate(format!("{}\n{}\n", values.len(), values.join(" ")).as_bytes(), true).is_ok()
}

#[test]
fn each_solver_has_the_limits_of_its_format() {
    for solver in Solver::ALL {
        let format = Problem::built_in(solver).format().unwrap();
        let limits = solver.limits();
        let run = |first: u64, count: u64| accepts(&format, first..first + count);
        let of_count = |count| {
            let step = u64::from(limits.increasing);
            accepts(&format, (0..count).map(|at| limits.least_value + at * step))
        };
        let (least, most) = (limits.least_value, limits.most_value);
        assert!(of_count(limits.least_count) && !of_count(limits.least_count - 1), "{solver:?}");
        assert!(of_count(limits.most_count) && !of_count(limits.most_count + 1), "{solver:?}");
        assert!(run(least, 2) && !run(least - 1, 2), "{solver:?}");
        assert!(run(most - 1, 2) && !run(most, 2), "{solver:?}");
        assert_eq!(accepts(&format, [5, 5]), !limits.increasing, "{solver:?}");
        assert_eq!(accepts(&format, [6, 5]), !limits.increasing, "{solver:?}");
    }
}

#[test]
fn a_built_in_problem_reads_as_its_folder_does() {
    for solver in Solver::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("problems").join(solver.name());
        let embedded = Problem::built_in(solver);
        let on_disk = Problem::open(&folder).unwrap();
        assert_eq!(embedded.manifest, on_disk.manifest);
        let Manifest { input, output, .. } = &embedded.manifest;
        assert_eq!((input.as_deref(), output.as_deref()), solver.files().unzip());
        let examples = embedded.examples().unwrap();
        assert!(examples.len() >= 2 && examples == on_disk.examples().unwrap());
        for example in examples {
            let input = embedded.read(&example.input).unwrap();
            assert_eq!(embedded.format().unwrap().validate(&input, true).err(), None);
        }
    }
}

#[test]
fn a_subtask_adds_to_the_format_and_inherits_nothing() {
    let posta = Problem::built_in(Solver::Posta);
    let fits = |houses| [0, 1, 2].map(|at| accepts(&posta.subtask_format(at).unwrap(), houses));
    assert_eq!(fits([1, 100_000]), [true, true, true]);
    assert_eq!(fits([1, 100_001]), [false, true, true]);
    assert_eq!(fits([1, 1_000_000_001]), [false, false, true]);
    assert_eq!(fits([2, 1]), [false, false, false]);
}

#[test]
fn a_written_manifest_reads_back() {
    let posta = Problem::built_in(Solver::Posta).manifest;
    assert_eq!(Manifest::parse(&toml::to_string(&posta).unwrap()), Ok(posta));
    let least = Manifest::parse("version = 1\nname = 'a'\nmemory_mb = 16").unwrap();
    assert_eq!((least.seconds(), least.memory_mb(), least.stack_mb()), (1.0, 16.0, 16.0));
}

#[test]
fn mistakes_in_a_subtask_are_found_in_the_manifest() {
    let folder = tempfile::tempdir().unwrap();
    let subtask = "[[subtask]]\npoints = 1\nwhere = ['n > 0', \"n < m + 1\"]\ntests = ['big']";
    let manifest = format!("version = 1\nname = 'a'\n{subtask}");
    std::fs::write(folder.path().join(MANIFEST_FILE), manifest).unwrap();
    std::fs::write(folder.path().join(FORMAT_FILE), "n").unwrap();
    let marked = |error| match error {
        ProblemError::Mistake(mistake) => mistake.source[mistake.span].to_owned(),
        other => panic!("{other:?}"),
    };
    let problem = Problem::open(folder.path()).unwrap();
    assert_eq!(marked(problem.subtask_format(0).unwrap_err()), "m");
    assert_eq!(marked(problem.fixed_tests().unwrap_err()), "'big'");
}
