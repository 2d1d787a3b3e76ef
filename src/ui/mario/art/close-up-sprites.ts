import { HEROES, sheet } from './sprite';

/** Mario with a fist in the air, at each power level. */
export const CHEERING = sheet(
  HEROES,
  `
  ............  ....hhhh..ss  ....hhhh..ss
  ............  ...hhhhhh.ss  ...hhhhhh.ss
  ....hhhh....  ...hhhhhhhh.  ...hhhhhhhh.
  ...hhhhhh...  ...Nsksks.h.  ...Nsksks.h.
  ...hhhhhhh.s  ...Nsssss.h.  C..Nsssss.h.
  ...Nsksks..s  ....ssNNNhh.  CCCCssNNNhh.
  ...Nsssss.s.  ..hhbbbbhh..  CCChbbbbhh..
  ....ssNNNs..  shh.bbbb....  .CChbbbb....
  .sssbbbbb...  s...NYYN....  ..CCNYYN....
  ....bbbbB...  ....BBBBBBn.  ....BBBBBBn.
  ..nBB...Bn..  .nBBB....nn.  .nBBB....nn.
  ..n.........  .nn.........  .nn.........
  `,
);

export const { BIG_BOSS, PRINCESS } = sheet(
  ['BIG_BOSS', 'PRINCESS'],
  `
  c..............c  ............
  cc...Y.YY.Y...cc  ............
  .cc..YYYYYY..cc.  ...Y.YY.Y...
  .cccppppppppccc.  ...YYYYYY...
  ..pppppppppppp..  ..nnnnnnnn..
  ..pkkppppppkkp..  ..nnssssnn..
  ..pyykkppkkyyp..  ..nskssksn..
  ..ppyrpppprypp..  ..nssssssn..
  ..pppppPPppppp..  ..nnsRRsnn..
  .PpkwkwkkwkwkpP.  ..n.mmmm.n..
  PPpkkkkrrkkkkpPP  .ssmmwwmmss.
  PP.pkwkkkkwkp.PP  ...mmmmmm...
  cc.pppppppppp.cc  ..mmMmmMmm..
  ...PppmmmmppP...  .mmmMmmMmmm.
  ...PPP....PPP...  .mmMmmmmMmm.
  .ccPPP....PPPcc.  wwwwwwwwwwww
  `,
);

export const { HEART, GHOST } = sheet(
  ['HEART', 'GHOST'],
  `
  ..........  ...YYYY...
  .rrr..rrr.  ..........
  rwwrrrrrrr  ...wwww...
  rwrrrrrrrr  ..wwwwww..
  rrrrrrrrrR  e.wkwwkw.e
  .rrrrrrrR.  eewwwwwwee
  ..rrrrrR..  .ewwkkwwe.
  ...rrrR...  ..wwwwww..
  ....rR....  ..wwwwww..
  ..........  ..w.ww.w..
  `,
);

export const { STAR, SPARK, SMALL_HEART, PUFF } = sheet(
  ['STAR', 'SPARK', 'SMALL_HEART', 'PUFF'],
  `
  ..y..  .....  .r.r.  .ww..
  ..y..  ..y..  rrrrr  wwww.
  yywyy  .ywy.  rrrrr  wwwww
  ..y..  ..y..  .rrr.  ewwwe
  ..y..  .....  ..r..  .eee.
  `,
);

export const { GRAVE } = sheet(
  ['GRAVE'],
  `
  ....hhhh....
  ...hhhhhh...
  ...hhhhhhhh.
  ..eeeeeeee..
  .eeeeeeeeeE.
  .eeEEEEEeeE.
  .eeeeeeeeeE.
  .eeEEEEEeeE.
  .eeeeeeeeeE.
  .eeeEEEeeeE.
  .eeeeeeeeeE.
  GgeeeeeeegGg
  `,
);
