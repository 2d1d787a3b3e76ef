import { HEROES, ITEMS, sheet } from './sprite';

/** These stand edge to edge, so it is the coin's dark rim and the enemies' margin that part them from the next. */
export const ITEMS_4 = sheet(
  ITEMS,
  `
  .yy.  .wr.  ....  ....  c..c  lggG
  ywyO  rrrr  n.n.  .ttl  pppp  lggG
  yyyO  .cc.  wnw.  ttt.  yppy  .lG.
  .OO.  .cc.  nnn.  l.l.  pwwp  .lG.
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
  ......  .hhh..  .YYY..
  .hhhh.  .hhhhh  .YYYYY
  .sks..  .sks..  .sks..
  .sss..  .sss..  hsss..
  sbbbs.  wbbbw.  hwYws.
  .b.b..  .B.B..  hw.w..
  `,
);
