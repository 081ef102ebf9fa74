# `goreleaser release --snapshot --clean` writes the archives to dist, and publishes nothing.
version: 2
project_name: gridwave

before:
  hooks:
    - tools/notices

builds:
  - main: ./cmd/gridwave
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/gridwave/gridwave/internal/cli.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: "gridwave-v{{ .Version }}-{{ .Os }}-{{ .Arch }}"
    wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, NOTICES.txt, README.md, README.ko.md, CHANGELOG.md, docs, examples]

checksum:
  name_template: "gridwave-v{{ .Version }}-SHA256SUMS"

changelog:
  disable: true

release:
  prerelease: auto
  header: |
    Download the archive for your system, and unpack it. `docs/install.md` inside it says what comes next,
    and `CHANGELOG.md` says what to change when you upgrade.

    내 운영체제에 맞는 압축 파일을 받아 푸세요. 그다음은 안에 든 `docs/install.ko.md`에 있습니다.
