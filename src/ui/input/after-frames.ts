import type { Cancel } from '../../systems/clock.ts';

const PARTS = 4;
const PART = 55;

/**
 * Waits about 0.3 s, and longer where frames are slow: each part takes two or more. A screen reader is told of changes
 * once a frame, so it is told of those before the wait apart from those after it.
 */
export function afterFrames(act: () => void): Cancel {
  const timer = new Animation(new KeyframeEffect(null, null, PART));
  let left = PARTS;
  timer.onfinish = () => (--left > 0 ? timer.play() : act());
  timer.play();
  return () => {
    timer.onfinish = null;
  };
}
