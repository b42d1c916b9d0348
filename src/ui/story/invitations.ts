import { html, nothing, type TemplateResult } from 'lit-html';
import { openBook, type Starting } from '../../systems/commands.ts';
import { booksOfferedOn, laterStartOn, takeLaterStart } from '../../systems/invitations.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { bookPictureView } from '../menu/book-card.ts';
import { iconView } from '../parts/icon.ts';
import type { Uses } from '../ui.ts';
import './invitations.css';

type Needs = Starting & Uses<'thumbnails' | 'clicks'>;

function invitationView(id: string, picture: unknown, label: string, note: unknown, act: () => void): TemplateResult {
  return html`<button type="button" class="invitation" data-invitation=${id} data-keep-clear @click=${act}>
    ${picture}<span><b>${label}</b> <small>${note}</small></span>${iconView('forward')}
  </button>`;
}

/** They take no number key and never the focus, so that reading on passes them by. */
export function invitationsView(ui: Needs, place: Place): unknown {
  const { t, clicks } = ui;
  const laterStart = laterStartOn(ui, place);
  const books = ui.reader.waiting.value === 'typing' ? [] : booksOfferedOn(ui, place);
  const samePower = laterStart?.power && html`${t('story.samePower')} <bdi>${laterStart.power}</bdi>`;
  return [
    ...books.map((book) =>
      invitationView(
        book.id,
        bookPictureView(ui, book),
        book.title,
        book.opensAfter?.offer,
        clicks.deciding(() => openBook(ui, book.id)),
      ),
    ),
    laterStart
      ? invitationView(
          'laterStart',
          iconView('wand'),
          laterStart.label,
          samePower,
          clicks.deciding(() => takeLaterStart(ui)),
        )
      : nothing,
  ];
}
