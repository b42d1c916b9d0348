import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const FEATURES: Record<string, boolean> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

const NOTHING = 'module.exports = function () {};';

/** Modules that Phaser's core requires but a Canvas game without input, sound or filters never runs. */
const LEFT_OUT: [RegExp, string][] = [
  [/^(renderer\/webgl|filters|sound)\//, NOTHING],
  [/^(textures\/DynamicTexture|core\/DebugHeader|device\/(Audio|Video))\.js$/, NOTHING],
  [/^(input\/InputManager|animations\/AnimationManager|renderer\/snapshot\/\w+)\.js$/, NOTHING],
  [/^tweens\/(tween\/(TweenChain|TweenFrameData)|builders\/(Stagger|TweenChain)Builder)\.js$/, NOTHING],
  [/^(gameobjects\/layer\/Layer|textures\/CanvasTexture)\.js$/, NOTHING],
  [/^(gameobjects\/components\/PathFollower|geom\/(ellipse\/Ellipse|line\/Line))\.js$/, NOTHING],
  [
    /^cameras\/2d\/effects\/(Pan|RotateTo|Zoom)\.js$/,
    'module.exports = function () { this.update = this.reset = () => {}; };',
  ],
  [/^gameobjects\/components\/FilterList\.js$/, 'module.exports = function () { this.destroy = () => {}; };'],
  [/^textures\/parsers\/index\.js$/, "module.exports = { Image: require('./Image') };"],
  [/^math\/index\.js$/, 'module.exports = { RandomDataGenerator: function () {} };'],
  [/^gameobjects\/tilesprite\/TileSprite\.js$/, 'module.exports = function () { this.setOrigin = () => this; };'],
];

function trim(code: string, id: string): string | null {
  const file = /\/phaser\/src\/([^?]+)/.exec(id.replaceAll('\\', '/'))?.[1];
  if (!file) return null;
  return (
    LEFT_OUT.find(([pattern]) => pattern.test(file))?.[1] ??
    code.replace(/typeof ([A-Z][A-Z0-9_]+)\b/g, (test, name: string) => String(FEATURES[name] ?? test))
  );
}

/** Phaser does not tree-shake, so "phaser" is built from its sources, for the Canvas renderer alone. */
export function trimmedPhaser(): Plugin {
  const name = 'trimmed-phaser';
  return {
    name,
    enforce: 'pre',
    transform: trim,
    config: () => ({
      define: { global: 'globalThis' },
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: resolve('src/scenes/phaser-trimmed.js') },
          { find: /^phaser-source\//, replacement: `${resolve('node_modules/phaser/src')}/` },
        ],
      },
      optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [{ name, transform: trim }] } },
    }),
  };
}
