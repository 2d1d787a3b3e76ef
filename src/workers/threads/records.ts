import { parentPort } from 'node:worker_threads';
import { type ScanRequest, scanOnThisThread } from '../../store/results/results';

const scan = scanOnThisThread();

parentPort?.on('message', async (request: ScanRequest) => parentPort?.postMessage(await scan(request)));
