// Starts the program with the options that the address names, and speaks for it when it cannot.
'use strict';

const WORDS = {
  tr: {
    lost: 'Tarayıcı grafik belleğini geri aldı ve oyun duraklatıldı. Kendiliğinden dönmezse yeniden başlat; kayıtların duruyor.',
    ended: 'Oyun durdu. Kayıtların duruyor.',
    old: 'Bu oyun WebAssembly istiyor, ama tarayıcı bunu sunmuyor. Tarayıcıyı güncelle.',
    again: 'Yeniden başlat',
  },
  en: {
    lost: 'The browser took the graphics away, and the game is paused. If it does not come back, start again; your saves are kept.',
    ended: 'The game has stopped. Your saves are kept.',
    old: 'This game needs WebAssembly, which this browser does not offer. Update the browser.',
    again: 'Start again',
  },
};
const OPTIONS = ['game', 'level', 'seed', 'daily', 'lang'];
const STATUS_FILE = '/tmp/status.json';

const asked = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
const element = (id) => document.getElementById(id);
const said = [];

function language() {
  let saved = '';
  try {
    saved = localStorage.getItem('labirent/1/settings.ini') || '';
  } catch (refusal) {
    // The game says so when it first saves.
  }
  const code = asked.get('lang') || (/^language = (\w+)/m.exec(saved) || [])[1];
  return code === 'en' ? code : 'tr';
}

function show(state, message) {
  const words = WORDS[(document.documentElement.lang = language())];
  document.body.dataset.state = state;
  element('message').textContent = message || words[state] || '';
  element('again').textContent = words.again;
  element('again').hidden = state === 'playing';
}

// The address may be what was refused, so starting again goes without it.
function showRefusal(status) {
  const WRONG_USAGE = 2; // whose last line speaks of the command line
  element('again').href = location.href.split(/[?#]/)[0];
  show('refused', (status === WRONG_USAGE ? said.slice(0, -1) : said).join('\n'));
}

function crash(cause) {
  console.error(cause.stack || cause);
  show('ended');
}

function start() {
  const options = OPTIONS.filter((name) => asked.get(name)).map((name) => `--${name}=${asked.get(name)}`);
  const program = {
    canvas: document.querySelector('canvas'),
    arguments: asked.has('status') ? [...options, '--status', STATUS_FILE] : options,
    expendable: 'replays/',
    printErr: (line) => said.push(line) && console.warn(line),
    onState: show,
    quit: (status, cause) => (cause.name === 'ExitStatus' ? showRefusal(status) : crash(cause)),
  };
  window.labirentStatus = () => JSON.parse(program.FS.readFile(STATUS_FILE, { encoding: 'utf8' }));
  window.addEventListener('error', () => show('ended'));
  startLabirent(program).catch(crash);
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
} else if (!window.WebAssembly) {
  show('old');
} else {
  start();
}
