import re
from functools import cache
from string import Formatter

import pytest

from workshop.content.files import CONTENT, ROOT, STATIC, ContentError, read_toml
from workshop.content.texts import Translator, french, text_files, texts_of
from workshop.games.contract import Words

KEYS = {f"{area}.{name}": words for area in text_files() for name, words in texts_of(area).items()}


@cache
def source():
    files = [*ROOT.glob("workshop/**/*.py"), *ROOT.glob("templates/**/*.*")]
    files += [file for file in CONTENT.rglob("*.toml") if file.parent.name != "texts"]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@cache
def literals():
    return set(re.findall(r"""(?=["']([\w.-]+)["'])""", source()))


@cache
def prefixes():
    """The starts of the keys that are put together: f"area.role_{role}", "area.role_" ~ role."""
    return set(re.findall(r"""["'](\w+\.[\w-]*)(?:\{|["'] *[~+])""", source()))


def is_used(key):
    """By its whole key, or by a prefix and a value, or two, that the source names."""
    words = literals() | set(re.findall(r"\d+", key))
    rests = [key.removeprefix(prefix) for prefix in prefixes() if key.startswith(prefix)]
    return key in literals() or any(
        rest in words
        or any(rest[:cut] in words and rest[cut + 1 :] in words for cut in range(len(rest)))
        for rest in rests
    )


def test_every_text_is_used():
    assert [key for key in KEYS if not is_used(key)] == []


def test_every_key_that_the_source_names_has_a_text():
    asked = re.findall(
        r"""\b(?:t|phrase|Phrase|Refusal)\(\s*["'](\w+\.[\w-]+)["']\s*[,)]""", source()
    )
    asked += re.findall(
        r"""\b(?:text|Invalid)\([^,()]+,\s*["'](\w+\.[\w-]+)["']\s*[,)]""", source()
    )
    asked += re.findall(r"""\bforms\.[a-z]+\(\s*"(\w+\.[\w-]+)"\s*[,)]""", source())
    assert len(asked) > 500
    assert sorted(set(asked) - KEYS.keys()) == []


def test_no_two_text_files_share_a_name():
    assert len(text_files()) == len(list(CONTENT.glob("**/texts/*.toml")))


def test_both_languages_show_the_same_values():
    def shown(pattern):
        return {name for _, name, forms, _ in Formatter().parse(pattern) if name and not forms}

    differing = [key for key, words in KEYS.items() if shown(words.fr) != shown(words.en)]
    assert differing + [key for key, words in KEYS.items() if not (words.fr and words.en)] == []


def test_french_has_its_typography():
    careless = re.compile(r"""[^\s\d(][;!?](\s|$)|[^\s\d]: | [:;!?»]|« |['"]""")
    assert [
        key for key, words in KEYS.items() if careless.search(re.sub("{.*?}", "x", words.fr))
    ] == []


def test_zero_is_singular_in_french_alone():
    assert [Translator(lang)("workshops.table_count", n=0) for lang in ("fr", "en")] == [
        "0 table",
        "0 tables",
    ]


def test_what_someone_typed_is_never_read_as_a_pattern():
    assert "{n:a|b} : x" in french("workshops.deleted", title="{n:a|b} : x")
    assert french.say(["A", "B", "C"]) == "A, B et C"


def test_a_wrong_content_file_is_named_with_its_key(tmp_path):
    file = tmp_path / "home.toml"
    file.write_text('title.fr = "Titre"', encoding="utf-8")
    with pytest.raises(ContentError, match=r"home\.toml: title\.en"):
        read_toml(file, dict[str, Words])


def test_every_icon_is_used_and_every_icon_named_is_there():
    icons = {file.stem for file in (STATIC / "icons").glob("*.svg")}
    assert sorted(icons - literals()) == []
    assert sorted(set(re.findall(r'\bicon\("([\w-]+)"\)', source())) - icons) == []
