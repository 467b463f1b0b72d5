packages:
  - packages/*
  - benchmarks
  - models
  - saved-models
  - examples
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
# transformers.js is an optional peer of 475 MB.
autoInstallPeers: false
