import { lookUp } from '../../engine/story.ts';
import type { ImportResult } from '../../systems/storage/transfer.ts';
import type { Report, Uses } from '../ui.ts';

/** Says why an import was refused, or everything that it changed. */
export function importReport({ story, saves, t }: Uses<'story' | 't' | 'saves'>, result: ImportResult): Report {
  if ('refusal' in result)
    return {
      text: t('transfer.refused', { reason: t(`transfer.${result.refusal}`, { game: t('game.name') }) }),
      failed: true,
    };
  const { added, stored, movedRuns, named, preferences } = result;
  const titles = result.movedAutosaves.flatMap((record) => saves.sceneOf(record)?.title ?? []);
  const books = result.inherited.flatMap((id) => lookUp(story.books, id)?.title ?? []);
  const sentences = [
    t(stored ? 'transfer.imported' : 'transfer.importedUnstored', { count: added }),
    titles.length > 0 && t('transfer.movedAutosaves', { count: titles.length, titles: t.list(titles) }),
    result.movedQuickSave && t('transfer.movedQuickSave'),
    movedRuns > 0 && t('transfer.movedRuns', { count: movedRuns }),
    named > 0 && t('transfer.named', { count: named }),
    preferences.length > 0 && t('transfer.preferences', { count: preferences.length }),
    books.length > 0 && t('transfer.inherited', { titles: t.list(books) }),
  ];
  return { text: sentences.filter(Boolean).join(' '), failed: !stored };
}
