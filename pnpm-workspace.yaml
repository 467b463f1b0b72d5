packages:
  - packages/*
  - benchmarks
  - models
  - examples
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
