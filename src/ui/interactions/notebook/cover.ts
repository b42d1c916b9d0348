import { html, type TemplateResult } from 'lit-html';
import type { Place } from '../../../systems/reading/reader.ts';
import { inertSoon } from '../../parts/lingering.ts';
import { closeUpView, enlargedClue, type Needs } from './clue.ts';

export interface Spread {
  /** On the cover's upper edge, after the scene's title. */
  head: unknown;
  pages: unknown;
  look: string;
}

/** The notebook, lying open. */
export function coverView(ui: Needs, place: Place, { head, pages, look }: Spread): TemplateResult {
  const enlarged = enlargedClue(ui, place);
  return html`<div class="notebook ${look}" ${inertSoon(!!enlarged)}>
      <div class="notebook-head"><h2 id="scene-title">${place.scene.title}</h2>${head}</div>
      <div class="spread">${pages}</div>
    </div>
    ${closeUpView(ui, place, enlarged)}`;
}
