/** What one book takes over from the books that it inherits from. */
import { contentsOf } from './interactions/questions.ts';
import { SAMPLE_TEXT } from './play.ts';
import { EMPTY_STATE } from './state.ts';
import { type Book, lookUp, type Story, scenesOf } from './story.ts';
import { deriveText, type Variables } from './text.ts';

/** Their variables, from what was `typed`, with a stand-in for anything that was not. */
export function inheritedVariables(story: Story, book: Book, typed: Variables = {}): Variables {
  const variables: Record<string, string> = {};
  for (const scene of (book.inherits ?? []).flatMap((lender) => scenesOf(story, lender))) {
    for (const { sets = {}, ways } of contentsOf(story, scene).questions) {
      for (const [name, template] of Object.entries(sets)) {
        const sample = ways[0]?.move(EMPTY_STATE, SAMPLE_TEXT);
        const text = sample && 'text' in sample ? sample.text : SAMPLE_TEXT;
        variables[name] = template ? deriveText(template, variables) : (lookUp(typed, name) ?? text);
      }
    }
  }
  return variables;
}
