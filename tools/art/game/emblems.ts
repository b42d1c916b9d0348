/** `#game/emblems` under Node. A build makes its own, in tools/build/emblem-module.ts. */
import type { ReadFile } from '../../../src/art/emblem/reader.ts';
import { emblemFiles } from '../../emblems/files.ts';

const { files } = emblemFiles();

export default (async (file) => JSON.parse(files[file] ?? '')) satisfies ReadFile;
