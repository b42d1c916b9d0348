import { html, type TemplateResult } from 'lit-html';
import { answer } from '../../systems/commands.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';

export function asidesView(ui: Uses<'reader' | 'cues' | 'clicks'>, { asides, state }: Place): TemplateResult {
  const buttons = asides.map(
    ({ aside, label }) => html`<button type="button" class="button primary" data-aside=${aside}
      @click=${ui.clicks.deciding(() => answer(ui, { type: 'look', aside }))}>${proseView(label, state.variables)}</button>`,
  );
  return html`<div class="row" style="position: absolute; inset: 3rem 0.5rem auto">${buttons}</div>`;
}
