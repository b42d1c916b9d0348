// The JSON schema check that electron-builder makes before a build, without the build.
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { DebugLogger } from 'builder-util';
import config from '../electron-builder.json' with { type: 'json' };

await validateConfiguration(config, new DebugLogger(false));
console.log('electron-builder.json matches its schema.');
