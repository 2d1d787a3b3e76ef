import type { MoveText } from '../../../mario/show/move-text';
import type { Canvas } from '../../kit/canvas';
import { pixelRows } from '../../kit/widgets/big-text';
import { Picture, type Pose } from '../art/picture';
import type { Scenery } from '../art/scenery';
import type { Sprite } from '../art/sprite';

/** A scene needs this much room, in the sprites' own pixels. */
const LEAST_WIDTH = 33;
const TITLE_INKS = { text: 'f', muted: 'f', accent: 'b', good: 'F', gold: 'F', bad: 'd' } as const;

/**
 * A level seen from the side: sky, skyline and a brick floor. Places on it are in the sprites' own pixels, across from
 * the middle and up from the floor, so that a scene is the same at every size.
 */
export class SideView {
  readonly picture: Picture;
  private readonly scale: number;
  private readonly floor: number;

  /** `floorRows` of the canvas are floor, and the scene is `leastHeight` pixels high above it. */
  constructor(
    canvas: Canvas,
    private readonly scenery: Scenery,
    floorRows: number,
    leastHeight: number,
  ) {
    this.picture = new Picture(canvas);
    const { width, height } = this.picture;
    this.floor = height - 2 * floorRows;
    this.scale = Math.max(1, Math.floor(Math.min(width / LEAST_WIDTH, this.floor / leastHeight)));
    this.paintSky();
    this.paintFloor();
  }

  /** Puts a sprite with the middle of its feet on a place. */
  place(sprite: Sprite, across: number, up = 0, pose: Pose = {}): void {
    const { picture, scale } = this;
    const x = (picture.width >> 1) + Math.round((across - sprite[0].length / 2) * scale);
    picture.sprite(sprite, x, this.floor - Math.round((up + sprite.length) * scale), { ...pose, scale });
  }

  /** Large letters in the sky, as large as they fit. */
  title(text: string, tone: MoveText['tone'], top = 2): void {
    const { picture } = this;
    const letters = pixelRows(text);
    const scale = Math.max(1, Math.min(this.scale, Math.floor((picture.width - 2) / letters[0].length)));
    const x = (picture.width - letters[0].length * scale) >> 1;
    if (scale > 1) picture.sprite(letters, x + 1, top * scale + 1, { scale, tint: picture.inks.D });
    picture.sprite(letters, x, top * scale, { scale, tint: picture.inks[TITLE_INKS[tone]] });
  }

  /** Again, to hide what has sunk into it. */
  paintFloor(): void {
    const { picture, scenery, floor, scale } = this;
    picture.box(0, floor, picture.width, picture.height - floor, scenery.mortar);
    for (let x = 0; x < picture.width; x += 6 * scale) picture.box(x, floor, 5 * scale, 2, scenery.wall);
  }

  private paintSky(): void {
    const { picture, scenery, scale, floor } = this;
    picture.fill(scenery.ground);
    // Stars, strewn by two strides that never fall into step.
    for (let star = 1; star < 14; star++) {
      const [x, y] = [((star * 0.618) % 1) * picture.width, ((star * star * 0.137) % 1) * (floor - 12 * scale)];
      if (y > 8 * scale) picture.box(Math.floor(x), Math.floor(y), 1, 1, picture.inks.z);
    }
    for (let x = 0; x * scale < picture.width; x++) {
      const height = Number(scenery.skyline[x % scenery.skyline.length]) * scale;
      picture.box(x * scale, floor - height, scale, height, scenery.speck);
    }
  }
}
