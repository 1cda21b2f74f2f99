#!/usr/bin/env bash
# The frames a second of one running game: in the lab's own process, and then in a child.
# With no display: xvfb-run -a -s "-screen 0 1280x800x24" lab/benches/frame-rate.sh
# shellcheck source=lab/benches/in-a-clone.sh
. "$(dirname "$0")/in-a-clone.sh"

# One reading after one to warm up, with the five panels that both labs have.
rate() {
    open_lab "$@" --replay "$scratch/game.toml" --panel wishes,decision,state,laws,cost --frame-rate
    xdotool key F6 space
    wait_for "frames a second"
    wait_for "frames a second"
    close_lab
    echo "${line%% *}"
}

median() { printf '%s\n' "$@" | sort -n | sed -n 2p; }

# The two take turns, since the machine's speed drifts.
measure() {
    local title=$1 alone=() child=()
    replay "$2" "$3" 20 "${4:-}" >"$scratch/game.toml"
    for _ in 1 2 3; do
        alone+=("$(rate lab)")
        child+=("$(rate course lab)")
    done
    awk -v alone="$(median "${alone[@]}")" -v child="$(median "${child[@]}")" \
        "BEGIN { printf \"%-24s %s alone, %s with a child: %.0f%%\n\", \"$title\", alone, child, 100 * child / alone }"
}

snake="up tick*7 left tick*11 down tick*9 right tick*13"
breaker="restart tick*4 +left tick*3 -left tick*9 +right tick*5 -right tick*19"
pentomino="start.cells = [[20, 14], [21, 14], [19, 15], [20, 15], [20, 16]]"
largest="config.width = 2048"$'\n'"config.height = 2048"

measure Snake snake "$snake" "config.wrap = true"
measure Breaker breaker "$breaker"
measure Catch catch "restart tick*60 +left tick*70 -left tick*60 +right tick*90 -right tick*80"
measure Life life "tick*40" "$pentomino"
measure "Snake, largest board" snake "$snake" "$largest"
measure "Breaker, largest board" breaker "$breaker" "$largest"
measure "Life, largest board" life "tick*40" "$largest"$'\n'"$pentomino"
