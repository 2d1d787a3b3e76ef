import { expect, onTestFinished, test, vi } from 'vitest';
import { dieOf } from '../../../src/system/process/signals';
import { pretendPlatform } from '../../support/platform';

test.each([
  ['SIGHUP', 129],
  ['SIGINT', 130],
])('on Windows, where it cannot be raised, %s ends the program with %i', (signal, status) => {
  pretendPlatform('win32');
  onTestFinished(() => vi.restoreAllMocks());
  const fail = (words) => (value) => {
    throw new Error(`${words} ${value}`);
  };
  vi.spyOn(process, 'kill').mockImplementation(fail('ENOSYS'));
  vi.spyOn(process, 'exit').mockImplementation(fail('exit'));
  expect(() => dieOf(signal)).toThrow(`exit ${status}`);
});
