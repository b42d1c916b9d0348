/** The questions that a scene holds. */
import type { Line, Part, Passage } from '../schema.ts';
import { type Scene, type Story, targetScenes } from '../story.ts';
import { asideWay } from './aside.ts';
import { choiceQuestion } from './choice.ts';
import { askedIn } from './kinds.ts';
import { nextQuestion } from './next.ts';
import { offeredQuestion } from './offer.ts';
import type { AutomaticWay, Question } from './question.ts';
import { replyQuestion } from './reply.ts';

/** What a scene asks after its last line. An ending asks nothing. */
export function questionOf(story: Story, scene: Scene): Question | null {
  if (scene.choices) return choiceQuestion({ ...scene, choices: scene.choices });
  return scene.nextScene ? nextQuestion({ nextScene: scene.nextScene }) : askedIn(scene, { story, field: '' });
}

/** What a part of a passage asks, if it stops the reader. */
export function questionIn(story: Story, part: Part): Question | null {
  if ('reply' in part) return replyQuestion(part);
  if (!('ask' in part)) return null;
  const { ask, offer, passed } = part;
  const question = askedIn(part, { story, field: `lines[${ask}].`, inline: ask });
  return question && offer ? offeredQuestion({ id: ask, label: offer, passed }, question) : question;
}

export function isLine(part: Part): part is Line {
  return 'text' in part;
}

export function waysOf(question: Question | null): AutomaticWay[] {
  return question ? [...(question.automatic ?? []), ...question.ways] : [];
}

/** Several ways may share one passage. */
function linesOf(ways: AutomaticWay[]): Passage {
  return [...new Set(ways.map((way) => way.lines ?? []))].flat();
}

/** Every part of a passage, at any depth and whatever its conditions. */
export function allParts(story: Story, passage: Passage): Part[] {
  return passage.flatMap((part) => {
    if (isLine(part)) return [part];
    const inner = 'lines' in part ? [...part.lines, ...(('else' in part && part.else) || [])] : null;
    return [part, ...allParts(story, inner ?? linesOf(waysOf(questionIn(story, part))))];
  });
}

export interface Contents {
  parts: Part[];
  lines: Line[];
  questions: Question[];
  ways: AutomaticWay[];
}

/** All that a scene holds, whatever its conditions. */
export function contentsOf(story: Story, scene: Scene): Contents {
  const last = questionOf(story, scene);
  const parts = allParts(story, [...scene.lines, ...linesOf(waysOf(last))]);
  const asked = parts.map((part) => questionIn(story, part));
  const ways = parts.flatMap((part, index) => ('aside' in part ? [asideWay(part)] : waysOf(asked[index] ?? null)));
  const questions = [...asked, last].filter((question) => question !== null);
  return { parts, lines: parts.filter(isLine), questions, ways: [...ways, ...waysOf(last)] };
}

/** Each variable that a scene can set, with the text that it is made from: none, if it is typed. */
export function variablesSetIn(story: Story, scene: Scene): [name: string, template: string][] {
  return contentsOf(story, scene).questions.flatMap(({ sets = {} }) => Object.entries(sets));
}

/** Every scene that this one can lead to, whatever the conditions. */
export function scenesAfter(story: Story, scene: Scene): string[] {
  const targets = questionOf(story, scene)?.ways.flatMap((way) => (way.nextScene ? targetScenes(way.nextScene) : []));
  return [...new Set(targets)];
}
