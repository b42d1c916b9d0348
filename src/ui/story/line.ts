import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Beat } from '../../engine/step.ts';
import { lookUp } from '../../engine/story.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { portraitView } from '../parts/pictures.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';

/** A line that is still typing is hidden from screen readers, which have had it whole from the announcer. */
function lineView(
  ui: Uses<'story' | 'thumbnails'>,
  { line, state }: Beat,
  isNew: boolean,
  revealed: number | null,
): TemplateResult {
  const speaker = lookUp(ui.story.characters, line.speaker ?? '');
  return html`<div class="line ${isNew ? 'new' : ''}" style=${speaker ? `--voice: ${speaker.color}` : nothing}
    aria-hidden=${revealed === null ? nothing : 'true'}>
    ${speaker ? portraitView(ui, line.speaker ?? '', line.emotion ?? 'neutral') : nothing}
    <p>${speaker ? html`<span class="speaker eyebrow">${speaker.name}</span> ` : nothing}${proseView(line.text, state.variables, revealed)}</p>
  </div>`;
}

export function linesView(
  ui: Uses<'story' | 't' | 'reader' | 'thumbnails'>,
  { scene, beats, carried }: Place,
): unknown {
  return repeat(
    beats,
    ({ line }, index) => `${scene.id}/${line.id}/${index}`,
    (beat, index) => {
      if (beat.returns) return nothing;
      const isNew = index >= carried;
      const revealed = index === beats.length - 1 ? ui.reader.typewriter.revealed.value : null;
      return guard([beat.line, beat.state.variables, isNew, revealed], () => lineView(ui, beat, isNew, revealed));
    },
  );
}
