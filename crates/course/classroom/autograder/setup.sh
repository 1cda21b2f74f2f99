#!/usr/bin/env bash
# Run once, as root and with a network, when the image is built. It installs Rust, builds every
# library, and fails unless answers can be contained and each solution passes.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
rust=1.95.0
PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH

if ! command -v cc >/dev/null || ! command -v curl >/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends gcc libc6-dev curl ca-certificates
fi
if ! command -v cargo >/dev/null; then
  # Not in root's home, since the compiler may have to run as another user.
  curl --fail --silent --show-error https://sh.rustup.rs |
    RUSTUP_HOME=/opt/rust/rustup CARGO_HOME=/opt/rust/cargo \
      sh -s -- -y --no-modify-path --profile minimal --default-toolchain $rust
fi

bash "$source/course.sh" grade --assignment "$source/assignment.toml"
