"""Small workbooks for tests."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl


def xlsx(**sheets):
    """Write rows with openpyxl. A cell is a value, or a (value, number format)."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, pattern = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(number, column, value)
                written.number_format = pattern or written.number_format
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def ods(**sheets):
    """Write rows of text. A cell or a row that starts with <table: is written as it is."""

    def cell(text):
        if text.startswith("<table:"):
            return text
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines())
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    def row(cells):
        if isinstance(cells, str):
            return cells
        return f"<table:table-row>{''.join(map(cell, cells))}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(row, rows))}</table:table>'
        for name, rows in sheets.items()
    )
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    content = f"<office:document-content {names}>{body}</office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    listed = "".join(
        f'<m:file-entry m:full-path="{path}" m:media-type="{media}"/>'
        for path, media in (("/", kind), ("content.xml", "text/xml"))
    )
    space = "urn:oasis:names:tc:opendocument:xmlns:manifest:1.0"
    manifest = f'<m:manifest xmlns:m="{space}">{listed}</m:manifest>'
    return zipped({"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": manifest})


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def mutated(data, chance, pieces):
    """Cut, repeat or insert at a few random places."""
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(data))
        end = start + chance.choice([0, 0, 1, 3, 12])
        data = data[:start] + chance.choice([*pieces, data[:0], data[start:end] * 2]) + data[end:]
    return data
