// The designer's side of the page: sheets, house rules and options.

import { signal } from '@preact/signals'
import { capital } from '@townsim/sim/text/words'
import type { VNode } from 'preact'
import { checked, type OpenGame, sheets, textColumn } from '../model/bench.ts'
import { downloadSheet, HOUSE, takeFile } from '../model/files.ts'
import { edit, history, project, travel } from '../model/work.ts'
import { Grid } from './grid.tsx'
import { Options } from './options.tsx'
import { FilePicker, Tabs } from './parts.tsx'
import { RuleEditor } from './rule-editor.tsx'

const OPTIONS = 'options'
const chosenTab = signal('')

/** The tab that is open. A file that is dropped goes to it, or else to the first sheet. */
function openTab(): string {
  const keys = [...Object.keys(sheets.value), HOUSE, OPTIONS]
  return keys.includes(chosenTab.value) ? chosenTab.value : keys[0] === HOUSE ? OPTIONS : keys[0]
}

export function dropTarget(): string {
  return openTab() === OPTIONS ? (Object.keys(sheets.value)[0] ?? HOUSE) : openTab()
}

function History(): VNode {
  return (
    <>
      <button type="button" disabled={history.value.past.length === 0} onClick={() => travel('past')}>
        Undo
      </button>
      <button type="button" disabled={history.value.future.length === 0} onClick={() => travel('future')}>
        Redo
      </button>
    </>
  )
}

function SheetPanel({ game: { info, builtIn }, name: key }: { game: OpenGame; name: string }): VNode {
  const [sheet, found] = [sheets.value[key], checked.value.sheets[key]]
  const { [key]: own, ...others } = project.value.sheets
  const { [key]: choice = '', ...options } = project.value.options
  const onCells = (cells: string[][], place?: string): void =>
    edit({ sheets: { ...project.value.sheets, [key]: { ...sheet, cells } } }, place)
  const use = (name: string): void =>
    edit({ sheets: others, options: name === '' ? options : { ...options, [key]: name } })
  const isGrid = sheet.name.endsWith('.csv')
  const lines = sheet.cells.map(([line]) => line)
  const texts = found?.texts.map(({ written }) => written)
  const loose = found?.remarks.filter(({ row }) => !isGrid || row === undefined) ?? []
  return (
    <>
      <div class="row">
        <FilePicker label="Open a file" onFile={(file) => takeFile(file, key)} />
        <button type="button" onClick={() => downloadSheet(sheet)}>
          Download
        </button>
        <History />
        <select
          aria-label={`Which ${key}`}
          value={own ? '*' : choice}
          onChange={(event) => use(event.currentTarget.value)}
        >
          {own && <option value="*">{own.name}</option>}
          {Object.keys(builtIn[key]).map((name) => (
            <option key={name} value={name}>
              {name || `the game's own ${key}`}
            </option>
          ))}
        </select>
      </div>
      <p class="aside">
        {isGrid
          ? 'Change any cell, paste from a spreadsheet, or drop a file anywhere on this page.'
          : 'Change any letter, or drop a file anywhere on this page.'}
      </p>
      {loose.map(({ text, isError }) => (
        <p key={text} class={isError ? 'remark bad' : 'remark unsure'}>
          {text}
        </p>
      ))}
      {isGrid ? (
        <Grid
          key={key}
          sheet={key}
          cells={sheet.cells}
          hasHeader={info.sheets[key]?.hasFigures === true}
          textColumn={info.sheets[key]?.hasText ? textColumn(sheet, texts) : -1}
          checked={found}
          onCells={onCells}
        />
      ) : (
        <textarea
          class="letters"
          aria-label={`The ${key}`}
          spellcheck={false}
          rows={Math.min(60, lines.length + 1)}
          value={lines.join('\n')}
          onInput={(event) =>
            onCells(
              event.currentTarget.value.split('\n').map((line) => [line]),
              key,
            )
          }
        />
      )}
    </>
  )
}

function HouseRules(): VNode {
  const lines = checked.value.house
  return (
    <>
      <div class="row">
        <FilePicker label="Open a file" onFile={(file) => takeFile(file, HOUSE)} />
        <History />
      </div>
      <p class="aside">Write one rule to a line, in English. Each holds for every player.</p>
      <div class="house">
        <RuleEditor
          label="House rules"
          hint="Set players to 3"
          text={project.value.house}
          faults={lines.flatMap(({ line, words, problem }) => (problem ? { line, words, problem } : []))}
          onText={(house) => edit({ house }, HOUSE)}
        />
      </div>
      {lines.map(({ line, understood, problem }) => (
        <p key={line} class={problem ? 'reading bad' : 'reading'}>
          {problem
            ? `✗ ${line > 0 ? `Line ${line}: ` : ''}${problem}.`
            : `✓ Line ${line}: ${understood || 'only flavour'}`}
        </p>
      ))}
    </>
  )
}

export function Design({ game }: { game: OpenGame }): VNode {
  const tab = openTab()
  const { house, sheets: found } = checked.value
  const titled = (title: string, isFaulty: boolean): VNode => (
    <>
      {title}
      {isFaulty && <span class="flag"> needs a look</span>}
    </>
  )
  const isFaulty = (key: string): boolean =>
    Boolean(found[key]?.remarks.some(({ isError }) => isError) || found[key]?.texts.some(({ problem }) => problem))
  const isHouseFaulty = house.some(({ problem }) => problem)
  const tabs = [
    ...Object.keys(sheets.value).map((key) => [key, titled(capital(key), isFaulty(key))] as const),
    [HOUSE, titled('House rules', isHouseFaulty)] as const,
    [OPTIONS, 'Options'] as const,
  ]
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase()
    if (key !== 'z' && key !== 'y') return
    event.preventDefault()
    travel(key === 'y' || event.shiftKey ? 'future' : 'past')
  }
  return (
    <section class="panel design" aria-label="Your game" onKeyDownCapture={onKeyDown}>
      <Tabs
        label="Parts of the game"
        tabs={tabs}
        chosen={tab}
        onChoose={(key) => Object.assign(chosenTab, { value: key })}
      >
        {tab === HOUSE ? (
          <HouseRules />
        ) : tab === OPTIONS ? (
          <Options info={game.info} />
        ) : (
          <SheetPanel game={game} name={tab} />
        )}
      </Tabs>
    </section>
  )
}
