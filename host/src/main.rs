//! The `a_maze_ing` command.

fn main() -> std::process::ExitCode {
    a_maze_ing::main()
}
