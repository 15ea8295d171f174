"""Build the edition with nothing to install: FOLDER/make24.html and FOLDER/site/.

python run.py site [FOLDER]     the folder is dist/ unless given
"""

import base64
import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from PIL import Image, ImageDraw, ImageFont

from make24.desk.worksheet.paper import OUR_FONT
from make24.page.choices import filled_page
from make24.page.joining import STATIC, joined_style
from make24.page.routes import SERVICES, desk_pattern
from make24.text.language import LANGUAGES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PACKAGE = ROOT / "src" / "make24"
PYODIDE = ROOT / "node_modules" / "pyodide"
DESK_PACKAGES = (
    "reportlab",
    "openpyxl",
    "et_xmlfile",
    "charset_normalizer",
    "python-dateutil",
    "segno",
)
MAX_FILE = 16_000_000
GREEN = "#0b7a62"


def node(*args: object) -> bytes:
    return subprocess.check_output(["node", *map(str, args)], cwd=ROOT)


def install_node_packages() -> None:
    npm = shutil.which("npm")
    if not npm or not shutil.which("node"):
        sys.exit("Building the site needs Node.js 20 or later, with npm. make24 serve does not.")
    installed = ROOT / "node_modules" / ".package-lock.json"
    wanted = (ROOT / "package-lock.json").stat().st_mtime
    stale = not installed.exists() or installed.stat().st_mtime < wanted
    if stale and subprocess.call([npm, "ci", "--silent"], cwd=ROOT):
        sys.exit("npm could not install Pyodide and esbuild. It needs the network, once.")


def files_for(part: str) -> Iterator[tuple[str, Path]]:
    """The files of "game", which is loaded at once, or of "desk", which waits to be needed."""
    for path in sorted(PACKAGE.rglob("*")):
        name = path.relative_to(PACKAGE.parent).as_posix()
        in_browser = not re.match("make24/(cli/|terminal/|server/|page/(choices|joining))", name)
        belongs = "desk" if name.startswith("make24/desk/") else "game"
        if path.suffix in (".py", ".mo", ".json", ".ttf") and in_browser and belongs == part:
            yield name, path
    if part == "desk":
        yield from _desk_packages_files()


def _desk_packages_files() -> Iterator[tuple[str, Path]]:
    if int(distribution("python-dateutil").version.split(".")[0]) < 4:  # It would import six.
        sys.exit('The site needs a newer dateutil: pip install "python-dateutil>=4"')
    for package in DESK_PACKAGES:
        for file in distribution(package).files or ():
            if file.suffix == ".py" and not str(file).startswith(("..", "reportlab/graphics/")):
                yield file.as_posix(), Path(file.locate())


def engine_parts() -> dict[str, bytes]:
    """Pyodide and our Python, gzipped. Compiling here saves the browser seconds at every start."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copy(PYODIDE / "python_stdlib.zip", folder / "stdlib.zip")
        for part in "game", "desk":
            with ZipFile(folder / f"{part}.zip", "w") as archive:
                for name, path in files_for(part):
                    archive.writestr(name, path.read_bytes())
                if part == "desk":  # reportlab imports Pillow, but uses it only for pictures.
                    archive.writestr("PIL/__init__.py", "Image = None")
        node(HERE / "compile.js", folder)
        parts = {path.stem: path.read_bytes() for path in folder.iterdir()}
    parts["wasm"] = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    in_order_of_need = "wasm", "stdlib", "game", "desk"
    return {name: gzip.compress(parts[name], 9, mtime=0) for name in in_order_of_need}


def licences() -> str:
    texts = {"make24": (ROOT / "LICENSE").read_text("utf-8")}
    texts["WenQuanYi Micro Hei"] = OUR_FONT.with_name("LICENSE").read_text("utf-8")
    texts |= {path.stem: path.read_text("utf-8") for path in sorted(HERE.glob("licences/*"))}
    for package in DESK_PACKAGES:
        files = distribution(package).files or ()
        found = [file for file in files if re.search(r"dist-info/.*LICEN[CS]E", file.as_posix())]
        texts[package] = "\n".join(file.read_text() for file in found)
    return "\n\n".join(f"==== {name} ====\n\n{text}" for name, text in texts.items())


def constant_replies(lang: str) -> dict[str, object]:
    """What the first screen asks for, so that it need not wait for Python."""
    return {
        path: json.loads(service.reply({}, b"", lang).body)
        for path, service in SERVICES.items()
        if service.work == "constant"
    }


def page(script: str, edition: dict[str, object], policy: str, head: str, tail: str = "") -> str:
    """index.html with its styles and script inside it. The script comes before any payload."""
    text = filled_page()
    style = joined_style()
    policy += (
        f"; script-src {_digest(script)} 'wasm-unsafe-eval'; style-src {_digest(style)}"
        "; base-uri 'none'; form-action 'none'"
    )
    top = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    replies = {lang: constant_replies(lang) for lang in LANGUAGES}
    routes = {"replies": replies, "deskPaths": desk_pattern()}
    data = json.dumps(edition | routes).replace("<", "\\u003c")
    bottom = (
        f'<script id="edition" type="application/json">{data}</script>'
        f"<script>{script}</script>{(HERE / 'unsupported.html').read_text('utf-8')}{tail}"
    )
    text = re.sub(r" *<(link|script) .*\n", "", text)
    text = text.replace("</head>", f"{top}{head}<style>{style}</style></head>")
    return text.replace("</body>", f"{bottom}</body>")


def _digest(text: str) -> str:
    return f"'sha256-{_base64(hashlib.sha256(text.encode()).digest())}'"


def _build_of(worker: bytes, parts: dict[str, bytes]) -> str:
    """A snapshot of Python's memory fits only the build that made it."""
    return hashlib.sha256(b"".join([worker, *parts.values()])).hexdigest()[:16]


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def one_file(script: str, worker: bytes, parts: dict[str, bytes]) -> bytes:
    edition: dict[str, object] = {"worker": worker.decode(), "build": _build_of(worker, parts)}
    icon = _base64((STATIC / "icon.svg").read_bytes())
    payloads = "".join(
        f'<script id="part-{name}" type="text/plain">{_base64(data)}</script>'
        for name, data in parts.items()
    )
    payloads = f'<script id="licence-texts" type="text/plain">{licences()}</script>{payloads}'
    policy = "default-src 'none'; worker-src blob:; img-src data:"
    head = f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">'
    return page(script, edition, policy, head, payloads).encode()


