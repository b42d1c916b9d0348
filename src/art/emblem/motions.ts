/** What each kind of shape does. Places are in the shape's own widths, from where it formed; time is in seconds. */

import { TURN } from '../brush.ts';
import { clamp } from '../frame.ts';
import { LAP } from './timing.ts';
import type { MotionKind } from './types.ts';

/** Bends the picture, a strip at a time. `along` runs from -1 to 1, across it for columns and down it for rows. */
export interface Bend {
  strips: 'columns' | 'rows';
  /** How far a strip slides along itself, in widths, and how much it stretches. */
  at(along: number): { shift?: number; stretch?: number };
}

export interface EmblemPose {
  x?: number;
  y?: number;
  angle?: number;
  scale?: number;
  /** From 1, facing right, to -1. */
  facing?: number;
  /** Above 0 it is wider and lower. */
  squash?: number;
  bend?: Bend;
}

/** How far it may go from where it formed. `floor` is where its middle is when it stands on the ground. */
export interface MotionArea {
  left: number;
  right: number;
  floor: number;
}

export interface EmblemMotion {
  stance(seconds: number, room: MotionArea): EmblemPose;
  /** Its particles trail behind it, climb, rain down, or fly out on every beat of this many seconds. */
  sheds: 'trail' | 'rising' | 'rain' | { every: number };
}

export const smooth = (share: number): number => {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
};
const wave = (seconds: number, period: number): number => Math.sin((TURN * seconds) / period);
/** 0 at each landing and 1 midway. */
const arc = (seconds: number, period: number): number => Math.abs(wave(seconds, 2 * period));
/** 0 as the lap begins and ends, and 1 between. */
const underWay = (seconds: number): number => smooth(seconds / 0.5) * smooth((LAP - seconds) / 0.6);

/** Once around the room: to the right, back along the far side, and home. */
function lap(
  seconds: number,
  { left, right }: MotionArea,
): Required<Pick<EmblemPose, 'x' | 'scale' | 'facing'>> & { far: number } {
  const share = clamp(seconds / LAP, 0, 1);
  const angle = TURN * (0.35 * share + 0.65 * smooth(share));
  const [middle, reach] = [(left + right) / 2, (right - left) / 2];
  const start = Math.asin(clamp(-middle / reach, -0.9, 0.9));
  const far = (1 - Math.cos(angle)) / 2;
  return {
    x: reach * (Math.sin(start + angle) - Math.sin(start)),
    scale: 1 - 0.2 * underWay(seconds) - 0.25 * far,
    facing: clamp(5 * Math.cos(start + angle), -1, 1),
    far,
  };
}

function onFloor(seconds: number, room: MotionArea, bounce: number): EmblemPose {
  const { far, ...place } = lap(seconds, room);
  return { ...place, y: underWay(seconds) * (room.floor + (1 - place.scale) / 2 - 0.12 * far) - bounce };
}

function ripple(seconds: number, period: number, strips: Bend['strips'], height: (along: number) => number): Bend {
  return { strips, at: (along) => ({ shift: height(along) * Math.sin((TURN * seconds) / period + 2.6 * along) }) };
}

