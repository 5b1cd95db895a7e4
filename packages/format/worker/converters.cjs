// Runs Bruno's converters in a worker thread. Written in JavaScript, because Node loads this file without a build step.
const { parentPort, workerData } = require('node:worker_threads');
const converters = require('@usebruno/converters');

const { converter, document } = workerData;
// Disables the converter's script translation, because Kennel has its own Postman translator.
const options = converter === 'postmanToBruno' ? [{ preserveScripts: true }] : [];
Promise.resolve(converters[converter](document, ...options)).then((output) => parentPort.postMessage(output));
