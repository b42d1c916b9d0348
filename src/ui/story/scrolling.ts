import { focusOn } from '../input/focus.ts';
import type { Uses } from '../ui.ts';

/** Keeps text clear of the page's edges, and of the fade at its top. */
const MARGIN = 14;

/** Scrolls on to words of the newest line that lie below their box. Returns the share of the box's text that came up. */
export function scrollToHiddenText(): number {
  const line = [...document.querySelectorAll('[data-page] [data-line]')].at(-1);
  const box = line?.closest('[data-scrolls]');
  if (!line || !box) return 0;
  const { bottom, height } = line.getBoundingClientRect();
  const hidden = bottom - box.getBoundingClientRect().bottom;
  const lineHeight = parseFloat(getComputedStyle(line).lineHeight) || MARGIN;
  // The space under the letters may be cut off.
  if (hidden < lineHeight / 5) return 0;
  const from = box.scrollTop;
  // A row that was half shown is shown again whole.
  box.scrollTop += Math.min(hidden + MARGIN, Math.max(lineHeight, box.clientHeight - lineHeight));
  return (box.scrollTop - from) / height;
}

/** Scrolls to the foot of the page, but never so far that the start of the new text is lost. */
export function keepNewestLineInView({
  reader,
  stage,
  report,
  settings,
}: Uses<'stage' | 'settings' | 'reader' | 'report'>): () => void {
  let last: unknown[] = [];
  return () => {
    const now = [reader.place.value, reader.waiting.value, stage.host.value, report.value, settings.value];
    if (now.every((part, index) => part === last[index])) return;
    const isNewPage = now[0] !== last[0];
    last = now;
    // Over the picture, the text and the question scroll apart, and each holds only what is new.
    for (const part of isNewPage ? document.querySelectorAll('[data-page] [data-scrolls]') : []) part.scrollTop = 0;
    const page = document.querySelector<HTMLElement>('[data-page][data-scrolls]');
    const newest = page?.querySelector<HTMLElement>('[data-new-line]');
    if (!page || !newest) return;
    // A field, or a clock that is running, matters more than the line before it.
    const pressing = page.querySelector<HTMLElement>('input, [role=timer]');
    // A scene's title stays for as long as its first line fits beneath it.
    const keepsTitle = !pressing && reader.place.value?.carried === 0;
    const foot = keepsTitle ? newest.offsetTop + newest.offsetHeight : page.scrollHeight;
    page.scrollTop = Math.min(foot + MARGIN - page.clientHeight, (pressing ?? newest).offsetTop - MARGIN);
    // An answer that the keys have reached stays in view through a change of size.
    if (!isNewPage) focusOn(page.querySelector(':is([data-choice], [data-evidence]):focus-visible'));
  };
}
