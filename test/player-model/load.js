import { join } from 'node:path';
import { build } from 'esbuild';

/** What `table.ts` exports, for scripts that run without a compiler. */
export async function loadModel() {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'table.ts')],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
