import type { MagicWords, ParticleShape } from '#art/types.ts';

type Family = MagicWords['families'][string];

function family(color: string, core: string, particle: ParticleShape, rise: number, words: string): Family {
  return { magic: { color, core, particle, rise }, words: words.split(' ') };
}

// biome-ignore format: word lists read better one to a line
export const FAMILIES: Record<string, Family> = {
  fire: family('#ff7a3c', '#ffe9a8', 'ember', 55, 'fire fiery flame blaze burn ember heat hot warm inferno lava magma volcano pyro phoenix dragon scorch explode explosion candle 🔥 🌋 🐉 🐲 💥'),
  water: family('#45b4ff', '#dcf6ff', 'drop', -30, 'water sea ocean wave tide tidal rain river aqua hydro flood tsunami bubble swim splash fish mermaid tear 💧 🌊 💦 🌧 ☔ 🐟 🐬'),
  ice: family('#9fe8ff', '#ffffff', 'flake', -18, 'ice frost freeze froze frozen snow cold chill winter blizzard glacier glacial icicle cryo hail arctic ❄ 🧊 ⛄ ☃ 🌨 🥶'),
  storm: family('#8f9cff', '#fff8b0', 'bolt', 8, 'storm thunder lightning electric electricity electro tempest shock volt zap weather energy plasma magnet speed ⚡ ⛈ 🌩'),
  moon: family('#bcc8ff', '#ffffff', 'crescent', 12, 'moon moonlight moonlit lunar luna silver night midnight crescent eclipse twilight dusk 🌙 🌕 🌛 🌜 🌚 🌝'),
  healing: family('#7ff0c0', '#f4fff0', 'petal', 22, 'heal health cure mend medicine remedy restore restoration revive repair soothe life regenerate regeneration protect shield peace 💚 🩹 💊 ⚕ 🛡'),
  shadow: family('#9a5cf0', '#e2c4ff', 'wisp', 26, 'shadow dark shade void black umbra umbral gloom smoke ghost death necro curse nightmare chaos invisible invisibility vanish 🌑 🖤 💀 👻 🦇'),
  growth: family('#7fd858', '#f0ffc0', 'leaf', -10, 'grow growth grown plant nature tree leaf leaves vine forest garden green root seed wood moss thorn herb grass mushroom 🌱 🌿 🍃 🌳 🌲 🍀 🍄'),
  flowers: family('#ffa0cc', '#fff4e0', 'petal', -14, 'flower bloom blossom petal rose floral flora spring cherry lily daisy 🌸 🌹 🌺 🌷 🌼 🌻'),
  light: family('#ffe070', '#ffffff', 'sparkle', 24, 'light star starlight sun solar shine glow bright radiant radiance dawn gold constellation comet meteor galaxy cosmic cosmos space astral sparkle spark glitter hope luck wish rainbow ⭐ 🌟 ✨ ☀ 🌞 💫 🌈 🌠'),
  wind: family('#b4f0e8', '#ffffff', 'feather', 42, 'wind air aero fly flew flight wing feather breeze gale gust sky cloud float levitate levitation soar bird owl raven tornado hurricane 💨 🌪 🌬 🪶 🕊 🦅 🦉 🐦 ☁'),
  music: family('#ff8ce0', '#fff0c8', 'note', 30, 'music song sing sound melody harmony rhythm voice tune echo dance piano violin guitar drum bell lullaby sonic 🎵 🎶 🎤 🎸 🎹 🎻 🔔'),
  animals: family('#ffb468', '#fff0dc', 'paw', 14, 'cat kitten kitty feline meow purr animal beast creature pet paw dog puppy wolf wolves fox bear lion tiger rabbit bunny horse frog shapeshift 🐱 🐈 😺 😻 🐶 🐕 🐾 🐺 🦊 🐻 🦁 🐰'),
  love: family('#ff6f9c', '#ffe4ec', 'heart', 26, 'love heart friend friendship kindness empathy compassion hug kiss joy happy happiness emotion courage ❤ ♥ 💖 💕 💗 💜 💙 🥰 😍'),
  earth: family('#d9a468', '#ffeec8', 'shard', -22, 'earth stone rock mountain sand metal iron steel quake geo terra ground clay mud gravity strength strong 🪨 ⛰ 🏔 🌍 🌎 💪'),
  crystal: family('#6fe4e8', '#ffe4ff', 'shard', 10, 'crystal gem diamond jewel glass mirror prism quartz amethyst emerald ruby sapphire 💎 🔮'),
  time: family('#f0c070', '#c8f4ff', 'mote', -24, 'time clock hour hourglass chrono temporal rewind future past history fate destiny prophecy eternity teleport teleportation portal ⏳ ⌛ ⏰ 🕰'),
  ink: family('#94acff', '#fff6e0', 'page', 16, 'ink word write written read book story poem poetry letter language paper page quill knowledge wisdom truth draw paint art science math 📖 📚 📜 ✒ 🖋 ✏ 📝 🎨'),
  dream: family('#d0a4ff', '#c8fff4', 'moth', 16, 'dream dreamt sleep slumber nap illusion imagine imagination memory mind thought psychic telepathy telekinesis vision moth butterfly fairy 💤 😴 💭 🦋 🧠 🧚'),
  poison: family('#b4f040', '#f0d0ff', 'drop', 18, 'poison venom toxic toxin acid potion alchemy chemistry slime snake 🧪 ☠ 🐍'),
};
