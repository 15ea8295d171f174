"""Making a worksheet, as a service for the page. Nothing is kept."""

from dataclasses import replace
from io import BytesIO

from make24.desk.worksheet.making import (
    LAYOUTS,
    MAX_MINUTES,
    MAX_VERSIONS,
    WorksheetOptions,
    make_worksheet,
    write_pdf,
)
from make24.desk.worksheet.paper import SIZES
from make24.desk.worksheet.table import write_table
from make24.desk.worksheet.web_page import write_web_page
from make24.game.dealing.levels import read_level
from make24.game.dealing.lists import MAX_HANDS
from make24.page.files import as_base64, source_of
from make24.page.services import Query, Reply, json_reply, stock_in
from make24.text.language import _
from make24.text.objects import read_object
from make24.text.values import one_of, read_share, written_number


def worksheet(query: Query, body: bytes) -> Reply:
    given = {name: value for name, value in query.items() if value}
    stock = stock_in(query)
    count = written_number(given["count"], 1, MAX_HANDS, _("Hands")) if "count" in given else None
    minutes = given.get("minutes")
    options = WorksheetOptions(
        stock,
        count=count,
        level=read_level(given.get("level")),
        versions=written_number(given.get("versions", 1), 1, MAX_VERSIONS, _("Versions")),
        unsolvable=read_share(given.get("unsolvable", "0")),
        hands=source_of(read_object(body or b"{}").get("hands"), given.get("encoding")),
        title=given.get("title"),
        seed=given.get("seed"),
        minutes=written_number(minutes, 1, MAX_MINUTES, _("Time limit in minutes"))
        if minutes
        else None,
        paper=one_of(given.get("paper", "a4"), SIZES, _("Paper")),
        layout=one_of(given.get("layout", "cards"), LAYOUTS, _("Layout")),
        numerals="numerals" in given,
    )
    notes: list[str] = []
    made = make_worksheet(options, notes.append)
    pdf = BytesIO()
    preview = write_pdf(pdf, made, options)
    write_pdf(for_pupils := BytesIO(), made, replace(options, no_key=True))
    table = BytesIO()
    write_table(table, made)
    web_page = BytesIO()
    write_web_page(web_page, made)
    return json_reply(
        pdf=as_base64(pdf),
        for_pupils=as_base64(for_pupils),
        table=as_base64(table),
        web_page=as_base64(web_page),
        preview=preview,
        seed=made.seed,
        notes=notes,
    )
