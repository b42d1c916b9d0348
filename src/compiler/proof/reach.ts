/** What no play can reach. */
import type { Flow, SceneFlow, Site } from '../../engine/analysis/flow.ts';
import { ALL } from '../../engine/analysis/sets.ts';
import { contentsOf } from '../../engine/interactions/questions.ts';
import type { Grants } from '../../engine/schema.ts';
import { EMPTY_STATE } from '../../engine/state.ts';
import { type Entry, loadedScenes, type Story } from '../../engine/story.ts';
import type { Compiled } from '../story/compile.ts';
import type { Problem } from '../story/problem.ts';
import type { Finding, Prover } from './prover.ts';

/** The scenes and catalogue entries that some play comes to. */
export type Reached = Set<object | undefined>;

/** Something that a play should come to, and what coming to it shows. Those of one field need only one to be met. */
export interface Expectation extends Site {
  field?: string;
  /** Left out where it is no fault of the scene's if none does. */
  message?: string;
  shows: (object | undefined)[];
}

const UNTAKEN = { choice: 'No play can take this choice.', answer: 'No play can give this answer.' };

/** The first is the scene itself. */
export function expectationsIn(
  { story, variables }: Flow,
  { scene, entry, end, lines, ways }: SceneFlow,
): Expectation[] {
  const granted = ({ evidence = [], items = [], words = [] }: Grants): (object | undefined)[] => [
    ...evidence.map((id) => story.evidence[id]),
    ...items.map((id) => story.items[id]),
    ...words.map((id) => story.words[id]),
  ];
  const searched = Object.values(story.cases).flatMap(({ places = [] }) =>
    places.filter(({ things }) => ways.some(({ way }) => way.gives.evidence?.[0] === things[0]?.evidence)),
  );
  const settings = [scene.bg, scene.ending?.picture ?? '', ...searched.map(({ bg }) => bg)].map(
    (id) => story.backgrounds[id],
  );
  const message = `No play reaches this ${scene.ending ? 'ending' : 'scene'}.`;
  return [
    { point: entry, states: ALL, message, shows: [scene, ...settings] },
    ...lines.map(({ line, point, states }) => ({
      point,
      states,
      field: `lines[${line.id}]`,
      message: 'No play reaches this line.',
      shows: [story.backgrounds[line.bg ?? ''], story.backgrounds[line.picture ?? ''], ...granted(line)],
    })),
    ...ways.flatMap(({ way, question, point, states }) => {
      const untaken = question ? UNTAKEN[question.isListed ? 'choice' : 'answer'] : 'No play can open this aside.';
      const isOwn = !way.isFallback;
      const shows = granted(way.gives);
      return isOwn || shows.length > 0
        ? [{ point, states, field: way.field, message: isOwn ? untaken : undefined, shows }]
        : [];
    }),
    ...Object.values(story.achievements).flatMap((award) =>
      'at' in award.when && award.when.at === scene.id
        ? [{ point: end, states: variables.where(award.when.if), shows: [award] }]
        : [],
    ),
  ];
}

/** Adds to `reached` what one scene's expectations show, and returns those that no play meets. */
export function unreachedIn(prover: Prover, expectations: Expectation[], reached: Reached): Finding[] {
  const met = new Set<string | undefined>();
  const missed = new Map<string | undefined, Finding>();
  for (const expectation of expectations) {
    const { field, message, point, shows } = expectation;
    if (field && met.has(field)) continue;
    if (prover.reaches(expectation)) {
      met.add(field);
      missed.delete(field);
      for (const it of shows) reached.add(it);
    } else if (message) missed.set(field, { scene: point.scene?.id, ...(field && { field }), message });
    if (!met.has(undefined)) break;
  }
  return [...missed.values()];
}

type Shown = { book?: string } | undefined;

/** An achievement can be earned when every one of these is reached. */
function goalsOf(story: Story, achievement: Entry<'achievements'>, reached: Reached): Shown[] {
  const { when } = achievement;
  const scenes = loadedScenes(story);
  if ('scenes' in when) return when.scenes.map((id) => story.scenes[id]);
  if ('endings' in when) return when.endings.map((id) => story.scenes[id]);
  if ('evidence' in when) return when.evidence.map((id) => story.evidence[id]);
  if ('at' in when) return [reached.has(achievement) ? story.scenes[when.at] : { book: story.scenes[when.at]?.book }];
  if ('typed' in when) {
    const asks = scenes.filter((scene) =>
      contentsOf(story, scene).questions.some(
        ({ sets = {}, take }) =>
          sets[when.typed] === '' && when.words.some((text) => 'way' in take(EMPTY_STATE, { type: 'submit', text })),
      ),
    );
    return [asks.find((scene) => reached.has(scene)) ?? asks[0] ?? { book: achievement.book }];
  }
  const all: Shown[] = {
    scenes,
    endings: scenes.filter((scene) => scene.ending),
    frames: scenes,
    evidence: Object.values(story.evidence),
  }[when.every];
  const goals = all.filter((goal) => !when.book || goal?.book === when.book);
  return goals.length > 0 ? goals : [{ book: when.book }];
}

/** Judges only what belongs to the books that were explored; shared entries are judged when all were. */
export function unreachedEntries({ story, files }: Compiled, reached: Reached, explored: string[]): Problem[] {
  const isWhole = Object.keys(files).filter((key) => key.startsWith('books/')).length === explored.length;
  const isMissed = (goal: Shown): boolean =>
    !!goal && !reached.has(goal) && (goal.book ? explored.includes(goal.book) : isWhole);
  const problems = <Value>(
    table: string,
    entries: Record<string, Value>,
    fails: (entry: Value) => boolean,
    message: string,
  ): Problem[] =>
    Object.entries(entries).flatMap(([id, entry]) =>
      fails(entry) ? [{ file: files[`${table}/${id}`] ?? '', scene: id, message }] : [],
    );
  return [
    ...problems('evidence', story.evidence, isMissed, 'No play finds this evidence.'),
    ...problems('items', story.items, isMissed, 'No play finds this item.'),
    ...problems('words', story.words, isMissed, 'No play finds this word.'),
    ...problems('backgrounds', story.backgrounds, (it) => !!it.book && isMissed(it), 'No play shows this setting.'),
    ...problems(
      'achievements',
      story.achievements,
      (it) => goalsOf(story, it, reached).some(isMissed),
      'No play earns this achievement.',
    ),
  ];
}
