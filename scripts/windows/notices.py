"""Gathers the licences of all that is in the Windows download. It runs in the Windows Python."""

import json
import re
import sys
from importlib import metadata
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|portaudio-binaries/README", re.IGNORECASE)
# Their wheels carry no licence file. Each is under the Apache License 2.0.
APACHE = {"fluent.runtime", "fluent.syntax", "vosk"}


def notices(packages: set[str]) -> str:
    owners = metadata.packages_distributions()
    libraries = {name for package in packages for name in owners.get(package, [])}
    parts = [Path(__file__).with_name("notices.txt").read_text(encoding="utf-8")]
    for title, files in [
        *_python().items(),
        *map(_library, sorted((libraries | {"pyinstaller"}) - APACHE - {"voicegame"})),
    ]:
        texts = [file.read_text(encoding="utf-8", errors="replace") for file in files]
        # Microsoft's comes as a Word file too.
        parts += [f"The licence of {title}", *(text for text in texts if "\0" not in text)]
    return "\n\n".join(parts)


def _library(name: str) -> tuple[str, list[Path]]:
    library = metadata.distribution(name)
    files = [
        Path(file.locate())
        for file in library.files or []
        if LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc")
    ]
    if not files:
        sys.exit(f"{name} has no licence file. Give its licence in scripts/windows/notices.txt.")
    return f"{name} {library.version}", files


def _python() -> dict[str, list[Path]]:
    """The file from python.org covers Python's own libraries. conda-forge has a package each."""
    prefix = Path(sys.base_prefix)
    found = {"Python": list(prefix.glob("LICENSE*"))}
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        if any(file.endswith(".dll") for file in package["files"]):
            folder = Path(package["extracted_package_dir"]) / "info" / "licenses"
            found[package["name"]] = sorted(filter(Path.is_file, folder.rglob("*")))
    return found
