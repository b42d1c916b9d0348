import { packed } from './canvases.ts';
import type { Baked, Kind, Orders } from './jobs.ts';
import { bakeSetting } from './setting-baker.ts';
import { loadSetting } from './sources.ts';
import { bakeThing } from './thing-baker.ts';

/** Yields wherever it may be interrupted. */
export type Baking<Of extends Kind> = AsyncGenerator<void, Baked<Of>>;
type Bakers<Kinds extends Kind> = { [Of in Kinds]: (order: Orders[Of]) => Baking<Of> };
type StoryKind = Exclude<Kind, 'painter' | 'setting' | 'thing'>;

export function createBakers(): Bakers<Kind> {
  // The title picture needs none of these, and does not wait for them. They are asked for once: each `import()`
  // takes a turn of the event loop, in which a face would lose its place to a setting that is only being baked ahead.
  let downloading: Promise<Bakers<StoryKind>> | undefined;
  const storyBakers = (): Promise<Bakers<StoryKind>> => {
    downloading ??= import('./story-bakers.ts').then(({ STORY_BAKERS }) => STORY_BAKERS);
    return downloading;
  };
  const later = <Of extends StoryKind>(kind: Of) =>
    async function* (order: Orders[Of]): Baking<Of> {
      return yield* (await storyBakers())[kind](order);
    };

  return {
    async *painter({ id }) {
      const [{ light }] = await Promise.all([loadSetting(id), storyBakers()]);
      yield;
      return { ...packed([]), light };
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
}
