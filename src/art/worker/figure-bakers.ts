import { at, fill, oval } from '../brush.ts';
import { boundsOf } from '../figures/bounds.ts';
import { LOOKS } from '../figures/looks.ts';
import { paintPart } from '../figures/parts.ts';
import { paintPortrait } from '../figures/portrait.ts';
import { asHeld } from '../held.ts';
import { paintPicturedPortrait } from '../own/figure.ts';
import { NAVY } from '../palette.ts';
import type { Baking } from './bakers.ts';
import { newCanvas, packed, whole } from './canvases.ts';
import type { Orders } from './jobs.ts';
import { fetchLaterLooks, OWN_ART, thingFor } from './sources.ts';

async function fetchLook(id: string): Promise<void> {
  const look = LOOKS.get(id);
  // A disguise is two looks.
  if (!look || look.disguise) await fetchLaterLooks();
}

export const FIGURE_BAKERS: { [Of in 'part' | 'portrait']: (order: Orders[Of]) => Baking<Of> } = {
  async *part({ part, light, side, scale }) {
    await fetchLook(part.look);
    const { x, y, width, height } = boundsOf(part);
    const picture = part.kind === 'picture' ? await OWN_ART.figure(part.look, part.face.emotion) : undefined;
    const thing = asHeld(part.kind === 'thing' ? await thingFor(part.id) : undefined);
    const ctx = newCanvas({ width: width * scale, height: height * scale });
    at(ctx, -x * scale, -y * scale, { scale }, () => paintPart({ ctx, light, side, picture, thing }, part));
    const area = { x, y, width: ctx.canvas.width / scale, height: ctx.canvas.height / scale };
    return { ...packed([whole(ctx)]), area };
  },

  async *portrait({ look, emotion, pixels }) {
    await fetchLook(look);
    const ctx = newCanvas({ width: pixels, height: pixels });
    const picture = await OWN_ART.figure(look, emotion);
    at(ctx, 0, 0, { scale: pixels / 100 }, () =>
      picture ? paintPicturedPortrait(ctx, picture) : paintPortrait(ctx, look, emotion),
    );
    ctx.globalCompositeOperation = 'destination-in';
    fill(ctx, oval(pixels / 2, pixels / 2, pixels / 2), NAVY);
    return packed([whole(ctx)]);
  },
};
