import { bit, DIRECTION, Field, type Grid } from '../terms';
import { Certainty } from '../words/meaning';
import { type Item, isGrid, type Layout, learnLayout, Splitter } from './layout';
import { readLines, type Sentence } from './line-reader';
import { chooseSlots, type Move, type MoveLines, readMove, type Slots } from './move';

/** What stands above a game's first move, and where in a move each number stands. */
export interface Preamble {
  readonly grids: readonly Grid[];
  readonly lines: readonly Sentence[];
  readonly slots: Slots;
}

/** How one program writes its logs. The first log that is read with it fills it in, and later ones go by it. */
export interface Dialect {
  layout?: Layout;
  slots?: Slots;
}

/** Is told that a game begins, and gives what is to take its moves. */
type GameSink = (preamble: Preamble) => (move: Move, isLast: boolean) => void;

/** The sample is measured in lines with one of these. A preamble has few, however long it is. */
const TELLING = bit(Field.Power) | bit(Field.Lives) | DIRECTION;
const SAMPLE_LINES = 300;
const SAMPLE_ROWS = 200_000;

const endsGame = ({ meaning: { result, quantities } }: Sentence): boolean =>
  result !== undefined && (result.certainty > Certainty.Hint || quantities[Field.Total].length > 0);

/** A program may also announce an ending and play on. */
function startsAfresh({ values }: Move, { action, grids, values: last }: Move, firstLevel?: number): boolean {
  const [level, , , power = 0, lives = 1, coins = 0] = values.map((stated) => stated?.value);
  const isOver = action?.cell === 'b' && action.won !== false;
  const hasLost = (last[Field.Lives]?.value ?? 0) <= 1 && action?.won !== true;
  const isNew = lives > 0 || grids.some(({ heroes }) => heroes === 0);
  return (isOver || hasLost) && isNew && level === firstLevel && coins <= 1 && power <= 1;
}

/** Passes moves on, game by game, each once it has the grids that follow it. `undefined` ends the log. */
function gamesOf(layout: Layout, slots: Slots, above: readonly Item[], begin: GameSink) {
  let game: ReturnType<GameSink>;
  let held: Move | undefined;
  let firstLevel: number | undefined;
  return (block: MoveLines | undefined): void => {
    const last = held;
    held = block && readMove(block, slots, layout.usual);
    const isInner = ({ line }: Grid) => line < (held?.action?.source.line ?? 0);
    const inner = held && layout.hasInnerGrid ? held.grids.splice(0, held.grids.filter(isInner).length) : [];
    if (inner.length > 0) last?.grids.push(...inner);
    const ending = last && (last.after.findLast(endsGame) ?? last.lines.find(endsGame));
    if (!last) {
      game = begin({ grids: [...above.filter(isGrid), ...inner], lines: above.filter((one) => 'text' in one), slots });
      firstLevel = held?.values[Field.Level]?.value;
    } else if (held && ending && startsAfresh(held, last, firstLevel)) {
      // A last grid may follow the ending, and belongs to the game before.
      const opening = last.grids.findIndex(({ line, heroes }) => line > ending.line && heroes === 0);
      const own = opening < 0 ? last.grids.filter(({ line }) => line < ending.line).length : opening;
      const grids = last.grids.splice(own);
      game({ ...last, after: last.after.filter(({ line }) => line < (grids[0]?.line ?? Infinity)) }, true);
      game = begin({ grids, lines: [], slots });
    } else game(last, !held);
  };
}

/** Reads a log, holding only as much of its start as it takes to learn the layout. It throws at what is no log. */
export function readGames(pieces: Iterable<string>, file: string, dialect: Dialect, begin: GameSink): void {
  const sample: Item[] = [];
  let [telling, rows] = [0, 0];
  let splitter: Splitter | undefined;

  function learn(): Splitter | undefined {
    const layout = learnLayout(sample, dialect.layout);
    if (!layout) return undefined;
    const play = sample.splice(layout.start);
    const blocks: MoveLines[] = [];
    const trial = new Splitter(layout, (block) => block && blocks.push(block));
    for (const item of play) trial.add(item);
    trial.end();
    dialect.layout ??= layout;
    dialect.slots ??= chooseSlots(blocks);
    const real = new Splitter(layout, gamesOf(layout, dialect.slots, sample, begin));
    for (const item of play) real.add(item);
    return real;
  }

  function add(item: Item): boolean {
    if (splitter) return splitter.add(item);
    sample.push(item);
    if (isGrid(item) && telling > 2) rows += item.rows.length;
    if (isGrid(item) || !(item.meaning.fields & TELLING) || telling >= SAMPLE_LINES) return false;
    if (++telling === SAMPLE_LINES || rows >= SAMPLE_ROWS) splitter = learn();
    return true;
  }

  const refusal = readLines(pieces, file, add, add);
  splitter ??= learn();
  if (!splitter) throw refusal;
  splitter.end();
}
