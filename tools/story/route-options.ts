/** The command line's ways to name one route through a book. */
import type { parseArgs } from 'node:util';
import { seeded } from '../../src/art/random.ts';
import { longestRoute, randomRoute, routeByIds, toTheLastLine } from '../../src/compiler/routes/routes.ts';
import { bookOfFile, compileStory } from '../../src/compiler/story/compile.ts';
import { readStoryFiles } from '../../src/compiler/story/load.ts';
import { locatedIn } from '../../src/compiler/story/locate.ts';
import { nearMiss } from '../../src/compiler/story/problem.ts';
import { loadLanguages, localesIn, storyIn } from '../../src/compiler/text/project.ts';
import { memoriesFor } from '../../src/engine/analysis/memories.ts';
import { routeTo } from '../../src/engine/analysis/route.ts';
import { inheritedVariables } from '../../src/engine/inheriting.ts';
import { moveId } from '../../src/engine/interactions/question.ts';
import type { Memory, State } from '../../src/engine/state.ts';
import { beginBook, type Move, NO_MEMORY } from '../../src/engine/step.ts';
import {
  type Book,
  bookOf,
  booksInOrder,
  endingsOf,
  loadedScenes,
  type Story,
  sceneOf,
} from '../../src/engine/story.ts';

export const ROUTE_USAGE = `  <choice ids>      take these choices, replies, asides or evidence in turn; stops at the next decision.
                    A sentence takes a truth's id, its word ids joined by "+", "hint" or "leave"
  --asides          open every aside on the way
  --ending <id>     the fewest steps to this ending, or to any other scene
  --shortest        the fewest steps to any ending
  --longest         a route of the most words, to any ending or to --ending
  --random          a random route; --seed <number> repeats one
  --book <id>       the first book unless given, or that of --ending
  --after <ids>     endings already seen, oldest first, with commas between
  --power <text>    what the player typed as their power
  --name <text>     what the player typed at any other input
  --lang <tag>      in this translation
  --dir <folder>    a story folder other than story/`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
// biome-ignore format: the usage above lists them one to a line
export const ROUTE_OPTIONS = {
  ending: text, shortest: flag, longest: flag, random: flag, seed: text, book: text, after: text, power: text,
  asides: flag, lang: text, name: text, dir: text, help: flag,
};

function known(kind: string, id: string, ids: string[]): string {
  if (!ids.includes(id)) throw new Error(`There is no ${kind} "${id}".${nearMiss(id, ids)}`);
  return id;
}

/** These endings, after whichever others the book needs in order to be open. */
function memoryAfter(story: Story, book: Book, after: string[]): Memory {
  const bookOfEnding = (id: string): string => sceneOf(story, id).book;
  const endings = Object.keys(story.books).flatMap((id) => endingsOf(story, id));
  const given = after.map((id) => known('ending', id, endings));
  const [least = NO_MEMORY] = memoriesFor(story, book, []);
  const needed = least.seenEndings.filter((id) => !given.some((it) => bookOfEnding(it) === bookOfEnding(id)));
  const seenEndings = [...needed, ...given];
  const lastEndings = (book.inherits ?? []).flatMap(
    (id) => seenEndings.findLast((it) => bookOfEnding(it) === id) ?? [],
  );
  return { seenEndings, lastEndings };
}

type OptionValues = ReturnType<typeof parseArgs<{ options: typeof ROUTE_OPTIONS }>>['values'];

export interface RequestedRoute {
  story: Story;
  book: Book;
  start: State;
  moves: Move[];
  typed: Record<string, string>;
  /** The story compiled with no problem. Any that it had have been printed. */
  isSound: boolean;
}

export function routeFrom(values: OptionValues, positionals: string[]): RequestedRoute {
  const { dir = 'story', ending, after } = values;
  const compiled = compileStory(readStoryFiles(dir));
  const { problems } = compiled;
  const lang = values.lang && known('translation', values.lang, localesIn({ story: dir }));
  const story = lang ? storyIn(compiled, loadLanguages(compiled, { story: dir }, [lang]), lang) : compiled.story;
  const warnings = problems.filter(({ file }) => !values.book || bookOfFile(file) === values.book);
  for (const problem of warnings) console.error(locatedIn(dir, problem));

  const goal = ending === undefined ? undefined : sceneOf(story, known('scene', ending, Object.keys(story.scenes)));
  const book = bookOf(
    story,
    known('book', goal?.book ?? values.book ?? booksInOrder(story)[0]?.id ?? '', Object.keys(story.books)),
  );
  const asked = after === undefined ? undefined : memoryAfter(story, book, after.split(','));
  const wantsShortest = goal || values.shortest;
  const [shortest] = (goal ? [goal.id] : endingsOf(story, book.id))
    .flatMap((id) => (wantsShortest && routeTo(story, id, asked)) || [])
    .sort((a, b) => a.moves.length - b.moves.length);

  const typed: Record<string, string> = {};
  for (const variable of loadedScenes(story).flatMap((scene) => scene.input?.variable ?? [])) {
    typed[variable] = variable === 'power' ? (values.power ?? 'Starlight') : (values.name ?? 'Robin');
  }
  const start = beginBook(
    book,
    asked ?? shortest?.memory ?? memoryAfter(story, book, []),
    inheritedVariables(story, book, typed),
  );
  if ('refusal' in start) throw new Error(`No branch of the start of "${book.id}" holds.`);

  const pickMoves = (): Move[] | undefined => {
    if (values.longest) return longestRoute(story, start.state, ending) ?? shortest?.moves;
    if (wantsShortest && !(shortest && values.asides)) return shortest?.moves;
    const answers = shortest?.moves.flatMap((move) => (move.type !== 'look' && moveId(move)) || []) ?? positionals;
    if (shortest || !(values.random || values.seed)) return routeByIds(story, start.state, answers, values.asides);
    return randomRoute(story, start.state, values.seed ? seeded(values.seed) : Math.random, values.asides);
  };
  const moves = pickMoves();
  if (!moves) throw new Error(`No play reaches ${ending ?? 'an ending'}.`);
  const rest = wantsShortest || values.longest ? toTheLastLine(story, start.state, moves, values.asides) : [];
  return { story, book, start: start.state, moves: [...moves, ...rest], typed, isSound: warnings.length === 0 };
}
