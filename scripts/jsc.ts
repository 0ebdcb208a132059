// Where the tests find jsc, the shell of Safari's JavaScript engine.

import { existsSync } from 'node:fs';

const ON_MACOS = '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc';

/** JSC_PATH, else the one that comes with macOS, else `jsc` on the PATH. */
export const JSC = process.env['JSC_PATH'] || (existsSync(ON_MACOS) ? ON_MACOS : 'jsc');
