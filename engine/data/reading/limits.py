"""How large a table may be."""

from engine.words import Problem

MOST_BYTES = 300 * 2**20
MOST_ROWS = 2_000_000
MOST_COLUMNS = 10_000
MOST_CELLS = 60_000_000


def check_bytes(count: int, unpacked: bool = False) -> None:
    sizes = {"size": -(-count // 2**20), "most": MOST_BYTES // 2**20}
    if count > MOST_BYTES and unpacked:
        raise Problem("The workbook unpacks to {size:,} MB. The limit is {most} MB.", **sizes)
    if count > MOST_BYTES:
        raise Problem("The file holds {size:,} MB. The limit is {most} MB.", **sizes)


def check_shape(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise Problem(
            "The table has {count:,} rows. The limit is {most:,}.", count=rows, most=MOST_ROWS
        )
    if columns > MOST_COLUMNS:
        raise Problem(
            "The table has {count:,} columns. The limit is {most:,}.",
            count=columns,
            most=MOST_COLUMNS,
        )
    if rows * columns > MOST_CELLS:
        raise Problem(
            "The table has {count:,} cells. The limit is {most:,}.",
            count=rows * columns,
            most=MOST_CELLS,
        )
