name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  archives:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # to create the release
    steps:
      - uses: actions/checkout@v7
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: actions/setup-go@v7
        with: {go-version: "1.26", check-latest: true, cache: false}
      - uses: goreleaser/goreleaser-action@v7
        with: {version: v2.11.2, args: release --clean}
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
