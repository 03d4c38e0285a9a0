version: "2"

run:
  build-tags: [egl]
  tests: true

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - durationcheck
    - errorlint
    - intrange
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
