import { worldOf } from '../../src/mario/world';

export const world = (values) => worldOf(values.split(' ').map(Number));
