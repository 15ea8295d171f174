"""The rows of a Parquet file, a few at a time."""

from collections.abc import Iterator
from itertools import chain

from make24.desk.formats.files import Source
from make24.desk.formats.json_rows import Entry
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

ROWS_AT_ONCE = 256
BUFFER = 1 << 20  # bytes. With none, the library reads a whole group of rows at once.


def parquet_rows(source: Source) -> Iterator[Entry]:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        message = _('Reading {path} needs pyarrow: pip install "make24[parquet]".')
        raise InputError(message.format(path=source.name)) from None
    with source.open() as file:
        try:
            table = parquet.ParquetFile(file, buffer_size=BUFFER, pre_buffer=False)
            batches = table.iter_batches(ROWS_AT_ONCE, use_threads=False)
            rows = chain.from_iterable(batch.to_pylist() for batch in batches)
            yield from (Entry(number, row) for number, row in enumerate(rows, 1))
        except (ArrowException, OSError, ValueError, OverflowError) as problem:
            message = _("{path} cannot be read as Parquet: {problem}")
            raise InputError(
                message.format(path=source.name, problem=excerpt(problem, 200))
            ) from None
