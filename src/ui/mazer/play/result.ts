import { attempt, InputError } from '../../../core/input-error';
import { LONGEST_NAME, rankOf, tidyName } from '../../../mazer/records/top-ten';
import type { Replay } from '../../../mazer/run/replay';
import { beats, saveIfBest } from '../../../store/replays';
import { lastNameUsed, ScoreFile } from '../../../store/scores';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import type { Key } from '../../kit/input';
import type { Hint } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { BACK, drawBox, drawNotice, drawPage, type Notice, problemNotice } from '../../kit/widgets/chrome';
import { type MenuItem, menuHints } from '../../kit/widgets/menu';
import { TextField } from '../../kit/widgets/text-field';
import type { FinishedRun } from './play';
import { ReplayScene } from './replay';
import { drawRunSummary } from './run-summary';
import { StrayKeys } from './stray-keys';

const NO_NAME = 'Anonymous';

/** A table that the score makes and that it is not in yet. */
interface Place {
  readonly file: ScoreFile;
  readonly rank: number;
}

/** How the game went, and the player's name if it made a table. */
export class ResultScene implements Scene {
  private places: Place[] = [];
  private readonly name: TextField;
  private readonly strayKeys: StrayKeys;
  private readonly actions: MenuItem[];
  private isSaving = false;
  private bestNotice: Notice | undefined;
  private problem: string | undefined;

  constructor(
    private readonly app: App,
    private readonly run: FinishedRun,
    previousBest: Replay | undefined,
    private readonly sequels: readonly MenuItem[],
  ) {
    const { game, replay } = run;
    const isCleared = game.ending === 'cleared';
    this.name = new TextField(LONGEST_NAME, lastNameUsed(app.home));
    this.strayKeys = new StrayKeys(app, run.keysUsed);
    this.actions = [
      ...sequels,
      { key: 't', label: 'top ten', run: () => this.showTable(isCleared) },
      { key: 'v', label: 'watch par', run: () => app.push(ReplayScene.ofPar(app, replay)) },
    ];
    for (const course of isCleared ? [undefined, replay] : [undefined]) this.findPlace(new ScoreFile(app.home, course));
    if (isCleared && beats(replay, previousBest)) this.saveReplay();
    else if (previousBest) this.bestNotice = { text: `Your best here is ${previousBest.score}.`, tone: 'muted' };
  }

  get isTyping(): boolean {
    return this.places.length > 0 && !this.isSaving;
  }

  paste(text: string): void {
    if (this.isTyping) this.name.insert(text);
  }

  key(key: Key): void {
    if (this.strayKeys.swallows(key) || this.isSaving) return;
    if (!this.isTyping) this.actions.find((action) => action.key === (key.name === 'enter' ? 't' : key.name))?.run();
    else if (key.name === 'enter') this.saveScore(tidyName(this.name.value));
    else this.name.key(key);
  }

  back(): void {
    if (this.isTyping) this.places = [];
    else if (!this.isSaving) this.app.pop();
  }

  /** The program is ending before the name was confirmed. Only Esc gives up a place in a table. */
  close(): void {
    if (this.isTyping) this.saveScore(tidyName(this.name.value) || NO_NAME);
  }

  draw(canvas: Canvas): void {
    const { game, replay } = this.run;
    const typingHints: Hint[] = [
      ['Enter', 'save, then retry or next map'],
      ['Esc', 'skip'],
    ];
    const hints = this.isSaving ? [] : this.isTyping ? typingHints : [...menuHints(this.actions), BACK];
    const page = drawPage(canvas, 'Result', `${replay.name} · ${replay.difficulty}`, hints);
    const { theme } = page;
    const top = this.places.length > 0 || this.problem ? 2 : 4;
    drawRunSummary(page.part(0, top), game, this.app.host.pars.parOf(replay.board, replay.rules), replay.difficulty);
    if (this.bestNotice) page.centred(top + 12, [this.bestNotice.text, theme[this.bestNotice.tone]]);
    if (this.problem) drawNotice(page.part(2, 20, 76, 3), problemNotice(this.problem));
    if (this.places.length === 0) return;

    const ranks = this.places.map(({ file, rank }) => `number ${rank} ${file.course ? 'on this map' : 'overall'}`);
    const box = drawBox(page.part(2, 17, 76, 3), `Top ten: ${ranks.join(', ')}`, theme.accent);
    box.text(1, 0, 'Your name', theme.strong);
    if (this.isSaving) box.text(12, 0, 'Saving…', theme.muted);
    else this.name.draw(box.part(12, 0, LONGEST_NAME + 1));
  }

  private findPlace(file: ScoreFile): void {
    const rank = attempt(() => rankOf(this.run.game.score, file.read()));
    if (rank instanceof InputError) this.problem = `Your score cannot be added. ${rank.message}`;
    else if (rank) this.places.push({ file, rank });
  }

  private saveReplay(): void {
    this.app.write(
      () => saveIfBest(this.app.home, this.run.replay),
      (problem) => {
        if (problem) this.problem = `Your replay was not saved. ${problem}`;
        else this.bestNotice = { text: 'Your best run here so far. Its ghost will race you next time.', tone: 'good' };
      },
    );
  }

  private saveScore(name: string): void {
    const entry = { score: this.run.game.score, name };
    this.problem = entry.name === '' ? 'Type a name first, or press Esc to skip.' : undefined;
    if (this.problem) return;
    this.isSaving = true;
    const onlyOnThisMap = this.places.every(({ file }) => file.course);
    this.app.write(
      () => this.addToTables(entry),
      (problem) => {
        this.isSaving = false;
        if (problem) this.problem = `Not saved; Enter tries again. ${problem}`;
        else if (this.app.top === this) this.showTable(onlyOnThisMap);
      },
    );
  }

  /** One table failing does not keep the score out of the other, and a second try does not add it twice. */
  private async addToTables(entry: { score: number; name: string }): Promise<void> {
    const outcomes = await Promise.allSettled(this.places.map(({ file }) => file.add(entry)));
    this.places = this.places.filter((_, index) => outcomes[index].status === 'rejected');
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failure) throw failure.reason;
  }

  private showTable(ofThisMap: boolean): void {
    this.app.instead(() => this.app.go.topTen({ map: this.run.replay, showsMap: ofThisMap, sequels: this.sequels }));
  }
}
