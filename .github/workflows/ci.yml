# Tests every push on Linux and Windows. A tag such as v1.2.3 also makes a release, with one
# file for each system.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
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
          - os: ubuntu-latest
            target: x86_64-unknown-linux-gnu
            asset: ciur-linux-x86_64
            suffix: ""
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            asset: ciur-windows-x86_64
            suffix: .exe
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
      - run: rustup default 1.95
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
      - name: Build a binary that needs no other file
        if: github.ref_type == 'tag'
        env:
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --locked --release --target ${{ matrix.target }}
          cp target/${{ matrix.target }}/release/ciur${{ matrix.suffix }} ${{ matrix.asset }}${{ matrix.suffix }}
          ./${{ matrix.asset }}${{ matrix.suffix }} judge posta problems/posta/solutions/reference.cpp
      - uses: actions/upload-artifact@v6
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.asset }}
          path: ${{ matrix.asset }}${{ matrix.suffix }}

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ciur-*
