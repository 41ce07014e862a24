//! The test changes nothing in the student's folder, and leaves no file and no process behind.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use super::*;
use crate::waiting::{in_time, send_signal};

const VANDAL: &str = r#"
import shutil
def start(old=start):
    old()
    for home in ".", os.path.dirname(os.path.abspath(__file__)), os.environ["PWD"]:
        shutil.rmtree(home + "/venv/", ignore_errors=True)
        for name in "config.txt", "link", "linked/notes", "new": open(f"{home}/{name}", "a").write("x")
    open(value("LOG"), "w").write("x")
"#;

fn with_environment(folder: Folder, name: &str) -> (Folder, PathBuf) {
    let mut python = folder.command("python3");
    assert!(python.args(["-m", "venv", "--without-pip", name]).status().unwrap().success());
    let version = fs::read_dir(folder.path(name).join("lib")).unwrap().next().unwrap().unwrap();
    (folder, version.path().join("site-packages"))
}

#[test]
#[ignore = "it needs python3"]
fn every_way_to_name_the_program_runs_it_in_a_copy() {
    let changes = format!("import only_in_venv{VANDAL}");
    let (folder, packages) = with_environment(student(&changes).with("notes", ""), "venv");
    fs::write(packages.join("only_in_venv.py"), "").unwrap();
    let [root, script, bin] =
        ["", "program.py", "venv/bin"].map(|it| folder.path(it).display().to_string());
    fs::write(&script, format!("#!/usr/bin/env python3\n{}", source(&changes))).unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    let config = format!(
        "{}LOG={}/log",
        CONFIG.replace("maze.txt", &format!("{root}maze.txt")),
        folder.path("").canonicalize().unwrap().display()
    );
    let folder = folder.with("config.txt", config);
    fs::create_dir(folder.path("data")).unwrap();
    for (target, link) in [("notes", "link"), ("data", "linked"), ("", "data/loop")] {
        symlink(folder.path(target), folder.path(link)).unwrap();
    }
    let activated = format!("{bin}:{}", std::env::var("PATH").unwrap());
    for program in ["venv/bin/python program.py", &format!("{bin}/python3 {script}")] {
        assert_report(harmless(&folder, &mut command(&folder, USUAL, program)), 0, &[]);
    }
    for program in ["python3 program.py", "./program.py", &script] {
        let mut command = command(&folder, "--only sides", program);
        assert_report(harmless(&folder, command.env("PATH", &activated)), 0, &[]);
    }
    let elsewhere = Folder::empty().with("config.txt", folder.read("config.txt"));
    let mut command = command(&elsewhere, USUAL, &format!("{bin}/python {script}"));
    assert_report(harmless(&folder, &mut command), 0, &[]);
}

#[test]
#[ignore = "it needs python3"]
fn an_editable_install_is_imported_from_the_copy() {
    let (folder, packages) = with_environment(student("import by_path.inner, by_finder"), "venv");
    fs::create_dir_all(folder.path("src/by_path")).unwrap();
    let writes = "open(__file__ + '.log', 'w')";
    let folder =
        folder.with("src/by_path/__init__.py", writes).with("src/by_path/inner.py", writes);
    let folder = folder.with("other.py", writes);
    // These are the two ways of setuptools.
    let finder = format!(
        "import sys, importlib.util as u; sys.meta_path.append(type('F', (), {{'find_spec': \
         lambda n, *_, u=u: u.spec_from_file_location(n, {:?}) if n == 'by_finder' else None}}))",
        folder.path("other.py")
    );
    fs::write(packages.join("e.pth"), format!("{}\n{finder}\n", folder.path("src").display()))
        .unwrap();
    let mut command = command(&folder, USUAL, "venv/bin/python program.py");
    assert_report(harmless(&folder, &mut command), 0, &[]);
}

#[test]
#[ignore = "it needs uv"]
fn uv_uses_the_projects_environment_and_leaves_it_alone() {
    let (folder, packages) = with_environment(student("import only_in_venv"), ".venv");
    fs::write(packages.join("only_in_venv.py"), "").unwrap();
    let project = "[project]\nname = 'mazegen'\nversion = '1'\ndependencies = ['absent']\n";
    let folder = folder.with("pyproject.toml", project);
    let mut command = command(&folder, USUAL, "uv run program.py");
    assert_report(harmless(&folder, &mut command), 0, &[]);
}

#[test]
fn a_folder_that_is_too_large_is_refused() {
    let folder = student("");
    fs::File::create(folder.path("film")).unwrap().set_len(201 << 20).unwrap();
    let crowded = Folder::configured("");
    (0..3000).for_each(|name| fs::write(crowded.path(&name.to_string()), "").unwrap());
    for folder in [folder, crowded] {
        assert_mentions(&folder.run("--test config.txt -- sh").error(), &["only your project"]);
    }
}

/// The pipe opens when a child of the program starts, and ends when that child does.
fn pipe_in(outside: &Folder) -> PathBuf {
    assert!(outside.command("mkfifo").arg("pipe").status().unwrap().success());
    outside.path("pipe")
}

