// The command line in a checkout: builds first if a source has changed.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, ROOT } from './run.mjs';

build();
await import(pathToFileURL(join(ROOT, 'out/main/cli.js')).href);
