"""Padding, which uses up cards and changes nothing, and the core that is left without it."""

from collections.abc import Iterable, Iterator
from math import prod

from make24.engine.solver.forms import Form, complexity, gather, replace, size
from make24.engine.solver.values import ONE, ZERO


def padding(form: Form) -> list[int]:
    """The sets of the form's own parts that could be dropped, each as a bit mask."""
    # totals[mask] is the sum or product of that set of parts, scaled to be a whole number.
    if form.op == "+":
        unit = prod([p.value[1] for p in form.plus + form.minus]) if form.fractional else 1
        totals = [0]
        for parts, scale in (form.plus, unit), (form.minus, -unit):
            for part in parts:
                term = scale * part.value[0] // part.value[1]
                for total in totals[:]:
                    totals.append(total + term)
        neutral = 0
    else:
        ratios = [p.value for p in form.plus] + [p.value[::-1] for p in form.minus]
        neutral = 1
        for _n, d in ratios:
            neutral *= d
        totals = [neutral]
        for n, d in ratios:
            for total in totals[:]:
                totals.append(total * n // d)
    if totals.count(neutral) == 1:
        return []
    kept = (1 << len(form.plus)) - 1  # An added or multiplied part must remain.
    return [m for m, total in enumerate(totals) if total == neutral and m and m & kept != kept]


def is_padded(form: Form) -> bool:
    """Whether a form that has no neutral part has padding. Most shapes need no arithmetic."""
    plus, minus = form.plus, form.minus
    if form.op == "+" or (form.value[0] and not form.fractional):
        if not minus or len(plus) == 1:  # Only an added part and a subtracted one could cancel.
            return False
        if len(plus) + len(minus) == 3:
            return minus[0].value in (plus[0].value, plus[1].value)
    return bool(padding(form))


def cores(form: Form) -> list[Form]:
    """The smallest forms that dropping padding can reach. The first is the form's core."""
    reached = {form.text: form}
    pending = [form]
    while pending:
        for smaller in _drops(pending.pop()):
            if smaller.text not in reached:
                reached[smaller.text] = smaller
                pending.append(smaller)
    least = min(map(size, reached.values()))
    return [reached[text] for text in sorted(reached) if size(reached[text]) == least]


def _drops(form: Form) -> Iterator[Form]:
    """The form with one piece of padding dropped, at any depth."""
    for mask in padding(form):
        plus = [part for i, part in enumerate(form.plus) if not mask >> i & 1]
        minus = [part for i, part in enumerate(form.minus, len(form.plus)) if not mask >> i & 1]
        yield gather(form.op, plus, minus, form.value)
    for position, part in enumerate(form.plus + form.minus):
        if part.op:
            for smaller in _drops(part):
                yield replace(form, position, smaller)


def _pieces(form: Form) -> int:
    """How many pieces of padding the form has, at any depth."""
    count = len(padding(form))
    for part in form.plus + form.minus:
        if part.op:
            count += _pieces(part)
    return count


def simplest_pads(pads: Iterable[Form]) -> list[Form]:
    """Forms worth 0 or 1, in order of how little they complicate the core that they pad."""
    one = Form("1", ONE)
    return sorted(pads, key=lambda pad: complexity(next(_placements(one, pad))))


def pad_out(core: Form, pads: list[Form]) -> Form | None:
    """The core spelled with one of the pads, unless every such spelling has another core."""
    tied = None
    for pad in pads:
        for spelling in _placements(core, pad):
            if _pieces(spelling) == 1:  # Only the pad can be dropped.
                return spelling
            found = [one.text for one in cores(spelling)]
            if found == [core.text]:
                return spelling
            # A spelling that could as well be read as another solution is a last resort.
            if found[0] == core.text:
                tied = tied or spelling
    return tied


def _placements(form: Form, pad: Form) -> Iterator[Form]:
    """The form with the pad put in at each place, starting with one that adds no bracket."""
    op = "+" if pad.value == ZERO else "*"
    needs_bracket = (form.op, op) == ("+", "*")
    if not needs_bracket:
        yield gather(op, (form, pad), (), form.value)
    for position, part in enumerate(form.plus + form.minus):
        for padded in _placements(part, pad):
            yield replace(form, position, padded)
    if needs_bracket:
        yield gather(op, (form, pad), (), form.value)
    yield gather(op, (form,), (pad,), form.value)
