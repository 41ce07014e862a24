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

# hold NAME VALUE: compares a figure with its line in `limits.txt`. A limit that is over 3% above
# its figure is a fault too, because the figure could then creep up unseen. The check goes on after
# either fault, so that one run names them all.
hold() {
    local limit
    (($2 > 0)) || fail "$1 was not measured"
    limit=$(awk -v name="$1" '$1 == name { print $2 }' "$FIRMWARE/limits.txt")
    if [[ -z $limit ]]; then
        echo "$1 is $2, and has no limit"
    elif (($2 > limit)); then
        echo "$1 is $2, over its limit of $limit"
    elif ((100 * limit > 103 * $2)); then
        echo "$1 is $2, so lower its limit of $limit"
    fi >>"$scratch/limits"
}

# Each check ends with this.
fail_if_limits_are_missed() {
    [[ ! -s $scratch/limits ]] || fail $'see firmware/limits.txt, which is for Rust 1.95:\n'"$(cat "$scratch/limits")"
}

# report NAME VALUE
report() {
    echo "$1: $2"
    hold "$@"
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
