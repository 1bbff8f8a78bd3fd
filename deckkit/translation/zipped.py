"""A whole pack as one zip file, which --pack takes as it is."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from deckkit import files
from deckkit.editing import pack_details, yaml_edit
from deckkit.editing.open_pack import OpenPack
from deckkit.l10n.packs import PACK_FILE, Pack
from deckkit.problems import DeckError, Fault, UsageError, shown

_EXPORTS = (".zip", ".pdf", ".po", ".mo", ".xlsx", ".ods", ".csv", ".tsv")


def render(pack: OpenPack) -> bytes:
    parsed = pack.parsed
    if pack.pack_file.is_new:
        start = pack.location.command("lang add")
        raise UsageError(f"there is no {shown(parsed.file)}. To start it: {start}")
    # Away from its deck, only the pack itself can tell its language and deck, and hold its fonts.
    paths = {path.relative_to(parsed.folder).as_posix(): path for path in _own_files(parsed)}
    patch = pack_details.heading(pack, None)
    patch["language"] = pack.language
    for role, choice in parsed.fonts.items():
        named = {_font_name(path, parsed): path for path in choice.files}
        paths |= named
        if named:
            patch.setdefault("fonts", {})[role] = (
                list(named) if len(named) > 1 else next(iter(named))
            )
    contents = {PACK_FILE: yaml_edit.edited(pack.text, patch, parsed.file).encode()}
    for name in sorted(paths.keys() - contents.keys()):
        try:
            contents[name] = files.read_bytes(paths[name])
        except Fault as fault:
            raise DeckError([fault.problem]) from fault
        if sum(map(len, contents.values())) > files.LARGEST_FILE:
            raise UsageError(
                f"{shown(parsed.folder)} holds more than the {files.LARGEST_FILE / 1e6:.0f} MB "
                "that a zipped pack may. Move out what it does not need, or send the folder."
            )
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in contents.items():
            member = zipfile.ZipInfo(name)  # Its date is fixed, so that exports are reproducible.
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def _own_files(pack: Pack) -> Iterator[Path]:
    """Yield what its folder holds, but for hidden files, builds and earlier exports."""
    start = pack.files.relative(pack.folder).as_posix()
    for path in pack.files.glob("**/*" if start == "." else f"{start}/**/*"):
        parts = path.relative_to(pack.folder).parts if path.is_relative_to(pack.folder) else (".",)
        is_ours = parts[0] == "build" or (len(parts) == 1 and path.suffix.lower() in _EXPORTS)
        if not (is_ours or path.is_dir() or any(part.startswith(".") for part in parts)):
            yield path


def _font_name(path: Path, pack: Pack) -> str:
    if path.is_relative_to(pack.folder):
        return path.relative_to(pack.folder).as_posix()
    return f"deck-fonts/{pack.files.relative(path).as_posix()}"
