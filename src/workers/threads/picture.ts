import { decodePicture } from '../../system/picture';
import { servePictureRequest } from '../../system/picture-process';

void servePictureRequest(({ path }: { path: string }) => decodePicture(path));
