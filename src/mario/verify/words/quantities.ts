import { Field } from '../terms';

/** Finds what the numbers in a line are numbers of. */

export interface Quantity {
  readonly field: Field;
  /** Which of the line's numbers it is, and how many it spans: `1,200` is two. */
  readonly index: number;
  readonly span: number;
  /** Said in passing, as in "warped to level 2". */
  readonly isAside: boolean;
  /** Where it stood among the words that are left. */
  readonly at: number;
}

interface Label {
  readonly pattern: RegExp;
  /** The meaning of each capture group. */
  readonly fields: readonly Field[];
  readonly isAside: boolean;
}

const { Level, Row, Column, Power, Lives, Coins, Total } = Field;

const FILLER =
  'is|was|are|at|of|now|currently|number|num|no|count|left|remaining|total|collected|held|owned|in|his|the|wallet|' +
  'before|after|afterwards?|this|interact(?:ion|ing)|action|taken|made|played|it|took|so far|mario|has|index|value';
const GLUE = `(?:[ :=([{<>-]|\\b(?:${FILLER})\\b){0,24}`;
const ARROW = ' ?(?:-+>|=>|→|to) ?';
const GROUPED = '(#(?:,#(?! ?(?:coin|li[fv]e)))*)';
const POWER = '(?:p(?:ower|wr)[ -]?(?:level|lvl|lv|state)|power(?:[ -]?up)?|pl|p\\.l\\.?|pwr|pow|strength)';
const LEVEL = '(?:level|lvl\\.?|lv\\.?|stage|world|floor|board|l(?=[:=]?#))';
const PLACE = '(?:position|pos|location|loc|coord(?:inate)?s?|cell|square|tile|spot|index|at|@)';
const PAIR = '(?:r|row)?(#)(?: ?[,;/] ?|\\] ?,? ?\\[|\\) ?\\()(#)';
const ONWARD = '(?:up|down|left|right|north|south|east|west|warp(?:s|ed|ing)?|lands?|landed|respawn(?:s|ed)?)';
const CHANGED = '(?:(?:in|de)creas|drop|rose|rise|fell|fall|goes|went|reduc|reset|stay|remain|up\\b|down\\b|after)';
const GOT = '(?:collect(?:s|ed)|found|finds|pick(?:s|ed) up|g[eo]ts?|gain(?:s|ed)|grab(?:s|bed)|took|takes)';
const COUNTED = '(?:moves|steps|turns|rounds|actions|interactions|move\\(s\\))';
const THINGS = '(?:enemies|foes|goombas|koopas|troopas|mushrooms|bosses|pipes|kills|wins|losses|deaths|fights|levels)';
const THING = '(?:enemy|goomba|koopa|mushroom|boss|kill|win|nothing|empty(?: \\w+)?)';
const NOT_A_LABEL = '(?! ?[:=] ?#)';

function label(source: string, fields: readonly Field[] = [], isAside = false): Label {
  return { pattern: new RegExp(source, 'dy'), fields, isAside };
}
const aside = (source: string, fields: readonly Field[]): Label => label(source, fields, true);

/** Words that hold a number yet tell of an event. They stay in the line, to be read as words. */
const EVENTS = [
  label('(?:los[te]s?|losing|gain(?:s|ed)?|earn(?:s|ed)?|costs?) # (?:extra )?(?:li[fv]es?|power(?: levels?)?)'), // lost 1 life
  label(`(?<!has )${GOT} # coin\\b`), // found 1 coin
  label('(?<!has |with |and )# coin (?:collected|found|gained|added)'), // 1 coin collected
  label('\\+ ?# (?:coin|life|power)'), // +1 coin
  label('(?:next|new|final|last) level'), // on to the next level
];

/** Tallies and counters. They are taken out of the line and mean nothing. */
const REMARKS = [
  label('# coins(?=[^#|]{0,30}(?:(?:extra|another|bonus|new) life|(?:earn|gain)\\w* (?:a|#) life))'), // 20 coins make an extra life
  label('# (?:more coins?|coins? (?:remain|left) (?:on|in))'), // 4 coins remain on this level
  label('#-?up\\b|#(?:\\.#)? ?%(?: chance)?|#:#:#'), // 1-UP; 80%; 12:30:01
  label('(?:move|turn|step|tick|attempt|try|round|seed|score|streak)(?: number)?[ :=]*#(?!,#)'), // Turn 9
  label(`${THINGS}(?: (?!lives|coins|level|power|and\\b)[a-z]+){0,6}[ :=]*#(?:/#| of #)?`), // Enemies defeated: 3
  label(`${THING}(?: (?:count|counter|streak|total|tally)[a-z ]{0,20}[ :=]*| ?[:=] ?)#(?!, ?#| ?(?:li[fv]e|coin))`), // Nothing: 2
  label(`(?:(?:defeat|beat|kill)\\w* )?# (?:\\w+ )?${THINGS}${NOT_A_LABEL}(?: (?:defeat|beat|kill|left|remain)\\w*)?`), // beat 7 enemies
  label('(?:defeat|beat|kill)\\w* # (?:enemy|goomba|koopa)'), // beat 1 enemy
  label('# (?:enemy|goomba|koopa) (?:defeat|beat|kill|left|remain)\\w*'), // 1 enemy left
];

