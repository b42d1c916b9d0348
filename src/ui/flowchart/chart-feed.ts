import layout from 'virtual:chart';
import { effect } from '@preact/signals-core';
import type { Run } from '../../engine/run.ts';
import { booksInOrder, targetScenes } from '../../engine/story.ts';
import { placeOf, skyOf } from '../../systems/chart.ts';
import type { Uses } from '../ui.ts';
import { lookAt } from './camera.ts';

export function runInHand({ saves }: Uses<'saves'>): Run | undefined {
  const record = saves.resumable();
  return record && saves.open(record)?.run;
}

/** The scene that the chart opens on. */
export function homeScene(ui: Uses<'story' | 'saves'>): string {
  return runInHand(ui)?.entry.scene ?? booksInOrder(ui.story).flatMap(({ start }) => targetScenes(start))[0] ?? '';
}

/** Tells the canvas what to draw while the flowchart is open. */
export function feedChart(ui: Uses<'story' | 'router' | 'stage' | 'unlocks' | 'saves'>): void {
  const { story, router, stage, unlocks } = ui;
  effect(() => {
    if (router.screen.value === 'flowchart') stage.sky.value = skyOf(story, layout, unlocks.value, runInHand(ui));
  });
  router.screen.subscribe(
    (screen) => screen === 'flowchart' && lookAt(stage, { ...placeOf(layout, homeScene(ui)), zoom: 1 }),
  );
}
