import { html, type TemplateResult } from 'lit-html';

/** What a dialog holds. */
export interface DialogContent {
  title: string;
  /** A line under the title. */
  note?: string;
  /** A dialog is as tall as its contents, unless it is `tall`: then it keeps its size as they change. */
  size?: 'small' | 'tall' | 'wide';
  /** Stays in view above the body. */
  tools?: unknown;
  body: unknown;
  footer?: unknown;
  startsAtEnd?: boolean;
}

/** A row of a list: a medal, portrait or button, then a name and its note. */
export function entryView(badge: unknown, name: unknown, note: unknown): TemplateResult {
  return html`<li class="entry">${badge}<div><h3>${name}</h3><p>${note}</p></div></li>`;
}

export function listView(rows: unknown[], whenEmpty: string): TemplateResult {
  return rows.length > 0 ? html`<ul class="entries">${rows}</ul>` : html`<p class="empty note">${whenEmpty}</p>`;
}
