import type { Setting } from '../types.ts';

export const SETTINGS = import.meta.glob<Setting>('../settings/*.ts', { eager: true, import: 'default' });
