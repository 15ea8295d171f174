import re
from collections import Counter

import pytest

from make24.page.joining import STATIC, joined_markup, joined_style


@pytest.mark.parametrize(("suffix", "join"), [("html", joined_markup), ("css", joined_style)])
def test_every_file_is_joined(suffix, join):
    whole, files = join(), [*STATIC.rglob(f"*.{suffix}")]
    assert len(files) > 20
    for file in files:
        assert file.read_text("utf-8").partition("<!-- include")[0] in whole, file


def test_no_two_screens_use_one_id():
    ids = Counter(re.findall(r' id="([^"]+)"', joined_markup()))
    assert ids.most_common(1)[0][1] == 1, ids.most_common(1)
