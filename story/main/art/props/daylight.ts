/** For the lamplit rooms that another book visits by day. */
import { additive, wash } from '#art/brush.ts';
import type { Ctx, Frame } from '#art/types.ts';
import { lightShaft } from '../../../art/props/window.ts';

const isDay = ({ scenery }: Frame): boolean => scenery.includes('daylight');

export function panesIn(frame: Frame, night: [string, string, string]): [string, string, string] {
  return isDay(frame) ? ['#88c0f0', '#d0e8f8', '#fff0d0'] : night;
}

export function paintDaylight(ctx: Ctx, frame: Frame): void {
  if (!isDay(frame)) return;
  additive(ctx, () => wash(ctx, frame, 0, 1000, '#585030', '#403418', '#20180c'));
  for (const x of [-700, -330, 120]) lightShaft(ctx, x, -20, 130, x + 480, 900, 260, '#fff0c0', 0.3);
}
