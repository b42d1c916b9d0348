import type { Report, Uses } from '../ui.ts';

export type Reporting = Uses<'t' | 'dialogs' | 'notices' | 'report'>;

/**
 * For work that ends later, when the player may have moved on: its reports show only in the dialog that is on top now.
 * If that is closed or covered at the end, the result is a notice, and is shown again when the dialog next is.
 */
export function reporterFor({ dialogs, notices, report, t }: Reporting): (news: Report) => void {
  const home = dialogs.top?.name;
  return (news) => {
    if (dialogs.top?.name === home) report.value = news;
    else if (news.progress === undefined) {
      notices.post({ icon: 'quill', heading: t('saves.title'), text: news.text });
      const stop = dialogs.stack.subscribe(() => {
        if (dialogs.top?.name !== home) return;
        stop();
        // After the change of dialog has cleared the report.
        queueMicrotask(() => {
          report.value = news;
        });
      });
    }
  };
}
