"""An exercise as a file to share. docs/reference.md gives its format."""

import json
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from workshop.games.contract import Refusal, phrase
from workshop.games.exercise.exercise import Exercise
from workshop.room.json_files import read_json, wrong_key
from workshop.web.forms import one_line

FORMAT = "agile-workshop-exercise"
VERSION = 1
MOST_BYTES = 128 * 1024
DEEPEST = 5  # a round's rule in one language


class SharedExercise(BaseModel):
    # A misspelt key would otherwise be dropped in silence.
    model_config = ConfigDict(extra="forbid", strict=True)

    format: str
    version: Literal[1]
    exercise: Exercise


def write_exercise(exercise: Exercise) -> bytes:
    shared = SharedExercise(format=FORMAT, version=1, exercise=exercise)
    return f"{shared.model_dump_json(indent=2, exclude_none=True)}\n".encode()


def read_exercise(data: bytes) -> Exercise:
    """A well-formed exercise, or a Refusal that says what is wrong and where."""
    if len(data) > MOST_BYTES:
        raise Refusal("exercise_flaw.too_large", limit=MOST_BYTES // 1024)
    fields = read_json(data, FORMAT, Refusal("exercise_flaw.not_an_exercise"))
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Refusal("exercise_flaw.newer", version=version, known=VERSION)
    try:
        # Strict validation takes an object for a dataclass only in JSON.
        return SharedExercise.model_validate_json(json.dumps(_cleaned(fields))).exercise
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
        kind = fault["type"].replace("unexpected_keyword_argument", "extra_forbidden")
        raise wrong_key(kind, phrase("exercise_flaw.in_file"), key) from error


def _cleaned(value: object, depth: int = 0) -> object:
    """With each text cleaned as a form's field is."""
    if depth > DEEPEST:
        return None
    if isinstance(value, dict):
        return {one_line(key): _cleaned(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        return [_cleaned(each, depth + 1) for each in value]
    return one_line(value) if isinstance(value, str) else value
