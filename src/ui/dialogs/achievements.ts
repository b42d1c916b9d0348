import { html, nothing, type TemplateResult } from 'lit-html';
import { progressToward } from '../../engine/achievements.ts';
import type { Entry } from '../../engine/story.ts';
import { medalView } from '../parts/icon.ts';
import type { Uses } from '../ui.ts';
import type { DialogContent } from './content.ts';

function achievementView(
  { story, unlocks, t }: Uses<'story' | 't' | 'unlocks'>,
  id: string,
  achievement: Entry<'achievements'>,
): TemplateResult {
  const isEarned = unlocks.value.achievements.includes(id);
  const isHidden = achievement.secret && !isEarned;
  const { title, description } = isHidden
    ? { title: t('achievements.secret'), description: t('achievements.secretNote') }
    : achievement;
  const progress = progressToward(story, achievement.when, unlocks.value, null);
  const meter = html`<div class="progress note">
    <div class="meter" style="--share: ${progress.have / progress.of}"></div>${t('common.tally', { ...progress })}
  </div>`;
  return html`<li class="entry" data-achievement=${id} data-locked=${!isEarned}>
    ${medalView(isEarned ? achievement.icon : 'lock')}
    <div>
      <h3>${title} <span class="unseen">${isEarned ? t('achievements.earned') : t('achievements.locked')}</span></h3>
      <p>${description}</p>
      ${!isEarned && !isHidden && progress.of > 1 ? meter : nothing}
    </div>
  </li>`;
}

export function achievementsDialog(ui: Uses<'story' | 't' | 'unlocks'>): DialogContent {
  const { t } = ui;
  const all = Object.entries(ui.story.achievements);
  const earned = all.filter(([id]) => ui.unlocks.value.achievements.includes(id));
  const rows = [...earned, ...all.filter((entry) => !earned.includes(entry))].map((entry) =>
    achievementView(ui, ...entry),
  );
  return {
    title: t('achievements.title'),
    note: t('achievements.count', { have: earned.length, of: all.length }),
    size: 'tall',
    body: html`<ul class="entries paired">${rows}</ul>`,
  };
}
