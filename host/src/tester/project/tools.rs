//! Runs the linters, and imports the package, in a copy of the project.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::io::{Result, escape};
use crate::tester::problem::Problem;
use crate::tester::running::{Program, Session, Workspace, located};
use crate::tester::skip::Skip;
use crate::tester::{Outcome, Tester};

pub const MYPY_FLAGS: [&str; 5] = [
    "--warn-return-any",
    "--warn-unused-ignores",
    "--ignore-missing-imports",
    "--disallow-untyped-defs",
    "--check-untyped-defs",
];
/// A library that mypy cannot find makes it report errors with these codes in sound code.
const DOUBTFUL_CODES: [&str; 5] =
    ["[no-any-return]", "[unused-ignore]", "[import-untyped]", "[misc]", "[untyped-decorator]"];
/// `import_package.py` exits with this code if it has proof that the package is broken.
const BROKEN: i32 = 3;
/// A linter's time limit is `--timeout` times this, because mypy is slow without its cache.
const TIMEOUT_FACTOR: u32 = 4;
const SHOWN_FINDINGS: usize = 8;

pub fn flake8(tester @ Tester { program, .. }: &Tester, left_out: &[&str]) -> Result<Outcome> {
    let Some(tool) = find(program, "flake8") else {
        return Ok(Outcome::skipped(Skip::NoTool("flake8")));
    };
    let arguments = [".", "--format=default", "--jobs=1"].map(OsString::from);
    let ran = run(tester, &clean_copy(program)?, tool, &arguments)?;
    // An older Python than the program's takes new syntax for an error.
    Ok(lint("flake8", ran, left_out, |finding| finding.contains(" E999 ")))
}

pub fn mypy(tester @ Tester { program, .. }: &Tester, left_out: &[&str]) -> Result<Outcome> {
    let Some(tool) = find(program, "mypy") else {
        return Ok(Outcome::skipped(Skip::NoTool("mypy")));
    };
    let mut arguments =
        Vec::from_iter([".", "--no-pretty"].into_iter().chain(MYPY_FLAGS).map(OsString::from));
    arguments.extend(
        python(program).into_iter().flat_map(|it| ["--python-executable".into(), it.into()]),
    );
    let workspace = clean_copy(program)?;
    let mut ran = run(tester, &workspace, tool.clone(), &arguments)?;
    ran.lines.retain(|line| !line.contains(": note: "));
    let is_doubtful = |finding: &str| DOUBTFUL_CODES.iter().any(|code| finding.ends_with(code));
    let mut lacks_library = false;
    if ran.lines.iter().any(|line| is_doubtful(line)) {
        arguments.retain(|word| word != "--ignore-missing-imports");
        lacks_library = run(tester, &workspace, tool, &arguments)?
            .lines
            .iter()
            .any(|it| it.contains("[import-"));
    }
    Ok(lint("mypy", ran, left_out, |finding| lacks_library && is_doubtful(finding)))
}

pub fn package(tester @ Tester { program, .. }: &Tester, packages: &[&Path]) -> Result<Outcome> {
    let Some(python) = python(program) else { return Ok(Outcome::skipped(Skip::PackageUntried)) };
    let workspace = Workspace::new(&program.folder)?;
    let script = workspace.write_beside("import_package.py", include_str!("import_package.py"))?;
    let mut arguments = vec!["-I".into(), "-B".into(), script.into()];
    arguments.extend(packages.iter().map(OsString::from));
    let Ran { code, lines } = run(tester, &workspace, python, &arguments)?;
    let outcome = Outcome { last_lines: shown(&lines), ..Outcome::default() };
    Ok(match code {
        Some(0) => outcome,
        Some(BROKEN) => outcome.with_problem(Problem::BrokenPackage),
        _ => outcome.or_skipped(Skip::PackageUntried),
    })
}

struct Ran {
    code: Option<i32>,
    lines: Vec<String>,
}

/// A linter exits with 1 if it has findings, and starts each with the name of a file.
fn lint(
    tool: &'static str,
    ran: Ran,
    left_out: &[&str],
    is_doubtful: impl Fn(&str) -> bool,
) -> Outcome {
    let files = ran
        .lines
        .iter()
        .filter_map(|line| Some((line.split_once(".py:")?.0.to_owned() + ".py", line)));
    let (others, theirs): (Vec<_>, Vec<_>) =
        files.partition(|(file, _)| file.split('/').any(|part| left_out.contains(&part)));
    let findings =
        Vec::from_iter(theirs.iter().map(|it| it.1.clone()).filter(|it| !is_doubtful(it)));
    match ran.code {
        Some(0) => Outcome::default(),
        Some(1) if theirs.is_empty() && !others.is_empty() => Outcome::default(),
        Some(1) if !findings.is_empty() => {
            let problem = Problem::Lint { tool, findings: findings.len() };
            Outcome { last_lines: shown(&findings), ..Outcome::failed([problem]) }
        }
        _ => Outcome { last_lines: shown(&ran.lines), ..Outcome::skipped(Skip::NoVerdict(tool)) },
    }
}

fn shown(lines: &[String]) -> Vec<String> {
    lines.iter().take(SHOWN_FINDINGS).map(|line| escape(line, 160)).collect()
}

/// A build leaves a second copy of the source, which is not handed in, and which stops mypy.
fn clean_copy(program: &Program) -> Result<Workspace<'_>> {
    Workspace::new(&program.folder).inspect(|workspace| workspace.remove("build".as_ref()))
}

fn run(
    tester: &Tester,
    workspace: &Workspace<'_>,
    tool: PathBuf,
    arguments: &[OsString],
) -> Result<Ran> {
    let timeout = tester.options.timeout.saturating_mul(TIMEOUT_FACTOR);
    let words = [&[tool.into()], arguments].concat();
    // A tool in an environment that has been moved cannot start.
    let Ok(mut session) = Session::start(workspace, &words, timeout, false) else {
        return Ok(Ran { code: None, lines: Vec::new() });
    };
    while session.exit_status.is_none() && session.seen.clock < timeout {
        session.tick()?;
    }
    let lines = session.printed.text().lines().map(|line| line.trim_end().to_owned()).collect();
    Ok(Ran { code: session.exit_status.and_then(|status| status.code()), lines })
}

/// Returns the Python that runs the program. A launcher such as `uv run` uses the project's.
fn python(program: &Program) -> Option<PathBuf> {
    let name = Path::new(&program.command[0]);
    if !name.file_name()?.to_string_lossy().starts_with("python") {
        return in_environments(program, "python").or_else(|| on_path("python3".as_ref()));
    }
    if name.components().count() > 1 { located(name) } else { on_path(name) }
}

/// Prefers the tool in the project's own environment, and then the one beside its Python.
fn find(program: &Program, tool: &str) -> Option<PathBuf> {
    let beside = python(program).map(|python| python.with_file_name(tool));
    let beside = beside.filter(|path| path.is_file());
    in_environments(program, tool).or(beside).or_else(|| on_path(tool.as_ref()))
}

fn in_environments(program: &Program, name: &str) -> Option<PathBuf> {
    let environments = program.folder.environments.iter();
    environments.map(|folder| folder.join("bin").join(name)).find(|path| path.is_file())
}

fn on_path(name: &Path) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).find_map(|folder| located(&folder.join(name)))
}
