import fc from 'fast-check'

// Every property is seeded. FUZZ_SEED and FUZZ_RUNS search further than the tests do.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 20_230_202), numRuns: Number(process.env.FUZZ_RUNS ?? 100) })
