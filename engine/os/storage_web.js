// Keeps the user's folder in IndexedDB, as an Emscripten library; see folders_web.c.
//
// The program works on files in memory. They are filled before main starts, if the page gives the database a
// name in Module.storageName. file_write renames a finished file into place, so a rename or an unlink is a change:
//
//   { path, bytes (null for a removal), version, bases, after, notes, refused }
//
// A change is stored only over one of its `bases`, the versions that this tab has seen. If another tab has
// stored something else, that stays, and this tab's file goes to incoming/VERSION/PATH for the program to merge.
// A removal waits for the writes in `after`, made before it in the same frame, so that a move cannot lose a file.
// It waits for no later one, which may need the room that it frees.
// `notes` are the change's copies in localStorage (see journal_web.js), which go once it is stored.
/* global database, journal, storage */
mergeInto(LibraryManager.library, {
  $storage__deps: ['$FS', '$PATH', '$database', '$journal'],
  $storage__postset: 'addOnPreRun(storage.start);',
  $storage: {
    FOLDER: '/saves/',
    // Firefox puts its question about lasting storage over the page. These folders are written while play rests.
    WORTH_ASKING: ['replays', 'saves', 'levels'],
    RETRY_MS: 2000,
    NAMES_SHOWN: 4,
    JOURNAL_MS: 500, // by when a tab that is still open has stored what it noted
    versions: null, // of the files in memory, by path
    pending: null, // the changes that are not stored yet, by path
    written: [], // the paths of this frame's writes
    refusedNames: '', // of the files that the browser will not take, for the player
    isFull: false, // which is why; otherwise it denies storage
    refusalsChanged: false, // the program has not heard of this yet
    hasIncoming: false, // nor of this
    isOutdated: false, // a file was set aside, and the other tab's version has yet to take its place in memory
    syncing: null,
    syncQueued: false,
    retryTimer: 0,
    closing: false,
    askedToPersist: false,
    channel: null,
    unlink: null, // FS's own

    pathOf: (file) => (file.startsWith(storage.FOLDER) ? file.slice(storage.FOLDER.length) : null),

    newVersion: () => crypto.getRandomValues(new Uint32Array(3)).join('-'),

    // A new node gives the file a new stamp, by which the program knows to read it again.
    putInMemory: function (path, bytes) {
      const file = storage.FOLDER + path;
      if (FS.analyzePath(file).exists) storage.unlink(file);
      if (!bytes) return;
      FS.mkdirTree(PATH.dirname(file));
      FS.writeFile(file, bytes);
      storage.hasIncoming = storage.hasIncoming || path.startsWith('incoming/');
    },

    holds: function (path, bytes) {
      const held = storage.versions.has(path) ? FS.readFile(storage.FOLDER + path) : null;
      return !!held && !!bytes && held.length === bytes.length && held.every((byte, at) => byte === bytes[at]);
    },

    track: function (change) {
      storage.pending.set(change.path, change);
      if (change.bytes) storage.versions.set(change.path, change.version);
      else storage.versions.delete(change.path);
    },

    noteChange: function (path, bytes) {
      const earlier = storage.pending.get(path);
      const seen = storage.versions.get(path);
      if (!bytes && !seen) return;
      if (bytes) storage.written.push(path);
      storage.track({
        path,
        bytes,
        version: storage.newVersion(),
        bases: earlier ? [...earlier.bases, earlier.version] : [seen],
        after: bytes ? [] : storage.written.slice(),
        notes: earlier ? earlier.notes : new Map(),
        refused: earlier && earlier.refused,
        ours: true,
      });
      queueMicrotask(storage.endFrame);
    },

    endFrame: function () {
      storage.written = [];
      storage.journalIfHidden();
      storage.sync();
    },

    isReady: (change) => !change.after.some((path) => storage.pending.has(path) && storage.pending.get(path).bytes),

    // A hidden page may be ended before IndexedDB has answered.
    journalIfHidden: function () {
      if (!document.hidden && !storage.closing) return;
      const changes = Array.from(storage.pending.values()).filter((change) => change.ours);
      const unnoted = changes.filter((change) => change.bytes && !journal.write(change)).map((change) => change.path);
      changes.filter((change) => !change.bytes && !change.after.some((path) => unnoted.includes(path)))
        .forEach(journal.write);
    },

    setAside: function (change) {
      if (!change.bytes) return journal.erase(change.notes);
      const path = `incoming/${change.version}/${change.path}`;
      storage.putInMemory(path, change.bytes);
      storage.track(Object.assign({}, change, { path, bases: [] }));
    },

    // Takes on what closed tabs could not store, and what the first release kept in localStorage.
    adoptJournal: function () {
      const changes = journal.readNew(storage.newVersion);
      for (const change of changes) {
        const seen = storage.versions.get(change.path);
        const busy = storage.pending.has(change.path);
        if (!busy && storage.holds(change.path, change.bytes)) {
          journal.erase(change.notes);
        } else if (busy || (seen && !change.bases.includes(seen))) {
          storage.setAside(change);
        } else {
          storage.putInMemory(change.path, change.bytes);
          storage.track(change);
        }
      }
      if (changes.length > 0) storage.sync();
    },

    // The program may have changed the file again while the database was at work.
    settle: function (change, stored) {
      const latest = storage.pending.get(change.path);
      if (stored && latest !== change) return;
      storage.pending.delete(change.path);
      if (stored) return journal.erase(change.notes);
      storage.isOutdated = true;
      storage.setAside(latest);
    },

    push: async function (changes) {
      const outdated = await database.write(changes);
      changes.forEach((change) => storage.settle(change, !outdated.has(change)));
      if (storage.channel) storage.channel.postMessage('changed');
      const isWorthAsking = changes.some((change) => storage.WORTH_ASKING.includes(change.path.split('/')[0]));
      if (isWorthAsking && !storage.askedToPersist && navigator.storage && navigator.storage.persist) {
        storage.askedToPersist = true;
        navigator.storage.persist().catch(() => {});
      }
    },

    noteRefusal: function (change, error) {
      storage.pending.get(change.path).refused = true;
      storage.isFull = error.name === 'QuotaExceededError';
    },

    listRefusals: function () {
      const refused = Array.from(storage.pending.values()).filter((change) => change.refused);
      const names = Array.from(new Set(refused.map((change) => PATH.basename(change.path).replace(/\.bak$/, ''))));
      const text = names.slice(0, storage.NAMES_SHOWN).join(', ') + (names.length > storage.NAMES_SHOWN ? ', …' : '');
      storage.refusalsChanged = storage.refusalsChanged || text !== storage.refusedNames;
      storage.refusedNames = text;
    },

    // A file that does not fit must not hold back the others, so after a refusal each is tried alone.
    pushAll: async function () {
      const ready = Array.from(storage.pending.values()).filter(storage.isReady);
      const fresh = ready.filter((change) => !change.refused);
      if (fresh.length > 0) await storage.push(fresh).catch(() => {});
      for (const change of ready) {
        if (storage.pending.get(change.path) !== change) continue;
        await storage.push([change]).catch((error) => storage.noteRefusal(change, error));
      }
    },

    pull: async function () {
      const differences = await database.readDifferences(new Map(storage.versions));
      differences.forEach((stored, path) => {
        if (storage.pending.has(path)) return;
        storage.putInMemory(path, stored && stored.bytes);
        if (stored) storage.versions.set(path, stored.version);
        else storage.versions.delete(path);
      });
      storage.isOutdated = false;
    },

    // One at a time: stores this tab's changes, then takes in the other tabs'.
    sync: function () {
      if (storage.syncQueued) return;
      storage.syncQueued = true;
      storage.syncing = storage.syncing.then(async () => {
        storage.syncQueued = false;
        clearTimeout(storage.retryTimer);
        await storage.pushAll();
        storage.listRefusals();
        const pulled = await storage.pull().then(() => true, () => false);
        const left = Array.from(storage.pending.values());
        if (left.some((change) => !change.refused && storage.isReady(change))) storage.sync();
        else if (left.length > 0 || !pulled) storage.retryTimer = setTimeout(storage.sync, storage.RETRY_MS);
      });
    },

    // The paths of the files at or below `file`.
    pathsAt: function (file) {
      if (storage.pathOf(file) === null) return [];
      if (!FS.isDir(FS.stat(file).mode)) return [storage.pathOf(file)];
      return FS.readdir(file).filter((name) => name !== '.' && name !== '..')
        .flatMap((name) => storage.pathsAt(`${file}/${name}`));
    },

    followProgram: function () {
      const rename = FS.rename;
      FS.rename = (from, to) => {
        const gone = storage.pathsAt(from);
        rename(from, to);
        storage.pathsAt(to).forEach((path) => storage.noteChange(path, FS.readFile(storage.FOLDER + path)));
        if (from !== to) gone.forEach((path) => storage.noteChange(path, null));
      };
      FS.unlink = (file) => {
        storage.unlink(file);
        if (storage.pathOf(file)) storage.noteChange(storage.pathOf(file), null);
      };
    },

    followTabs: function (name) {
      if (window.BroadcastChannel) {
        storage.channel = new BroadcastChannel(name);
        storage.channel.onmessage = storage.sync;
      }
      const adoptJournal = () => (storage.syncing = storage.syncing.then(storage.adoptJournal));
      window.addEventListener('storage', (event) => event.newValue !== null && setTimeout(() => {
        storage.sync();
        adoptJournal();
      }, storage.JOURNAL_MS));
      document.addEventListener('visibilitychange', storage.endFrame);
      window.addEventListener('pagehide', () => {
        storage.closing = true;
        storage.endFrame();
      });
      window.addEventListener('pageshow', () => (storage.closing = false));
    },

    start: function () {
      const name = Module['storageName'];
      FS.mkdirTree(storage.FOLDER);
      if (!name) return;
      database.name = journal.name = name;
      storage.versions = new Map();
      storage.pending = new Map();
      storage.unlink = FS.unlink;
      addRunDependency('storage');
      // Without the database the game still starts, and its first save says what is wrong.
      storage.syncing = storage.pull().catch(storage.sync).then(() => {
        storage.adoptJournal();
        storage.followProgram();
        storage.followTabs(name);
        setTimeout(() => removeRunDependency('storage')); // runs main, which must not end this chain
      });
    },
  },

  storage_folder__deps: ['$storage'],
  storage_folder: function (out, capacity) {
    stringToUTF8(storage.FOLDER.slice(0, -1), out, capacity);
  },

  storage_take_incoming__deps: ['$storage'],
  storage_take_incoming: function () {
    // One tab merges them. Two could displace each other's merge for ever.
    if (!storage.hasIncoming || !document.hasFocus()) return false;
    if (storage.isOutdated) return false; // a file would be merged with itself, and then replaced
    storage.hasIncoming = false;
    return true;
  },

  storage_take_refusals_changed__deps: ['$storage'],
  storage_take_refusals_changed: function () {
    const changed = storage.refusalsChanged;
    storage.refusalsChanged = false;
    return changed;
  },

  storage_list_refusals__deps: ['$storage'],
  storage_list_refusals: function (names, capacity) {
    stringToUTF8(storage.refusedNames, names, capacity);
    return storage.isFull;
  },
});
