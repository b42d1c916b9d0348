import { at, haze } from '../brush.ts';
import { paintPictured } from '../own/figure.ts';
import { INK, LAVENDER, mix } from '../palette.ts';
import type { Grip } from './arm-poses.ts';
import { paintHeadFromBehind } from './back.ts';
import { blinking, expressionOf, type Face, speaking } from './expressions.ts';
import { paintHand } from './hands.ts';
import { PATCHES, paintHead, paintPatch } from './head.ts';
import { paintFoot, paintForearm, paintShin, paintThigh, paintUpperArm, paintWand } from './limbs.ts';
import type { Look } from './look.ts';
import { lookFor } from './looks.ts';
import { paintPalm } from './palm.ts';
import type { Pen } from './pen.ts';
import { paintHeld, paintLoad, paintPage, paintQuill, paintSeat, paintStool, paintTrunk } from './props.ts';
import { paintBack, paintBodice, paintSkirt } from './robe.ts';
import type { StanceName } from './stances.ts';

export type PlainKind =
  | ('shadow' | 'aura' | 'stool' | 'thigh' | 'shin' | 'farFoot' | 'nearFoot')
  | ('cape' | 'bodice' | 'collar' | 'tresses' | 'mane')
  | ('wand' | 'own' | 'quill' | 'page' | 'trunk' | 'load' | 'mask')
  | ('back' | 'nape');

export type PartShape =
  | { kind: PlainKind }
  | { kind: 'skirt' | 'lining' | 'tails'; stance: StanceName }
  /** It is mirrored beforehand for someone who faces left, so that it is seen the right way round. */
  | { kind: 'thing'; id: string; isMirrored: boolean }
  | { kind: 'palm' }
  | { kind: 'seat'; color: string }
  | { kind: 'upperArm' | 'forearm'; length: number; pinned: number }
  | { kind: 'hand'; grip: Grip }
  | { kind: 'head' | 'eyelids' | 'picture'; face: Face }
  | { kind: 'mouth'; face: Face; speech: number };

/** One piece of the puppet, drawn in figure units from the pin that it turns on. */
export type BodyPart = PartShape & { look: string };

export const handSize = ({ build }: Look): number => (1.5 + build.torso) / 2.6;

/** Clothes have no opening, apron or buttons at the back. */
function fromBehind(look: Look): Look {
  return { ...look, chest: undefined, apron: undefined, outfit: { ...look.outfit, under: undefined, parted: 0 } };
}

export function paintPart(pen: Pen, part: BodyPart): void {
  const { ctx } = pen;
  const look = lookFor(part.look);
  const { build } = look;
  const sized = (scale: number, scaleY: number, draw?: (pen: Pen) => void): void =>
    at(ctx, 0, 0, { scale, scaleY }, () => draw?.(pen));
  const onTorso = (draw?: (pen: Pen) => void): void => sized(build.girth, build.torso, draw);
  const onHead = (draw?: (pen: Pen) => void): void => sized(build.head, build.head, draw);
  const hanging = { ...pen, pinned: Math.PI / 2 };
  const plain: Record<PlainKind, () => void> = {
    shadow: () => haze(ctx, 0, 1, 115, 18, INK, 0.75),
    // A breath of the key light parts dark hair from a dark sky.
    aura: () => haze(ctx, 0, 0, 108, 108, mix(pen.light, LAVENDER, 0.6), 0.3),
    stool: () => sized((build.legs + build.girth) / 2, build.legs, paintStool),
    thigh: () => paintThigh(hanging, look),
    shin: () => paintShin(hanging, look),
    farFoot: () => paintFoot(pen, look, true),
    nearFoot: () => paintFoot(pen, look, false),
    cape: () => onTorso(look.cape),
    bodice: () => onTorso(() => paintBodice(pen, look)),
    collar: () => onTorso(look.collar),
    tresses: () => onHead(look.tresses),
    mane: () => onHead(look.mane),
    wand: () => paintWand({ ...pen, pinned: -0.9 }, look),
    own: () => look.carried?.(pen),
    quill: () => paintQuill(pen),
    page: () => paintPage(pen),
    trunk: () => sized(build.girth, build.girth, () => paintTrunk(pen, look.trunk)),
    load: () => paintLoad(pen, look.trunk),
    back: () => onTorso(() => paintBack(pen, look)),
    nape: () => onHead(look.back ?? (() => paintHeadFromBehind(pen, look))),
    mask: () => onHead(look.disguise?.mask),
  };
  if (part.kind === 'picture') {
    if (pen.picture) paintPictured(ctx, part.look, pen.picture);
  } else if (part.kind === 'thing') paintHeld(pen, part.isMirrored);
  else if (part.kind === 'seat') sized(1, build.legs, () => paintSeat(pen, part.color));
  else if (part.kind === 'palm')
    sized(handSize(look), handSize(look), () =>
      paintPalm(pen, look.outfit.gloves ?? look.skin, look.stiffHand === true),
    );
  else if ('stance' in part)
    paintSkirt(pen, part.kind === 'tails' ? fromBehind(look) : look, part.stance, part.kind === 'lining');
  else if ('length' in part)
    (part.kind === 'forearm' ? paintForearm : paintUpperArm)({ ...pen, pinned: part.pinned }, look, part.length);
  else if ('grip' in part)
    sized(handSize(look), handSize(look), () => paintHand(pen, look.outfit.gloves ?? look.skin, part.grip));
  else if ('face' in part) {
    const expression = expressionOf(part.face);
    if (part.kind === 'head') onHead(() => paintHead(pen, look, expression));
    else if ('speech' in part) onHead(() => paintPatch(pen, look, speaking(expression, part.speech), PATCHES.mouth));
    else onHead(() => paintPatch(pen, look, blinking(expression), PATCHES.eyelids));
  } else plain[part.kind]();
}
