import { html, type TemplateResult } from 'lit-html';
import { leaveFor } from '../../systems/commands.ts';
import type { Uses } from '../ui.ts';
import { iconButtonView } from './buttons.ts';

/** The bar across the top of the gallery and the flowchart. */
export function screenBarView(
  ui: Uses<'t' | 'library' | 'router' | 'unlocks' | 'dialogs' | 'reader' | 'trackPreview'>,
  title: string,
  count: string,
  tools: unknown,
): TemplateResult {
  return html`<header class="screen-bar">
    ${iconButtonView('backward', ui.t('menu.title'), () => leaveFor(ui, 'menu'))}
    <hgroup><h1>${title}</h1><p class="note">${count}</p></hgroup>
    ${tools}
  </header>`;
}
