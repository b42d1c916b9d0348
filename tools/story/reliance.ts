/** What a reading takes for granted and what it introduces. A typed variable is a fact named like "{power}". */
import { moveId } from '../../src/engine/explore.ts';
import type { Grants, Line, Outcome } from '../../src/engine/schema.ts';
import type { Move } from '../../src/engine/step.ts';
import { lookUp, type Scene, type Story } from '../../src/engine/story.ts';
import { placeholdersIn } from '../../src/engine/text.ts';
import { variablesSetBy } from './references.ts';
import type { Reading } from './state-graph.ts';

/** Someone may stand in the opening picture if one of this many lines introduces them. */
const OPENING_LINES = 4;

export interface Need {
  fact: string;
  field: string;
  how: string;
}

export interface Reliance {
  /** Each fact that must be known on entering, where it is first needed. */
  needs: Need[];
  gives: Set<string>;
}

export function outcomeOf({ choices, present }: Scene, move: Move): Outcome | undefined {
  const id = moveId(move) ?? '';
  if (!present) return choices?.find((choice) => choice.id === id);
  return present.answers.find(({ accepts }) => accepts.includes(id)) ?? present.otherwise;
}

function namePattern(names: string[]): RegExp {
  const forms = names.flatMap((name) => [
    name,
    name.replace(/^./u, (first) => first.toUpperCase()),
    name.toUpperCase(),
  ]);
  const escaped = forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'u');
}

export function memoized<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    const value = values.get(key) ?? compute(key);
    values.set(key, value);
    return value;
  };
}

function listed(field: string, how: string, facts: (string | undefined)[] = []): Need[] {
  return facts.flatMap((fact) => (fact ? [{ fact, field, how }] : []));
}

export function relianceIn(story: Story): (reading: Reading) => Reliance {
  const people = Object.entries(story.characters).flatMap(([id, { names }]) =>
    names?.length ? [{ id, pattern: namePattern(names) }] : [],
  );
  const namedIn = memoized((text: string) => [
    ...people.filter(({ pattern }) => pattern.test(text)).map(({ id }) => id),
    ...placeholdersIn(text).map((name) => `{${name}}`),
  ]);
  const inText = (field: string, texts: (string | undefined)[], how = 'is named'): Need[] =>
    listed(
      field,
      how,
      texts.flatMap((text) => namedIn(text ?? '')),
    );
  const inKeepsakes = (field: string, grants: Grants): Need[] =>
    (['evidence', 'items'] as const).flatMap((table) =>
      (grants[table] ?? []).flatMap((id) => {
        const keepsake = lookUp(story[table], id);
        return inText(`${field}.${table}`, [keepsake?.name, keepsake?.note], `is named in the note on "${id}"`);
      }),
    );
  const inOutcome = (field: string, outcome: Outcome): Need[] =>
    inKeepsakes(field, outcome).filter(({ fact }) => !outcome.introduces?.includes(fact));
  const inLine = memoized((line: Line): Need[] => {
    const field = `lines[${line.id}]`;
    const shown = [
      ...listed(field, 'speaks', [line.speaker]),
      ...listed(`${field}.cast`, 'is on stage', line.cast),
      ...inText(field, [line.text, line.caption]),
      ...inKeepsakes(field, line),
    ];
    return [...listed(`${field}.relies`, 'is relied on', line.relies), ...shown].filter(
      ({ fact }) => !line.introduces?.includes(fact),
    );
  });

  return memoized(({ scene, lines, offered }) => {
    const needs = new Map<string, Need>();
    const gives = new Set<string>();
    const need = (wanted: Need[]): void => {
      for (const it of wanted) if (!gives.has(it.fact) && !needs.has(it.fact)) needs.set(it.fact, it);
    };
    const { input, present, ending } = scene;
    const metAtOnce = lines.slice(0, OPENING_LINES).flatMap((line) => line.introduces ?? []);
    need([
      ...inText('title', [scene.title]),
      ...inText('caption', [scene.caption]),
      ...inText('chapter', [scene.chapter]),
    ]);
    need(listed('cast', 'is on stage', scene.cast).filter(({ fact }) => !metAtOnce.includes(fact)));
    for (const line of lines) {
      need(inLine(line));
      for (const fact of line.introduces ?? []) gives.add(fact);
    }
    for (const { choice, open } of offered) {
      const field = `choices[${choice.id}]`;
      need(inText(field, [choice.label, choice.note, open ? undefined : choice.lacks]));
      need(listed(`${field}.relies`, 'is relied on', choice.relies));
      if (open) need(inOutcome(field, choice));
    }
    need(inText('input', [input?.label, input?.placeholder, input?.submit, input?.blank]));
    for (const name of variablesSetBy(scene)) {
      need(inText('input.derive', [input?.derive?.[name]]));
      gives.add(`{${name}}`);
    }
    need(inText('present.prompt', [present?.prompt]));
    if (present) need([...present.answers, present.otherwise].flatMap((outcome) => inOutcome('present', outcome)));
    need(inText('ending.label', [ending?.label]));
    return { needs: [...needs.values()], gives };
  });
}
