// Keeps the user's folder in localStorage, as an Emscripten library; see folders_web.c.
//
// file_write renames a finished file into place, so that is where it is stored, and where a refusal becomes
// an errno. Unlike IndexedDB, localStorage answers at once, and still works while the page is being closed.
// An item's key is "PROGRAM/1/" and the file's path in the folder; its value has a character for each byte.
mergeInto(LibraryManager.library, {
  $storage__deps: ['$FS', '$PATH'],
  $storage: {
    folder: '',
    prefix: '',

    keyOf: function (path) {
      return path.startsWith(storage.folder) ? storage.prefix + path.slice(storage.folder.length) : null;
    },

    keys: function (prefix) {
      try {
        return Object.keys(localStorage).filter((key) => key.startsWith(prefix)).sort();
      } catch (refusal) { // the first save will say so
        return [];
      }
    },

    pathOf: function (key) {
      return storage.folder + key.slice(storage.prefix.length);
    },

    load: function (key) {
      const path = storage.pathOf(key);
      const text = localStorage.getItem(key);
      if (text !== null) {
        FS.mkdirTree(PATH.dirname(path));
        FS.writeFile(path, Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
      } else if (FS.analyzePath(path).exists) {
        FS.unlink(path);
      }
    },

    // The page names a folder that only grows, and whose oldest files sort first. They give way, but only if
    // that will make room.
    makeRoom: function (size) {
      const keys = Module['expendable'] ? storage.keys(storage.prefix + Module['expendable']) : [];
      let count = 0;
      for (; count < keys.length && size > 0; count++) size -= localStorage.getItem(keys[count]).length;
      if (size <= 0) keys.slice(0, count).forEach((key) => FS.unlink(storage.pathOf(key)));
    },

    save: function (key, bytes) {
      const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
      for (let tries = 2; ; ) {
        try {
          return localStorage.setItem(key, text);
        } catch (refusal) {
          if (refusal.name !== 'QuotaExceededError') throw new FS.ErrnoError({{{ cDefine('EACCES') }}});
          if (--tries === 0) throw new FS.ErrnoError({{{ cDefine('ENOSPC') }}});
          storage.makeRoom(2 * (key.length + text.length)); // a browser may count two bytes for a letter
        }
      }
    },

    forget: function (path) {
      const key = storage.keyOf(path);
      if (key && storage.keys(key).includes(key)) localStorage.removeItem(key);
    },

    follow: function () {
      const rename = FS.rename;
      const unlink = FS.unlink;
      FS.rename = (from, to) => {
        if (storage.keyOf(to)) storage.save(storage.keyOf(to), FS.readFile(from));
        rename(from, to);
        storage.forget(from);
      };
      FS.unlink = (path) => {
        unlink(path);
        storage.forget(path);
      };
      // From another tab, whose saves are then merged as another running copy's are.
      window.addEventListener('storage', (event) => {
        if (event.key && event.key.startsWith(storage.prefix)) storage.load(event.key);
      });
    },
  },

  storage_mount__deps: ['$storage'],
  storage_mount: function (folder, program) {
    if (storage.folder) return;
    storage.folder = UTF8ToString(folder) + '/';
    storage.prefix = UTF8ToString(program) + '/1/';
    FS.mkdirTree(storage.folder);
    storage.keys(storage.prefix).forEach(storage.load);
    storage.follow();
  },
});
