// Starts the program with the options that the address names, and speaks for it when it cannot.
'use strict';

const STATE_PHRASES = { lost: 'cover.lost', ended: 'cover.ended', old: 'cover.old' };
const OPTIONS = ['game', 'level', 'seed', 'daily', 'lang'];
const STATUS_FILE = '/tmp/status.json';
const SETTINGS_FILE = '/saves/settings.ini';

const asked = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
const element = (id) => document.getElementById(id);
const phrases = JSON.parse(element('phrases').textContent);
const said = [];
const program = {};

// Empty until the program has written it.
function readFile(path) {
  return program.FS && program.FS.analyzePath(path).exists ? program.FS.readFile(path, { encoding: 'utf8' }) : '';
}

function language() {
  const code = asked.get('lang') || (/^language = (\w+)/m.exec(readFile(SETTINGS_FILE)) || [])[1];
  return code === 'en' ? code : 'tr';
}

function show(state, message) {
  const words = phrases[(document.documentElement.lang = language())];
  document.body.dataset.state = state;
  element('message').textContent = message || words[STATE_PHRASES[state]] || '';
  element('again').textContent = words['cover.again'];
  element('again').hidden = state === 'playing';
}

// The program speaks of its options and its own folders. The player knows the address, and a file's name.
function inPlayersWords(line) {
  return line.replace(new RegExp(`--(${OPTIONS.join('|')})\\b`, 'g'), '$1').replace(/\/(data|saves)\/(\S+\/)?/g, '');
}

// The address may be what was refused, so starting again goes without it.
function showRefusal(status) {
  const WRONG_USAGE = 2; // whose last line speaks of the command line
  element('again').href = location.href.split(/[?#]/)[0];
  show('refused', (status === WRONG_USAGE ? said.slice(0, -1) : said).map(inPlayersWords).join('\n'));
}

function crash(cause) {
  console.error(cause.stack || cause);
  show('ended');
}

async function unpackWasm() {
  const packed = await fetch(`data:application/gzip;base64,${element('wasm').textContent}`);
  return new Response(packed.body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

function start() {
  const options = OPTIONS.filter((name) => asked.get(name)).map((name) => `--${name}=${asked.get(name)}`);
  Object.assign(program, {
    canvas: document.querySelector('canvas'),
    arguments: asked.has('status') ? [...options, '--status', STATUS_FILE] : options,
    storageName: 'labirent',
    printErr: (line) => said.push(line) && console.warn(line),
    onState: show,
    quit: (status, cause) => (cause.name === 'ExitStatus' ? showRefusal(status) : crash(cause)),
  });
  window.labirentStatus = () => JSON.parse(readFile(STATUS_FILE) || 'null');
  window.addEventListener('error', () => show('ended'));
  unpackWasm().then((wasmBinary) => startLabirent(Object.assign(program, { wasmBinary }))).catch(crash);
}

window.addEventListener('hashchange', () => location.reload());
element('again').addEventListener('click', (event) => {
  if (!event.target.getAttribute('href')) {
    event.preventDefault();
    location.reload();
  }
});

if (asked.has('licences')) {
  element('licences').hidden = false;
  showRefusal();
} else if (!window.WebAssembly || !window.DecompressionStream) {
  show('old');
} else {
  start();
}
