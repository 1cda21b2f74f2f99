#!/usr/bin/env bash
# Times `course mark` beside one `course report` for each student, on a clone of the last commit.
# Each student has answered 25 exercises rightly, and no two files are alike.
#
# Usage: crates/course/classroom/benches/class.sh [STUDENTS]
set -euo pipefail
TIMEFORMAT=%R
students=${1:-100}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone --quiet "$(git -C "$(dirname "$0")" rev-parse --show-toplevel)" "$scratch/course"
cd "$scratch/course"
cargo build --quiet --profile course --package course
course=${CARGO_TARGET_DIR:-$PWD/target}/course/course
mapfile -t ids < <("$course" list | grep -o '[a-z-]*/[a-z-]*' | grep -v ^wiring/ | tail -n 25)

# Makes a folder of this many students.
make_class() {
    local student id name file
    for student in $(seq "$1"); do
        for id in "${ids[@]}"; do
            name=${id#*/}
            file=../class-$1/$student/crates/${id%/*}/exercises/${name//-/_}.rs
            mkdir -p "${file%/*}"
            { "$course" solution "$id" && echo "#[allow(dead_code)] fn by_$student() {}"; } >"$file"
        done
    done
}

mark() {
    "$course" mark "../class-$1" --out "../marks-$1" &&
        [ "$(cut -d, -f2 "../marks-$1/grades.csv" | grep -cx 25)" = "$1" ]
}

report_each() {
    local student
    for student in "../class-$1"/*; do
        cp -R "$student/crates" .
        "$course" report | grep '"passed": 25' || return
    done
}

# Prints the seconds that a command takes, or its output if it fails.
seconds() {
    { time "$@" >"$scratch/log" 2>&1; } 2>&1 || { cat "$scratch/log" >&2 && return 1; }
}

quarter=$((students / 4))
for size in 1 "$quarter" "$students"; do make_class "$size"; done
# Neither side is timed building its libraries.
seconds mark 1 >/dev/null
seconds report_each 1 >/dev/null
rm -r ../marks-1

for run in "mark $quarter" "mark $students" "report_each $students"; do
    # shellcheck disable=SC2086
    took=$(seconds $run)
    printf '%-12s %4s students %8s s\n' "${run% *}" "${run#* }" "$took"
done
