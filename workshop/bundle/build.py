"""Builds the bundle of the system that it runs on, into dist/: `python3 run.py bundle`."""

import platform
import re
import shutil
import sys
import sysconfig
import tempfile
from importlib import metadata
from pathlib import Path

import docx
import PyInstaller.__main__
from PyInstaller.utils.hooks import copy_metadata

from workshop.bundle.start import TITLE
from workshop.content.files import CONTENT, PACKAGE, ROOT, STATIC, TEMPLATES
from workshop.content.texts import LANGUAGES, TRANSLATORS
from workshop.exports import typesetting

PROJECT = "agile-workshop"
LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|^ofl", re.IGNORECASE)
# Nothing uses them, and readline is under the GPL.
UNUSED = ["readline", "tkinter"]


def build() -> Path:
    system = f"{platform.system()}-{platform.machine()}".lower()
    stem = ROOT / "dist" / f"{PROJECT}-{metadata.version(PROJECT)}-{system}"
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        PyInstaller.__main__.run(_options(scratch))
        folder = scratch / "dist" / TITLE
        _prune(folder / "_internal")
        _write_licences(folder / "Licences")
        for t in TRANSLATORS:
            read_me = folder / t("bundle.read_me_file")
            read_me.write_text(t("bundle.read_me"), encoding="utf-8")
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))


def _options(scratch: Path) -> list[str]:
    # Laid out as in a wheel, so that the app finds them and keeps its data in the user's folder.
    files = {folder: f"workshop/data/{folder.name}" for folder in (CONTENT, STATIC, TEMPLATES)}
    # Alembic reads these as files.
    for script in (PACKAGE / "store" / "migrations").rglob("*.py"):
        files[script] = script.parent.relative_to(ROOT).as_posix()
    # python-docx finds its templates by "parts/..", so that folder must exist.
    files[Path(docx.__file__).parent / "parts" / "__init__.py"] = "docx/parts"
    options = [
        str(PACKAGE / "bundle" / "start.py"),
        f"--name={TITLE}",
        f"--paths={ROOT}",
        f"--specpath={scratch}",
        f"--workpath={scratch / 'work'}",
        f"--distpath={scratch / 'dist'}",
        "--log-level=WARN",
        "--noupx",
        f"--recursive-copy-metadata={PROJECT}",
        *(f"--add-data={source}:{target}" for source, target in files.items()),
        *(f"--hidden-import={module}" for module in _own_modules()),
        *(f"--exclude-module={module}" for module in [*UNUSED, *_foreign_modules()]),
    ]
    if sys.platform == "win32":
        options.append("--windowed")  # so no console opens, for child processes either
        if typesetting.available():
            options.append(f"--icon={_icon(scratch)}")
    return options


def _own_modules() -> list[str]:
    """All of them, since nothing imports one that is only run as a child process."""
    names = (
        ".".join(file.relative_to(ROOT).with_suffix("").parts) for file in PACKAGE.rglob("*.py")
    )
    left_out = ("workshop.bundle.", "workshop.store.migrations.versions.")
    return [name.removesuffix(".__init__") for name in names if not name.startswith(left_out)]


def _dependencies() -> list[metadata.Distribution]:
    found = (metadata.Distribution.at(path) for path, _ in copy_metadata(PROJECT, recursive=True))
    return [each for each in found if each.name != PROJECT]


def _foreign_modules() -> list[str]:
    """The rest of the environment, such as pytest, which an optional import would bring along."""
    needed = {PROJECT, *(each.name for each in _dependencies())}
    return [
        module
        for module, owners in metadata.packages_distributions().items()
        if needed.isdisjoint(owners) and module.isidentifier()
    ]


def _icon(scratch: Path) -> Path:
    import typst

    page, icon = scratch / "icon.typ", scratch / "icon.png"
    shutil.copy(STATIC / "favicon.svg", scratch)
    page.write_bytes(b"""#set page(width: 256pt, height: 256pt, margin: 0pt, fill: none)
        #image("favicon.svg", width: 100%)""")
    typst.compile(page, icon, format="png", ppi=72)
    return icon


def _prune(internal: Path) -> None:
    # Babel's thousand other locales would only make unzipping slow.
    for locale in (internal / "babel" / "locale-data").glob("*.dat"):
        if locale.stem.partition("_")[0] not in ("root", *LANGUAGES):
            locale.unlink()
    for origin in internal.glob("*.dist-info/direct_url.json"):
        origin.unlink()  # it names the builder's own folder


def _write_licences(target: Path) -> None:
    pythons = [Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))]
    licences = {
        TITLE: [ROOT / "LICENSE", *CONTENT.rglob("*"), *STATIC.rglob("*")],
        "Python": [file for folder in pythons for file in folder.glob("*.txt")],
    }
    for package in [*_dependencies(), metadata.distribution("pyinstaller")]:
        licences[package.name] = [Path(file.locate()) for file in package.files or []]
    target.mkdir()
    for owner, files in licences.items():
        texts = [
            b"=== %s ===\n\n%s" % (file.name.encode(), file.read_bytes())
            for file in files
            if LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyc")
        ]
        if not texts:
            sys.exit(f"No licence was found for {owner}.")
        (target / f"{owner}.txt").write_bytes(b"\n\n".join(texts))


if __name__ == "__main__":
    print(build())
