import { describe, expect, it } from 'vitest';
import { newcomer } from '../../engine/direction/cast.ts';
import { WIDE } from '../../engine/direction/types.ts';
import { PICTURED } from '../../engine/vocabulary.ts';
import { layOutPicture, planTransition } from './transition.ts';

const VIEWPORT = { width: 1600, height: 900 };
const FACTS = { light: { color: '#ffffff', from: 'left' }, spots: { door: { x: 600, y: 800, size: 120 } } };
const person = (id, slot) => ({
  ...newcomer(id, { slot, depth: 0, paces: 0, written: true }),
  look: `${PICTURED}child ${id}`,
  color: '',
  hero: id === 'ann',
});
const [ann, bob] = [person('ann', -1), person('bob', 1)];
const close = { kind: 'close', people: ['ann'] };
const door = { kind: 'detail', people: [], spot: 'door' };

const laidOut = (change) =>
  layOutPicture({ setting: 'hall', cast: [ann, bob], shot: WIDE, scenery: [], ...change }, FACTS, VIEWPORT);
const cueOf = (cue) => ({ transition: 'cut', enter: {}, exit: {}, gestures: {}, ...cue });
const plan = (before, after, cue = {}, mayMove = true) =>
  planTransition(laidOut(before), laidOut(after), cueOf(cue), mayMove);
const kinds = ({ camera, actors }) => [camera.kind, ...actors.map(({ kind }) => kind)];

describe('the camera', () => {
  it('holds a shot that has not changed, whatever the transition', () => {
    for (const transition of ['cut', 'push', 'pan', 'settle'])
      expect(kinds(plan({}, {}, { transition }))).toEqual(['hold', 'stay', 'stay']);
  });

  it('cuts, or carries everyone along in a move', () => {
    expect(kinds(plan({}, { shot: close }))).toEqual(['cut', 'appear', 'appear']);
    const pushed = plan({}, { shot: close }, { transition: 'push' });
    expect(kinds(pushed)).toEqual(['move', 'glide', 'glide']);
    expect(pushed).toMatchObject({ hasCut: false, camera: { cost: 'refocusing' } });
    expect(plan({}, { shot: door }, { transition: 'push' }).camera.cost).toBe('plain');
  });

  it('cuts where it may not move', () => {
    expect(kinds(plan({}, { shot: close }, { transition: 'push' }, false))).toEqual(['cut', 'appear', 'appear']);
  });

  it('settles by a cut to a slightly wider view', () => {
    const { camera, hasCut, actors } = plan({}, { shot: close }, { transition: 'settle' });
    expect(hasCut).toBe(true);
    expect(camera.from.scale).toBeLessThan(laidOut({ shot: close }).framing.view.scale);
    expect(actors[0].from.scale).toBeLessThan(actors[0].framed.view.scale);
  });

  it('dissolves to a new setting, and opens it out on a push', () => {
    expect(plan({}, { setting: 'yard' })).toMatchObject({ dissolve: 'across', camera: { kind: 'cut' } });
    expect(plan({}, {}, { transition: 'fade' })).toMatchObject({ dissolve: 'throughDark', hasCut: true });
    const { camera } = plan({}, { setting: 'yard' }, { transition: 'push' });
    expect(camera.from.scale).toBeGreaterThan(laidOut({}).framing.view.scale);
  });

  it('first shows a detail as it was, when its scenery or its writing changes', () => {
    for (const change of [{ scenery: ['open'] }, { writing: { sign: 'Shut' } }])
      expect(plan({}, { shot: door, ...change }, { transition: 'push' })).toMatchObject({
        camera: { kind: 'cut' },
        formerState: { scenery: [] },
      });
  });

  it('waits on the hero while the power gathers', () => {
    const { camera, actors } = plan({ shot: close }, {}, { transition: 'push', effect: 'power' });
    expect(camera.timing.delay).toBeGreaterThan(0);
    expect(actors.map(({ via }) => via !== undefined)).toEqual([true, false]);
  });

  it('animates nothing after Back, for a first picture, or for one shown again', () => {
    const [cue, after] = [cueOf({ transition: 'push', gestures: { ann: 'nod' } }), laidOut({ shot: close })];
    const plans = [
      planTransition(laidOut({ cast: [ann, bob, person('cy', 2)] }), after, undefined),
      planTransition(undefined, after, cue),
      planTransition(after, after, cue),
    ];
    for (const it of plans) {
      expect(kinds(it)).toEqual(['cut', 'appear', 'appear']);
      expect(it).toMatchObject({ cue: undefined, dissolve: undefined, exits: [] });
      expect(it.actors[0]).toMatchObject({ snaps: true, gesture: undefined });
    }
  });
});

describe('a person', () => {
  it('walks on from the nearer side, a written side or a spot', () => {
    const entrance = (enter) => plan({ cast: [ann] }, {}, { enter }).actors[1];
    expect(entrance({}).from.x).toBeGreaterThan(VIEWPORT.width);
    expect(entrance({ bob: 'left' }).from.x).toBeLessThan(0);
    expect(entrance({ bob: 'door' })).toMatchObject({ kind: 'walk', isFromSpot: true });
  });

  it('is found in a new setting, unless given an entrance', () => {
    expect(kinds(plan({}, { setting: 'yard' }, { enter: { bob: 'left' } }))).toEqual(['cut', 'appear', 'walk']);
  });

  it('crosses on foot, and a cut finds them on their way', () => {
    const moved = { cast: [ann, person('bob', 2)] };
    const [held, cut] = [plan({}, moved), plan({ shot: close }, moved)].map(({ actors }) => actors[1]);
    expect([held.kind, held.from, cut.kind]).toEqual(['walk', undefined, 'walk']);
    expect(cut.from.x).toBeLessThan(cut.framed.view.x);
  });

  it('walks off only where that can be seen', () => {
    expect(plan({}, { cast: [ann] }, { exit: { bob: 'door' } }).exits).toMatchObject([{ id: 'bob', isToSpot: true }]);
    expect(plan({}, { cast: [ann], shot: close }).exits).toEqual([]);
    expect(plan({}, { cast: [ann], setting: 'yard' }).exits).toEqual([]);
  });

  it('takes the place of the one who unmasks, with no walk', () => {
    const unmasked = plan({}, { cast: [ann, person('cy', 1)] }, { gestures: { cy: 'unmask' } });
    expect(unmasked).toMatchObject({ exits: [], actors: [{ kind: 'stay' }, { kind: 'appear', gesture: 'unmask' }] });
  });

  it('eases into a new posture only if the old one was seen', () => {
    expect(plan({ shot: close }, {}).actors.map(({ snaps }) => snaps)).toEqual([false, true]);
  });
});