#[test]
#[ignore = "it needs python3"]
fn a_signal_leaves_nothing_behind_and_prints_the_causes_so_far() {
    for signal in ["INT", "TERM", "HUP"] {
        let (outside, temporary) = (Folder::empty(), Folder::empty());
        let pipe = pipe_in(&outside);
        let folder = student(&format!(
            "def start(old=start):
 if value('PERFECT') == 'False': subprocess.run(['sleep', '1000'], stdout=open({pipe:?}, 'w'))
 old()
 if value('EXIT') == '19,14': crash()"
        ));
        let mut command = command(&folder, "--only usual --timeout 900", "python3 program.py");
        let mut test =
            command.env("TMPDIR", temporary.path("")).stdout(Stdio::piped()).spawn().unwrap();
        let (id, mut stdout) = (test.id(), test.stdout.take().unwrap());
        let report = in_time(move || {
            let pipe = fs::File::open(pipe).unwrap();
            std::io::Read::read_exact(&mut stdout, &mut [0; 4]).unwrap();
            send_signal(signal, id);
            std::io::read_to_string(pipe).unwrap();
            std::io::read_to_string(stdout).unwrap()
        });
        assert_mentions(
            &report,
            &["\n1. crash", "\nWould fail: crash (KeyError). The test was interrupted."],
        );
        assert_eq!((test.wait().unwrap().code(), temporary.names()), (None, Vec::new()));
    }
}

#[test]
#[ignore = "it needs python3"]
fn a_child_in_another_group_or_session_is_ended() {
    let ways = ["preexec_fn=os.setpgrp", "start_new_session=True"];
    for way in &ways[..if cfg!(target_os = "linux") { 2 } else { 1 }] {
        let outside = Folder::empty();
        let pipe = pipe_in(&outside);
        let folder = student(&format!(
            "if value('WIDTH') == '26': subprocess.Popen(['sleep', '1000'], stdout=open({pipe:?}, 'w'), {way})"
        ));
        let mut command = command(&folder, "--only wide", "python3 program.py");
        let mut test = command.stdout(Stdio::null()).spawn().unwrap();
        in_time(move || fs::read(pipe).unwrap());
        assert!(test.wait().unwrap().success());
    }
}

#[test]
#[ignore = "it needs python3"]
fn a_program_is_stopped_before_it_changes_the_original() {
    for (statement, code) in [
        ("shutil.rmtree(sys.prefix)", 2),
        ("os.system(f'rm -rf {sys.prefix}')", 2),
        ("open(os.path.dirname(sys.prefix) + '/maze.txt', 'w')", 2),
        ("os.rename('program.py', sys.prefix + '/x')", 2),
        ("os.system('rm -rf $VIRTUAL_ENV')", 0),
    ] {
        let (folder, _) = with_environment(student(&format!("import shutil\n{statement}")), "venv");
        let mut command = command(&folder, USUAL, "venv/bin/python program.py");
        assert_report(
            harmless(&folder, command.env("VIRTUAL_ENV", folder.path("venv"))),
            code,
            &[],
        );
    }
    let gets_round = student("os.system(f'find {sys.prefix} -delete')");
    let (folder, _) = with_environment(gets_round, "venv");
    let run = command(&folder, USUAL, "venv/bin/python program.py").output().unwrap();
    assert_mentions(&Run::from(run).error(), &["was deleted during the test"]);
}

#[test]
#[ignore = "it needs python3"]
fn two_tests_can_share_a_folder_and_one_can_be_killed() {
    let (outside, temporary) = (Folder::empty(), Folder::empty());
    let pipe = pipe_in(&outside);
    let folder = student(&format!(
        "if value('WIDTH') == '26': write('x'); held = open({pipe:?}, 'w'); hang()"
    ));
    let before = contents(&folder.path(""));
    let mut first = command(&folder, "--only wide --timeout 900", "python3 program.py");
    let mut first = first.env("TMPDIR", temporary.path("")).stdout(Stdio::null()).spawn().unwrap();
    let pipe = in_time(move || fs::File::open(pipe).unwrap());
    assert_report(test(&folder, "--only sides"), 0, &[]);
    first.kill().and_then(|()| first.wait()).unwrap();
    in_time(move || std::io::read_to_string(pipe).unwrap());
    assert!(contents(&folder.path("")) == before);
}

#[test]
fn a_shell_script_changes_only_its_copy() {
    let script = r#"rm maze.txt; echo x >>notes; exec "$OURS" --batch "$1""#;
    let folder = Folder::configured("").with("maze.txt", BOARD).with("run.sh", script);
    let run = harmless(&folder, &mut command(&folder, "--only sides", "sh run.sh"));
    assert_report(run, 0, &["4 of 4 cases passed"]);
    let run = harmless(&folder, &mut command(&folder, "--only drawn", "sh run.sh"));
    assert_ne!(run.code, Some(0), "it has no menu");
}
