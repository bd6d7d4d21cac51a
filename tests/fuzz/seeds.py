"""seeds.py RECORD_RUN FOLDER: writes each fuzzer's first inputs into FOLDER/NAME."""

import shutil
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
SAMPLES = SOURCE / "tests/game/maze/level/files"
SCRIPTED = SOURCE / "tests/game/core/replay/files/scripted"
SEPARATOR = b"\n-- 8< --\n"
RARE_KEYS = """[level]
hint_en = "Run" ; fast
start = (2, 3)
door = 5,5
seed = 7
par_seconds = 9 s
density = 20%
coins_required = 2
[shop]
shield = off
[theme]
wall = #2ef
glow = 1,5
player_image = 🐱
coin_image = ❤️
""".encode()
RARE_LUA = rb"""local T <const> = {1, [[a]], n = {}} --[==[ ]] ]==]
function pick(...) return select(-1, ...), #T .. "\x41\u{15f}\z  \65" end
-- 8< --
function on_start()
  local i = 0 ::top:: i = i + 1 if i < 3 then goto top elseif i ~ 1 > 9 then error(i) end
  repeat local n = i // -i until n while not i do break end
  for a, b in ("a=1 (b)"):gmatch("(%w+)=?()") do print(a, b, pick(2^-1, "3" % 2)) end
  game.say(("(x) y"):gsub("%b()%f[%s]", string.upper), ("%5.1f%s"):format(1e3, table.unpack(T)))
  game.after(3, "t") game.spawn("dog", 5, 1) game.steer(game.actor("cat"), -1, 0)
end
function on_timer(name) game.close(3, 3) game.set_tile(1, 3, "i") game.place_coin(2, 3) run[name] = 1 end
function on_step(x, y) if x == 2 then game.push_player(1, 0) end game.open(4, y) game.add_score(x) end
function can_enter(x, y) return game.tile(x, y) ~= "b" or game.move_player(game.find_tile("a")) end
"""


