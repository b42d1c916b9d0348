import type { Ctx, Magic, Writing } from './types.ts';

/** A thing is painted within this many units of (0, 0). */
export const THING_REACH = 100;

export type Thing = (ctx: Ctx, magic: Magic, writing: Writing) => void;
