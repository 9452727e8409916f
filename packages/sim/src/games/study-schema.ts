import { StudySchema } from '../study/schema.ts'
import { OWN_FLAGS } from './catalogue.ts'

export const STUDY_SCHEMA: StudySchema = new StudySchema(OWN_FLAGS)
