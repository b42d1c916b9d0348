/** What each part of a scene takes for granted. A typed variable is a fact named like "{power}". */
import type { Flow, SceneFlow, Site } from '../../engine/analysis/flow.ts';
import { ALL, NONE, type StateSet } from '../../engine/analysis/sets.ts';
import type { AutomaticWay, Question } from '../../engine/interactions/question.ts';
import { isLine } from '../../engine/interactions/questions.ts';
import type { Grants, Line, Passage } from '../../engine/schema.ts';
import { lookUp } from '../../engine/story.ts';
import { placeholdersIn } from '../../engine/text.ts';

/** Someone may stand in the opening picture if one of this many lines introduces them. */
const OPENING_LINES = 4;

interface Use {
  fact: string;
  field: string;
  how: string;
}

/** A fact that the states at a site must know. */
export type NeededFact = Use & Site;

function namePattern(names: string[]): RegExp {
  const forms = names.flatMap((name) => [
    name,
    name.replace(/^./u, (first) => first.toUpperCase()),
    name.toUpperCase(),
  ]);
  const escaped = forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'u');
}

function listed(field: string, how: string, facts: (string | undefined)[] = []): Use[] {
  return facts.flatMap((fact) => (fact ? [{ fact, field, how }] : []));
}

/** The states that enter a passage and have a person introduced within its opening lines. */
function metAtOnce({ sets, variables }: Flow, passage: Passage, person: string): StateSet {
  const linesOf = (parts: Passage = [], within: StateSet): [Line, StateSet][] =>
    parts.flatMap((part): [Line, StateSet][] => {
      if ('aside' in part || 'reply' in part || 'ask' in part) return [];
      const holding = sets.and(within, variables.where(part.if));
      if (isLine(part)) return [[part, holding]];
      return [...linesOf(part.lines, holding), ...linesOf(part.else, sets.and(within, sets.not(holding)))];
    });
  const lines = linesOf(passage, ALL);
  const introductions = lines.map(([line, read], index) => {
    if (!line.introduces?.includes(person)) return NONE;
    const tooLate = sets.inAtLeast(lines.slice(0, index).map(([, earlier]) => earlier))[OPENING_LINES] ?? NONE;
    return sets.and(read, sets.not(tooLate));
  });
  return sets.or(...introductions);
}

export function needsIn(flow: Flow): (scene: SceneFlow) => NeededFact[] {
  const { story, book, sets, variables } = flow;
  const people = Object.entries(story.characters).flatMap(([id, { names }]) =>
    names?.length ? [{ id, pattern: namePattern(names) }] : [],
  );
  const namedIn = (text = ''): string[] => [
    ...people.filter(({ pattern }) => pattern.test(text)).map(({ id }) => id),
    ...placeholdersIn(text).flatMap((name) => (lookUp(book.counters, name) ? [] : `{${name}}`)),
  ];
  const inText = (field: string, texts: (string | undefined)[], how = 'is named'): Use[] =>
    listed(
      field,
      how,
      texts.flatMap((text) => namedIn(text)),
    );
  const inGrants = (field: string, grants: Grants): Use[] => [
    ...(['evidence', 'items'] as const).flatMap((table) =>
      (grants[table] ?? []).flatMap((id) => {
        const keepsake = lookUp(story[table], id);
        return inText(
          `${field}.${table}`,
          [keepsake?.name, keepsake?.note, keepsake?.description],
          `is named in the note on "${id}"`,
        );
      }),
    ),
    ...(grants.words ?? []).flatMap((id) =>
      inText(`${field}.words`, [lookUp(story.words, id)?.text], `is named in the word "${id}"`),
    ),
  ];
  const inLine = (line: Line): Use[] => {
    const field = `lines[${line.id}]`;
    return [
      ...listed(`${field}.relies`, 'is relied on', line.relies),
      ...listed(field, 'speaks', [line.speaker]),
      ...listed(`${field}.cast`, 'is on stage', line.cast),
      ...inText(field, [line.text, line.caption]),
      ...inGrants(field, line),
    ].filter(({ fact }) => !line.introduces?.includes(fact));
  };
  const inQuestion = ({ field, texts, sets: made = {} }: Question): Use[] => [
    ...inText(field, texts),
    ...inText(`${field}.derive`, Object.values(made)).filter(({ fact }) => !Object.hasOwn(made, fact.slice(1, -1))),
  ];
  const at = (site: Site, uses: Use[]): NeededFact[] =>
    uses.map((use) => ({ point: site.point, states: site.states, ...use }));
  const inWay = ({ way, point, states }: Site & { way: AutomaticWay }): NeededFact[] => {
    const { field, gives } = way;
    const shown = way.needs ? variables.where(way.if) : states;
    // A piece of evidence is named when it is found.
    const label = way.if?.evidence?.[0] === way.id ? undefined : way.label;
    return [
      ...at({ point, states: shown }, [
        ...inText(field, [label, way.note]),
        ...listed(`${field}.relies`, 'is relied on', way.relies),
      ]),
      ...at({ point, states: sets.and(shown, sets.not(states)) }, inText(field, [way.lacks])),
      ...at({ point, states }, inGrants(field, gives)).filter(({ fact }) => !gives.introduces?.includes(fact)),
    ];
  };

  return ({ scene, entry, end, lines, questions, ways }) => [
    ...at({ point: entry, states: ALL }, [
      ...inText('title', [scene.title]),
      ...inText('caption', [scene.caption]),
      ...inText('chapter', [scene.chapter]),
    ]),
    ...listed('cast', 'is on stage', scene.cast).map((use) => ({
      ...use,
      point: entry,
      states: sets.not(metAtOnce(flow, scene.lines, use.fact)),
    })),
    ...lines.flatMap((site) => at(site, inLine(site.line))),
    ...ways.flatMap(inWay),
    ...questions.flatMap(({ question, point }) => at({ point, states: ALL }, inQuestion(question))),
    ...at({ point: end, states: ALL }, inText('ending.label', [scene.ending?.label])),
  ];
}
