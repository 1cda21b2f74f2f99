#!/usr/bin/env bash
# Runs `cargo course` in the teacher's pack if there is one, and else in the course.
set -euo pipefail
PATH=${CARGO_HOME:-${HOME:-/root}/.cargo}/bin:$PATH
# A container may see many cores, and have memory for one compiler.
export CARGO_BUILD_JOBS=${CARGO_BUILD_JOBS:-1}

cd "$(dirname "$0")"
cd "$([ -d pack ] && echo pack || echo course)"
exec cargo course "$@"
