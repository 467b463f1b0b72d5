packages:
  - packages/*
  - benchmarks
  - examples
ignoredBuiltDependencies:
  - esbuild
