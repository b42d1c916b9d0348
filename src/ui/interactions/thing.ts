import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Page } from '../../engine/run.ts';
import { writingOn } from '../../engine/staging.ts';
import { type Entry, lookUp, type Story } from '../../engine/story.ts';
import { powerIn } from '../../systems/pictures.ts';
import { iconView } from '../parts/icon.ts';
import { portraitView } from '../parts/pictures.ts';
import { painted } from '../parts/thumbnail-cache.ts';
import type { Uses } from '../ui.ts';
import './thing.css';

const PIXELS = { small: 224, large: 560, huge: 896 };

/** A keepsake is a piece of evidence or an item. */
export function keepsakeOf(story: Story, id: string): Entry<'evidence' | 'items'> | undefined {
  return lookUp(story.evidence, id) ?? lookUp(story.items, id);
}

/** The painting of a piece of evidence or an item, or else its icon; a witness's account has their portrait. It always stands beside its name. */
export function thingView(
  { story, thumbnails }: Uses<'story' | 'thumbnails'>,
  { run, state }: Page,
  id: string,
  size: keyof typeof PIXELS,
): unknown {
  const witness = lookUp(story.evidence, id)?.witness;
  if (witness)
    return html`<span class="thing witness" style="--voice: ${lookUp(story.characters, witness)?.color}">${portraitView({ story, thumbnails }, witness, 'neutral')}</span>`;
  const icon = keepsakeOf(story, id)?.icon;
  const order = {
    id,
    pixels: PIXELS[size],
    power: powerIn(story, run.book, state.variables),
    writing: writingOn(story, id, state),
  };
  return keyed(
    id,
    html`<span class="thing" aria-hidden="true"><canvas ${painted(thumbnails, order)}></canvas>${icon ? iconView(icon) : nothing}</span>`,
  );
}
