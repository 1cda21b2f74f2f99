#!/usr/bin/env bash
# Times the course beside rustlings 6.5, in one run: from nothing to a first verdict, and from a
# save to its verdict. It works on a clone of the last commit.
# Run it twice, so that Cargo has downloaded everything and neither side is timed doing so.
#
# Usage: crates/course/benches/beside-rustlings.sh [EXERCISE...]
set -euo pipefail
unset CARGO_TARGET_DIR
TIMEFORMAT=%R

source=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Prints the seconds that a command takes, or its output if it fails.
seconds() {
    { time "$@" >"$scratch/log" 2>&1; } 2>&1 || { cat "$scratch/log" >&2 && return 1; }
}

# Saves FILE eleven times after one to warm up, and prints the median of COMMAND.
median_after_save() {
    local file=$1 answer
    answer=$(cat "$file")
    shift
    for save in {0..11}; do
        printf '%s\n#[allow(dead_code)]\nfn save_%s() {}\n' "$answer" "$save" >"$file"
        seconds "$@"
    done | tail -n 11 | sort -n | sed -n 6p
    printf '%s\n' "$answer" >"$file"
}

# Waits until the `watch` that is running has given one more verdict.
next_verdict() {
    local line
    while read -r -u "$verdicts" line && [[ $line != Waiting* ]]; do
        [[ $line == *": not yet" ]] && return 1
    done
    return 0
}

row() {
    printf '%-58s %7s s\n' "$1" "$2"
}

first_verdict() {
    cargo course solution scan >"$scratch/scan.rs"
    cp "$scratch/scan.rs" crates/tictactoe-tracker/exercises/scan.rs
    cargo course check scan
}

cd "$scratch"
took=$(seconds cargo install rustlings@6.5.0 --locked --root "$scratch")
row "cargo install rustlings" "$took"

git clone --quiet "$source" course
cd course
took=$(seconds first_verdict)
row "fresh clone to a first passing check" "$took"

cd "$scratch"
bin/rustlings init <<<"" >/dev/null
cd rustlings
sed -i.old 's|// TODO: Complete this.*|if a > b { a } else { b }|' exercises/03_if/if1.rs
took=$(median_after_save exercises/03_if/if1.rs ../bin/rustlings run if1)
row "save to verdict: rustlings run if1" "$took"

cd "$scratch/course"
course=target/course/course
(($#)) || set -- snake/crashes
for id; do
    name=${id#*/}
    file=crates/${id%/*}/exercises/${name//-/_}.rs
    $course solution "$id" >"$file"
    took=$(median_after_save "$file" $course check "$id")
    row "save to verdict: course check $id" "$took"

    exec {verdicts}< <(exec $course watch </dev/null)
    watch=$!
    next_verdict
    took=$(median_after_save "$file" next_verdict)
    kill "$watch"
    wait "$watch" || true
    row "save to verdict: course watch, $id" "$took"
done
took=$(median_after_save "$file" cargo course check "$id")
row "the same, through cargo course" "$took"
