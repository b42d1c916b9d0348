import { html, type TemplateResult } from 'lit-html';
import { leaveFor } from '../../systems/commands.ts';
import type { Ui } from '../ui.ts';
import { iconButtonView } from './buttons.ts';

/** The bar across the top of the gallery and the flowchart. */
export function screenBarView(ui: Ui, title: string, count: string, tools: unknown): TemplateResult {
  return html`<header class="screen-bar">
    ${iconButtonView('backward', 'Main menu', () => leaveFor(ui, 'menu'))}
    <hgroup><h1>${title}</h1><p class="aside">${count}</p></hgroup>
    ${tools}
  </header>`;
}
