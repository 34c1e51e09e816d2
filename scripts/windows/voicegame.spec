# What PyInstaller puts in the Windows download. scripts/build_windows.py runs it.
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

sys.path.insert(0, SPECPATH)
from notices import notices

ROOT = Path(SPECPATH).parent.parent
# Piper is under the GPL and would double the size. The rest are tools that libraries mention.
LEFT_OUT = """
    piper onnxruntime pip setuptools pkg_resources tkinter sqlite3 pytest _pytest hypothesis
    psutil pygments websockets numpy.testing numpy.f2py pythonwin win32ui
""".split()


def is_needed(file: str) -> bool:
    path = Path(file)
    if path.parent.name == "locale-data":  # Babel's 35 MB of languages
        return path.stem.split("_")[0] in ("root", *os.listdir(ROOT / "voicegame" / "locales"))
    if path.parent.name == "portaudio-binaries":
        return path.name == "libportaudio64bit.dll"
    return not path.name.startswith("api-ms-win-") and path.suffix != ".lib"


# Commands and child processes are imported by name.
modules = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for file in (ROOT / "voicegame").rglob("*.py")
    if file.stem != "pytest_plugin"
]
binaries = collect_dynamic_libs("vosk")
binaries += collect_dynamic_libs("prism", search_patterns=["*.dll", "*.pyd"])
# Prism needs this, and a bare Windows lacks it. Wine has its own, so PyInstaller would pass it by.
binaries += [(file, ".") for file in Path(sys.base_prefix).glob("msvcp140.dll")]
found = Analysis(
    [str(Path(SPECPATH) / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*modules, "_cffi_backend"],
    binaries=binaries,
    datas=collect_data_files("voicegame") + copy_metadata("voicegame"),
    excludes=LEFT_OUT,
)
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="voicegame", upx=False)
files = [entry for entry in found.binaries + found.datas if is_needed(entry[0])]
COLLECT(program, files, name="voicegame", upx=False)

packages = {name.split(".")[0] for name, *_ in found.pure}
(Path(DISTPATH) / "voicegame" / "Notices.txt").write_text(notices(packages), encoding="utf-8")
