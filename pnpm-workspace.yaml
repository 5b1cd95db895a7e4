packages:
  - packages/*
  - apps/*
  - tools/*

# The root has no dependencies, so that a git install stays quick. These come from tools/toolchain.
publicHoistPattern:
  - "@biomejs/biome"
  - "@changesets/cli"
  - "@types/node"
  - dependency-cruiser
  - fast-check
  - knip
  - publint
  - rolldown
  - typescript
  - vitest

# Their install scripts only print notices.
allowBuilds:
  core-js-pure: false
  protobufjs: false
