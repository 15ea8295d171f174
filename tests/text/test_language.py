import json
import re

import pytest
import translate

from make24.text.language import TRANSLATED, _, language, language_of, ngettext, page_catalogue

FIELD = re.compile(r"\{\w+\}|%\(\w+\)[sr]|%[sr]")


@pytest.mark.parametrize("name", TRANSLATED)
def test_every_message_is_translated_and_compiled(name):
    language.set(name)
    translations = translate.translations(name)
    messages = set(translate.source_messages())
    assert set(translations) == set(map(translate.singular, messages)), "run tools/translate.py"
    for one, many in (message for message in messages if isinstance(message, tuple)):
        (chinese,) = translations.pop(one)
        assert set(FIELD.findall(chinese)) == set(FIELD.findall(many)), one
        assert ngettext(one, many, 1, slip="{slip}", found="{found}") == chinese.replace(
            "{count}", "1"
        )
    for english, chinese in translations.items():
        assert not chinese.isascii() and chinese != english, english
        assert set(FIELD.findall(chinese)) == set(FIELD.findall(english)), english
        assert _(english) == chinese, "run tools/translate.py"


@pytest.mark.parametrize("name", TRANSLATED)
def test_the_pages_catalogue_is_up_to_date(name):
    language.set(name)
    assert json.loads(page_catalogue()) == translate.translations(name), "run tools/translate.py"


@pytest.mark.parametrize(
    ("locale", "ours"), [("Chinese_China", "zh"), ("en_GB", "en"), ("fr_FR", "en"), ("", "en")]
)
def test_a_locale_gets_its_language_or_else_english(locale, ours):
    assert language_of(locale) == ours


@pytest.mark.parametrize("name", ["zh", "ZH", "zh_CN.UTF-8", "zh-CN", "zh_Hans"])
def test_chinese_by_any_of_its_names(make24, name):
    assert "答对了" in make24("check", "4*6", "--cards", "4 6", "--lang", name).out
