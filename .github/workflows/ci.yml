# Tests every push, and builds a tag's packages into a draft release. The work itself is in scripts/.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, command: .ci/run }
          - { os: windows-latest, command: cargo test --locked }
          - { os: macos-latest, command: cargo test --locked }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      # Frozen files and generated pages are compared byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: ./.github/toolchains
      - run: ${{ matrix.command }}

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        # An old Ubuntu, since a program runs only on a C library as new as the one that it was built with.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: ./.github/toolchains
      - run: python scripts/package
      - run: python -m pip wheel --no-deps --wheel-dir target/packages .
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/packages

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/toolchains
      - uses: actions/download-artifact@v4
        with:
          path: target/packages
          merge-multiple: true
      - run: scripts/gather-release
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes-file CHANGELOG.md target/packages/*
        env:
          GH_TOKEN: ${{ github.token }}
