"""Puts the site together: the host's page, the game's Python, and the list for use offline."""

import base64
import hashlib
import html
import json
import re
import shutil
import tempfile
from importlib import metadata
from pathlib import Path

from steps import ROOT

from voicegame.language.locale import LOCALE
from voicegame.language.sentences import say
from voicegame.web.host.files import page_files
from website.runtime import HERE, PYODIDE, compile_sources, files_in, packed, prepared

SITE = ROOT / "voicegame" / "web" / "site"
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".packed": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wav": "audio/wav",
}
# What the host's page says of its socket, and what the site says in its place.
REWORDED = {
    "page-connecting": "site-loading",
    "page-too-old": "site-too-old",
    "page-again": "site-again",
    "page-not-sent": "site-not-ready",
}
FOR_COMPUTERS = re.compile(
    r"(app|cli|scripting|terminal|web/guest|speech/(devices|hearing|models))/"
)


def build(folder: Path) -> int:
    """Gives the site's size in bytes."""
    runtime = prepared()
    libraries = files_in(runtime / "libraries")
    files = {name: file.read() for name, file in page_files().items() if not name.endswith(".flac")}
    for path in [*(SITE / "page").iterdir(), *(SITE / "workers").iterdir()]:
        if path.suffix in (".js", ".css", ".png"):
            files[path.name] = path.read_bytes()
    files |= files_in(runtime / "site")
    files["index.html"] = _index(files["index.html"].decode()).encode()
    files["manifest.json"] = _manifest()
    files["notices.txt"] = _notices(libraries).encode()
    code = {name: data for name, data in libraries.items() if ".dist-info/" not in name}
    files["game.packed"] = _bundle(code | _game(runtime))
    write(folder, files)
    return sum(map(len, files_in(folder).values()))


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Any change to a file changes service.js, which is how a browser learns of it."""
    listed = {
        name: {"size": len(data), "type": TYPES[Path(name).suffix], "sha256": _digest(data)}
        for name, data in sorted(files.items())
        if name != "service.js"
    }
    version = _digest(json.dumps(listed).encode() + files["service.js"])[:12]
    heading = f"const BUILD = {json.dumps({'version': version, 'files': listed})};\n"
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in (files | {"service.js": heading.encode() + files["service.js"]}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _index(page: str) -> str:
    changes = {
        f">{html.escape(say(old))}<": f">{html.escape(say(new))}<" for old, new in REWORDED.items()
    }
    changes["<title>"] = _filled("head.html") + "<title>"
    changes["  </div>\n</main>"] = _filled("panel.html") + "  </div>\n</main>"
    for old, new in changes.items():
        if old not in page:
            raise LookupError(f"The page no longer has {old!r}.")
        page = page.replace(old, new, 1)
    return page


def _filled(name: str) -> str:
    """The page itself puts the number in place of the hash sign."""
    text = (SITE / "page" / name).read_text("utf-8")
    return re.sub(r"\{([a-z-]+)\}", lambda key: html.escape(say(key[1], percent="#")), text)


def _manifest() -> bytes:
    manifest = {
        "name": say("page-title"),
        "description": say("site-description"),
        "lang": LOCALE.name,
        "start_url": ".",
        "display": "standalone",
        "icons": [
            {"src": "icon.png", "sizes": "512x512", "type": "image/png"},
            {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
        ],
    }
    return json.dumps(manifest).encode()


def _notices(libraries: dict[str, bytes]) -> str:
    parts = [(HERE / "notices.txt").read_text("utf-8").replace("VERSION", PYODIDE)]
    for name, data in libraries.items():
        if "LICENSE" in name:
            parts += [f"The licence in {name}", data.decode()]
    # Fluent's wheels lack the text of their licence, and this library's has it.
    requests = metadata.distribution("requests")
    apache = next(file for file in requests.files or [] if file.name == "LICENSE")
    return "\n\n".join([*parts, "The Apache License 2.0", apache.read_text("utf-8")])


def _game(runtime: Path) -> dict[str, bytes]:
    package = ROOT / "voicegame"
    with tempfile.TemporaryDirectory() as folder:
        for path in [*package.rglob("*.py"), *filter(Path.is_file, LOCALE.rglob("*"))]:
            name = path.relative_to(package).as_posix()
            if not FOR_COMPUTERS.match(name):
                (copy := Path(folder, "voicegame", name)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
        compile_sources(Path(folder), runtime)
        return files_in(Path(folder))


def _bundle(files: dict[str, bytes]) -> bytes:
    """As workers/python.js reads it, which is quicker than a zip that Python must unpack."""
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return packed(b"".join([index.encode(), b"\n", *files.values()]))
