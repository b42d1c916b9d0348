import { GAME } from '#game/identity';
import {
  choice,
  compiledStory,
  ending,
  fork,
  input,
  keepsake,
  scene,
  sequel,
} from '../../compiler/testing/small-story.ts';

export const TALE_SCENES = {
  start: scene({ lines: ['It begins.', 'A door stands open.'], choices: [choice('enter', 'naming')] }),
  naming: scene({ lines: ['The wand waits.'], input: input('hall') }),
  hall: scene({
    title: 'The Hall',
    lines: [
      { speaker: 'ada', text: 'So it is {power}.' },
      { text: 'A key lies on the floor.', evidence: ['key'], bgm: 'tense', sound: 'bell' },
      { text: 'Ada has heard about the soup.', if: { seenEnding: 'lost' } },
      'There are two ways on, and a third that is barred to all but the very lucky.',
    ],
    choices: [
      choice('dare', 'bridge', { effects: { nerve: 2 } }),
      choice('argue', 'court', { effects: { luck: 1 } }),
      choice('bar', 'won', { needs: { luck: { atLeast: 9 } }, lacks: 'More luck.' }),
    ],
  }),
  bridge: scene({
    lines: ['The bridge sways.', 'It starts to give.'],
    timeLimit: 10,
    timeoutChoiceId: 'wait',
    choices: [choice('run', 'won', { effects: { nerve: 1 } }), choice('wait', 'lost')],
  }),
  court: scene({
    present: {
      prompt: 'Prove it.',
      answers: [{ accepts: ['key'], nextScene: 'verdict' }],
      otherwise: { nextScene: 'lost' },
    },
  }),
  verdict: scene({ lines: ['They confer.', 'They agree.'], nextScene: 'won' }),
  won: ending({
    bgm: 'home',
    lines: ['You are across.', 'All is well.'],
    ending: { label: 'Won', color: '#ffffff', sound: 'bell' },
  }),
  lost: ending({ lines: ['You fall.', 'All is lost.'] }),
};

const track = { title: 'A Track', description: 'A tune.' };
const achievement = (title, when) => ({ title, description: 'Do it.', icon: 'star', when });

/** Two short books with one of everything. `scenes` replaces scenes, or removes those given as undefined. */
const compiledWith = (scenes = {}, files = {}) =>
  compiledStory(
    { ...TALE_SCENES, ...scenes },
    {
      'tracks.json': { theme: track, tense: track, home: track, [GAME.menu.music]: track },
      'tale/evidence.json': { key: keepsake() },
      'achievements.json': {
        winner: achievement('Winner', { endings: ['won'] }),
        both: achievement('Both', { every: 'endings', book: 'tale' }),
        cook: achievement('Cook', { typed: 'power', words: ['soup'] }),
      },
      ...sequel({ again: fork(choice('stop', 'over')), over: ending() }),
      ...files,
    },
  );

export const taleWith = (scenes, files) => compiledWith(scenes, files).story;
export const compiledTale = compiledWith();
export const tale = compiledTale.story;

/** Answers that lead from the start to a scene of the tale. */
export const TO = {
  hall: ['enter', 'fire'],
  bridge: ['enter', 'fire', 'dare'],
  court: ['enter', 'fire', 'argue'],
  won: ['enter', 'fire', 'dare', 'run'],
  lost: ['enter', 'fire', 'dare', 'wait'],
};
