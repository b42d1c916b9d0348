import { html, type TemplateResult } from 'lit-html';
import { ICON_PATHS } from '../../art/icons.ts';

const PATHS = {
  ...ICON_PATHS,
  close: 'M6 6l12 12M18 6L6 18',
  forward: 'M9 5l7 7-7 7',
  backward: 'M15 5l-7 7 7 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3M12 14.5v2',
  speech: 'M4.5 5.5h15v10h-8l-4 3.5v-3.5h-3z',
  bars: 'M4 7h16M4 12h16M4 17h16',
  play: 'M8 5l11 7-11 7z',
  stop: 'M7 7h10v10H7z',
  sound: 'M4 9.5h3l5-4v13l-5-4H4zM15.5 9q2 3 0 6M18 6.5q4 5.5 0 11',
  silence: 'M4 9.5h3l5-4v13l-5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  theater: 'M3 5h18v14H3zM7 15.5h10',
  pages: 'M3 5h18v14H3zM12 5v14M15 9h3M15 12h3M15 15h3',
  picture: 'M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 6M16 8.5v.5',
  closedBook: 'M5 19V5q0-2 2-2h12v14H7q-2 0-2 2t2 2h12v-4M12 6q.5 3.5 3.5 4-3 .5-3.5 4-.5-3.5-3.5-4 3-.5 3.5-4',
  hourglass: 'M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9M10 19l2-2 2 2',
  again: 'M5 12a7 7 0 1 0 2.2-5.1L4.5 9.5M4.5 5v4.5H9',
  down: 'M5 9l7 7 7-7',
  grow: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
};

export type IconName = keyof typeof PATHS;

export function iconView(name: IconName): TemplateResult {
  return html`<svg class="icon" data-icon=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

export function medalView(name: IconName): TemplateResult {
  return html`<span class="medal">${iconView(name)}</span>`;
}
