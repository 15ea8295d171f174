from page_types import PATH, declarations


def test_the_page_has_the_types_that_python_does():
    assert PATH.read_text("utf-8") == declarations(), "Run: python tools/page_types.py"
