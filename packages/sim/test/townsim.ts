import { spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import { folders, running } from './leftovers.ts'

/** These tests run the built command: in this process, or with `start` in one of its own. */
export const ROOT = join(import.meta.dirname, '../../..')
export const CLI = join(ROOT, 'dist/cli.js')
export const FIXTURES = join(import.meta.dirname, 'fixtures')

export const CASES = join(FIXTURES, 'cases')

const { runCommand } = await import(join(ROOT, 'dist/command.js'))

/** Which lines of progress are shown depends on the clock. */
const PROGRESS = /^(.*…|.*: [\d,]+ of [\d,]+ games(, about .* left)?|(This will take|It now looks like) about .*)\n/gm

function ended(code, { out, err }) {
  return { code, out, err: err.replace(PROGRESS, '') }
}

export function launch(program, words, { cwd = ROOT, input = '', env = process.env } = {}) {
  const child = spawn(program, words, { cwd, env })
  const seen = { out: '', err: '' }
  running.add(child)
  child.stdout.setEncoding('utf8').on('data', (text) => {
    seen.out += text
  })
  child.stderr.setEncoding('utf8').on('data', (text) => {
    seen.err += text
  })
  child.stdin.on('error', () => {}).end(input)
  const done = new Promise((resolve) => child.on('close', (code) => resolve(ended(code, seen)))).finally(() =>
    running.delete(child),
  )
  return { child, seen, done }
}

/** A command is a list of words, or one text to be split at spaces. */
function wordsOf(command) {
  return Array.isArray(command) ? command : command.split(' ').filter(Boolean)
}

export function start(command, options) {
  return launch(process.execPath, [CLI, ...wordsOf(command)], options)
}

export async function townsim(command, { cwd = ROOT, input = '', signal = new AbortController().signal } = {}) {
  const seen = { out: '', err: '' }
  const into = (key) =>
    new Writable({
      decodeStrings: false,
      write(text, _encoding, done) {
        seen[key] += text
        done()
      },
    })
  const streams = { stdin: Readable.from([input]), stdout: into('out'), stderr: into('err') }
  const words = wordsOf(command)
  // The tests keep every core busy as it is, and each further thread would have to compile the game again.
  const isAlone =
    /^(run|sweep|tournament|why|rulings|tune|grids|price|study|train|exploit)$/.test(words[0]) &&
    !words.includes('--workers')
  const code = await runCommand(isAlone ? [words[0], '--workers=1', ...words.slice(1)] : words, {
    folder: cwd,
    ...streams,
    stopSignal: () => signal,
  })
  return ended(code, seen)
}

export async function output(command, options) {
  const { code, out, err } = await townsim(command, options)
  expect(code, err).toBe(0)
  return out
}

export async function result(command, options) {
  return JSON.parse(await output(Array.isArray(command) ? [...command, '--json'] : `${command} --json`, options))
}

export async function variant(command, options) {
  return (await result(command, options)).variants[0]
}

/** A new folder outside the project, with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'townsim-'))
  folders.push(folder)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

/** A folder in which `townsim` is installed, as far as an import can tell. */
export function project(files) {
  const cwd = folderWith(files)
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync(ROOT, join(cwd, 'node_modules/townsim'))
  return cwd
}

export function runProgram(cwd, file) {
  return launch(join(ROOT, 'node_modules/.bin/jiti'), [file], { cwd }).done
}

export async function until(holds) {
  for (let waits = 0; !(await holds()); waits++) {
    if (waits > 3000) throw new Error(`never came true: ${holds}`)
    await sleep(20)
  }
}

/** The standard error behind a 95% interval. */
export function errorOf({ low, high }) {
  return (high - low) / 3.92
}

export function expectWithinChance(estimate, expected, slack = 0) {
  expect(Math.abs(estimate.value - expected)).toBeLessThanOrEqual(4 * errorOf(estimate) + slack)
}
