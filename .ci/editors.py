"""Sees that .editorconfig asks editors to keep each fixture's trailing blanks and its last line.

An editor need not obey: VS Code's own setting trims blanks whatever the file says.
"""

import codecs
import sys
from pathlib import Path

import editorconfig


def lacks_final_newline(data: bytes) -> bool:
    # An editor decodes UTF-16 that has a byte order mark. A NUL may then be half of the newline.
    is_utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if is_utf_16 else "latin-1")[-1:] not in ("", "\n")


def expected_settings(fixture: Path) -> dict[str, str]:
    settings = {"trim_trailing_whitespace": "false"}
    if lacks_final_newline(fixture.read_bytes()):
        settings["insert_final_newline"] = "false"
    return settings


def main() -> None:
    testdata = Path(__file__).resolve().parent.parent / "testdata"
    fixtures = [file for end in ("in", "out", "err", "args") for file in testdata.rglob(f"*.{end}")]
    if not fixtures:
        sys.exit(f"{testdata} has no fixtures")
    for fixture in fixtures:
        expected, found = expected_settings(fixture), dict(editorconfig.get_properties(str(fixture)))
        if found != expected:
            sys.exit(f"{fixture}: expected the settings {expected}, found {found}")
    print(f"{len(fixtures)} files have the right settings")


main()