/** Tried in order at each word, left to right. That is what tells `lives 3 coins 0` from `3 lives 0 coins`. */
const LABELS = [
  ...REMARKS,
  aside(`(?:${POWER}|powered) (?:has |is |was )?${CHANGED}[^#|.]{0,24}(?:#${ARROW}(?:pl ?)?)?(#)`, [Power]), // power rose to 1
  aside(`${POWER} is now (?:at )?(?:pl ?)?(#)`, [Power]), // power level is now 1
  aside(`(?:to|now|new|stays at) ${POWER}${GLUE}(#)`, [Power]), // now PL1
  label(`${POWER}${GLUE}(?:pl ?)?(#)(?:${ARROW}(?:pl ?)?#|/#)?`, [Power]), // Power level: 1
  aside(`(?:to|into|enter(?:s|ed|ing)|reach(?:es|ed)|clear(?:s|ed)|complete[sd]) ${LEVEL}${GLUE}(#)`, [Level]), // to level 2
  aside(`${LEVEL}${GLUE}(#)(?= (?:complete|cleared|finished|boss))`, [Level]), // level 1 cleared
  label(`${LEVEL}${GLUE}(#)(?: ?(?:of|/) ?#)?`, [Level]), // Level 1 of 3
  aside(`(?:(?<=${ONWARD} )(?:to|at|on)|next|new)(?: ${PLACE})?${GLUE}${PAIR}`, [Row, Column]), // up to (1,3)
  label(`(?:rows?|r(?= ?[:=]? ?#))${GLUE}(#)(?!, ?#)`, [Row]), // row 2
  label(`(?<!rows?[ ,/]+)(?:columns?|cols?|c(?= ?[:=]? ?#))${GLUE}(#)(?!, ?#)`, [Column]), // col: 3
  label('x[ :=]*(#)[ ,;|]*y[ :=]*(#)', [Row, Column]), // x=2 y=3
  aside(`lives (?:has |have )?${CHANGED}\\w*(?: back)? to[ :]*(#)`, [Lives]), // lives drop to 0
  aside(`coins (?:has |have )?${CHANGED}\\w*(?: back)? to[ :]*(#)`, [Coins]), // coins reset to 0
  label(`(?:li[fv]es|life (?:count|total)|(?<!a )life(?= ?[:=])|hearts)${GLUE}(?:#${ARROW})?${GROUPED}`, [Lives]), // Lives left: 3
  label(`(?:coins|coin (?:count|total)|(?<!a )coin(?= ?[:=])|wallet|purse|gold)${GLUE}(?:#${ARROW})?(#)(?:/#)?`, [
    Coins,
  ]), // Coins: 5/20
  label(
    `${GROUPED} ?(?:remaining )?(?:life/lives|li[fv]es|life(?:\\(s\\))?)${NOT_A_LABEL}(?: left| remain(?:ing|s)?)?`,
    [Lives],
  ), // 3 lives left
  label(`(#) ?(?:total |gold )?coin(?:s|\\(s\\))?${NOT_A_LABEL}(?: left| collected)?`, [Coins]), // 5 coins
  label(`${GROUPED} (?:total )?(?:number of )?(?:${COUNTED}|(?:move|step|turn)(?= ?(?:[.!)]|$|to |in |and )))`, [
    Total,
  ]), // in 12 moves
  label(`(?:${COUNTED}|(?:move|step|turn) ?(?:count|total)|total)${GLUE}${GROUPED}(?!,? ?#| ?(?:coin|li[fv]e))`, [
    Total,
  ]), // Moves: 12
  label(`(?:total|number of) [a-z ]{0,12}${COUNTED}[a-z :=]{0,40}${GROUPED}`, [Total]), // total moves it took: 12
  label(`moved ${GROUPED} times?`, [Total]), // moved 12 times
  label(PAIR, [Row, Column]), // (2,3); [2][3]
  label(`${PLACE}${GLUE}(#)[ x:-](#)`, [Row, Column]), // Position 2 3
];

const countNumbers = (text: string): number => text.split('#').length - 1;

function firstMatch(labels: readonly Label[], text: string, at: number): [Label, RegExpExecArray] | undefined {
  for (const candidate of labels) {
    candidate.pattern.lastIndex = at;
    const match = candidate.pattern.exec(text);
    if (match) return [candidate, match];
  }
  return undefined;
}

/** `rest` is the words that are left when the quantities are taken out. */
export function findQuantities(text: string) {
  const quantities: Quantity[] = [];
  let rest = '';
  let kept = 0;
  let read = 0;
  let hasStrayNumbers = false;
  for (const { 0: word, index: start } of text.includes('#') ? text.matchAll(/[a-z]+|[#+@]/g) : []) {
    if (start < read) continue;
    const event = firstMatch(EVENTS, text, start);
    const found = event ?? firstMatch(LABELS, text, start);
    if (!found) {
      hasStrayNumbers ||= word === '#';
      continue;
    }
    const [{ fields, isAside }, match] = found;
    read = start + match[0].length;
    if (event) continue;
    rest += `${text.slice(kept, start)} `;
    kept = read;
    // "Coins: 20%" echoes the world file.
    if (text[read] === '%') continue;
    fields.forEach((field, group) => {
      const index = countNumbers(text.slice(0, match.indices?.[group + 1]?.[0]));
      quantities.push({ field, index, span: countNumbers(match[group + 1]), isAside, at: rest.length });
    });
  }
  return { quantities, rest: rest + text.slice(kept), hasStrayNumbers };
}
