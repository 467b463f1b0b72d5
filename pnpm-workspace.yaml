packages:
  - packages/*
  - benchmarks
  - models
  - examples
ignoredBuiltDependencies:
  - esbuild
