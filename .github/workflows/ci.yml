# Tests every change. A tag such as v0.2.0 also makes a release of the archives, and publishes the site.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CARGO_INCREMENTAL: "0"
  RUSTUP_TOOLCHAIN: "1.95.0"
  # Or the programs would need the Visual C++ runtime to be installed.
  CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12, whose packages the tests install. Ubuntu has its browsers only as snaps.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size 2g --cap-add SYS_PTRACE
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: cargo install --locked geckodriver
      - run: .ci/run

  archives:
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, as the program needs a C library no older than its builder's.
          - { name: linux, runner: ubuntu-22.04, release: program }
          - { name: windows, runner: windows-latest, release: program }
          - { name: macos, runner: macos-latest, release: program }
          - { name: site, runner: ubuntu-latest, release: site }
          - { name: flipper, runner: ubuntu-latest, release: fap }
    name: archive (${{ matrix.name }})
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: cargo xtask dist ${{ matrix.release }}
      - name: Play a few turns of each game
        if: matrix.release == 'program'
        run: |
          for game in deathward fliprogue ash; do
            printf 'Enter\nexplore\n' | target/release/stairwell pipe "$game" --seed 1 --data-dir played > lines
            tail -n 1 lines | jq --exit-status '.turn > 0 and .warning == null'
          done
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: |
            dist/stairwell-*
            dist/fliprogue.fap*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, archives]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.ref_type == 'tag'
    needs: [test, archives]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release-site
      - run: unzip stairwell-*-web.zip -d site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
