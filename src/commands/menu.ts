import { loadSetup } from '../system/config/load';
import type { HomeFlags } from '../system/folders';

export async function openMenu(flags: HomeFlags): Promise<void> {
  const setup = loadSetup(flags);
  (await import('../ui/launch')).launch(setup);
}
