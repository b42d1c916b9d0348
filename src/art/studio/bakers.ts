import { packed } from './canvases.ts';
import type { Baked, Kind, Orders } from './jobs.ts';
import { bakeSetting } from './setting-baker.ts';
import { loadSetting } from './settings.ts';
import { bakeThing } from './thing-baker.ts';

/** Yields wherever it may be interrupted. */
export type Baking<Of extends Kind> = AsyncGenerator<void, Baked<Of>>;
type Bakers<Kinds extends Kind> = { [Of in Kinds]: (order: Orders[Of]) => Baking<Of> };
type StoryKind = Exclude<Kind, 'painter' | 'setting' | 'thing'>;

/** The title picture needs none of these, and does not wait for them to download. */
function later<Of extends StoryKind>(kind: Of): (order: Orders[Of]) => Baking<Of> {
  return async function* (order) {
    const bakers: Bakers<StoryKind> = (await import('./story-bakers.ts')).STORY_BAKERS;
    return yield* bakers[kind](order);
  };
}

export const BAKERS: Bakers<Kind> = {
  async *painter({ id }) {
    await Promise.all([loadSetting(id), import('./story-bakers.ts')]);
    yield;
    return packed([]);
  },
  setting: bakeSetting,
  thing: bakeThing,
  charm: later('charm'),
  effects: later('effects'),
  exhibit: later('exhibit'),
  part: later('part'),
  portrait: later('portrait'),
  still: later('still'),
};
