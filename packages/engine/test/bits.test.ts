import fc from 'fast-check'
import { expect, test } from 'vitest'
import { facesIn, oneDie } from '../src/adventure-town/dice.ts'
import { nthOf, nthOfByte, sizeOf, sizeOfByte } from '../src/bits.ts'

const members = (set) => [...Array(32).keys()].filter((member) => (set >>> member) & 1)

test('a set is counted, and its members are found in rising order', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer(), (a, b) => {
      for (const set of [a, a & b, a | b, -1, 1 << 31]) {
        expect(Array.from({ length: sizeOf(set) }, (_, n) => nthOf(set, n))).toEqual(members(set))
      }
    }),
  )
})

test('the same holds for every set of one byte', () => {
  for (let byte = 0; byte < 256; byte++)
    expect(Array.from({ length: sizeOfByte(byte) }, (_, n) => nthOfByte(byte, n))).toEqual(members(byte))
})

test('a pool shows a face if it has any dice of it, up to the 24 that can be rolled', () => {
  for (let shown = 1; shown < 64; shown++) {
    const faces = members(shown).map((member) => member + 1)
    for (const heaped of faces) {
      for (let extra = 0; extra + faces.length <= 24; extra++) {
        const pool = faces.reduce((sum, face) => sum + oneDie(face), extra * oneDie(heaped))
        expect(members(facesIn(pool))).toEqual(faces)
      }
    }
  }
})
