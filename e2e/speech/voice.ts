/** Stands in for the speech synthesizer: it answers Orca in Speech Dispatcher's protocol, SSIP, and keeps the words. */
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

export interface Voice {
  /** Every utterance so far. Null stands where Orca told the voice to break off, as it does at each key. */
  said: (string | null)[];
  stop(): void;
}

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

function plainText(ssml: string): string {
  return ssml
    .replace(/<[^>]*>/g, '')
    .replace(/&(\w+);/g, (entity, name) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}

function answer(socket: Socket, said: Voice['said']): void {
  const reply = (...lines: string[]): unknown => socket.write(lines.map((line) => `${line}\r\n`).join(''));
  let message: string[] | undefined;
  const speak = (text: string): void => {
    const id = said.push(text);
    reply(`225-${id}`, '225 OK MESSAGE QUEUED');
    // Reading a whole page, Orca sends each part when the one before has ended. It listens only once it has the id.
    setTimeout(() => reply(`702-${id}`, '702-1', '702 END'), 50);
  };
  const lines = createInterface({ input: socket, crlfDelay: Infinity });
  // Orca is killed at the end of a test.
  for (const source of [socket, lines]) source.on('error', () => undefined);
  lines.on('line', (line) => {
    const [command = '', ...rest] = line.split(' ');
    if (message && line === '.') {
      speak(plainText(message.join(' ')));
      message = undefined;
    } else if (message) message.push(line);
    else if (command === 'SPEAK') {
      message = [];
      reply('230 OK RECEIVING DATA');
    } else if (command === 'CHAR' || command === 'KEY') speak(rest.join(' '));
    else if (command === 'HISTORY' || command === 'GET') reply('245-1', '245 OK');
    else {
      if (command === 'CANCEL') said.push(null);
      reply('200 OK');
    }
  });
}

export async function openVoice(socketPath: string): Promise<Voice> {
  const said: Voice['said'] = [];
  const server = createServer((socket) => answer(socket, said));
  await once(server.listen(socketPath), 'listening');
  return { said, stop: () => server.close() };
}
