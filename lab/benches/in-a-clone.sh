#!/usr/bin/env bash
# For scripts that save answers into an open lab. It moves to a clone of the last commit, so that
# nobody's own answers are touched. Set CARGO_TARGET_DIR to build Bevy only once for all of them.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone --quiet "$(git -C "$(dirname "$0")" rev-parse --show-toplevel)" "$scratch/course"
cd "$scratch/course"
cargo build --quiet --profile course -p course
cargo build --quiet -p lab
built=${CARGO_TARGET_DIR:-$PWD/target}
PATH=$built/course:$built/debug:$PATH

file_of() {
    local name=${1#*/}
    echo "crates/${1%/*}/exercises/${name//-/_}.rs"
}

# Starts a command that opens a lab. What it prints is read with `wait_for`.
open_lab() {
    exec {said}< <("$@" --size 1200x720 2>&1)
    process=$!
    until window=$(xdotool search --onlyvisible --name '^State over time$'); do
        kill -0 "$process" || { cat <&"$said" >&2 && return 1; }
        sleep 0.5
    done
    sleep 2
    xdotool windowfocus --sync "$window"
}

close_lab() {
    xdotool key ctrl+q
    cat <&"$said" >/dev/null
}

# Reads up to the first line that matches, and leaves it in $line.
wait_for() {
    while read -r -t 300 -u "$said" line; do
        [[ $line =~ $1 ]] && return
    done
    echo "gave up waiting for: $1" >&2
    return 1
}

# Prints a replay of GAME: UNIT, COUNT times over, and then any further lines.
replay() {
    printf 'format = 1\ngame = "%s"\nscript = """\n' "$1"
    for _ in $(seq "$3"); do echo "$2"; done
    printf '"""\n%s\n' "${4:-}"
}
