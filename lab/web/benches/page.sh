#!/usr/bin/env bash
# A new project's small page, beside its page on Bevy and a like game on macroquad.
# It needs Rust's WebAssembly target, Chromium, and `npm ci --prefix lab/web`.
# Run lab/web/build first, or the last time includes building Bevy.
set -euo pipefail
cd "$(dirname "$0")/../../.."
benches=$PWD/lab/web/benches
wasm=wasm32-unknown-unknown
built=${CARGO_TARGET_DIR:-$PWD/target}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

quietly() { "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && return 1; }; }
seconds() { local TIMEFORMAT=%1R && { time quietly "$@" 2>&3; } 3>&2 2>&1; }

# Takes the source file, the page, and the command that builds it.
after_a_change() {
  local time
  sed -i 's/^\(const CAR_SPACING.*\);/\1 + 1;/' "$1"
  time=$(seconds "${@:3}")
  echo "  after a change $time s, $(wc -c <"$2") bytes, $(gzip -c "$2" | wc -c) gzipped," \
    "first frame $(node "$benches/first-frame.js" "$2") ms"
}

quietly cargo course new "$scratch/frog"
rm -rf "$built/page" "$built/$wasm/page"
cd "$scratch/frog"
quietly cargo course
echo "Small page: first build $(seconds "$built/course/course" web) s"
after_a_change src/game.rs target/frog.html "$built/course/course" web

quietly cargo new "$scratch/peer"
cd "$scratch/peer"
cp "$benches/macroquad-frog.rs" src/main.rs
quietly cargo add macroquad@0.4
printf '[profile.release]\nopt-level = "z"\nlto = true\ncodegen-units = 1\npanic = "abort"\nstrip = true\n' >>Cargo.toml
loader=$(cargo metadata --format-version=1 | grep -o '"[^"]*/miniquad-[^"]*/Cargo.toml' | sed 's/"//; s/Cargo.toml$/js\/gl.js/')
peer_page() {
  RUSTFLAGS=-Clink-arg=--allow-undefined cargo build --release --target $wasm --target-dir target
  echo "<canvas id=glcanvas></canvas><script>$(cat "$loader")
    load('data:application/wasm;base64,$(base64 -w0 target/$wasm/release/peer.wasm)')</script>" >peer.html
}
echo "macroquad: first build $(seconds peer_page) s"
after_a_change src/main.rs peer.html peer_page

cd "$scratch/frog"
echo "On Bevy:"
after_a_change src/game.rs target/frog.html "$built/course/course" web --bevy
