import re

import pytest
import translate

from make24.text.language import _, language

FIELD = re.compile(r"\{\w+\}|%\(\w+\)[sr]|%[sr]")


def test_every_message_is_translated_and_compiled():
    language.set("zh")
    translations = translate.translations()
    assert set(translations) == set(translate.source_messages()), "run tools/translate.py"
    for english, chinese in translations.items():
        assert not chinese.isascii() and chinese != english, english
        assert set(FIELD.findall(chinese)) == set(FIELD.findall(english)), english
        assert _(english) == chinese, "run tools/translate.py"


@pytest.mark.parametrize("name", ["zh", "ZH", "zh_CN.UTF-8", "zh-CN", "zh_Hans"])
def test_chinese_by_any_of_its_names(make24, name):
    assert "答对了" in make24("check", "4*6", "--cards", "4 6", "--lang", name).out
