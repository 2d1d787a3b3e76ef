import { HEROES, ITEMS, sheet } from './sprite';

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
