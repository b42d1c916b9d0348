// Vite allows one preview server for each project, and `npm start` may be running it.
import { createServer } from 'node:http';
import sirv from 'sirv';

const [folder, port] = process.argv.slice(2);
createServer(sirv(folder, { dev: true, etag: true })).listen(Number(port), 'localhost');
