name: test
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - uses: actions/setup-go@v7
        with: {go-version: "1.26", check-latest: true}
      - run: go test -timeout 30m ./...
        env:
          CI: "false" # so a test skips if the runner lacks its toolchain. The other job has them all
          CHROMIUM: google-chrome # the Chromium of Ubuntu's runner cannot start its sandbox

  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: golang:1.26-bookworm
      # Docker's own filter refuses the setarch of .ci/wine, and --init reaps the programs that tests orphan.
      options: --security-opt seccomp=unconfined --init
    steps:
      - uses: actions/checkout@v7
        with: {persist-credentials: false}
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v7
        with: {node-version: 20}
      - uses: mamba-org/setup-micromamba@v3
        with: {micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none}
      - run: .ci/run
