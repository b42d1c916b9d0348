import { across, at, fill, linear, repeat, stroke, TURN, wash } from '#art/brush.ts';
import { fade, mix } from '#art/palette.ts';
import { type Ctx, type Frame, HEIGHT, type Random } from '#art/types.ts';
import { along, type Curve } from '../../../art/props/roots.ts';
import { scribble } from '../../../art/props/scribble.ts';

/** The place behind the Door: torn rings of paper that close in around (x, y), from `inner` to `outer`. */
export function paintHollow(ctx: Ctx, frame: Frame, x: number, y: number, inner: string, outer: string): void {
  wash(ctx, frame, 0, HEIGHT, inner, inner);
  repeat(8, (ring, share) => {
    const phase = frame.random() * 9;
    let edge = 'M';
    repeat(120, (_, turn) => {
      const angle = turn * TURN;
      const reach =
        (270 + ring * 54 + ring ** 2 * 9) *
        (1 + 0.05 * Math.sin(angle * 3 + phase) + 0.025 * Math.sin(angle * 8 + phase * 2) + frame.random() * 0.008);
      edge += `${x + Math.cos(angle) * reach} ${y + Math.sin(angle) * (reach * 0.5 + 220)} `;
    });
    for (const width of [44, 24, 10]) stroke(ctx, `${edge}z`, fade(outer, 0.09), width);
    ctx.fillStyle = mix(inner, outer, 0.08 + share * 0.8);
    ctx.fill(new Path2D(`M-1400 0H1400V1000H-1400z${edge}z`), 'evenodd');
    stroke(ctx, `${edge}z`, fade(inner, 0.7), 1.5);
  });
}

/** A twisting ribbon with something unsaid written down it. */
function paintRibbon(ctx: Ctx, random: Random, curve: Curve, width: number, paper: string, ink: string): void {
  const phase = random() * 9;
  const facing = (share: number): number => (0.2 + 0.8 * Math.abs(Math.cos(share * 5 + phase))) * (1 - share ** 14);
  let [out, home] = ['', ''];
  repeat(50, (_, share) => {
    const { x, y, angle } = along(curve, share);
    const [acrossX, acrossY] = [
      (-Math.sin(angle) * width * facing(share)) / 2,
      (Math.cos(angle) * width * facing(share)) / 2,
    ];
    out += `${x + acrossX} ${y + acrossY} `;
    home = `${x - acrossX} ${y - acrossY} ${home}`;
  });
  const [start, end] = [along(curve, 0), along(curve, 1)];
  const outline = `M${out}${home}z`;
  at(ctx, 4, 7, {}, () => fill(ctx, outline, fade(ink, 0.22)));
  fill(
    ctx,
    outline,
    linear(ctx, start.x, start.y, end.x, end.y, mix(paper, ink, 0.35), paper, mix(paper, ink, 0.14), paper),
  );
  const words = Math.hypot(end.x - start.x, end.y - start.y) / width / 1.3;
  repeat(Math.floor(words), (word) => {
    const share = word / words;
    const { x, y, angle } = along(curve, share);
    const writing = scribble(random, 0, width * 0.1, width * 1.2, width * 0.24);
    at(ctx, x, y, { angle, scaleY: facing(share + 0.5 / words) }, () => stroke(ctx, writing, ink, width / 24));
  });
}

const PAPERS = ['#ffffff', '#ffffff', '#ffdca0', '#ffc4e4', '#c0d8ff'] as const;

/** Three curtains of hanging ribbons, which the draft bends toward x = `door`. The far ones are sunk in `air`. */
export function paintCurtains(ctx: Ctx, frame: Frame, door: number, air: string, ink: string): void {
  const { random } = frame;
  repeat(3, (_, near) =>
    across(frame, 70 + near * 80, (place) => {
      const x = place + random.between(-25, 25);
      const away = x - door;
      const end = Math.min(640 - near * 130, Math.abs(away) * 1.3 + 200 - near * 240) * random.between(0.75, 1.1);
      const curve: Curve = [x, -30, x - away * 0.1, end * 0.3, x + away * 0.5, end * 0.85, x - away * 0.06, end];
      const paper = mix(air, random.pick(PAPERS), 0.3 + near * 0.65);
      if (end > 120) paintRibbon(ctx, random, curve, 20 + near * 26, paper, mix(air, ink, 0.5 + near / 2));
    }),
  );
}

/** Two ribbons, close enough to be dark, down the sides of the picture. */
export function paintNearRibbons(ctx: Ctx, { random, left, right }: Frame): void {
  for (const x of [left, right])
    paintRibbon(ctx, random, [x * 0.9, -30, x * 1.1, 300, x * 0.96, 600, x * 1.03, 1020], 64, '#181040', '#544898');
}
