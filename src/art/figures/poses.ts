import type { Emotion, Pose } from '../../engine/vocabulary.ts';
import { pictureBuildOf } from '../own/figure.ts';
import type { FigureSpec } from '../types.ts';
import { type Habit, type Lead, leadingArm, trailingArm } from './arm-poses.ts';
import { expressionOf, type Face } from './expressions.ts';
import type { Look } from './look.ts';
import { lookFor } from './looks.ts';
import type { Posture } from './posture.ts';
import { onGround, STANCES, type Stance, type StanceName } from './stances.ts';
import { touched } from './touches.ts';

type PoseRecipe = readonly [StanceName, lean: number, tilt: number, Lead, Habit];

const POSTURES: Record<Exclude<Pose, 'stand'>, PoseRecipe> = {
  cast: ['lunge', 0.07, -0.12, 'cast', 'fling'],
  reach: ['easy', 0.05, -0.04, 'reach', 'hang'],
  think: ['easy', 0, 0.1, 'chin', 'cross'],
  folded: ['easy', -0.07, 0.05, 'cross', 'cross'],
  recoil: ['flinch', -0.2, 0.06, 'guard', 'guard'],
  kneel: ['kneel', 0.1, 0.04, 'low', 'lap'],
  sit: ['sit', -0.06, 0.06, 'knee', 'prop'],
  asleep: ['lie', 1.33, -0.24, 'pillow', 'pillow'],
  seated: ['seated', -0.02, 0.04, 'rest', 'lap'],
  carry: ['easy', -0.13, 0.12, 'lug', 'lug'],
  point: ['easy', 0.03, -0.04, 'point', 'hip'],
  handOnHeart: ['easy', -0.02, 0.06, 'hang', 'vow'],
  handsBehind: ['easy', -0.08, 0.04, 'back', 'back'],
  slump: ['easy', 0.16, 0.1, 'droop', 'droop'],
  hold: ['easy', -0.02, 0.1, 'cup', 'cup'],
};

/** Someone who only stands there still acts with their arms. */
const STANDING: Record<Emotion, readonly [Lead, Habit?]> = {
  neutral: ['ready'],
  happy: ['wave'],
  wry: ['offer', 'hip'],
  wary: ['ready', 'heart'],
  sad: ['hang', 'waist'],
  afraid: ['guard', 'guard'],
  angry: ['clench', 'clench'],
  awed: ['offer', 'heart'],
  determined: ['fist', 'clench'],
  laughing: ['offer', 'waist'],
  tender: ['low', 'heart'],
  ashamed: ['droop', 'cross'],
  grieving: ['guard', 'heart'],
  shocked: ['guard', 'fling'],
  puzzled: ['chin', 'hip'],
  weary: ['droop', 'droop'],
  proud: ['ready', 'hip'],
  sly: ['ready', 'back'],
};

const LADEN: readonly Pose[] = ['carry', 'hold'];
/** Moods in which someone who is embraced shuts their eyes. */
const EYES_SHUT: readonly Emotion[] = ['neutral', 'tender', 'sad', 'weary', 'happy', 'ashamed'];

/** The part of a posture from the waist down. */
export function standing({ build, outfit }: Look, name: StanceName): Pick<Posture, 'stance' | 'waist' | 'legs'> {
  const { waist, legs, folded }: Stance = STANCES[name];
  // A floor-length robe allows only a short stride.
  const stride = outfit.length === 1 && !folded ? 0.65 : 1;
  const leg = ([knee, ankle, foot]: Stance['legs'][0]): Stance['legs'][0] => [
    onGround(build, name, [knee[0] * stride, knee[1]]),
    onGround(build, name, [ankle[0] * stride, ankle[1]]),
    foot,
  ];
  return { stance: name, waist: onGround(build, name, waist), legs: [leg(legs[0]), leg(legs[1])] };
}

export function postureFor(spec: Omit<FigureSpec, 'light'>): Posture {
  const { touching } = spec;
  const alone = postureAlone(spec);
  if (!touching || pictureBuildOf(spec.look)) return alone;
  const facing = spec.facing === 'left' ? 'right' : 'left';
  return touched(alone, postureAlone({ ...touching.other, facing, wand: false }), touching);
}

function postureAlone(spec: Omit<FigureSpec, 'light'>): Posture {
  const { emotion } = spec;
  const isPicture = pictureBuildOf(spec.look) !== undefined;
  const pose = isPicture ? 'stand' : spec.pose;
  const look = lookFor(spec.look);
  const armed = spec.wand && !isPicture && look.wand !== undefined;
  const isAtPeace = spec.touching?.kind === 'embrace' && EYES_SHUT.includes(emotion);
  const face: Face = { emotion: pose === 'asleep' ? pose : emotion, ...(isAtPeace && { glance: 'shut' }) };
  const mood = expressionOf(face);
  const [lead, trail = look.habit] = STANDING[emotion];
  const atEase: PoseRecipe = ['easy', -0.05, 0.05, lead === 'ready' && !armed ? 'hang' : lead, trail];
  const [stance, lean, tilt, leading, trailing] = pose === 'stand' ? atEase : POSTURES[pose];
  const thing = pose === 'asleep' || pose === 'carry' ? undefined : spec.holds;
  const drawsWand = armed && pose !== 'reach' && pose !== 'asleep' && leadingArm(leading).aim === undefined;
  const hangs = spec.isFromBehind && stance === 'easy' && pose !== 'cast' && pose !== 'point';
  const free = hangs ? 'hang' : drawsWand && !LADEN.includes(pose) ? 'ready' : leading;
  const stoop = pose === 'asleep' ? 0 : (look.stoop ?? 0);
  return {
    ...standing(look, stance),
    look: spec.look,
    head: (spec.unmasked && look.disguise?.off) || spec.look,
    face,
    armed,
    stool: pose === 'seated' && spec.stool === true,
    seat: spec.seat,
    lean: lean + stoop + mood.lean / look.build.torso ** 2,
    tilt: tilt - stoop / 2 + mood.tilt,
    shrug: mood.shrug - (pose === 'slump' ? 7 : 0),
    thing,
    isFromBehind: spec.isFromBehind,
    showsPalm: spec.showsPalm,
    leading: leadingArm(spec.showsPalm ? 'show' : thing ? 'bear' : free),
    trailing: trailingArm(hangs ? 'hang' : trailing),
    reach: Number(pose === 'reach' && !thing && !spec.showsPalm),
    turn: spec.facing === 'left' ? -1 : 1,
    breath: 0,
    yaw: 0,
    roll: 0,
    sway: 0,
    x: 0,
    y: 0,
  };
}
