import io
import zipfile

import pytest

from service.draughts.pdn import InvalidPdn, decode
from service.refusals import Invalid
from tests.positions import history_of, random_game

PLIES = random_game(history_of("international"), 80, seed=1)[0]
MOVES = " ".join(f"{ply // 2 + 1}. {move}" if ply % 2 == 0 else move for ply, move in enumerate(PLIES))


def game_of(name):
    return f'[Event "Club"]\n[White "{name}"]\n[Result "2-0"]\n\n{MOVES} 2-0\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode(encoding):
    text = game_of("Сергей 高文龙 Gérard")
    assert decode(text.encode(encoding))[0] == text


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig"])
def test_utf8_has_one_name(encoding):
    assert decode(game_of("Ann").encode(encoding)) == (game_of("Ann"), "utf-8")


def test_an_accent_at_the_end_of_a_large_file_is_seen():
    text = game_of("Ann") * 1000 + game_of("Gérard")
    assert decode(text.encode()) == (text, "utf-8")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("Gérard Jansen", "Müller", "João Conceição", "Éric", "69° turno")),
        *((name, "cp1250") for name in ("Dvořák", "Łukasz Wałęsa", "Šťastný Jiří", "Kovács Győző")),
    ],
)
def test_one_name_with_accents_is_enough(name, encoding):
    assert decode(game_of(name).encode(encoding))[0] == game_of(name)


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8-r"])
@pytest.mark.parametrize(
    "name",
    [
        "Иванов",
        "Петров А.",
        "Шварцман Александр",
        "Чижов",
        "Куперман И.",
        "Сокол",
        "Цирик З.",
        "Кубок СССР",
    ],
)
def test_one_cyrillic_name_is_enough(name, encoding):
    assert decode(game_of(name).encode(encoding)) == (game_of(name), encoding)


def test_the_caller_outranks_the_guess():
    assert decode(game_of("Dvořák").encode("cp1250"), "Windows-1250") == (game_of("Dvořák"), "cp1250")


def test_text_that_is_not_in_the_named_encoding_is_refused_at_its_line():
    with pytest.raises(InvalidPdn, match="Line 2: This is not text in utf-8"):
        decode("\n[White 'é']".encode("latin-1"), "utf8")


@pytest.mark.parametrize("encoding", ["klingon", "punycode", "zlib", "unicode_escape", "utf\x008"])
def test_only_character_sets_may_be_named(encoding):
    with pytest.raises(Invalid, match="There is no encoding"):
        decode(b"11-15", encoding)


def test_an_archive_is_named_for_what_it_is():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as opened:
        opened.writestr("games.pdn", MOVES)
    with pytest.raises(InvalidPdn, match="not text but application/zip"):
        decode(archive.getvalue())
