import { packed } from './canvases.ts';
import type { Baked, JobKind, Orders } from './jobs.ts';
import { bakeSetting } from './setting-baker.ts';
import { loadSetting } from './sources.ts';
import { bakeThing } from './thing-baker.ts';

/** Yields wherever it may be interrupted. */
export type Baking<Of extends JobKind> = AsyncGenerator<void, Baked<Of>>;
type Bakers<Kinds extends JobKind> = { [Of in Kinds]: (order: Orders[Of]) => Baking<Of> };
type EmblemKind = 'emblem' | 'emblemName' | 'plate';

/**
 * Bakers that are downloaded when first needed. They are asked for once: each `import()` takes a turn of the event
 * loop, in which a face would lose its place to a setting that is only being baked ahead.
 */
function downloaded<Kinds extends JobKind>(
  download: () => Promise<Bakers<Kinds>>,
): [fetch: () => Promise<Bakers<Kinds>>, later: <Of extends Kinds>(kind: Of) => (order: Orders[Of]) => Baking<Of>] {
  let downloading: Promise<Bakers<Kinds>> | undefined;
  const fetch = (): Promise<Bakers<Kinds>> => {
    downloading ??= download();
    return downloading;
  };
  return [
    fetch,
    (kind) =>
      async function* (order) {
        return yield* (await fetch())[kind](order);
      },
  ];
}

export function createBakers(): Bakers<JobKind> {
  // The title picture needs none of these, and does not wait for them.
  const [storyBakers, later] = downloaded<
    Exclude<JobKind, 'painter' | 'cast' | 'setting' | 'thing' | 'still' | EmblemKind>
  >(() => import('./story-bakers.ts').then(({ STORY_BAKERS }) => STORY_BAKERS));
  // It brings every look, and the framing of shots.
  const [stillBaker, whole] = downloaded<'still'>(async () => ({
    still: (await import('./still-baker.ts')).bakeStill,
  }));
  const [, onceNamed] = downloaded<EmblemKind>(() =>
    import('./emblem-bakers.ts').then(({ EMBLEM_BAKERS }) => EMBLEM_BAKERS),
  );

  return {
    async *painter({ id }) {
      const [{ light }] = await Promise.all([loadSetting(id), storyBakers()]);
      yield;
      return { ...packed([]), light };
    },
    async *cast() {
      await stillBaker();
      yield;
      return packed([]);
    },
    setting: bakeSetting,
    thing: bakeThing,
    wandLight: later('wandLight'),
    effects: later('effects'),
    exhibit: later('exhibit'),
    part: later('part'),
    portrait: later('portrait'),
    still: whole('still'),
    emblem: onceNamed('emblem'),
    emblemName: onceNamed('emblemName'),
    plate: onceNamed('plate'),
  };
}
