//! A file that the user may want back is kept when an output replaces it.

use std::fs;

use crate::support::{BOARD, Folder, as_saved_elsewhere, assert_mentions};

const PROGRAM: &str = "import sys\nprint(sys.argv)\n";

#[test]
fn what_is_not_a_maze_is_kept_under_a_free_name() {
    let folder = Folder::configured("OUTPUT_FILE=a_maze_ing.py");
    let notes_below_a_maze = format!("{BOARD}\nThis one is too easy.\n");
    let over_the_limit = "f".repeat(2 << 20);
    let earlier_files = [
        (PROGRAM.as_bytes(), "a_maze_ing.py.bak"),
        (notes_below_a_maze.as_bytes(), "a_maze_ing.py.2.bak"),
        (b"\x89PNG\0", "a_maze_ing.py.3.bak"),
        (b"2026\n1,0,1\n0,0,1\n", "a_maze_ing.py.4.bak"),
        (over_the_limit.as_bytes(), "a_maze_ing.py.5.bak"),
        (b"42\n\n1,2\n3,4\n5,6\n7,8\n", "a_maze_ing.py.6.bak"),
    ];
    for (content, copy) in earlier_files {
        fs::write(folder.path("a_maze_ing.py"), content).unwrap();
        assert_eq!(
            folder.batch().remark(),
            format!("Warning: a_maze_ing.py was not a maze file, so it is kept as {copy}")
        );
        assert_eq!(folder.read("a_maze_ing.py"), Folder::configured("").maze());
    }
    for (content, copy) in earlier_files {
        assert!(fs::read(folder.path(copy)).unwrap() == content, "{copy}");
    }
}

#[test]
fn every_job_that_writes_a_maze_file_keeps_it() {
    for (arguments, name) in [
        ("--batch --set WIDTH=30 --image m.png", "maze.txt"),
        ("--set WIDTH=30 --output notes", "notes"),
        ("--set WIDTH=30 --count 3 --output {n}", "2"),
        ("--worksheet a.pdf --output notes", "notes"),
    ] {
        let folder = Folder::empty().with(name, PROGRAM);
        assert_mentions(&folder.run(arguments).remark(), &[&format!("kept as {name}.bak")]);
        assert_eq!(folder.read(&format!("{name}.bak")), PROGRAM);
    }
}

#[test]
fn a_maze_or_an_empty_file_is_replaced_in_silence() {
    let faulty = [
        "",
        "\n",
        "913\nC4",
        "913\nc46\n(0, 0)\n(2, 1)\nE, E, S",
        "ff\n\n0,0\n-1,9EE\n\n",
        "ff\n\nEntry: 0 0\nExit: 1 0\nNone",
        "ff\n\n0,0\n1,0\nEE\nSS",
    ];
    for content in as_saved_elsewhere(BOARD).into_iter().chain(faulty.map(Vec::from)) {
        let folder = Folder::configured("").with("maze.txt", content);
        folder.maze();
        assert_eq!(folder.names(), ["config.txt", "maze.txt"]);
    }
}

#[test]
fn no_copy_is_made_if_another_output_fails() {
    let folder = Folder::configured("").with("maze.txt", PROGRAM);
    fs::create_dir(folder.path("folder.png")).unwrap();
    for picture in ["absent/m.png", "folder.png"] {
        folder.run(&format!("config.txt --image {picture}")).error();
        assert_eq!(folder.names(), ["config.txt", "folder.png", "maze.txt"]);
        assert_eq!(folder.read("maze.txt"), PROGRAM);
    }
}

#[test]
fn nothing_is_replaced_if_no_copy_can_be_made() {
    let longest_name = "n".repeat(255);
    let folder = Folder::configured("").with(&longest_name, PROGRAM);
    let error = folder.run(&format!("config.txt --output {longest_name}")).error();
    assert_mentions(&error, &["no copy can be kept"]);
    assert_eq!((folder.names().len(), folder.read(&longest_name).as_str()), (2, PROGRAM));
}

#[cfg(unix)]
#[test]
fn the_copy_of_a_private_file_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::configured("").with("maze.txt", PROGRAM);
    fs::set_permissions(folder.path("maze.txt"), fs::Permissions::from_mode(0o700)).unwrap();
    folder.batch().remark();
    assert_eq!(folder.path("maze.txt.bak").metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn a_repainted_tile_set_is_left_alone_and_one_of_another_size_is_kept() {
    let folder = Folder::configured("");
    let tile_set = folder.path("level.tiles.png");
    image::RgbImage::from_pixel(48, 16, image::Rgb([9, 99, 9])).save(&tile_set).unwrap();
    let repainted = fs::read(&tile_set).unwrap();
    folder.run("--batch config.txt --export level.tmx").quiet();
    assert_eq!(fs::read(&tile_set).unwrap(), repainted);

    let remark = folder.run("--batch config.txt --export level.tmx --tile-size 8").remark();
    assert_mentions(
        &remark,
        &["level.tiles.png was not a tile set", "kept as level.tiles.png.bak"],
    );
    assert_eq!(fs::read(folder.path("level.tiles.png.bak")).unwrap(), repainted);
    assert_eq!(image::image_dimensions(&tile_set).unwrap(), (24, 8));

    fs::write(&tile_set, &repainted[..repainted.len() - 30]).unwrap();
    assert_mentions(&folder.run("--batch config.txt --export level.tmx").remark(), &[".2.bak"]);
}

#[test]
fn a_tile_set_that_is_left_alone_need_not_be_writable() {
    let folder = Folder::configured("");
    let batch = "config.txt --count 2 --export {n}.tmx";
    folder.run(batch).quiet();
    let mut permissions = folder.path("1.tiles.png").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("1.tiles.png"), permissions).unwrap();
    folder.run(batch).quiet();
}

#[test]
fn a_picture_a_level_or_a_pdf_that_the_user_names_is_replaced() {
    let names = ["a.json", "a.pdf", "a.png"];
    let folder = names.iter().fold(Folder::empty(), |folder, name| folder.with(name, PROGRAM));
    folder.run("--worksheet a.pdf --image a.png --export a.json").quiet();
    assert_eq!(folder.names(), names);
    assert!(names.iter().all(|name| fs::read(folder.path(name)).unwrap() != PROGRAM.as_bytes()));
}
