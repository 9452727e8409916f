// npm runs this after installing from git, and before packing, when it may have installed nothing. It needs no pnpm.
import { existsSync } from 'node:fs'
import { build, checkNode, inRoot, step } from './steps.js'

checkNode()
if (!existsSync(inRoot('node_modules/rolldown')))
  step('installing its packages', 'npm install --include=dev --ignore-scripts --no-package-lock --no-audit --no-fund')
build()
