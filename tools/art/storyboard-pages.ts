import type { Canvas } from '@napi-rs/canvas';
import { stroke } from '../../src/art/brush.ts';
import type { Viewport } from '../../src/art/frame.ts';
import { clamp, clearHeight } from '../../src/art/frame.ts';
import { loadMagic } from '../../src/art/load-magic.ts';
import type { OwnArt } from '../../src/art/own/pictures.ts';
import { CREAM, fade, GOLD, INK, LAVENDER, ROSE } from '../../src/art/palette.ts';
import type { Planes } from '../../src/art/planes.ts';
import type { Ctx } from '../../src/art/types.ts';
import type { TransitionPlan } from '../../src/scenes/plan/types.ts';
import { drawCanvas, newCanvas } from './canvas.ts';
import { paintPicture } from './still.ts';
import type { PlannedFrame } from './storyboard-plans.ts';

const PAGE = { width: 1620, height: 1560 };
const GAP = 6;
const LINE = 14;
const CAPTION = 3 * LINE + 10;

/** As much of the text as fits on each of so many lines. */
function wrapped(ctx: Ctx, text: string, width: number, count: number): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (ctx.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.slice(0, count);
}

/** An arrow along the floor for each person who walks on, across or off. */
function paintWalks(ctx: Ctx, { actors, exits }: TransitionPlan, size: Viewport): void {
  const walks = actors.flatMap((it) => (it.kind === 'walk' && it.from ? { from: it.from, to: it.framed.view } : []));
  for (const { from, to } of [...walks, ...exits]) {
    const [end, y] = [clamp(to.x, 4, size.width - 4), Math.min(to.y + 4, clearHeight(size) - 8)];
    const start = clamp(from?.x ?? (end + size.width / 2) / 2, 4, size.width - 4);
    const barb = 6 * Math.sign(start - end);
    stroke(ctx, `M${start} ${y}H${end}l${barb} -4m0 8L${end} ${y}`, GOLD, 1.5);
  }
}

async function paintFrame(
  ctx: Ctx,
  frame: PlannedFrame,
  opensScene: boolean,
  size: Viewport,
  planes: Map<string, Planes>,
  art: OwnArt,
): Promise<void> {
  const { picture, id, scene, direction, text } = frame;
  const { width, height, covered = 0 } = size;
  const write = (words: string, color: string, y: number): void => {
    ctx.fillStyle = color;
    ctx.fillText(words, 3, y, width - 6);
  };
  ctx.font = '12px sans-serif';
  if (await art.setting(picture.setting))
    drawCanvas(
      ctx,
      await paintPicture(picture, size, await loadMagic(picture.power), { cue: picture.cue, art, planes }),
      0,
    );
  else write(`No painter for "${picture.setting}"`, ROSE, height / 2);
  paintWalks(ctx, frame.plan, size);
  ctx.fillStyle = fade(INK, 0.75);
  ctx.fillRect(0, height * (1 - covered), width, height * covered);
  if (opensScene) {
    ctx.fillRect(0, 0, width, LINE + 4);
    write(scene, GOLD, LINE - 1);
  }
  write(`${id}  ${direction}`, frame.isNew ? GOLD : LAVENDER, height + LINE);
  for (const [index, words] of wrapped(ctx, text, width - 6, 2).entries())
    write(words, CREAM, height + (index + 2) * LINE);
}

export async function* storyboardPages(frames: PlannedFrame[], size: Viewport, art: OwnArt): AsyncGenerator<Canvas> {
  const cell = { width: size.width + GAP, height: size.height + CAPTION };
  const columns = Math.max(1, Math.floor(PAGE.width / cell.width));
  const perPage = columns * Math.max(1, Math.floor(PAGE.height / cell.height));
  for (let first = 0; first < frames.length; first += perPage) {
    const some = frames.slice(first, first + perPage);
    const { canvas, ctx } = newCanvas(columns * cell.width, Math.ceil(some.length / columns) * cell.height);
    const planes = new Map<string, Planes>();
    ctx.fillStyle = INK;
    ctx.fillRect(0, 0, canvas.width, canvas.height);
    for (const [index, frame] of some.entries()) {
      ctx.setTransform(1, 0, 0, 1, (index % columns) * cell.width, Math.floor(index / columns) * cell.height);
      await paintFrame(ctx, frame, frames[first + index - 1]?.scene !== frame.scene, size, planes, art);
    }
    yield canvas;
  }
}
