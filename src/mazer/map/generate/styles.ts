export const MAP_STYLES = ['corridors', 'rooms', 'caves'] as const;
export type MapStyle = (typeof MAP_STYLES)[number];

export const STYLE_NOTES: Readonly<Record<MapStyle, string>> = {
  corridors: 'a maze of loops with no dead ends',
  rooms: 'halls and chambers joined by doors',
  caves: 'winding caverns with ragged walls',
};

export const DEFAULT_FOOD = 12;
export const MOST_FOOD = 500;
