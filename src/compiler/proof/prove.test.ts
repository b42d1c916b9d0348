import { describe, expect, test } from 'vitest';
import { compileStory, describeProblem } from '../story/compile.ts';
import { generateStory } from '../testing/generate.ts';
import { generateRecalling } from '../testing/generate-recalling.ts';
import {
  aside,
  book,
  choice,
  ending,
  fork,
  input,
  keepsake,
  option,
  proofOf,
  scene,
  sequel,
  TWO_ENDINGS,
} from '../testing/small-story.ts';
import { proveStory } from './prove.ts';

const faults = (scenes, more, options) =>
  proofOf(scenes, more, options).problems.map(
    ({ scene, field, message }) => `${[scene, field].filter(Boolean).join(' ')}: ${message}`,
  );
const end = ending();
const never = { luck: { atLeast: 9 } };
const closed = { needs: never, lacks: 'Luck.' };
const present = (accepts) =>
  scene({ present: { prompt: 'Show.', answers: [{ accepts, nextScene: 'end' }], otherwise: { nextScene: 'end' } } });

test('a sound book is summed up', () => {
  expect(proofOf(TWO_ENDINGS)).toEqual({
    problems: [],
    books: [{ book: 'tale', scenes: 3, words: 6, sets: expect.any(Number), endings: 2, endingsReached: 2 }],
  });
});

test('a problem names the file, the scene and a shortest route', () => {
  const { problems } = proofOf({
    start: fork(choice('long', 'detour'), choice('short', 'trap'), choice('out', 'end')),
    detour: scene({ nextScene: 'trap' }),
    trap: scene({ lines: ['Ada waves.'], nextScene: 'end' }),
    end,
  });
  expect(problems.map(describeProblem)).toEqual([
    'story/tale/scenes.json › trap › lines[l0]: "ada" is named before being introduced.\n    route: start (short) → trap',
  ]);
});

describe('what no play reaches', () => {
  test('a scene, an ending, a line and a choice', () => {
    const start = scene({
      lines: ['Seen.', { if: never }],
      choices: [choice('go', 'end'), choice('shut', 'lost', closed)],
    });
    expect(faults({ start, end, lost: ending(), island: scene({ nextScene: 'end' }) })).toEqual([
      'start lines[l1]: No play reaches this line.',
      'start choices[shut]: No play can take this choice.',
      'lost: No play reaches this ending.',
      'island: No play reaches this scene.',
    ]);
  });

  test('evidence, an answer, an item and a setting', () => {
    const more = {
      'tale/evidence.json': { found: keepsake(), lost: keepsake() },
      'items.json': { lamp: keepsake() },
      'tale/backgrounds.json': { attic: { label: 'Attic', description: 'Dust.' } },
    };
    expect(
      faults({ start: fork(choice('go', 'trial', { evidence: ['found'] })), trial: present(['lost']), end }, more),
    ).toEqual([
      'trial present.answers[0]: No play can give this answer.',
      'lost: No play finds this evidence.',
      'lamp: No play finds this item.',
      'attic: No play shows this setting.',
    ]);
  });

  test.each([
    [{ scenes: ['start', 'end'] }, { scenes: ['start', 'lost'] }],
    [{ endings: ['end'] }, { endings: ['lost'] }],
    [{ evidence: ['found'] }, { evidence: ['found', 'hidden'] }],
    [{ scenes: ['end'] }, { every: 'scenes' }],
    [{ scenes: ['end'] }, { every: 'frames' }],
    [{ scenes: ['end'] }, { every: 'evidence' }],
    [{ scenes: ['end'] }, { every: 'endings', book: 'tale' }],
    [
      { at: 'end', if: { flag: 'late' } },
      { at: 'start', if: { flag: 'late' } },
    ],
    [
      { typed: 'power', words: ['moss'] },
      { typed: 'power', words: ['much too long to type'] },
    ],
  ])('an achievement for %j is earned, one for %j is not', (earned, missed) => {
    const award = (when) => ({ title: 'Title', description: 'Why.', icon: 'star', when });
    const found = faults(
      {
        start: scene({ input: input('end') }),
        end: ending({ lines: [{ flags: ['late'], evidence: ['found'] }] }),
        lost: ending(),
      },
      {
        'achievements.json': { earned: award(earned), missed: award(missed) },
        'tale/evidence.json': { found: keepsake(), hidden: keepsake() },
      },
    );
    expect(found.filter((fault) => fault.includes('achievement'))).toEqual(['missed: No play earns this achievement.']);
  });
});

test.each(['scenes', 'frames', 'endings'])('a sound book earns an achievement for all its %s', (every) => {
  const all = { title: 'All', description: 'All.', icon: 'star', when: { every, book: 'tale' } };
  expect(faults(TWO_ENDINGS, { 'achievements.json': { all } })).toEqual([]);
});

