"""The rule sets, as values that say what they allow."""

from typing import NamedTuple

from make24.text.language import _
from make24.text.values import one_of


class Rules(NamedTuple):
    name: str
    whole: bool  # whether every step must be a whole number, and not negative
    every_card: bool  # whether a solution must use all the cards

    def sentences(self, target: object) -> list[str]:
        """The rules in words, for a player. The target is None where it changes."""
        target = _("the target") if target is None else target
        if self.every_card:
            goal = _("Use each card once with + - × ÷ to make {target}.", target=target)
        else:
            goal = _("Use each card at most once with + - × ÷ to make {target}.", target=target)
        limits = [_("No step may give a fraction or a negative number.")] if self.whole else []
        return [goal, *limits]


STANDARD = Rules("standard", whole=False, every_card=True)
WHOLE = Rules("whole", whole=True, every_card=True)
COUNTDOWN = Rules("countdown", whole=True, every_card=False)
RULES = {rules.name: rules for rules in (STANDARD, WHOLE, COUNTDOWN)}


def read_rules(name: object) -> Rules:
    return RULES[one_of(name, RULES, _("The rules"))]
