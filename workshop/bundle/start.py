"""The bundle's program. It imports the app late, as a child process needs only a part of it."""

import html
import os
import runpy
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

TITLE = "Agile Workshop"


def main() -> None:
    _restore_library_path()
    arguments = sys.argv[1:]
    # On Windows the program has no console, and so no streams unless it is given pipes or files.
    unseen = sys.stderr is None or not (arguments or sys.stderr.isatty())
    child = arguments[:1] == ["-m"]
    log = _log_errors() if unseen and not child else None
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    if child:
        _run_module(arguments[1:])
    elif unseen:
        _run_with_no_terminal(log)
    else:
        from workshop import cli

        cli.main()


def _restore_library_path() -> None:
    """On Linux, keep the bundle's libraries from the browser, which they could break."""
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # our own children set it again


def _run_module(arguments: list[str]) -> None:
    """What `python -m` does: child processes are started with `sys.executable`."""
    if not arguments or arguments[0].partition(".")[0] != "workshop":
        sys.exit("workshop: -m takes a module of workshop.")
    sys.argv = arguments
    try:
        runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)
    except Exception:
        # On Windows, PyInstaller would show it in a dialog, and the parent would wait for that.
        sys.exit(traceback.format_exc())


def _run_with_no_terminal(log: Path | None) -> None:
    try:
        from workshop import cli
        from workshop.store.lock import AlreadyServed

        try:
            cli.run()
        except AlreadyServed as running:
            if not running.link:  # with one, the running app has been opened again
                raise
    except Exception as error:
        with suppress(OSError):  # the disk may be full
            traceback.print_exc()
        show(_explained(error, log))
        sys.exit(1)


def _log_errors() -> Path | None:
    with suppress(ImportError, OSError):
        import platformdirs

        log = platformdirs.user_log_path("agile-workshop", False, ensure_exists=True) / "errors.txt"
        sys.stderr = log.open("a", buffering=1, encoding="utf-8")
        return log
    return None


def _explained(error: Exception, log: Path | None) -> str:
    try:
        from workshop.cli import explained
        from workshop.content.texts import system_translator

        t = system_translator()
        paragraphs = [t("bundle.failed"), explained(error)]
        return "\n\n".join([*paragraphs, t("bundle.log", file=str(log))] if log else paragraphs)
    except Exception:
        # The texts are among the files that may be missing, so this one can't be kept with them.
        return (
            "Il manque des fichiers. Décompressez de nouveau tout le dossier.\n\n"
            "Some files are missing. Unzip the whole folder again.\n\n"
            f"{type(error).__name__}: {error}"
        )


def show(message: str) -> None:
    """In a dialog on Windows. Other systems have none that is sure to be there: in the browser."""
    if sys.platform == "win32":
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, error_icon | in_front)
    else:
        import webbrowser

        with tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", suffix=".html", delete=False
        ) as page:
            page.write(
                f'<!doctype html><meta charset="utf-8"><title>{TITLE}</title>'
                '<p style="font: 1.2rem sans-serif; margin: 3rem; white-space: pre-line">'
                f"{html.escape(message)}"
            )
        webbrowser.open(Path(page.name).as_uri())


if __name__ == "__main__":
    main()
