// A box for card text or house rules, which marks the words that are not understood and offers those that could come next.

import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete'
import { standardKeymap } from '@codemirror/commands'
import { setDiagnostics } from '@codemirror/lint'
import { EditorView, keymap, placeholder, tooltips } from '@codemirror/view'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { open, shownFiles } from '../model/bench.ts'

export interface Fault {
  /** Counts from 1. Without it, the fault may be anywhere in the text. */
  readonly line?: number
  readonly words?: string
  readonly problem: string
}

interface Props {
  readonly label: string
  readonly text: string
  /** The sheet whose card this is. House rules have none. */
  readonly sheet?: string
  readonly hint?: string
  readonly faults: readonly Fault[]
  onText(text: string): void
}

async function complete(context: CompletionContext, key: string | undefined): Promise<CompletionResult | null> {
  const from = context.matchBefore(/\p{L}*/u)?.from ?? context.pos
  if (from === context.pos && !context.explicit) return null
  const text = context.state.sliceDoc(key ? 0 : context.state.doc.lineAt(from).from, from)
  const words = (await open.value?.bench.call('completeText', { files: shownFiles(), key, text }).catch(() => [])) ?? []
  return {
    from,
    options: words.map((label, at) => ({ label, sortText: String(at).padStart(4, '0') })),
    validFor: /^\p{L}*$/u,
  }
}

function rangeOf({ state: { doc } }: EditorView, { line, words = '' }: Fault): { from: number; to: number } {
  const { from, to } = line && line <= doc.lines ? doc.line(line) : { from: 0, to: doc.length }
  const at = words === '' ? -1 : doc.sliceString(from, to).lastIndexOf(words)
  return at < 0 ? { from, to } : { from: from + at, to: from + at + words.length }
}

export function RuleEditor(props: Props): VNode {
  const { label, text, sheet, hint = '', faults } = props
  const parent = useRef<HTMLDivElement>(null)
  const editor = useRef<EditorView>(null)
  const latest = useRef(props)
  latest.current = props
  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current as HTMLElement,
      doc: latest.current.text,
      extensions: [
        keymap.of([{ key: 'Tab', run: acceptCompletion }, ...standardKeymap]),
        autocompletion({ override: [(context) => complete(context, sheet)], icons: false, selectOnOpen: false }),
        tooltips({ parent: document.querySelector('main') ?? undefined }),
        placeholder(hint),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== latest.current.text) latest.current.onText(state.doc.toString())
        }),
      ],
    })
    editor.current = view
    return () => view.destroy()
  }, [label, sheet, hint])
  useLayoutEffect(() => {
    const view = editor.current as EditorView
    if (view.state.doc.toString() !== text)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } })
    const marks = faults.map((fault) => ({
      ...rangeOf(view, fault),
      severity: 'error' as const,
      message: fault.problem,
    }))
    view.dispatch(setDiagnostics(view.state, marks))
  }, [text, label, JSON.stringify(faults)])
  return <div class="rule-editor" ref={parent} />
}
