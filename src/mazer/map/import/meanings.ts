import type { Board } from '../../../core/board';
import { flood, UNREACHED } from '../../../core/flood';
import { InputError } from '../../../core/input-error';
import { listed } from '../../../core/text';
import { FOOD, START, sizeOf, WALL } from '../../rules/map';
import { indexOfBest, nearestIn, regionsOf, rimOf } from './grid';
import { gapsOf } from './openings';
import {
  type Clues,
  clueAt,
  clueOf,
  distinctMarks,
  isPlace,
  type Mark,
  type MarkMeaning,
  NONE,
  type Question,
  quotedIfPunctuation,
  type SourceDrawing,
  type SourceMaze,
} from './source-maze';

// What the marks on a maze's floor mean, in a text or a picture alike. A meaning is known, or it is asked.

/** These stand where a drawing has a word for its start or its goal. They cannot occur in the text itself. */
export const START_LABEL = '\x01';
export const GOAL_LABEL = '\x02';
const LABELS = /\p{Cc}/u;

/** The conventions: marks that name an end by themselves, pairs that do so together, and things to collect. */
const STARTS = [START_LABEL, ...'SsPp@Io☺🐭🐁🟢🟩', 'green'];
const GOALS = [GOAL_LABEL, ...'EeFfGg🧀🏁🔴🟥', 'red'];
const PAIRS = ['AB', 'ab', 'MC', 'mc', 'RC', 'OX', 'if', '12', '23', '13'];
/** Beside entrée, départ, início, começo, origem or the rat, S may be the way out: sortie, saída or salida. */
const ENTRANCES = [...'EeDdIiCcRrMmO'];
const PELLETS = [...'.·•cC$'];
/** Not those that are often a wall or food. */
const THINGS = /^[ABD-NP-VYZ4-9]$/i;
const ARROWS = /[\^v<>←↑→↓]/;
/** These only make a guess likelier. */
const LIKE_A_START = [...'►AiDCMm2O>^v<'];
const LIKE_A_GOAL = [...GOALS, ...'XxTZ3', 'green'];
const LIKE_FOOD = [...PELLETS, ...'oO*+'];
const MOST_THINGS = 12;
const MOST_GOALS = 4;
/** How much it speaks for two ends that they are the guess turned round. */
const TURNED_ROUND = 6;
const MOST_TRAILS = 4;
const LEAST_SOLUTION = 20;

/** A goal may cover a few cells side by side, and any mark may be drawn double. */
export const isLone = ({ places, colour }: Pick<Mark, 'places' | 'colour'>): boolean =>
  colour ? places.length === 1 : places.length <= 3 && places[places.length - 1] - places[0] <= 2;

export const namesMarks = (clue?: string): clue is string => clue !== undefined && clue !== NONE && !isPlace(clue);

const isFew = ({ places }: Mark): boolean => places.length > 0 && places.length <= MOST_GOALS;

/** What to call marks that become food. The flag for them is `--goal`. */
export const goalWords = (marks: readonly Mark[]): string =>
  marks.length === 1 && isLone(marks[0]) ? 'the goal' : 'goals to eat';

/** `row 2, column 6`, for the clue `2,6`. */
export const placeWords = ({ drawing }: SourceMaze, clue: string): string =>
  `${drawing.palette ? 'pixel ' : ''}row ${clue.replace(',', ', column ')}`;

/** The likelier start and goal, where an S lies after an entrance as a way out would: lower, or straight across. */
function endsInDoubt({ width, cells }: Board, marks: readonly Mark[]): [start: Mark, goal: Mark] | undefined {
  const exit = marks.find((mark) => /^s$/i.test(mark.symbol) && isLone(mark));
  const ends = marks.filter((mark) => isLone(mark) || (/^e$/i.test(mark.symbol) && isFew(mark)));
  const [entrance] = ENTRANCES.flatMap((symbol) => ends.filter((mark) => mark.symbol === symbol));
  if (!exit || !entrance || ends.some(({ symbol }) => /^g$/i.test(symbol))) return undefined;
  const [[from], [to]] = [entrance.places, exit.places];
  const across = (to % width) - (from % width);
  if (from > to && (across < 0.75 * width || from - to > cells.length / 2)) return undefined;
  return across < 0 && /e/i.test(entrance.symbol) ? undefined : [entrance, exit];
}

