/** Words that several patterns use. All patterns read text in lower case, with `#` for each number. */

export const words = (source: string, flags = ''): RegExp => new RegExp(`\\b(?:${source})\\b`, flags);

export const FOE = '(?:goomba|koopa(?: troopa)?|troopa|boss|bowser|enemy|foe|monster)';
export const MARIO = '(?:mario|he|him|you|we|hero|player)';
export const WAS = '(?:was|were|is|got|gets|has been|have been)';
export const NOT = "(?:not|never|\\w+n't|cannot|fail(?:s|ed)? to|unable to)";
export const BEAT =
  '(?:defeat(?:s|ed|ing)?|beat(?:s|en|ing)?|kill(?:s|ed)?|stomp(?:s|ed)?|squ[ai]sh(?:es|ed)?|crush(?:es|ed)|' +
  'sl(?:ew|ain|ay(?:s|ed)?)|vanquish(?:es|ed)|best(?:s|ed)|destroy(?:s|ed)|conquer(?:s|ed)|overc[ao]mes?|' +
  'flatten(?:s|ed)|smash(?:es|ed)|eliminate[sd]|t(?:ook|akes) down)';
/** Said of Mario these mean a loss, but "Mario hit a Goomba" may mean only that he met one. */
export const HARM = '(?:hurts?|hits?|damage[sd]|injure[sd]|wound(?:s|ed)|bit(?:es|ten)?)';
export const WON = 'won|wins?|winner|victory|victorious|triumph(?:s|ed)?|prevail(?:s|ed)|success(?:ful)?|congrat\\w+';
export const LOST = 'lost|loses?|losing|loss|die[sd]|dead|death|perish(?:es|ed)|fail(?:s|ed|ure)?|f(?:ell|alls) to';
export const FIGHTS = 'f(?:ought|ights?|ighting)|encounter(?:s|ed)?|battle[sd]?|face[sd]|attack(?:s|ed)|engage[sd]';
export const TAKES =
  'collect(?:s|ed)?|ate|eats?|eaten|consume[sd]|f(?:ound|inds)|pick(?:s|ed)|g[eo]ts?|grab(?:s|bed)|t(?:ook|akes)|' +
  'obtain(?:s|ed)|acquire[sd]|me(?:t|ets)|c(?:ame|omes) across|r[au]ns? into|use[sd]|enter(?:s|ed)|visit(?:s|ed)|warp(?:s|ed)|teleport(?:s|ed)|level+ed';

const PLAIN =
  "a|an|the|his|your|its?|this|that|there|here|and|but|so|then|now|also|again|has|have|had|be|been|are|will|did|does|don't|" +
  'could|at|in|into|on|onto|to|of|by|with|from|for|against|after|before|as|all|no|more|one|still|already|just|next|new|' +
  'current(?:ly)?|final|last|level|position|location|cell|square|tile|spot|space|index|action|event|result|outcome|' +
  'interaction|taken|direction|move[sd]?|moving|go(?:es|ing)?|went|land(?:s|ed)|step(?:s|ped)?|start(?:s|ed|ing)?|' +
  'life|lives|power(?:ed|s)?|pl|coins?|mushroom|magic|warp(?:ing)?|pipe|empty|nothing|none|left|remaining|extra|gain(?:s|ed)|' +
  'earn(?:s|ed)|respawn(?:s|ed)|up|down|game|over|total|number|turn|happen(?:s|ed)|survive|status|stats|grid|map|board|world|li[fv]es';

const KNOWN = words([MARIO, FOE, WAS, NOT, BEAT, HARM, WON, LOST, FIGHTS, TAKES, PLAIN].join('|'), 'g');

/** Whether a text has a word that we do not know, and so may say something that we have missed. */
export const hasStrangeWords = (text: string): boolean => /\p{L}{2}/u.test(text.replace(KNOWN, ''));
