// The lower bound for a runner on Node: sends GET requests over one keep-alive connection, and parses each body.
import { get } from 'node:http';

const [origin, requestCount] = process.argv.slice(2);

function sendRequest(index: number): void {
  get(`${origin}/items/${index}`, (response) => {
    const chunks: Buffer[] = [];
    response.on('data', (chunk) => chunks.push(chunk));
    response.on('end', () => {
      const { id } = JSON.parse(Buffer.concat(chunks).toString());
      if (id !== index) throw new Error(`Expected item ${index}, got ${id}`);
      // The agent frees the socket after this event, so an immediate request would open a second connection.
      if (index + 1 < Number(requestCount)) process.nextTick(sendRequest, index + 1);
    });
  });
}

sendRequest(0);
