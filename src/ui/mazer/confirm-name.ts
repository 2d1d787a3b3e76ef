import { fitted } from '../../core/text-cells';
import { readName } from '../../mazer/results/player';
import type { App } from '../app';
import type { KeyTable } from '../kit/keys';

/** Two people under one name would share one row, so a name that the club knows is asked about first. */
export function confirmName(app: App, name: string, use: () => void, askAgain = () => {}): void {
  if (!app.records.isAnotherMember(name)) {
    use();
    return;
  }
  const question = `The club already has records by ${fitted(name, 40)}. Under one name you would share one row, and only the better run would show.`;
  const answers = [
    { key: 'c', label: 'Change the name', run: askAgain },
    { key: 'y', label: 'Those are mine, from another computer', run: use },
  ];
  app.ask('Is that you?', [question], answers);
}

/** Asks for the player's name in a box, until it is one that they mean to use. */
export function askForName(app: App, note: string, sign: (name: string) => void, keys?: KeyTable): void {
  const askAgain = () => askForName(app, note, sign, keys);
  const use = (name: string) => confirmName(app, name, () => sign(name), askAgain);
  app.prompt({ title: 'Your full name', note, offer: app.records.player ?? '', read: readName, use, keys });
}
