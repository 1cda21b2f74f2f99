name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the site on GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  programs:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup override set 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked --workspace
      - run: cargo build --locked --release -p course -p lab
      # An artifact's own zip drops the executable bit, and a tar file keeps it.
      - run: tar -czf "course-and-lab-$RUNNER_OS.tar.gz" -C target/release "course$ENDING" "lab$ENDING"
        shell: bash
        env:
          ENDING: ${{ runner.os == 'Windows' && '.exe' || '' }}
      - uses: actions/upload-artifact@v7
        with:
          path: course-and-lab-${{ runner.os }}.tar.gz
          archive: false
          if-no-files-found: error

  student-path:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        rust: ["1.95", stable]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # An override would hold in this folder only, and the script works in another.
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal --no-self-update
      - run: .ci/student-path
        shell: bash

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
      - run: rustup override set 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo install --locked mdbook
      - run: lab/web/build
        env:
          COURSE_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  publish:
    if: inputs.publish
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
