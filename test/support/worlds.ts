import { worldOf } from '../../src/mario/world/world';

export const world = (values) => worldOf(values.split(' ').map(Number));
