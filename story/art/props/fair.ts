import { at, fill, glow, haze, linear, oval, radial, repeat, sparkle, stroke } from '#art/brush.ts';
import { AMBER, CREAM, fade, GOLD, INK, mix, NAVY, PLUM } from '#art/palette.ts';
import type { Ctx } from '#art/types.ts';
import { paintStar } from './sky.ts';

const PAPERS = [GOLD, '#ff8fb8', AMBER, '#9fe0e8'] as const;

export function paintPaperLantern(ctx: Ctx, x: number, y: number, radius: number, color: string): void {
  glow(ctx, x, y, radius * 4, color, 0.35);
  at(ctx, x, y, { scale: radius / 10 }, () => {
    fill(ctx, oval(0, 0, 10, 11), radial(ctx, 0, 2, 13, CREAM, color, mix(color, PLUM, 0.4)));
    stroke(ctx, oval(0, 0, 5, 11), fade(PLUM, 0.3), 0.6);
    stroke(ctx, 'M-3-11h6M-3 11h6M0 12v5', '#3a1838', 1.6);
  });
}

/** A string of paper lanterns from (x, y) to (toX, toY). */
export function paintGarland(ctx: Ctx, x: number, y: number, toX: number, toY: number, radius: number): void {
  const sag = Math.abs(toX - x) * 0.2;
  stroke(ctx, `M${x} ${y}Q${(x + toX) / 2} ${(y + toY) / 2 + sag} ${toX} ${toY}`, '#1a0e30', radius / 7);
  const count = Math.round(Math.abs(toX - x) / radius / 4.4);
  repeat(count, (index) => {
    const along = (index + 0.5) / count;
    const hang = y + (toY - y) * along + 2 * along * (1 - along) * sag + radius * 1.1;
    paintPaperLantern(ctx, x + (toX - x) * along, hang, radius, PAPERS[index % 4] ?? GOLD);
  });
}

/** A striped pavilion lit from within: 240 wide and 260 tall at scale 1. */
export function paintTent(ctx: Ctx, x: number, y: number, scale: number, color: string): void {
  at(ctx, x, y, { scale }, () => {
    haze(ctx, 0, 8, 220, 40, AMBER, 0.5);
    repeat(9, (index) => {
      const edge = index * 24 - 108;
      const cloth = index % 2 ? '#f6d2c0' : color;
      const wall = `M${edge * 0.92}-120h22L${edge * 1.06 + 26} 0h-26z`;
      fill(
        ctx,
        wall,
        linear(ctx, 0, -120, 0, 0, mix(cloth, NAVY, 0.75), mix(cloth, AMBER, 0.2), mix(cloth, PLUM, 0.4)),
      );
    });
    const door = 'M0-112Q-8-40-46 0H46Q8-40 0-112z';
    fill(ctx, door, linear(ctx, 0, -110, 0, 0, AMBER, GOLD, CREAM));
    stroke(ctx, 'M-48 0Q-10-40 0-112Q10-40 48 0', mix(color, INK, 0.3), 5);
    repeat(9, (index) => {
      const edge = index * 28 - 126;
      const cloth = mix(index % 2 ? '#f6d2d8' : color, NAVY, Math.abs(index - 5) * 0.1);
      const gore = `M0-232Q${edge * 0.3}-156 ${edge}-124v8a14 13 0 0 0 28 0v-8Q${edge * 0.3 + 9}-156 0-232z`;
      fill(ctx, gore, linear(ctx, 0, -230, 0, -104, mix(cloth, NAVY, 0.55), cloth));
    });
    stroke(ctx, 'M-126-123H126M0-230v-24', GOLD, 2);
    fill(ctx, sparkle(0, -258, 12), GOLD);
    glow(ctx, 0, -30, 120, AMBER, 0.35);
  });
}

/** A falling star whose head is at the origin, with its tail up and to the right. */
export function paintMeteor(ctx: Ctx, length: number, color: string): void {
  at(ctx, 0, 0, { angle: -0.85, scale: length / 100 }, () => {
    haze(ctx, 26, 0, 44, 5, color, 0.4);
    fill(ctx, 'M0-1L100 0L0 1z', linear(ctx, 0, 0, 100, 0, CREAM, fade(color, 0.6), fade(color, 0)));
  });
  paintStar(ctx, 0, 0, length / 17, color);
}
