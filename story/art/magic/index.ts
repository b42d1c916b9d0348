import type { MagicWords } from '#art/types.ts';
import { FAMILIES } from './families.ts';
import { SPANISH_WORDS, spanishInflections } from './spanish.ts';

export default {
  families: FAMILIES,
  translations: [{ words: SPANISH_WORDS, inflections: spanishInflections }],
} satisfies MagicWords;
