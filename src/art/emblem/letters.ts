/** Words that have no shape are written in light. */
import { additive, at, fill, linear } from '../brush.ts';
import { FONTS } from '../fonts.ts';
import { mix } from '../palette.ts';
import { seeded } from '../random.ts';
import { layOut } from '../text-layout.ts';
import type { Area, Ctx } from '../types.ts';
import { type Colors, paintStar } from './starlight.ts';

export const SCRIPT = new URL('@fontsource/dancing-script/files/dancing-script-latin-600-normal.woff2', import.meta.url)
  .href;
const BOX = { width: 1040, height: 640 };
const LEADING = 1.1;
/** Text is measured at this size, since browsers round small ones. */
const EM = 100;
/** A looped underline, 1000 wide, that swells and thins as a nib's would. */
const FLOURISH =
  'M-500 26C-330-34-150-30 10 4C120 28 150 74 70 76C-10 74 20 20 130 2C260-18 400 4 500-22C400 18 262-6 134 11C36 28 8 68 70 68C130 66 100 36 6 18C-150-12-330-22-500 26z';

interface LetterRow extends Area {
  text: string;
}

function setFont(ctx: Ctx, size: number): void {
  Object.assign(ctx, { font: `${size}px ${FONTS.familyOf(SCRIPT) ?? 'serif'}, serif`, textAlign: 'center' });
}

/** Where each line of the writing lies, in a shape's units. */
export function rowsOf(ctx: Ctx, text: string): LetterRow[] {
  setFont(ctx, EM);
  const measure = (words: string): number => ctx.measureText(words).width / EM;
  // The tildes that cross words out in a story's writing are only tildes here.
  const plain = text.replaceAll('~~', '~\u200c~');
  const { size, lines } = layOut(plain, BOX, { measure, leading: LEADING, maxSize: 480 });
  const height = LEADING * size;
  return lines.map(({ words, width }, index) => ({
    text: words.map((word) => word.text).join(' '),
    x: (-width * size) / 2,
    y: (index - lines.length / 2) * height - 40,
    width: width * size,
    height,
  }));
}

function paintRow(
  ctx: Ctx,
  { text, y, height }: Pick<LetterRow, 'text' | 'y' | 'height'>,
  { color, core }: Colors,
): void {
  const size = height / LEADING;
  setFont(ctx, size);
  Object.assign(ctx, { strokeStyle: color, lineWidth: 0.04 * size, lineJoin: 'round' });
  ctx.fillStyle = linear(ctx, 0, y, 0, y + height, '#ffffff', mix(core, '#ffffff', 0.5), mix(color, core, 0.5));
  ctx.strokeText(text, 0, y + 0.76 * height);
  ctx.fillText(text, 0, y + 0.76 * height);
}

export function paintWriting(ctx: Ctx, text: string, colors: Colors): void {
  const rows = rowsOf(ctx, text);
  const random = seeded(text);
  for (const row of rows) paintRow(ctx, row, colors);
  const { y = 0, height = 0 } = rows.at(-1) ?? {};
  const scale = Math.max(...rows.map(({ width }) => width), 560) / 1000;
  at(ctx, 0, y + height + 44, { scale }, () => fill(ctx, FLOURISH, mix(colors.color, colors.core, 0.6)));
  additive(ctx, () => {
    for (const row of rows)
      for (let along = 0; along <= row.width; along += 70) {
        const star = { x: row.x + along, y: row.y + row.height * random.pick([0, 0.95]) + random.between(-40, 40) };
        paintStar(ctx, star, 6 + 20 * random() ** 3, colors);
      }
  });
}

/** Where there is no room for the words. */
export function paintInitial(ctx: Ctx, text: string, colors: Colors): void {
  const [initial = ''] = /\S\p{M}*/u.exec(text) ?? [];
  paintRow(ctx, { text: initial.toUpperCase(), y: -520, height: 1100 }, colors);
}
