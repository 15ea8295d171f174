"""Keeping users' text as text in the CSV files that we write."""

CSV_ENCODING = "utf-8-sig"  # Without the byte-order mark, Excel garbles Chinese.

_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def guarded(cell: object) -> object:
    """The cell, after an apostrophe if a spreadsheet would take it for a formula."""
    if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS):
        is_number = cell[0] == "-" and cell[1:].replace(".", "", 1).isdecimal()
        return cell if is_number else "'" + cell
    return cell
