import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { logOf } from '../../engine/log.ts';
import { isFinished, pageOf } from '../../engine/run.ts';
import { bookOf } from '../../engine/story.ts';
import { loadSave } from '../../systems/commands.ts';
import { HISTORY_LIMIT } from '../../systems/storage/history.ts';
import type { Save } from '../../systems/storage/records.ts';
import { buttonView } from '../parts/buttons.ts';
import { endingLabelView, reportView, runFactsView, timeView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { type DialogContent, listView } from './content.ts';
import { type Deleting, deleteView } from './delete-save.ts';
import { rowsSoFar } from './long-list.ts';

type Needs = Deleting &
  Uses<'clock' | 'story' | 't' | 'library' | 'router' | 'saves' | 'dialogs' | 'notices' | 'reader'>;

function runView(ui: Needs, { key, record }: Save): TemplateResult[] {
  const { story, saves, dialogs, t } = ui;
  const scene = saves.sceneOf(record);
  if (!scene) return [];
  const { title, ending, book } = scene;
  const heading = html`<p class="eyebrow">${bookOf(story, book).title} · ${timeView(t, record.savedAt)}</p>`;
  const run = saves.open(record)?.run;
  if (!run) {
    const waiting = html`<div>${heading}<h3>${title}</h3><p class="note">${t('notices.fetching')}</p></div>`;
    return [html`<li class="entry past-run" data-save=${key}>${waiting}</li>`];
  }
  const page = pageOf(story, run);
  const answers = logOf(story, run).flatMap(({ answer }) => answer ?? []);
  return [
    html`<li class="entry past-run" data-save=${key}>
      <div>
        ${heading}
        <div class="row">
          <h3>${title}</h3>
          ${ending && isFinished(page) ? endingLabelView(t, ending) : html`<p class="note">${t('history.unfinished')}</p>`}
        </div>
        ${runFactsView(ui, run.book, page.state)}
        <ol class="answers" aria-label=${t('history.choices')}>${answers.map((answer) => html`<li><bdi>${answer}</bdi></li>`)}</ol>
        <div class="row">
          ${buttonView(t('history.read'), () => dialogs.open({ name: 'transcript', run }), { name: t('history.readNamed', { title }) })}
          ${buttonView(t('history.resume'), () => loadSave(ui, record), { name: t('history.resumeNamed', { title }) })}
          ${deleteView(ui, key, title)}
        </div>
      </div>
    </li>`,
  ];
}

export function historyDialog(ui: Needs): DialogContent {
  const { saves, t } = ui;
  const runs = saves.on('history').filter(({ record }) => saves.sceneOf(record));
  const rows = rowsSoFar(ui, 'history', runs).map((save) =>
    guard([save.record, saves.open(save.record), t.locale], () => runView(ui, save)),
  );
  return {
    title: t('history.title'),
    note: t('history.note', { count: HISTORY_LIMIT }),
    size: 'tall',
    body: listView(rows, t('history.empty')),
    footer: reportView(ui),
  };
}
