/** A synthetic book that remembers everything, which is what makes a story hard to prove. */

export const DECISIONS = 60;
export const PIECES = 50;
const COUNTERS = ['nerve', 'heart', 'wit'];
const DECISIONS_PER_TRIAL = 10;

/** The faults that can be planted in it, each on a few routes among some 10^25. */
export type Plant = 'unreadLine' | 'stranger' | 'noChoice' | 'noBranch' | 'trap' | 'noEvidence';

function scene(lines: object[], end: object): object {
  const numbered = [{ text: 'Time passes.' }, ...lines].map((line, index) => ({ id: `l${index}`, ...line }));
  return { chapter: 'Generated', title: 'A Day', caption: 'A day.', bg: 'room', lines: numbered, ...end };
}

/** One way raises a counter and one lowers another; a third is closed until a counter is high enough. */
function decision(number: number, nextScene: string): object {
  const counter = (offset: number): string => COUNTERS[(number + offset) % COUNTERS.length] ?? '';
  const evidence = number < PIECES ? [`piece${number}`] : [];
  const choices = [
    { id: 'yes', label: 'Yes.', flags: [`yes${number}`], evidence, effects: { [counter(0)]: 1 }, nextScene },
    { id: 'no', label: 'No.', introduces: [`refusal${number}`], effects: { [counter(1)]: -1 }, nextScene },
  ];
  const needs = { [counter(2)]: { atLeast: Math.floor(number / 6) } };
  const gated = { id: 'dare', label: 'Dare.', needs, lacks: 'More.', effects: { [counter(0)]: 2 }, nextScene };
  return scene([], { choices: [...choices, { ...gated, introduces: [`refusal${number}`] }] });
}

function trial(number: number, nextScene: string, givesEvidence: boolean): object {
  const accepts = ['piece0', `piece${Math.min(number, PIECES) - 1}`];
  return scene(givesEvidence ? [{ text: 'A summons.', evidence: ['summons'] }] : [], {
    present: {
      prompt: 'Prove it.',
      answers: [{ accepts, effects: { wit: 1 }, nextScene }],
      otherwise: { effects: { nerve: -1 }, nextScene },
    },
  });
}

function lastScenes(plant: Plant | undefined): Record<string, object> {
  const recalled = Array.from({ length: DECISIONS }, (_, number) => [
    { text: 'He said yes.', if: { flag: `yes${number}` } },
    { text: 'He did not.', if: { not: { flag: `yes${number}` } }, relies: [`refusal${number}`] },
  ]).flat();
  const rare = { flag: ['yes3', 'yes31', 'yes58'], not: { flag: 'yes17' }, nerve: { atLeast: 12 }, wit: { atMost: 2 } };
  const planted = {
    unreadLine: [{ text: 'Both.', if: { evidence: 'piece20', knows: 'refusal20' } }],
    stranger: [{ text: 'That refusal.', if: rare, relies: ['refusal40'] }],
  };
  const needs = { nerve: { atLeast: 15 }, heart: { atLeast: 15 }, wit: { atLeast: 15 } };
  const home =
    plant === 'noBranch' ? [{ if: { not: rare }, scene: 'home' }] : [{ if: rare, scene: 'maze' }, { scene: 'home' }];
  const choices = [
    { id: 'win', label: 'Win.', needs, lacks: 'All three.', nextScene: plant === 'noBranch' ? 'maze' : 'won' },
    { id: 'go', label: 'Go home.', if: plant === 'noChoice' ? { not: rare } : undefined, nextScene: home },
  ];
  const ending = { ending: { label: 'The end', color: '#ffffff' } };
  const circling = { id: 'circle', label: 'Go round.', nextScene: 'maze' };
  const out = {
    id: 'out',
    label: 'Go out.',
    if: plant === 'trap' ? { not: { flag: 'yes9' } } : undefined,
    nextScene: 'won',
  };
  return {
    epilogue: scene([...recalled, ...(plant === 'unreadLine' || plant === 'stranger' ? planted[plant] : [])], {
      choices,
    }),
    maze: scene([], { choices: [circling, out] }),
    won: scene([], ending),
    home: scene([], ending),
  };
}

/** The files of a book with 60 decisions, all recalled, three counters that gate choices and 50 pieces of evidence. */
export function generateRecalling(plant?: Plant): Record<string, string> {
  const days = Array.from({ length: DECISIONS }, (_, number) => {
    const next = number + 1 < DECISIONS ? `day${number + 1}` : 'epilogue';
    if ((number + 1) % DECISIONS_PER_TRIAL > 0) return [[`day${number}`, decision(number, next)]];
    const givesEvidence = plant !== 'noEvidence' || number > DECISIONS_PER_TRIAL;
    return [
      [`day${number}`, decision(number, `trial${number}`)],
      [`trial${number}`, trial(number + 1, next, givesEvidence)],
    ];
  });
  const pieces = ['summons', ...Array.from({ length: PIECES }, (_, number) => `piece${number}`)];
  const counter = { label: 'Counter', with: 'Nobody', up: 'Up.', down: 'Down.' };
  const files = {
    'tracks.json': { theme: { title: 'Theme', description: 'A tune.' } },
    'backgrounds.json': { room: { label: 'Room', description: 'A room.' } },
    'recalling/evidence.json': Object.fromEntries(pieces.map((id) => [id, { name: id, icon: 'key', note: 'A note.' }])),
    'recalling/book.json': {
      title: 'Recalling',
      order: 1,
      blurb: 'Days.',
      start: 'day0',
      bgm: 'theme',
      length: DECISIONS,
      counters: Object.fromEntries(COUNTERS.map((name) => [name, counter])),
    },
    'recalling/days.json': { ...Object.fromEntries(days.flat()), ...lastScenes(plant) },
  };
  return Object.fromEntries(Object.entries(files).map(([path, json]) => [path, JSON.stringify(json)]));
}
