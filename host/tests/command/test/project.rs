//! The files around the program are checked too.

use std::os::unix::fs::PermissionsExt;

use super::*;

const README: &str = "*This project has been created as part of the 42 curriculum by a.*\n\
                      # Description\n# Instructions\n# Resources\n";
const MAKEFILE: &str = "install run debug clean lint:\n\tflake8 .; mypy . --warn-return-any \
    --warn-unused-ignores --ignore-missing-imports --disallow-untyped-defs --check-untyped-defs\n";
const WHEEL: &str = "mazegen-1.0-py3-none-any.whl";
const GENERATOR: &str = "class MazeGenerator:\n    pass\n";

/// Packs these files, which are not in the project, as a wheel or a source archive.
fn with_package(folder: Folder, name: &str, files: &[(&str, &str)]) -> Folder {
    let source = Folder::empty();
    for (name, text) in files {
        fs::create_dir_all(source.path(name).parent().unwrap()).unwrap();
        fs::write(source.path(name), text).unwrap();
    }
    let module = if name.ends_with(".whl") { "zipfile" } else { "tarfile" };
    let mut python = source.command("python3");
    python.args(["-m", module, "-c"]).arg(folder.path(name)).args(source.names());
    assert!(python.status().unwrap().success());
    folder
}

fn with_wheel(folder: Folder, module: &str) -> Folder {
    with_package(folder, WHEEL, &[("mazegen/__init__.py", module), ("m.dist-info/METADATA", "")])
}

/// The files are sound, but there is no program among them.
fn project() -> Folder {
    let texts = [("README.md", README), ("Makefile", MAKEFILE), ("pyproject.toml", "")];
    let texts =
        texts.into_iter().chain(["a_maze_ing.py", ".gitignore", "LICENSE.md"].map(|it| (it, "")));
    with_wheel(
        texts.fold(Folder::configured(""), |folder, (name, text)| folder.with(name, text)),
        GENERATOR,
    )
}