def png(width, height, depth, colour_type, rows, extra=(), interlace=0):
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, interlace)
    # Stored, so that a changed byte is a changed pixel.
    chunks = [(b"IHDR", header), *extra, (b"IDAT", zlib.compress(rows, 0)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )


def painted_map():
    palette = bytes.fromhex("000000 ffffff 0000ff 00ff00 ff0000 ff00ff ffff00")
    rows = [b"\0" + bytes(map("#.?SDKo".index, row)) for row in "##### #S?o# #.?.# #K.D# #####".split()]
    return png(5, 5, 8, 3, b"".join(rows), [(b"PLTE", palette), (b"tRNS", b"\xff\x00")])


def jpeg(progressive, with_tables=True, orientation=1):
    """A grey 16x16 picture: each Huffman table's first code means "nothing more"."""

    def segment(marker, body):
        return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body

    def scan(components, first, last):
        selectors = b"".join(bytes([component, 0]) for component in components)
        return segment(0xDA, bytes([len(components)]) + selectors + bytes([first, last, 0])) + bytes(4)

    frame = struct.pack(">BHHB", 8, 16, 16, 3) + bytes.fromhex("012200 021100 031100")
    codes = bytes([0, 3, 1] + [0] * 13 + [0, 1, 2, 5])
    tables = segment(0xDB, b"\0" + b"\x08" * 64)
    tables += segment(0xC4, b"\x00" + codes + b"\x10" + codes) if with_tables else b""
    exif = segment(0xE1, b"Exif\0\0MM" + struct.pack(">HIHHHIHH", 42, 8, 1, 0x112, 3, 1, orientation, 0))
    scans = scan([1, 2, 3], 0, 0) + scan([1], 1, 63) if progressive else scan([1, 2, 3], 0, 63)
    return b"\xff\xd8" + exif + tables + segment(0xC2 if progressive else 0xC0, frame) + scans + b"\xff\xd9"


def images():
    return {
        "map.png": painted_map(),
        "wide.png": png(20, 2, 8, 6, (b"\4" + bytes(range(80))) * 2),
        "deep.png": png(1, 1, 16, 2, bytes(7), interlace=1),
        "plain.jpg": jpeg(progressive=False),
        "progressive.jpg": jpeg(progressive=True),
        "webcam.jpg": jpeg(progressive=False, with_tables=False),
        "turned.jpg": jpeg(progressive=False, orientation=6),
    }


def packs(scratch):
    files = {
        "top/pack.ini": b"[pack]\nlevels = a/1, 2.ini\n[theme]\nbackground_image = sky.jpg",
        "top/a/1.ini": b"[level]\nmap_image = ..\\map.png\n[theme]\nkey_image = MAP.png",
        "top/2.ini": b"[level]\ncoins = 2",
        "top/map.png": painted_map(),
        "top/sky.jpg": jpeg(progressive=False),
    }
    link = zipfile.ZipInfo("top/3.ini")
    link.create_system, link.external_attr = 3, 0o120777 << 16
    with zipfile.ZipFile(scratch / "pack.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
        archive.writestr(link, "2.ini")
    listing = b"".join(name.encode() + b"\n" + content + SEPARATOR for name, content in files.items())
    return {"pack.zip": (scratch / "pack.zip").read_bytes(), "list": listing, "bare": b"1.ini\n" + RARE_KEYS}


def maps():
    tileset = SEPARATOR + (SAMPLES / "tiled/ground.tsx").read_bytes()
    sheets = {"commas": b"#,#,#,#,#\n#,S,,a,#\n#,?,o\n#,K,a,D,#\n#,#,#,#,#", "quoted": b'sep=;\r\n;"#";"S"\r\n;;"."'}
    return {**sheets, **{path.name: path.read_bytes() + tileset for path in SAMPLES.glob("tiled/*.tmx")}}


def scripts():
    paths = [*(SOURCE / "levels").rglob("*.lua"), *SCRIPTED.glob("*.lua")]
    return {"rare": RARE_LUA, **{f"{path.parent.name}-{path.name}": path.read_bytes() for path in paths}}


def replays(program, scratch):
    sources = {"drawn": SAMPLES / "drawn.ini", "klasik": SOURCE / "levels/klasik", "scripted": SCRIPTED / "01.ini"}
    sources.update({path.stem: path for path in (SAMPLES / "mechanics").glob("*.ini")})
    for name, source in sources.items():
        subprocess.run([program, source, scratch / name], check=True)
    return {name: (scratch / name).read_bytes() for name in sources}


def tower_packs():
    kule = SOURCE / "levels/kule"
    manifest = (kule / "pack.ini").read_bytes()
    two_ages = b"\n[age]\n".join(manifest.split(b"\n[age]\n")[:3])
    listing = b"pack.ini\n" + two_ages + SEPARATOR + b"1.ini\n"
    small = b"1.ini\n[tower]\n[age]\n[enemy]\n[boss]\n[map]\nS===.\n...=.\n.==+E\n.=.=.\n.===."
    return {"knot": listing + (kule / "02.ini").read_bytes(), "small": small}


def tower_saves(program, scratch):
    subprocess.run([program, SOURCE / "levels/kule", scratch / "save"], check=True)
    return {"save": (scratch / "save").read_bytes()}


def main(program, folder):
    levels = {f"{path.parent.name}-{path.name}": path.read_bytes() for path in SAMPLES.rglob("*.ini")}
    with tempfile.TemporaryDirectory() as scratch:
        seeds = {
            "level": {**levels, "rare-keys.ini": RARE_KEYS},
            "image": images(),
            "music": {path.name: path.read_bytes() for path in (SOURCE / "tests/engine/base/files").glob("*.ogg")},
            "pack": packs(Path(scratch)),
            "replay": replays(program, Path(scratch)),
            "script": scripts(),
            "tiled": maps(),
            "tower_pack": tower_packs(),
            "tower_save": tower_saves(Path(program).with_name("record_tower"), Path(scratch)),
        }
    for name, files in seeds.items():
        shutil.rmtree(folder / name, ignore_errors=True)
        (folder / name).mkdir(parents=True)
        for file, content in files.items():
            (folder / name / file).write_bytes(content)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
