import { clamp } from '../../../core/numbers';
import type { Size } from '../../kit/canvas';

/** Rows of pixels, top first. Each letter is one of the theme's `inks`, and a dot lets the ground show. */
export type Sprite = readonly string[];

/** Cuts up a drawing in which sprites stand side by side, with spaces between them. */
export function sheet<Name extends string>(names: readonly Name[], drawing: string): Record<Name, Sprite> {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const sprites = names.map((name, column) => [name, rows.map((row) => row[column])]);
  return Object.fromEntries(sprites);
}

export const ITEMS = ['coin', 'mushroom', 'goomba', 'koopa', 'boss', 'pipe'] as const;
/** Mario at each power level. He is drawn facing right, as are the others. */
export const HEROES = ['pl0', 'pl1', 'pl2'] as const;

export type Items = Readonly<Record<(typeof ITEMS)[number], Sprite>>;
export type Heroes = Readonly<Record<(typeof HEROES)[number], Sprite>>;

/** A log may tell a power level that does not exist. */
export const heroIn = (sprites: Heroes, power = 0): Sprite => sprites[HEROES[clamp(power, 0, HEROES.length - 1)]];

export const HEART: Sprite = ['.r.r.', 'rrrrr', 'rrrrr', '.rrr.', '..r..'];

/** The common things leave a margin, or neighbours would run together. */
export const ITEMS_4 = sheet(
  ITEMS,
  `
  ....  .rr.  ....  ....  c..c  lggG
  OyO.  rmrR  n.n.  .ttl  pppp  lggG
  yyy.  .cc.  wnw.  ttt.  yppy  .lG.
  OyO.  .cc.  nnn.  l.l.  pwwp  .lG.
  `,
);

export const ITEMS_6 = sheet(
  ITEMS,
  `
  ......  ......  ......  ......  c....c  ......
  .yyy..  .rrwr.  .nnnn.  ....ll  cppppc  lggggG
  ywyyo.  rwrrrr  nwnnwn  .tt.ll  pyppyp  lggggG
  ywoyo.  rrrrwr  nknnkn  tTttl.  pppppp  .GGGG.
  yyyyo.  ..cc..  nnnnnn  ttTt..  pwkkwp  .lggG.
  .ooo..  ..cc..  .o..o.  l..l..  .P..P.  .lggG.
  `,
);

export const HEROES_6 = sheet(
  HEROES,
  `
  ......  .hhh..  .hhh..
  .hhhh.  .hhhhh  .hhhhh
  .sks..  .sks..  .sks..
  .sss..  .sss..  Csss..
  sbbbs.  hbbbh.  CbYbs.
  .b.b..  .B.B..  CB.B..
  `,
);

export const ITEMS_8 = sheet(
  ITEMS,
  `
  ........  ..rrrr..  ........  ........  c......c  ........
  ...yyy..  .rwwrrr.  .n....n.  .....ll.  cc.pp.cc  llgggggG
  ..ywyyo.  rrwwrrwr  .nnnnnn.  .....lkl  .pppppp.  llgggggG
  ..ywoyo.  wrrrrrrr  nkknnkkn  .ttt.lll  pkyppykp  .GGGGGG.
  ..ywoyo.  RRRRwRRR  nwknnkwn  tTtTtl..  pppppppp  .llgggG.
  ..yyoyo.  ..cccc..  nnnnnnnn  ttTttl..  pkwkkwkp  .llgggG.
  ..yyyyo.  ..cccc..  .nnwwnn.  ccccc...  .pppppp.  .llgggG.
  ...ooo..  ..cccc..  oo....oo  ll.ll...  PP....PP  .llgggG.
  `,
);

export const HEROES_8 = sheet(
  HEROES,
  `
  ........  ..hhhh..  ..hhhh..
  ..hhh...  ..hhhhhh  ..hhhhhh
  ..hhhhh.  ..Nsks..  ..Nsks..
  ..Nsks..  ..sssss.  .Csssss.
  ..ssss..  .hbbbbh.  CCbbbbh.
  .sbbbbs.  s.bbbb.s  CCbYYb.s
  ..bbbb..  ..B..B..  CCB..B..
  ..n..n..  ..nn.nn.  C.nn.nn.
  `,
);

