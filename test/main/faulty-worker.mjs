import compute from '../../out/main/compute-worker.js';
import queries from '../../out/main/query-worker.js';

export default function faulty(request) {
  const [input, start] = request.args;
  if (String(input).includes('Dies') && start > 0) process.exit(7);
  while (String(input).includes('Hangs'));
  return request.task === 'compute' ? compute(request) : queries(request);
}
