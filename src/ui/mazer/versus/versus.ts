import { attempt, InputError } from '../../../core/input-error';
import { MAP_STYLES } from '../../../mazer/map/generate/styles';
import { MAP_HEIGHT } from '../../../mazer/rules/map';
import { describeMatch } from '../../../mazer/versus/commentary';
import { Match } from '../../../mazer/versus/match';
import { SIDES, type Side } from '../../../mazer/versus/round';
import { defaultMap } from '../../../store/config/load';
import { type NamedMap, stepOf, storedMapOf } from '../../../store/library';
import type { App } from '../../app';
import type { Canvas } from '../../kit/canvas';
import { keyLabel } from '../../kit/input';
import { hintsOf, type KeyTable } from '../../kit/keys';
import type { Scene } from '../../kit/scene';
import { drawBigText } from '../../kit/widgets/big-text';
import { drawBox, drawScreen } from '../../kit/widgets/chrome';
import { freshMaze, mapAfter } from '../choose/next-map';
import { difficultyKey, drawDifficulty } from '../difficulty-key';
import { drawMapPreview } from '../map-preview';

import { RoundScene } from './round-scene';
import { sideKeys } from './side-keys';
import { ABOUT_VERSUS, foodLegend, sideStyles } from './side-look';

const CORNER = { width: 26, height: 7 };
const ROWS_UNDER_PREVIEW = CORNER.height + 2;

/** A match's home: who has which keys, the map, and the tally. Rounds are played over it. */
export class VersusScene implements Scene {
  readonly about = ABOUT_VERSUS;
  private readonly match = new Match();
  private map: NamedMap;
  private mazes = 0;

  constructor(
    private readonly app: App,
    map?: NamedMap,
  ) {
    const first = map ?? attempt(() => storedMapOf(defaultMap(app)));
    this.map = first instanceof InputError ? this.freshMaze() : first;
  }

  get keys(): KeyTable {
    const { app } = this;
    return [
      { keys: ['enter', 'space'], hint: 'start', run: () => this.startRound() },
      ...this.otherMaps(() => {}),
      { ...difficultyKey(app, () => {}), keys: ['left', 'right'] },
      app.backKey,
    ];
  }

  startRound(): void {
    const { app } = this;
    if (app.top instanceof RoundScene) app.discard(app.top);
    const rematch = () => this.startRound();
    app.push(new RoundScene(app, this.map, this.match, { rematch, otherMaps: this.otherMaps(rematch) }));
  }

  draw(canvas: Canvas): void {
    const { app, map, match } = this;
    const { theme, width, height } = drawScreen(canvas, `Versus on ${map.name}`, '', hintsOf(this.keys));
    drawDifficulty(canvas, app);
    const previewRows = height - 2 >= MAP_HEIGHT + ROWS_UNDER_PREVIEW ? MAP_HEIGHT : MAP_HEIGHT / 2;
    const gap = Math.min(2, (height - 2 - previewRows - ROWS_UNDER_PREVIEW) >> 1);
    const page = canvas
      .part(0, 1, width, height - 2)
      .middle({ width, height: previewRows + ROWS_UNDER_PREVIEW + 2 * gap });
    drawMapPreview(page.part(0, 0, width, previewRows), map.board, stepOf(map)?.chapter);

    const ring = page.part(0, previewRows + gap).middle({ width: Math.min(width - 2, 110), height: page.height });
    this.drawCorner(ring.part(0, 0, CORNER.width, CORNER.height), 'O');
    this.drawCorner(ring.part(ring.width - CORNER.width, 0, CORNER.width, CORNER.height), 'X');
    const middle = ring.part(CORNER.width, 0, ring.width - 2 * CORNER.width, CORNER.height);
    const tally = SIDES.map((side) => match.winsOf(side)).join('-');
    drawBigText(middle, 1, match.verdicts.length > 0 ? tally : 'VS', theme.gold);
    middle.centred(5, [' Start ', theme.selected]);
    middle.focus((middle.width - 5) >> 1, 5);
    middle.onClick(() => 'enter');
    ring.centred(CORNER.height + gap, ...foodLegend(theme));
    const standing = match.verdicts.length > 0 ? describeMatch(match) : 'The first to clear the map wins the round.';
    ring.centred(CORNER.height + gap + 1, [standing, theme.muted]);
  }

  private drawCorner(canvas: Canvas, side: Side): void {
    const { theme } = canvas;
    const { plain, strong, block } = sideStyles(theme)[side];
    const { label, stopLabel, dash } = sideKeys(this.app.config.keys)[side];
    const box = drawBox(canvas, '', plain);
    const snake = [[side.repeat(4), strong] as const, [side, block] as const];
    box.centred(1, ...(side === 'O' ? snake : snake.toReversed()));
    box.centred(3, [label, theme.key], [', ', theme.text], [stopLabel, theme.key], [' stops', theme.text]);
    box.centred(4, [keyLabel(dash[0]), theme.key], [' dashes', theme.text]);
  }

  private freshMaze(): NamedMap {
    return freshMaze(this.app, { style: MAP_STYLES[this.mazes++ % MAP_STYLES.length] });
  }

  /** The ways to another map. The tally goes on. */
  private otherMaps(then: () => void): KeyTable {
    const { app } = this;
    const use = (map: NamedMap) => {
      this.map = map;
      then();
    };
    return [
      { keys: ['n'], hint: 'next map', run: () => use(mapAfter(app, this.map)) },
      { keys: ['m'], hint: 'maze', help: 'a new random maze', run: () => use(this.freshMaze()) },
      { keys: ['c'], hint: 'choose', help: 'choose a map', run: () => app.go.chooseMap(use) },
    ];
  }
}
