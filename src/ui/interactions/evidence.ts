import { html, type TemplateResult } from 'lit-html';
import { lookUp } from '../../engine/story.ts';
import { answer } from '../../systems/commands.ts';
import type { Place } from '../../systems/reading/reader.ts';
import { iconView } from '../parts/icon.ts';
import { proseView } from '../parts/text.ts';
import type { Uses } from '../ui.ts';
import { groupView, keyView } from './choice.ts';

type Needs = Uses<'story' | 't' | 'reader' | 'cues' | 'clicks'>;

export function evidenceView(ui: Needs, { scene, state }: Place): TemplateResult {
  const { t } = ui;
  const prompt = scene.present?.prompt ?? '';
  const held = state.evidence.flatMap((id) => {
    const piece = lookUp(ui.story.evidence, id);
    return piece ? [{ ...piece, id }] : [];
  });
  const buttons = held.map(
    ({ id, name, icon, note }, index) => html`<button type="button" class="choice" data-evidence=${id}
      @click=${ui.clicks.deciding(() => answer(ui, { type: 'present', evidence: id }))}>
      ${keyView(index)}<span>${name} <small>${proseView(note, state.variables)}</small></span><i>${iconView(icon)}</i>
    </button>`,
  );
  return html`<p class="prompt question">${proseView(prompt, state.variables)} <small class="aside">${t('story.final')}</small></p>
    ${groupView(t('story.evidence'), buttons)}`;
}
