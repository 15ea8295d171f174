"""Pages of a PDF, in a font that is known to have every character written on them."""

from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, cast

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

SIZES = {"a4": A4, "letter": LETTER}
OUR_FONT = Path(__file__).parent / "font" / "wqy-microhei.ttf"
MARGIN = 42  # Lengths are in points, and `y` goes up from the foot of the page.


def load_font(path: Path) -> TTFont:
    if str(path) not in pdfmetrics.getRegisteredFontNames():
        try:
            pdfmetrics.registerFont(TTFont(str(path), BytesIO(path.read_bytes())))
        except Exception as problem:  # A damaged font can fail anywhere in the parser.
            if "postscript outlines" in str(problem):
                message = _(
                    "{path} has PostScript outlines. Choose a TrueType version (.ttf) of the font."
                )
                raise InputError(message.format(path=path)) from None
            message = _("--font takes a TrueType font (.ttf or .ttc), not {path}: {problem}")
            raise InputError(message.format(path=path, problem=excerpt(problem, 80))) from None
    return cast(TTFont, pdfmetrics.getFont(str(path)))


class Paper:
    def __init__(self, file: BinaryIO, size: str, font: Path, title: str) -> None:
        self.font = load_font(font)
        first_font: Any = self.font.fontName  # Else every page would name an unembedded Helvetica.
        self.canvas = Canvas(file, SIZES[size], invariant=True, initialFontName=first_font)
        self.canvas.setTitle(title.encode(errors="replace").decode())
        self.left = float(MARGIN)
        self.right = SIZES[size][0] - MARGIN
        self.bottom = MARGIN + 8
        self.top = SIZES[size][1] - MARGIN
        self.width = self.right - self.left
        self._marks: list[tuple[object, ...]] = []  # on this page
        self.sketch: dict[str, object] = {"size": SIZES[size], "marks": self._marks}

    def set_metadata(self, xmp: bytes) -> None:
        kind = PDFDictionary({"Type": PDFName("Metadata"), "Subtype": PDFName("XML")})
        self.canvas.setCatalogEntry("Metadata", PDFStream(kind, xmp, filters=[]))  # uncompressed

    def measure(self, text: str, size: float) -> float:
        return self.font.stringWidth(text, size)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        room: float = 0,
        align: float = 0,
        red: bool = False,
        ours: bool = False,
    ) -> None:
        """Write a line, smaller if it needs more than `room`. `align` is 0 left to 1 right.

        `ours` is for suits, which a teacher's font may lack.
        """
        font = load_font(OUR_FONT) if ours else self.font
        for character in text:
            if not font.face.charToGlyph.get(ord(character)):  # It would vanish silently.
                message = _(
                    'The font has no "{text}" ({code}). Leave it out, or give the command'
                    ' "make24 worksheet" a font that has it.'
                )
                raise InputError(message.format(text=character, code=f"U+{ord(character):04X}"))
        size *= min(1, (room or self.width) / (font.stringWidth(text, size) or 1))
        width = font.stringWidth(text, size)
        self.canvas.setFont(font.fontName, size)
        self.canvas.setFillColorRGB(0.8 * red, 0, 0)
        self.canvas.drawString(x - align * width, y, text)
        self._marks.append(("text", x - align * width, y, width, size, text, red))

    def rule(self, start: float, end: float, y: float, grey: float = 0.55) -> None:
        self.canvas.setStrokeGray(grey)
        self.canvas.setLineWidth(0.5)
        self.canvas.line(start, y, end, y)
        self._marks.append(("box", start, y, end - start, 0, 0))

    def box(
        self, x: float, y: float, width: float, height: float, corner: float, weight: float = 0.9
    ) -> None:
        self.canvas.setStrokeGray(0)
        self.canvas.setLineWidth(weight)
        self.canvas.roundRect(x, y, width, height, corner)
        self._marks.append(("box", x, y, width, height, corner))

    def end_page(self, footer: str) -> None:
        self.write(footer, self.left + self.width / 2, MARGIN - 14, 8, align=0.5)
        self.canvas.showPage()
        self._marks = []
