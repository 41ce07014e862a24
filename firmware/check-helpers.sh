# What the check scripts share. Each then runs in its own folder.
set -euo pipefail
FIRMWARE=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
readonly FIRMWARE TARGET=thumbv6m-none-eabi
cd "$(dirname "$0")"
# Flags from outside would replace the linker arguments, and change the figures.
unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS CARGO_TARGET_DIR CARGO_BUILD_TARGET_DIR
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "firmware/check: $*" >&2
    exit 1
}

need() {
    command -v "$1" >/dev/null || fail "$1 is missing. Install it with: $2"
}

need_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]] ||
        fail "the $1 target is missing. Install it with: rustup target add $1"
}

need_arm_target() {
    need_target $TARGET
}

# lint OPTIONS...: clippy, on the dependencies that `cargo build` compiles anyway. `cargo clippy`
# would check them all a second time.
lint() {
    RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings cargo build -q --locked "$@"
}

# at_most NAME VALUE LIMIT
at_most() {
    (($2 > 0)) || fail "$1 was not measured"
    (($2 <= $3)) || fail "$1 is $2, over its limit of $3"
}

# report NAME VALUE LIMIT
report() {
    echo "$1: $2"
    at_most "$@"
}

# compare_with_golden_vectors OUTPUT
compare_with_golden_vectors() {
    local name
    for name in {,game_,dungeon_,roguelike_,moving_}vectors; do
        cat "$FIRMWARE/../core/tests/suite/$name.txt"
    done | diff - "$1" || fail "the chip differs from the golden vectors"
    echo "$(grep -c digest "$1") mazes equal the golden ones"
}

need timeout "apt install coreutils (or brew install coreutils)"
