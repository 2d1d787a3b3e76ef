import type { Board } from '../../../core/board';
import { flood, UNREACHED } from '../../../core/flood';
import { InputError } from '../../../core/input-error';
import { grouped, listed } from '../../../core/text';
import { FOOD, START, sizeOf, WALL } from '../../rules/map';
import { indexOfBest, nearestIn } from './grid';
import { gapsOf } from './openings';
import {
  type Clues,
  clueAt,
  clueOf,
  distinctMarks,
  isPlace,
  type Mark,
  type MarkMeaning,
  MEANINGS,
  marksIn,
  NONE,
  type Question,
  type SourceDrawing,
  type SourceMaze,
} from './source-maze';

// What the marks on a maze's floor mean, in a text or a picture alike. A meaning is known, or it is asked.

/** These stand where a drawing has a word for its start or its goal. They cannot occur in the text itself. */
export const START_LABEL = '\x01';
export const GOAL_LABEL = '\x02';

/** The conventions: marks that name an end by themselves, pairs that do so together, and things to collect. */
const STARTS = [START_LABEL, ...'SsPp@☺🐭🐁🟢🟩', 'green'];
const GOALS = [GOAL_LABEL, ...'EeGgFf🧀🏁🔴🟥', 'red'];
const PAIRS = ['AB', 'ab', 'MC', 'RC', '12', '23', '13'];
const PELLETS = [...'.·•cC$'];
/** Not those that are often a wall, an end or food. */
const THINGS = /^[ABDH-NQRTUVYZ4-9]$/i;
/** These only make a guess likelier. */
const LIKE_A_START = [...'AMm2oO>^v<'];
const LIKE_FOOD = [...PELLETS, ...'oO*+'];
const MOST_THINGS = 12;
const MOST_ANSWERS = 4;
const LEAST_SOLUTION = 20;

/** A goal may cover a few cells side by side, and any mark may be drawn double. */
export const isLone = ({ places, colour }: Pick<Mark, 'places' | 'colour'>): boolean =>
  colour ? places.length === 1 : places.length <= 3 && places[places.length - 1] - places[0] <= 2;

const names = (marks: readonly Mark[]): string => listed(marks.map(({ name }) => name));

/** A drawn solution keeps to the shortest way between two ends. A painted one may show the ends itself. */
function isSolution(board: Board, marked: readonly number[], { places, symbol, colour }: Mark): boolean {
  if (places.length < 3 || /^[A-NP-WYZa-np-uwyz$]$/.test(symbol)) return false;
  const stepsFrom = (end: number) => flood(board, end, (cell) => cell !== WALL);
  const farthest = (steps: Int32Array) => places[indexOfBest(places, (at) => steps[at])];
  const follows = (from: number | undefined, to: number | undefined, least: (length: number) => number) => {
    if (from === undefined || to === undefined) return false;
    const [out, back] = [stepsFrom(from), stepsFrom(to)];
    const onTheWay = places.filter((at) => out[at] !== UNREACHED && out[at] + back[at] <= 1.2 * out[to] + 6);
    return places.length >= least(out[to]) && onTheWay.length >= 0.9 * places.length;
  };
  const doors = gapsOf(board);
  const [from, to] = marked.length >= 2 ? marked : [marked[0] ?? doors[0], doors.at(-1)];
  if (follows(from, to, (length) => length / 8)) return true;
  const end = farthest(stepsFrom(places[0]));
  return (
    colour !== undefined && follows(end, farthest(stepsFrom(end)), (length) => Math.max(LEAST_SOLUTION, 0.9 * length))
  );
}

