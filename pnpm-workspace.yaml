packages:
  - packages/*
  - bench
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
