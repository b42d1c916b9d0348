import type { Uses } from '../game.ts';
import type { Notice } from '../notices.ts';

/** Leave it asks no question and may have a cost, so it can be undone until the player answers something else. */
export function offerUndoAfterLeaving({ reader, notices, t }: Uses<'reader' | 'notices' | 't'>): void {
  let offer: Notice | undefined;
  reader.turned.subscribe((place) => {
    const isReadingOn = place?.cause === 'line' || place?.made?.move.type === 'continue';
    if (offer && !isReadingOn) notices.withdraw(offer);
    // An offered puzzle is only closed, and its button opens it again.
    if (place?.made?.move.type !== 'leave' || place.made.way?.role === 'pauses') return;
    const { run } = place.made.on;
    offer = notices.tell(() => ({
      icon: 'quill',
      heading: t('notices.leftHeading'),
      text: t('notices.left'),
      action: { label: t('history.undo'), act: () => reader.open(run, 'back') },
    }));
  });
}