/** Where it is the only single mark, an E at the top left is as likely to be the start. */
const mayBeEntrance = (board: Board, { symbol, places: [at] }: Mark): boolean =>
  /^e$/i.test(symbol) && board.rowOf(at) < board.height / 4 && board.columnOf(at) < board.width / 4;

const names = (marks: readonly Mark[]): string => listed(marks.map(({ name }) => quotedIfPunctuation(name)));

/** A drawn solution keeps to the shortest way between two ends. A painted one may show the ends itself. */
function isSolution(board: Board, marked: readonly number[], { places, symbol, colour }: Mark): boolean {
  if (places.length < 3 || /^[A-NP-WYZa-np-uwyz$]$/.test(symbol)) return false;
  const stepsFrom = (end: number) => flood(board, end, (cell) => cell !== WALL);
  const farthest = (steps: Int32Array) => places[indexOfBest(places, (at) => steps[at])];
  const follows = (from: number | undefined, to: number | undefined, least: (length: number) => number) => {
    if (from === undefined || to === undefined) return false;
    const [out, back] = [stepsFrom(from), stepsFrom(to)];
    const onTheWay = places.filter((at) => out[at] !== UNREACHED && out[at] + back[at] <= 1.2 * out[to] + 6);
    // Pellets lie along many ways at once, so that several are equally far from the start.
    const isOneWay = colour !== undefined || new Set(places.map((at) => out[at])).size >= 0.6 * places.length;
    return isOneWay && places.length >= least(out[to]) && onTheWay.length >= 0.9 * places.length;
  };
  const doors = gapsOf(board);
  const [from, to] = marked.length >= 2 ? marked : [marked[0] ?? doors[0], doors.at(-1)];
  if (follows(from, to, (length) => length / 8)) return true;
  if (!colour) return false;
  const end = farthest(stepsFrom(places[0]));
  return follows(end, farthest(stepsFrom(end)), (length) => Math.max(LEAST_SOLUTION, 0.9 * length));
}

