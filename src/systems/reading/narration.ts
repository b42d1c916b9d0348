import { computed } from '@preact/signals-core';
import type { ShownWay } from '../../engine/step.ts';
import { fillText } from '../../engine/text.ts';
import type { Uses } from '../game.ts';
import type { Translate } from '../language.ts';
import { newBeats, type Place } from './reader.ts';
import { newsTexts, outcomeTexts, questionTexts } from './spoken-news.ts';

type Needs = Uses<'story' | 't' | 'settings' | 'reader' | 'pacing' | 'resting' | 'speaking'>;

export interface Voice {
  /** Replaces whatever is being said. */
  say(texts: string[], onEnd: () => void): void;
  hush(): void;
}

/** What is new on the page, as it is heard: the title on entering a scene, then each line with its speaker. */
export function spokenTexts({ story, t }: Uses<'story' | 't'>, place: Place): string[] {
  const { scene, beats, carried, cause } = place;
  const lines = newBeats({ beats, carried }).map(({ line, state }) => {
    const speaker = story.characters[line.speaker ?? '']?.name;
    const text = fillText(line.text, state);
    return speaker ? t('narration.spoken', { speaker, text }) : text;
  });
  const title = carried === 0 || cause === 'load' ? [t('narration.title', { title: scene.title })] : [];
  return [...outcomeTexts({ t }, place), ...title, ...lines, ...newsTexts({ story, t }, place)];
}

/** What the scene asks, or how it ends. */
function promptsAt(t: Translate, place: Place, offers: ShownWay[]): string[] {
  const { scene, state, question } = place;
  if (!question) return scene.ending ? [fillText(scene.ending.label, state)] : [];
  const choices = offers.map(({ way: { label = '', lacks = '' }, open }, index) =>
    open
      ? t('narration.choice', { number: index + 1, label })
      : t('narration.closedChoice', { number: index + 1, label, lacks }),
  );
  return [...questionTexts(t, place), ...choices.map((text) => fillText(text, state))];
}

export function readAloud({ story, reader, settings, pacing, resting, speaking, t }: Needs, voice: Voice): void {
  const heard = computed(() =>
    settings.value.readAloud && !resting.value && pacing.mode.value !== 'skip' ? reader.place.value : null,
  );
  heard.subscribe((place) => {
    speaking.value = place !== null;
    if (!place) {
      voice.hush();
      return;
    }
    const prompts = place.atLastLine ? promptsAt(t, place, reader.shownWays) : [];
    voice.say([...spokenTexts({ story, t }, place), ...prompts], () => {
      speaking.value = false;
    });
  });
}
