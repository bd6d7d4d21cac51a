// Files that come into the page and leave it, as an Emscripten library; see abilities_web.c.
mergeInto(LibraryManager.library, {
  // Each drop or pick is copied into a folder of its own in memory, so that a level finds its pictures.
  $visitors__deps: ['$FS'],
  $visitors: {
    MOST_FILES: 65536, // both leave room for the largest backup
    MOST_BYTES: 512 << 20,
    visits: 0,
    announce: null,

    copy: async function (file, path, allowance) {
      allowance.bytes -= file.size;
      // Past the allowance a file is left empty, which its reader then refuses by name.
      FS.writeFile(path, new Uint8Array(allowance.bytes < 0 ? 0 : await file.arrayBuffer()));
    },

    // A browser gives a handle, an entry or neither. Chromium cannot list an entry on a page from file://.
    receive: function (item) {
      const file = item.getAsFile();
      const entry = item.webkitGetAsEntry();
      if (!entry || !entry.isDirectory) return file;
      return item.getAsFileSystemHandle ? item.getAsFileSystemHandle() : entry;
    },

    childrenOf: async function (folder) {
      const children = [];
      if (folder.kind === 'directory') {
        for (let all = folder.values(), next; !(next = await all.next()).done;) children.push(next.value);
      } else {
        const reader = folder.createReader();
        for (let some; (some = await new Promise(reader.readEntries.bind(reader))).length > 0;) children.push(...some);
      }
      return children;
    },

    copyEntry: async function (entry, folder, allowance) {
      const path = folder + '/' + entry.name;
      if (allowance.files-- <= 0) return;
      if (entry instanceof File) return visitors.copy(entry, path, allowance);
      if (entry.isFile) return visitors.copy(await new Promise(entry.file.bind(entry)), path, allowance);
      if (entry.kind === 'file') return visitors.copy(await entry.getFile(), path, allowance);
      FS.mkdirTree(path);
      for (const child of await visitors.childrenOf(entry)) await visitors.copyEntry(child, path, allowance);
    },

    // Of several files the game is told of one: their pack's manifest, or the first that is no picture.
    admit: async function (entries) {
      if (entries.length === 0) return;
      const folder = '/opened/' + ++visitors.visits;
      const allowance = { files: visitors.MOST_FILES, bytes: visitors.MOST_BYTES };
      FS.mkdirTree(folder);
      for (const entry of entries) {
        await visitors.copyEntry(entry, folder, allowance).catch(() => {}); // the game reports it as missing
      }
      const names = entries.map((entry) => entry.name);
      const chief = names.find((name) => name.toLowerCase() === 'pack.ini') ||
                    names.find((name) => !/\.(png|jpe?g)$/i.test(name)) || names[0];
      visitors.announce(folder + '/' + chief);
    },

    welcome: function (announce) {
      visitors.announce = announce;
      window.addEventListener('dragover', (event) => event.preventDefault());
      window.addEventListener('drop', (event) => {
        event.preventDefault();
        const files = Array.from(event.dataTransfer.items).filter((item) => item.kind === 'file');
        Promise.all(files.map(visitors.receive)).then(visitors.admit);
      });
    },
  },

  browser_has_fullscreen: function () {
    return !!document.fullscreenEnabled;
  },

  // It names no endings, since a phone greys out every file of a kind that it does not know.
  browser_pick_files__deps: ['$visitors'],
  browser_pick_files: function () {
    const picker = (visitors.picker = document.createElement('input')); // Safari forgets one that nobody holds
    picker.type = 'file';
    picker.multiple = true;
    picker.onchange = () => visitors.admit(Array.from(picker.files));
    picker.click();
  },

  browser_download: function (name, bytes, size) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([HEAPU8.slice(bytes, bytes + size)], { type: 'application/octet-stream' }));
    link.download = UTF8ToString(name);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  },

  browser_warn_before_leaving: function (warn) {
    window.onbeforeunload = warn ? () => true : null;
  },
});
