import { signal } from '@preact/signals-core';
import type { GalleryFrame } from '../engine/gallery.ts';
import type { Run } from '../engine/run.ts';

export type PlainDialog =
  | 'pause'
  | 'saves'
  | 'saveText'
  | 'log'
  | 'casebook'
  | 'board'
  | 'preferences'
  | 'controls'
  | 'history'
  | 'achievements'
  | 'musicRoom'
  | 'resetting'
  | 'credits';

export interface Confirmation {
  title: string;
  text: string;
  verb: string;
  onConfirm: () => void;
  offersExport?: boolean;
}

export type Dialog =
  | { name: PlainDialog }
  | { name: 'picture' }
  | { name: 'transcript'; run: Run }
  | { name: 'rename'; key: string }
  | { name: 'star'; scene: string }
  | { name: 'frame'; frame: GalleryFrame }
  | ({ name: 'confirm' } & Confirmation);

/** The open dialogs, bottom first. */
export class Dialogs {
  readonly stack = signal<readonly Dialog[]>([]);

  get top(): Dialog | undefined {
    return this.stack.value.at(-1);
  }

  open(dialog: Dialog | PlainDialog): void {
    const opened = typeof dialog === 'string' ? { name: dialog } : dialog;
    if (!this.stack.value.some(({ name }) => name === opened.name)) this.stack.value = [...this.stack.value, opened];
  }

  /** Changes what the top dialog shows. */
  turnTo(dialog: Dialog): void {
    this.stack.value = [...this.stack.value.slice(0, -1), dialog];
  }

  ask(question: Confirmation): void {
    this.open({ name: 'confirm', ...question });
  }

  close(dialog: Dialog | undefined = this.top): void {
    if (dialog && this.stack.value.includes(dialog)) this.stack.value = this.stack.value.filter((it) => it !== dialog);
  }

  closeAll(): void {
    this.stack.value = [];
  }
}
