/** Pins a figure's parts together. The stage does this with baked parts, and a still with their painters. */
import { pictureBuildOf } from '../own/figure.ts';
import type { Bone } from './arm-poses.ts';
import { expressionOf } from './expressions.ts';
import { SHIN, THIGH } from './limbs.ts';
import type { Look } from './look.ts';
import { lookFor } from './looks.ts';
import type { BodyPart, PartShape } from './parts.ts';
import { distance, heading, type Point, step } from './pen.ts';
import type { Posture } from './posture.ts';
import { type Skeleton, skeletonFor } from './skeleton.ts';
import { onGround, STANCES, type Stance } from './stances.ts';

export interface Pin {
  part: BodyPart;
  at: Point;
  angle: number;
  scale: number;
  scaleY: number;
}

type Pinning = (cutting: PartShape, at: Point, angle?: number, scale?: number, scaleY?: number) => Pin;

function pinning(look: string): Pinning {
  return (cutting, at, angle = 0, scale = 1, scaleY = 1) => ({ part: { ...cutting, look }, at, angle, scale, scaleY });
}

function span(pin: Pinning, cutting: PartShape, from: Point, to: Point, length: number): Pin {
  return pin(cutting, from, heading(from, to), distance(from, to) / length);
}

function lowerBody(pin: Pinning, look: Look, posture: Posture, { waist, legs }: Skeleton): Pin[] {
  const { stance, roll, sway } = posture;
  const { build, outfit } = look;
  const drawn: Stance = STANCES[stance];
  // On the way to another stance the robe gathers, to keep its hem off the floor.
  const gathered = Math.min(1.12, posture.waist[1] / onGround(build, stance, drawn.waist)[1]);
  const robe = (kind: 'skirt' | 'lining' | 'tails'): Pin =>
    pin({ kind, stance }, waist, roll + sway / 2, 1 + sway / 2, gathered);
  return [
    ...(outfit.parted && !drawn.folded ? [robe('lining')] : []),
    ...legs.flatMap(({ hip, knee, ankle, foot }, index) => [
      span(pin, { kind: 'thigh' }, hip, knee, THIGH * build.legs),
      span(pin, { kind: 'shin' }, knee, ankle, SHIN * build.legs),
      pin({ kind: index ? 'nearFoot' : 'farFoot' }, ankle, foot),
    ]),
    robe(posture.isFromBehind ? 'tails' : 'skirt'),
  ];
}

/** The upper arm, then all that is below the elbow. */
function armPins(posture: Posture, skeleton: Skeleton, side: 'leading' | 'trailing'): [Pin, ...Pin[]] {
  const [pin, look, arm] = [pinning(posture.look), lookFor(posture.look), skeleton[side]];
  const { lean, tilt } = skeleton;
  const { shoulder, elbow, wrist, palm, wandTip, holds, grip } = arm;
  const { girth, torso, head } = look.build;
  const sleeve = (kind: 'upperArm' | 'forearm', bone: Bone, from: Point, to: Point): Pin => {
    // Rounded, so that poses which are nearly alike share a sleeve.
    const length =
      4 * Math.round((bone.length * Math.hypot(Math.cos(bone.angle) * girth, Math.sin(bone.angle) * torso)) / 4);
    return span(pin, { kind, length, pinned: Math.round(bone.angle * 2) / 2 }, from, to, length);
  };
  const angle = heading(elbow, wrist);
  const held: Pin[] = [];
  if (wandTip) held.push(pin({ kind: 'wand' }, palm, heading(palm, wandTip)));
  else if (holds === 'thing') {
    if (posture.thing) held.push(pin({ kind: holds, id: posture.thing, isMirrored: posture.turn < 0 }, palm));
  } else if (holds === 'mask') {
    if (look.disguise)
      held.push(pin({ kind: holds }, step(step(palm, tilt, -24 * head), tilt - Math.PI / 2, 38 * head), tilt));
  } else if (holds && (holds !== 'own' || look.carried))
    held.push(pin({ kind: holds }, palm, holds === 'own' || holds === 'load' ? 0 : lean / 2));
  const hand: PartShape = posture.showsPalm && side === 'leading' ? { kind: 'palm' } : { kind: 'hand', grip };
  return [
    sleeve('upperArm', arm.cut[0], shoulder, elbow),
    ...held,
    pin(hand, step(wrist, angle, 2), angle, 1, Math.cos(angle) < -0.3 ? -1 : 1),
    sleeve('forearm', arm.cut[1], elbow, wrist),
  ];
}

