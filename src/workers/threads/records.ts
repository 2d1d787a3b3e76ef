import { parentPort } from 'node:worker_threads';
import { RecordScanner, type ScanRequest } from '../records-scan';

const scanners = new Map<string, RecordScanner>();

parentPort?.on('message', (request: ScanRequest) => {
  const name = JSON.stringify(request);
  const scanner = scanners.get(name) ?? new RecordScanner(request);
  scanners.set(name, scanner);
  parentPort?.postMessage(scanner.scan());
});