/** Gives their meanings to the marks that clearly follow a convention. */
function followConventions(board: Board, marks: readonly Mark[]): void {
  const open = () => marks.filter(({ meaning, places }) => !meaning && places.length > 0);
  const having = (meaning: MarkMeaning) => marks.filter((mark) => mark.meaning === meaning);
  const find = (symbol: string) => open().find((mark) => mark.symbol === symbol);
  const give = (mark: Mark | undefined, meaning: MarkMeaning) => {
    if (mark && having(meaning).length === 0) mark.meaning = meaning;
  };
  for (const mark of STARTS.map(find)) if (mark && (isLone(mark) || /^[SP]$/.test(mark.symbol))) give(mark, 'start');
  // A Sokoban level in other letters has as many goals as boxes.
  const boxes = having('start').some(({ symbol }) => /[Pp@]/.test(symbol)) ? (find('B') ?? find('b')) : undefined;
  if (boxes && open().length === 2 && open().every(({ places }) => places.length === boxes.places.length))
    for (const mark of open()) mark.meaning = mark === boxes ? 'left out' : 'food';
  // Beside a player, many of one letter are enemies.
  const isFromS = having('start').some(({ symbol }) => symbol === 'S');
  const goals = open().filter((mark) => GOALS.includes(mark.symbol) && (isLone(mark) || isFromS));
  if (goals.length === 1) give(goals[0], 'food');

  const lone = open().filter(isLone);
  const pair = PAIRS.map((symbols) => [...symbols].map(find)).find((two) => two.every((one) => one && isLone(one)));
  const ends = [...having('start'), ...having('food')];
  if (pair && ends.length === 0) {
    give(pair[0], 'start');
    give(pair[1], 'food');
  }
  // Of just two single marks, if one is an end then so is the other.
  if (lone.length === 1 && ends.length === 1 && isLone(ends[0]))
    give(lone[0], ends[0].meaning === 'start' ? 'food' : 'start');

  const marked = [...having('start'), ...having('food')].filter(isLone).map(({ places }) => places[0]);
  const trails = open()
    .slice(0, MOST_ANSWERS)
    .filter((mark) => isSolution(board, marked, mark));
  if (trails.length === 1) trails[0].meaning = 'left out';
  const pellets = open().find((mark) => PELLETS.includes(mark.symbol) && !isLone(mark));
  if (pellets && /[cC$]/.test(pellets.symbol)) pellets.meaning = 'food';
  else give(pellets, 'food');
  // In a level that has its start and goal, letters that stand one by one are its enemies, doors and keys.
  const isScattered = ({ places }: Mark) =>
    places.length <= MOST_THINGS && !places.some((at) => places.includes(at + 1) || places.includes(at + board.width));
  if (having('start').length > 0 && having('food').length > 0)
    for (const mark of open()) if (THINGS.test(mark.name) && isScattered(mark)) mark.meaning = 'left out';
}

/** The flags that give each mark the meaning that `meaningOf` has for it. A place that was given for an end stands. */
export function cluesFor(
  drawing: SourceDrawing,
  meaningOf: (mark: Mark) => MarkMeaning | undefined,
  given: Clues,
): Clues {
  const taken = (isTaken: (mark: Mark) => boolean) => clueOf(distinctMarks(drawing).filter(isTaken));
  const isWallChanged = distinctMarks(drawing).some(
    (mark) => (mark.meaning === 'wall') !== (meaningOf(mark) === 'wall'),
  );
  const end = (meaning: MarkMeaning, clue?: string) =>
    taken((mark) => meaningOf(mark) === meaning) || (isPlace(clue) ? clue : NONE);
  const floor = taken((mark) => mark.clue !== ' ' && ['floor', 'left out'].includes(meaningOf(mark) ?? ''));
  return {
    ...(isWallChanged && { wall: taken((mark) => meaningOf(mark) === 'wall') }),
    ...(floor && { floor }),
    start: end('start', given.start),
    goal: end('food', given.goal),
  };
}

/** Guesses at the marks that are left, and asks. */
function guessTheRest({ drawing, board }: SourceMaze, clues: Clues): Question[] {
  const marks = distinctMarks(drawing);
  const unknown = marks.filter(({ meaning }) => !meaning);
  if (unknown.length === 0) return [];
  const lacks = (meaning: MarkMeaning) => !marks.some((mark) => mark.meaning === meaning);
  const lone = unknown.filter(isLone);
  // A way mostly leads from the top left to the bottom right.
  const isLate = ({ places }: Mark) => lone.length === 1 && lacks('food') && places[0] > 0.75 * board.cells.length;
  const likeStart = lone.filter((mark) => !GOALS.includes(mark.symbol) && !isLate(mark));
  const start = likeStart.find(({ symbol }) => LIKE_A_START.includes(symbol)) ?? likeStart[0] ?? lone[1];
  if (start && clues.start === undefined && lacks('start')) start.meaning = 'start';
  const needsGoal = clues.goal === undefined && lacks('food');
  const isFood = (mark: Mark) =>
    isLone(mark)
      ? needsGoal || GOALS.includes(mark.symbol)
      : mark.places.length > 0 &&
        (LIKE_FOOD.includes(mark.symbol) || (needsGoal && lone.length === 0 && mark.places.length <= 4));
  for (const mark of unknown) mark.meaning ??= isFood(mark) && clues.goal === undefined ? 'food' : 'left out';

  const taking = (some: readonly Mark[], meaning: MarkMeaning) => (mark: Mark) =>
    some.includes(mark) ? meaning : mark.meaning;
  const starting = (chosen: Mark) => (mark: Mark) =>
    mark === chosen ? 'start' : mark.meaning === 'start' ? chosen.meaning : mark.meaning;
  const many = unknown.filter((mark) => !isLone(mark));
  const readings = [
    ...(clues.start === undefined && (start?.meaning === 'start' || lacks('start'))
      ? lone.slice(0, 3).map(starting)
      : []),
    taking(many, 'wall'),
    taking(unknown, 'food'),
    taking(unknown, 'left out'),
    ...many.map((mark) => taking([mark], 'wall')),
  ];
  // An answer names only what it changes.
  const guessed = cluesFor(drawing, ({ meaning }) => meaning, clues);
  const changesOf = (meaningOf: (mark: Mark) => MarkMeaning | undefined) =>
    JSON.stringify(cluesFor(drawing, meaningOf, clues), (flag, value) =>
      value === guessed[flag as keyof Clues] || (flag === 'floor' && value.length < (guessed.floor ?? '').length)
        ? undefined
        : value,
    );
  const others = [...new Set(readings.map(changesOf))].filter((answer) => answer !== '{}');
  const guesses = (['start', 'food', 'left out'] as const).flatMap((meaning) => {
    const some = unknown.filter((mark) => mark.meaning === meaning);
    return some.length > 0
      ? [`${names(some)} for ${{ start: 'the start', food: 'food', 'left out': 'floor' }[meaning]}`]
      : [];
  });
  return [
    {
      text: `take ${guesses.join('; ')}?`,
      marks: unknown.map(({ clue }) => clue),
      others: others.slice(0, MOST_ANSWERS).map((answer) => JSON.parse(answer)),
    },
  ];
}

