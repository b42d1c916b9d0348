import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { withoutUnusedMembers } from './phaser-members.ts';

const [SCENES, ENTRY, SOURCES] = ['src/scenes', 'src/scenes/phaser-trimmed.js', 'node_modules/phaser/src'];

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

/** Only the scenes may import Phaser, so every name by which it is called is one of their words. */
function reachableSources(): Map<string, string> {
  const files = readdirSync(SCENES, { recursive: true, encoding: 'utf8' }).filter((it) =>
    /(?<!\.test)\.[jt]s$/.test(it),
  );
  const words = files.flatMap((file) => readFileSync(join(SCENES, file), 'utf8').match(/\w+/g) ?? []);
  const entries = [...readFileSync(ENTRY, 'utf8').matchAll(/'phaser-source\/(.+)'/g)];
  return withoutUnusedMembers(
    entries.map(([, path = '']) => realpathSync(join(SOURCES, path))),
    words,
    (code, file) => trim(code, file) ?? code,
  );
}

/** Phaser does not tree-shake, so "phaser" is built from its sources, for the Canvas renderer alone. */
export function trimmedPhaser(): Plugin {
  const name = 'trimmed-phaser';
  let reachable: Map<string, string> | undefined;
  return {
    name,
    enforce: 'pre',
    buildStart(): void {
      // The development server bundles Phaser once, before it can know what a scene will come to call.
      if (this.environment.mode === 'build') reachable = reachableSources();
    },
    transform: (code, id) => reachable?.get(resolve(id)) ?? trim(code, id),
    config: () => ({
      define: { global: 'globalThis' },
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: resolve(ENTRY) },
          { find: /^phaser-source\//, replacement: `${resolve(SOURCES)}/` },
        ],
      },
      optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [{ name, transform: trim }] } },
    }),
  };
}
