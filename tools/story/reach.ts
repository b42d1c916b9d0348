/** What no play can reach. */
import { holds } from '../../src/engine/conditions.ts';
import type { Line, Outcome } from '../../src/engine/schema.ts';
import { allLines, type Entry, type Scene, type Story } from '../../src/engine/story.ts';
import { cleanTyped } from '../../src/engine/text.ts';
import type { Compiled } from './compile.ts';
import type { Finding } from './dead-ends.ts';
import type { Problem } from './problem.ts';
import { outcomeOf } from './reliance.ts';
import type { Reading, Visit } from './state-graph.ts';

/** The scenes, lines, ways out and catalogue entries that some play comes to. */
export type Reached = Set<object | undefined>;

export function reachedIn(story: Story, visits: Visit[]): Reached {
  const reached: Reached = new Set();
  const readings = new Set<Reading>();
  const granting = new Set<Line | Outcome | undefined>();
  const awards = new Map<string, Entry<'achievements'>[]>();
  for (const award of Object.values(story.achievements)) {
    if ('at' in award.when) awards.set(award.when.at, [...(awards.get(award.when.at) ?? []), award]);
  }
  for (const { reading, read, ways } of visits) {
    readings.add(reading);
    for (const { move } of ways) granting.add(outcomeOf(reading.scene, move));
    for (const award of awards.get(reading.scene.id) ?? []) {
      if ('at' in award.when && holds(award.when.if, read)) reached.add(award);
    }
  }
  for (const { lines, scene } of readings) {
    reached
      .add(scene)
      .add(story.backgrounds[scene.bg])
      .add(story.backgrounds[scene.ending?.picture ?? '']);
    for (const line of lines) granting.add(line);
  }
  for (const it of granting) {
    reached.add(it);
    if (it && 'bg' in it) reached.add(story.backgrounds[it.bg ?? '']);
    for (const id of it?.evidence ?? []) reached.add(story.evidence[id]);
    for (const id of it?.items ?? []) reached.add(story.items[id]);
  }
  return reached;
}

export function unreachedInScene(scene: Scene, reached: Reached): Finding[] {
  if (!reached.has(scene))
    return [{ scene: scene.id, message: `No play reaches this ${scene.ending ? 'ending' : 'scene'}.` }];
  const parts = [
    ...allLines(scene.lines).map((part) => ({
      part,
      field: `lines[${part.id}]`,
      message: 'No play reaches this line.',
    })),
    ...(scene.choices ?? []).map((part) => ({
      part,
      field: `choices[${part.id}]`,
      message: 'No play can take this choice.',
    })),
    ...(scene.present?.answers ?? []).map((part, index) => ({
      part,
      field: `present.answers[${index}]`,
      message: 'No play can give this answer.',
    })),
  ];
  return parts
    .filter(({ part }) => !reached.has(part))
    .map(({ field, message }) => ({ scene: scene.id, field, message }));
}

type Goal = { book?: string } | undefined;

/** An achievement can be earned when every one of these is reached. */
function goalsOf(story: Story, achievement: Entry<'achievements'>, reached: Reached): Goal[] {
  const { when } = achievement;
  const scenes = Object.values(story.scenes);
  if ('scenes' in when) return when.scenes.map((id) => story.scenes[id]);
  if ('endings' in when) return when.endings.map((id) => story.scenes[id]);
  if ('evidence' in when) return when.evidence.map((id) => story.evidence[id]);
  if ('at' in when) return [reached.has(achievement) ? story.scenes[when.at] : { book: story.scenes[when.at]?.book }];
  if ('typed' in when) {
    const asks = scenes.filter(
      ({ input }) =>
        input?.variable === when.typed && when.words.some((word) => 'value' in cleanTyped(word, input.maxLength)),
    );
    return [asks.find((scene) => reached.has(scene)) ?? asks[0] ?? { book: achievement.book }];
  }
  const all: Goal[] = {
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
  const isMissed = (goal: Goal): boolean =>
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
    ...problems('backgrounds', story.backgrounds, (it) => !!it.book && isMissed(it), 'No play shows this setting.'),
    ...problems(
      'achievements',
      story.achievements,
      (it) => goalsOf(story, it, reached).some(isMissed),
      'No play earns this achievement.',
    ),
  ];
}
