/** The game as a browser runs it. One download, fetched while the player reads the disclaimer. */
import type { Studio } from './art/studio/studio.ts';
import type { Story } from './engine/story.ts';
import { systemClock } from './systems/clock.ts';
import { type Game, openGame } from './systems/game.ts';
import { readAloud, webSpeechVoice } from './systems/reading/narration.ts';
import type { StageFeed } from './systems/stage-feed.ts';
import { browserBackend } from './systems/storage/backend.ts';
import { listenToGamepads } from './ui/input/gamepad.ts';
import { listenToKeyboard } from './ui/input/keyboard.ts';
import { closeOpening } from './ui/opening/opening.ts';
import { mountOverlay } from './ui/overlay.ts';
import { applyAppearance } from './ui/page/appearance.ts';
import { createUi } from './ui/ui.ts';

export async function openBrowserGame(story: Story, stage: StageFeed): Promise<Game> {
  const game = await openGame(story, stage, browserBackend(), systemClock);
  applyAppearance(game);
  return game;
}

export function showGame(game: Game, studio: Studio, findHost: () => void): void {
  const ui = createUi(game, studio);
  closeOpening();
  if (!game.reader.place.value) game.stage.screen.set('menu');
  mountOverlay(ui, findHost);
  listenToKeyboard(ui);
  listenToGamepads(ui);
  if ('speechSynthesis' in window) readAloud(game, webSpeechVoice());
}
