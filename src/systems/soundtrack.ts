import { effect, signal } from '@preact/signals-core';
import { counterChanges } from '../engine/log.ts';
import { isFinished } from '../engine/run.ts';
import { lookUp, type Story } from '../engine/story.ts';
import type { Audio } from './audio/audio.ts';
import { Alarm } from './clock.ts';
import type { Uses } from './game.ts';
import { stagingOn } from './pictures.ts';
import { stateBeforeTurn } from './reading/news.ts';
import { newBeats, type Place } from './reading/reader.ts';
import { DEFAULT_SETTINGS } from './storage/settings.ts';

type Needs = Uses<
  | 'story'
  | 'clock'
  | 'router'
  | 'stage'
  | 'settings'
  | 'reader'
  | 'pacing'
  | 'countdown'
  | 'interfaceSounds'
  | 'trackPreview'
>;

const TICKING_SECONDS = 5;
const BED_SAMPLE_MS = 4000;

function trackFor({ story, router, reader, settings, trackPreview }: Needs): string | null {
  const place = reader.place.value;
  if (place && router.screen.value === 'story')
    return place.beats.at(-1)?.isSilent ? null : stagingOn(story, place).bgm;
  if (trackPreview.value === false) return null;
  const { menuMusic } = settings.value;
  return trackPreview.value ?? (lookUp(story.tracks, menuMusic) ? menuMusic : DEFAULT_SETTINGS.menuMusic);
}

/** Outside the story there is no bed, unless one is wanted as a sample. */
function bedFor({ story, router, reader, settings }: Needs, sampling: boolean): string | null {
  if (settings.value.ambienceVolume === 0) return null;
  const place = router.screen.value === 'story' ? reader.place.value : null;
  const here = place && lookUp(story.backgrounds, stagingOn(story, place).bg)?.ambience;
  if (here || !sampling) return here ?? null;
  return Object.values(story.backgrounds).find(({ ambience }) => ambience)?.ambience ?? null;
}

function soundsAt(place: Place): (string | false | undefined)[] {
  const { scene, made } = place;
  return [
    made?.reaction?.sound,
    counterChanges(stateBeforeTurn(place), place.state).length > 0 && place.cause !== 'start' && 'counter',
    newBeats(place).at(-1)?.line.sound,
    isFinished(place) && scene.ending?.sound,
  ];
}

export function ducksMusic({ sounds }: Pick<Story, 'sounds'>, id: string): boolean {
  return lookUp(sounds, id)?.ducks ?? false;
}

/** Sets the volumes, and lets the player hear one that has just been moved. */
function followVolumes(game: Needs, audio: Audio): void {
  const sampling = signal(false);
  const alarm = new Alarm(game.clock);
  let before = game.settings.peek();
  game.settings.subscribe((now) => {
    audio.setVolumes({
      master: now.masterVolume / 100,
      music: now.musicVolume / 100,
      ambience: now.ambienceVolume / 100,
      effects: now.effectsVolume / 100,
      muted: now.muted,
    });
    if (now.effectsVolume !== before.effectsVolume) audio.playSound('choice');
    if (now.ambienceVolume !== before.ambienceVolume) {
      sampling.value = true;
      alarm.set(BED_SAMPLE_MS, () => {
        sampling.value = false;
      });
    }
    before = now;
  });
  effect(() => audio.playAmbience(bedFor(game, sampling.value)));
}

/** Makes the music, ambience and effects follow the game. */
export function playSoundtrack(game: Needs, audio: Audio): void {
  const { stage, reader, pacing, countdown, interfaceSounds } = game;
  followVolumes(game, audio);
  effect(() => audio.setHidden(stage.hidden.value));
  effect(() => audio.playMusic(trackFor(game)));
  interfaceSounds.subscribe((sound) => audio.playSound(sound));
  reader.turned.subscribe((place) => {
    if (!place?.forward || (pacing.mode.value === 'skip' && !isFinished(place))) return;
    for (const sound of soundsAt(place)) if (sound) audio.playSound(sound);
  });
  let second: number | undefined;
  countdown.subscribe((left) => {
    if (left && left.seconds !== second && left.seconds <= TICKING_SECONDS) audio.playSound('tick');
    second = left?.seconds;
  });
}
