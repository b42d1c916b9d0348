/** The look of a named power. Nothing here is fetched until there is one. */
import readFile from '#game/emblems';
import { at } from '../brush.ts';
import { magicFor, namedMagic } from '../magic.ts';
import type { Ctx, EmblemArt, Magic } from '../types.ts';
import { paintInitial, paintWriting } from './letters.ts';
import { emblemReader } from './reader.ts';
import { type Colors, paintGlowing, paintPieces, paintShape } from './starlight.ts';
import { type Emblem, type EmblemShape, SHAPE_REACH } from './types.ts';

export const findEmblem = emblemReader(readFile);

/** What the main shape is made of. Wings are only worn. */
function elementOf({ shapes: [, second] }: Emblem): EmblemShape | undefined {
  return second?.isElement && second.kind !== 'flies' ? second : undefined;
}

/** An element colors whatever is made of it. A power of no family takes its shape's own color. */
function lookOf(emblem: Emblem): Magic {
  const [text, main] = [emblem.text, emblem.shapes[0]];
  const element = namedMagic(elementOf(emblem)?.names.en ?? '');
  const invented = magicFor(text);
  const own = main?.color ? { ...invented, color: main.color, core: '#fff6e8' } : undefined;
  const gray = main && main.pieces.length > 1 ? { ...invented, color: '#a4bcff', core: '#ffffff' } : undefined;
  const habitat = main?.kind === 'swims' ? namedMagic('water') : undefined;
  return element ?? namedMagic(text) ?? own ?? namedMagic(main?.names.en ?? '') ?? habitat ?? gray ?? invented;
}

function artOf({ text, shapes: [main, second] }: Emblem, colors: Colors): EmblemArt {
  const element = second?.isElement ? second : undefined;
  const particle = second && second.kind !== 'flies' ? second : main;
  const plain = (ctx: Ctx, size: number, shape = main): void =>
    paintGlowing(ctx, size, colors, (scratch) =>
      shape ? paintPieces(scratch, shape, colors, 12) : paintInitial(scratch, text, colors),
    );
  return {
    paint: (ctx, size) =>
      paintGlowing(ctx, size, colors, (scratch) =>
        main ? paintShape(scratch, main, colors, element) : paintWriting(scratch, text, colors),
      ),
    paintSmall: (ctx, size) => plain(ctx, size),
    paintParticle:
      particle &&
      ((ctx, size) =>
        at(ctx, 0, 0, { scale: size / (2 * SHAPE_REACH) }, () => plain(ctx, 1.45 * SHAPE_REACH, particle))),
  };
}

export async function magicWithEmblem(power: string): Promise<Magic> {
  const emblem = await findEmblem(power);
  const magic = lookOf(emblem);
  return { ...magic, emblem: artOf(emblem, { ...magic, isElemental: elementOf(emblem) !== undefined }) };
}
