import { loadSetup } from '../store/config/load';
import type { HomeFlags } from '../store/home';

export async function openMenu(flags: HomeFlags): Promise<void> {
  const setup = loadSetup(flags);
  (await import('../ui/launch')).launch(setup);
}
