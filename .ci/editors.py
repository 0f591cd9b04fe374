"""Sees that .editorconfig lets no editor change a fixture as it saves the file."""

import sys
from pathlib import Path

import editorconfig


def expected_settings(fixture: Path) -> dict[str, str]:
    settings = {"trim_trailing_whitespace": "false"}
    if fixture.read_bytes()[-1:] not in (b"", b"\n"):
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
