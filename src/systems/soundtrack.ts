import { effect } from '@preact/signals-core';
import { isFinished } from '../engine/run.ts';
import { lookUp, type Story } from '../engine/story.ts';
import type { Audio } from './audio/audio.ts';
import type { Uses } from './game.ts';
import { stagingOn } from './pictures.ts';
import { newBeats, type Place } from './reading/reader.ts';
import { DEFAULT_SETTINGS } from './storage/settings.ts';

type Needs = Uses<
  'story' | 'router' | 'stage' | 'settings' | 'reader' | 'pacing' | 'countdown' | 'cues' | 'trackPreview'
>;

const TICKING_SECONDS = 5;

function trackFor({ story, router, reader, settings, trackPreview }: Needs): string {
  const place = reader.place.value;
  if (place && router.screen.value === 'story') return stagingOn(story, place).bgm;
  const { menuMusic } = settings.value;
  return trackPreview.value ?? (lookUp(story.tracks, menuMusic) ? menuMusic : DEFAULT_SETTINGS.menuMusic);
}

function soundsAt(place: Place): (string | false | undefined)[] {
  const { scene, made } = place;
  return [
    made?.way && (made.way.id && made.move.type !== 'look' ? 'choice' : 'page'),
    Object.values(made?.way?.gives.effects ?? {}).some(Boolean) && 'counter',
    newBeats(place).at(-1)?.line.sound,
    isFinished(place) && scene.ending?.sound,
  ];
}

/** A sound that closes an ending does, unless its catalogue says otherwise. */
export function ducksMusic({ sounds, scenes }: Story, id: string): boolean {
  return lookUp(sounds, id)?.ducks ?? Object.values(scenes).some(({ ending }) => ending?.sound === id);
}

/** Makes the music and effects follow the game. */
export function playSoundtrack(game: Needs, audio: Audio): void {
  const { stage, reader, settings, pacing, countdown, cues } = game;
  effect(() => {
    const { masterVolume, musicVolume, effectsVolume, muted } = settings.value;
    audio.setVolumes({ master: masterVolume / 100, music: musicVolume / 100, effects: effectsVolume / 100, muted });
  });
  effect(() => audio.setHidden(stage.hidden.value));
  effect(() => audio.playMusic(trackFor(game)));
  cues.subscribe((sound) => audio.playSound(sound));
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
