import { computed } from '@preact/signals-core';
import type { Offer } from '../../engine/step.ts';
import type { Story } from '../../engine/story.ts';
import { fillText } from '../../engine/text.ts';
import type { Game } from '../game.ts';
import type { Place } from './reader.ts';

export interface Voice {
  /** Replaces whatever is being said. */
  say(texts: string[], onEnd: () => void): void;
  hush(): void;
}

/** What is new on the page, as it is heard: the title on entering a scene, then each line with its speaker. */
export function spokenTexts(story: Story, { scene, beats, carried, cause }: Place): string[] {
  const lines = beats.slice(carried).map(({ line, state }) => {
    const speaker = story.characters[line.speaker ?? '']?.name;
    return `${speaker ? `${speaker}: ` : ''}${fillText(line.text, state.variables)}`;
  });
  return carried === 0 || cause === 'load' ? [`${scene.title}.`, ...lines] : lines;
}

/** What the scene asks, or how it ends. */
function promptsAt({ scene, state }: Place, offers: Offer[]): string[] {
  const choices = offers.map(
    ({ choice, open }, index) => `${index + 1}. ${choice.label}${open ? '' : ` Closed: ${choice.lacks}`}`,
  );
  const prompt = scene.input?.label ?? scene.present?.prompt ?? scene.ending?.label;
  return (prompt ? [prompt] : choices).map((text) => fillText(text, state.variables));
}

export function readAloud({ story, reader, settings, pacing, resting, speaking }: Game, voice: Voice): void {
  const heard = computed(() =>
    settings.value.readAloud && !resting.value && pacing.mode.value !== 'skip' ? reader.place.value : null,
  );
  heard.subscribe((place) => {
    speaking.value = place !== null;
    if (!place) {
      voice.hush();
      return;
    }
    const prompts = place.atLastLine ? promptsAt(place, reader.offers) : [];
    voice.say([...spokenTexts(story, place), ...prompts], () => {
      speaking.value = false;
    });
  });
}
