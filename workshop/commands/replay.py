"""`workshop replay`: play written games through the rules, with no database."""

import json
from collections import Counter
from pathlib import Path

import click

from workshop.app import GAMES
from workshop.content.texts import system_translator
from workshop.games.contract import Json, Refusal

REPLAYS = {game.rules.id: game.replay for game in GAMES if game.replay}
FILE_MEGABYTES = 2


@click.command("replay")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def command(files: tuple[str, ...]) -> None:
    """Play scenario files, and print one line of JSON for each.

    The exit status is 2 if a file is not a scenario, else 1 if a move was refused, else 0.
    """
    status, t = 0, system_translator()
    for name in files:
        try:
            result = replay(read(Path(name)))
        except Refusal as refusal:
            result, status = {"error": f"{name}: {t.say(refusal.phrase)}"}, 2
        if "refused" in result:
            result, status = result | {"reason": t.say(result["reason"])}, status or 1
        click.echo(json.dumps(result, ensure_ascii=False))
    click.get_current_context().exit(status)


def replay(scenario: Json) -> Json:
    game = scenario.get("game")
    if not isinstance(game, str) or game not in REPLAYS:
        raise Refusal("replay.unknown_game", games=list(REPLAYS))
    return REPLAYS[game](scenario)


def read(path: Path) -> Json:
    try:
        with path.open("rb") as stream:
            data = stream.read(FILE_MEGABYTES * 2**20 + 1)
        if len(data) > FILE_MEGABYTES * 2**20:
            raise Refusal("replay.too_big", size=FILE_MEGABYTES)
        scenario = json.loads(decoded(data), object_pairs_hook=without_repeats)
    except OSError as error:
        raise Refusal("replay.unreadable", reason=error.strerror or str(error)) from error
    except json.JSONDecodeError as error:
        raise Refusal("replay.broken_json", line=error.lineno, column=error.colno) from error
    except (ValueError, RecursionError) as error:
        raise Refusal("replay.not_json") from error
    if not isinstance(scenario, dict):
        raise Refusal("replay.not_json")
    return scenario


def decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # What an older Windows editor saves.
        return data.decode("cp1252")


def without_repeats(pairs: list[tuple[str, object]]) -> Json:
    """Refuse a repeated key: `json` would keep the last value, and silently drop a ballot."""
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise Refusal("replay.repeated_key", key=key)
    return dict(pairs)
