import { Field } from '../record';

/** Finds what the numbers in a line are numbers of. The line is in lower case, with `#` for each number. */

export const TOTAL = 8;

export interface Quantity {
  readonly field: Field | typeof TOTAL;
  /** Which of the line's numbers it is, and how many it spans: `1,200` is two. */
  readonly index: number;
  readonly span: number;
  /** Said in passing, as in "warped to level 2". It counts only if the move gives no other. */
  readonly isAside: boolean;
}

interface Rule {
  readonly pattern: RegExp;
  /** The meaning of each capture group. */
  readonly fields: readonly Quantity['field'][];
  readonly isAside: boolean;
}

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
const NOT_A_LABEL = '(?! ?[:=] ?#)';

const rule = (source: string, fields: Rule['fields'] = [], isAside = false): Rule => ({
  pattern: new RegExp(source, 'dy'),
  fields,
  isAside,
});

/** Words that hold a number yet tell of an event. They stay in the line, for `phrases` to read. */
const EVENTS = [
  rule('(?:los[te]s?|losing|gain(?:s|ed)?|earn(?:s|ed)?|costs?) # (?:extra )?(?:life|power(?: levels?)?)'),
  rule(`(?<!has )${GOT} # coin\\b`),
  rule('\\+ ?# (?:coin|life|power)'),
  rule('(?:next|new|final|last) level'),
];

/** Tried in order at each word, left to right. That is what tells `lives 3 coins 0` from `3 lives 0 coins`. */
const RULES = [
  rule(`# coins(?=[^#|]{0,30}(?:(?:extra|another|bonus|new) life|(?:earn|gain)\\w* (?:a|#) life))|#-?up\\b`),
  rule(`(?:move|turn|step|tick|attempt|try|seed|(?:enem(?:y|ies)|kills?|streak)[a-z ]{0,20})[ :=]*#(?!,#)`),
  rule(`(?:${POWER}|powered) (?:has |is |was )?${CHANGED}[^#|.]{0,24}(?:#${ARROW}(?:pl ?)?)?(#)`, [Field.Power], true),
  rule(`(?:to|now|new|stays at) ${POWER}${GLUE}(#)`, [Field.Power], true),
  rule(`${POWER}${GLUE}(?:pl ?)?(#)(?:${ARROW}(?:pl ?)?#|/#)?`, [Field.Power]),
  rule(
    `(?:to|into|enter(?:s|ed|ing)|reach(?:es|ed)|clear(?:s|ed)|complete[sd]) ${LEVEL}${GLUE}(#)`,
    [Field.Level],
    true,
  ),
  rule(`${LEVEL}${GLUE}(#)(?= (?:complete|cleared|finished))`, [Field.Level], true),
  rule(`${LEVEL}${GLUE}(#)(?: ?(?:of|/) ?#)?`, [Field.Level]),
  rule(`(?:(?<=${ONWARD} )(?:to|at|on)|next|new)(?: ${PLACE})?${GLUE}${PAIR}`, [Field.Row, Field.Column], true),
  rule(`(?:rows?|r(?= ?[:=]? ?#))${GLUE}(#)`, [Field.Row]),
  rule(`(?<!rows?[ ,/]+)(?:columns?|cols?|c(?= ?[:=]? ?#))${GLUE}(#)`, [Field.Column]),
  rule(`x[ :=]*(#)[ ,;|]*y[ :=]*(#)`, [Field.Row, Field.Column]),
  rule(`(?:lives|life (?:count|total)|(?<!a )life(?= ?[:=])|hearts)${GLUE}(?:#${ARROW})?${GROUPED}`, [Field.Lives]),
  rule(`(?:coins|coin (?:count|total)|(?<!a )coin(?= ?[:=])|wallet|purse|gold)${GLUE}(?:#${ARROW})?(#)(?:/#)?`, [
    Field.Coins,
  ]),
  rule(`${GROUPED} ?(?:remaining )?(?:lives|life(?:\\(s\\))?)${NOT_A_LABEL}(?: left| remain(?:ing|s)?)?`, [
    Field.Lives,
  ]),
  rule(`(#) ?(?:total |gold )?coin(?:s|\\(s\\))?${NOT_A_LABEL}(?: left| collected)?`, [Field.Coins]),
  rule(`${GROUPED} (?:total )?(?:${COUNTED}|(?:move|step|turn)(?= ?(?:[.!)]|$|to |in |and )))`, [TOTAL]),
  rule(`(?:${COUNTED}|(?:move|step|turn) ?(?:count|total)|total)${GLUE}${GROUPED}(?!,? ?#| ?(?:coin|li[fv]e))`, [
    TOTAL,
  ]),
  rule(`(?:total|number of) [a-z ]{0,12}${COUNTED}[a-z :=]{0,40}${GROUPED}`, [TOTAL]),
  rule(`moved ${GROUPED} times?`, [TOTAL]),
  rule(PAIR, [Field.Row, Field.Column]),
  rule(`${PLACE}${GLUE}(#)[ x:-](#)`, [Field.Row, Field.Column]),
];

const countNumbers = (text: string): number => text.split('#').length - 1;

function firstMatch(rules: readonly Rule[], text: string, at: number): [Rule, RegExpExecArray] | undefined {
  for (const candidate of rules) {
    candidate.pattern.lastIndex = at;
    const match = candidate.pattern.exec(text);
    if (match) return [candidate, match];
  }
  return undefined;
}

/** The quantities in a line, and the words left when they are taken out. */
export function findQuantities(text: string): { quantities: Quantity[]; rest: string } {
  const quantities: Quantity[] = [];
  let rest = '';
  let kept = 0;
  let read = 0;
  for (const { index: at } of text.matchAll(/[a-z]+|[#+@]/g)) {
    if (at < read) continue;
    const event = firstMatch(EVENTS, text, at);
    const found = event ?? firstMatch(RULES, text, at);
    if (!found) continue;
    const [{ fields, isAside }, match] = found;
    read = at + match[0].length;
    if (event) continue;
    fields.forEach((field, group) => {
      const index = countNumbers(text.slice(0, match.indices?.[group + 1]?.[0]));
      quantities.push({ field, index, span: countNumbers(match[group + 1]), isAside });
    });
    rest += `${text.slice(kept, at)} `;
    kept = read;
  }
  return { quantities, rest: rest + text.slice(kept) };
}
