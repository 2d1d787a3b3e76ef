import { loadSetup, type SetupFlags } from '../store/config/load';

export async function openMenu(flags: SetupFlags): Promise<void> {
  const setup = loadSetup(flags);
  const { launch } = await import('../ui/launch');
  await launch(setup);
}
