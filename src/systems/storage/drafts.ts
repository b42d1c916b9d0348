import { signal } from '@preact/signals-core';
import { currentSceneId } from '../../engine/repair.ts';
import type { Page, Run } from '../../engine/run.ts';
import type { StoryOutline } from '../../engine/story.ts';
import { Emitter } from '../emitter.ts';
import type { Fields, PackedRun, StoredDraft } from './packed-run.ts';

/** In code units. A longer text is stored cut short, so that one huge paste cannot swell every save. */
export const DRAFT_TEXT_LIMIT = 2000;

type Asking = Pick<Page, 'run' | 'question'>;

function questionId({ question }: Asking): string {
  return question?.inline ?? '';
}

function isFor({ past, entry }: Run, question: string, draft: StoredDraft): boolean {
  return draft.visit === past.length && draft.scene === entry.scene && draft.question === question;
}

function withinLimit(fields: Fields): Fields {
  const cut = (value: Fields[string]): Fields[string] =>
    typeof value === 'string' ? value.slice(0, DRAFT_TEXT_LIMIT) : value;
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, cut(value)]));
}

/**
 * What the player has begun to answer in the current run, and not sent.
 * A question is named by its id among the lines, or by '' if it ends the scene. The default is the one being asked.
 */
export class Drafts {
  /** The player has changed a draft. */
  readonly edited = new Emitter<void>();
  readonly #all = signal<readonly StoredDraft[]>([]);
  readonly #story: StoryOutline;

  constructor(story: StoryOutline) {
    this.#story = story;
  }

  /** It may come from an import or an earlier story, so the caller checks what it holds. */
  get(page: Asking, question = questionId(page)): Fields | undefined {
    return this.#all.value.find((draft) => isFor(page.run, question, draft))?.fields;
  }

  /** Replaces the draft. Null removes it. */
  set(page: Asking, fields: Fields | null, question = questionId(page)): void {
    const { past, entry } = page.run;
    const others = this.#all.peek().filter((draft) => !isFor(page.run, question, draft));
    this.#all.value = fields ? [...others, { visit: past.length, scene: entry.scene, question, fields }] : others;
    this.edited.emit();
  }

  clear(): void {
    this.#all.value = [];
  }

  /** Those from the scene before onward. That one is included because Back or Undo may return to it. */
  toStore({ past }: Run): StoredDraft[] {
    const recent = this.#all.peek().filter(({ visit }) => visit >= past.length - 1);
    return recent.map((draft) => ({ ...draft, fields: withinLimit(draft.fields) }));
  }

  /** `opened` is `saved` fitted to the present story, which may have renamed or dropped scenes. */
  restore(saved: PackedRun, opened: Run): void {
    const dropped = saved.steps.length - 1 - opened.past.length;
    this.#all.value = (saved.drafts ?? []).map((draft) => ({
      ...draft,
      visit: Math.max(0, draft.visit - dropped),
      scene: currentSceneId(this.#story, draft.scene),
    }));
  }
}
