import { expect, test } from 'vitest';
import { caseFiles, SENTENCE, said } from '../compiler/testing/small-case.ts';
import { aside, choice, ending, fork, option, scene, smallStory } from '../compiler/testing/small-story.ts';
import { runAfter } from '../systems/testing/runs.ts';
import { repairRun } from './repair.ts';
import { canGoOn, rewind } from './rewind.ts';
import { readUpTo } from './run.ts';

const storyOf = (scenes) => smallStory({ end: ending(), ...scenes }, caseFiles());
const OLD = { start: fork(choice('on', 'hall')), hall: fork(choice('in', 'trial')), trial: fork(choice('out', 'end')) };
const saved = runAfter(storyOf(OLD), ['on', 'in']);
const opened = (story) => readUpTo(story, repairRun(story, saved).run, Infinity);

const GRANTS = { flags: ['key'], evidence: ['dish'], words: ['cat'] };
const toEnd = { nextScene: 'end' };
const sentence = { ...SENTENCE, case: undefined, truths: [{ id: 'told', words: { who: 'cat' }, ...toEnd }] };
const TRIALS = [
  ['closed choices', { choices: [choice('out', 'end', { needs: { flag: 'key' }, lacks: 'A key.' })] }],
  ['hidden choices', { choices: [choice('out', 'end', { if: { flag: 'key' } })] }],
  ['evidence', { present: { prompt: 'Show.', answers: [{ accepts: ['dish'], ...toEnd }], otherwise: toEnd } }],
  ['a sentence', { sentence }],
  ['a sentence that can be left', { sentence: { ...sentence, leave: toEnd } }],
];

test.each(TRIALS)('a save that is stuck at %s goes back to the question that it never met', (_, trial) => {
  const reply = { reply: 'take', options: [option('this', GRANTS), option('that', GRANTS)] };
  const story = storyOf({ ...OLD, hall: { ...OLD.hall, ...scene({ lines: ['Look.', reply] }) }, trial: scene(trial) });
  expect(canGoOn(story, opened(story))).toBe(false);
  const { run, movedBack } = rewind(story, opened(story));
  expect([run.entry.scene, run.entry.flags, run.past.length, movedBack]).toEqual(['hall', [], 1, true]);
});

test.each(TRIALS)('a save at %s stays, if its own moves now give what it needs', (_, trial) => {
  const story = storyOf({ ...OLD, hall: fork(choice('in', 'trial', GRANTS)), trial: scene(trial) });
  const run = opened(story);
  const mended = canGoOn(story, run) ? { run, movedBack: false } : rewind(story, run);
  expect([mended.run.entry.scene, mended.movedBack, canGoOn(story, mended.run)]).toEqual(['trial', false, true]);
});

test('words and evidence that a scene behind the reader now gives are held as the save opens', () => {
  const start = { ...OLD.start, lines: [said('new', GRANTS)] };
  expect(opened(storyOf({ ...OLD, start })).entry).toMatchObject({ evidence: ['dish'], words: ['cat'], flags: [] });
});

test('a sentence whose word lies in an aside, or in its search, is not stuck', () => {
  const lines = ['Look.', aside('desk', { lines: [{ words: ['cat'] }] })];
  for (const trial of [scene({ lines, sentence }), scene({ sentence: { ...sentence, case: 'pie' } })]) {
    const story = storyOf({ ...OLD, trial });
    expect(canGoOn(story, opened(story))).toBe(true);
  }
});
