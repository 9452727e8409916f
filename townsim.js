#!/usr/bin/env node
// Runs townsim from a checkout, in any folder and any shell. It first installs and builds whatever is missing or stale.
import './scripts/ready.js'

await import('./dist/cli.js')
