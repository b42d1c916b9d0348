// The parts of Phaser that the game uses. The build serves this file as "phaser" (tools/build/trimmed-phaser.ts).
// Phaser's types still offer everything else: add a part here before using it.
import 'phaser-source/events/EventEmitter.js';
import 'phaser-source/cameras/2d/CameraManager.js';
import 'phaser-source/gameobjects/DisplayList.js';
import 'phaser-source/gameobjects/GameObjectCreator.js';
import 'phaser-source/gameobjects/UpdateList.js';
import 'phaser-source/gameobjects/container/ContainerFactory.js';
import 'phaser-source/gameobjects/graphics/GraphicsFactory.js';
import 'phaser-source/gameobjects/image/ImageFactory.js';
import 'phaser-source/scene/ScenePlugin.js';
import 'phaser-source/tweens/TweenManager.js';
import CONST from 'phaser-source/const.js';
import Game from 'phaser-source/core/Game.js';
import BlendModes from 'phaser-source/renderer/BlendModes.js';
import Scene from 'phaser-source/scene/Scene.js';

export default { CANVAS: CONST.CANVAS, BlendModes, Game, Scene };
