import { createHowlerAudio, playableRecordings } from '../../platform/howler.ts';
import type { Game } from '../../systems/game.ts';
import { ducksMusic, playSoundtrack } from '../../systems/soundtrack.ts';

/** Called once the disclaimer has been passed, which is the first gesture. Returns the files that it may come to play. */
export function startSound(game: Game): string[] {
  const audio = createHowlerAudio((id) => ducksMusic(game.story, id));
  playSoundtrack(game, audio);
  audio.unlock();
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => audio.unlock(), { capture: true });
  return playableRecordings();
}
