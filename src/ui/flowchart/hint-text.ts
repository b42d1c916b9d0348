import type { EndingHint } from '../../engine/analysis/ending-hints.ts';
import { sceneOf } from '../../engine/story.ts';
import { fillText } from '../../engine/text.ts';
import type { Uses } from '../ui.ts';

/** What the ending wants, where to play from, and what to answer. */
export function hintText({ story, t }: Uses<'story' | 't'>, ending: string, { scene, decision }: EndingHint): string {
  const all = decision?.advice ?? [];
  const isPuzzle = all.some(({ manner }) => manner === 'win');
  const steps = all
    .filter(({ manner }) => !(isPuzzle && manner === 'look'))
    .map(({ manner, label }) =>
      t('flowchart.advice', { manner, label: fillText(label, { variables: {} }).replace(/^[“«]|[.”»]+$/g, '') }),
    );
  const title = sceneOf(story, scene).title;
  const where = decision?.scene === scene ? 'flowchart.hintThere' : 'flowchart.hintLater';
  const advice = decision ? t(where, { title, steps: t.list([...new Set(steps)]) }) : t('flowchart.hint', { title });
  return [sceneOf(story, ending).ending?.wants, advice].filter(Boolean).join(' ');
}
