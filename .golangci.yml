version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # Imports run one way, as docs/architecture.md draws them. Tests may import anything.
    depguard:
      rules:
        games-are-plugged-in:
          list-mode: lax
          files: ["**/internal/**", "!**/internal/games/**", "!$test"]
          deny:
            - { pkg: parlor/internal/games, desc: shared code is handed its games }
        contracts:
          list-mode: lax
          files: ["**/internal/game/**", "**/internal/store/**", "**/internal/problem/**", "**/internal/prose/**", "**/internal/textfile/**", "!$test"]
          allow: [parlor/internal/game$, parlor/internal/store, parlor/internal/problem, parlor/internal/prose]
          deny:
            - { pkg: parlor/, desc: a contract knows nothing that is built on it }
        engine:
          list-mode: lax
          files: ["**/internal/engine/**", "**/internal/coach/**", "**/internal/quest/**", "**/internal/glicko/**", "**/internal/pairing/**", "**/internal/record/**", "**/internal/box/**", "!$test"]
          allow: [parlor/internal/tui/view]
          deny: &no-application
            - { pkg: parlor/internal/app, desc: this is below the application }
            - { pkg: parlor/internal/store, desc: only the application stores }
            - { pkg: parlor/internal/server, desc: nothing below a door imports one }
            - { pkg: parlor/internal/tui, desc: nothing below a door imports one }
            - { pkg: parlor/internal/cli, desc: nothing below a door imports one }
        games:
          list-mode: lax
          files: ["**/internal/games/**", "**/internal/example/**", "**/internal/tui/view/**", "**/internal/tui/canvas/**", "!$test"]
          allow: [parlor/internal/tui/view, parlor/internal/tui/canvas]
          deny: *no-application
        training:
          list-mode: lax
          files: ["**/internal/**", "!**/internal/cli/**", "!$test"]
          deny:
            - { pkg: parlor/internal/engine/train, desc: only the train command trains }
        application:
          list-mode: lax
          files: ["**/internal/app/**", "!$test"]
          deny:
            - { pkg: parlor/internal/store/, desc: the application is handed its store }
            - { pkg: parlor/internal/server, desc: nothing below a door imports one }
            - { pkg: parlor/internal/tui, desc: nothing below a door imports one }
            - { pkg: parlor/internal/cli, desc: nothing below a door imports one }
        parts:
          list-mode: lax
          files: ["**/internal/app/*/**", "!$test"]
          deny:
            - { pkg: parlor/internal/app$, desc: the application imports its parts }
        doors:
          list-mode: lax
          files: ["**/internal/server/**", "**/internal/tui/**", "!$test"]
          deny:
            - { pkg: parlor/internal/store, desc: a door goes through the application }
            - { pkg: parlor/internal/cli$, desc: the command line opens the other doors }
    gocognit:
      min-complexity: 30
    misspell:
      locale: UK
      mode: restricted
      ignore-rules:
        - parlor
  exclusions:
    presets:
      - std-error-handling
    paths:
      - web/node_modules
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - parlor
