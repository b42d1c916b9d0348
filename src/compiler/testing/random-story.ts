/** Small random books, and what playing them every way finds when no two states that differ are merged. */
import fc from 'fast-check';
import { readingOf } from '../../engine/reading.ts';
import { answerIn, beginBook, legalMoves } from '../../engine/step.ts';
import { aside, choice, ending, keepsake, option, scene, sequel, TWO_ENDINGS } from './small-story.ts';

const SCENES = ['again', 's1', 's2', 's3', 'e1', 'e2'];
const one = (...values) => fc.constantFrom(...values);
const sometimes = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);
const threshold = fc.integer({ min: -2, max: 3 });

const simpleTest = fc.oneof(
  fc.record({ nerve: fc.oneof(fc.record({ atLeast: threshold }), fc.record({ atMost: threshold })) }),
  fc.record({ visited: one(...SCENES.slice(0, 4)) }),
  fc.record({ from: one(...SCENES.slice(0, 4)) }),
  one({ howMany: { of: [{ flag: 'lit' }, { item: 'lamp' }, { evidence: 'note' }], atLeast: 1, atMost: 2 } }),
  one({ via: 'c0' }, { flag: 'lit' }, { item: 'lamp' }, { knows: 'secret' }, { evidence: 'note' }),
  one({ seenEnding: 'won' }, { seenEnding: 'lost' }, { lastEnding: 'won' }),
);
const condition = fc.oneof(
  simpleTest,
  fc.record({ not: simpleTest }),
  fc.record({ any: fc.tuple(simpleTest, simpleTest) }),
);
const grants = one(
  {},
  { flags: ['lit'] },
  { items: ['lamp'] },
  { spends: ['lamp'] },
  { evidence: ['note'] },
  { introduces: ['secret'] },
  { introduces: ['rumor'] },
);
const counterChange = one({ set: { nerve: 1 } }, { effects: { nerve: -1 } }, { once: true });
const merged = (...parts) => fc.tuple(...parts).map((values) => Object.assign({}, ...values));
const line = merged(
  fc.record({ if: sometimes(condition) }),
  fc.oneof(grants, one({ relies: ['secret'] }, { relies: ['rumor'] })),
);

/** Any way out may lead back, but only three times in a play, so that unmerged states run out. */
const way = (index) => {
  const forward = one(...SCENES.slice(index + 1));
  const outcome = (nextScene, more) =>
    fc.record({ if: sometimes(condition), grants, nerve: fc.integer({ min: -2, max: 2 }), nextScene }).map((it) => ({
      ...it.grants,
      nextScene: it.nextScene,
      if: more ? { all: [it.if ?? {}, { luck: { atMost: 2 } }] } : it.if,
      effects: { nerve: it.nerve, ...more },
    }));
  const branching = fc.tuple(fc.record({ if: condition, scene: forward }), fc.record({ scene: forward }));
  return fc.oneof(outcome(forward), outcome(branching), outcome(one(...SCENES.slice(0, index + 1)), { luck: 1 }));
};

const nerve = fc.record({ nerve: fc.integer({ min: -1, max: 1 }) });
const reply = fc.tuple(grants, sometimes(condition), nerve, line).map(([given, shown, effects, said]) => ({
  reply: 'ask',
  options: [option('r0', { lines: [said] }), option('r1', { ...given, if: shown, effects })],
}));
const look = fc.tuple(sometimes(condition), line).map(([shown, seen]) => aside('look', { if: shown, lines: [seen] }));

/** One in three has a reply or an aside after its first line, which then has no condition. */
const lines = fc
  .tuple(
    fc.array(merged(line, fc.oneof({ arbitrary: fc.constant({}), weight: 5 }, counterChange)), {
      minLength: 1,
      maxLength: 3,
    }),
    fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, reply, look),
  )
  .map(([[first, ...rest], asked]) =>
    asked ? [{ ...first, if: undefined, once: undefined }, asked, ...rest] : [first, ...rest],
  );
const randomScene = (index) =>
  index >= 4
    ? lines.map((it) => ending({ lines: it }))
    : fc
        .tuple(lines, fc.array(way(index), { minLength: 2, maxLength: 3 }))
        .map(([it, ways]) =>
          scene({ lines: it, choices: ways.map((rest, number) => choice(`c${number}`, rest.nextScene, rest)) }),
        );

/** Unreachable, and only there so that every id a condition may name exists. */
const attic = ending({ lines: [{ flags: ['lit'], introduces: ['secret', 'rumor'] }] });

export const randomBook = fc.tuple(...SCENES.map((_, index) => randomScene(index))).map((scenes) => [
  TWO_ENDINGS,
  {
    ...sequel({ ...Object.fromEntries(scenes.map((it, index) => [SCENES[index], it])), attic }),
    'items.json': { lamp: keepsake() },
    'evidence.json': { note: keepsake() },
  },
]);

const MEMORIES = [
  { seenEndings: ['won'], lastEndings: ['won'] },
  { seenEndings: ['lost'], lastEndings: ['lost'] },
  { seenEndings: ['won', 'lost'], lastEndings: ['won'] },
  { seenEndings: ['won', 'lost'], lastEndings: ['lost'] },
];

/** Every whole state of the sequel, nearest first, with its depth in scenes, its reading and its moves. */
export function everyState(story) {
  const found = new Map();
  const add = (state, depth) => {
    // No rule asks in what order things were granted or visited.
    const lists = [state.known, state.flags, state.items, state.evidence, state.visited].map((it) => it.toSorted());
    const key = JSON.stringify([
      state.scene,
      state.from,
      state.via,
      state.counters,
      lists,
      state.memory,
      state.answers,
    ]);
    if (found.has(key)) return;
    const reading = readingOf(story, state);
    const moves = legalMoves(reading.question, reading.state, 'typed');
    const results = moves.map((move) => answerIn(state, reading, move));
    found.set(key, { state, depth, ...reading, moves, next: results.flatMap((result) => result.next ?? []) });
    // Opening the aside a third time can change nothing that twice has not.
    const mayLook = state.answers.filter(({ move }) => move.type === 'look').length < 2;
    const looks = reading.beats.flatMap((beat, index) =>
      mayLook && beat.asides.length > 0 && beat.answered === state.answers.length
        ? answerIn(state, reading, { type: 'look', aside: 'look' }, index + 1)
        : [],
    );
    for (const { entry, next } of [...results, ...looks]) if (!next) add(entry, depth);
  };
  for (const memory of MEMORIES) add(beginBook(story.books.sequel, memory).state, 0);
  for (const { next, depth } of found.values()) for (const state of next) add(state, depth + 1);
  return [...found.values()];
}
