import { createHowlerAudio } from '../../platform/howler.ts';
import type { Game } from '../../systems/game.ts';
import { ducksMusic, playSoundtrack } from '../../systems/soundtrack.ts';

/** Called once the disclaimer has been passed, which is the first gesture. */
export function startSound(game: Game): void {
  const audio = createHowlerAudio((id) => ducksMusic(game.story, id));
  playSoundtrack(game, audio);
  audio.unlock();
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => audio.unlock(), { capture: true });
}
