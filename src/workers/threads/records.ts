import { parentPort } from 'node:worker_threads';
import { type ScanRequest, scanForChanges } from '../../store/results/results';

const scan = scanForChanges();

parentPort?.on('message', async (request: ScanRequest) => parentPort?.postMessage(await scan(request)));
