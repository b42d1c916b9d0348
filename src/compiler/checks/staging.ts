/** What a scene's pictures get wrong: a sitter with no seat, and a label on something that cannot be seen. */
import type { Picture } from '../../engine/direction/picture.ts';
import { type Staging, stagingsOf } from '../../engine/staging.ts';
import { lookUp, type Scene, type Story } from '../../engine/story.ts';
import { pictureOf } from '../../systems/pictures.ts';
import type { Fault } from '../story/problem.ts';
import { pathsOf, type Step } from './scene-paths.ts';

/** Whoever stands in front of a spot, in a wide shot. */
export type Hider = (picture: Picture, spot: string) => string | undefined;

type Staged = Step & { staging: Staging };

function seatFaults(story: Story, { line, staging: { bg, cast } }: Staged): Fault[] {
  const spots = lookUp(story.backgrounds, bg)?.spots ?? {};
  const sitters = cast.filter(
    ({ pose, mark }) => pose === 'seated' && mark.paces === 0 && lookUp(spots, mark.spot ?? ''),
  );
  return sitters.flatMap(({ id, mark, hasSeat }) => {
    const first = sitters.find((it) => it.mark.spot === mark.spot)?.id;
    const field = `lines[${line.id}]`;
    if (first !== id) return { field, message: `"${id}" has no seat: "${first}" is on "${mark.spot}" already.` };
    const message = `"${id}" sits on "${mark.spot}", which is not among the "seats" of "${bg}", and so brings a stool.`;
    return hasSeat ? [] : { field, message };
  });
}

/** A label is on its spot when it first shows, or else waits at the edge with nothing to point to. */
function labelFaults(story: Story, scene: Scene, steps: Staged[], hiderOf: Hider): Fault[] {
  return steps.flatMap(({ line, asides, staging }, index) =>
    asides.flatMap(({ aside, spot }) => {
      const isNew = !steps[index - 1]?.asides.some((it) => it.aside === aside);
      if (!spot || !isNew || !lookUp(lookUp(story.backgrounds, staging.bg)?.spots ?? {}, spot)) return [];
      const field = `lines[${aside}].spot`;
      // A clue that has just been found may be shown first, for one line.
      const next = staging.shot.thing ? steps[index + 1] : undefined;
      const shown = next?.asides.some((it) => it.aside === aside) ? next.staging : staging;
      const { kind, spot: subject } = shown.shot;
      if (kind !== 'wide')
        return subject === spot
          ? []
          : { field, message: `"${spot}" is out of shot when its label appears, at line "${line.id}".` };
      const hider = hiderOf(pictureOf(story, scene.book, shown), spot);
      return hider
        ? { field, message: `"${spot}" is behind "${hider}" when its label appears, at line "${line.id}".` }
        : [];
    }),
  );
}

export function stagingFaults(story: Story, scene: Scene, hiderOf: Hider): Fault[] {
  const faults = pathsOf(story, scene).flatMap((beats) => {
    const [opening, ...stagings] = stagingsOf(story, scene, { beats, question: null });
    const steps = beats.map((step, index) => ({ ...step, staging: stagings[index] ?? opening }));
    return [...steps.flatMap((step) => seatFaults(story, step)), ...labelFaults(story, scene, steps, hiderOf)];
  });
  return faults.filter((fault, index) => faults.findIndex(({ message }) => message === fault.message) === index);
}
