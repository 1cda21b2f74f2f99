#!/usr/bin/env bash
# Times a save to its picture in `course lab`, beside `course check` of the same file.
# With no display: xvfb-run -a -s "-screen 0 1280x800x24" lab/benches/save-to-picture.sh
# shellcheck source=lab/benches/in-a-clone.sh
. "$(dirname "$0")/in-a-clone.sh"

# Saves the solution with a new line in its first function, and sets $saved to the time.
save() {
    course solution "$1" | sed -E "0,/fn .*\{$/s//&\nstd::hint::black_box($RANDOM);/" >"$scratch/answer"
    saved=$EPOCHREALTIME
    cp "$scratch/answer" "$(file_of "$1")"
}

since_the_save() { awk "BEGIN { printf \"%.2f\n\", $EPOCHREALTIME - $saved }"; }
# Of seven, after one to warm up.
median() { tail -n 7 | sort -n | sed -n 4p; }

checks() {
    for _ in {0..7}; do
        save "$1"
        course check "$1" >/dev/null
        since_the_save
    done
}

pictures() {
    open_lab course lab --with "$1" --replay "$scratch/game.toml" --tick end
    wait_for ": passed"
    for _ in {0..7}; do
        save "$1"
        # The lab prints this in the frame after the one that first shows the new code.
        wait_for "Your new code is in"
        since_the_save
        [[ $line =~ same ]] || wait_for "history is the same"
        sleep 2
    done
    close_lab
}

# UNIT is six seconds of play.
measure() {
    local id=$1 game=$2 unit=$3 rest=${4:-} check picture
    check=$(checks "$id" | median)
    printf '%-26s check %s s' "$id" "$check"
    for minutes in 1 10; do
        replay "$game" "$unit" $((10 * minutes)) "$rest" >"$scratch/game.toml"
        picture=$(pictures "$id" | median)
        awk "BEGIN { printf \"    $minutes min: $picture s, %.1f times\", $picture / $check }"
    done
    echo
}

measure snake/crashes snake "up tick*7 left tick*11 down tick*9 right tick*13" "config.wrap = true"
measure breaker/bricks breaker "restart tick*4 +left tick*3 -left tick*9 +right tick*5 -right tick*19"
measure catch/motion catch "restart tick*60 +left tick*70 -left tick*60 +right tick*90 -right tick*80"
measure mastery/simulation simulation "restart tick*8 left tick*8 right tick*8 down tick*16"
measure mastery/next-generation life "tick*40" "start.cells = [[20, 14], [21, 14], [19, 15], [20, 15], [20, 16]]"
