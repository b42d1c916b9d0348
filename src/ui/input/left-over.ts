import { ConfirmGuard } from '../../systems/input/confirm-guard.ts';
import type { Uses } from '../ui.ts';
import { focusedControl, scrollLayer } from './focus.ts';

/** To be given every press of one device. True for an Enter or an A that is left over from reading, and must do no more. */
export function leftOverCheck({
  t,
  reader,
  resting,
  report,
}: Uses<'t' | 'reader' | 'resting' | 'report'>): (isConfirm: boolean) => boolean {
  const guard = new ConfirmGuard();
  for (const type of ['pointerdown', 'input']) addEventListener(type, () => guard.clear(), { capture: true });
  return (isConfirm) => {
    const control = focusedControl();
    const field = control instanceof HTMLInputElement && control.type === 'text' && control.value ? control : null;
    const isAimed = control && !field && !control.matches('[data-next]');
    if (!isConfirm || resting.value || isAimed) guard.clear();
    else if (reader.waiting.value === 'typing' || reader.waiting.value === 'line') guard.noteReading();
    else if (guard.isLeftOver(performance.now())) {
      if (field) report.value ??= { text: t('controls.enterAgain'), failed: true };
      else scrollLayer('pageDown');
      return true;
    }
    return false;
  };
}