describe('dead ends', () => {
  const many = (count) => Array.from({ length: count }, (_, index) => choice(`c${index}`, 'end'));
  const timed = (...choices) => scene({ choices, timeLimit: 5, timeoutChoiceId: 'wait' });

  test.each([
    [fork(...many(4), choice('shut', 'end', closed)), 'start choices: 5 choices are shown; 4 is the most.'],
    [timed(...many(4), choice('wait', 'end')), 'start choices: 5 choices are shown with timers off; 4 is the most.'],
    [fork(choice('shut', 'end', closed)), 'start choices: No choice is open.'],
    [timed(choice('wait', 'end')), 'start choices: No choice is open with timers on.'],
    [
      timed(...many(1), choice('wait', 'end', { if: never })),
      'start timeoutChoiceId: Time can run out while this choice is hidden or closed.',
    ],
    [present(['note']), 'start present: No evidence is held, so none is offered.'],
    [
      fork(choice('go', [{ if: never, scene: 'end' }])),
      expect.stringContaining('start nextScene: No branch holds after "go".'),
    ],
  ])('fault %#', (start, fault) => {
    expect(faults({ start, end }, { 'evidence.json': { note: keepsake() } })[0]).toEqual(fault);
  });

  test('a loop that only some states can leave', () => {
    const { problems } = proofOf({
      start: fork(choice('takeKey', 'cell', { flags: ['key'] }), choice('hurry', 'cell')),
      cell: fork(choice('pace', 'cell'), choice('unlock', 'end', { if: { flag: 'key' } })),
      end,
    });
    expect(problems).toMatchObject([
      { scene: 'cell', message: 'No ending can be reached from here.', route: 'start (hurry) → cell' },
    ]);
  });

  test('a start with no branch that holds', () => {
    const more = { 'tale/book.json': book({ start: [{ if: never, scene: 'end' }] }) };
    expect(faults({ end }, more)[0]).toBe('start: For some players no branch holds.');
  });
});

describe('continuity', () => {
  const meeting = (later) => ({
    start: fork(choice('meet', 'later', { introduces: ['ada', 'secret'] }), choice('skip', 'later')),
    later: scene({ nextScene: later.choices ? undefined : 'end', ...later }),
    end,
  });

  test.each([
    ['lines[l0]', { lines: [{ speaker: 'ada' }] }],
    ['lines[l0]', { lines: ['Tall one, wait!'] }],
    ['lines[l0]', { lines: ['It is Ada’s.', { introduces: ['ada'] }] }],
    ['lines[l0].relies', { lines: [{ relies: ['secret'] }] }],
    ['lines[l0].cast', { lines: [{ cast: ['ada'] }] }],
    ['cast', { cast: ['ada'], lines: ['1', '2', '3', '4', { introduces: ['ada'] }] }],
    ['title', { title: 'Ada Again' }],
    ['caption', { caption: 'ADA WAS HERE' }],
    ['choices[go]', { choices: [choice('go', 'end', { note: 'Follow Ada.', introduces: ['ada'] })] }],
    ['choices[go].relies', { choices: [choice('go', 'end', { relies: ['secret'] })] }],
  ])('a break in %s, on the one route that has it', (field, later) => {
    expect(proofOf(meeting(later)).problems).toMatchObject([{ scene: 'later', field, route: 'start (skip) → later' }]);
  });

  test.each([
    { lines: [{ text: 'This is Ada.', introduces: ['ada'] }, { speaker: 'ada' }] },
    { lines: [{ speaker: 'ada', if: { via: 'meet' } }] },
    { lines: [{ if: { not: { knows: 'ada' } }, lines: [{ introduces: ['ada'] }] }, { speaker: 'ada' }] },
    { cast: ['ada'], lines: ['1', '2', '3', { introduces: ['ada'] }] },
    { lines: ['Adam hums a ballada.'] },
  ])('no break in %j', (later) => {
    expect(faults(meeting(later))).toEqual([]);
  });

  test('a note that names a stranger', () => {
    expect(
      faults(meeting({ lines: [{ evidence: ['note'] }] }), { 'evidence.json': { note: keepsake('From Ada.') } }),
    ).toEqual(['later lines[l0].evidence: "ada" is named in the note on "note" before being introduced.']);
  });

  test('a placeholder that one route has not set, here or in an inherited book', () => {
    const tale = {
      start: fork(choice('name', 'naming'), choice('skip', 'lost')),
      naming: scene({ input: input('won', { derive: { wand: '{power} wand' } }) }),
      won: ending({ lines: ['The {wand}.'] }),
      lost: ending({ lines: ['The {power}.'] }),
    };
    const next = sequel({ again: ending({ lines: ['The {wand}.'] }) });
    expect(faults(tale, next)).toEqual([
      'lost lines[l0]: {power} is used before it is typed.',
      'again lines[l0]: {wand} is used before it is typed.',
    ]);
    expect(
      faults(
        {
          ...TWO_ENDINGS,
          start: scene({ input: input('pick', { derive: { wand: '{power}' } }) }),
          pick: TWO_ENDINGS.start,
        },
        next,
      ),
    ).toEqual([]);
  });
});

