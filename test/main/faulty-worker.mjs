import compute from '../../out/main/compute-worker.js';
import queries from '../../out/main/query-worker.js';

export default function faulty(request) {
  const [input, start] = request.args;
  const text = input?.json ? Buffer.from(input.json).toString() : String(input);
  if (text.includes('Dies') && start > 0) process.exit(7);
  while (text.includes('Hangs'));
  return request.task === 'compute' ? compute(request) : queries(request);
}
