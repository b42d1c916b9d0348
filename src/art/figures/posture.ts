import type { Arm, Bone } from './arm-poses.ts';
import type { Face } from './expressions.ts';
import { between, type Point } from './pen.ts';
import type { Leg, StanceName } from './stances.ts';

/** Every joint of a figure at one moment, as if it faced right. Angles are radians forward. */
export interface Posture {
  look: string;
  /** The look whose head it wears, which differs once a mask is off. */
  head: string;
  face: Face;
  armed: boolean;
  stool: boolean;
  seat?: string;
  /** The id of the painting that a hand holds. */
  thing?: string;
  isFromBehind?: boolean;
  isTouching?: boolean;
  /** The leading hand is held up to the camera. */
  showsPalm?: boolean;
  /** Someone this far ahead, whose arm is drawn round this figure. */
  embracer?: { posture: Posture; gap: number };
  stance: StanceName;
  waist: Point;
  legs: readonly [far: Leg, near: Leg];
  lean: number;
  tilt: number;
  shrug: number;
  /** Units that the chest is lifted by. */
  breath: number;
  leading: Arm;
  trailing: Arm;
  /** How far the leading hand has gone to the height at which people hold hands. */
  reach: number;
  /** 1 faces right, and -1 left. */
  turn: number;
  /** The head's turn from side to side, from -1 to 1. */
  yaw: number;
  /** The whole body's angle about the feet. */
  roll: number;
  /** How far robe, cape and hair trail behind. */
  sway: number;
  x: number;
  y: number;
}

export const mixed = (from: number, to: number, share: number): number => from + (to - from) * share;

function blendBone(from: Bone, to: Bone, share: number): Bone {
  const shortWay = Math.atan2(Math.sin(to.angle - from.angle), Math.cos(to.angle - from.angle));
  return { angle: from.angle + shortWay * share, length: mixed(from.length, to.length, share) };
}

function blendArm(from: Arm, to: Arm, share: number): Arm {
  const nearer = share < 0.5 ? from : to;
  return {
    ...nearer,
    upper: blendBone(from.upper, to.upper, share),
    fore: blendBone(from.fore, to.fore, share),
    forward: mixed(from.forward ?? 0, to.forward ?? 0, share),
    aim: from.aim === undefined || to.aim === undefined ? nearer.aim : mixed(from.aim, to.aim, share),
  };
}

function blendLeg(from: Leg, to: Leg, share: number): Leg {
  return [between(from[0], to[0], share), between(from[1], to[1], share), mixed(from[2], to[2], share)];
}

const SMOOTH = ['lean', 'tilt', 'shrug', 'reach', 'turn', 'yaw', 'roll', 'sway', 'x', 'y'] as const;

/** Joints move smoothly. What is drawn differently (a face, a grip, a robe's fall) changes halfway. */
export function blend(from: Posture, to: Posture, share: number): Posture {
  if (share >= 1) return to;
  const posture: Posture = {
    ...(share < 0.5 ? from : to),
    stool: from.stool || to.stool,
    seat: to.stool ? to.seat : from.seat,
    // That arm is drawn only where it comes to rest.
    embracer: from.embracer && to.embracer,
    waist: between(from.waist, to.waist, share),
    legs: [blendLeg(from.legs[0], to.legs[0], share), blendLeg(from.legs[1], to.legs[1], share)],
    leading: blendArm(from.leading, to.leading, share),
    trailing: blendArm(from.trailing, to.trailing, share),
  };
  for (const joint of SMOOTH) posture[joint] = mixed(from[joint], to[joint], share);
  // Edge on, it already faces the new way, as everything else does from halfway.
  return posture.turn === 0 ? { ...posture, turn: to.turn * Number.EPSILON } : posture;
}
