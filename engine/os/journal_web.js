// Changes that wait in localStorage until IndexedDB has them, as an Emscripten library; see storage_web.js.
// localStorage answers at once, even while the page is closing. There are two kinds of note:
//
//   NAME/journal/TAB/PATH   a line of JSON with the change's version, bases and after, then a character for each byte
//   NAME/1/PATH             a character for each byte; the first release kept its files so
/* global journal */
mergeInto(LibraryManager.library, {
  $journal__postset: 'journal.seen = new Map(); journal.tab = crypto.getRandomValues(new Uint32Array(1))[0];',
  $journal: {
    MOST_BYTES: 1 << 20, // of one file; all of localStorage holds about 5 MB
    name: '',
    tab: 0,
    seen: null, // the notes that this tab has written or read: their texts by key

    // Returns whether the change has its note.
    write: function (change) {
      if (change.journaled) return true;
      if (change.bytes && change.bytes.length > journal.MOST_BYTES) return false;
      const head = { version: change.version, bases: change.bases, after: change.after, removed: !change.bytes };
      const key = `${journal.name}/journal/${journal.tab}/${change.path}`;
      const text = `${JSON.stringify(head)}\n` +
        Array.from(change.bytes || [], (byte) => String.fromCharCode(byte)).join('');
      try {
        localStorage.setItem(key, text);
      } catch (refusal) {
        return false;
      }
      journal.seen.set(key, text);
      change.notes.set(key, text);
      return (change.journaled = true);
    },

    // Leaves a note that has been written over meanwhile.
    erase: function (notes) {
      notes.forEach((text, key) => {
        if (localStorage.getItem(key) === text) localStorage.removeItem(key);
        if (journal.seen.get(key) === text) journal.seen.delete(key);
      });
    },

    parse: function (key, text, newVersion) {
      const bytesOf = (letters) => Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
      const parts = key.split('/');
      const notes = new Map([[key, text]]);
      if (parts[1] === '1') {
        const path = parts.slice(2).join('/');
        return { path, bytes: bytesOf(text), version: newVersion(), bases: [], after: [], notes };
      }
      const end = text.indexOf('\n');
      const head = JSON.parse(text.slice(0, end));
      const bytes = head.removed ? null : bytesOf(text.slice(end + 1));
      const path = parts.slice(3).join('/');
      return { path, bytes, version: head.version, bases: head.bases, after: head.after, notes };
    },

    // The changes in the notes that this tab has not seen.
    readNew: function (newVersion) {
      const prefixes = [`${journal.name}/1/`, `${journal.name}/journal/`];
      let items = [];
      try {
        items = Object.entries(localStorage);
      } catch (refusal) {
        // It is denied, so there are none.
      }
      return items
        .filter(([key, text]) => prefixes.some((prefix) => key.startsWith(prefix)) && journal.seen.get(key) !== text)
        .map(([key, text]) => journal.seen.set(key, text) && journal.parse(key, text, newVersion));
    },
  },
});
