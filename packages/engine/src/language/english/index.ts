import type { AnyVocabulary } from '../vocabulary.ts'
import { amounts } from './amounts.ts'
import { joints } from './joints.ts'
import { players } from './players.ts'
import { resources } from './resources.ts'
import { synonyms } from './synonyms.ts'

/** What every game's language has. It lacks the list `<period>`, and any resource. */
export const ENGLISH: readonly AnyVocabulary[] = [resources, amounts, players, joints, synonyms]
