import { expect, test } from 'vitest';
import { findPar } from '../../../src/mazer/par/par';
import { Debrief } from '../../../src/mazer/race/debrief';
import { Pace } from '../../../src/mazer/race/pace';
import { Rivals } from '../../../src/mazer/race/rivals';
import { courseOn, steered } from './support';

const course = courseOn('ob+');
const runAfter = (wait) => steered(course, `${'.'.repeat(wait)}rr`);

function rivalsWith(choice, best, given) {
  const rivals = new Rivals(course, choice, best, given);
  rivals.learnPar(findPar(course.board, course.rules));
  return rivals;
}

test.each([
  ['nothing', ['best'], ['par', 'best', 'par']],
  ['a best', ['best', runAfter(1).replay], ['par', undefined, 'best']],
  ['a replay', ['given', undefined, runAfter(2).replay], ['par', 'best', 'given']],
  ['both', ['given', runAfter(1).replay, runAfter(2).replay], ['best', 'par', undefined, 'given']],
])('with %s to race, the ghosts go round, and a best to come is never turned off', (_, start, choices) => {
  const rivals = rivalsWith(...start);
  expect(choices.map(() => [rivals.chooseNext(), rivals.choice][1])).toEqual(choices);
});

test.each([
  [
    3,
    undefined,
    { medal: 'gold', isNewBest: false, isNewMedal: true },
    '0.6 s from platinum (0:00.4)',
    'Your first clear here',
  ],
  [
    3,
    4,
    { medal: 'gold', isNewBest: true, isNewMedal: false },
    '0.6 s from platinum (0:00.4)',
    '0.2 s faster than your best',
  ],
  [
    3,
    3,
    { medal: 'gold', isNewBest: false, isNewMedal: false },
    '0.6 s from platinum (0:00.4)',
    'Level with your best',
  ],
  [
    0,
    3,
    { medal: 'platinum', isNewBest: true, isNewMedal: true },
    'Now dash it: ace is 0:00.3',
    '0.6 s faster than your best',
  ],
  [
    14,
    3,
    { medal: 'bronze', isNewBest: false, isNewMedal: false },
    '0.6 s from silver (0:02.6)',
    '2.2 s slower than your best',
  ],
])('a run %i ticks over par, after a best of %s over, is %j', (wait, bestWait, facts, onMedals, onBest) => {
  const run = runAfter(wait);
  const best = bestWait === undefined ? undefined : runAfter(bestWait).replay;
  const debrief = new Debrief(new Pace(run, rivalsWith('best', best), 'normal'), run.replay);
  const { medal, isNewBest, isNewMedal } = debrief;
  expect([{ medal, isNewBest, isNewMedal }, debrief.onMedals.text, debrief.onRivals[0].text]).toEqual([
    facts,
    onMedals,
    onBest,
  ]);
});