describe('endings seen', () => {
  const recall = (...lines) => sequel({ again: ending({ lines }) });

  test('are tried in every way that a player can have them, and no other', () => {
    const lines = [
      { if: { seenEnding: ['won', 'lost'], lastEnding: 'won' } },
      { if: { not: { seenEnding: 'won' } } },
      { if: { lastEnding: 'won', not: { seenEnding: 'won' } } },
      { if: { not: { any: [{ seenEnding: 'won' }, { seenEnding: 'lost' }] } } },
    ];
    expect(faults(TWO_ENDINGS, recall(...lines))).toEqual([
      'again lines[l2]: No play reaches this line.',
      'again lines[l3]: No play reaches this line.',
    ]);
  });

  test('keep a fact with the memory that introduced it', () => {
    const tell = scene({ lines: [{ if: { seenEnding: 'won' }, introduces: ['ada'] }], nextScene: 'later' });
    const speaksIf = (seenEnding) =>
      proofOf(TWO_ENDINGS, sequel({ again: tell, later: ending({ lines: [{ if: { seenEnding }, speaker: 'ada' }] }) }));
    expect(speaksIf('won').problems).toEqual([]);
    expect(speaksIf('lost').problems).toMatchObject([{ route: '[having seen lost; latest lost] again → later' }]);
  });

  test('need not be seen for a book that opens at a scene, which is lent only what is typed before it', () => {
    const tale = { start: fork(choice('on', 'naming')), naming: scene({ input: input('won') }), won: ending() };
    const opensAt = (id) =>
      sequel({ again: ending({ lines: ['So, {power}.'] }) }, { opensAfter: { scenes: [id], hint: 'Soon.' } });
    expect(faults(tale, opensAt('won'))).toEqual([]);
    expect(faults(tale, opensAt('naming'))).toEqual([expect.stringContaining('{power} is used before it is typed')]);
    expect(faults(tale, opensAt('again'))).toContain('opensAfter: No new player can ever open this book.');
  });

  test('cannot be their own key', () => {
    const start = fork(choice('win', 'won', { if: { seenEnding: 'won' } }), choice('lose', 'lost'));
    expect(faults({ ...TWO_ENDINGS, start })).toEqual([
      'won: This ending waits on an ending that no new player can see.',
    ]);
    const locked = sequel({ again: ending() }, { opensAfter: { endings: ['again'], hint: 'Never.' } });
    expect(faults(TWO_ENDINGS, locked)).toEqual(['opensAfter: No new player can ever open this book.']);
  });
});

describe('counters in loops', () => {
  const loop = (exit, ...others) => ({ start: fork(choice('out', 'end', { if: { nerve: exit } }), ...others), end });
  const by = (nerve, rest = {}) => choice(nerve > 0 ? 'up' : 'down', 'start', { effects: { nerve }, ...rest });

  test('a rise or a fall without end is proven', () => {
    expect(proofOf(loop({ atLeast: 5 }, by(1)))).toMatchObject({ problems: [], books: [{ endingsReached: 1 }] });
    expect(proofOf(loop({ atMost: -5 }, by(-1)))).toMatchObject({ problems: [], books: [{ endingsReached: 1 }] });
  });

  test('overshooting a narrow test is found', () => {
    expect(faults(loop({ atLeast: 2, atMost: 2 }, by(1)))).toEqual(['start: No ending can be reached from here.']);
  });

  test('an endless rise with one fall is proven', () => {
    expect(faults(loop({ atLeast: 2 }, by(1), by(-3, { if: { not: { flag: 'fell' } }, flags: ['fell'] })))).toEqual([]);
  });

  test('a fall that another counter allows ten times is proven', () => {
    const fall = choice('down', 'start', { if: { luck: { atMost: 9 } }, effects: { nerve: -1, luck: 1 } });
    expect(faults(loop({ atLeast: 2 }, by(1), fall))).toEqual([]);
  });

  test('rising and falling without end is never called sound', () => {
    expect(faults(loop({ atLeast: 2 }, by(1), by(-1)))).toEqual([expect.stringMatching(/not proven.*"nerve"/)]);
  });
});

