import { expect, test } from 'vitest';
import { countWords } from '../../src/compiler/proof/prove.ts';
import { climaxes, entriesOf, linesRead, puzzlesIn, routes, scenes, story, textRead } from './testing/main-routes.ts';

/** Passing a puzzle by is the only answer that these routes make within a scene. */
const offersMet = (entry) => entry.answers.length;
const puzzles = scenes.flatMap((scene) => puzzlesIn(scene).map((puzzle) => ({ ...puzzle, scene: scene.id })));
const outcomeOf = ({ sentence, testimony }) => sentence?.truths[0] ?? testimony.won;

test('each of the 347 routes offers three puzzles or more', () => {
  const counts = routes.map((route) => route.reduce((sum, entry) => sum + offersMet(entry), 0));
  expect(counts).toHaveLength(347);
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(3);
});

test.each(climaxes)('$id offers one, however it is entered', ({ id }) => {
  expect(Math.min(...entriesOf(id).map(offersMet))).toBeGreaterThanOrEqual(1);
});

test('the first comes within 800 words', () => {
  const [route] = routes;
  const upToIt = route.slice(0, route.findIndex(offersMet) + 1).map((entry) => ({ ...entry, answers: [] }));
  expect(upToIt.at(-1).scene).toBe('introGates');
  expect(countWords(upToIt.flatMap(linesRead))).toBeLessThanOrEqual(800);
});

test.each(puzzles)('solving $ask is seen, and changes every ending that follows', (puzzle) => {
  const { flags, lines } = outcomeOf(puzzle);
  expect(lines.some((line) => line.effect)).toBe(true);
  const following = routes.filter((route) => route.some(({ scene }) => scene === puzzle.scene));
  for (const last of new Map(following.map((route) => [route.at(-1).scene, route.at(-1)])).values())
    expect(textRead({ ...last, flags: [...last.flags, ...flags] }), last.scene).not.toBe(textRead(last));
});

test.each(puzzles.filter(({ sentence }) => sentence))('$ask has clues, and answers likely mistakes', ({ sentence }) => {
  expect(Object.values(story.evidence).filter((clue) => clue.case === sentence.case).length).toBeGreaterThanOrEqual(2);
  expect(sentence.mistakes.length).toBeGreaterThanOrEqual(3);
  expect(sentence.hints).toHaveLength(3);
});

const laterSentences = puzzles.filter(({ sentence, ask }) => sentence && ask !== 'trunk');

test.each(laterSentences)('each blank of $ask has five words or more', ({ sentence }) => {
  for (const { words } of Object.values(sentence.blanks)) expect(words.length).toBeGreaterThanOrEqual(5);
});

const testimonies = puzzles.filter(({ testimony }) => testimony);

/** Whether this round can only be ended on a statement that pressing brings out. */
const needsPressing = ({ statements }) => statements.every((statement) => !statement.hits || statement.if?.flag);

test.each(testimonies)('$ask fights back, and must be pressed', ({ testimony }) => {
  expect(testimony.rounds.length).toBeGreaterThanOrEqual(2);
  expect(testimony.rounds.some(needsPressing)).toBe(true);
});

test.each(['frost', 'cards', 'ilyraTalk', 'ilyraTruth', 'lunaHearing'])('%s has no rule to win by', (id) => {
  const { rounds } = testimonies.find(({ ask }) => ask === id).testimony;
  const statements = rounds.flatMap((round) => round.statements);
  const isPressedOut = (statement) => Boolean(statement.if?.flag);
  expect(statements.filter(isPressedOut).some(({ hits }) => !hits)).toBe(true);
  expect(statements.filter(({ hits }) => hits).some((statement) => !isPressedOut(statement))).toBe(true);
});

test('each place that the power is aimed in the duel has a result of its own', () => {
  const { truths } = puzzles.find(({ ask }) => ask === 'aim').sentence;
  const [entry] = entriesOf('professor').filter(({ via }) => via === 'lowerWand');
  const afterward = truths.map(({ flags }) => textRead({ ...entry, flags: [...entry.flags, ...flags] }));
  expect(new Set([textRead(entry), ...afterward]).size).toBe(4);
});

test.each(testimonies)('no round of $ask is won by a clue that pressing handed over', ({ testimony }) => {
  const statements = testimony.rounds.flatMap((round) => round.statements);
  const handedOver = statements.flatMap(({ press }) => press.flatMap((line) => line.evidence ?? []));
  const winning = statements.flatMap(({ hits = [] }) => hits.flatMap((hit) => hit.accepts));
  expect(winning.filter((id) => handedOver.includes(id))).toEqual([]);
});

test.each(['cat', 'elara'])('in the search for %s, the power finds any one of three clues, and no more', (id) => {
  const errands = story.cases[id].places.flatMap(({ things }) => things.flatMap((thing) => thing.inside ?? []));
  const clues = errands.map(({ evidence }) => evidence);
  expect(new Set(clues).size).toBe(3);
  for (const errand of errands) {
    const closedBy = errand.if.not.any.map(({ evidence }) => evidence);
    expect([errand.evidence, ...closedBy].flat().sort()).toEqual(clues.toSorted());
  }
});

test('every route offers a testimony on Starfall Eve or in its ending', () => {
  const hasTestimony = ({ scene }) => puzzles.some((puzzle) => puzzle.scene === scene && puzzle.testimony);
  expect(routes.filter((route) => !route.slice(-2).some(hasTestimony))).toEqual([]);
});

test('no clue’s note holds emphasis, which only lines can show', () => {
  const cases = puzzles.flatMap(({ sentence, testimony }) => sentence?.case ?? testimony.cases);
  const clues = Object.values(story.evidence).filter((clue) => cases.includes(clue.case));
  expect(clues.filter(({ note }) => note.includes('*'))).toEqual([]);
});
