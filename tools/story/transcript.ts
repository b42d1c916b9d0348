import { afterReading, moveId } from '../../src/engine/explore.ts';
import type { Line } from '../../src/engine/schema.ts';
import type { State } from '../../src/engine/state.ts';
import { type Move, offers, readScene, step } from '../../src/engine/step.ts';
import { lookUp, type Story, sceneOf } from '../../src/engine/story.ts';
import { fillText, type Variables } from '../../src/engine/text.ts';
import { countWords } from './prove.ts';

function gains(story: Story, before: State, after: State): string[] {
  return (['evidence', 'items'] as const).flatMap((table) =>
    after[table]
      .filter((id) => !before[table].includes(id))
      .flatMap((id) => lookUp(story[table], id) ?? [])
      .map(({ name, note }) => `    [${table === 'items' ? 'Item' : 'Evidence'}: ${name}. ${note}]`),
  );
}

function speech(story: Story, { speaker, text, caption }: Line): string[] {
  const name = speaker ? `${lookUp(story.characters, speaker)?.name ?? speaker}: ` : '';
  return [...(caption ? [`(${caption})`] : []), name + text];
}

function decision(story: Story, read: State, move: Move | undefined): string[] {
  const scene = sceneOf(story, read.scene);
  const option = (id: string, text: string): string => `  ${move && moveId(move) === id ? '>' : '-'} ${text} [${id}]`;
  if (scene.ending) return [`*** ${scene.ending.label} ***`];
  if (scene.input) return [scene.input.label, `  > {${scene.input.variable}}`];
  if (scene.present) {
    return [scene.present.prompt, ...read.evidence.map((id) => option(id, lookUp(story.evidence, id)?.name ?? id))];
  }
  return offers(scene, read, false).map(({ choice: { id, label, note, lacks }, open }) => {
    const remarks = [note, !open && `closed: ${lacks}`, id === scene.timeoutChoiceId && `after ${scene.timeLimit} s`];
    return option(id, [label, ...remarks.flatMap((remark) => (remark ? [`(${remark})`] : []))].join(' '));
  });
}

/** A play as plain text. `typed` replaces what the moves type, by variable. */
export function transcript(story: Story, start: State, moves: Move[], typed: Variables = {}): string {
  const pages: string[] = [];
  const shown: Line[] = [];
  let entry = start;
  for (const planned of [...moves, undefined]) {
    const { id, chapter, title, caption, input } = sceneOf(story, entry.scene);
    const text = input && lookUp(typed, input.variable);
    const move: Move | undefined = planned && text !== undefined ? { type: 'submit', text } : planned;
    const beats = readScene(story, entry);
    const read = afterReading(story, entry);
    const result = move ? step(story, read, move) : { state: read };
    if ('refusal' in result) throw new Error(`The scene "${id}" refuses ${JSON.stringify(move)}: ${result.refusal}.`);
    const page = [
      `## ${chapter}: ${title} [${id}]`,
      `(${caption})`,
      '',
      ...beats.flatMap(({ line, state }, index) => [
        ...speech(story, line),
        ...gains(story, beats[index - 1]?.state ?? entry, state),
      ]),
      '',
      ...decision(story, read, move),
      ...gains(story, read, result.state),
    ];
    pages.push(fillText(page.join('\n').trimEnd(), result.state.variables));
    shown.push(...beats.map((beat) => beat.line));
    entry = result.state;
  }
  const counters = Object.entries(entry.counters).map(([name, value]) => `, ${name} ${value}`);
  const route = moves.flatMap((move) => moveId(move) ?? []).join(' ');
  return [...pages, `${pages.length} scenes, ${countWords(shown)} words${counters.join('')}\nRoute: ${route}`].join(
    '\n\n',
  );
}
