import { html, nothing, type TemplateResult } from 'lit-html';
import { progressToward } from '../../engine/achievements.ts';
import type { Entry } from '../../engine/story.ts';
import { medalView } from '../parts/icon.ts';
import { tallyText } from '../parts/text.ts';
import type { Ui } from '../ui.ts';
import type { Sheet } from './sheet.ts';

const SECRET = { title: 'A secret', description: 'You will know it when you do it.' };

function achievementView({ story, unlocks }: Ui, id: string, achievement: Entry<'achievements'>): TemplateResult {
  const isEarned = unlocks.value.achievements.includes(id);
  const isHidden = achievement.secret && !isEarned;
  const { title, description } = isHidden ? SECRET : achievement;
  const progress = progressToward(story, achievement.when, unlocks.value, null);
  const meter = html`<div class="progress aside">
    <div class="meter" style="--share: ${progress.have / progress.of}"></div>${tallyText(progress)}
  </div>`;
  return html`<li class="entry" data-achievement=${id} data-locked=${!isEarned}>
    ${medalView(isEarned ? achievement.icon : 'lock')}
    <div>
      <h3>${title} <span class="unseen">${isEarned ? '(earned)' : '(locked)'}</span></h3>
      <p>${description}</p>
      ${!isEarned && !isHidden && progress.of > 1 ? meter : nothing}
    </div>
  </li>`;
}

export function achievementsSheet(ui: Ui): Sheet {
  const all = Object.entries(ui.story.achievements);
  const earned = all.filter(([id]) => ui.unlocks.value.achievements.includes(id));
  const rows = [...earned, ...all.filter((entry) => !earned.includes(entry))].map((entry) =>
    achievementView(ui, ...entry),
  );
  return {
    title: 'Achievements',
    note: `${earned.length} of ${all.length} earned`,
    size: 'tall',
    body: html`<ul class="entries paired">${rows}</ul>`,
  };
}