describe('size', () => {
  const generated = (scenes, options) => proveStory(compileStory(generateStory(scenes)), options);

  test('each further chapter of a generated story adds about as much work as the last', () => {
    const proofs = [60, 120, 180].map((scenes) => generated(scenes));
    const [two, three, four] = proofs.map((proof) => proof.books[0].sets);
    expect(proofs.flatMap((proof) => proof.problems)).toEqual([]);
    expect(four - three).toBeLessThan(1.2 * (three - two));
  });

  test('past the limit it stops and says so, and nothing else', () => {
    expect(generated(12, { limit: 50 }).problems).toMatchObject([
      { file: 'generated/book.json', message: expect.stringContaining('stopped past 50 sets') },
    ]);
  });
});

describe('a book that recalls sixty decisions', () => {
  const placesIn = (plant) => {
    const compiled = compileStory(generateRecalling(plant));
    return [...compiled.problems, ...proveStory(compiled).problems].map((it) => `${it.scene} ${it.field ?? ''}`.trim());
  };

  test('is proven', () => expect(placesIn()).toEqual([]));

  test.each([
    ['unreadLine', 'epilogue lines[l121]'],
    ['stranger', 'epilogue lines[l121].relies'],
    ['noChoice', 'epilogue choices'],
    ['noBranch', 'epilogue nextScene'],
    ['trap', 'maze'],
    ['noEvidence', 'trial9 present'],
  ])('has its %s caught', (plant, place) => expect(placesIn(plant)).toContain(place));
});

describe('within a scene', () => {
  const inStart = (...lines) => faults({ start: scene({ lines: ['First.', ...lines], nextScene: 'end' }), end }, met);
  const met = { 'tale/book.json': book({ knows: ['ada'] }) };

  test('a reply needs an open option, and each option a play that takes it', () => {
    expect(inStart({ reply: 'ask', options: [option('yes'), option('no', closed)] })).toEqual([
      'start lines[l2]: No play reaches this line.',
      'start lines[ask].options[no]: No play can take this choice.',
    ]);
    expect(inStart({ reply: 'ask', options: [option('no', closed)] })[0]).toBe(
      'start lines[ask].options: No choice is open.',
    );
  });

  test('an aside may be passed by, so what it introduces cannot be taken for granted', () => {
    const telling = aside('why', { lines: [{ introduces: ['secret'] }] });
    expect(inStart(telling, { relies: ['secret'] })).toEqual([
      'start lines[l2].relies: "secret" is relied on before being introduced.',
    ]);
    expect(inStart(telling, { relies: ['secret'], if: { knows: 'secret' } })).toEqual([]);
  });

  test('an aside that is withdrawn before its condition holds is never opened', () => {
    const late = (until) => inStart(aside('why', { if: { flag: 'lit' }, until }), { flags: ['lit'] });
    expect(late()).toEqual([]);
    expect(late('l2')).toContain('start lines[why]: No play can open this aside.');
  });

  test('a sentence can be completed on every route, with the help of its own asides alone', () => {
    const sentence = {
      prompt: 'Who?',
      text: '[who] did it.',
      blanks: { who: { label: 'Who', words: ['cook', 'cat'] } },
      truths: [{ id: 'told', words: { who: 'cat' }, nextScene: 'end' }],
      hints: ['One.', 'Two.', 'Three.'],
    };
    const words = { cook: { text: 'the cook', kind: 'person' }, cat: { text: 'the cat', kind: 'person' } };
    const finding = aside('basket', { lines: [{ words: ['cat'] }] });
    const start = scene({ lines: [{ words: ['cook'] }, finding], nextScene: 'trial' });
    const withLines = (...lines) =>
      faults({ start, trial: scene({ lines, sentence }), end }, { ...met, 'words.json': words });
    expect(withLines('Well?')).toEqual([expect.stringContaining('trial sentence: No true sentence can be made')]);
    expect(withLines('Well?', finding)).toEqual([]);
  });
});

describe('a later book', () => {
  const after = (line, rest) =>
    proofOf(TWO_ENDINGS, sequel({ again: ending({ lines: [line] }) }, { knowsAfter: { won: ['home'] }, ...rest }))
      .problems;
  const contradicts = [{ words: ['abroad'], if: { knows: 'home' } }];

  test('may not forget the ending that it follows', () => {
    const route = '[having seen won; latest won] again';
    expect(after({ unless: { lastEnding: 'won' } })).toMatchObject([{ field: 'lines[l0].unless', route }]);
    expect(after({ text: 'He is abroad.' }, { contradicts })).toMatchObject([{ field: 'lines[l0]', route }]);
  });

  test('may say the same where it is not known, or where the line means to', () => {
    expect(after({ text: 'He is abroad.', if: { not: { knows: 'home' } } }, { contradicts })).toEqual([]);
    expect(after({ text: 'Not abroad.', if: { knows: 'home' }, relies: ['home'] }, { contradicts })).toEqual([]);
  });
});