/** The near arm of whoever embraces this figure, who faces the other way. */
function embracingArm({ embracer }: Posture): Pin[] {
  if (!embracer) return [];
  const { posture, gap } = embracer;
  return armPins(posture, skeletonFor(posture), 'trailing').map((pin) => ({
    ...pin,
    at: [gap - pin.at[0], pin.at[1]],
    angle: -pin.angle,
    scale: -pin.scale,
  }));
}

/** What lies behind the figure and on the floor. */
export function groundPins(posture: Posture): Pin[] {
  const pin = pinning(posture.look);
  const { head, waist, lean } = skeletonFor(posture);
  const flat = Math.max(0, Math.sin(lean) - 0.4) / 0.6;
  return [
    pin({ kind: 'shadow' }, [waist[0] * flat, 0], 0, 1 + 0.6 * flat),
    ...(posture.stance === 'lie' ? [] : [pin({ kind: 'aura' }, head)]),
    ...(posture.stool ? [pin(posture.seat ? { kind: 'seat', color: posture.seat } : { kind: 'stool' }, [0, 0])] : []),
  ];
}

/** Capes and hair end this far below the feet, instead of sinking through the floor. */
export function floorOf({ stance }: Posture): number {
  const { grounded }: Stance = STANCES[stance];
  return grounded ? 3 : 8;
}

/** What lies over a face that is blinking, or whose mouth is open by `speech`. */
export function patchesFor({ look, face, isFromBehind }: Posture, isBlinking: boolean, speech: number): PartShape[] {
  if (pictureBuildOf(look) || isFromBehind) return [];
  const patches: PartShape[] = speech ? [{ kind: 'mouth', face, speech }] : [];
  return isBlinking && expressionOf(face).open ? [{ kind: 'eyelids', face }, ...patches] : patches;
}

/** The body's parts, far to near. `patches` lie over the face: shut eyelids, or a mouth in mid-word. */
export function bodyPins(posture: Posture, patches: PartShape[] = []): Pin[] {
  const [look, wearer] = [lookFor(posture.look), lookFor(posture.head)];
  const [pin, pinHead] = [pinning(posture.look), pinning(posture.head)];
  // A picture has no joints, so the whole of it leans and hops.
  if (pictureBuildOf(posture.look))
    return [
      pin(
        { kind: 'picture', face: { emotion: posture.face.emotion } },
        [posture.x, posture.y],
        posture.roll + posture.lean / 6,
      ),
    ];
  const skeleton = skeletonFor(posture);
  const { throat, lean, head, tilt, leading, trailing } = skeleton;
  const { sway, yaw, roll, face } = posture;
  const { girth, torso } = look.build;
  const lying = posture.stance === 'lie';
  const onHead = (cutting: PartShape): Pin => pinHead(cutting, head, tilt + yaw * 0.07, 1 - 0.07 * (yaw ** 2 - yaw));
  // A sleeper's cape settles over them instead of standing out behind.
  const cape = lying
    ? pin({ kind: 'cape' }, throat, lean - 0.3, 0.8 / girth, 0.8 / torso)
    : pin({ kind: 'cape' }, throat, (lean + roll) / 2 + sway * 1.5);
  const tresses = pinHead({ kind: 'tresses' }, head, lying ? tilt : tilt / 4 + roll * 0.7 + sway);
  const lead = armPins(posture, skeleton, 'leading');
  const trail = armPins(posture, skeleton, 'trailing');
  if (posture.isFromBehind)
    return [
      ...lead,
      ...trail,
      ...lowerBody(pin, look, posture, skeleton),
      pin({ kind: 'collar' }, throat, lean),
      pin({ kind: 'back' }, throat, lean),
      ...(look.cape ? [cape] : []),
      ...(wearer.tresses ? [tresses] : []),
      ...(wearer.mane ? [onHead({ kind: 'mane' })] : []),
      onHead({ kind: 'nape' }),
    ];
  const arms = [
    { ...trailing, pins: trail },
    { ...leading, pins: lead },
  ];
  return [
    ...(look.cape ? [cape] : []),
    ...(wearer.tresses ? [tresses] : []),
    ...(wearer.mane ? [onHead({ kind: 'mane' })] : []),
    ...arms.flatMap(({ behind, pins }) => (behind ? pins : [])),
    ...lowerBody(pin, look, posture, skeleton),
    pin({ kind: 'bodice' }, throat, lean),
    ...arms.flatMap(({ behind, raised, pins }) => (behind ? [] : pins.slice(0, raised ? 1 : undefined))),
    pin({ kind: 'collar' }, throat, lean),
    ...embracingArm(posture),
    onHead({ kind: 'head', face }),
    ...patches.map(onHead),
    ...arms.flatMap(({ raised, pins }) => (raised ? pins.slice(1) : [])),
  ];
}
