import { MAP_HEIGHT, MAP_WIDTH, type MapSize } from '../../rules/map';

export { MOST_FOOD } from '../../rules/map';

export const MAP_STYLES = ['corridors', 'rooms', 'caves'] as const;
export type MapStyle = (typeof MAP_STYLES)[number];

export const STYLE_NOTES: Readonly<Record<MapStyle, string>> = {
  corridors: 'a maze of loops with no dead ends',
  rooms: 'halls and chambers joined by doors',
  caves: 'winding caverns with ragged walls',
};

export const DEFAULT_FOOD = 12;

/** As thick as on a map of the standard size, which at the largest size comes to the most food allowed. */
export const defaultFoodFor = ({ height, width }: MapSize): number =>
  Math.round((DEFAULT_FOOD * height * width) / (MAP_HEIGHT * MAP_WIDTH));
