# What the scripts in this folder share. Each then runs at the top of the repository.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# The path is absolute, because some steps run in other folders.
CARGO_TARGET_DIR=$(realpath -m "${CARGO_TARGET_DIR:-target}")
export CARGO_TARGET_DIR
# Tools that no system package provides are installed here.
readonly TOOLS=$CARGO_TARGET_DIR/tools
# avr-hal pins this compiler. It is from before Rust 1.88 was finished.
readonly AVR_HAL_RUST=nightly-2025-04-27
# These save minutes, and change nothing that is checked.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0 CARGO_PROFILE_TEST_DEBUG=0

step() {
    echo "+ [${SECONDS} s] $*"
    "$@"
}

fail() {
    echo "$0: $*" >&2
    exit 1
}

# oldest_rust FOLDER: prints the `rust-version` of the manifest there.
oldest_rust() {
    sed -n 's/^rust-version = "\(.*\)"/\1/p' "$1/Cargo.toml" | grep . || fail "$1 states no rust-version"
}
