import type { Ui } from '../ui.ts';

/** Clear of the fade at the top of the page. */
const HEADROOM = 14;

/** Scrolls to the foot of the page, but never so far that the start of the new text is lost. */
export function keepNewestLineInView({ reader, stage, report, settings }: Ui): () => void {
  let last: unknown[] = [];
  return () => {
    const now = [reader.place.value, reader.waiting.value, stage.host.value, report.value, settings.value];
    if (now.every((part, index) => part === last[index])) return;
    last = now;
    const page = document.querySelector<HTMLElement>('.page');
    const newest = page?.querySelector<HTMLElement>('.line.new');
    if (!page || !newest) return;
    const place = reader.place.value;
    // A field, or a clock that is running, matters more than the line before it.
    const pressing = page.querySelector<HTMLElement>('input, [role=timer]');
    const limit = !pressing && place?.carried === 0 ? 0 : (pressing ?? newest).offsetTop - HEADROOM;
    page.scrollTop = Math.min(page.scrollHeight, limit);
  };
}