/** Gives their meanings to the marks that clearly follow a convention. */
function followConventions(board: Board, marks: readonly Mark[]): void {
  const open = () => marks.filter(({ meaning, places }) => !meaning && places.length > 0);
  const having = (meaning: MarkMeaning) => marks.filter((mark) => mark.meaning === meaning);
  const find = (symbol: string) => open().find((mark) => mark.symbol === symbol);
  const give = (mark: Mark | undefined, meaning: MarkMeaning) => {
    if (mark && having(meaning).length === 0) mark.meaning = meaning;
  };
  const arrows = open().filter(({ name }) => name.length === 1 && ARROWS.test(name));
  // Arrows that point several ways are one solution.
  if (arrows.length > 2 || (arrows.length > 1 && !arrows.every(isLone)))
    for (const mark of arrows) mark.meaning = 'left out';
  // As many programs start at red as at green, and E may be the entrance to an exit X.
  const singles = open().filter(isLone);
  const isRedFirst = (other?: Mark) => (find('red')?.places[0] ?? Number.NaN) < (other?.places[0] ?? Number.NaN);
  const isRedDoubted = isRedFirst(find('green')) || (singles.length === 2 && singles.some(isRedFirst));
  const isUsual = clueOf(having('wall')) === '#' && find('S') && find('E');
  if (isRedDoubted || /^(ex|xe)$/i.test(clueOf(singles))) return;
  if (!isUsual && endsInDoubt(board, open())) return;
  for (const mark of STARTS.map(find)) if (mark && (isLone(mark) || /^[SP]$/.test(mark.symbol))) give(mark, 'start');
  // A Sokoban level in other letters has as many goals as boxes.
  const boxes = having('start').some(({ symbol }) => /[Pp@]/.test(symbol)) && (find('B') ?? find('b') ?? find('$'));
  if (boxes && open().length === 2 && open().every(({ places }) => places.length === boxes.places.length))
    for (const mark of open()) mark.meaning = mark === boxes ? 'left out' : 'food';
  // Beside a player, many of one letter are enemies.
  const isFromS = having('start').some(({ symbol }) => symbol === 'S');
  const named = open().filter((mark) => GOALS.includes(mark.symbol) && (isLone(mark) || isFromS));
  const goals = named.some(isLone) ? named.filter(isLone) : named;
  if (goals.length === 1 && !(singles.length === 1 && mayBeEntrance(board, goals[0]))) give(goals[0], 'food');

  const lone = open().filter(isLone);
  const [one, other] =
    PAIRS.map((two) => [...two].map(find)).find((two) => two.every((end) => end && isLone(end))) ?? [];
  const ends = [...having('start'), ...having('food')];
  // Digits are only a weak convention, which a third one, or a start at the bottom right, speaks against.
  const [from, to] = [one, other].map((end) => (end && /\d/.test(end.symbol) ? end.places[0] : 0));
  const isBack = from - to > 0.75 * board.cells.length && board.columnOf(from) >= board.columnOf(to);
  const hasThird = lone.filter(({ symbol }) => /\d/.test(symbol)).length > 2;
  if (ends.length === 0 && lone.length <= 3 && !isBack && !hasThird) {
    give(one, 'start');
    give(other, 'food');
  }
  // Of just two single marks, if one is an end then so is the other, unless the level is full of things.
  const hasThings = open().some((mark) => !isLone(mark) && THINGS.test(mark.name));
  if (lone.length === 1 && ends.length === 1 && isLone(ends[0]) && !hasThings)
    give(lone[0], ends[0].meaning === 'start' ? 'food' : 'start');

  const marked = [...having('start'), ...having('food')].filter(isLone).map(({ places }) => places[0]);
  const trails = open().filter((mark, at) => at < MOST_TRAILS && isSolution(board, marked, mark));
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

type Reading = (mark: Mark) => MarkMeaning | undefined;

/** The flags that give each mark the meaning that `meaningOf` has for it. A place that was given for an end stands. */
export function cluesFor(drawing: SourceDrawing, meaningOf: Reading, given: Clues): Clues {
  const taken = (isTaken: (mark: Mark) => boolean) => clueOf(distinctMarks(drawing).filter(isTaken));
  const wall = taken((mark) => meaningOf(mark) === 'wall');
  const end = (meaning: MarkMeaning, clue?: string) =>
    taken((mark) => meaningOf(mark) === meaning) || (isPlace(clue) ? clue : NONE);
  const floor = taken((mark) => mark.clue !== ' ' && ['floor', 'left out'].includes(meaningOf(mark) ?? ''));
  return {
    ...(wall !== taken(({ meaning }) => meaning === 'wall') && { wall }),
    ...(floor && { floor }),
    start: end('start', given.start),
    goal: end('food', given.goal),
  };
}

/** The answer for each reading that is not the guess. One that moves an end names both, or the other might move too. */
function answersFor({ drawing }: SourceMaze, readings: readonly Reading[], clues: Clues): Clues[] {
  const guess = cluesFor(drawing, ({ meaning }) => meaning, clues);
  return readings.flatMap((meaningOf): Clues[] => {
    const { wall, start, goal } = cluesFor(drawing, meaningOf, clues);
    if (start === guess.start && goal === guess.goal) return wall ? [{ wall }] : [];
    // A start that is given by its place stays there, and a label cannot be typed.
    const ends = Object.entries(isPlace(start) ? { goal } : { start, goal }).filter(([, to = '']) => !LABELS.test(to));
    return [{ ...(wall && { wall }), ...Object.fromEntries(ends) }];
  });
}

const taking = (some: readonly Mark[], meaning: MarkMeaning) => (mark: Mark) =>
  some.includes(mark) ? meaning : mark.meaning;

type Ends = readonly (Mark | undefined)[];

/** Each choice of a start and a goal among the marks that stand only a few times. The likeliest comes first. */
function endChoices({ cells }: Board, open: readonly Mark[]): Ends[] {
  const few = open.filter((mark) => isFew(mark) && !LABELS.test(mark.symbol)).slice(0, MOST_THINGS);
  const likeness = (mark: Mark | undefined, ...customs: string[][]) =>
    mark ? 1 + 2 / mark.places.length + customs.filter((symbols) => symbols.includes(mark.symbol)).length : 0;
  // A way is mostly long, and more often leads down than up.
  const fall = ([start, goal]: Ends) => (start && goal ? (goal.places[0] - start.places[0]) / cells.length : 0);
  const scoreOf = (ends: Ends) =>
    likeness(ends[0], STARTS, [...STARTS, ...ENTRANCES, ...LIKE_A_START]) +
    likeness(ends[1], GOALS, [...LIKE_A_GOAL, ...'Ss']) +
    Math.max(3 * fall(ends), -2 * fall(ends)) +
    (ends[0]?.meaning === 'food' && ends[1]?.meaning === 'start' ? TURNED_ROUND : 0);
  const ends = few.filter(({ meaning }) => meaning !== 'left out').length >= 2 ? few : [...few, undefined];
  const goals = open.some((mark) => mark.meaning === 'food' && mark.places.length > MOST_THINGS) ? [undefined] : ends;
  const choices = ends.flatMap((start) => goals.flatMap((goal) => (start === goal ? [] : [[start, goal]])));
  return choices.sort((a, b) => scoreOf(b) - scoreOf(a));
}

/** With other ends. The mark that was one becomes floor, but pellets stay. */
const withEnds =
  ([start, goal]: Ends): Reading =>
  (mark) => {
    if (mark === start || mark === goal) return mark === start ? 'start' : 'food';
    const isOusted = mark.meaning === 'start' ? start : goal && mark.meaning === 'food' && isLone(mark);
    return isOusted ? 'floor' : mark.meaning;
  };

/** The other ways to take the ends, which go with any question. */
function otherEnds(maze: SourceMaze, open: readonly Mark[], clues: Clues): Clues[] {
  // A mark that stands twice may be both ends.
  const few = open.filter(isFew);
  const twice = few.length === 1 && few[0].places.length === 2 ? few[0].places.map((at) => clueAt(maze, at)) : [];
  const both = twice.map((start, at) => ({ start, goal: twice[1 - at] }));
  // What was taken for a solution or for enemies may be pellets.
  const many = open.filter((mark) => mark.meaning === 'left out' && mark.places.length > MOST_GOALS);
  const pairs = endChoices(maze.board, open).slice(0, 4).map(withEnds);
  return [...answersFor(maze, [...pairs, ...many.map((mark) => taking([mark], 'food'))], clues), ...both];
}

/** Guesses at the marks that are left, and asks. */
function guessTheRest(maze: SourceMaze, open: readonly Mark[], clues: Clues): Question[] {
  const { drawing, board } = maze;
  const marks = distinctMarks(drawing);
  const unknown = marks.filter(({ meaning }) => !meaning);
  if (unknown.length === 0) return [];
  const lacks = (meaning: MarkMeaning) => !marks.some((mark) => mark.meaning === meaning);
  const lone = unknown.filter(isLone);
  // Among many colours, even green and red may be only sprites.
  const sprites = marks.filter(({ colour, meaning }) => colour && meaning !== 'wall' && unknown.length > 3);
  // A way mostly leads from the top left to the bottom right.
  const isLate = ({ places }: Mark) => lone.length === 1 && lacks('food') && places[0] > 0.75 * board.cells.length;
  const likeliest = (symbols: readonly string[], among: readonly Mark[]) =>
    symbols.flatMap((symbol) => among.filter((mark) => mark.symbol === symbol))[0] ?? among.find(isLone);
  const likeStart = lone.filter((mark) => !LIKE_A_GOAL.includes(mark.symbol) && !isLate(mark));
  const [first, second] = lone.toSorted((a, b) => a.places[0] - b.places[0]);
  const isFirstStart = lone.length === 1 ? mayBeEntrance(board, first) : lone.length === 2 && first.symbol === 'red';
  const [entrance, exit] = endsInDoubt(board, unknown) ?? (isFirstStart ? [first] : []);
  const start = sprites.length > 0 ? undefined : (entrance ?? likeliest(LIKE_A_START, likeStart) ?? (second && first));
  if (start && clues.start === undefined && lacks('start')) start.meaning = 'start';
  const placed = unknown.filter(({ meaning, places }) => !meaning && places.length > 0);
  const goal = lacks('food') ? (exit ?? likeliest(LIKE_A_GOAL, placed.filter(isFew))) : undefined;
  const isFood = (mark: Mark) => mark === goal || (placed.includes(mark) && LIKE_FOOD.includes(mark.symbol));
  for (const mark of unknown) mark.meaning ??= isFood(mark) && clues.goal === undefined ? 'food' : 'left out';

  const many = unknown.filter((mark) => !isLone(mark));
  const ends = endChoices(board, open).filter((two) => lone.some((mark) => two.includes(mark)));
  const asGoal = (mark: Mark) => (isFew(mark) ? withEnds([undefined, mark]) : taking([mark], 'food'));
  const isLikeWall = (mark: Mark) => !isLone(mark) || (mark !== goal && rimOf(board).includes(mark.places[0]));
  const readings = [
    taking(sprites, 'left out'),
    ...ends.slice(0, 5).map(withEnds),
    taking(many, 'wall'),
    taking(placed, 'food'),
    taking(unknown, 'left out'),
    ...placed.flatMap((mark) => [asGoal(mark), taking(isLikeWall(mark) ? [mark] : [], 'wall')]),
  ];
  const guessed = (meaning: MarkMeaning) => unknown.filter((mark) => mark.meaning === meaning);
  const roles = { start: 'the start', food: goalWords(guessed('food')), 'left out': 'floor' };
  const guesses = Object.entries(roles).flatMap(([meaning, role]) => {
    const some = guessed(meaning as MarkMeaning);
    return some.length > 0 ? [`${names(some)} for ${role}`] : [];
  });
  const others = answersFor(maze, readings, clues);
  return [{ text: `take ${guesses.join('; ')}?`, marks: unknown.map(({ clue }) => clue), others }];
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
    for (const mark of namesMarks(clue) ? named(clue, flag) : []) {
      if (mark.meaning !== 'wall') given.set(mark, meaning);
    }
  }
  for (const [mark, meaning] of given) mark.meaning = meaning;
  const open = marks.filter(({ meaning }) => !meaning);
  followConventions(board, marks);
  // What the player names for an end takes the place of what convention would have.
  for (const mark of marks.filter((one) => !given.has(one))) {
    if (FLAGS.slice(1).some(([flag, meaning]) => mark.meaning === meaning && clues[flag] !== undefined))
      mark.meaning = 'left out';
  }
  const questions = [...maze.questions, ...guessTheRest(maze, open, clues)];

  const placesOf = (meaning: MarkMeaning, clue: string | undefined) => {
    const place = isPlace(clue) ? positionOf(maze, clue) : undefined;
    if (place instanceof InputError) throw place;
    const isDouble = ({ symbol, places }: Mark) => /\p{Lu}/u.test(symbol) && places.at(-1) === places[0] + 1;
    const once = (mark: Mark) => (isLone(mark) && (meaning === 'start' || isDouble(mark)) ? 1 : undefined);
    return place === undefined
      ? marks.flatMap((mark) => (mark.meaning === meaning ? mark.places.slice(0, once(mark)) : []))
      : [place];
  };
  for (const position of placesOf('food', clues.goal)) board.cells[position] = FOOD;
  const places = placesOf('start', clues.start);
  const labels = places.length > 1 ? regionsOf(board).labels : undefined;
  const isCutOff = (at: number) => !board.positionsOf(FOOD).some((food) => labels?.[food] === labels?.[at]);
  const start = places.slice(0, MOST_THINGS).find((at) => !isCutOff(at)) ?? places.at(0);
  const rivals = places.filter((at) => at !== start);
  if (start !== undefined) board.cells[start] = START;
  if (start !== undefined && rivals.length > 0) {
    const starts = marks.filter(({ meaning }) => meaning === 'start');
    questions.push({
      text: `${names(starts)} stands in ${rivals.length + 1} places: start at ${placeWords(maze, clueAt(maze, start))}?`,
      marks: starts.map(({ clue }) => clue),
      others: [...rivals.slice(0, MOST_GOALS).map((at) => ({ start: clueAt(maze, at) })), { start: NONE }],
    });
  }
  return { ...maze, questions, otherEnds: [...(maze.otherEnds ?? []), ...otherEnds(maze, open, clues)] };
}