def site(script: str, worker: bytes, parts: dict[str, bytes]) -> dict[str, bytes]:
    """The site's files by name. Those that change with a release carry a hash in their name."""
    files = {f"icon-{size}.png": icon_png(size) for size in (192, 512)}

    def hashed(stem: str, suffix: str, data: bytes) -> str:
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"
        files[name] = data
        return name

    # Not .gz, which some hosts unpack on the way.
    packed = parts | {"worker": gzip.compress(worker, mtime=0)}
    addresses = {name: hashed(name, "bin", data) for name, data in packed.items()}
    edition: dict[str, object] = {"parts": addresses, "build": _build_of(worker, parts)}
    icons = [{"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)]
    manifest = {"name": "make24", "start_url": ".", "display": "standalone", "icons": icons}
    files["manifest.json"] = json.dumps(manifest | {"theme_color": GREEN}).encode()
    head = '<link rel="manifest" href="manifest.json">' + "".join(
        f'<link rel="{use}" href="icon-192.png">' for use in ("icon", "apple-touch-icon")
    )
    policy = "default-src 'self'; img-src 'self' data:; worker-src 'self' blob:"
    files["index.html"] = page(script, edition, policy, head).encode()
    files["licences.txt"] = licences().encode()
    release = {"files": list(files), "version": hashlib.sha256(files["index.html"]).hexdigest()}
    keeper = (HERE / "service-worker.js").read_text("utf-8")
    files["service-worker.js"] = f"const RELEASE = {json.dumps(release)};\n{keeper}".encode()
    return files


def icon_png(size: int) -> bytes:
    picture = Image.new("RGB", (size, size), GREEN)
    font = ImageFont.truetype(OUR_FONT, size * 0.55)
    middle = size / 2, size * 0.47
    ImageDraw.Draw(picture).text(middle, "24", "#ffd23f", font, "mm", stroke_width=size // 80)
    saved = BytesIO()
    picture.save(saved, "png")
    return saved.getvalue()


def build(folder: Path) -> None:
    install_node_packages()
    script = node(HERE / "bundle.js", HERE / "offline.js").decode()
    worker = node(HERE / "bundle.js", HERE / "worker.js")
    parts = engine_parts()
    whole = one_file(script, worker, parts)
    if len(whole) > MAX_FILE:
        sys.exit(f"make24.html would be {len(whole):,} bytes, and the limit is {MAX_FILE:,}.")
    (folder / "site").mkdir(parents=True, exist_ok=True)
    for outdated in (folder / "site").glob("*-????????????.*"):
        outdated.unlink()
    for name, data in site(script, worker, parts).items():
        (folder / "site" / name).write_bytes(data)
    (folder / "make24.html").write_bytes(whole)
    print(f"Wrote {folder / 'make24.html'} ({len(whole) / 1e6:.1f} MB) and {folder / 'site'}")


if __name__ == "__main__":
    build(Path(sys.argv[1] if sys.argv[1:] else "dist"))
