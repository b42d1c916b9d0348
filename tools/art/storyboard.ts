import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { playRoute } from '../../src/compiler/routes/transcript.ts';
import { lookUp } from '../../src/engine/story.ts';
import { runCommand } from '../story/command.ts';
import { ROUTE_OPTIONS, ROUTE_USAGE, routeFrom } from '../story/route-options.ts';
import { sourcesOf } from './sources.ts';
import { framesOf, shotCounts } from './storyboard-frames.ts';
import { storyboardPages } from './storyboard-pages.ts';
import { planFrames } from './storyboard-plans.ts';

const USAGE = `npm run art:storyboard -- [choice ids] [options]   Draws one frame for each line of a route.
${ROUTE_USAGE}
  --scenes <ids>    only these scenes of the route, with commas between
  --size <WxH>      of a frame, in pixels; 256x192 unless given
  --covered <share> of each frame's height that a text box hides, such as 0.33
  --list            print each line's shot, and draw nothing
  --out <folder>    sheets/ unless given`;

const OPTIONS = {
  ...ROUTE_OPTIONS,
  scenes: { type: 'string' },
  size: { type: 'string', default: '256x192' },
  covered: { type: 'string', default: '0' },
  list: { type: 'boolean' },
  out: { type: 'string', default: 'sheets' },
} as const;

await runCommand(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: OPTIONS });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const [width = 0, height = 0] = /^\d+x\d+$/.test(values.size) ? values.size.split('x').map(Number) : [];
  if (Math.min(width, height) < 64 || Math.max(width, height) > 2000)
    throw new Error(`--size takes a width and a height from 64 to 2000, such as 320x180, not "${values.size}".`);
  const covered = Number(values.covered);
  if (!(covered >= 0 && covered <= 0.5))
    throw new Error(`--covered takes a share from 0 to 0.5, not "${values.covered}".`);

  const { story, start, moves, typed, isSound } = routeFrom(values, positionals);
  const run = playRoute(story, start, moves, typed);
  const entries = [...run.past, run.entry];
  const wanted = values.scenes?.split(',');
  const missing = wanted?.find((id) => !entries.some(({ scene }) => scene === id));
  if (missing)
    throw new Error(
      lookUp(story.scenes, missing)
        ? `This route does not pass through "${missing}".`
        : `There is no scene "${missing}".`,
    );
  const [size, art] = [{ width, height, covered }, sourcesOf(story, values.dir)];
  const all = await planFrames(
    entries.flatMap((entry, index) => framesOf(story, entry, entries[index - 1])),
    size,
    art,
  );
  const frames = all.filter(({ scene }) => wanted?.includes(scene) ?? true);

  if (values.list)
    for (const { scene, id, direction, text } of frames)
      console.log(`${scene} ${id}  ${direction}  ${text.slice(0, 60)}`);
  else {
    const old = existsSync(values.out)
      ? readdirSync(values.out).filter((name) => /^storyboard-\d+\.jpg$/.test(name))
      : [];
    for (const name of old) rmSync(join(values.out, name));
    mkdirSync(values.out, { recursive: true });
    let count = 0;
    for await (const page of storyboardPages(frames, size, art)) {
      const file = join(values.out, `storyboard-${++count}.jpg`);
      writeFileSync(file, page.toBuffer('image/jpeg', 88));
      console.log(file);
    }
  }
  console.log(shotCounts(frames));
  return isSound;
});
