version: "2"
linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable: [bodyclose, dupl, errorlint, gocognit, misspell, nolintlint, unconvert, unparam, usestdlibvars]
  settings:
    errcheck:
      # Closing what was only read, and printing to a buffer that is flushed and checked.
      exclude-functions: [(*os.File).Close, fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    gocognit:
      min-complexity: 20
    staticcheck:
      dot-import-whitelist: [github.com/gridwave/gridwave/internal/testkit]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
