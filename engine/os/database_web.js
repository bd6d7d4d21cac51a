// The IndexedDB database behind storage_web.js, as an Emscripten library.
// Its two object stores are keyed by a file's path: `files` has the bytes, and `versions` a text that is new
// with each write.
/* global database */
mergeInto(LibraryManager.library, {
  $database: {
    name: '',
    connection: null,

    open: function () {
      return new Promise((resolve, reject) => {
        const request = indexedDB.open(database.name, 1);
        request.onupgradeneeded = () => ['files', 'versions'].forEach((name) => request.result.createObjectStore(name));
        request.onsuccess = () => {
          request.result.onversionchange = database.close;
          resolve(request.result);
        };
        request.onerror = () => reject(request.error);
      });
    },

    close: function () {
      if (database.connection) database.connection.close();
      database.connection = null;
    },

    // `work` is given the files, and a Map of every version. Resolves once all that it did is on the disk.
    transact: async function (mode, work) {
      try {
        database.connection = database.connection || (await database.open());
        const transaction = database.connection.transaction(['files', 'versions'], mode, { durability: 'strict' });
        const stores = { files: transaction.objectStore('files'), versions: transaction.objectStore('versions') };
        await new Promise((resolve, reject) => {
          const paths = stores.versions.getAllKeys();
          stores.versions.getAll().onsuccess = (event) => {
            try {
              work(stores, new Map(paths.result.map((path, at) => [path, event.target.result[at]])));
            } catch (error) {
              reject(error);
              transaction.abort();
            }
          };
          transaction.oncomplete = resolve;
          transaction.onabort = () => reject(transaction.error || new Error('aborted'));
        });
      } catch (error) {
        database.close(); // Safari drops connections, so the next try makes another
        throw error;
      }
    },

    // Stores all of the changes or none, apart from the Set that it returns: those that another tab got ahead of.
    write: async function (changes) {
      const outdated = new Set();
      await database.transact('readwrite', ({ files, versions }, stored) => {
        for (const change of changes) {
          const version = stored.get(change.path);
          if (version === change.version) continue;
          if (version && !change.bases.includes(version)) {
            outdated.add(change);
          } else if (change.bytes) {
            files.put(change.bytes, change.path);
            versions.put(change.version, change.path);
          } else {
            files.delete(change.path);
            versions.delete(change.path);
          }
        }
      });
      return outdated;
    },

    // A Map from each path whose version is not the one in `known` to { version, bytes }, or to null if it is gone.
    readDifferences: async function (known) {
      const differences = new Map();
      await database.transact('readonly', ({ files }, stored) => {
        known.forEach((version, path) => stored.has(path) || differences.set(path, null));
        stored.forEach((version, path) => {
          if (known.get(path) === version) return;
          files.get(path).onsuccess = (event) => differences.set(path, { version, bytes: event.target.result });
        });
      });
      return differences;
    },
  },
});
