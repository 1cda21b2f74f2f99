#!/usr/bin/env bash
# Runs `cargo course` in the teacher's pack if there is one, and else in the course.
set -euo pipefail
if [ -d /opt/rust ]; then
  export RUSTUP_HOME=/opt/rust/rustup CARGO_HOME=/opt/rust/cargo
fi
PATH=${CARGO_HOME:-${HOME:-/root}/.cargo}/bin:$PATH
# A container may see many cores, and have memory for one compiler.
export CARGO_BUILD_JOBS=${CARGO_BUILD_JOBS:-1}

cd "$(dirname "$0")"
# Where the kernel has no Landlock, answers run as other users, and this keeps them out.
chmod go= .
cd "$([ -d pack ] && echo pack || echo course)"
exec cargo course "$@"
