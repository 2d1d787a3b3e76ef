import type { App } from './app';
import type { Destinations } from './destinations';
import { EditorScene } from './editor/editor';
import { editorOn, offerNewStart, openEditor, openEditorMenu, openGuestEditorMenu } from './editor/open-editor';
import { LabScene } from './mario/lab/lab';
import { WatchScene } from './mario/watch';
import { WatchLogScene } from './mario/watch-log';
import { FinaleScene } from './mazer/campaign/finale';
import { MapPickerScene } from './mazer/choose/map-picker';
import { chooseMaze } from './mazer/choose/next-map';
import { openMapFile } from './mazer/choose/open-map-file';
import { DailyScene } from './mazer/daily/daily';
import { ImportScene } from './mazer/import/import-screen';
import { LobbyScene } from './mazer/race/lobby';
import { RaceScene } from './mazer/race/race-scene';
import { newRoom, RoomScene } from './mazer/race/room';
import { testPlayScene } from './mazer/race/solo';
import { playScene } from './mazer/race/tries';
import { ReplayWatch } from './mazer/race/watching';
import { ResultScene } from './mazer/result/result';
import { openTopTen } from './mazer/scores/scores';
import { HelpScene } from './menu/help';
import { OptionsScene } from './menu/options';

/** The one file that knows every screen, so that no screen imports another part's. */
export function routesFor(app: App): Destinations {
  return {
    play: (map, request) => app.push(playScene(app, map, request)),
    race: (rival) => app.go.play({ name: rival.name, board: rival.board }, { under: rival, speed: rival.speed, rival }),
    result: (run, exits) => app.push(new ResultScene(app, run, exits)),
    testPlay: (course, onEnd) => app.push(testPlayScene(app, course, onEnd)),
    watchReplay: (title, replay) => app.push(new RaceScene(app, new ReplayWatch(app, title, replay, replay))),
    watchPar: (course) => app.push(new RaceScene(app, new ReplayWatch(app, 'Par', course))),
    chooseMap: (onChoose) => app.push(new MapPickerScene(app, onChoose)),
    randomMaze: (onChoose = app.go.play) => chooseMaze(app, onChoose),
    openMapFile: (files) => openMapFile(app, files),
    finale: () => app.push(new FinaleScene(app)),
    daily: (day) => app.push(new DailyScene(app, day)),
    versus(map) {
      const { arcade } = app.host;
      const scene = arcade ? new LobbyScene(app, arcade) : new RoomScene(app, newRoom(app, map));
      app.push(scene);
      if (map && scene instanceof RoomScene) scene.setReady(true);
    },
    returnToSeat() {
      const { arcade } = app.host;
      const room = arcade?.rooms.list.find((other) => other.memberNamed(arcade.me.name));
      if (room) app.push(new RoomScene(app, room));
    },
    topTen: (start) => openTopTen(app, start),

    editorMenu: () => (app.files ? openEditorMenu(app, app.files) : openGuestEditorMenu(app)),
    startMapAgain: (begin) => offerNewStart(app, begin),
    editFile(files, file) {
      if (files.needsImport(file.path)) app.go.importMaze(files, file.path);
      else openEditor(app, files, editorOn(app, files, file));
    },
    importMaze: (files, path, onChoose) => app.push(new ImportScene(app, files, path, onChoose)),
    editMap: (files, map) => app.push(new EditorScene(app, files, map)),

    watchMario(world, seed, game) {
      // A world chosen in the lab takes the place of the one before, so that Mario's screens do not pile up.
      for (const scene of app.scenes.filter((one) => one instanceof WatchScene)) app.discard(scene);
      app.push(new WatchScene(app, world, seed, game));
    },
    watchLog: (log) => app.push(new WatchLogScene(app, log)),
    lab() {
      const lab = app.scenes.find((scene) => scene instanceof LabScene);
      if (lab) app.raise(lab);
      else app.push(new LabScene(app));
    },

    options: () => app.push(new OptionsScene(app)),
    help: () => app.push(new HelpScene(app, app.top)),
  };
}
