import type { Canvas } from '@napi-rs/canvas';
import { at, slab, within } from '../../src/art/brush.ts';
import { handAt, paintFigure, touchOf } from '../../src/art/figures/figure.ts';
import { LOOKS, lookFor } from '../../src/art/figures/looks.ts';
import type { TouchPose } from '../../src/art/figures/touches.ts';
import { asHeld } from '../../src/art/held.ts';
import { GOLD } from '../../src/art/palette.ts';
import type { Thing } from '../../src/art/thing.ts';
import type { FigureSpec } from '../../src/art/types.ts';
import { DRESSED, type Pose, TOUCHES } from '../../src/engine/vocabulary.ts';
import { type Cell, grid } from './grid.ts';

const AT_EASE = {
  emotion: 'neutral',
  pose: 'stand',
  facing: 'right',
  wand: false,
  stool: true,
  light: { color: GOLD, from: 'right' },
} as const;
const PAIR = { width: 330, height: 340, scale: 0.76 };
const ONE = { width: 165, height: 300, scale: 0.62 };
const HAND = 520;

type Person = readonly [look: string, pose?: Pose];

function pair(kind: TouchPose['kind'], people: [Person, Person], held?: Partial<FigureSpec>): Cell {
  const specOf = ([look, pose = 'stand']: Person): FigureSpec => ({ ...AT_EASE, look, pose, emotion: 'tender' });
  const [one, other] = [specOf(people[0]), specOf(people[1])];
  const left: FigureSpec = { ...one, ...(kind === 'give' && held), touching: { kind, leads: true, other } };
  const right: FigureSpec = { ...other, facing: 'left', touching: { kind, leads: false, other: one } };
  const { gap = 0, isInFront } = touchOf(left) ?? {};
  const paint: Cell['paint'] = (ctx) =>
    at(ctx, PAIR.width / 2, PAIR.height - 6, { scale: PAIR.scale }, () => {
      for (const spec of isInFront ? [right, left] : [left, right])
        at(ctx, spec === left ? -gap / 2 : gap / 2, 0, {}, () => paintFigure(ctx, spec));
    });
  return { label: kind, paint };
}

function alone(label: string, change: Partial<FigureSpec> & { look: string }): Cell {
  const spec = { ...AT_EASE, ...change };
  return { label, paint: (ctx) => at(ctx, ONE.width / 2, ONE.height - 6, ONE, () => paintFigure(ctx, spec)) };
}

function palm(look: string): Cell {
  const spec = { ...AT_EASE, look, showsPalm: true };
  const [{ x, y }, scale] = [handAt(spec), HAND / 80];
  const paint: Cell['paint'] = (ctx) =>
    within(ctx, slab(0, 0, HAND, HAND), () =>
      at(ctx, HAND / 2 - x * scale, 0.65 * HAND - y * scale, { scale }, () => paintFigure(ctx, spec)),
    );
  return { label: look, paint };
}

/** Three looks (two children and an adult, say) acting together, and the whole cast's outfits and backs. */
export function actingPages(
  [a = '', b = a, c = b]: string[],
  props: [id: string, Thing | undefined][],
): Record<string, Canvas> {
  const held = props.map(([holds, thing]) => ({ holds, thing: asHeld(thing) }));
  const couples: [Person, Person][] = [
    [[a], [b]],
    [[c], [a]],
    [[b], [c, 'seated']],
    [
      [c, 'seated'],
      [a, 'seated'],
    ],
  ];
  const pairs = couples.flatMap((people) => [...TOUCHES, 'give' as const].map((kind) => pair(kind, people, held[0])));
  const looks = [...LOOKS.keys()];
  const singles = [
    ...looks.filter((look) => look.includes(DRESSED)).map((look) => alone(look, { look })),
    ...held.map((it, index) => alone(it.holds, { look: index % 2 ? c : a, ...it })),
    ...looks.filter((look) => !look.includes(DRESSED)).map((look) => alone(look, { look, isFromBehind: true })),
  ];
  const hands = [...new Set([a, c, ...looks.filter((look) => lookFor(look).stiffHand && !look.includes(DRESSED))])];
  return {
    touches: grid(pairs, 5, PAIR),
    dress: grid(singles, 11, ONE),
    palms: grid(hands.map(palm), hands.length, { width: HAND, height: HAND }),
  };
}
