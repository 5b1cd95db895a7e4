// The work of bare-loop.ts, as a k6 script.
import execution from 'k6/execution';
import http from 'k6/http';

export default function sendRequests() {
  for (let index = 0; index < Number(__ENV.REQUEST_COUNT); index++) {
    const { id } = JSON.parse(http.get(`${__ENV.ORIGIN}/items/${index}`).body);
    if (id !== index) execution.test.abort(`Expected item ${index}, got ${id}`);
  }
}
