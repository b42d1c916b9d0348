/** Where each way to answer is plugged in. */
import type { Line, Part, Passage } from '../schema.ts';
import { type Scene, type Story, targetScenes } from '../story.ts';
import { asideWay } from './aside.ts';
import { choiceQuestion } from './choice.ts';
import { presentQuestion } from './evidence.ts';
import { inputQuestion } from './input.ts';
import { nextQuestion } from './next.ts';
import type { Question, Way } from './question.ts';
import { replyQuestion } from './reply.ts';
import { sentenceQuestion } from './sentence.ts';

/** What a scene asks after its last line. An ending asks nothing. */
export function questionOf(story: Story, scene: Scene): Question | null {
  if (scene.choices) return choiceQuestion({ ...scene, choices: scene.choices });
  if (scene.input) return inputQuestion(scene.input);
  if (scene.present) return presentQuestion(scene.present, story);
  if (scene.sentence) return sentenceQuestion(scene.sentence, story);
  return scene.nextScene ? nextQuestion({ nextScene: scene.nextScene }) : null;
}

/** What a part of a passage asks, if it stops the reader. */
export function questionIn(part: Part): Question | null {
  return 'reply' in part ? replyQuestion(part) : null;
}

export function isLine(part: Part): part is Line {
  return 'text' in part;
}

/** The ways to answer that a part of a passage adds. */
function waysIn(part: Part): Way[] {
  return 'aside' in part ? [asideWay(part)] : (questionIn(part)?.ways ?? []);
}

/** Every part of a passage, at any depth and whatever its conditions. */
export function allParts(passage: Passage): Part[] {
  return passage.flatMap((part) => {
    if (isLine(part)) return [part];
    const inner = 'lines' in part ? [...part.lines, ...(('else' in part && part.else) || [])] : null;
    return [part, ...allParts(inner ?? waysIn(part).flatMap((way) => way.lines ?? []))];
  });
}

/** All that a scene holds, whatever its conditions. */
export function contentsOf(story: Story, scene: Scene): { parts: Part[]; lines: Line[]; ways: Way[] } {
  const exits = questionOf(story, scene)?.ways ?? [];
  const parts = allParts([...scene.lines, ...exits.flatMap((way) => way.lines ?? [])]);
  return { parts, lines: parts.filter(isLine), ways: [...parts.flatMap(waysIn), ...exits] };
}

/** Every scene that this one can lead to, whatever the conditions. */
export function scenesAfter(story: Story, scene: Scene): string[] {
  const targets = questionOf(story, scene)?.ways.flatMap((way) => (way.nextScene ? targetScenes(way.nextScene) : []));
  return [...new Set(targets)];
}