/** The cell of a place that is given as `ROW,COLUMN` in the drawing. */
export function positionOf({ board, rows, columns, drawing }: SourceMaze, clue: string): number | InputError {
  const [row, column] = clue.split(/[,:]/).map((number) => Number(number) - 1);
  if (!drawing.board.contains(row, column))
    return new InputError(`${clue} is outside this drawing of ${sizeOf(drawing.board)}`);
  const position = board.position(nearestIn(rows, row), nearestIn(columns, column));
  return board.cells[position] === WALL ? new InputError(`${clue} is in a wall; name a place on the floor`) : position;
}

/** Puts the start and food on a maze that has only its walls. `named` finds the marks that a clue names. */
export function withMeanings(
  maze: SourceMaze,
  clues: Clues,
  named: (clue: string, flag: string) => Mark[],
): SourceMaze {
  const { board, drawing } = maze;
  const marks = distinctMarks(drawing);
  const FLAGS = [
    ['floor', 'floor'],
    ['goal', 'food'],
    ['start', 'start'],
  ] as const;
  const given = new Map<Mark, MarkMeaning>();
  for (const [flag, meaning] of FLAGS) {
    const clue = clues[flag];
    for (const mark of clue === undefined || clue === NONE || isPlace(clue) ? [] : named(clue, flag)) {
      if (mark.meaning !== 'wall') given.set(mark, meaning);
    }
  }
  for (const [mark, meaning] of given) mark.meaning = meaning;
  followConventions(board, marks);
  // What the player names for an end takes the place of what convention would have.
  for (const mark of marks.filter((one) => !given.has(one))) {
    if (FLAGS.slice(1).some(([flag, meaning]) => mark.meaning === meaning && clues[flag] !== undefined))
      mark.meaning = 'left out';
  }
  const questions = [...maze.questions, ...guessTheRest(maze, clues)];

  const placesOf = (meaning: MarkMeaning, clue: string | undefined) => {
    const place = isPlace(clue) ? positionOf(maze, clue) : undefined;
    if (place instanceof InputError) throw place;
    const once = (mark: Mark) =>
      isLone(mark) &&
      (meaning === 'start' || (/\p{Lu}/u.test(mark.symbol) && mark.places.at(-1) === mark.places[0] + 1))
        ? 1
        : undefined;
    return place === undefined
      ? marks.flatMap((mark) => (mark.meaning === meaning ? mark.places.slice(0, once(mark)) : []))
      : [place];
  };
  for (const position of placesOf('food', clues.goal)) board.cells[position] = FOOD;
  const [start, ...rivals] = placesOf('start', clues.start);
  if (start !== undefined) board.cells[start] = START;
  if (rivals.length > 0) {
    const starts = marks.filter(({ meaning }) => meaning === 'start');
    questions.push({
      text: `${names(starts)} stands in ${rivals.length + 1} places: start at ${clueAt(maze, start)}?`,
      marks: starts.map(({ clue }) => clue),
      others: rivals.slice(0, MOST_ANSWERS).map((position) => ({ start: clueAt(maze, position) })),
    });
  }
  return { ...maze, questions };
}

/** A clause for each meaning, which between them name every mark. */
export function accountOf(drawing: SourceDrawing): string[] {
  const named = (meaning: MarkMeaning, nameOf = (mark: Mark) => mark.name) =>
    listed(marksIn(drawing).flatMap((mark) => (mark.meaning === meaning ? [nameOf(mark)] : [])));
  const [wall, floor, start, food] = MEANINGS.map((meaning) => named(meaning));
  const leftOut = named('left out', ({ name, count }) => (count ? `${name} (${grouped(count)})` : name));
  return [
    start && `took ${start} for the start`,
    food && `took ${food} for food`,
    `took ${[wall && `${wall} for wall`, floor && `${floor} for floor`].filter(Boolean).join(', and ')}`,
    leftOut && `left out ${leftOut}`,
  ].filter((clause) => clause !== '');
}
