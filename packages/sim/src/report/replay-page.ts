import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { Story } from '../play/story.ts'
import { escapeHtml } from '../text/escape.ts'
import { page } from './page.ts'

const SCRIPT = `
const steps = document.querySelectorAll('template')
const slider = document.getElementById('step')
const toggle = document.getElementById('toggle')
let timer
function show(step) {
  slider.value = step
  document.getElementById('frame').replaceChildren(steps[slider.value].content.cloneNode(true))
  document.getElementById('count').textContent = (Number(slider.value) + 1) + ' of ' + steps.length
  if (timer && Number(slider.value) === steps.length - 1) play()
}
function move(by) { show(Number(slider.value) + by) }
function play() {
  timer = timer ? clearInterval(timer) : setInterval(move, steps.length > 100 ? 200 : 1200, 1)
  toggle.textContent = timer ? 'Pause' : 'Play'
}
document.getElementById('back').onclick = () => move(-1)
document.getElementById('next').onclick = () => move(1)
toggle.onclick = play
slider.oninput = () => move(0)
document.onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -steps.length, End: steps.length }[event.key]
  if (!by || event.target === slider || event.altKey || event.metaKey || event.ctrlKey) return
  event.preventDefault()
  move(by)
}
move(0)
`

/** A page that steps through a game. A game with no pictures of its own steps a line at a time. */
export function replayPage(
  title: string,
  subtitle: string,
  { lines, frames: pictures, backdrop }: Story,
  cautions: readonly { label: string; text: string }[],
): string {
  const frames =
    pictures.length > 0 ? pictures : lines.map((_, index) => ({ lines: index + 1, html: '', hasBegun: true }))
  const news = (from: number, to?: number): string => lines.slice(from, to).map(escapeHtml).join('\n')
  const steps = frames.map((frame, index) => {
    const told = news(frames[index - 1]?.lines ?? 0, index === frames.length - 1 ? undefined : frame.lines)
    return `<template>${frame.html}${told ? `<pre>${told}</pre>` : ''}</template>`
  })
  const body = `<p class="aside">${escapeHtml(subtitle)} Step with the arrow keys, Home and End.</p>${cautions.map(({ label, text }) => `<p class="caution"><strong>${label}</strong>: ${escapeHtml(text)}</p>`).join('')}
<div class="controls">
<button id="back">Back</button><button id="toggle">Play</button><button id="next">Next</button>
<input id="step" type="range" min="0" max="${steps.length - 1}" value="${openingFrame({ frames })}" autocomplete="off" aria-label="Step"><output id="count"></output>
</div>
${backdrop}
<div id="frame"></div>
<details><summary>The whole game in words</summary><pre>${news(0)}</pre></details>
${steps.join('\n')}
<script>${SCRIPT}</script>`
  return page(title, body, btoa(String.fromCharCode(...sha256(utf8ToBytes(SCRIPT)))))
}

/** The first frame of the game proper. */
export function openingFrame({ frames }: { frames: readonly { hasBegun: boolean }[] }): number {
  return Math.max(
    0,
    frames.findIndex(({ hasBegun }) => hasBegun),
  )
}