export const ITEMS_12 = sheet(
  ITEMS,
  `
  ............  ............  ............  ............  .c........c.  ............
  ....yyyy....  ....rrrr....  ............  ............  .cc..YY..cc.  llwlggggggGG
  ...ywwyyo...  ..rrwwrrrr..  ............  ........lll.  ..cppppppc..  llwlggggggGG
  ..ywyyyyyo..  .rrrwwrrwwr.  ..n......n..  .......llwkl  ..pppppppp..  llwlggggggGG
  ..ywyooyyo..  .wrrrrrrwwr.  ..nnnnnnnn..  .......lllll  .pkkppppkkp.  .GGGGGGGGGG.
  ..ywyoyyyo..  rwrrwwrrrrrr  .nkknnnnkkn.  ..tttt.lll..  .ppykppkypp.  .llwlggggGG.
  ..ywyoyyyo..  rrrrwwrrrrwr  .nwwknnkwwn.  .ttTTtt.ll..  .pppppppppp.  .llwlggggGG.
  ..yyyoyyyo..  .RRRRRRRRRR.  nnwkknnkkwnn  tTTttTTtll..  PpkwkkkkwkpP  .llwlggggGG.
  ..yyyoyyyo..  ....cccc....  nnnnnnnnnnnn  tttTTtttl...  PppkkwwkkppP  .llwlggggGG.
  ..yyyyyyoo..  ....cccc....  nnnkwkkwknnn  cccccccc....  c.pppppppp.c  .llwlggggGG.
  ...oyyyoo...  ....ccce....  .NnnnnnnnnN.  .ll..ll.....  ..PPP..PPP..  .llwlggggGG.
  ....oooo....  ...cccccc...  .ooo....ooo.  .lll.lll....  .cPPP..PPPc.  .llwlggggGG.
  `,
);

export const HEROES_12 = sheet(
  HEROES,
  `
  ............  ....hhhh....  ....hhhh....
  ............  ...hhhhhh...  ...hhhhhh...
  ....hhhh....  ...hhhhhhhh.  ...hhhhhhhh.
  ...hhhhhh...  ...Nsksks...  ...Nsksks...
  ...hhhhhhhh.  ...Nsssss...  ...Nsssss...
  ...Nsksks...  ....ssNNN...  ..CCssNNN...
  ...Nsssss...  ..hhbbbbhh..  .CChbbbbhh..
  ....ssNNN...  .hh.bbbb.hh.  .CChbbbb.hh.
  ...sbbbbs...  .ss.NYYN.ss.  CCCCNYYN.ss.
  ..s.bbbb.s..  ....BBBB....  CCCCBBBB....
  ....B..B....  ...BB..BB...  CCCBB..BB...
  ....nn.nn...  ...nnn.nnn..  C..nnn.nnn..
  `,
);

/** How cells become pixels. `pitch` is a cell's side, which may leave room around its sprite. */
export interface Tiling {
  readonly items: Items;
  readonly heroes: Heroes;
  readonly scale: number;
  readonly pitch: number;
}

/** Largest first. In the small ones Mario is a size larger than his cell, so that he has a face and stands out. */
const TILINGS: readonly Tiling[] = [
  { items: ITEMS_12, heroes: HEROES_12, scale: 2, pitch: 24 },
  { items: ITEMS_8, heroes: HEROES_8, scale: 2, pitch: 16 },
  { items: ITEMS_12, heroes: HEROES_12, scale: 1, pitch: 12 },
  { items: ITEMS_8, heroes: HEROES_8, scale: 1, pitch: 8 },
  { items: ITEMS_6, heroes: HEROES_8, scale: 1, pitch: 6 },
  { items: ITEMS_4, heroes: HEROES_6, scale: 1, pitch: 4 },
];

/** The largest sprites of which so many fit across and down, spaced out if there is room. Failing that, the smallest. */
export function tilingFor({ width, height }: Size, across: number, down = across): Tiling {
  const room = Math.floor(Math.min(width / across, (2 * height) / down));
  const tiling = TILINGS.find(({ pitch }) => pitch <= room) ?? TILINGS[TILINGS.length - 1];
  return { ...tiling, pitch: Math.max(tiling.pitch, Math.min(room, tiling.pitch + 3)) };
}
