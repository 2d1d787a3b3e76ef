import type { App } from './app';
import type { Activity } from './arcade-view';
import { EditorScene } from './editor/editor';
import type { Scene } from './kit/scene';
import { LabScene } from './mario/lab/lab';
import { OddsScene } from './mario/odds';
import { WatchScene } from './mario/watch';
import { MapPickerScene } from './mazer/choose/map-picker';
import { DailyScene } from './mazer/daily/daily';
import { EndingScene } from './mazer/race/ending';
import { LobbyScene } from './mazer/race/lobby';
import { RaceScene } from './mazer/race/race-scene';
import { RoomScene } from './mazer/race/room';
import { playing } from './mazer/race/solo';
import { ResultScene } from './mazer/result/result';
import { TopTenScene } from './mazer/scores/scores';

const PASTIMES = [
  [ResultScene, 'looking at a result'],
  [TopTenScene, 'looking at the scores'],
  [EditorScene, 'drawing a map'],
  [MapPickerScene, 'choosing a map'],
  [DailyScene, 'at the daily maze'],
  [WatchScene, 'watching Mario'],
  [LabScene, "in Mario's lab"],
  [OddsScene, "in Mario's lab"],
  [LobbyScene, 'in the lobby'],
] as const;

function activityIn(scene: Scene): Activity | undefined {
  if (scene instanceof RaceScene) return scene.mode.activity;
  if (scene instanceof EndingScene) return playing(scene.run.view);
  if (scene instanceof RoomScene)
    return { text: 'watching a race', isAtRoom: true, isWatching: scene.room.present.length > 0 };
  const text = PASTIMES.find(([kind]) => scene instanceof kind)?.[1];
  return text && { text };
}

/** What a guest is doing, as the lobby shows it. A seat in a room counts whatever screen is open over it. */
export function activityOf({ scenes }: App): Activity {
  const seated = scenes.find((scene): scene is RoomScene => scene instanceof RoomScene && scene.members.length > 0);
  if (seated) {
    const { room } = seated;
    const text = `${room.phase === 'waiting' ? 'waiting to race' : 'racing'} on ${room.settings.course.name}`;
    return { text, room, isAtRoom: seated.isInView };
  }
  for (const scene of scenes.toReversed()) {
    const activity = activityIn(scene);
    if (activity) return activity;
  }
  return { text: 'on the menu' };
}
