// Copies the study schema from the build into docs/. With --check it changes nothing, and fails if the copy is stale.
import { readFileSync, writeFileSync } from 'node:fs'
import { inRoot } from './steps.js'

const schema = readFileSync(inRoot('dist/study.schema.json'), 'utf8')
const copy = inRoot('docs/study.schema.json')
if (!process.argv.includes('--check')) writeFileSync(copy, schema)
else if (readFileSync(copy, 'utf8') !== schema) throw new Error(`${copy} is stale: run npm run docs`)