export const EMBLEM_MOTIONS: Record<MotionKind, EmblemMotion> = {
  runs: {
    sheds: 'trail',
    stance(seconds, room) {
      const pace = 0.25 + 0.75 * underWay(seconds);
      const stride = pace * wave(seconds, 0.4);
      return {
        ...onFloor(seconds, room, 0.11 * pace ** 2 * arc(seconds + 0.1, 0.4)),
        angle: 0.1 * pace ** 2 * wave(seconds + 0.3, 0.4),
        bend: { strips: 'rows', at: (down) => ({ stretch: 0.42 * stride * Math.max(0, down - 0.15) }) },
      };
    },
  },
  hops: {
    sheds: 'trail',
    stance(seconds, room) {
      const height = arc(seconds, 0.5);
      const vigor = 0.2 + 0.8 * underWay(seconds);
      return {
        ...onFloor(seconds, room, 0.42 * vigor * height),
        squash: vigor * (0.26 * (1 - height) ** 3 - 0.07),
        angle: -0.16 * vigor * wave(seconds, 0.5),
      };
    },
  },
  swims: {
    sheds: 'trail',
    stance: (seconds, room) => ({
      ...lap(seconds, room),
      y: (0.04 + 0.2 * underWay(seconds)) * wave(seconds, 2),
      angle: 0.28 * underWay(seconds) * wave(seconds + 0.5, 2),
      bend: ripple(seconds, 0.8, 'columns', (across) => 0.012 + 0.022 * (1 - across)),
    }),
  },
  flies: {
    sheds: 'trail',
    stance(seconds, room) {
      const { far, ...place } = lap(seconds, room);
      const flap = wave(seconds, 0.5);
      return {
        ...place,
        y: 0.3 * underWay(seconds) * wave(seconds, LAP / 2) - 0.22 * far - 0.03 * flap,
        angle: 0.3 * underWay(seconds) * wave(seconds + 0.5, LAP / 2),
        bend: { strips: 'columns', at: (across) => ({ shift: 0.13 * flap * across ** 2 }) },
      };
    },
  },
  drives: {
    sheds: 'trail',
    stance: (seconds, room) => ({
      ...onFloor(seconds, room, 0.012 * arc(seconds, 0.12)),
      angle: -0.22 * arc(Math.min(seconds, 0.9), 0.9),
    }),
  },
  sails: {
    sheds: 'trail',
    stance: (seconds, room) => ({
      ...lap(seconds, room),
      y: 0.3 * underWay(seconds) + 0.06 * wave(seconds, 1.3),
      angle: 0.15 * wave(seconds + 0.33, 1.3),
    }),
  },
  tumbles: {
    sheds: 'rain',
    stance(seconds, room) {
      const height = arc(seconds + 0.4, 0.8);
      return {
        x: 0.6 * lap(seconds, room).x,
        y: underWay(seconds) * room.floor * (1 - 1.15 * height) + 0.025 * wave(seconds, 2.6),
        scale: 1 - 0.22 * underWay(seconds),
        angle: 2 * TURN * smooth(seconds / LAP) + 0.08 * wave(seconds, 2),
        squash: 0.2 * underWay(seconds) * (1 - height) ** 4,
      };
    },
  },
  falls: {
    sheds: 'rain',
    stance: (seconds) => ({
      x: 0.22 * wave(seconds, 3.2),
      y: -0.06 * arc(seconds, 1.6),
      angle: -0.14 * wave(seconds, 3.2),
    }),
  },
  burns: {
    sheds: 'rising',
    stance: (seconds) => ({
      scale: 1 + 0.16 * underWay(seconds) + 0.025 * wave(seconds, 0.7),
      squash: 0.03 * wave(seconds, 0.43),
      bend: ripple(seconds, 0.6, 'rows', (down) => 0.017 * (1 - down)),
    }),
  },
  works: {
    sheds: { every: 0.8 },
    stance(seconds) {
      // It draws back slowly, and strikes on the beat.
      const share = (seconds / 0.8) % 1;
      const raised = share < 0.8 ? smooth(share / 0.8) : 1 - ((share - 0.8) / 0.2) ** 2;
      const vigor = 0.25 + 0.75 * underWay(seconds);
      return { x: vigor * (0.12 - 0.25 * raised), y: vigor * (0.1 - 0.2 * raised), angle: vigor * (0.35 - raised) };
    },
  },
  rings: {
    sheds: { every: 0.5 },
    stance: (seconds) => ({
      y: -0.07 * arc(seconds, 0.5),
      angle: (0.08 + 0.2 * underWay(seconds)) * wave(seconds + 0.25, 1),
      squash: 0.08 * (1 - arc(seconds, 0.5)) ** 2,
    }),
  },
  spins: {
    sheds: 'trail',
    stance: (seconds) => ({
      x: 0.45 * underWay(seconds) * wave(seconds, 2),
      y: 0.14 * underWay(seconds) * wave(seconds, 1),
      angle: 3 * TURN * smooth(seconds / LAP) + 0.1 * wave(seconds, 3),
    }),
  },
  grows: {
    sheds: 'rising',
    stance(seconds) {
      const spurts = smooth(seconds / 0.4) + smooth((seconds - 0.8) / 0.4) + smooth((seconds - 1.6) / 0.4);
      return {
        y: 0.02 * spurts,
        scale: 1 + 0.09 * spurts,
        squash: seconds < 2.4 ? -0.07 * wave(seconds, 0.8) : 0,
        bend: { strips: 'rows', at: (down) => ({ shift: 0.018 * (1 - down) ** 2 * wave(seconds, 2.2) }) },
      };
    },
  },
  beats: {
    sheds: { every: 1 },
    stance(seconds) {
      const pulse = (from: number): number => arc(clamp((seconds % 1) - from, 0, 0.22), 0.22);
      return { scale: 1 + 0.14 * pulse(0) + 0.08 * pulse(0.26), angle: 0.09 * wave(seconds, 4) };
    },
  },
  floats: {
    sheds: 'trail',
    stance: (seconds) => ({
      x: 0.4 * underWay(seconds) * wave(seconds, LAP),
      y: 0.05 * wave(seconds, 2),
      angle: 0.1 * wave(seconds, 2.7),
      scale: 1 + 0.1 * underWay(seconds),
    }),
  },
};

/** Writing has to be read, so it only hangs in the air. */
export const WRITING_MOTION: EmblemMotion = {
  sheds: 'rising',
  stance: (seconds) => ({ y: 0.015 * wave(seconds, 3), bend: ripple(seconds, 2.4, 'columns', () => 0.008) }),
};
