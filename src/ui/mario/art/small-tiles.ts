import { HEROES, ITEMS, sheet } from './sprite';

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
