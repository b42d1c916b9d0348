/** The opening scenes, read slowly: once for each kind of shot as it is held, and once for the camera's moves. */
import type { Browser, Page, ViewportSize } from '@playwright/test';
import { button, choose, panel, typeAnswer } from '../../e2e/support/play.ts';
import { answersTo, story } from '../../e2e/support/progress.ts';
import { ALIVE_AT, LAP } from '../../src/art/emblem/timing.ts';
import { routeTo } from '../../src/engine/analysis/route.ts';
// Planning a shot loads the painters, which need a canvas.
import '../art/canvas.ts';
import { sourcesOf } from '../art/sources.ts';
import { framesOf } from '../art/storyboard-frames.ts';
import { type PlannedFrame, planFrames } from '../art/storyboard-plans.ts';
import type { Figure } from './figure.ts';
import { AFTER_PROLOGUE, enterFullscreen, isReading, type Layout, pictureShown } from './player.ts';
import { framesPerSecond, probedPage } from './probe.ts';

/** Lets every move, walk and effect end, and the next shot be baked. */
const SETTLE = 4000;
const READING = 800;

/** Calls `visit` for each line but the first, with a function that turns to it. */
async function readOpening(
  browser: Browser,
  baseURL: string,
  layout: Layout,
  viewport: ViewportSize,
  visit: (page: Page, frame: PlannedFrame, turn: () => Promise<void>) => Promise<void>,
): Promise<void> {
  const page = await probedPage(browser, { baseURL, viewport });
  await enterFullscreen(page, { layout, textSpeed: 'instant' });
  await button(page, 'New story').click();
  await pictureShown(page);
  const answers = answersTo(AFTER_PROLOGUE);
  const turn = async (): Promise<void> => {
    if (await isReading(page)) await page.keyboard.press('Space');
    else if (await panel(page).getByRole('textbox').count()) await typeAnswer(page, answers.shift() ?? '');
    else await choose(page, answers.shift() ?? '', 'keyboard');
  };
  const frames = (routeTo(story, AFTER_PROLOGUE)?.run.past ?? []).flatMap((entry) => framesOf(story, entry));
  for (const frame of (await planFrames(frames, viewport, sourcesOf(story))).slice(1)) await visit(page, frame, turn);
  await page.context().close();
}

function slowest(name: string, rates: Map<string, number>, atLeast: number): Figure {
  const [worst, value] = [...rates].sort((a, b) => a[1] - b[1])[0] ?? ['none was met with', Number.NaN];
  const met = [...rates.values()].filter((rate) => rate >= atLeast).length;
  return {
    name,
    value,
    unit: 'fps',
    target: { atLeast },
    detail: `${worst}; ${met} of ${rates.size} reach the target`,
  };
}

export async function* measureCamera(browser: Browser, baseURL: string, layout: Layout): AsyncGenerator<Figure> {
  const held = new Map<string, number>();
  await readOpening(browser, baseURL, layout, { width: 1920, height: 1080 }, async (page, { picture }, turn) => {
    const { shot, blazing } = picture;
    const kind = blazing
      ? 'the blaze'
      : [shot.kind, shot.spot && 'of a spot', shot.thing && 'of a thing'].filter(Boolean).join(' ');
    await turn();
    if (held.has(kind)) return;
    await pictureShown(page);
    await page.waitForTimeout(SETTLE);
    held.set(kind, await framesPerSecond(page, 2));
  });
  yield slowest('A held shot at 1920×1080', held, 19);

  // A device that falls short starts to cut instead, but only after moves that are counted here.
  const [moving, emblem] = [new Map<string, number>(), new Map<string, number>()];
  await readOpening(
    browser,
    baseURL,
    layout,
    { width: 1280, height: 720 },
    async (page, { plan: { camera }, picture, scene, id }, turn) => {
      const move = camera.kind === 'move' && camera.timing;
      if (move) {
        await pictureShown(page);
        await page.waitForTimeout(READING);
      }
      await turn();
      if (move) {
        await page.waitForTimeout(move.delay ?? 0);
        moving.set(`${scene} ${id}`, await framesPerSecond(page, move.duration / 1000));
      }
      if (!picture.blazing) return;
      await page.locator('body[data-emblem]').waitFor();
      await pictureShown(page);
      emblem.set(`${scene} ${id}`, await framesPerSecond(page, ALIVE_AT + LAP / 2));
    },
  );
  yield slowest('A camera move at 1280×720', moving, 55);
  yield slowest('The emblem at 1280×720', emblem, 55);
}