/// Puts a shell script in the project's environment under the name of each linter.
fn with_linters(folder: Folder, script: &str) -> Folder {
    fs::create_dir_all(folder.path("venv/bin")).unwrap();
    for tool in ["flake8", "mypy"].map(|name| folder.path("venv/bin").join(name)) {
        fs::write(&tool, format!("#!/bin/sh\n{script}")).unwrap();
        fs::set_permissions(tool, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder.with("venv/pyvenv.cfg", "")
}

/// Its linters find nothing, so that a machine without the real ones can test it.
pub fn sound_project() -> Folder {
    with_linters(project(), "").with("a_maze_ing.py", source(""))
}

#[test]
#[ignore = "it needs python3"]
fn only_a_whole_test_of_a_whole_project_says_ready() {
    let folder = sound_project();
    let run = |options| harmless(&folder, &mut command(&folder, options, "python3 a_maze_ing.py"));
    let report = assert_report(
        run("--runs 100"),
        0,
        &["170 of 170", "The drawing is not compared with the file"],
    );
    assert!(report.ends_with("\nReady: all that a machine can try has passed.\n"), "{report}");
    assert!(assert_report(run("--only project"), 0, &[]).ends_with("--only left cases out.\n"));
}

#[test]
#[ignore = "it needs python3"]
fn each_missing_file_is_named() {
    let folder = Folder::configured("").with("a_maze_ing.py", "").with("mazegen.tar.gz", "");
    let missing = "missing_file (.gitignore; pyproject.toml or setup.py; LICENSE.md; Makefile; \
                   README.md; mazegen-*.whl or mazegen-*.tar.gz)";
    assert_report(test(&folder, "--only project"), 1, &[missing]);
    let folder = project();
    fs::remove_file(folder.path("LICENSE.md")).unwrap();
    assert_report(test(&folder, "--only 'its files'"), 1, &["(LICENSE.md). Only version 2.2"]);
    assert_report(test(&folder, "--only 'its files' --rules classic"), 0, &[]);
}

#[test]
#[ignore = "it needs python3"]
fn a_project_is_found_from_the_folder_above_it() {
    let folder = Folder::empty();
    fs::rename(project().path(""), folder.path("mine")).unwrap();
    let run = folder.run("--test mine/config.txt --only files -- python3 mine/a_maze_ing.py");
    assert_report(run, 0, &["pass  project: its files"]);
}

#[test]
#[ignore = "it needs python3"]
fn the_makefile_and_the_readme_are_read() {
    let folder = project().with("Makefile", "run:").with("README.md", "# Maze");
    assert_report(test(&folder, "--only 'project: the'"), 1, &["Would fail: makefile, readme."]);
    let folder = project().with("README.md", "Un générateur de labyrinthes. ".repeat(20));
    assert_report(test(&folder, "--only README"), 0, &["skip  project: the README", "a person"]);
}

#[test]
#[ignore = "it needs python3"]
fn a_package_fails_only_if_it_is_proved_broken() {
    let needs = |module| format!("import {module}\n{GENERATOR}");
    let sdist = |files: &[_]| {
        let folder = project();
        fs::remove_file(folder.path(WHEEL)).unwrap();
        with_package(folder, "mazegen-1.0.tar.gz", files)
    };
    let (init, cell) = (
        ("m-1/src/mazegen/__init__.py", &needs("mazegen.cell")[..]),
        ("m-1/src/mazegen/cell.py", ""),
    );
    for (folder, code, words) in [
        (
            with_wheel(project(), &needs("parser")).with("parser.py", ""),
            1,
            "No module named 'parser'",
        ),
        (
            with_wheel(
                project(),
                "try: import absent\nexcept ImportError: raise ImportError('No')",
            ),
            2,
            "ImportError: No",
        ),
        (with_wheel(project(), "open('config.txt')"), 1, "FileNotFoundError"),
        (with_wheel(project(), &needs("absent_library")), 2, "No module named 'absent_library'"),
        (with_package(project(), WHEEL, &[("m.dist-info/METADATA", "")]), 1, "no Python module"),
        (project().with(WHEEL, "text"), 1, "cannot be unpacked"),
        (sdist(&[init, cell, ("m-1/pyproject.toml", "")]), 0, "1 of 1"),
        (sdist(&[init, ("m-1/pyproject.toml", "")]), 1, "No module named 'mazegen.cell'"),
        (sdist(&[init, cell]), 1, "no pyproject.toml"),
    ] {
        assert_report(test(&folder, "--only package"), code, &[words]);
    }
    let hangs = with_wheel(project(), "import time; time.sleep(1000)");
    assert_report(test(&hangs, "--only package --timeout 0.3"), 2, &["could not be imported"]);
}

#[test]
#[ignore = "it needs python3"]
fn a_linter_that_is_missing_or_broken_gives_no_verdict() {
    let folder = project();
    let mut without_path = command(&folder, "--only flake8", "python3 a_maze_ing.py");
    let run = harmless(&folder, without_path.env("PATH", ""));
    assert_report(run, 2, &["pip install flake8", "\nNot fully tested: \"project: flake8\"."]);
    let folder = with_linters(folder, "echo broken; exit 1");
    let run = harmless(&folder, &mut command(&folder, "--only mypy", "python3 a_maze_ing.py"));
    assert_report(run, 2, &["mypy gave no verdict", "| broken"]);
    for (script, code) in [("sleep 1", 0), ("sleep 1000", 2)] {
        assert_report(
            test(&with_linters(project(), script), "--only mypy --timeout 0.6"),
            code,
            &[],
        );
    }
}

#[test]
#[ignore = "it needs flake8 and mypy"]
fn the_linters_judge_only_the_students_own_files() {
    let (long, untyped) = (format!("x = '{}'\n", "x".repeat(90)), "def f(x):\n    return x\n");
    let doubtful = "import absent\n\n\ndef f() -> int:\n    return absent.f()\n";
    let both = format!("{long}{untyped}");
    for (name, text, code, words) in [
        ("a_maze_ing.py", &long[..], 1, "Would fail: lint (flake8)."),
        ("a_maze_ing.py", untyped, 1, "Would fail: lint (mypy)."),
        ("a_maze_ing.py", doubtful, 2, "mypy gave no verdict"),
        ("build/lib/a_maze_ing.py", &both, 0, "6 of 6"),
        ("mlx/mlx.py", &both, 0, "6 of 6"),
        ("copied/a.py", &both, 0, "6 of 6"),
        ("drafts/a.py", &both, 0, "6 of 6"),
    ] {
        let folder = project().with("Makefile", format!("{MAKEFILE}\tflake8 --exclude=copied"));
        let folder = folder.with(".gitignore", "/drafts/\n");
        fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
        assert_report(test(&folder.with(name, text), "--only project"), code, &[words]);
    }
}
