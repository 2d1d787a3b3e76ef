import { type ImportRequest, importMaze } from '../../mazer/map/import/import-maze';
import { readPictureMaze } from '../../mazer/map/import/picture/read-picture';
import { decodePicture } from '../../system/picture';
import { servePictureRequest } from '../../system/picture-process';

void servePictureRequest(async ({ path, ...request }: ImportRequest & { path: string }) =>
  importMaze(readPictureMaze(await decodePicture(path), request), request),
);
