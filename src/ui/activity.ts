import type { Race } from '../mazer/race/race';
import type { App } from './app';
import type { Activity } from './arcade-view';
import type { Scene } from './kit/scene';
import { EndingScene } from './mazer/race/ending';
import { RaceScene } from './mazer/race/race-scene';
import { RoomScene } from './mazer/race/room';
import { Solo } from './mazer/race/solo';

function soloRaceIn(scene: Scene): Race | undefined {
  if (scene instanceof EndingScene) return scene.run.view.race;
  return scene instanceof RaceScene && scene.mode instanceof Solo ? scene.mode.view.race : undefined;
}

/** What a guest is doing. A room or a run counts whatever screen is open over it. */
export function activityOf({ scenes }: App): Activity {
  const scene = scenes.findLast((one) => one instanceof RoomScene);
  if (!scene) return { run: scenes.map(soloRaceIn).findLast(Boolean) };
  const { room, members, isInView: isAtRoom } = scene;
  return members.length > 0 ? { room, isAtRoom } : { isAtRoom, isWatching: room.present.length > 0 };
}
