"""Keeps the translations in locale/. With no command, it brings every PO file up to date with the sources."""

import argparse
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError

from tools.messages import catalogs, extract, worksheet
from tools.site.paths import BuildError

MOST_SHOWN = 40


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./build.sh messages", description=__doc__)
    parser.set_defaults(command="update", language=None)
    commands = parser.add_subparsers(dest="command")
    for name, about in {
        "update": "bring a PO file up to date, or all of them",
        "check": "list what is missing, fuzzy, stale or wrong",
        "add": "start a PO file",
        "todo": "print the messages that need translating, one a line",
        "fill": "take translations from a file of such lines",
    }.items():
        command = commands.add_parser(name, help=about, description=worksheet.__doc__ if name == "fill" else about)
        command.add_argument("language", nargs="?" if name in ("update", "check") else None, help="such as de or pt_BR")
    commands.choices["todo"].add_argument("--all", action="store_true", help="the translated ones too")
    commands.choices["fill"].add_argument("file", type=Path)
    return parser.parse_args()


def _add(code: str) -> None:
    try:
        is_code = str(Locale.parse(code)) == code
    except (UnknownLocaleError, ValueError):
        is_code = False
    if not is_code:
        raise BuildError(f"{code} is not a language's code, such as de or pt_BR.")
    if code == "en" or code in catalogs.files():
        raise BuildError(f"The app already has the language {code}.")
    catalogs.FOLDER.mkdir(exist_ok=True)
    (catalogs.FOLDER / f"{code}.po").write_bytes(catalogs.written(catalogs.new(code)))


def _run(options: argparse.Namespace) -> list[str]:
    """Returns the faults that were found."""
    if options.command == "add":
        _add(options.language)
    if options.language and options.language not in catalogs.files():
        raise BuildError(f"There is no locale/{options.language}.po. `./build.sh messages add` starts one.")
    messages = extract.everything()
    faults = extract.faults_in_sources() if options.command == "check" and not options.language else []
    print(f"The sources have {len(messages):,} messages.", file=sys.stderr)
    for code, path in catalogs.files().items():
        if options.language not in (None, code):
            continue
        catalog = catalogs.read(path.read_bytes(), code)
        if options.command == "check":
            found = catalogs.faults(catalog, messages)
            faults += [f"{path.name}: {worksheet.name_of(key)} {key[1][:60]!r}: {fault}" for key, fault in found]
            continue
        catalogs.update(catalog, messages)
        if options.command == "todo":
            print(*worksheet.lines_to_do(catalog, options.all), sep="\n")
            continue
        if options.command == "fill":
            faults += worksheet.fill(catalog, options.file.read_text(encoding="utf-8"))
        path.write_bytes(catalogs.written(catalog))
        print(f"{path.name}: {len([*catalogs.faults(catalog, messages)]):,} to translate.", file=sys.stderr)
    return faults


def main() -> None:
    try:
        faults = _run(_arguments())
    except (BuildError, OSError, UnicodeDecodeError) as error:
        sys.exit(str(error))
    if faults:
        more = [f"And {len(faults) - MOST_SHOWN:,} more."] if len(faults) > MOST_SHOWN else []
        sys.exit("\n".join([*faults[:MOST_SHOWN], *more]))


if __name__ == "__main__":
    main()
